//! Where everything goes on a booklet's pages.

use icu_normalizer::ComposingNormalizer;

use super::booklet::{Booklet, Paper, PrintedPuzzle};
use super::page::{Grey, Page, Point, Shape, Style};
use super::typeface::{DIGIT_HEIGHT, Weight};
use crate::board::SIDE;
use crate::board::{Board, Cell, Digit, Grid};
use crate::puzzle::{Code, Level};
use crate::words::{Language, say};

const INK: Grey = Grey(0);
const SOFT_INK: Grey = Grey(90);
const CELL_LINE: Grey = Grey(130);
const SHARED_BOX: Grey = Grey(230);

/// Half an inch, which every printer can reach.
const MARGIN: f32 = 36.0;
const HEADING_BASELINE: f32 = 76.0;
const HEADING_SIZE: f32 = 26.0;
const SMALLEST_HEADING: f32 = 12.0;
const BOARD_TOP: f32 = 132.0;
const SOLUTIONS_TO_A_PAGE: usize = 4;

/// At least one page, since a PDF cannot have none.
pub(super) fn pages(booklet: &Booklet, language: Language) -> Vec<Page> {
    let paper = booklet.paper;
    let is_numbered = booklet.puzzles.len() > 1;
    let numbered = || (1..).map(|number| is_numbered.then_some(number)).zip(&booklet.puzzles);
    let mut pages: Vec<Page> =
        numbered().map(|(number, puzzle)| puzzle_page(paper, number, puzzle, language)).collect();
    let solved: Vec<_> =
        numbered().filter(|(_, puzzle)| booklet.solutions && puzzle.solution.is_some()).collect();
    pages.extend(solved.chunks(SOLUTIONS_TO_A_PAGE).map(|few| solution_page(paper, few, language)));
    if pages.is_empty() {
        pages.push(Page::headed(paper, &language.words(&say!("print_empty"))));
    }
    if pages.len() > 1 {
        (1..).zip(&mut pages).for_each(|(number, page)| page.number(number));
    }
    pages
}

fn puzzle_page(
    paper: Paper,
    number: Option<usize>,
    puzzle: &PrintedPuzzle,
    language: Language,
) -> Page {
    let title = puzzle.title.as_deref().map(one_line).filter(|title| !title.is_empty());
    let mut page =
        Page::headed(paper, &title.unwrap_or_else(|| language.words(&say!("print_heading"))));
    let code = puzzle.code.map(|code| format!("{code} ")).unwrap_or_default();
    page.source = Some(format!("{code}{}", puzzle.givens));
    page.write((MARGIN, HEADING_BASELINE + 24.0), caption(number, puzzle, language), soft(12.0));
    let side = page.width - 2.0 * MARGIN;
    page.board((MARGIN, BOARD_TOP), side, &puzzle.givens, None);
    for (rule, below) in [(say!("print_rule_grids"), 32.0), (say!("print_rule_shared"), 46.0)] {
        let rule = language.words(&rule);
        let size = (side / Weight::Regular.width(&rule)).min(9.5);
        page.write((MARGIN, BOARD_TOP + side + below), rule, soft(size));
    }
    page
}

fn solution_page(
    paper: Paper,
    puzzles: &[(Option<usize>, &PrintedPuzzle)],
    language: Language,
) -> Page {
    // Wider than the gaps inside a board, so that two boards do not read as one.
    const GUTTER: f32 = 50.0;
    let is_alone = matches!(puzzles, [(None, _)]);
    let heading = if is_alone { say!("print_solution") } else { say!("print_solutions") };
    let mut page = Page::headed(paper, &language.words(&heading));
    let whole = page.width - 2.0 * MARGIN;
    let side = if is_alone { whole } else { (whole - GUTTER) / 2.0 };
    for (index, &(number, puzzle)) in puzzles.iter().enumerate() {
        let left = MARGIN + (index % 2) as f32 * (side + GUTTER);
        let top = BOARD_TOP + (index / 2) as f32 * (side + GUTTER + 16.0);
        let (baseline, size) =
            if is_alone { (HEADING_BASELINE + 24.0, 12.0) } else { (top - 9.0, 9.0) };
        page.write((left, baseline), caption(number, puzzle, language), soft(size));
        page.board((left, top), side, &puzzle.givens, puzzle.solution.as_ref());
    }
    page
}

/// "Puzzle 3 · Hard · Code H13KQ-7M2XC", or as much of it as is known.
fn caption(number: Option<usize>, puzzle: &PrintedPuzzle, language: Language) -> String {
    let parts = [
        number.map(|number| say!("puzzle_number", number)),
        puzzle.level.or(puzzle.code.map(Code::level)).map(Level::name),
        puzzle.code.map(|code| say!("print_code", code.to_string())),
    ];
    let parts = parts.into_iter().flatten().reduce(|first, second| say!("list_dot", first, second));
    language.words(&parts.unwrap_or_default())
}

/// Leaves out what XML forbids, and keeps a title from starting a line of the file. Accents are
/// joined to their letters, since a Mac's file names have them apart.
pub(super) fn one_line(title: &str) -> String {
    let is_break =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let words: Vec<&str> = title.split(is_break).filter(|word| !word.is_empty()).collect();
    ComposingNormalizer::new_nfc().normalize(&words.join(" ")).into_owned()
}

/// A long heading shrinks to fit, and one that is longer still is cut short.
fn fitted(heading: &str, room: f32) -> (String, f32) {
    let size = (room / Weight::Bold.width(heading)).min(HEADING_SIZE);
    if size >= SMALLEST_HEADING {
        return (heading.to_owned(), size);
    }
    let mut kept = String::new();
    for character in heading.chars() {
        if (Weight::Bold.width(&kept) + 2.0) * SMALLEST_HEADING > room {
            break;
        }
        kept.push(character);
    }
    (kept + "…", SMALLEST_HEADING)
}

const fn soft(size: f32) -> Style {
    Style { size, weight: Weight::Regular, ink: SOFT_INK, centred: false }
}

impl Page {
    fn headed(paper: Paper, heading: &str) -> Self {
        let (width, height) = match paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        };
        let (name, size) = fitted(heading, width - 2.0 * MARGIN);
        let mut page = Self { width, height, name: name.clone(), source: None, shapes: Vec::new() };
        page.write(
            (MARGIN, HEADING_BASELINE),
            name,
            Style { weight: Weight::Bold, ink: INK, ..soft(size) },
        );
        page
    }

    fn write(&mut self, at: Point, text: String, style: Style) {
        if !text.is_empty() {
            self.shapes.push(Shape::Words { texts: vec![(at, text)], style });
        }
    }

    fn number(&mut self, number: usize) {
        let style = Style { centred: true, ..soft(9.5) };
        self.write((self.width / 2.0, self.height - MARGIN), number.to_string(), style);
    }

    /// Beside a solution's other digits, the givens are bold.
    fn board(&mut self, (left, top): Point, side: f32, givens: &Board, solution: Option<&Board>) {
        let cell = side / SIDE as f32;
        let at = |row: usize, column: usize| (left + column as f32 * cell, top + row as f32 * cell);
        for (row, column) in [(6, 6), (6, 12), (12, 6), (12, 12)] {
            let (corner, side) = (at(row, column), 3.0 * cell);
            self.shapes.push(Shape::Square { corner, side, fill: SHARED_BOX });
        }
        for (between_boxes, width, ink) in [(false, 0.02, CELL_LINE), (true, 0.06, INK)] {
            let ends = Grid::ALL.into_iter().flat_map(|grid| {
                let (row, column) = grid.origin();
                (0..=9).filter(move |n| (n % 3 == 0) == between_boxes).flat_map(move |n| {
                    let across = [at(row + n, column), at(row + n, column + 9)];
                    [across, [at(row, column + n), at(row + 9, column + n)]]
                })
            });
            self.shapes.push(Shape::Lines { ends: ends.collect(), width: width * cell, ink });
        }

        let size = 0.64 * cell;
        let centred = |(place, digit): (Cell, Digit)| {
            let (x, y) = at(place.row(), place.column());
            ((x + cell / 2.0, y + (cell + DIGIT_HEIGHT * size) / 2.0), digit.to_string())
        };
        let entry = Style { centred: true, ..soft(size) };
        let weight = if solution.is_some() { Weight::Bold } else { Weight::Regular };
        let style = Style { weight, ink: INK, ..entry };
        self.shapes.push(Shape::Words { texts: givens.digits().map(centred).collect(), style });
        if let Some(solution) = solution {
            let found = solution.digits().filter(|&(place, _)| givens[place].is_none());
            self.shapes.push(Shape::Words { texts: found.map(centred).collect(), style: entry });
        }
    }
}
