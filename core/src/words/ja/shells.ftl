## Shells: Android

shell_saves_unavailable = 保存データを開けません
shell_saves_untouched = 何も変更・削除されていません。
shell_file_saved = 保存しました
shell_file_not_saved = ファイルを保存できませんでした：{ $reason }
shell_file_not_read = ファイルを読み込めません：{ $reason }
shell_file_too_large = ファイルが大きすぎて開けません。
shell_nothing_received = 読み込めるデータが届きませんでした。「ファイルを開く」をお試しください。
shell_no_app = この端末には対応するアプリがありません。
shell_unexpected_error = 問題が発生しました：{ $reason }
shell_shortcut_continue = 続きから
shell_shortcut_daily = 今日の問題

## Shells: iOS

shell_ok = OK
shell_try_again = 再試行
shell_paste_refused = ペーストが許可されませんでした。もう一度試して「ペーストを許可」を選んでください。
shell_no_camera = この端末ではカメラを使えません。
shell_camera_purpose = 写真から問題を読み取るために使います。読み取りはこの端末で行います。
shell_game_menu = ゲーム
shell_undo = 取り消す
shell_redo = やり直す
shell_notes = メモ
shell_hint = ヒント
shell_zoom = 全体／拡大
shell_pause = 一時停止

## Shells: browser

shell_description = サムライナンプレ：5つの盤で1つのパズル。オフラインで遊べて、アカウントも広告もありません。
shell_too_old = このブラウザは古いため動作しません。iOSまたはSafari 16.4、Chrome 111、Firefox 115以降が必要です。
shell_not_loaded = Samuraiを読み込めませんでした。接続を確認して再読み込みしてください。
shell_no_script = SamuraiにはJavaScriptが必要ですが、このブラウザでは無効になっています。
shell_elsewhere_title = 別のタブで開いています
shell_elsewhere_text = Samuraiが別のタブかウィンドウで開いています。そちらの手はすべて保存されているので、ここで続けられます。
shell_elsewhere_unsaved = Samuraiが別のタブかウィンドウで開いていて、保存できなかった手があります。ここで遊ぶとその手は失われます。残すには、先にそちらでバックアップを保存してください。
shell_elsewhere_lost = Samuraiは別のタブかウィンドウで開かれました。ここでの最後の手は保存できず、そちらのゲームには含まれていません。
shell_play_here = ここで遊ぶ
shell_stopped_title = Samuraiが停止しました
shell_stopped_text = 保存されたゲームは無事です。再読み込みして続けてください。
shell_reload = 再読み込み
shell_home_screen_title = Samuraiをホーム画面に追加
shell_home_screen_text = 1週間開かないと、Safariがゲームを削除することがあります。残すには、共有から「ホーム画面に追加」を選び、そこから遊んでください。ここで始めたゲームは、バックアップでのみ移せます。
shell_understood = 了解
shell_install = アプリとしてインストール
shell_save = 保存
shell_reader_not_loaded = 画像の読み取り機能を読み込めませんでした。初回は接続が必要です。
shell_copied = コピーしました。
shell_clipboard_refused = クリップボードを読み取れませんでした。キーボードで貼り付けるか、コードの入力欄に貼り付けてください。
shell_open_to_print = ダウンロードした{ $file }を開いて印刷してください。
shell_board_keys = 盤面。矢印キーで移動、数字キーで入力、Shift＋Tabでボタンへ移ります。

## Shells: terminal

shell_keys_sheet = 矢印 移動 · Enter 決定 · Esc 戻る · Q 終了
shell_keys_panel = Tab 移動 · Enter 決定 · Esc 閉じる · PgDn スクロール
shell_keys_board = 矢印 移動 · 1-9 入力 · Shift/Alt メモ · Tab 次の盤 · Q 終了
shell_mark_disc = 塗り丸
shell_mark_ring = 白丸
shell_mark_crossed = 斜線
shell_ask_save = 保存先:
shell_ask_open = 開く:
shell_saved_as = { $file }を保存しました
shell_paste_now = いつものように、ここで貼り付けてください。
shell_puzzles_done = { $count }問
shell_time_left = { $done }、残り{ $time }
shell_restored = 復元しました。途中のゲーム { $games }件、結果 { $results }件。
shell_needs_terminal = playには端末が必要です。ほかのコマンドは --help をご覧ください
shell_no_home = ホームフォルダが見つかりません。--data-dir で指定してください
shell_standard_input = 標準入力
shell_type_puzzles = 問題を貼り付けるか入力して、{ $keys }を押してください
shell_cannot_read = { $file }を読み込めません
shell_is_folder = フォルダです
shell_cannot_write = { $file }に書き込めません
shell_cannot_write_output = 出力に書き込めません
shell_name_output = --output samurai.pdf のように出力先を指定してください
shell_output_is_input = { $file }は問題の入力元です。別の --output を指定してください
shell_booklet_too_long = 冊子に入るのは{ $count }問までです
shell_title_without_font = { $warning }SVGならどの名前も表示できます。
shell_pages_need_files = SVGの{ $count }ページにはそれぞれファイルが必要です。--output で指定してください
shell_seeds_run_out = シードが{ $last }を超えます。--seed か --count を小さくしてください
shell_no_saves = { $folder }に保存データがありません
shell_nothing_changed = 何も変更されていません
shell_restored_unsynced = 復元しましたが、停電すると元に戻るおそれがあります
shell_restored_unreported = 復元しましたが、出力に書き込めません
