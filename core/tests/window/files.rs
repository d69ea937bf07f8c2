//! Saved games, backups and puzzles, out of one window and into another.

use samurai_core::*;

use crate::shell::*;

fn empty() -> Shell {
    Shell::new(393.0, 760.0)
}

fn playing(level: Level) -> Shell {
    let mut shell = empty();
    shell.begin(level, 1, MistakeMode::Unlimited);
    shell.press("skip_tour");
    shell
}

fn with_a_few_moves() -> Shell {
    let mut shell = playing(Level::Easy);
    shell.fill(5);
    shell
}

/// Presses each, and returns the first effect of the last press.
fn effect_of(controls: &[&str], shell: &mut Shell) -> Effect {
    controls.iter().for_each(|id| shell.press(id));
    shell.last.effects[0].clone()
}

#[test]
fn an_opened_saved_game_asks_before_it_abandons_the_main_one() {
    let (first, mut second) = (with_a_few_moves(), playing(Level::Easy));
    let saved = first.session.serialize().unwrap();
    second.import(&saved);
    assert_eq!(second.screen(), "question");
    second.press("cancel");
    assert_eq!((second.screen(), second.losses()), ("play", 0));
    second.import(&saved);
    second.press("confirm");
    assert_eq!((second.session.frame().cells, second.losses()), (first.session.frame().cells, 1));
}

#[test]
fn a_backup_carries_games_statistics_and_settings_to_another_device() {
    let mut old = playing(Level::Easy);
    old.begin(Level::Normal, 1, MistakeMode::ThreeLives);
    let saving = ["menu", "preferences", "left_handed", "export_backup"];
    saving.iter().for_each(|id| old.press(id));
    let Effect::Export { bytes, .. } = old.send(Input::Work).effects[0].clone() else {
        panic!("no backup")
    };

    let mut new = empty();
    new.send(Input::Import { bytes });
    new.press("confirm");
    assert!(new.session.settings().left_handed);
    assert_eq!((new.losses(), new.session.serialize()), (1, old.session.serialize()));
}

#[test]
fn a_shared_message_starts_the_same_puzzle_elsewhere() {
    let (mut sender, mut friend) = (playing(Level::Hard), empty());
    let puzzle = sender.givens();
    let Effect::Share { text } = effect_of(&["menu", "share"], &mut sender) else {
        panic!("no share")
    };
    friend.import(text);
    friend.send(Input::Work);
    friend.press("skip_tour");
    assert_eq!((friend.givens(), friend.title()), (puzzle, "Shared Hard".into()));
}

#[test]
fn givens_under_another_puzzles_code_are_played_as_imported() {
    let (puzzle, mut friend) = (playing(Level::Hard).givens(), empty());
    friend.import(share_text(Some(Code::of_generator(1, Level::Easy, 1)), &puzzle));
    friend.send(Input::Work);
    assert_eq!((friend.givens(), friend.session.frame().code), (puzzle, None));
}

#[test]
fn what_is_printed_is_the_puzzle_without_the_players_entries() {
    let mut shell = with_a_few_moves();
    let puzzle = shell.givens();
    let Effect::Print { pdf, .. } = effect_of(&["menu", "print", "print_now"], &mut shell) else {
        panic!("no PDF")
    };
    assert_eq!(read_puzzle(&pdf).unwrap().givens, puzzle);
}

#[test]
fn givens_that_are_tapped_in_can_be_played_once_they_are_unique() {
    let (puzzle, mut shell) = (playing(Level::Hard).givens(), empty());
    ["open", "tap_in"].into_iter().for_each(|id| shell.press(id));
    for (cell, digit) in puzzle.digits() {
        shell.send(Input::Choose { cell: cell.into() });
        shell.key(&digit.to_string(), NO_KEYS);
    }
    shell.press("play");
    assert_eq!((shell.screen(), shell.givens()), ("play", puzzle));
}

#[test]
fn a_puzzles_name_outlasts_closing_a_saved_game_and_a_backup() {
    let (name, mut shell) = ("Noël \"3\" named <b> 数独", empty());
    shell.import(format!("{name}\n{}", playing(Level::Easy).givens()));
    assert_eq!(shell.title(), name);
    for file in [shell.session.serialize(), shell.session.export_backup().map(|export| export.text)]
    {
        let mut other = empty();
        other.import(file.unwrap());
        ["confirm", "ok", "continue"].into_iter().for_each(|id| other.press(id));
        assert_eq!(other.title(), name);
    }
    let mut shell = shell.reopened();
    shell.send(Input::Continue);
    assert_eq!(shell.title(), name);
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_is_won_once() {
    let daily = |day| {
        let mut shell = empty();
        shell.send(Input::Today { year: 2027, month: 1, day });
        shell.send(Input::Daily);
        shell.press("daily_easy");
        shell.send(Input::Work);
        shell
    };
    let mut shell = daily(1);
    assert_eq!(daily(1).givens(), shell.givens());
    assert_ne!(daily(2).givens(), shell.givens());

    shell.fill(usize::MAX);
    shell.send(Input::Daily);
    shell.press("daily_easy");
    assert_eq!((shell.screen(), shell.session.statistics()[0].wins), ("replay", 1));
}

#[test]
fn a_fault_in_a_file_is_told_over_the_puzzles_before_it() {
    let (line, mut shell) = (playing(Level::Easy).givens().to_string(), empty());
    shell.import(format!("Easy, code E11S\n{line}\n{}\n", &line[..440]));
    assert_eq!(shell.screen(), "message");
    shell.press("ok");
    assert_eq!(shell.screen(), "puzzles");
}

#[test]
fn word_of_a_damaged_save_outlasts_starting_a_game() {
    let damage = |folder: &std::path::Path| {
        std::fs::write(folder.join("game-1.journal"), "rubbish\n").unwrap()
    };
    let mut shell = with_a_few_moves().reopened_after(damage);
    shell.begin(Level::Easy, 2, MistakeMode::Unlimited);
    assert_eq!(shell.page().unwrap().title, "A save was damaged");
    shell.press("ok");
    assert_eq!(shell.screen(), "play");
}

#[test]
fn paper_is_the_regions_until_the_player_chooses() {
    let mut shell = playing(Level::Easy);
    shell.send(Input::Languages { tags: vec!["en-US".into()] });
    let printed = effect_of(&["menu", "print", "print_now"], &mut shell);
    assert!(matches!(printed, Effect::Print { paper: Paper::Letter, .. }));
    let printed = effect_of(&["paper_a4", "print_now"], &mut shell);
    assert!(matches!(printed, Effect::Print { paper: Paper::A4, .. }));
}

#[test]
fn the_print_sheet_tells_of_a_name_that_it_cannot_draw() {
    let puzzle = playing(Level::Easy).givens();
    for (name, is_told) in [("Tuổi Trẻ", false), ("سودوكو", true)] {
        let mut shell = empty();
        shell.import(format!("{name}\n{puzzle}"));
        ["skip_tour", "menu", "print"].into_iter().for_each(|id| shell.press(id));
        assert_eq!(shell.paragraphs().iter().any(|it| it.contains(name)), is_told);
    }
}

#[test]
fn printing_the_solution_of_a_game_under_way_counts_as_help() {
    let mut shell = playing(Level::Easy);
    ["menu", "print", "solutions", "print_now"].into_iter().for_each(|id| shell.press(id));
    shell.send(Input::Continue);
    shell.fill(usize::MAX);
    assert_eq!(shell.session.statistics()[0].assisted_wins, 1);
}

#[test]
fn the_code_of_todays_daily_puzzle_opens_the_daily_puzzle() {
    let mut shell = empty();
    shell.send(Input::Today { year: 2027, month: 1, day: 1 });
    shell.import(Code::daily(Level::Easy, 2027, 1, 1));
    shell.send(Input::Work);
    shell.press("skip_tour");
    assert_eq!(shell.title(), "Daily Easy");
}
