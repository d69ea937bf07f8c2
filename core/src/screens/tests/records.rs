//! Games, the daily calendar, results, statistics and the history.

use super::*;
use crate::board::{Board, Digit};
use crate::context::request::Answer;
use crate::game::{Action, Date, Origin, Record};
use crate::puzzle::{Code, find_code};
use crate::screens::daily::Daily;
use crate::screens::history::History;
use crate::screens::incoming::Incoming;
use crate::screens::results::Results;
use crate::screens::statistics::Statistics;

fn answer(cell: Cell) -> Digit {
    Digit::from_offset((cell.row() % 3 * 3 + cell.row() / 3 + cell.column()) % 9)
}

/// A puzzle with three blanks. Each number gives another.
fn puzzle(number: usize) -> (Board, Board) {
    let blank = |cell: Cell| (number..number + 3).contains(&cell.ordinal());
    let givens = Board::from_fn(|cell| (!blank(cell)).then(|| answer(cell)));
    (givens, Board::from_fn(|cell| Some(answer(cell))))
}

fn begin(origin: Origin, number: usize, cx: &mut Context) {
    let (givens, solution) = puzzle(number);
    cx.begin(origin, MistakeMode::ThreeLives, givens, solution);
}

/// Enters a digit in the first cell that is not right.
fn enter(digit: fn(Cell) -> Digit, clock_ms: u64, cx: &mut Context) {
    let game = cx.game().unwrap();
    let cell = Cell::all().find(|&cell| game.board()[cell] != Some(answer(cell))).unwrap();
    cx.store.act(Record { clock_ms, action: Action::Enter { cell, digit: digit(cell) } }).unwrap();
}

fn win(origin: Origin, number: usize, minutes: u64, cx: &mut Context) {
    begin(origin, number, cx);
    (0..3).for_each(|_| enter(answer, minutes * 60_000, cx));
}

fn hard(seed: usize) -> Origin {
    Origin::Main(Code::of_generator(1, Level::Hard, seed as u64))
}

fn daily(day: u8) -> Origin {
    Origin::Daily(Code::daily(Level::Easy, 2027, 3, day), Date { year: 2027, month: 3, day })
}

fn on_march(day: i32) -> Context {
    let mut cx = Context::for_test();
    cx.today = Date::new(2027, 3, day);
    cx.store.set_today(cx.today);
    cx
}

/// The subtitle, then each fact and control on a line.
fn read(screen: &(impl Tested + ?Sized), cx: &Context) -> String {
    let View::Sheet(sheet) = screen.shown(cx) else { panic!("not a sheet") };
    let mut lines = Vec::from_iter(sheet.subtitle.iter().map(ToString::to_string));
    for row in sheet.rows() {
        match &row.kind {
            RowKind::Fact(label, value) => lines.push(format!("{label}: {value}")),
            RowKind::Figures(all) => lines.extend(all.iter().map(|(a, b)| format!("{a}: {b}"))),
            RowKind::Paragraph(text) | RowKind::Slider { words: text, .. } => {
                lines.push(text.to_string())
            }
            _ => lines.extend(row.controls.iter().map(|it| format!("{}: {}", it.id, it.spoken))),
        }
    }
    lines.join("\n")
}

#[track_caller]
fn assert_shows(screen: &(impl Tested + ?Sized), cx: &Context, wanted: &[&str]) {
    let text = read(screen, cx);
    for line in wanted {
        assert!(text.lines().any(|shown| shown == *line), "no {line:?} in:\n{text}");
    }
}

#[test]
fn the_start_shows_three_games_and_the_rest_are_one_press_away() {
    let cx = &mut on_march(14);
    (0..40).for_each(|n| begin(Origin::Imported, n, cx));
    begin(daily(14), 50, cx);
    assert!(offers(&Start, "continue_2", cx) && !offers(&Start, "continue_3", cx));
    let mut games = opened(press(&mut Start, "games", cx));
    assert_shows(&*games, cx, &["40 games under way"]);
    _ = press(&mut *games, "show_more", cx);
    assert!(matches!(press(&mut *games, "continue_39", cx), Outcome::ShowGame));
    assert_eq!(cx.game().unwrap().setup().givens, puzzle(0).0);
}

#[test]
fn a_game_of_another_level_can_be_kept_for_later() {
    let cx = &mut Context::for_test();
    begin(hard(1), 0, cx);
    _ = press(&mut Start, "level_hard", cx);
    assert!(!offers(&*opened(press(&mut Start, "play", cx)), "keep", cx));
    _ = press(&mut Start, "level_easy", cx);
    let mut question = opened(press(&mut Start, "play", cx));
    let Outcome::Both(both) = press(&mut *question, "keep", cx) else { panic!("no answer") };
    let [_, Outcome::Work(work)] = *both else { panic!("no work") };
    let (givens, solution) = puzzle(9);
    _ = (work.then)(Answer::Puzzle { givens: givens.into(), solution: solution.into() }, cx);
    assert_eq!((cx.store.library().under_way().count(), cx.store.history().len()), (2, 0));
}

#[test]
fn the_calendar_marks_each_day_and_catching_up_mends_the_streak() {
    let (cx, screen) = (&mut on_march(11), &mut Daily::default());
    win(daily(11), 0, 5, cx);
    cx.today = Date::new(2027, 3, 14);
    win(daily(13), 1, 5, cx);
    begin(daily(10), 2, cx);
    enter(answer, 1000, cx);
    let days = ["day_2027-03-10: 10 March, Begun", "day_2027-03-11: 11 March, Solved"];
    assert_shows(
        screen,
        cx,
        &[days[0], days[1], "day_2027-03-12: 12 March, Missed", "Day streak: 1"],
    );
    assert_shows(screen, cx, &["day_2027-03-09: 9 March, Not started"]);
    assert!(!offers(screen, "day_2027-03-15", cx) && !offers(screen, "next_month", cx));

    _ = press(screen, "day_2027-03-12", cx);
    let Outcome::Work(work) = press(screen, "daily_easy", cx) else { panic!("no work") };
    assert_eq!(Some(work.request), daily(12).code().map(Request::Puzzle));
    win(daily(12), 3, 5, cx);
    assert_shows(screen, cx, &["12 March 2027", "Day streak: 3", "daily_easy: Easy, Solved"]);
    _ = press(screen, "previous_month", cx);
    assert!(offers(screen, "day_2027-02-28", cx));
}

#[test]
fn a_win_is_compared_with_those_before_it_and_a_replay_is_not() {
    let cx = &mut on_march(14);
    win(hard(0), 0, 20, cx);
    assert_shows(&Results, cx, &["Hard · Clean · Your best time", "Your first win at Hard."]);
    (1..).zip([30, 10, 15]).for_each(|(n, minutes)| win(hard(n), n, minutes, cx));
    let compared = "5:00 faster than your average of 20:00. It beats 2 of your 3 earlier wins.";
    assert_shows(&Results, cx, &["Hard · Clean", compared]);

    win(hard(3), 3, 1, cx);
    assert_shows(&Results, cx, &["standing: Replay", "Wins: 4", "Best time: 10:00"]);
    assert!(!read(&Results, cx).contains("average"));
    let trend = "Your last 2 wins averaged 12:30, which is 50% less than before.";
    assert_shows(&Statistics, cx, &["4 puzzles solved", trend]);
}

#[test]
fn a_shared_result_names_the_puzzle_and_holds_none_of_its_digits() {
    let cx = &mut on_march(14);
    win(daily(14), 0, 12, cx);
    _ = press(&mut Results, "share_result", cx);
    let Some(Effect::Share { text }) = cx.effects.pop() else { panic!("nothing was shared") };
    let code = find_code(&text).unwrap();
    let result = "Samurai Sudoku · Daily Easy, 14 March\n12:00 · Clean · No mistakes";
    let squares = "🟩⬜🟩\n⬜🟥⬜\n🟩⬜🟩";
    assert_eq!(text, format!("{result}\n{squares}\nCan you beat it? The code is {code}\n"));
    assert_eq!(Some(code), daily(14).code());
}

#[test]
fn an_imported_puzzle_is_named_by_its_file_or_the_day_and_has_a_record_of_its_own() {
    let cx = &mut on_march(14);
    win(hard(0), 0, 30, cx);
    for (number, file) in [(1, "Sunday.txt"), (2, "")] {
        _ = Incoming::read(puzzle(number).0.to_string().as_bytes()).of_file(file).take_in(cx);
        (0..3).for_each(|_| enter(answer, number as u64 * 60_000, cx));
    }
    let listed = [
        "past_0: 14 March 2027 · Easy · 2:00, Clean",
        "past_1: Sunday · Easy · 1:00, Clean · Best time",
    ];
    assert_shows(&History::default(), cx, &listed);
    assert_shows(&Statistics, cx, &["3 puzzles solved", "Wins: 2", "Best time: 1:00"]);
    assert_eq!(cx.store.statistics().at(Level::Easy).wins, 0);

    _ = press(&mut Results, "share_result", cx);
    let Some(Effect::Share { text }) = cx.effects.pop() else { panic!("nothing was shared") };
    assert!(text.starts_with("Samurai Sudoku · 14 March 2027 · Easy\n"), "{text}");
}

#[test]
fn a_lost_game_can_be_carried_on_and_stays_a_loss() {
    let cx = &mut on_march(14);
    begin(hard(0), 0, cx);
    [|_| Digit::from_offset(6), |_| Digit::from_offset(7), |_| Digit::from_offset(8)]
        .into_iter()
        .for_each(|wrong: fn(Cell) -> Digit| enter(wrong, 1000, cx));
    assert!(offers(&Results, "show_solution", cx) && !offers(&Results, "share_result", cx));
    _ = press(&mut Results, "carry_on", cx);
    (0..3).for_each(|_| enter(answer, 2000, cx));
    assert_shows(&Results, cx, &["Hard", "standing: Unranked", "Wins: 0", "Losses: 1"]);
    assert_shows(&History::default(), cx, &["1 game", "past_0: Hard · 0:01, Out of lives"]);
    let past = opened(press(&mut History::default(), "past_0", cx));
    assert_shows(&*past, cx, &["Out of lives · 3 mistakes · Finished later"]);
}

#[test]
fn a_past_game_is_watched_move_by_move() {
    let cx = &mut on_march(14);
    win(hard(0), 0, 7, cx);
    begin(hard(1), 1, cx);
    let mut replay = opened(press(&mut History::default(), "past_0", cx));
    assert_shows(&*replay, cx, &["3 of 3 · 7:00", "Played on: 14 March 2027"]);
    _ = replay.react(ScreenInput::Slide(0), cx);
    assert!(!offers(&*replay, "previous_move", cx));
    _ = press(&mut *replay, "next_move", cx);
    assert_shows(&*replay, cx, &["1 of 3 · 7:00", "1 in row 1, column 1, top-left grid."]);

    _ = press(&mut *replay, "replay_play", cx);
    cx.clock.advance(replay.wake_at_ms().unwrap());
    _ = replay.react(ScreenInput::Tick, cx);
    assert_shows(&*replay, cx, &["3 of 3 · 7:00"]);
    assert_eq!(replay.wake_at_ms(), None);
}
