//! What the player does with a scan.

use super::Scanned;
use crate::board::{Board, Cell, Digit};
use crate::context::Context;
use crate::import::{Doubt, PictureError, PicturedPuzzle, Scan, Thumbnail};
use crate::puzzle::unique_solution;
use crate::samples::Samples;
use crate::screens::screen::{AnyScreen, Outcome, ScreenInput};
use crate::screens::tests::{offers, opened, paragraphs, press};

fn clean() -> PicturedPuzzle {
    let givens = Samples::Generated.puzzles().remove(0).puzzle;
    PicturedPuzzle { givens, entries: Board::default(), doubts: Vec::new() }
}

fn thumbnail() -> Thumbnail {
    Thumbnail { width: 2, greys: vec![0, 255, 128, 255] }
}

fn shown(boards: Vec<Result<PicturedPuzzle, PictureError>>) -> Box<dyn AnyScreen> {
    let scan = Scan { boards, preview: Some(thumbnail()), corners: None };
    opened(Scanned::new("Sunday.jpg", &[scan.to_text()]).show())
}

/// With a right entry and a wrong one, which are returned too.
fn half_solved() -> (PicturedPuzzle, [Cell; 2]) {
    let mut puzzle = clean();
    let solution = unique_solution(&puzzle.givens).unwrap();
    let [right, wrong] = [1, 2].map(|column| Cell::at(0, column).unwrap());
    puzzle.entries[right] = solution[right];
    puzzle.entries[wrong] = Digit::new(solution[wrong].unwrap().get() % 9 + 1);
    (puzzle, [right, wrong])
}

#[test]
fn a_clean_reading_is_one_tap_from_a_game_named_after_its_file() {
    let cx = &mut Context::for_test();
    assert!(matches!(press(&mut *shown(vec![Ok(clean())]), "play", cx), Outcome::ShowGame));
    let setup = cx.game().unwrap().setup();
    assert_eq!(
        (&setup.givens, setup.name.as_ref().unwrap().to_string()),
        (&clean().givens, "Sunday".into())
    );
}

#[test]
fn nothing_is_played_until_each_doubt_is_settled_and_an_answer_changes_its_cell() {
    let (cx, mut puzzle) = (&mut Context::for_test(), clean());
    let [misread, blank] = [0, 1].map(|column| Cell::at(0, column).unwrap());
    puzzle.givens[misread] = Digit::new(8);
    puzzle.doubts = [misread, blank].map(|cell| Doubt { cell, piece: thumbnail() }).into();
    let screen = &mut *shown(vec![Ok(puzzle)]);
    _ = press(screen, "digit_5", cx);
    _ = screen.fire(crate::ui::control::Trigger::Close, cx);
    _ = press(screen, "digit_9", cx);
    assert!(!offers(screen, "play", cx));
    ["keep", "play"].into_iter().for_each(|id| _ = press(screen, id, cx));
    assert_eq!(cx.game().unwrap().setup().givens, clean().givens);
}

#[test]
fn checking_a_page_names_its_wrong_entries_and_starts_no_game() {
    let cx = &mut Context::for_test();
    let screen = &mut *shown(vec![Ok(half_solved().0)]);
    _ = press(screen, "check_page", cx);
    let said = paragraphs(screen, cx).concat();
    assert!(said.contains("row 1, column 3") && !said.contains("column 2"), "{said}");
    assert!(cx.game().is_none());
}

#[test]
fn playing_on_keeps_handwriting_as_entries_and_sets_no_record() {
    let (cx, (puzzle, cells)) = (&mut Context::for_test(), half_solved());
    _ = press(&mut *shown(vec![Ok(puzzle.clone())]), "play", cx);
    let game = cx.game().unwrap();
    assert_eq!(game.setup().givens, puzzle.givens);
    assert_eq!(cells.map(|cell| game.board()[cell]), cells.map(|cell| puzzle.entries[cell]));
    assert!(game.is_assisted());
}

#[test]
fn a_page_that_is_opened_again_continues_its_game_unless_more_is_written_on_it() {
    let (cx, (mut puzzle, [_, wrong])) = (&mut Context::for_test(), half_solved());
    let mut names_after = |puzzle: &PicturedPuzzle| {
        _ = press(&mut *shown(vec![Ok(puzzle.clone())]), "play", cx);
        let names = cx.store.library().recent().filter_map(|slot| slot.setup().name.clone());
        Vec::from_iter(names.map(|name| name.to_string()))
    };
    assert_eq!([names_after(&puzzle), names_after(&puzzle)], [["Sunday"], ["Sunday"]]);
    puzzle.entries[wrong] = unique_solution(&puzzle.givens).unwrap()[wrong];
    assert_eq!(names_after(&puzzle), ["Sunday (2)", "Sunday"]);
    puzzle.entries[wrong] = Digit::new((puzzle.entries[wrong].unwrap().get() + 1) % 9 + 1);
    assert_eq!(names_after(&puzzle).len(), 2, "the second game has put that entry right");
}

#[test]
fn corners_that_gave_no_puzzle_are_blamed_before_the_photo() {
    let (boards, corners) = (vec![Err(PictureError::Blurred)], Some([[0.5; 2]; 4]));
    let scan = Scan { boards, preview: Some(thumbnail()), corners };
    let refusal = opened(Scanned::new("Sunday.jpg", &[scan.to_text()]).show());
    assert!(paragraphs(&*refusal, &Context::for_test())[0].contains("those corners"));
}

#[test]
fn an_entry_is_made_a_given_in_the_editor() {
    let (cx, (puzzle, [right, _])) = (&mut Context::for_test(), half_solved());
    let editor = &mut *opened(press(&mut *shown(vec![Ok(puzzle)]), "correct_reading", cx));
    _ = editor.react(ScreenInput::TapCell(right), cx);
    ["given", "play"].into_iter().for_each(|id| _ = press(editor, id, cx));
    assert!(cx.game().unwrap().is_given(right));
}

#[test]
fn going_back_from_the_name_keeps_the_editor_and_its_corrections() {
    let cx = &mut Context::for_test();
    let editor = &mut *opened(press(&mut *shown(vec![Ok(clean())]), "correct_reading", cx));
    _ = press(editor, "name", cx);
    assert!(matches!(press(editor, "back", cx), Outcome::Stay) && offers(editor, "play", cx));
}

#[test]
fn several_boards_are_listed_and_one_that_was_not_read_says_why() {
    let cx = &mut Context::for_test();
    let list = &mut *shown(vec![Ok(clean()), Err(PictureError::Blurred)]);
    let refusal = opened(press(list, "puzzle_2", cx));
    assert!(paragraphs(&*refusal, cx)[0].contains("blurred"));
}
