## Review

review_solve = 解き方を振り返る
review_title = 振り返り
stalls = 手詰まり
time_stalled = 止まった時間
review_smooth = 手詰まりはありませんでした。1つの数字にかかった時間は最長で{ $time }です。
review_empty = このゲームには時間つきの手の記録がないため、振り返りはできません。
review_unnoticed = 間違った数字のうち{ $count }個は、ほかと重複しなかったためミスに数えられていません。
review_away = 手の記録がない{ $time }は、離席の可能性があるため除いています。
review_unrecorded = この端末に手の記録がない{ $time }は除いています。
across_games = 最近のゲームから
costliest_technique = 最近のゲームでいちばん時間がかかった解法は{ $technique }で、合計{ $time }です。

## The timeline

timeline_digit = 数字
timeline_stall = 手詰まり
timeline_mistake = ミス
timeline_unnoticed = 重複のない間違い
timeline_break = 除いた時間
timeline = このゲームのタイムラインです。
timeline_grid = { $grid }には、{ $from }から{ $to }までに数字を{ $count }個入れました。
timeline_stalls = 手詰まりは長い順に、{ $list }です。
timeline_span = { $start }からの{ $length }
timeline_mistakes = ミスは、{ $list }です。
timeline_unnoticed_ones = 重複のない間違いは、{ $list }です。
timeline_at = { $time }の{ $grid }
timeline_more = ほか{ $count }件

## A stall

stall_number = 手詰まり{ $number }
stall_length = 長さ{ $time }
stall_began = { $time }に始まりました。
stall_stayed = { $time }のあいだ{ $grid }にいました。
stall_notes = { $grid }のメモを{ $count }回変更しました。
stall_step = いちばん易しい手は、{ $grid }の{ $technique }でした。
stall_step_here = いちばん易しい手は、その盤の{ $technique }でした。
stall_step_elsewhere = そのあいだ、いちばん易しい手は{ $grid }の{ $technique }でした。
stall_harder = 次の数字までには、さらに難しい{ $technique }も続きました。
stall_wrong = 原因は、{ $grids }にあった{ $count }個の間違った数字です。
stall_trial = 仮置きを試している最中でした。
stall_missing = { $grids }で、{ $count }マスの正解をメモから消していました。
stall_beyond = ヒントの解法では、ここから先へ進めませんでした。
stall_board = { $time }の時点の盤面

## Trying a stall again

retry = もう一度解く
retry_show = 見せて
retry_free = ここでの操作は記録に影響しません。
retry_find_digit = 次の数字を見つけよう
retry_find_wrong = 間違いを{ $count }個見つけよう
retry_notes = 自動メモ
retry_not_there = そこに{ $digit }は入りません。
retry_step = そう、{ $technique }です。続けて数字を見つけましょう。
retry_is_right = その数字は合っています。
retry_wrong_title = 印の{ $count }個の数字が違います
retry_wrong_body = 間違った数字から導いたことは当てになりません。
retry_solved = 正解！
retry_placed = { $cell }に{ $digit }が入ります。
retry_mended = 盤面が正しい状態に戻りました。
retry_then = 実際のゲームでは、ここで{ $time }止まっていました。
retry_done = 完了
