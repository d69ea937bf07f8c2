7d6ecf65 samurai-profile 3
66728298 revision 7
f04eaf8d setting level easy
b38d4673 setting mistakes unlimited
021b0935 setting sound on
8d9f4402 setting haptics on
fb6d3d37 setting digit_first off
a0812ce1 setting show_clock on
dd82aa4f setting keep_screen_on on
a1677ff8 setting left_handed off
9bf9480e setting paper a4
afcacf41 results {"level":"easy","wins":0,"assisted_wins":0,"losses":0,"streak":0,"best_streak":0,"best_time_ms":null,"last_daily":null}
30d25d48 results {"level":"normal","wins":0,"assisted_wins":0,"losses":0,"streak":0,"best_streak":0,"best_time_ms":null,"last_daily":null}
036ea58f results {"level":"hard","wins":1,"assisted_wins":0,"losses":0,"streak":1,"best_streak":1,"best_time_ms":63000,"last_daily":null}
40d6d60a results {"level":"crazy","wins":0,"assisted_wins":0,"losses":0,"streak":0,"best_streak":0,"best_time_ms":null,"last_daily":null}
0f6c0f49 results {"level":"einstein","wins":0,"assisted_wins":0,"losses":0,"streak":0,"best_streak":0,"best_time_ms":null,"last_daily":null}
856b9201 draft .........................................................................................................................................................................................................................................................................................................................................................................................................................................................
14ab1771 slot 2 1105 0000000000000003 unlimited 4766 0 0 1 alive 2a12d495467f8ae9 ..................456789.21789321456789321.56321456789214567.93567893214567893.14893214567893214.67214567893145678.32145678932145678932.45678932145678932145.78932145678932.21456789..........89321456567893.14567893214567893214.67893214567893214567.93214567893214678932.45932145678932145.78145678932145678.32678932145789321.56321456789321456.89456789321.................. main H17P
77765a8e current 0000000000000003
580e70cb history 2 2
c41a719d recording 1 0000000000000001
b795fd45 recording 2 0000000000000002
100c807f needs game-2.journal 1105 3958671057
1150e5b5 end 23
