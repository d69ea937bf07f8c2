//! Three devices that play, and exchange backups and links, at random.

use std::collections::BTreeSet;

use super::links::sent;
use super::*;
use crate::game::history::Outcome;
use crate::game::{Action, Arrival, Date, Library, PuzzleKey, Standing, Status};
use crate::puzzle::Code;
use crate::save::rig::games::{Dice, any_record, next};

fn play(store: &mut Store, id: u64, dice: &mut Dice) {
    // Few enough puzzles that the devices often meet on one.
    let puzzle = 1 + dice.below(12) as u64;
    let code = Code::of_generator(1, Level::ALL[puzzle as usize % 2], puzzle);
    let game = store.current().filter(|game| game.status() == Status::UnderWay).cloned();
    let any_game = store.library().games.get(dice.below(6)).map(Slot::id);
    match (dice.below(12), game) {
        (0..=3, Some(game)) => _ = store.act(any_record(&game, dice)),
        (4, Some(_)) => make_a_move(store),
        (5, Some(_)) => win(store),
        (6, Some(game)) if game.setup().mistakes == MistakeMode::ThreeLives => {
            (0..3).for_each(|_| _ = wrong_digit(store.current().unwrap()).map(|it| store.act(it)));
            if dice.below(3) == 0 {
                store.act(next(store.current().unwrap(), Action::ShowSolution)).ok();
            }
        }
        (7 | 8, _) => _ = any_game.map(|id| store.carry_on(id) || store.resume(id)),
        (9, _) => any_game.into_iter().for_each(|id| store.discard(id)),
        _ => {
            let mode = dice.pick(&[MistakeMode::Unlimited, MistakeMode::ThreeLives]);
            let origin = dice.pick(&[Origin::Main(code), Origin::Shared(code)]);
            store.start(twin(&new_game(puzzle, origin, mode), id, origin));
        }
    }
}

/// Every result of `side` is in `merged`, and each of its games is there, further along, or ended.
fn assert_holds(merged: &Library, side: &Library) {
    let counting = |library: &Library| {
        let counting = library.history.iter().filter(|past| past.standing != Standing::Replay);
        Vec::from_iter(counting.map(|past| past.puzzle))
    };
    let puzzles = BTreeSet::from_iter(counting(merged));
    assert_eq!([puzzles.len(), counting(merged).len()], [merged.totals.statistics.results(); 2]);
    assert!(counting(side).iter().all(|puzzle| puzzles.contains(puzzle)));
    assert!(
        side.history
            .iter()
            .all(|past| merged.past(past.id).is_some_and(|it| it.solved >= past.solved))
    );
    for game in side.unfinished().filter_map(Slot::game) {
        let puzzle = PuzzleKey::of(&game.setup().givens);
        let goes_on =
            |other: &Game| other.has_passed(&game.marks()) && other.clock_ms() >= game.clock_ms();
        let has_ended = merged.history.iter().filter(|past| past.puzzle == puzzle).any(|past| {
            let for_good = past.outcome == Outcome::Won || past.solved || past.saw_solution;
            let Some(crate::game::Recording::Loaded(ending)) = merged.recordings.get(&past.id)
            else {
                panic!()
            };
            (past.id == game.setup().id && for_good) || ending.has_passed(&game.marks())
        });
        assert!(
            has_ended || merged.games.iter().filter_map(Slot::game).any(goes_on),
            "a game was lost"
        );
    }
}

fn exchange(store: &mut Store, backup: Backup) {
    let (own, other, said) = (store.contents(), backup.loaded(), store.preview(&backup));
    assert_eq!(store.restore(Restore::Merge(backup.clone())), Ok(said));
    let merged = store.contents();
    [&own, &other].into_iter().for_each(|side| assert_holds(&merged.library, &side.library));
    assert_eq!(
        store.restore(Restore::Merge(backup)),
        Ok(None),
        "the second time changed something"
    );
}

#[test]
fn merging_loses_nothing_gives_the_same_totals_in_any_order_and_changes_nothing_the_second_time() {
    for seed in 0..10 * soak() as u64 {
        println!("seed {seed}");
        let (disks, mut dice) = ([(); 3].map(|()| Simulated::default()), Dice(seed));
        let (mut stores, mut old) = (disks.each_ref().map(Simulated::open), Vec::new());
        for step in 0..150 {
            let (from, to) = (dice.below(3), dice.below(3));
            stores[to].set_today(Date::new(2027, 1, 1 + step / 10 + dice.below(2) as i32));
            match dice.below(14) {
                0 => old.push(backup_of(&stores[from])),
                1 if !old.is_empty() => {
                    exchange(&mut stores[to], old[dice.below(old.len())].clone())
                }
                2 => {
                    let game = stores[from]
                        .current()
                        .filter(|it| it.status() == Status::UnderWay)
                        .map(sent);
                    if let Some(game) =
                        game.filter(|it| stores[to].arrival(it) != Arrival::Finished)
                    {
                        stores[to].start_keeping(stores[to].library().joined(game));
                    }
                }
                _ => play(&mut stores[to], 1000 + step as u64, &mut dice),
            }
        }
        let backups = stores.each_ref().map(backup_of);
        let totals =
            [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]].map(|order| {
                let mut store = Simulated::default().open();
                order
                    .into_iter()
                    .for_each(|n| _ = store.restore(Restore::Merge(backups[n].clone())).unwrap());
                store.statistics().clone()
            });
        for (store, disk) in stores.iter_mut().zip(&disks) {
            backups.iter().for_each(|backup| exchange(store, backup.clone()));
            assert!(totals.iter().all(|totals| totals == store.statistics()));
            store.sync().unwrap();
            assert_durable(disk, store);
        }
    }
}
