//! How long a review takes to open, from the press to its page, for games of 2,000 moves.

use std::sync::atomic::AtomicBool;

use samurai_bench::{Times, heading, time};
use samurai_core::{Backup, Code, GameWindow, Input, Level, Session, explain, generate};
use serde_json::{Value, json};
use tempfile::tempdir;

const MOVES: usize = 2000;
const GAMES: u64 = 10;
const ROUNDS: usize = 10;

/// A saved game that lacks one digit, and that cell and digit. It has full notes, and stalls before
/// each step that is no single, where the coach has most to do.
fn nearly_won(level: Level, seed: u64) -> (String, i32, i32) {
    let code = Code::fresh(level, seed).with_generator(2).unwrap();
    let givens = generate(code, &AtomicBool::new(false)).unwrap().givens;
    let mut steps = explain(&givens).unwrap().steps;
    let (last, last_digit) = steps.pop().unwrap().place.unwrap();
    let mut moves = vec![(0, "notes-board".to_owned())];
    for step in &steps {
        let struck =
            step.remove.iter().map(|(cell, digit)| format!("pencil {digit} {}", cell.index()));
        moves.extend(struck.zip(0..).map(|(action, n)| (if n == 0 { 90_000 } else { 0 }, action)));
        moves.extend(step.place.map(|(cell, it)| (4000, format!("write {} {it}", cell.index()))));
    }
    // The rest of the moves put a corner mark in and out, all through the game.
    let (spare, length) = (MOVES - moves.len(), moves.len());
    let (mut history, mut ms) = (Vec::new(), 0);
    for (n, (wait_ms, action)) in moves.into_iter().enumerate() {
        ms += wait_ms;
        history.push(format!("{ms} {action}"));
        let marks = spare * (n + 1) / length - spare * n / length;
        history.extend(vec![format!("{ms} corner {last_digit} {}", last.index()); marks]);
    }
    let game = json!({
        "format": "samurai-game", "version": 3, "id": format!("{seed:016x}"), "history": history,
        "origin": format!("main {code}"), "mistakes": "unlimited", "givens": givens.to_string(),
    });
    (game.to_string(), last.into(), last_digit.into())
}

fn main() {
    println!("{}", heading("Processor time"));
    for level in [Level::Easy, Level::Hard, Level::Einstein] {
        let folder = tempdir().unwrap();
        let session = Session::open_scripted(&folder).unwrap();
        let window = GameWindow::new(&session);
        let press = |id: &str| window.send(Input::Press { control: id.into() }).unwrap();
        let review = || {
            let (update, took) = time(|| press("review_solve"));
            assert_eq!(update.content.unwrap().screen, "review");
            took.cpu
        };
        let [mut wins, mut reviews, mut firsts] = [const { Vec::new() }; 3];
        for seed in 1..=GAMES {
            let (game, cell, digit) = nearly_won(level, seed);
            session.restore(&game).unwrap();
            wins.push(time(|| session.place_digit(cell, digit).unwrap()).1.cpu);
            session.advance_clock(5000);
            window.send(Input::Tick).unwrap();
            reviews.push(review());
        }

        // The first review after an upgrade also goes through the nine games before.
        let mut old: Value = serde_json::from_str(&session.export_backup().unwrap().text).unwrap();
        old["settings"].as_object_mut().unwrap().retain(|name, _| !name.starts_with("stalls."));
        for _ in 0..ROUNDS {
            let backup = Backup::parse(old.to_string().as_bytes()).unwrap();
            session.replace_with_backup(backup).unwrap();
            ["statistics", "history", "past_0"].into_iter().for_each(|id| _ = press(id));
            firsts.push(review());
        }
        println!("{level:?}");
        let names = ["  The winning move", "  A review", "  The first, with ten games to count"];
        for (name, runs) in names.into_iter().zip([wins, reviews, firsts]) {
            println!("{}", Times::from_iter(runs).row(name));
        }
    }
}
