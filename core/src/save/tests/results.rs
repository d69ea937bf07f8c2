//! A result belongs to the puzzle.

use super::*;
use crate::game::Standing;
use crate::game::{Action, Date};
use crate::puzzle::Code;
use crate::save::rig::games::{SHARED, next};

fn take_help(store: &mut Store) {
    store.act(next(store.current().unwrap(), Action::Help)).unwrap();
}

/// Wins, assisted wins, streak and best time.
fn totals(store: &Store) -> (i32, i32, i32, Option<i64>) {
    let at = store.statistics().at(Level::Hard);
    (at.wins, at.assisted_wins, at.streak, at.best_time_ms)
}

/// Wins the game under way after a kill, and says what it stood as.
fn win_later(disk: &Simulated) -> (Standing, Store) {
    let mut store = disk.killed().open();
    let standing = store.standing();
    win(&mut store);
    assert_eq!(store.standing(), standing, "the ending says what the game said");
    (standing, store)
}

#[test]
fn a_puzzle_played_again_is_a_replay_and_counts_nothing_however_it_was_opened() {
    for first in [MAIN, SHARED, Origin::Imported] {
        let disk = Simulated::default();
        let mut store = disk.open();
        store.start(played(1, first, 9));
        win(&mut store);
        let counted = store.statistics().clone();
        store.start(twin(&fresh(1, MAIN), 2, MAIN));
        store.start(twin(&fresh(1, MAIN), 3, MAIN));
        let (standing, store) = win_later(&disk);
        assert_eq!((standing, store.statistics()), (Standing::Replay, &counted));
        let standings = Vec::from_iter(store.history().iter().map(|past| past.standing));
        assert_eq!(standings, [Standing::Ranked, Standing::Replay, Standing::Replay]);
    }
}

#[test]
fn a_puzzle_that_was_given_up_stays_a_loss() {
    let disk = Simulated::default();
    let mut store = disk.open();
    [1, 2, 1].into_iter().for_each(|id| store.start(fresh(id, MAIN)));
    assert_eq!(store.standing(), Standing::Replay);
    win(&mut store);
    assert_eq!((store.standing(), wins_and_losses(&store)), (Standing::Replay, (0, 2)));
}

#[test]
fn help_and_time_are_not_shed_by_deleting_restoring_or_a_second_game() {
    let ways: [fn(&mut Store, Backup); 4] = [
        |store, _| {
            store.discard(GameId(1));
            store.start(twin(&fresh(1, SHARED), 2, SHARED));
        },
        |store, _| store.start(fresh(1, SHARED)),
        |store, earlier| replace(store, earlier).unwrap(),
        |store, _| store.start(twin(&fresh(1, SHARED), 2, SHARED)),
    ];
    for (number, shed) in ways.into_iter().enumerate() {
        for (spend, assisted) in [(take_help as fn(&mut Store), 1), (make_a_move, 0)] {
            let disk = Simulated::default();
            let mut store = disk.open();
            store.start(fresh(1, SHARED));
            let earlier = Backup::of(kept(&store));
            spend(&mut store);
            shed(&mut store, earlier);
            let (standing, store) = win_later(&disk);
            assert_eq!(standing, Standing::NoBestTime, "way {number}");
            assert_eq!(totals(&store), (1, assisted, 1, None), "way {number}");
        }
    }
}

#[test]
fn a_backup_from_before_a_win_gives_no_second_try_at_a_best_time() {
    let disk = Simulated::default();
    let mut store = disk.open();
    store.start(fresh(1, MAIN));
    let earlier = Backup::of(kept(&store));
    win(&mut store);
    replace(&mut store, earlier).unwrap();
    assert_eq!(totals(&win_later(&disk).1), (1, 0, 1, None));
}

#[test]
fn what_was_spent_goes_with_a_backup() {
    let (mut old, disk) = (Simulated::default().open(), Simulated::default());
    old.start(fresh(1, SHARED));
    take_help(&mut old);
    old.discard(GameId(1));
    let mut new = disk.open();
    replace(&mut new, Backup::parse(backup_text(&old).as_bytes()).unwrap()).unwrap();
    new.start(twin(&fresh(1, SHARED), 2, SHARED));
    assert_eq!(totals(&win_later(&disk).1), (1, 1, 1, None));
}

#[test]
fn a_copy_that_lacks_nothing_and_a_game_deleted_unseen_can_still_set_a_best_time() {
    let disk = Simulated::default();
    let mut store = disk.open();
    store.start(twin(&fresh(1, SHARED), 2, SHARED));
    store.discard(GameId(2));
    store.start(fresh(1, SHARED));
    make_a_move(&mut store);
    store.start(store.current().unwrap().clone());
    let copy = Backup::of(kept(&store));
    replace(&mut store, copy).unwrap();
    let (standing, store) = win_later(&disk);
    let time = store.current().unwrap().clock_ms() as i64;
    assert_eq!((standing, totals(&store)), (Standing::Ranked, (1, 0, 1, Some(time))));
}

#[test]
fn a_daily_is_solved_however_it_was_opened_and_whatever_was_solved_before() {
    let days = [(2099, 1, 1), (2026, 2, 28), (2026, 3, 1)];
    let disk = Simulated::default();
    let mut store = disk.open();
    for (id, (year, month, day)) in (1..).zip(days) {
        store.start(won(fresh(id, Origin::Shared(Code::daily(Level::Hard, year, month, day)))));
    }
    store.start(won(twin(&fresh(2, DAILY), 4, DAILY)));
    let store = disk.killed().open();
    let solved = days.map(|(year, month, day)| (Date { year, month, day }, Level::Hard));
    assert_eq!(
        (store.library().dailies().solved, wins_and_losses(&store)),
        (solved.into(), (3, 0))
    );
}

#[test]
fn the_last_daily_won_under_version_1_is_solved_and_counts_no_more() {
    let mut store = released::folder("v1").open();
    let (date, totals) = (Date { year: 2026, month: 12, day: 24 }, wins_and_losses(&store));
    assert_eq!(store.library().dailies().solved, [(date, Level::Normal)].into());
    store.start(won(fresh(1, Origin::Shared(Code::daily(Level::Normal, 2026, 12, 24)))));
    assert_eq!(wins_and_losses(&store), totals);
}
