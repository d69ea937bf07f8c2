//! A restored backup adds to what is there, one rule at a time.

use super::*;
use crate::board::{Cell, Digit};
use crate::game::{Action, Date, Record, Standing};
use crate::save::rig::games::{CODE, SHARED, next};

fn device() -> Store {
    Simulated::default().open()
}

fn copy_of(store: &Store) -> Store {
    let mut copy = device();
    merge(&mut copy, store);
    copy
}

fn colour(store: &mut Store, index: usize) {
    let cells = [Cell::from_ordinal(index)].into_iter().collect();
    let paint = Action::Paint { cells, colour: Some(crate::game::Colour::ALL[0]) };
    store.act(next(store.current().unwrap(), paint)).unwrap();
}

#[test]
fn two_wins_here_and_one_there_make_three_and_both_main_games_stay() {
    let (mut desk, mut phone) = (device(), device());
    [1, 2].into_iter().for_each(|id| desk.start(won(fresh(id, MAIN))));
    desk.start(played(3, MAIN, 9));
    phone.start(won(fresh(4, MAIN)));
    phone.start(played(5, MAIN, 9));
    phone.set_settings(left_handed());

    let said = desk.preview(&backup_of(&phone));
    assert_eq!(merge(&mut desk, &phone), said);
    assert_eq!(said.map(|it| (it.library.results, it.library.games.added)), Some((1, 1)));
    let at = desk.statistics().at(Level::Hard);
    assert_eq!((at.wins, at.losses, at.streak, at.best_streak), (3, 0, 3, 3));
    assert_eq!((under_way(&desk), desk.settings()), (vec![3, 5], Settings::default()));
    assert_eq!(desk.library().slot(GameId(5)).unwrap().setup().origin, Origin::Extra(CODE));
    assert!(desk.watch(GameId(4)) == phone.watch(GameId(4)));
    assert_eq!(merge(&mut desk, &phone), None);
}

#[test]
fn a_new_device_becomes_a_copy() {
    for old in [lived_in(), released::folder("v1"), released::folder("v2")].map(|disk| disk.open())
    {
        assert!(copy_of(&old).contents() == kept(&old));
    }
}

#[test]
fn a_game_goes_on_from_the_side_that_is_further_and_keeps_the_time_and_help_of_both() {
    let mut desk = lived_in().open();
    desk.start(fresh(4, SHARED));
    let mut phone = copy_of(&desk);
    (0..3).for_each(|_| make_a_move(&mut phone));
    desk.act(Record { clock_ms: 60_000, action: Action::Help }).unwrap();
    assert_eq!(merge(&mut desk, &phone).unwrap().library.games.moved_on, 1);
    let game = desk.current().unwrap();
    assert_eq!(
        (game.board(), game.clock_ms(), game.is_assisted()),
        (phone.current().unwrap().board(), 60_000, true)
    );
    assert_eq!(merge(&mut desk, &phone), None);
}

#[test]
fn a_game_that_was_played_differently_is_kept_both_ways_and_only_once_each() {
    let mut desk = lived_in().open();
    let mut phone = copy_of(&desk);
    colour(&mut desk, 1);
    colour(&mut phone, 2);
    assert_eq!(merge(&mut desk, &phone).unwrap().library.games.forked, 1);
    merge(&mut phone, &desk);
    colour(&mut phone, 3);
    assert_eq!(merge(&mut desk, &phone).unwrap().library.games.moved_on, 1);
    assert_eq!(
        [&desk, &phone].map(|it| (under_way(it).len(), wins_and_losses(it))),
        [(3, (1, 0)); 2]
    );
}

#[test]
fn an_old_backup_brings_back_a_deleted_game_but_no_finished_one_and_takes_nothing_away() {
    let mut store = lived_in().open();
    let old = copy_of(&store);
    win(&mut store);
    store.discard(GameId(2));
    let totals = store.statistics().clone();
    merge(&mut store, &old);
    assert_eq!((under_way(&store), store.statistics()), (vec![2], &totals));

    let mut old = old;
    assert_eq!(merge(&mut old, &store).unwrap().library.games.finished, 1);
    assert_eq!((under_way(&old), old.statistics()), (vec![2], &totals));
}

#[test]
fn a_puzzle_won_on_both_devices_counts_once_and_knowing_the_answer_sets_no_best_time() {
    for second in [1, 2] {
        let (mut slow, mut quick) = (device(), device());
        slow.start(fresh(1, MAIN));
        slow.act(Record { clock_ms: 1_690_000, action: Action::Clock }).unwrap();
        win(&mut slow);
        quick.start(won(twin(&fresh(1, MAIN), second, MAIN)));
        let totals = slow.statistics().clone();
        merge(&mut slow, &quick);
        merge(&mut quick, &slow);
        assert_eq!([slow.statistics(), quick.statistics()], [&totals; 2]);
        let counting = quick.history().iter().filter(|past| past.standing != Standing::Replay);
        assert_eq!(counting.count(), 1);
    }
}

#[test]
fn a_game_given_up_here_and_won_there_is_a_win() {
    let mut phone = lived_in().open();
    let mut desk = copy_of(&phone);
    phone.start(fresh(4, MAIN));
    win(&mut desk);
    merge(&mut phone, &desk);
    assert_eq!(wins_and_losses(&phone), (2, 0));
}

#[test]
fn the_games_of_two_devices_interleave_by_date() {
    let mut stores = [device(), device()];
    for day in 1..=6 {
        let store = &mut stores[day as usize % 2];
        store.set_today(Date::new(2027, 1, day));
        store.start(won(fresh(100 - day as u64, MAIN)));
    }
    let [mut one, other] = stores;
    merge(&mut one, &other);
    assert!(one.history().iter().map(|past| past.date.unwrap().day).eq(1..=6));
}

/// The backup of version 1, after so many more games that were all easy wins.
fn version_1(first_id: u64, wins: u64, shares_its_past: bool) -> Backup {
    let text = include_str!("../../../../tests/saves/v1/backup.json");
    let mut json: serde_json::Value = serde_json::from_str(text).unwrap();
    let counted = json["counted"].as_array_mut().unwrap();
    let new_ids = if shares_its_past { wins } else { wins + counted.drain(..).len() as u64 };
    counted.extend((first_id..first_id + new_ids).map(|id| format!("{id:016x}").into()));
    json["statistics"][0]["wins"] = (2 + wins).into();
    Backup::parse(json.to_string().as_bytes()).unwrap()
}

#[test]
fn totals_from_before_the_history_count_once_in_any_order() {
    let backups = [
        version_1(10, 0, true),
        version_1(10, 2, true),
        version_1(20, 1, true),
        version_1(30, 0, false),
    ];
    let totals = [[0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1]].map(|order| {
        let disk = released::folder("v1");
        disk.open().start(won(fresh(1, SHARED)));
        for number in order.repeat(2) {
            disk.open().restore(Restore::Merge(backups[number].clone())).unwrap();
        }
        assert_eq!(wins_and_losses(&disk.open()), (3 + 1 + 2 + 1 + 3, 1 + 1));
        disk.open().statistics().clone()
    });
    assert!(totals.iter().all(|it| *it == totals[0]));
}

#[test]
fn the_saves_of_both_earlier_releases_merge_either_way() {
    let [mut first, mut second] = ["v1", "v2"].map(|version| released::folder(version).open());
    let games = under_way(&first).len() + under_way(&second).len();
    for (store, version) in [(&mut first, "v2"), (&mut second, "v1")] {
        let backup = std::fs::read(released::sample(version).join("backup.json")).unwrap();
        store.restore(Restore::Merge(Backup::parse(&backup).unwrap())).unwrap();
        assert_eq!((wins_and_losses(store), under_way(store).len()), ((4, 3), games));
    }
    assert_eq!(first.statistics(), second.statistics());
}

#[test]
fn results_whose_lines_were_lost_stay_counted_and_a_backup_that_has_them_adds_none() {
    let disk = lived_in();
    let old = copy_of(&disk.open());
    disk.state().medium.remove("history-1.page").unwrap();
    let mut store = disk.open();
    merge(&mut store, &device());
    assert_eq!((wins_and_losses(&store), store.history().len()), ((1, 0), 0));
    merge(&mut store, &old);
    assert_eq!((wins_and_losses(&store), store.history().len()), ((1, 0), 1));
}

#[test]
fn school_progress_and_the_draft_add_up_and_a_different_draft_is_told_of() {
    let mut stores = [lived_in().open(), lived_in().open()];
    for (store, (counts, givens)) in stores.iter_mut().zip([([3, 1], 1), ([2, 4], 2)]) {
        let (mut preferences, mut draft) = (store.preferences().clone(), store.draft().clone());
        ["school.a", "school.b"]
            .into_iter()
            .zip(counts)
            .for_each(|(name, n)| preferences.set_count(name, n));
        preferences.set_count("a_choice", counts[1]);
        store.set_preferences(preferences);
        Cell::all().take(givens).for_each(|cell| draft[cell] = Digit::new(5));
        store.set_draft(&draft);
    }
    let [mut desk, mut phone] = stores;
    assert!(merge(&mut desk, &phone).is_some_and(|it| it.school && it.draft));
    assert_eq!(
        ["school.a", "school.b", "a_choice"].map(|name| desk.preferences().count(name)),
        [3, 4, 1]
    );
    let mut other = phone.draft().clone();
    other[Cell::from_ordinal(0)] = Digit::new(6);
    phone.set_draft(&other);
    assert!(merge(&mut desk, &phone).unwrap().draft_left_out && desk.draft().count() == 2);
}
