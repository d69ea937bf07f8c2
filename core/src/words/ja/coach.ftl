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
place_of_grid = { $grid }の{ $place }
this_row = この行
this_column = この列
this_box = このブロック
these_rows = これらの行
these_columns = これらの列
badge = { $letter }
badge_at = { $letter }（{ $place }）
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
hint_where = どこ？
hint_result = 結論へ
hint_why = 理由
hint_apply = 実行
stuck = 次はどこ？
stuck_title = 見るべき場所
stuck_everywhere = 今はどの盤にも進める手があります。
stuck_body = 今は{ $grids }に進める手があります。
reveal_title = 使える解法がありません
reveal_body = この問題はヒントの解法では解けません。印のマスを開けると、いちばん先へ進めます。
reveal = 開ける

## Hints: which grid

hint_nudge = { $grid }を見てください。
hint_nudge_spanning = { $others }も使って、{ $grid }を見てください。

## Hints: what to find

hint_find_naked_single = 入る数字が1つしかないマスを探してください。
hint_find_pointing = ある数字の入る場所が、同じ行か列に並んでいるブロックを探してください。
hint_find_box_line = ある数字の入る場所が、同じブロックに収まっている行か列を探してください。
hint_find_naked_subset = 同じ行・列・ブロックで、候補が合わせて{ $size }種類しかない{ $size }つのマスを探してください。
hint_find_hidden_subset = 同じ行・列・ブロックで、同じ{ $size }つのマスにしか入らない{ $size }つの数字を探してください。
hint_find_fish = ある数字が同じ{ $size }つの列にしか入らない、{ $size }つの行を探してください。行と列が逆でも構いません。
hint_find_xy_wing = 候補が2つあり、どちらを入れても別のマスが同じ数字に決まるマスを探してください。
hint_find_xyz_wing = 候補が3つあり、そのうち2つはどちらも別のマスを残りの数字に決めるマスを探してください。
hint_find_skyscraper = ある数字の場所が2つずつしかない、2つの行か2つの列を探してください。片方の場所どうしが一直線に並びます。
hint_find_kite = ある数字の場所が2つずつしかない行と列を探してください。片方の場所どうしが同じブロックにあります。
hint_find_w_wing = 同じ2つの候補を持つ、離れた2マスを探してください。片方の候補は、両方のマスには入れません。
hint_find_colouring = 行・列・ブロックで場所が2つだけのことが多い数字を探し、その場所を交互に塗り分けてください。
hint_find_xy_chain = 候補が2つのマスが順に決まり、両端に同じ数字がくる連鎖を探してください。
hint_find_alternating_chain = 候補が2つのマスと、場所が2つの数字をつないだ連鎖を探してください。
hint_find_supposition = ここでは定石が使えません。数字を仮に置き、矛盾が出るまでたどってください。

## Hints: where to look

hint_pointer_hidden_single = { $house }で、入る場所が1つしかない数字を探してください。
hint_pointer_naked_single = { $cell }に入りうる数字を考えてください。
hint_pointer_crossing = { $within }で、入る場所がすべて{ $across }にある数字を探してください。
hint_pointer_naked_subset = { $house }で、候補が合わせて{ $size }種類しかない{ $size }つのマスを探してください。
hint_pointer_hidden_subset = { $house }で、同じ{ $size }つのマスにしか入らない{ $size }つの数字を探してください。
hint_pointer_lines = { $lines }で、{ $digit }の入る場所を比べてください。
hint_pointer_wing = { $cell }の候補を1つずつ試し、何が決まるか見てください。
hint_pointer_w_wing = { $one }と{ $other }が両方とも{ $digit }だとどんな矛盾が起きるか、考えてください。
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
hint_reason_crossing = { $within }で{ $digit }の入る場所は、すべて{ $across }にあります。そのどれかに必ず入るので、{ $across }のほかの{ $digit }は消えます。
hint_reason_naked_subset = { $house }で、{ $cells }には{ $digits }しか入りません。これらの数字を使い切るので、ほかのマスには入りません。
hint_reason_hidden_subset = { $house }で、{ $digits }が入るのは{ $cells }だけです。これらのマスは埋まるので、ほかの候補は消えます。

## Hints: link by link

walk_fish_rows = { $rows }で{ $digit }の入る場所は、すべて同じ{ $size }つの列にあります。
walk_fish_rows_give = つまり、{ $columns }の{ $digit }は、先ほどの行に入ります。列のほかの{ $digit }は消えます。
walk_fish_columns = { $columns }で{ $digit }の入る場所は、すべて同じ{ $size }つの行にあります。
walk_fish_columns_give = つまり、{ $rows }の{ $digit }は、先ほどの列に入ります。行のほかの{ $digit }は消えます。
walk_pivot_of_two = { $cell }は{ $first }か{ $second }です。
walk_pivot_of_three = { $cell }は{ $first }か{ $second }か{ $third }です。
walk_two_places = { $house }で{ $digit }が入るのは、{ $one }か{ $other }だけです。
walk_not_both = { $one }と{ $other }はどちらも{ $house }にあるので、両方が{ $digit }にはなれません。
walk_open_cell = { $cell }が{ $lost }でないと仮定します。すると{ $digit }に決まります。
walk_suppose_not = { $cell }が{ $digit }でないと仮定します。
walk_next_cell = { $from }が{ $lost }なら、{ $cell }は{ $lost }になれず、{ $digit }に決まります。
walk_next_place = { $from }が{ $digit }なら、{ $cell }は{ $digit }になれません。
walk_next_digit = { $cell }が{ $held }なら、そこに{ $digit }は入りません。
walk_only_place = すると{ $house }で{ $digit }が入るのは、{ $place }だけになります。
walk_either_cell = つまり、{ $one }か{ $other }が{ $digit }です。
walk_one_of_three = つまり、{ $first }か{ $second }か{ $third }が{ $digit }です。
walk_either_digit = つまり、{ $cell }は{ $first }か{ $second }です。
walk_either_end = つまり、「{ $start }が{ $first }」か「{ $end }が{ $second }」のどちらかです。
walk_one_goes = いずれにしても、斜線の{ $digit }は重複するので消えます。
walk_each_goes = いずれにしても、斜線の{ $digit }は重複するので、すべて消えます。
walk_digits_go = いずれにしても、斜線の数字は入れないので消えます。
walk_colour_first = { $from }を緑、{ $to }を紫に塗ります。
walk_colour_purple = { $from }が緑なので、{ $to }は紫です。
walk_colour_green = { $from }が紫なので、{ $to }は緑です。
walk_colour_either = どの線も、緑か紫の片方だけが{ $digit }です。つまり、緑がすべて{ $digit }か、紫がすべて{ $digit }です。
walk_colour_ends = { $start }は緑、{ $end }は紫なので、どちらかが{ $digit }です。
walk_colour_twice = どちらも緑なので、緑のマスに{ $digit }は入りません。
walk_suppose = { $cell }が{ $digit }だと仮定します。
walk_only_digit = { $causes }によって{ $cell }から{ $lost }が消え、{ $digit }に決まります。
walk_last_place = { $causes }によって、{ $house }で{ $digit }が入るのは{ $place }だけになります。
walk_no_digit = しかし、{ $causes }によって{ $cell }から{ $lost }が消え、入る数字がなくなります。
walk_no_place = しかし、{ $causes }によって、{ $house }に{ $digit }の入る場所がなくなります。
walk_refuted = これは矛盾なので、{ $cell }は{ $digit }ではありません。

## Hints: the marks in words

legend_crossed_out = 斜線：{ $marks }。
legend_digits_in = { $cells }の{ $digits }
legend_cell = { $grid }{ $row }行{ $column }列

## A whole solution explained

explain_solved = 問題が解けました。
explain_out_of_techniques = { $count }マスを残して解法が尽きました。次の数字につながる手がありません。解は1つですが、さらに難しい推論が必要です。
