//! What it takes to open a folder of 10,000 results and 300 games under way, and to use it.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use samurai_bench::{Times, Took, heading, time};
use samurai_core::{Backup, Code, GameWindow, Input, Level, MistakeMode, Session, Settings};
use serde_json::{Value, json};
use tempfile::tempdir;

const RESULTS: u64 = 10_000;
const GAMES: u64 = 300;
const RECORDINGS: u64 = 100;
const MOVES: usize = 500;
const ROUNDS: usize = 30;
/// Names the folder, in the process that measures. It is a fresh one, for the sake of its memory.
const FOLDER: &str = "SAMURAI_BENCH_FOLDER";

/// A saved game of its own puzzle, with entries and notes.
fn played(session: &Session, seed: u64) -> Value {
    session.new_game(Level::Normal, MistakeMode::Unlimited, Some(seed)).unwrap();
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
    let mut game: Value = serde_json::from_str(&session.serialize().unwrap()).unwrap();
    game["id"] = json!(format!("{seed:016x}"));
    game["origin"] = json!(format!("shared {}", Code::of_generator(1, Level::Normal, seed)));
    game
}

/// A daily of each level for five and a half years.
fn result(number: u64) -> String {
    let (level, days) = (Level::ALL[number as usize % 5], number / 5);
    let (year, month, day) = (2021 + days / 336, days / 28 % 12 + 1, days % 28 + 1);
    let code = Code::daily(level, year as i32, month as u8, day as u8);
    let outcome = if number.is_multiple_of(7) { "lost" } else { "won" };
    let (date, time_ms) =
        (format!("{year}-{month:02}-{day:02}"), 900_000 + number * 7919 % 900_000);
    format!(
        "{number:016x} {number:016x} {date} {code} unlimited {outcome} {time_ms} 1 unassisted ranked"
    )
}

fn fill(folder: &Path) {
    let scratch = tempdir().unwrap();
    let player = Session::open_scripted(&scratch).unwrap();
    let mut backup: Value = serde_json::from_str(&player.export_backup().unwrap().text).unwrap();
    backup["history"] = (0..RESULTS).map(result).collect();
    for totals in backup["statistics"].as_array_mut().unwrap() {
        totals["losses"] = json!(RESULTS / 5 / 7);
        totals["wins"] = json!(RESULTS / 5 - RESULTS / 5 / 7);
    }
    backup["recordings"] = (RESULTS - RECORDINGS..RESULTS).map(|id| played(&player, id)).collect();
    backup["games"] = (RESULTS..RESULTS + GAMES).map(|id| played(&player, id)).collect();
    let backup = Backup::parse(backup.to_string().as_bytes()).unwrap();
    Session::open_scripted(folder).unwrap().import_backup(backup).unwrap();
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
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    println!("The process's peak memory: {}", peak.map_or("not known here", str::trim));
    measure_backups(folder);
}

/// Each loads every game, so they come after the peak is read.
fn measure_backups(folder: &Path) {
    let session = Session::open_scripted(folder).unwrap();
    let (mut exports, mut imports) = (Vec::new(), Vec::new());
    for _ in 0..5 {
        let (text, took) = time(|| session.export_backup().unwrap().text);
        exports.push(took.busy());
        let backup = Backup::parse(text.as_bytes()).unwrap();
        imports.push(time(|| session.import_backup(backup).unwrap()).1.busy());
    }
    println!("\n{}", heading("A backup"));
    println!("{}", Times::from_iter(exports).row("Saving it"));
    println!("{}", Times::from_iter(imports).row("Restoring it, once it is read"));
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
    let folder = tempdir().unwrap();
    fill(folder.path());
    let measurer = Command::new(env::current_exe().unwrap()).env(FOLDER, folder.path()).status();
    assert!(measurer.unwrap().success());
}
