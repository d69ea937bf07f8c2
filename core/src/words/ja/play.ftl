## Play screen

menu = メニュー
tally = ミス { $count }
tally_of = ミス { $count }/{ $lives }
tool_map = 全体
tool_zoom = 拡大
tool_undo = 戻す
tool_redo = やり直す
tool_erase = 消す
tool_notes = メモ
tool_hint = ヒント
tool_both = 両方
both_spoken = 共有ブロックの両方の盤
tool_colours = 色
tool_tools = ツール
tool_several = 複数
finish = 仕上げ
finish_spoken = { $grid }を仕上げる
trial_back = 取り消す
trial_back_spoken = しおりまで戻る
trial_keep = 確定
trial_keep_spoken = 仮置きを確定する
unranked = 記録対象外
colour_1 = 黄
colour_2 = 緑
colour_3 = ピンク
colour_4 = 水色
colour_5 = オレンジ
colour_6 = 紫
colour_none = 色なし
colours_clear = 全解除
hint_next = 次へ
hint_skip = スキップ
hint_stage = { $number }／{ $count }
help_warning_title = ヘルプを使いますか？
help_warning_text = ヒントやチェックを使ってもクリアにはなりますが、「ヘルプあり」と記録され、ベストタイムにはなりません。
help_warning_yes = 使う
help_warning_always = 使う（今後は確認しない）
refused_given = 初期数字は変更できません
refused_filled = メモするには数字を消してください
refused_locked = この数字は正解なので変えられません
refused_no_cell = 先にマスを選んでください
refused_no_note = このマスにメモのある数字を押してください
mode_on = { $mode }：オン
mode_off = { $mode }：オフ
mode_notes = メモ
mode_colours = 色
mode_links = リンク
mode_dashed = 破線のリンク
corner_marks = コーナーメモ
tool_corners = コーナー
alternate = 交互
links = リンク
dashed = 破線
links_how = 数字を押してから、つなぐマスをタップ

## Notes and other tools

tools = ツール
auto_notes = 自動メモ
clear_notes = メモを消去
scope_cell = マス
scope_grid = 盤
scope_board = 全体
bookmark = しおり
pairs = 候補2つ
tool_digit_first = 数字を先に
several = 複数選択

## Check

check = チェック
right_title = ここまで正解です
right_body = 入力した数字はすべて合っています。
show_faults = 表示
put_back = 元に戻す
struck_title = 正しいメモが{ $count }個消えています
struck_body = 数字は合っていますが、{ $count }マスで正解をメモから消しています。
wrong_one = 数字が1つ違います
wrong_many = 数字が{ $count }個違います
wrong_body = 間違いだけを消すか、最後に正しかった盤面に戻れます。戻ると{ $moves }手と、正しい数字{ $right }個が取り消されます。
struck_too = 正解をメモから消しています。
clear_wrong = 間違いを消す
rewind = 巻き戻す

## Screen reader: cells and keys

cell_tentative = { $digit }、仮置き
gather = 選択に追加または解除
hold_enter = { $digit }を入力
hold_pencil = { $digit }をメモ
key_done_here = { $key }、この盤では完了
cell_hidden = 非表示
cell_given = { $digit }、初期数字
cell_empty = 空き
cell_notes = メモ { $digits }
cell_mistake = { $content }、ミス
cell_place = { $row }行{ $column }列、{ $grid }
cell_shared = { $place }、{ $grid }と共有
grid_has_step = { $grid }、進める手あり
grid_has_mistake = ミスあり
key_left = { $digit }、残り{ $count }個

## Screen reader: moves

said_entered = { $digit }を入力しました
said_mistake = { $digit }はミスです
said_noted = メモ{ $digit }を追加しました
said_unnoted = メモ{ $digit }を消しました
said_filled = 候補を記入しました
said_ruled_out = 候補を消しました
said_undone = 元に戻しました
said_redone = やり直しました
said_erased = 消しました
said_uncoloured = 色を消しました
said_finished = 埋めました
said_put_back = メモを戻しました
said_bookmark = しおりを挟みました。仮置きを始めます。
said_trial_kept = 仮置きを確定しました
said_trial_back = しおりまで戻りました
said_first_guess = 仮置きはこのマスの{ $digit }から始まりました
said_cornered = コーナーメモ{ $digit }を追加
said_uncornered = コーナーメモ{ $digit }を削除
said_linked = リンクしました
said_unlinked = リンクを消しました
cell_corners = コーナーメモ{ $digits }
cell_note_colour = メモ{ $digit }は{ $colour }
cell_link_solid = { $digit }から{ $place }の{ $other }へ実線のリンク
cell_link_dashed = { $digit }から{ $place }の{ $other }へ破線のリンク
grid_has_news = あなたの手で変化
said_chosen = { $count }マスを選択中
grid_finished = { $grid }が完成しました
full_with_mistake = 全部埋まりましたが、{ $grid }にミスがあります

## Pause menu

paused = 一時停止中
resume = 再開
restart = この問題を最初から
share = この問題を共有

## Questions

abandon_title = 新しい問題を始めますか？
abandon_text = 途中のゲームは{ $level }の負けとして記録されます。
abandon_yes = あきらめて始める
restart_title = 最初からやり直しますか？
restart_text = 数字とメモを消します（「戻す」で復元できます）。時間とミスは引き継がれます。
restart_yes = 最初から
discard_title = このゲームを削除しますか？
discard_text = 負けにはなりません。Samuraiを閉じるまでは取り消せます。
restore_title = 保存されたゲームを続けますか？
restore_yes = あきらめて続ける
overwrite_text = この端末にある同じゲームを置き換えます。
overwrite_yes = 置き換える

## How to play

help = 遊び方
help_rules_title = ルール
help_rules = 5つの盤のすべての行・列・ブロックに、1から9を1つずつ入れます。色の付いたブロックは2つの盤に共通なので、片方でわかったことがもう片方でも使えます。答えは1つだけで、当てずっぽうは必要ありません。
help_moving_title = 盤面の移動
help_moving = 小さい画面では、盤をタップすると拡大します。ドラッグやピンチで好きな場所を見られ、表示はその位置にとどまります。ツールの横の小さな盤面で各盤へ移動、「全体」で5つすべて、「両方」で共有ブロックの2つの盤を表示します。
help_entering_title = 数字とメモ
help_entering = マスを選んでから数字を押します。「メモ」をオンにすると候補として書き込めます。数字を入れると、入らなくなった候補は自動で消えます。マスを選ばずに数字を押すと、その数字がすべて光ります。キーの小さな数は残りの個数です。
help_notes_title = 全候補のメモ
help_notes = 「ツール」の「自動メモ」ですべての候補を記入できます。自分で消した候補が戻ることはありません。キーを長押しすると「メモ」をオンにせずにメモできます。マスを長押ししてなぞると複数選択でき、1回のキーで全部にメモできます。
help_trials_title = 色と仮置き
help_trials = 「色」を押すと、キーがマスに塗る6色に変わります。「ツール」の「しおり」で仮置きを始め、「取り消す」でまとめて戻すか、「確定」で残せます。どちらもヘルプ扱いにはなりません。
help_mistakes_title = ミス
help_mistakes = ミス無制限では、ほかの数字と重複したときだけ赤くなります。ライフ3では入力のたびに答えと照合され、3回間違えると終了です。「戻す」で数字は消えますが、ミスの回数は戻りません。
help_hints_title = 行き詰まったら
help_hints = 「ヒント」は押すたびに、盤、解法、理由の順に教え、最後にその手を実行します。最初の段階にある「次はどこ？」は進める盤を示し、「チェック」は数字やメモの間違いを見つけます。ヘルプを使ってもクリアになりますが、ベストタイムにはなりません。
help_saving_title = 保存
help_saving = 1手ごとに保存されます。いつ中断してもかまいません。

## The warm-up

warm_up = ウォームアップ
skip_tour = スキップ
warm_up_grids_title = 5つのナンプレで1つのパズル
warm_up_grids = 練習盤に数字を3つ入れてみましょう。タイムは進みません。枠の付いた盤をタップしてください。
warm_up_row_title = ルールは1つ
warm_up_row = どの行・列・ブロックにも1〜9が1回ずつ入ります。枠のマスをタップし、足りない数字を押してください。
warm_up_shared_title = 共有ブロック
warm_up_shared = 色の付いたブロックは2つの盤に共通です。この列に足りない数字は？
warm_up_across_title = 隣の盤が開きます
warm_up_across = 今の数字は中央の盤にも効きます。この行の空きはあと1つです。
warm_up_done_title = 遊び方はこれだけ
warm_up_done = 行き詰まったら隣の盤へ。「メモ」で候補を書けます。すべての手は自動で保存されます。
warm_up_choose = 先に枠のマスをタップしてください
warm_up_taken = { $digit }はもう入っています

## Coming back

away_hours = 前回のプレイは{ $count }時間前
away_days = 前回のプレイは{ $count }日前
away_body = { $grid }を解いていました。最後の数手に枠を付けています。タイムは触れてから進みます。

## Keyboard help

help_keys = キーボード
keys_move_title = 移動
keys_move = 矢印キー、W A S D
keys_enter_title = 数字を入力
keys_enter = 1〜9
keys_pencil_title = 数字をメモ
keys_pencil = Shift＋1〜9
keys_erase_title = 消す
keys_erase = Backspace、Delete、0
keys_notes_title = メモの切り替え
keys_notes = N
keys_undo_title = 戻す、やり直す
keys_undo = Z、Y
keys_zoom_title = 全体と拡大の切り替え
keys_zoom = M
keys_next_grid_title = 次の盤
keys_next_grid = Tab
keys_both_title = 共有ブロックの両方の盤
keys_both = B
keys_closer_title = 拡大、縮小
keys_closer = +、-
keys_several_title = 複数のマスを選ぶ
keys_several = Shift＋矢印、V
keys_fill_title = 自動メモ：盤、全体
keys_fill = F、Shift＋F
keys_clear_title = メモを消去：盤、全体
keys_clear = X、Shift＋X
keys_colour_title = 色
keys_colour = C、Alt＋1〜6
keys_corners = O
keys_links_title = リンク、実線と破線の切り替え
keys_links = J、I
keys_mark_title = 強調中のメモに色やリンクを付ける、色を交互にする
keys_mark = Enter、U
keys_pairs_title = 候補が2つのマスを強調
keys_pairs = L
keys_digit_first_title = 「数字を先に」の切り替え
keys_digit_first = G
keys_bookmark_title = しおり、仮置きの確定
keys_bookmark = K
keys_return_title = しおりまで戻る
keys_return = R
keys_finish_title = 盤を仕上げる
keys_finish = E
keys_hint_title = ヒント
keys_hint = H
keys_tools_title = ツール
keys_tools = T
keys_pause_title = 一時停止
keys_pause = P
keys_let_go_title = 選択を解除
keys_let_go = Esc
