//! Through a whole session: the report, the screen and the next launch agree.

use super::limited_disk::{larger_backup, sweep};
use super::*;
use crate::api::input::Input;
use crate::api::page::Page;
use crate::api::session::Session;
use crate::api::update::Update;
use crate::api::window::GameWindow;
use crate::context::host::{Clock, SystemHost};
use crate::save::rig::backups::export;
use crate::save::rig::simulated::Fault;
use crate::save::serialize;

fn launch(disk: &Simulated) -> Session {
    Session::with(disk.open(), Clock::scripted(SystemHost::new()))
}

fn press(session: &Session, control: &str) -> Update {
    GameWindow::new(session).send(Input::Press { control: control.to_owned() }).unwrap()
}

fn page(update: Update) -> Page {
    update.content.unwrap().page.unwrap()
}

/// Does what a shell would while the player does nothing. Says whether saving fails at the end.
fn idle(session: &Session, mut left_ms: u64) -> bool {
    let window = GameWindow::new(session);
    loop {
        let mut update = window.send(Input::Tick).unwrap();
        if update.effects.contains(&crate::Effect::Work) {
            window.work();
            update = window.send(Input::Tick).unwrap();
        }
        let Some(wait) = update.wake_in_ms.map(|ms| ms as u64).filter(|&ms| ms <= left_ms) else {
            return session.frame().save_failure.is_some();
        };
        session.advance_clock(wait);
        left_ms -= wait;
    }
}

#[test]
fn what_an_import_says_is_what_the_screen_and_the_next_launch_show() {
    let bytes = export(&larger_backup().contents).unwrap().text.into_bytes();
    sweep(&lived_in().state().medium.synced_only(), |disk| {
        let session = launch(&disk);
        session.handle(Input::Import { bytes: bytes.clone() }).unwrap();
        let answer = page(press(&session, "confirm"));
        let restored = answer.title == "Backup restored";
        assert!(restored || answer.title == "Nothing was changed");
        assert_eq!(format!("{answer:?}").contains("too full for this"), !restored);
        let wins = session.statistics()[Level::Hard as usize].wins;
        assert_eq!(wins, if restored { 4 } else { 1 });
        assert_eq!(launch(&disk.killed()).export_backup(), session.export_backup());
        assert!(!restored || !idle(&session, 1000));
        restored
    });
}

#[test]
fn an_idle_game_saves_again_within_five_seconds_however_long_the_disk_was_full() {
    for paused in [false, true] {
        let disk = lived_in();
        let session = launch(&disk);
        press(&session, "continue");
        disk.fail(Fault::Full);
        session.erase(0).and_then(|()| session.place_digit(0, 9)).unwrap();
        if paused {
            press(&session, "menu");
        }
        assert!(idle(&session, 200_000));
        disk.mend();
        assert!(!idle(&session, 5000));
        assert_eq!(launch(&disk.killed()).export_backup(), session.export_backup());
    }
}

#[test]
fn a_tap_waits_for_no_sync_and_is_safe_from_a_power_cut_a_second_later() {
    let disk = lived_in();
    let session = launch(&disk);
    for control in ["level_easy", "mistakes_three_lives", "continue_1"] {
        let syncs = disk.state().syncs;
        let update = press(&session, control);
        assert_eq!(disk.state().syncs, syncs, "{control}");
        let saved = launch(&disk.killed()).export_backup();
        assert_eq!(saved, session.export_backup(), "{control}");

        if update.effects.contains(&crate::Effect::Work) {
            session.handle(Input::Work).unwrap();
        }
        idle(&session, 1000);
        let after_a_cut = Simulated::new(disk.state().medium.synced_only()).open();
        assert_eq!(after_a_cut.settings(), session.settings());
        assert_eq!(current(&after_a_cut), current(&disk.killed().open()));
    }
}

#[test]
fn a_finished_saved_game_opens_without_a_question_and_its_result_has_todays_date() {
    let disk = lived_in();
    let session = launch(&disk);
    session.handle(Input::Today { year: 2027, month: 1, day: 2 }).unwrap();
    session.handle(Input::Import { bytes: serialize(&won(fresh(4, MAIN))).into() }).unwrap();
    let store = disk.killed().open();
    assert_eq!((under_way(&store), wins_and_losses(&store)), (vec![3, 2], (2, 0)));
    assert_eq!(store.history()[1].date.unwrap().to_string(), "2027-01-02");
}

#[test]
fn a_game_that_cannot_be_read_says_so_and_opens_no_other() {
    let disk = lived_in();
    let session = launch(&disk);
    disk.state().unreadable.insert("game-2.journal".to_owned());
    assert!(format!("{:?}", page(press(&session, "continue_1"))).contains("game-2.journal"));
    assert_eq!(page(GameWindow::new(&session).send(Input::Back).unwrap()).title, "Samurai Sudoku");
}
