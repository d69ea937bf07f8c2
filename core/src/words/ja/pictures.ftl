## Pictures

take_photo = パズルを撮影
choose_picture = 画像を選ぶ
scanning = 画像を読み取り中…

## Refusals

picture_damaged = 画像またはPDFを展開できません。壊れているか、特殊な形式です。スクリーンショットで試してください。
picture_locked = このPDFにはパスワードが必要です。ページのスクリーンショットで試してください。
picture_unread = 読み取れませんでした
picture_too_large = 画像が{ $count }メガピクセルを超えています。縮小して試してください。
picture_no_board = サムライの盤面が見つかりません。5つの盤が大きく写るよう、平らにして均一な明るさで撮ってください。
picture_plain = これは通常の9x9の数独です。サムライは5つの盤が重なっています。すべて写してください。
picture_empty = 盤面が空です。初期数字のあるパズルの画像で試してください。
picture_solved = すでに解かれた盤面で、初期数字を見分けられません。問題のページで試してください。
picture_cut_off = 盤面の一部が切れています。5つの盤をすべて写してください。
picture_blurred = 画像がぼやけているか小さすぎます。明るい場所で近づき、動かさずに撮ってください。
picture_clashing = 多くの数字が重複していて、パズルになりません。きれいなもので試してください。
picture_off_corners = この四隅の内側からはパズルを読み取れませんでした。輪を盤面の外側の角にぴったり合わせてください。合っている場合は、より鮮明な画像で試してください。
shell_picture_file_too_large = 画像やPDFは{ $count } MBまでです。
picture_page = { $page }ページ

## Doubtful cells

doubts_named = 次のマスを画像と見比べてください：{ $cells }。
doubt_given = { $place }（{ $digit }と判読）
doubt_entry = { $place }（書き込みの{ $digit }と判読）
doubt_blank = { $place }（空白と判読）
doubt_title = このマスの数字は？
doubt_number = { $number }／{ $count }
doubt_printed = 初期数字
doubt_written = 書き込み
doubt_none = 空白
doubt_keep = はい、{ $digit }です
doubt_keep_blank = はい、空白です
doubts_count = 要確認{ $count }

## What was read

pictured_board = 読み取った盤面
pictured_entries = 書き込み{ $count }
play_on = 続きから遊ぶ
play_afresh = 最初から遊ぶ
check_page = ページをチェック
one_hint = ヒントを1つ見る
correct_reading = 数字を修正
page_right = 記入はすべて正解です
page_wrong_count = 間違いが{ $count }か所あります
page_wrong = 赤く示した間違い：{ $cells }。

## Corners

mark_corners = 四隅を指定
corners_note = 4つの輪を盤面の外側の角までドラッグしてください。
corner_place = 角{ $number }：左から{ $across }%、上から{ $down }%
next_corner = 次の角
corner_up = 角を上へ動かす
corner_down = 角を下へ動かす
corner_left = 角を左へ動かす
corner_right = 角を右へ動かす
read_corners = 読み取る

## Correcting in the editor

verdict_ready = プレイできます · { $level }
verdict_beyond = プレイできます · アインシュタイン超
editor_empty = 初期数字を入力
editor_empty_tally = マスをタップ
undecided_tally = 未確定{ $count }
undecided_spoken = { $grids }に、抜けや誤りがないか確認してください。
tool_given = 初期
given_spoken = 選んだ数字は初期数字
name_too_long = 最初の{ $count }文字だけが保存されます。
