## Grids

grid_top_left = 左上の盤
grid_top_right = 右上の盤
grid_centre = 中央の盤
grid_bottom_left = 左下の盤
grid_bottom_right = 右下の盤
the_grid = { $grid }
initials_top_left = 左上
initials_top_right = 右上
initials_centre = 中央
initials_bottom_left = 左下
initials_bottom_right = 右下
title_top_left = 左上
title_top_right = 右上
title_centre = 中央
title_bottom_left = 左下
title_bottom_right = 右下

## Places in a grid

box_top_left = 左上ブロック
box_top_middle = 上中ブロック
box_top_right = 右上ブロック
box_middle_left = 左中ブロック
box_middle = 中央ブロック
box_middle_right = 右中ブロック
box_bottom_left = 左下ブロック
box_bottom_middle = 下中ブロック
box_bottom_right = 右下ブロック
place_cell = { $row }行{ $column }列
place_row = { $row }行目
place_column = { $column }列目
place_rows = { $rows }行目
place_columns = { $columns }列目
place_of_grid = { $grid }の{ $place }
number_two = 二
number_three = 三
number_four = 四

## Techniques

technique_hidden_single = 隠れたシングル
technique_naked_single = 裸のシングル
technique_pointing = ポインティング
technique_box_line_reduction = クレーミング
technique_naked_pair = 二国同盟
technique_hidden_pair = 隠れ二国同盟
technique_naked_triple = 三国同盟
technique_hidden_triple = 隠れ三国同盟
technique_x_wing = X-Wing
technique_xy_wing = XY-Wing
technique_xyz_wing = XYZ-Wing
technique_swordfish = ソードフィッシュ
technique_naked_quad = 四国同盟
technique_hidden_quad = 隠れ四国同盟
technique_skyscraper = スカイスクレイパー
technique_two_string_kite = ツーストリングカイト
technique_w_wing = W-Wing
technique_simple_colouring = シンプルカラーリング
technique_xy_chain = XYチェーン
method_alternating_chain = 交互推論チェーン
method_supposition = 背理法

## Hints: the panel

hint_title = ヒント
hint_more = 見せて
hint_why = 理由
hint_apply = 実行
stuck = 次はどこ？
stuck_title = 見るべき場所
stuck_everywhere = 今はどの盤にも進める手があります。
stuck_body = 今は{ $grids }に進める手があります。
reveal_title = 使える解法がありません
reveal_body = この問題はヒントの解法では解けません。印のマスを開けると、いちばん先へ進めます。
reveal = 開ける

## Hints: where to look

hint_nudge = { $grid }を見てください。
hint_nudge_spanning = { $others }も使って、{ $grid }を見てください。
hint_pointer_hidden_single = { $house }で、入る場所が1つしかない数字を探してください。
hint_pointer_naked_single = { $cell }に入りうる数字を考えてください。
hint_pointer_crossing = { $within }で、入る場所がすべて{ $across }にある数字を探してください。
hint_pointer_naked_subset = { $house }で、候補が合わせて{ $size }種類しかない{ $size }つのマスを探してください。
hint_pointer_hidden_subset = { $house }で、同じ{ $size }つのマスにしか入らない{ $size }つの数字を探してください。
hint_pointer_fish = { $lines }で、{ $digit }の入る場所を比べてください。
hint_pointer_wing = { $cell }の候補を1つずつ試し、何が決まるか見てください。
hint_pointer_colouring = { $house }から始めて、{ $digit }の入る場所が2つだけの行・列・ブロックをたどってください。
hint_pointer_chain = { $cell }が{ $digit }でないと仮定して、候補が2つのマスをたどってください。
hint_pointer_alternating_chain = { $cell }が{ $digit }でないと仮定して、候補が2つのマスと、場所が2つの数字をたどってください。
hint_pointer_supposition = { $cell }が{ $digit }だと仮定して、矛盾が出るまでたどってください。

## Hints: why

hint_reason_last_cell = { $house }に足りないのは{ $digit }だけなので、空いている{ $place }に入ります。
hint_reason_hidden_single = { $house }で{ $digit }が入るのは{ $place }だけです。ほかのマスでは別の{ $digit }と重複します。
hint_reason_hidden_single_after_steps = ここまでの手でほかが除かれたので、{ $house }で{ $digit }が入るのは{ $place }だけです。
hint_reason_naked_single = { $cell }に入るのは{ $digit }だけです。ほかの数字はすべて同じ行・列・ブロックにあります。
hint_reason_naked_single_after_steps = { $cell }に入るのは{ $digit }だけです。{ $others }はここまでの手で除かれ、ほかの数字は重複します。
hint_reason_shared = 共有ブロックは両方の盤で有効です。
hint_reason_crossing = { $within }で{ $digit }の入る場所は、すべて{ $across }にあります。そのどれかに必ず入るので、{ $across }のほかのマスに{ $digit }は入りません。
hint_reason_naked_subset = { $house }の{ $size }つのマスには、{ $digits }しか入りません。この{ $size }つの数字を使い切るので、ほかのマスには入りません。
hint_reason_hidden_subset = { $house }で、{ $digits }は{ $size }つのマスにしか入りません。その{ $size }つのマスは埋まるので、ほかの数字は入りません。
hint_reason_fish_rows = { $rows }で{ $digit }の入る場所は、すべて{ $columns }にあります。これらの行が各列の{ $digit }を受け持つので、列のほかのマスに{ $digit }は入りません。
hint_reason_fish_columns = { $columns }で{ $digit }の入る場所は、すべて{ $rows }にあります。これらの列が各行の{ $digit }を受け持つので、行のほかのマスに{ $digit }は入りません。
hint_reason_xy_wing = 白丸のあるマスは{ $first }か{ $second }です。どちらでも、線でつながるマスの1つは{ $digit }に決まります。塗り丸の{ $digit }の少なくとも1つは正しく、斜線の{ $digit }は両方と重複します。
hint_reason_xyz_wing = 白丸のあるマスが{ $digit }でなければ{ $first }か{ $second }で、線でつながるマスの1つが{ $digit }に決まります。塗り丸の{ $digit }の少なくとも1つは正しく、斜線の{ $digit }は3つすべてと重複します。
hint_reason_colouring_sees_both = 線は、行・列・ブロックで{ $digit }が入る2つだけの場所を結んでいます。塗り丸がすべて正しいか、白丸がすべて正しいかのどちらかです。斜線の{ $digit }はどちらでも重複します。
hint_reason_colouring_twice = 線は、行・列・ブロックで{ $digit }が入る2つだけの場所を結んでいます。塗り丸がすべて正しいか、白丸がすべて正しいかのどちらかです。白丸どうしが重複するので、白丸の{ $digit }はすべて誤りです。
hint_reason_chain = 端の白丸の{ $digit }が誤りなら、各マスは順に塗り丸の数字に決まり、最後は{ $digit }になります。両端の少なくとも一方は{ $digit }なので、斜線の{ $digit }は両方と重複します。
hint_reason_alternating_chain = { $cell }が{ $digit }でなければ、塗り丸の数字が順に決まります。両端のどちらかは正しいので、斜線の候補は両方と矛盾します。
hint_reason_no_digit = 斜線の{ $digit }が正しいとすると、塗り丸の数字が順に決まり、{ $cell }に入る数字がなくなります。
hint_reason_no_place = 斜線の{ $supposed }が正しいとすると、塗り丸の数字が順に決まり、{ $house }に{ $digit }の入る場所がなくなります。

## Hints: link by link

walk_open_cell = { $cell }が{ $lost }でないと仮定します。すると{ $digit }に決まります。
walk_open_house = { $cell }が{ $digit }でないと仮定します。すると{ $house }で{ $digit }が入るのは{ $place }だけです。
walk_next_cell = その{ $lost }により{ $cell }に{ $lost }は入らず、{ $digit }に決まります。
walk_next_house = その{ $digit }により{ $cell }に{ $digit }は入りません。すると{ $house }で{ $digit }が入るのは{ $place }だけです。
walk_next_digit = { $held }が入るので、{ $cell }は{ $digit }になれません。すると{ $house }で{ $digit }が入るのは{ $place }だけです。
walk_either_end = つまり、{ $start }が{ $first }か、{ $end }が{ $second }のどちらかです。
walk_either_digit = つまり、{ $cell }は{ $first }か{ $second }です。
walk_rules_out = どちらでも、{ $cells }に{ $digit }は入りません。
walk_rules_out_crossed = どちらでも、斜線の{ $digit }は重複します。
walk_rules_out_crossed_digits = どちらでも、斜線の数字は入りません。
walk_pivot_of_two = { $cell }に入るのは{ $first }か{ $second }の2つだけです。
walk_pivot_of_three = { $cell }に入るのは{ $first }、{ $second }、{ $third }の3つだけです。
walk_first_wing = { $shared }なら、{ $wing }は{ $shared }になれず、{ $digit }に決まります。
walk_second_wing = 反対に{ $shared }なら、{ $wing }は{ $shared }になれず、{ $digit }に決まります。
walk_pivot_or_wing = つまり、{ $pivot }が{ $digit }か、塗り丸の{ $digit }のどれかが正しいことになります。
walk_colour_first = { $house }では、2か所のうち片方だけが{ $digit }です。{ $from }に白丸、{ $to }に塗り丸を付けます。
walk_colour_disc = { $house }では、2か所のうち片方だけが{ $digit }です。{ $from }が白丸なので、{ $to }は塗り丸です。
walk_colour_ring = { $house }では、2か所のうち片方だけが{ $digit }です。{ $from }が塗り丸なので、{ $to }は白丸です。
walk_colour_either = どの線も白丸と塗り丸を結び、片方だけが{ $digit }です。つまり、白丸の{ $digit }がすべて正しいか、塗り丸の{ $digit }がすべて正しいかのどちらかです。
walk_colour_twice = しかし{ $house }では、白丸の{ $start }と{ $end }の両方に{ $digit }は入れません。だから白丸の{ $digit }はすべて誤りです。
walk_suppose = { $cell }が{ $digit }だと仮定します。
walk_only_digit = すると{ $cell }から{ $lost }が消え、{ $digit }に決まります。
walk_only_place = すると{ $house }で{ $digit }が入るのは{ $place }だけになります。
walk_no_digit = しかしそれでは{ $cell }から{ $lost }が消え、入る数字がなくなります。
walk_no_place = しかしそれでは{ $house }に{ $digit }の入る場所がなくなります。
walk_refuted = 仮定は誤りでした。{ $cell }に{ $digit }は入りません。

## Hints: the marks in words

legend_links = 線：{ $cells }。
legend_then = { $first }から{ $second }
legend_shaded = 塗り丸：{ $marks }。
legend_ringed = 白丸：{ $marks }。
legend_crossed_out = 斜線：{ $marks }。
legend_digits_in = { $cells }の{ $digits }
legend_cell = { $grid }{ $row }行{ $column }列

## A whole solution explained

explain_solved = 問題が解けました。
explain_out_of_techniques = { $count }マスを残して解法が尽きました。次の数字につながる手がありません。解は1つですが、さらに難しい推論が必要です。
