//! Each call plays by the rules, and says why when it cannot.

use samurai_core::*;

use crate::{answers, opened, playing, press};

fn with_a_few_moves() -> (Session, tempfile::TempDir) {
    let (session, folder) = playing(Level::Easy);
    for (cell, digit) in answers(&session.frame()).into_iter().take(5) {
        session.advance_clock(1500);
        session.place_digit(cell, digit).unwrap();
    }
    session.undo().unwrap();
    session.advance_clock(700);
    (session, folder)
}

fn cell(session: &Session, index: i32) -> CellView {
    session.frame().cells.into_iter().find(|cell| cell.index == index).unwrap()
}

#[test]
fn a_seed_is_for_the_newest_generator() {
    let frame = playing(Level::Easy).0.frame();
    assert_eq!(frame.code.unwrap().parse::<Code>().unwrap().generator(), Code::NEWEST_GENERATOR);
    assert_eq!((frame.level, frame.status), (Some(Level::Easy), GameStatus::Playing));
}

#[test]
fn with_three_lives_a_right_digit_cannot_be_typed_over() {
    let (session, _folder) = opened();
    session.new_game(Level::Easy, MistakeMode::ThreeLives, Some(1)).unwrap();
    let (index, digit) = answers(&session.frame())[0];
    session.place_digit(index, digit).unwrap();
    assert!(matches!(session.place_digit(index, digit % 9 + 1), Err(SessionError::Locked(_))));
    assert_eq!((cell(&session, index).digit, session.frame().mistakes), (digit, 0));
}

#[test]
fn placing_overwriting_and_erasing_gives_the_notes_back() {
    let (session, _folder) = playing(Level::Easy);
    let (index, digit) = answers(&session.frame())[0];
    session.toggle_note(index, digit).unwrap();
    session.place_digit(index, digit).unwrap();
    session.place_digit(index, digit % 9 + 1).unwrap();
    session.erase(index).unwrap();
    assert_eq!(cell(&session, index).notes, 1 << (digit - 1));
}

#[test]
fn a_hint_is_data_and_changes_only_the_mark_of_help() {
    let (session, _folder) = playing(Level::Easy);
    let (before, answers) = (session.frame(), answers(&session.frame()));
    let Ok(Hint::Place { cell, digit, reason }) = session.hint() else { panic!("no single") };
    assert!(answers.contains(&(cell, digit)) && reason.technique.text.ends_with("single"));
    assert_eq!(session.frame(), before);

    session.place_digit(cell, digit % 9 + 1).unwrap();
    assert_eq!(session.hint(), Ok(Hint::WrongDigits { cells: vec![cell] }));
    answers.into_iter().for_each(|(cell, digit)| session.place_digit(cell, digit).unwrap());
    assert_eq!(
        (session.frame().status, session.statistics()[0].assisted_wins),
        (GameStatus::Won, 1)
    );
}

#[test]
fn a_game_that_was_reopened_takes_a_cell_and_a_key_at_once() {
    let (session, folder) = playing(Level::Easy);
    let (index, digit) = answers(&session.frame())[0];
    drop(session);
    let session = Session::open(&folder).unwrap();
    session.handle(Input::Choose { cell: index }).unwrap();
    session.handle(Input::Key { key: Key::Digit { digit }, shift: false, command: false }).unwrap();
    assert_eq!(cell(&session, index).digit, digit);
}

#[test]
fn what_the_screen_cannot_take_is_an_error() {
    let (session, _folder) = opened();
    press(&session, "open");
    let slide = Input::Slide { control: "code".into(), value: 1 };
    assert_eq!(session.handle(slide), Err(SessionError::NoSuchControl("code".into())));
    let typo = Input::Press { control: "contniue".into() };
    assert_eq!(session.handle(typo), Err(SessionError::NoSuchControl("contniue".into())));
    let refusal = session.handle(Input::Import { bytes: b"E12S".into() }).unwrap_err();
    assert!(refusal.to_string().contains("check character"), "{refusal}");
}

#[test]
fn a_restored_game_has_the_same_board_clock_and_history() {
    let ((first, _kept), (second, _also_kept)) = (with_a_few_moves(), opened());
    second.restore(&first.serialize().unwrap()).unwrap();
    assert_eq!((second.frame().clock_ms, second.frame().can_redo), (8200, true));
    for session in [&first, &second] {
        session.redo().unwrap();
    }
    assert_eq!(first.frame(), second.frame());
    assert_eq!(first.serialize(), second.serialize());
}

#[test]
fn without_a_game_there_is_nothing_to_play_or_serialize() {
    let (session, _folder) = opened();
    assert_eq!(session.serialize(), Err(SessionError::NoGame));
    assert_eq!(session.place_digit(0, 1), Err(SessionError::NoGame));
    assert_eq!(session.hint(), Err(SessionError::NoGame));
    assert_eq!(session.handle(Input::Choose { cell: 0 }), Err(SessionError::NoGame));
    assert_eq!((session.frame().cells.len(), session.frame().status), (0, GameStatus::NoGame));
}
