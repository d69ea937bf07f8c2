//! Tests of saving. `SAMURAI_SOAK=N` makes the ones that search try about N times as much.

mod any_input;
mod backups;
mod crashes;
mod damage;
mod devices;
mod documents;
mod failing_disk;
mod growth;
mod history;
mod journals;
mod limited_disk;
mod links;
mod loading;
mod losses;
mod memory;
mod merging;
mod preferences;
mod real_folder;
mod released;
mod results;
mod scenario;
mod screen;
mod slots;
mod syncing;
mod undoing;
mod years;

use super::contents::Contents;
use super::rig::games::{DAILY, MAIN, new_game, played, right_digit, wrong_digit};
use super::rig::simulated::Simulated;
use super::store::{Restore, Store};
use super::{Backup, SaveError};
use crate::game::{Game, GameId, MistakeMode, Origin, Setup, Slot};
use crate::puzzle::Level;
use crate::settings::Settings;

fn soak() -> usize {
    std::env::var("SAMURAI_SOAK").map_or(1, |times| times.parse().expect("a whole number"))
}

fn fresh(id: u64, origin: Origin) -> Game {
    new_game(id, origin, MistakeMode::Unlimited)
}

/// Another game of the same puzzle.
fn twin(game: &Game, id: u64, origin: Origin) -> Game {
    Game::new(Setup { id: GameId(id), origin, ..game.setup().clone() }, game.solution().clone())
}

fn won(mut game: Game) -> Game {
    while let Some(record) = right_digit(&game) {
        game.apply(record).unwrap();
    }
    game
}

fn left_handed() -> Settings {
    Settings { left_handed: true, level: Level::Einstein, ..Settings::default() }
}

/// A win, a setting, a daily game (2) and, current, a main game (3).
fn lived_in() -> Simulated {
    let disk = Simulated::default();
    furnish(&mut disk.open());
    disk
}

fn furnish(store: &mut Store) {
    store.start(fresh(1, MAIN));
    win(store);
    store.set_settings(left_handed());
    store.start(played(2, DAILY, 5));
    store.start(played(3, MAIN, 20));
}

fn backup_text(store: &Store) -> String {
    store.export_job().unwrap().run().unwrap().text
}

fn backup_of(store: &Store) -> Backup {
    Backup::parse(backup_text(store).as_bytes()).unwrap()
}

fn replace(store: &mut Store, backup: Backup) -> Result<(), SaveError> {
    store.restore(Restore::Replace(backup)).map(drop)
}

/// Merges a backup of the second store into the first.
fn merge(store: &mut Store, other: &Store) -> Option<super::contents::Changed> {
    store.restore(Restore::Merge(backup_of(other))).unwrap()
}

fn make_a_move(store: &mut Store) {
    let record = right_digit(store.current().unwrap()).unwrap();
    store.act(record).unwrap();
}

/// What a shell does when it is asked for work.
fn work(store: &mut Store) {
    if let Some(job) = store.begin_sync() {
        store.finish_sync(job.run());
    }
}

fn win(store: &mut Store) {
    while let Some(record) = right_digit(store.current().unwrap()) {
        store.act(record).unwrap();
    }
}

fn lose(store: &mut Store) {
    for _ in 0..3 {
        store.act(wrong_digit(store.current().unwrap()).unwrap()).unwrap();
    }
}

fn wins_and_losses(store: &Store) -> (i32, i32) {
    let levels = store.statistics().levels;
    (levels.iter().map(|at| at.wins).sum(), levels.iter().map(|at| at.losses).sum())
}

fn under_way(store: &Store) -> Vec<u64> {
    store.library().under_way().map(|game| game.setup().id.0).collect()
}

fn current(store: &Store) -> Option<GameId> {
    store.current().map(|game| game.setup().id)
}

/// What the next opening should give: the same, but for a finished game that is still on show.
fn kept(store: &Store) -> Contents {
    let mut contents = store.contents();
    contents.library.settle();
    contents
}

/// Checks that a power cut now would lose nothing.
#[track_caller]
fn assert_durable(disk: &Simulated, store: &Store) {
    let mut reopened = Simulated::new(disk.state().medium.synced_only()).open();
    assert!(reopened.contents() == kept(store), "the medium differs from memory");
    assert_eq!(reopened.draft(), store.draft());
    assert_eq!(reopened.take_recoveries(), []);
}
