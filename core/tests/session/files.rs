//! Saved games, backups and puzzles, out of one session and into another.

use samurai_core::{
    Backup, Effect, Input, Key, Level, MistakeMode, SaveError, Screen, Session, SessionError,
    read_puzzle,
};

use crate::{answers, givens, import, opened, playing, press};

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

fn losses(session: &Session) -> i32 {
    session.statistics().iter().map(|level| level.losses).sum()
}

#[test]
fn a_restored_game_has_the_same_board_clock_and_history() {
    let ((first, _kept), (second, _also_kept)) = (with_a_few_moves(), opened());
    second.restore(&first.serialize().unwrap()).unwrap();
    assert_eq!(second.frame().clock_ms, 8200);
    for session in [&first, &second] {
        session.redo().unwrap();
    }
    assert_eq!(first.frame().cells, second.frame().cells);
    assert_eq!(first.serialize(), second.serialize());
}

#[test]
fn a_refused_restore_changes_nothing() {
    let (session, _folder) = with_a_few_moves();
    let text = session.serialize().unwrap();
    let before = session.frame();
    let error = session.restore(&text[..text.len() / 2]).unwrap_err();
    assert!(matches!(error, SessionError::Save(SaveError::Damaged { .. })), "{error}");
    assert_eq!((session.frame(), losses(&session)), (before, 0));
}

#[test]
fn without_a_game_there_is_nothing_to_play_or_serialize() {
    let (session, _folder) = opened();
    assert_eq!(session.serialize(), Err(SessionError::NoGame));
    assert_eq!(session.place_digit(0, 1), Err(SessionError::NoGame));
    assert_eq!(session.describe(0), Err(SessionError::NoGame));
    assert!(session.frame().cells.is_empty());
}

#[test]
fn an_opened_saved_game_asks_before_it_abandons_the_main_one() {
    let ((first, _kept), (second, _also_kept)) = (with_a_few_moves(), playing(Level::Normal));
    let saved = first.serialize().unwrap();
    assert_eq!(import(&second, &saved).screen, Screen::Question);
    assert_eq!((press(&second, "cancel").screen, losses(&second)), (Screen::Playing, 0));
    import(&second, &saved);
    assert_eq!(press(&second, "confirm").cells, first.frame().cells);
    assert_eq!(losses(&second), 1);
}

#[test]
fn a_backup_carries_games_statistics_and_settings_to_another_device() {
    let (old, _folder) = playing(Level::Easy);
    old.new_game(Level::Normal, MistakeMode::ThreeLives, None).unwrap();
    for control in ["menu", "preferences", "left_handed"] {
        press(&old, control);
    }
    let backup = press(&old, "export_backup").effects.into_iter().find_map(|effect| match effect {
        Effect::Export { bytes, .. } => Some(bytes),
        _ => None,
    });
    let backup = backup.unwrap();

    let ((by_sheet, _kept), (by_call, _also_kept)) = (playing(Level::Hard), opened());
    by_sheet.handle(Input::Import { bytes: backup.clone() }).unwrap();
    assert_eq!(press(&by_sheet, "confirm").sheet.unwrap().title.english, "Backup restored");
    by_call.import_backup(Backup::parse(&backup).unwrap()).unwrap();
    for new in [by_sheet, by_call] {
        assert!(new.settings().left_handed);
        assert_eq!((losses(&new), new.serialize()), (1, old.serialize()));
    }
}

#[test]
fn a_shared_message_starts_the_same_puzzle_elsewhere() {
    let ((sender, _kept), (friend, _also_kept)) = (playing(Level::Hard), opened());
    let puzzle = givens(&sender.frame());
    press(&sender, "menu");
    let Effect::Share { text } = press(&sender, "share").effects.remove(0) else {
        panic!("no share")
    };
    assert_eq!(import(&friend, text).screen, Screen::Generating);
    let frame = friend.handle(Input::Work).unwrap();
    assert_eq!(givens(&frame), puzzle);
    assert_eq!(frame.stage.unwrap().top_line.title.english, "Shared Hard");
}

#[test]
fn givens_under_another_puzzles_code_are_played_as_imported() {
    let ((hard, _kept), (friend, _also_kept)) = (playing(Level::Hard), opened());
    let puzzle = givens(&hard.frame());
    import(
        &friend,
        samurai_core::share_text(
            Some(samurai_core::Code::of_generator(1, Level::Easy, 1)),
            &puzzle,
        ),
    );
    let frame = friend.handle(Input::Work).unwrap();
    assert_eq!(givens(&frame), puzzle);
    assert_eq!(frame.stage.unwrap().top_line.title.english, "Imported");
}

#[test]
fn what_is_printed_is_the_puzzle_without_the_players_entries() {
    let (session, _folder) = with_a_few_moves();
    let puzzle = givens(&session.frame());
    press(&session, "menu");
    press(&session, "print");
    let Effect::Print { pdf, .. } = press(&session, "print_now").effects.remove(0) else {
        panic!("no PDF")
    };
    assert_eq!(read_puzzle(&pdf).unwrap().givens, puzzle);
}

#[test]
fn givens_that_are_tapped_in_can_be_played_once_they_are_unique() {
    let ((source, _kept), (session, _also_kept)) = (playing(Level::Hard), opened());
    let puzzle = givens(&source.frame());
    press(&session, "open");
    press(&session, "tap_in");
    for (cell, digit) in puzzle.digits() {
        session.handle(Input::Choose { cell: cell.into() }).unwrap();
        let key = Key::Digit { digit: digit.into() };
        session.handle(Input::Key { key, shift: false, command: false }).unwrap();
    }
    assert_eq!(session.frame().stage.unwrap().top_line.title.english, "Unique, needs wings");
    let frame = press(&session, "play");
    assert_eq!((frame.screen, givens(&frame)), (Screen::Playing, puzzle));
}

#[test]
fn a_puzzles_name_outlasts_closing_a_saved_game_and_a_backup() {
    let ((source, _kept), (session, folder)) = (playing(Level::Easy), opened());
    let name = "Noël \"3\" named <b> 数独";
    let title = |session: &Session| session.frame().stage.unwrap().top_line.title.english;
    import(&session, format!("{name}\n{}", givens(&source.frame())));
    assert_eq!(title(&session), name);
    for file in [session.serialize().unwrap(), session.export_backup()] {
        let (other, _kept) = opened();
        import(&other, file);
        ["confirm", "ok", "continue"].into_iter().for_each(|id| _ = press(&other, id));
        assert_eq!(title(&other), name);
    }
    drop(session);
    let session = Session::open(folder.path()).unwrap();
    press(&session, "continue");
    assert_eq!(title(&session), name);
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_is_won_once() {
    let daily = |day| {
        let (session, folder) = opened();
        session.handle(Input::Today { year: 2027, month: 1, day }).unwrap();
        press(&session, "daily");
        press(&session, "daily_easy");
        (givens(&session.handle(Input::Work).unwrap()), session, folder)
    };
    let (puzzle, session, _folder) = daily(1);
    assert_eq!(daily(1).0, puzzle);
    assert_ne!(daily(2).0, puzzle);

    for (cell, digit) in answers(&session.frame()) {
        session.place_digit(cell, digit).unwrap();
    }
    session.handle(Input::Back).unwrap();
    press(&session, "new_puzzle");
    press(&session, "daily");
    assert_eq!(press(&session, "daily_easy").screen, Screen::Daily);
    assert_eq!(session.statistics()[0].wins, 1);
}

#[test]
fn a_fault_in_a_file_is_told_over_the_puzzles_before_it() {
    let ((easy, _kept), (session, _also_kept)) = (playing(Level::Easy), opened());
    let line = givens(&easy.frame()).to_string();
    let text = format!("Easy, code E11S\n{line}\n{}\n", &line[..440]);
    assert_eq!(import(&session, text).screen, Screen::Message);
    assert_eq!(press(&session, "ok").screen, Screen::Puzzles);
}

#[test]
fn word_of_a_damaged_save_outlasts_starting_a_game() {
    let (session, folder) = with_a_few_moves();
    drop(session);
    std::fs::write(folder.path().join("game-1.journal"), "rubbish\n").unwrap();
    let session = Session::open_scripted(&folder).unwrap();
    session.new_game(Level::Easy, MistakeMode::Unlimited, None).unwrap();
    assert_eq!(session.frame().sheet.unwrap().title.english, "A save was damaged");
    assert_eq!(press(&session, "ok").screen, Screen::Playing);
}

#[test]
fn printing_the_solution_of_a_game_under_way_counts_as_help() {
    let (session, _folder) = playing(Level::Easy);
    let answers = answers(&session.frame());
    for control in ["menu", "print", "solutions", "print_now"] {
        press(&session, control);
    }
    answers.into_iter().for_each(|(cell, digit)| session.place_digit(cell, digit).unwrap());
    assert_eq!(session.statistics()[0].assisted_wins, 1);
}

#[test]
fn the_code_of_todays_daily_puzzle_opens_the_daily_puzzle() {
    let (session, _folder) = opened();
    session.handle(Input::Today { year: 2027, month: 1, day: 1 }).unwrap();
    import(&session, samurai_core::Code::daily(Level::Easy, 2027, 1, 1));
    let stage = session.handle(Input::Work).unwrap().stage.unwrap();
    assert_eq!(stage.top_line.title.english, "Daily Easy");
}
