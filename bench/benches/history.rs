//! What it takes to open and use a folder after years of five dailies a day, one left unfinished.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use samurai_bench::{Times, Took, heading, time};
use samurai_core::{Backup, Code, GameWindow, Input, Level, MistakeMode, Session, Settings};
use serde_json::{Value, json};
use tempfile::tempdir;

const YEARS: [u64; 2] = [1, 10];
const RECORDINGS: u64 = 100;
const MOVES: usize = 500;
const ROUNDS: usize = 15;
/// Names the folder, in the process that measures. It is a fresh one, for the sake of its memory.
const FOLDER: &str = "SAMURAI_BENCH_FOLDER";

/// A saved game with entries and notes.
fn played(session: &Session) -> Value {
    session.new_game(Level::Easy, MistakeMode::Unlimited, Some(1)).unwrap();
    let blanks = session.frame().cells.into_iter().filter(|cell| !cell.given);
    let cells = Vec::from_iter(blanks.map(|cell| cell.index));
    let (entered, pencilled) = cells.split_at(cells.len() / 2);
    for number in 0..MOVES {
        session.advance_clock(3000);
        let digit = (number % 9 + 1) as i32;
        match entered.get(number) {
            Some(&cell) => session.place_digit(cell, digit).unwrap(),
            None => session.toggle_note(pencilled[number * 37 % pencilled.len()], digit).unwrap(),
        }
    }
    serde_json::from_str(&session.serialize().unwrap()).unwrap()
}

/// The daily of a level on the day with this number, and that day.
fn daily(level: Level, number: u64) -> (Code, String) {
    let (year, month, day) = (2015 + number / 336, number / 28 % 12 + 1, number % 28 + 1);
    (Code::daily(level, year as i32, month as u8, day as u8), format!("{year}-{month:02}-{day:02}"))
}

fn result(number: u64) -> String {
    let (code, date) = daily(Level::ALL[1 + number as usize % 4], number / 4);
    let outcome = if number.is_multiple_of(7) { "abandoned" } else { "won" };
    let time_ms = 900_000 + number * 7919 % 900_000;
    format!(
        "{number:016x} {number:016x} {date} {code} unlimited {outcome} {time_ms} 1 unassisted ranked"
    )
}

/// Generating thousands of puzzles would take minutes, so each is the same one with other digits.
fn relabelled(game: &Value, id: u64, day: u64) -> Value {
    let (mut digits, mut rest) = (*b"123456789", id as usize);
    for place in 0..9 {
        digits.swap(place, place + rest % (9 - place));
        rest /= 9 - place;
    }
    let mut game = game.clone();
    let other = |c: char| c.to_digit(10).map_or(c, |digit| digits[digit as usize - 1].into());
    game["givens"] = json!(String::from_iter(game["givens"].as_str().unwrap().chars().map(other)));
    let (code, date) = daily(Level::Easy, day);
    (game["id"], game["origin"]) =
        (json!(format!("{id:016x}")), json!(format!("daily {code} {date}")));
    game
}

fn fill(folder: &Path, days: u64) {
    let (scratch, results) = (tempdir().unwrap(), 4 * days);
    let player = Session::open_scripted(&scratch).unwrap();
    let mut backup: Value = serde_json::from_str(&player.export_backup().unwrap().text).unwrap();
    let game = played(&player);
    backup["history"] = (0..results).map(result).collect();
    for (level, totals) in (0..).zip(&mut backup["statistics"].as_array_mut().unwrap()[1..]) {
        let losses = (level..results).step_by(4).filter(|number| number % 7 == 0).count() as u64;
        (totals["wins"], totals["losses"]) = (json!(days - losses), json!(losses));
    }
    backup["recordings"] =
        (results - RECORDINGS..results).map(|id| relabelled(&game, id, id / 4)).collect();
    backup["games"] = (0..days).map(|day| relabelled(&game, results + day, day)).collect();
    let backup = Backup::parse(backup.to_string().as_bytes()).unwrap();
    Session::open_scripted(folder).unwrap().replace_with_backup(backup).unwrap();
}

/// A figure of this process, from one of Linux's files about it.
fn figure(file: &str, name: &str) -> Option<u64> {
    let text = fs::read_to_string(Path::new("/proc/self").join(file)).ok()?;
    text.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}

fn measure(folder: &Path) {
    let names = ["Opening", "The start screen", "Statistics", "A setting", "Continuing", "A move"];
    let mut runs: [Vec<Took>; 6] = Default::default();
    for _ in 0..ROUNDS {
        let (session, opening) = time(|| Session::open_scripted(folder).unwrap());
        let press = |id: &str| session.handle(Input::Press { control: id.to_owned() }).unwrap();
        let start = time(|| session.frame()).1;
        let statistics = time(|| press("statistics")).1;
        session.handle(Input::Back).unwrap();
        let settings = Settings { sound: !session.settings().sound, ..session.settings() };
        let setting = time(|| session.set_settings(settings)).1;
        let (frame, continuing) = time(|| press("continue_1"));
        assert!(frame.clock_ms >= 3000 * MOVES as i64, "the game has its moves");
        let blank = frame.cells.iter().find(|cell| cell.digit == 0).unwrap().index;
        let a_move = time(|| session.toggle_note(blank, 1).unwrap()).1;
        for (runs, took) in
            runs.iter_mut().zip([opening, start, statistics, setting, continuing, a_move])
        {
            runs.push(took);
        }
    }
    for clock in ["Processor", "Wall"] {
        let read = |took: &Took| if clock == "Wall" { took.wall } else { took.cpu };
        println!("{}", heading(&format!("{clock} time")));
        for (name, runs) in names.iter().zip(&runs) {
            println!("{}", runs.iter().map(read).collect::<Times>().row(name));
        }
        println!();
    }
    measure_pages(folder);
    let known =
        |figure: Option<u64>| figure.map_or("not known here".into(), |it| format!("{it} kB"));
    println!("The process's peak memory: {}", known(figure("status", "VmHWM:")));
    let session = Session::open_scripted(folder).unwrap();
    let before = figure("io", "wchar:");
    session.set_settings(Settings { sound: !session.settings().sound, ..session.settings() });
    session.sync().unwrap();
    let written = figure("io", "wchar:").zip(before).map(|(after, before)| (after - before) / 1000);
    println!("Written for a setting, with its sync: {}", known(written));
    measure_backups(&session);
}

/// Each goes through every game, so they come after the peak is read.
fn measure_backups(session: &Session) {
    let (text, saving) = time(|| session.export_backup().unwrap().text);
    let (backup, reading) = time(|| Backup::parse(text.as_bytes()).unwrap());
    let merging = time(|| session.import_backup(backup).unwrap()).1;
    println!("A backup of {} MB, in processor time:", text.len() / 1_000_000);
    println!(
        "saving {:.2?}, reading {:.2?}, merging it again {:.2?}\n",
        saving.cpu, reading.cpu, merging.cpu
    );
}

/// From a press to the window's page, pictures and all.
fn measure_pages(folder: &Path) {
    let session = Session::open_scripted(folder).unwrap();
    let window = GameWindow::new(&session);
    window.send(Input::Today { year: 2026, month: 12, day: 12 }).unwrap();
    let walk = [
        ("statistics", "statistics"),
        ("history", "history"),
        ("past_0", "replay"),
        ("back", "history"),
        ("back", "statistics"),
        ("back", "start"),
        ("daily", "daily"),
        ("back", "start"),
        ("games", "games"),
        ("back", "start"),
    ];
    let mut runs = BTreeMap::<_, Vec<_>>::new();
    for (id, screen) in walk.repeat(ROUNDS) {
        let (update, took) = time(|| window.send(Input::Press { control: id.into() }).unwrap());
        assert_eq!(update.content.unwrap().screen, screen);
        runs.entry(screen).or_default().push(took.busy());
    }
    println!("{}", heading("A window's page"));
    for (screen, runs) in runs {
        println!("{}", Times::from_iter(runs).row(screen));
    }
    println!();
}

fn main() {
    if let Some(folder) = env::var_os(FOLDER) {
        return measure(Path::new(&folder));
    }
    for years in YEARS {
        println!("Years of play: {years}\n");
        let folder = tempdir().unwrap();
        fill(folder.path(), 365 * years);
        let mut measurer = Command::new(env::current_exe().unwrap());
        assert!(measurer.env(FOLDER, folder.path()).status().unwrap().success());
    }
}
