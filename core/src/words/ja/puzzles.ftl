## Opening a puzzle

open = 問題を開く
open_note = 問題を開いても、メインのゲームはそのまま残ります。
paste = 問題を貼り付け
choose_file = ファイルを開く
tap_in = 初期数字を自分で入力
cannot_open = 開けません
cannot_play = この問題は遊べません
already_full = すべてのマスがすでに埋まっています。
puzzles = 問題を選ぶ
puzzles_more = ファイルには続きがあります。最初の{ $count }問を表示しています。
puzzle_number = 問題 { $number }

## Why a file cannot be read

read_on_line = テキストの{ $line }行目：{ $cause }
read_broken_off = テキストを読み込めません：{ $error }。
read_not_text = UTF-8のテキストではありません。UTF-8で保存するか、表計算ソフトからはCSVで保存してください。
read_not_utf8 = マスの中に読めない文字があります。ファイルをUTF-8で保存してください。
read_picture = 画像は読み込めません。初期数字を自分で入力してください。
read_too_long = 1問のテキストは1 MBまでです。
read_no_puzzle = 問題が見つかりません。441文字の1行、21行、または9x9の盤5つが必要です。
read_foreign_document = 問題が見つかりません。読み込めるのはSamuraiで印刷したPDFかSVGだけです。
read_foreign_json = 問題が見つかりません。このJSONには441文字の行も、21行の数字も、9x9の盤5つもありません。
read_markup = 問題が見つかりません。これは{ $format }です。問題の行をテキストとしてコピーしてください。
read_xml = 問題が見つかりません。これは別のアプリのXMLです。そのアプリからテキストで書き出すか、初期数字を自分で入力してください。
read_link = 問題が見つかりません。これはリンクです。ブラウザで開いて、問題の行をコピーしてください。
read_link_of_code = このリンクには初期数字がなく、問題コード{ $code }だけが入っています。
read_link_mistyped = このリンクの問題コードが正しくありません。{ $cause }
read_damaged_json = JSONが「{ $text }」の位置で壊れています：{ $detail }。
read_unfinished_json = JSONが途中で終わっています。
read_stray = マスの間にある「{ $text }」は、1〜9の数字でも空きマスでもありません。
read_line_length = 1行の問題は441文字（すき間なしなら369文字）ですが、これは{ $count }文字です。
read_first_row_length = 最初の行は21マス（すき間なしなら18、盤1つなら9）ですが、これは{ $count }マスです。
read_row_length = { $row }行目は{ $expected }マスのはずですが、{ $found }マスです。
read_missing_rows = { $expected }行のうち{ $found }行で終わっています。
read_extra_rows = 行が{ $count }行より多くあります。
read_plain_sudoku = これは普通の9x9の問題です。サムライは9x9の盤が5つ重なったものです。
read_missing_grids = 5つの盤のうち{ $count }つで終わっています。
read_unrelated_grids = 5つの盤に共有ブロックがありません。サムライではなく普通の問題です。
read_shared_box = 共有ブロックが{ $row }行{ $column }列で食い違っています。{ $grid }では{ $here }ですが、中央の盤（テキストの{ $line }行目）では{ $there }です。
read_blank = 空き
read_ambiguous_order = どれが中央の盤か判断できません。問題を21行で書いてください。
read_digit_in_gap = { $row }行{ $column }列の{ $digit }は、盤と盤のすき間にあります。
read_not_a_cell = { $row }行目の{ $place }番目にある「{ $text }」は、1〜9の数字でも、この問題の空きマスの記号でもありません。
read_misnumbered = この行の番号が順番どおりではありません。
read_misaligned = 数字の列がそろっていません。空きマスは「.」で書いてください。
read_ambiguous_blanks = 空きマスの位置が1通りに決まりません。空きマスは「.」で書いてください。
read_unsure_row = この行は、空きマスが1つ増減しても別の正しい問題になります。確認するか、空きマスを「.」で書いてください。

## Why a code or some givens cannot be played

code_character = { $position }文字目の「{ $character }」は問題コードに使われない文字です。
code_length = 問題コードは4〜16文字の英数字ですが、これは{ $count }文字です。
code_check = コードの検査文字が合いません。文字の間違い、抜け、入れ替わりがあります。
code_newer = 新しいバージョンのSamuraiで作られたコードです。アップデートしてください。
code_no_puzzle = このコードに対応する問題はありません。
unplayable_clash = { $first }の{ $digit }と{ $second }の{ $digit }が重複しています。
unplayable_none = 解がありません。初期数字に間違いがないか確かめてください。
unplayable_many = 解が複数あります。{ $cell }は{ $digit }でも{ $other }でも成り立ちます。

## Entering givens

tool_clear = 全消去
clear_title = 初期数字をすべて消しますか？
clear_text = 空の盤面からやり直します。
clear_yes = 消す
verdict_clash = 数字が重複
verdict_none = 解なし
verdict_many = 解がまだ複数
suspects_tally = 印の{ $count }個を確認
suspects_none_tally = 複数の間違い
suspects_spoken = 次のどれか1つを消せば直ります：{ $cells }。
suspects_many_spoken = { $count }個の数字が疑わしく、その一部は{ $cells }です。
suspects_semicolon = { $first }、{ $second }
suspects_none_spoken = 間違った初期数字が2つ以上あります。
tool_blank = 空き
tool_name = 名前
tool_move_on = 自動送り
move_on_spoken = 入力のたびに次のマスへ進む
draft_name = 問題に名前を付ける
draft_name_field = 名前
draft_name_note = この名前はゲームに残り、共有や印刷にも使われます。

## Print sheet

print = 印刷
print_new = 新しい問題を印刷
print_this = この問題を印刷
booklet_size = 問題数
paper = 用紙
paper_a4 = A4
paper_letter = レター
solutions = 巻末に解答を付ける
counts_as_help = ヘルプ扱いになります
print_now = 印刷する
print_name_lost = 名前「{ $name }」には印刷できない文字があるため、その文字または名前は印刷されません。
print_name_unsure = ビューアやプリンタに日本語・中国語・韓国語のフォントがないと、名前「{ $name }」は空白で印刷されます。

## Printed pages

print_heading = サムライナンプレ
print_rule_grids = 5つの盤のどの行・列・ブロックにも、1から9を1つずつ入れてください。
print_rule_shared = 色の付いたブロックは2つの盤に共通です。
print_empty = 問題がありません
print_solution = 解答
print_solutions = 解答
print_code = コード { $code }
