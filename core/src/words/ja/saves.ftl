## What a result counts for

replayed = 再挑戦
no_best_time = ベストタイム対象外
why_unranked = ライフがなくなった後に続けたため、記録は負けのままです。
why_replayed = この問題にはすでに結果があるため、再挑戦は成績に入りません。
why_no_best_time = 以前に始めた問題のため、勝ちにはなりますがベストタイムにはなりません。
carry_on = 記録なしで続ける
show_solution = 解答を見る
watch = リプレイを見る
share_result = 結果を共有
share_title = サムライナンプレ
share_code = この記録に勝てますか？ コード: { $code }

## Backups

backup = バックアップ
export_backup = バックアップを保存
import_backup = バックアップから復元
backup_note = ゲーム、成績、設定のすべてを1つのファイルにまとめます。
backup_title = このバックアップから復元しますか？
backup_text = ゲーム、成績、設定をすべて置き換えます。途中のゲームは{ $games }件、結果は{ $results }件入っています。
backup_yes = すべて置き換える
restored_title = 復元しました
restored_text = ゲーム、成績、設定が戻りました。
recordings_left_out = 終了したゲーム{ $count }件の手順は、壊れているか長すぎるためバックアップに入っていません。結果は入っています。
not_exported = バックアップは作成されませんでした
not_restored = 何も変更されていません

## A shared message

link_damaged = このリンクは途中で切れたか、書き換えられています。もう一度送ってもらい、全体をコピーしてください。
share_position = 入力した数字ごと共有
share_heading = サムライナンプレ { $level } コード { $code }
share_entries = 入力済みの盤面:
share_how = 解けますか？ Samuraiを開いて、このメッセージ全体を貼り付けてください。
share_how_code = 解けますか？ Samuraiを開いてコードを入力するか、このメッセージ全体を貼り付けてください。

## Saving and recovery

save_in_use = Samuraiはすでに開いています。先にもう一方を閉じてください。
save_newer = { $file }は新しいバージョンのSamuraiで保存されています。アップデートしてください。
save_damaged = 保存データが壊れています：{ $cause }。
save_too_large = 保存データとしては大きすぎます。上限は{ $limit }です。
save_disk_full = 保存できません。空き容量を増やしてください。
save_read_only = 保存できません。保存先が読み取り専用です。
save_io = 保存できません。{ $file }を使えません（{ $cause }）。
refusal_disk_full = 空き容量が足りません。容量を増やしてから、もう一度お試しください。
refusal_read_only = 保存先が読み取り専用です。
refusal_io = { $file }を使えません（{ $cause }）。
recovery_title = 保存データが壊れていました
recovered_puzzle = 保存されたゲームが壊れていました。問題は復元できましたが、手順は戻せませんでした。
recovered_game = 保存されたゲームが壊れていました。{ $clock }の時点まで復元しました。
recovered_board = 保存したゲームが壊れていました。数字は経過時間 { $clock } の状態に戻りましたが、一部のメモと手順は失われました。
recovered_list = ゲームの一覧が壊れていました。各ゲームはそれぞれのファイルから見つけ直しました。
recovered_no_game = 保存されたゲームが壊れていて、復元できませんでした。
recovered_profile = 成績と設定のコピーが1つ壊れていましたが、もう1つは無事でした。
recovered_part_of_profile = 成績と設定が壊れていました。一部が初期化された可能性があります。
recovered_history = 履歴の一部が壊れていました。通算成績とゲームは無事です。
recovered_unread = このゲームは今は開けません（{ $cause }）。データはそのまま残しています。
recovered_draft = 入力中の問題が壊れていました。数字を確かめてください。
recovered_kept_as = { $message }壊れたファイルは{ $file }として残しています。

## What is wrong with a saved game or a backup

flaw_game_start = 保存されたゲームは { "{" } で始まるはずです
flaw_backup_start = バックアップは { "{" } で始まるはずです
flaw_no_game = Samuraiのゲームではありません
flaw_no_backup = Samuraiのバックアップではありません
flaw_is_game = バックアップではなく、保存されたゲームです
flaw_is_backup = 保存されたゲームではなく、バックアップです
flaw_no_version = 1以上のバージョン番号がありません
flaw_cut_short = { $line }行目の{ $column }文字目で途切れています
flaw_json = { $line }行目の{ $column }文字目：{ $detail }
flaw_in_setting = 設定{ $name }：{ $flaw }
flaw_in_statistics = 成績：{ $flaw }
flaw_in_field = 項目{ $field }：{ $flaw }
flaw_in_game = ゲーム{ $number }：{ $flaw }
flaw_in_history = 履歴のゲーム{ $number }：{ $flaw }
flaw_in_recording = リプレイ{ $number }：{ $flaw }
flaw_in_move = { $number }手目（{ $text }）：{ $flaw }
flaw_in_code = 問題コード（{ $cause }）
flaw_in_givens = 初期数字（{ $cause }）
flaw_board = 初期数字が盤面の441文字になっていません
flaw_nothing_to_solve = 初期数字だけで盤面が埋まっています
flaw_figures = { $level }の集計が合いません
flaw_level_twice = 成績に{ $level }が2回あります
flaw_same_id = 前のゲームとIDが同じです
flaw_second_main = 同じ難易度のメインのゲームが2つあります
flaw_clock_backwards = 時間が逆戻りしています
flaw_clock_too_late = 時間が100年を超えています
flaw_no_change = 何も変えない手なので、記録されるはずがありません
flaw_too_short = 途中で終わっています
flaw_off_board = 表示位置が盤面から大きく外れています
flaw_position = 盤面がパズルと合いません
flaw_game_over = ゲームは終了しています
flaw_not_lost = ゲームは負けになっていません
flaw_given = { $cell }は初期数字なので変更できません
flaw_filled = { $cell }には数字があり、メモできません
flaw_locked = { $cell }の数字は正解なので上書きできません
flaw_false_hint = ヒントが{ $cell }の正解を消しています
flaw_extra_word = { $word }が余分です
flaw_not_among = { $word }は{ $words }のどれでもありません
flaw_not_number = { $word }はそこに入る数ではありません
flaw_not_time = { $word }はミリ秒の時間ではありません
flaw_not_id = { $word }はゲームのIDではありません
flaw_not_key = { $word }は問題のキーではありません
flaw_not_date = { $word }は日付ではありません
flaw_not_level = { $word }は難易度ではありません
flaw_not_mode = { $word }はミスの設定ではありません
flaw_not_origin = { $word }は問題の出どころではありません
flaw_not_move = { $word }は手ではありません
flaw_not_cell = { $word }はマスではありません
flaw_not_digit = { $word }は数字ではありません
flaw_not_result = { $word } は終了したゲームではありません
this_saved_game = このゲーム
this_link = このリンク
this_backup = このバックアップ
save_cannot_use = { $file }を使えません：{ $cause }
browser_storage = ブラウザの保存領域
limit_values = 値{ $count }個
limit_recordings = リプレイ{ $count }件
limit_work = 再生の処理量{ $count }
