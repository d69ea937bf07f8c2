## Lists and joins

list_comma = { $first }、{ $second }
    .and = { FORM($first, "and") }と{ $second }
list_and = { FORM($others, "and") }と{ $last }
list_semicolon = { $first }、{ $second }
list_dot = { $first } · { $second }
sentences = { $first }{ $second }
titled = { $title }。{ $body }
percent = { $number }%

## Buttons on many screens

ok = OK
cancel = キャンセル
close = 閉じる
back = 戻る
play = プレイ

## Games and their names

game_daily = 今日の{ $level }
game_shared = 共有の{ $level }
game_imported = 読み込んだ問題
imported_level = 読み込んだ問題・{ $level }
filled = { $percent }%記入済み
givens = 初期数字 { $count }個
code = 問題コード

## Start screen

app_name = Samurai
tagline = 5つの盤で1つのパズル
continue = 続きから
home = ホーム
usual = いつものタイム { $time }
daily_featured = 今日のおすすめ
place_daily = 毎日の問題
place_school = 解法教室
place_open = 開く
place_statistics = 成績
place_preferences = 設定
difficulty = 難易度
mistakes = ミス
mistakes_unlimited = 無制限
mistakes_three_lives = ライフ3
discard = 削除
discard_game = { $game }を削除
generating = 新しい問題を作成中…
generating_booklet = 印刷する問題を作成中…

## Daily puzzle

daily = 今日の問題
daily_solved = クリア
daily_new = 未着手
daily_note = 毎日、全員に同じ5問が出ます。1問解けば連続記録が続き、逃した日もあとから解けます。ほかのゲームはそのまま残ります。

## Results

won = クリア！
lost = ライフがなくなりました
time = タイム
best_time = ベストタイム
mistakes_made = ミス
review = 盤面を見る
assisted = ヘルプあり
new_best = 自己ベスト
time_by_grid = 盤ごとの時間

## Statistics

statistics = 成績
no_games = まだ記録がありません。
wins = 勝ち
losses = 負け
win_rate = 勝率
streak = 現在の連勝
best_streak = 最長記録
assisted_wins = ヘルプありの勝ち

## Dates

date = { $year }年{ $month }{ $day }日
day = { $month }{ $day }日
date_month_first = { $year }年{ $month }{ $day }日
day_month_first = { $month }{ $day }日
month_and_year = { $year }年{ $month }
today = 今日
january = 1月
february = 2月
march = 3月
april = 4月
may = 5月
june = 6月
july = 7月
august = 8月
september = 9月
october = 10月
november = 11月
december = 12月
monday = 月
tuesday = 火
wednesday = 水
thursday = 木
friday = 金
saturday = 土
sunday = 日

## Daily calendar

daily_begun = 途中
daily_missed = 未挑戦
day_streak = 連続日数
dailies_solved = クリア数
previous_month = 前の月
next_month = 次の月
mode_unlimited = ミス無制限
streak_days = { $count }日連続

## Games under way

games = すべてのゲーム
games_count = 途中のゲーム { $count }件
show_more = もっと見る
keep_text = 途中の{ $level }のゲームは、残しておくことも、負けとしてあきらめることもできます。
keep = 残して始める

## Times

how_it_compares = これまでとの比較
first_win = { $level }で初めてのクリアです。
compared_even = ちょうど平均どおりです。
compared_faster = 平均の{ $average }より{ $gap }速いタイムです。
compared_slower = 平均の{ $average }より{ $gap }遅いタイムです。
compared_all = これまでの{ $count }回すべてより速いタイムです。
compared_rank = これまでの{ $count }回のうち{ $beaten }回より速いタイムです。
chart_words = 最近{ $count }回のクリアのグラフ。タイムは{ $least }から{ $most }です。
trend_steady = 最近{ $count }回の平均は{ $time }で、以前とほぼ同じです。
trend_faster = 最近{ $count }回の平均は{ $time }で、以前より{ $percent }%短くなりました。
trend_slower = 最近{ $count }回の平均は{ $time }で、以前より{ $percent }%長くなりました。
solved_count = { $count }問クリア
statistics_empty = 問題を解くと、難易度ごとのタイムのグラフ、連勝、ベストがここに表示されます。

## History

history = 履歴
history_count = { $count }ゲーム
history_empty = 終えたゲームはここに残り、最新の100件は1手ずつ見返せます。
clean = ノーヒント
past_abandoned = あきらめた
mistakes_none = ミスなし
mistakes_count = ミス{ $count }回
played_on = プレイ日
mistake_mode = ミスの設定
play_again = この問題をもう一度
moves = 手順
move_of = { $move }／{ $count }手 · { $time }
previous_move = 前へ
next_move = 次へ
replay_play = 再生
replay_pause = 一時停止
move_none = 最初の盤面です。
move_entered = { $place }に{ $digit }。
move_mistake = ミス：{ $place }に{ $digit }。
move_erased = { $place }を消去。
move_several = { $count }マスを一度に変更。
moves_gone = このゲームは手の記録が残っていないため、リプレイも振り返りもできません。手の記録が残るのは最新の100件です。

## Preferences

on_the_board = 盤面の表示
large_notes = メモを大きく
patterns = 色に模様を付ける
patterns_detail = 色が見分けにくくても区別できます
highlights = ハイライト
highlights_detail = 選んだマスの行・列・ブロックと同じ数字
edge_marks = 端の数字表示
edge_marks_detail = 共有マスの行と列のうち、画面外にある数字
offer_finish = 「仕上げ」を表示
offer_finish_detail = 盤の残りがシングルだけになったとき
mistake_count = ミスの回数を表示
theme = テーマ
theme_system = 自動
theme_light = ライト
theme_dark = ダーク
language = 言語
language_system = 自動
language_name = 日本語
preferences = 設定
digit_first = 数字を先に選ぶ
digit_first_detail = 数字を選んでから、入れるマスをタップ
left_handed = 左手用の配置
show_clock = 時間を表示
keep_screen_on = 画面を消さない
sound = 効果音
haptics = 振動

## About

about = このアプリについて
version = バージョン
privacy = プライバシーポリシー
privacy_collected = Samuraiはデータを収集しません。アカウント、広告、解析、追跡はなく、アプリがインターネットに接続することもありません。
privacy_stored = ゲーム、成績、設定は端末内に保存されます。端末のバックアップや機種変更の際に、OSがこれらをコピーすることがあります。Androidでは、エンドツーエンドで暗号化される場合に限り、端末のバックアップに含まれます。
privacy_shared = 問題、印刷ページ、バックアップが外に出るのは、あなたが共有、印刷、保存したときだけです。クリップボードやファイルを読むのも、あなたが指示したときだけです。リンクの中のゲームは、ブラウザがウェブサイトに送らない部分に入っています。
privacy_site = ウェブ版は配信元のサーバーから読み込まれるため、ほかのサイトと同じく配信元にはIPアドレスが伝わります。Cookieは使わず、ゲームはブラウザ内にとどまります。
privacy_erased = すべて消去するには、アプリを削除するか、ブラウザでサイトのデータを消去するか、コマンドのデータフォルダを削除してください。
licences = ライセンス
licences_intro = Samuraiは自由ソフトウェアで、以下のソフトウェアを使用しています。各ライセンスは英語の原文です。
