//! Real saves of each format version. Neither the files nor what they open as may ever change.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use super::*;
use crate::board::{Cell, Digit, Grid};
use crate::game::Action;
use crate::game::PuzzleKey;
use crate::print::Paper;
use crate::save::rig::games::{Dice, next};
use crate::save::rig::medium::Medium;
use crate::save::{deserialize, serialize};

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/saves").join(name)
}

fn v1(name: &str) -> PathBuf {
    sample("v1").join(name)
}

pub fn folder(version: &str) -> Simulated {
    let files = fs::read_dir(sample(version).join("folder")).unwrap().map(Result::unwrap);
    let read = |file: fs::DirEntry| {
        (file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap())
    };
    Simulated::new(Medium::holding(files.map(read)))
}

/// Backups have held the draft only since version 3.
fn without_draft(contents: Contents) -> Contents {
    Contents { draft: Default::default(), ..contents }
}

fn describe_games(store: &Store) -> String {
    let contents = store.contents();
    Vec::from_iter(contents.library.under_way().filter_map(Slot::game).map(describe)).join("\n")
}

/// All that the player can see of a game, or find by undoing and redoing.
fn describe(game: &Game) -> String {
    let setup = game.setup();
    let mut text = format!("{:016x} {:?} {:?}\n", setup.id.0, setup.origin, setup.mistakes);
    let steps = [Action::Undo, Action::Redo].map(|action| {
        let mut game = game.clone();
        let more =
            |game: &Game| if action == Action::Undo { game.can_undo() } else { game.can_redo() };
        (0..).find(|_| !more(&game) || game.apply(next(&game, action.clone())).is_err()).unwrap()
    });
    let (mistakes, assisted) = (game.mistakes(), game.is_assisted());
    let (clock, grids) = (game.clock_ms(), Grid::ALL.map(|grid| game.ms_in(grid)));
    writeln!(text, "givens {}, undo and redo {steps:?}", setup.givens.count()).unwrap();
    writeln!(text, "mistakes {mistakes}, assisted {assisted}, ms {clock} {grids:?}").unwrap();
    let look = game.selection();
    let (chosen, held) = (look.chosen.map(Cell::index), look.held.map(Digit::get));
    let (grid, zoomed, pencil) = (look.grid, look.zoomed, look.pencil);
    writeln!(text, "look {chosen:?} {held:?} {grid:?} {zoomed} {pencil}").unwrap();
    let ruled_out = game.ruled_out();
    for cell in Cell::all().filter(|&cell| !game.is_given(cell)) {
        let entry = game.board()[cell].iter().map(|digit| format!("={digit}")).collect::<String>();
        let notes = game.notes(cell).iter().map(|digit| digit.to_string()).collect::<String>();
        let out = ruled_out[cell].iter().map(|digit| format!("-{digit}")).collect::<String>();
        if [&entry, &notes, &out].iter().any(|part| !part.is_empty()) {
            write!(text, "{}:{entry}{notes}{out} ", cell.index()).unwrap();
        }
    }
    text.trim_end().to_owned() + "\n"
}

#[test]
fn a_folder_of_version_1_opens_as_it_was_left() {
    let mut store = folder("v1").open();
    assert_eq!((store.take_recoveries(), store.failure()), (vec![], None));
    assert_eq!(current(&store), store.library().under_way().next().map(|game| game.setup().id));
    let Settings {
        level: Level::Hard,
        mistakes: MistakeMode::ThreeLives,
        sound: false,
        haptics: false,
        digit_first: true,
        show_clock: false,
        keep_screen_on: true,
        left_handed: true,
        paper: Paper::Letter,
        ..
    } = store.settings()
    else {
        panic!("{:?}", store.settings());
    };
    assert_eq!(store.draft().to_string().trim_end_matches('.'), ".7...83");

    let results = store.statistics().levels.map(|at| {
        (at.wins, at.assisted_wins, at.losses, at.streak, at.best_streak, at.best_time_ms)
    });
    assert_eq!(results[..2], [(2, 1, 0, 2, 2, Some(384_308)), (1, 0, 1, 0, 1, Some(471_983))]);
    assert_eq!(results[2..], [(0, 0, 0, 0, 0, None); 3]);
    assert_eq!(store.statistics().last_daily[1].unwrap().to_string(), "2026-12-24");
    assert_eq!(store.library().totals.earlier[0].games.len(), 4);

    insta::assert_snapshot!("v1", describe_games(&store));
}

#[test]
fn a_backup_and_a_saved_game_of_version_1_hold_what_its_folder_does() {
    let store = folder("v1").open();
    assert!(
        Backup::parse(&fs::read(v1("backup.json")).unwrap()).unwrap().loaded()
            == without_draft(kept(&store))
    );
    assert!(deserialize(fs::read(v1("game.json")).unwrap()).ok().as_ref() == store.current());
}

/// When this fails, what is written has changed: see "Changing a format" in `docs/formats.md`.
#[test]
fn what_version_1_could_hold_is_still_written_as_it_was() {
    let store = folder("v1").open();
    let raised = |name, version: u8| {
        let text = fs::read_to_string(v1(name)).unwrap();
        text.replace("\"version\": 1", &format!("\"version\": {version}"))
    };
    let json = |text: String| serde_json::from_str::<serde_json::Value>(&text).unwrap();
    let mut backup = json(backup_text(&store));
    backup
        .as_object_mut()
        .unwrap()
        .retain(|field, _| !["earlier", "draft"].contains(&field.as_str()));
    assert_eq!(backup, json(raised("backup.json", 4)));
    assert_eq!(serialize(store.current().unwrap()), raised("game.json", 3));
}

#[test]
fn a_folder_of_version_1_is_whole_wherever_its_first_opening_is_cut_off() {
    let (disk, mut dice) = (folder("v1"), Dice(1));
    disk.state().instants = Some(Vec::new());
    let store = disk.open();
    let instants = disk.state().instants.take().unwrap();
    assert!(!instants.is_empty());
    for medium in instants {
        for medium in [medium.after_power_cut(&mut dice), medium.synced_only(), medium] {
            let mut again = Simulated::new(medium).open();
            assert!(again.contents() == store.contents() && again.draft() == store.draft());
            assert_eq!(again.take_recoveries(), []);
        }
    }
}

#[test]
fn a_folder_of_version_2_opens_as_a_kill_left_it_and_its_backup_holds_the_same() {
    let mut store = folder("v2").open();
    assert_eq!((store.take_recoveries(), store.failure()), (vec![], None));
    assert_eq!(
        (store.settings(), store.draft().count()),
        (Settings { keep_screen_on: false, ..left_handed() }, 1)
    );
    let summary = |slot: &Slot| crate::game::Summary { digest: None, ..slot.summary() };
    let listed = Vec::from_iter(store.library().under_way().map(summary));
    let contents = store.contents();
    assert!(contents.library.under_way().map(summary).eq(listed));
    assert!(
        Backup::parse(&fs::read(sample("v2/backup.json")).unwrap()).unwrap().loaded()
            == without_draft(contents.clone())
    );

    let mut text = format!("{:?}\n{:?}\n", wins_and_losses(&store), contents.library.spent);
    for past in store.history() {
        let game = store.watch(past.id).unwrap();
        assert_eq!(past.puzzle, PuzzleKey::of(&game.setup().givens));
        let past = format!("{past:?}");
        let (as_in_version_2, _) = past.split_once(", turn").unwrap();
        writeln!(text, "{as_in_version_2} }}, {} records", game.history().len()).unwrap();
    }
    insta::assert_snapshot!("v2", text + &describe_games(&store));
}

#[test]
fn the_folder_backup_saved_game_and_link_of_version_3_open_as_they_were_left() {
    let (mut store, read) =
        (folder("v3").open(), |name| fs::read_to_string(sample("v3").join(name)).unwrap());
    assert_eq!(
        (store.take_recoveries(), store.failure(), store.can_undo_restore()),
        (vec![], None, true)
    );
    let (contents, game) = (store.contents(), store.current().unwrap());
    assert!(Backup::parse(read("backup.json").as_bytes()).unwrap().loaded() == contents);
    assert!(deserialize(read("game.json")).as_ref() == Ok(game));
    let link = crate::save::GameLink::find(&read("link.txt")).unwrap().unwrap().game;
    assert!(link.snapshot() == game.snapshot() && link.setup() == game.setup());

    let library = &contents.library;
    let mut text =
        format!("{:?} {:?} {:?}\n", wins_and_losses(&store), library.kept, library.dailies());
    for past in &library.history {
        writeln!(
            text,
            "{:x} {:?} {} {} {}",
            past.id.0, past.outcome, past.turn, past.solved, past.saw_solution
        )
        .unwrap();
    }
    for slot in &library.games {
        let (origin, digest) = (slot.setup().origin, slot.summary().digest.unwrap().0);
        writeln!(
            text,
            "{:x} {origin:?} {:?} {} {digest:x}",
            slot.id().0,
            slot.lives(),
            slot.clock_ms()
        )
        .unwrap();
    }
    insta::assert_snapshot!("v3", text + &describe(game));
}

#[test]
fn the_names_and_grades_of_version_4_open_from_its_folder_and_its_backup() {
    let mut store = folder("v4").open();
    assert_eq!((store.take_recoveries(), store.failure()), (vec![], None));
    let listed = store.history().iter().map(|past| (past.graded, past.name.clone()));
    let names = ["Sunday 侍", "graded named"].map(crate::puzzle::Name::new);
    assert!(listed.eq([Some(crate::puzzle::Level::Easy), None].into_iter().zip(names)));
    let backup = Backup::parse(&fs::read(sample("v4/backup.json")).unwrap()).unwrap();
    assert!(backup.loaded() == store.contents());
}
