use super::*;
use crate::board::Board;
use crate::import::Reader;
use crate::puzzle::{Code, Level, generate};

fn booklet(count: u64) -> Booklet {
    let puzzle = |seed| {
        let code = Code::of_generator(1, Level::Easy, seed);
        let made = generate(code, &false.into()).unwrap();
        let (givens, solution) = (made.givens, Some(made.solution));
        PrintedPuzzle { givens, solution, code: Some(code), ..PrintedPuzzle::default() }
    };
    Booklet { puzzles: (0..count).map(puzzle).collect(), ..Booklet::default() }
}

fn titled(title: &str) -> Booklet {
    let mut booklet = booklet(1);
    booklet.puzzles[0].title = Some(title.to_owned());
    booklet
}

fn pdf_text(booklet: &Booklet) -> String {
    String::from_utf8_lossy(&booklet.pdf()).into_owned()
}

/// The characters of a PDF's heading that its bold font was embedded with.
fn heading(booklet: &Booklet) -> String {
    let pdf = pdf_text(booklet);
    let map = pdf.rsplit("beginbfchar").next().unwrap().split("endbfchar").next().unwrap();
    let page = &layout::pages(booklet, Language::default())[0];
    let page::Shape::Words { texts, style } = &page.shapes[0] else { panic!("no heading") };
    let drawn = pdf::drawable(&texts[0].1, *style, Language::default());
    let is_embedded = |it: &char| map.contains(&format!("> <{:04X}>", u32::from(*it)));
    drawn.into_iter().map(|(character, _)| character).filter(is_embedded).collect()
}

fn read_back(document: &[u8]) -> Vec<(Board, Option<Code>)> {
    let puzzles = Reader::new(document).map(Result::unwrap);
    puzzles.map(|puzzle| (puzzle.givens.clone(), puzzle.code())).collect()
}

/// The board that an eye would see: each digit goes in the cell that it is drawn in.
fn drawn(page: &page::Page) -> Board {
    let points = page.shapes.iter().flat_map(|shape| match shape {
        page::Shape::Lines { ends, .. } => ends.concat(),
        _ => Vec::new(),
    });
    let corners = points.map(|point| (point, point)).reduce(|(least, most), ((x, y), _)| {
        ((least.0.min(x), least.1.min(y)), (most.0.max(x), most.1.max(y)))
    });
    let ((left, top), (right, bottom)) = corners.unwrap();
    assert!(left > 0.0 && right < page.width && bottom < page.height);
    let mut board = Board::default();
    for shape in &page.shapes {
        let page::Shape::Words { texts, .. } = shape else { continue };
        for ((x, y), text) in texts.iter().filter(|((_, y), _)| (top..bottom).contains(y)) {
            let [row, column] = [y - top, x - left].map(|at| (at / (right - left) * 21.0) as usize);
            board[crate::board::Cell::at(row, column).unwrap()] =
                crate::board::Digit::new(text.parse().unwrap());
        }
    }
    board
}

#[test]
fn each_digit_is_drawn_in_its_own_cell() {
    for paper in [Paper::A4, Paper::Letter] {
        let booklet = Booklet { paper, solutions: true, ..booklet(1) };
        let boards: Vec<Board> =
            layout::pages(&booklet, Language::default()).iter().map(drawn).collect();
        let PrintedPuzzle { givens, solution, .. } = booklet.puzzles[0].clone();
        assert_eq!(boards, [givens, solution.unwrap()]);
    }
}

#[test]
fn solutions_follow_the_puzzles_four_to_a_page_and_only_if_asked_for() {
    let names = |solutions| {
        let pages = layout::pages(&Booklet { solutions, ..booklet(5) }, Language::default());
        pages.into_iter().map(|page| page.name).collect::<Vec<_>>()
    };
    assert_eq!(names(false), ["Samurai Sudoku"; 5]);
    assert_eq!(names(true)[4..], ["Samurai Sudoku", "Solutions", "Solutions"]);
}

#[test]
fn what_we_print_reads_back_with_its_code() {
    let mut booklet = Booklet { solutions: true, ..booklet(3) };
    booklet.puzzles[1].code = None;
    let expected: Vec<_> = booklet.puzzles.iter().map(|p| (p.givens.clone(), p.code)).collect();
    assert_eq!(read_back(&booklet.pdf()), expected);
    assert_eq!(read_back(booklet.svg_pages().concat().as_bytes()), expected);
}

fn warning(booklet: &Booklet) -> String {
    booklet.pdf_warnings().iter().map(ToString::to_string).collect()
}

#[test]
fn a_title_stays_text() {
    let title = format!("a) Tj \\ </text><b>&\0\n/SamuraiGivens ({})", Board::default());
    let booklet = titled(&title);
    let (svg, expected) = (&booklet.svg_pages()[0], read_back(&self::booklet(1).pdf()));
    assert!(svg.contains(r">a) Tj \ &lt;/text&gt;&lt;b&gt;&amp; /SamuraiGivens ("), "{svg}");
    assert_eq!(read_back(svg.as_bytes()), expected);
    assert_eq!(read_back(&booklet.pdf()), expected);
    assert_eq!(heading(&titled(r"a) Tj \")), r"a) Tj \");
}

#[test]
fn a_long_title_shrinks_and_then_is_cut_to_fit_the_page() {
    for (length, is_cut) in [(10, false), (40, false), (100_000, true)] {
        let page = &layout::pages(&titled(&"W".repeat(length)), Language::default())[0];
        let page::Shape::Words { texts, style } = &page.shapes[0] else { panic!("no heading") };
        let ((left, _), heading) = &texts[0];
        assert!(style.weight.width(heading) * style.size <= page.width - 2.0 * left + 0.01);
        assert_eq!(heading.ends_with('…'), is_cut);
    }
}

#[test]
fn a_title_that_needs_the_viewers_font_takes_the_right_one_and_is_told_of() {
    for (title, font) in [("サムライ数独", "Japan1"), ("数独", "GB1"), ("스도쿠", "Korea1")]
    {
        assert!(pdf_text(&titled(title)).contains(font), "{title}");
        assert!(warning(&titled(title)).contains(&format!("{title}\" prints blank unless")));
    }
}

#[test]
fn the_games_typeface_draws_names_in_latin_greek_and_cyrillic() {
    for title in ["marți", "Tuổi Trẻ", "Судоку №5", "Ґудзик Қазақ", "Τετάρτη", "Łódź – 5 €"]
    {
        assert_eq!(heading(&titled(title)), title);
        assert_eq!(warning(&titled(title)), "");
    }
    assert_eq!(heading(&titled("Tuo\u{302}\u{309}i")), "Tuổi");
    assert_eq!(layout::one_line("Vie\u{323}\u{302}t ハ\u{309a}ス\u{3099}ル"), "Việt パズル");
    assert_eq!(layout::one_line("Vi\u{ea}\u{323}t"), "Việt");
}

#[test]
fn a_symbol_that_a_pdf_cannot_draw_is_left_out_and_told_of() {
    assert_eq!(heading(&titled("Noël🎄")), "Noël");
    assert!(warning(&titled("Noël🎄")).contains("\"Noël🎄\" cannot be printed"));
}

#[test]
fn paper_is_letter_where_that_is_the_custom() {
    assert_eq!(["en-US", "es_MX.UTF-8", "fr,fr-CA"].map(Paper::usual_for), [Paper::Letter; 3]);
    assert_eq!(["en-GB,en-US", "de,en-US", "C", ""].map(Paper::usual_for), [Paper::A4; 4]);
}

#[test]
fn a_title_that_a_pdf_cannot_draw_gives_way_to_the_usual_heading() {
    for title in ["سودوكو 12", "🎄 🎄"] {
        let booklet = titled(title);
        assert!(warning(&booklet).contains(&format!("{title}\" cannot be printed")));
        assert_eq!(heading(&booklet), "Samurai Sudoku");
        assert!(booklet.svg_pages()[0].contains(&format!(">{title}</text>")));
    }
}

#[test]
fn a_booklet_of_no_puzzles_still_has_a_page() {
    assert!(pdf_text(&Booklet::default()).contains("/Count 1"));
}
