//! Puzzles are made before they are asked for.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use samurai_core::*;

#[derive(Clone, Default)]
struct Time(Arc<AtomicI64>);

impl Host for Time {
    fn now_ms(&self) -> i64 {
        self.0.load(Ordering::Relaxed)
    }

    fn unix_ms(&self) -> i64 {
        self.now_ms()
    }

    fn entropy(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed) as u64
    }
}

struct Device {
    session: Session,
    window: GameWindow,
    time: Time,
}

impl Device {
    fn on(disk: MemoryDisk) -> Self {
        let time = Time::default();
        let session = Session::open_on(disk, time.clone()).unwrap();
        session.set_settings(Settings { level: Level::Easy, ..session.settings() });
        Self { window: GameWindow::new(&session), session, time }
    }

    fn press(&self, id: &str) -> GameStatus {
        self.window.send(Input::Press { control: id.into() }).unwrap();
        self.session.frame().status
    }

    /// The job that is handed out after so long.
    fn after(&self, ms: i64) -> Option<String> {
        self.time.0.fetch_add(ms, Ordering::Relaxed);
        self.window.send(Input::Tick).unwrap();
        self.window.take_job()
    }

    /// How many puzzles it makes while the player does nothing.
    fn idle(&self) -> usize {
        std::iter::from_fn(|| self.after(1000))
            .map(|job| self.window.finish_job(&run_job(&job)))
            .count()
    }
}

#[test]
fn a_puzzle_that_was_made_ahead_outlasts_a_restart_and_is_used_once() {
    let disk = MemoryDisk::default();
    assert_eq!(Device::on(disk.clone()).idle(), 1);
    let device = Device::on(disk);
    assert_eq!((device.idle(), device.press("play")), (0, GameStatus::Playing));
    let first = device.session.frame().code;
    assert_eq!(device.idle(), 1);
    let statuses = ["menu", "new_puzzle", "play", "confirm"].map(|id| device.press(id));
    assert!(!statuses.contains(&GameStatus::Generating) && device.session.frame().code != first);
}

#[test]
fn todays_daily_is_ready_at_the_level_that_is_played() {
    let device = Device::on(MemoryDisk::default());
    device.window.send(Input::Today { year: 2027, month: 1, day: 1 }).unwrap();
    assert_eq!(device.idle(), 2);
    device.window.send(Input::Daily).unwrap();
    assert_eq!(device.press("daily_easy"), GameStatus::Playing);
}

#[test]
fn play_waits_for_the_puzzle_that_is_on_its_way_and_starts_no_other() {
    let device = Device::on(MemoryDisk::default());
    let job = device.after(1000).unwrap();
    assert_eq!((device.press("play"), device.window.take_job()), (GameStatus::Generating, None));
    device.window.finish_job(&run_job(&job));
    assert_eq!(device.session.frame().status, GameStatus::Playing);
}

#[test]
fn making_ahead_waits_for_the_player_to_pause_and_stops_in_the_background() {
    let device = Device::on(MemoryDisk::default());
    for _ in 0..5 {
        device.press("mistakes_unlimited");
        assert_eq!(device.after(400), None);
    }
    assert!(device.after(400).is_some());
    assert!(device.window.send(Input::Background).unwrap().effects.contains(&Effect::CancelWork));
    assert_eq!(device.idle(), 0);
}
