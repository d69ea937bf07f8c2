//! Copying a puzzle from a newspaper.

use super::Editor;
use crate::board::{Board, Cell, Digit, Grid};
use crate::context::Context;
use crate::samples::Samples;
use crate::screens::incoming::Incoming;
use crate::screens::naming::game_name;
use crate::screens::paused::Paused;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::screens::tests::{offers, opened, paragraphs, press};
use crate::screens::verdict::Verdict;
use crate::ui::board::Fill;
use crate::ui::effect::Effect;
use crate::ui::key::{Key, Keystroke};
use crate::ui::view::View;

fn sample(name: &str) -> Board {
    Samples::Generated.puzzles().into_iter().find(|sample| sample.name == name).unwrap().puzzle
}

fn at_the_first_cell(cx: &mut Context) -> Editor {
    let mut editor = Editor::new(cx);
    _ = editor.react(ScreenInput::TapCell(Grid::TopLeft.cell(0, 0)), cx);
    editor
}

fn top_line(editor: &Editor, cx: &Context) -> String {
    let View::Stage(stage) = editor.view(cx) else { panic!("not a board") };
    format!("{} | {}", stage.top_line.title, stage.top_line.tally)
}

fn marked(editor: &Editor, cx: &Context) -> Vec<Cell> {
    let View::Stage(stage) = editor.view(cx) else { panic!("not a board") };
    Cell::all().filter(|&cell| stage.board.cells[cell].fill == Fill::HintTarget).collect()
}

#[test]
fn a_puzzle_is_copied_with_one_key_for_each_cell() {
    let (cx, puzzle) = (&mut Context::for_test(), sample("normal-1"));
    let editor = &mut at_the_first_cell(cx);
    assert!(!offers(editor, "play", cx));
    for cell in Grid::ALL.into_iter().flat_map(Grid::cells) {
        _ = press(editor, &puzzle[cell].map_or("erase".into(), |d| format!("digit_{d}")), cx);
    }
    assert_eq!(*cx.store.draft(), puzzle);
    assert_eq!(top_line(editor, cx), "Ready to play · Normal | Givens 151");
    assert!(offers(editor, "play", cx));
}

#[test]
fn a_name_given_after_the_first_play_reaches_the_game() {
    let cx = &mut Context::for_test();
    let editor = &mut Editor::mending(sample("normal-1"), Board::default(), None);
    ["play", "name"].into_iter().for_each(|id| _ = press(editor, id, cx));
    _ = editor.react(ScreenInput::Edit("Sunday".into()), cx);
    ["ok", "play"].into_iter().for_each(|id| _ = press(editor, id, cx));
    assert_eq!(game_name(cx.game().unwrap()).to_string(), "Sunday");
    assert_eq!(cx.store.library().under_way().count(), 1);
}

#[test]
fn backspace_and_undo_go_back_to_the_digit_that_they_take_out() {
    let cx = &mut Context::for_test();
    let editor = &mut at_the_first_cell(cx);
    ["digit_1", "erase", "digit_2", "digit_3"].into_iter().for_each(|id| _ = press(editor, id, cx));
    let backspace = Keystroke { key: Key::Delete, shift: false, command: false, alt: false };
    _ = editor.react(ScreenInput::Key(backspace), cx);
    ["digit_4", "digit_5", "undo", "digit_6"].into_iter().for_each(|id| _ = press(editor, id, cx));
    assert_eq!(cx.store.draft().to_string().trim_end_matches('.'), "1.246");
}

#[test]
fn a_tap_on_the_cell_that_was_moved_on_to_keeps_it() {
    let cx = &mut Context::for_test();
    let editor = &mut Editor::new(cx);
    for (column, key) in ["digit_1", "digit_2"].into_iter().enumerate() {
        _ = editor.react(ScreenInput::TapCell(Grid::TopLeft.cell(0, column)), cx);
        _ = press(editor, key, cx);
    }
    assert_eq!(cx.store.draft().count(), 2);
}

#[test]
fn moving_on_can_be_switched_off() {
    for (switched, row) in [(true, "2"), (false, "12")] {
        let cx = &mut Context::for_test();
        let editor = &mut at_the_first_cell(cx);
        if switched {
            _ = press(editor, "move_on", cx);
        }
        ["digit_1", "digit_2"].into_iter().for_each(|id| _ = press(editor, id, cx));
        assert_eq!(cx.store.draft().to_string().trim_end_matches('.'), row);
    }
}

#[test]
fn a_slip_is_marked_and_spoken_of_until_it_is_mended() {
    let (cx, puzzle, slipped) = (&mut Context::for_test(), sample("hard-1"), sample("wrong-given"));
    let slip = Cell::all().find(|&cell| puzzle[cell] != slipped[cell]).unwrap();
    cx.store.set_draft(&puzzle);
    let editor = &mut Editor::new(cx);
    _ = editor.react(ScreenInput::TapCell(slip), cx);
    _ = press(editor, &format!("digit_{}", slipped[slip].unwrap()), cx);
    let cells = marked(editor, cx);
    assert!(cells.contains(&slip));
    assert_eq!(top_line(editor, cx), format!("No solution | Check {} marked", cells.len()));
    let is_advice = |effect: &Effect| matches!(effect, Effect::Announce { text } if text.contains("of the top-left grid"));
    assert!(cx.effects.iter().any(is_advice));
    _ = press(editor, "undo", cx);
    assert_eq!(marked(editor, cx), []);
}

#[test]
fn two_slips_are_told_apart_from_one() {
    let (cx, mut board) = (&mut Context::for_test(), Board::default());
    for grid in [Grid::TopLeft, Grid::TopRight] {
        (1..=8).for_each(|digit| board[grid.cell(0, usize::from(digit) - 1)] = Digit::new(digit));
        board[grid.cell(1, 8)] = Digit::new(9);
    }
    cx.store.set_draft(&board);
    assert_eq!(top_line(&Editor::new(cx), cx), "No solution | Several are wrong");
}

#[test]
fn a_verdict_names_the_level() {
    let verdicts = ["easy-1", "normal-1", "crazy-1", "beyond-hints", "interchangeable"];
    assert_eq!(
        verdicts.map(|name| Verdict::of(&sample(name)).text().english),
        [
            "Ready to play · Easy",
            "Ready to play · Normal",
            "Ready to play · Crazy",
            "Ready to play · Beyond Einstein",
            "Not unique yet"
        ]
    );
}

#[test]
fn a_name_goes_from_the_draft_to_the_game_and_to_a_friend_with_the_entries() {
    let (cx, name) = (&mut Context::for_test(), "<b>Times</b> { $x } \"3 May\"");
    cx.store.set_draft(&sample("easy-1"));
    let editor = &mut Editor::new(cx);
    let typed = ScreenInput::Edit(format!(" {name}\n"));
    _ = press(editor, "name", cx);
    _ = editor.react(typed, cx);
    _ = press(editor, "ok", cx);
    _ = press(editor, "play", cx);
    assert_eq!(game_name(cx.game().unwrap()).english, name);

    assert!(!offers(&Paused, "share_position", cx));
    let (cell, digit) = (Grid::TopLeft.cell(0, 1), Digit::new(3).unwrap());
    cx.play(crate::game::Action::Enter { cell, digit }).unwrap();
    _ = press(&mut Paused, "share_position", cx);
    let Some(Effect::Share { text }) = cx.effects.pop() else { panic!("nothing was shared") };
    assert!(text.contains("\n9...812.4") && text.contains("With my entries:\n93..812.4"), "{text}");

    let friend = &mut Context::for_test();
    let mut question = opened(Incoming::read(text.as_bytes()).take_in(friend));
    _ = press(&mut *question, "continue_from_here", friend);
    let game = friend.game().unwrap();
    assert_eq!(
        (game_name(game).english.as_str(), game.board()),
        (name, cx.game().unwrap().board())
    );
}

#[test]
fn undo_takes_back_one_blank_too_many_and_keeps_the_digit_before_it() {
    let cx = &mut Context::for_test();
    let editor = &mut at_the_first_cell(cx);
    ["digit_1", "erase", "undo", "digit_2"].into_iter().for_each(|id| _ = press(editor, id, cx));
    assert_eq!(cx.store.draft().to_string().trim_end_matches('.'), "12");
}

#[test]
fn an_empty_editor_says_what_to_do() {
    let cx = &mut Context::for_test();
    assert_eq!(top_line(&Editor::new(cx), cx), "Enter the givens | Tap a cell");
}

#[test]
fn the_cells_that_several_solutions_leave_undecided_are_marked() {
    let (cx, givens) = (&mut Context::for_test(), sample("interchangeable"));
    cx.store.set_draft(&givens);
    let editor = &Editor::new(cx);
    let cells = marked(editor, cx);
    assert!(cells.len() >= 4 && cells.iter().all(|&cell| givens[cell].is_none()));
    assert_eq!(top_line(editor, cx), format!("Not unique yet | {} undecided", cells.len()));
}

#[test]
fn digits_typed_for_a_name_stay_out_of_the_givens_and_a_long_name_is_told_of() {
    let cx = &mut Context::for_test();
    let editor = &mut at_the_first_cell(cx);
    _ = press(editor, "name", cx);
    let key = Keystroke { key: Key::Digit { digit: 1 }, shift: false, command: false, alt: false };
    _ = editor.react(ScreenInput::Key(key), cx);
    _ = editor.react(ScreenInput::Edit("x".repeat(41)), cx);
    assert_eq!(cx.store.draft().count(), 0);
    assert_eq!(paragraphs(editor, cx)[0], "Only the first 40 characters are kept.");
}

#[test]
fn a_pasted_puzzle_with_a_slip_is_mended_in_the_editor_and_the_draft_is_kept() {
    let (cx, puzzle, slipped) = (&mut Context::for_test(), sample("hard-1"), sample("wrong-given"));
    cx.store.set_draft(&sample("easy-1"));
    let Outcome::Both(both) = Incoming::read(slipped.to_string().as_bytes()).take_in(cx) else {
        panic!("no editor under the message");
    };
    let [mut editor, message] = both.map(opened);
    assert_eq!(message.name(), "message");
    let slip = Cell::all().find(|&cell| puzzle[cell] != slipped[cell]).unwrap();
    _ = editor.react(ScreenInput::TapCell(slip), cx);
    ["erase", "play"].into_iter().for_each(|id| _ = press(&mut *editor, id, cx));
    assert_eq!((cx.game().unwrap().board(), cx.store.draft()), (&puzzle, &sample("easy-1")));
}
