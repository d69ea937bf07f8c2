//! A lost game, a deleted one, a daily that was only opened, and what starting a game gives up.

use super::*;
use crate::game::{Action, Date, Newcomer, Standing, Status};
use crate::puzzle::Code;
use crate::save::rig::games::{CODE, Dice, SHARED, next};

const DAY: (Date, Level) = (Date { year: 2026, month: 2, day: 28 }, Level::Hard);

fn with_a_loss(origin: Origin) -> (Simulated, Store) {
    let disk = Simulated::default();
    let mut store = disk.open();
    store.start(new_game(1, origin, MistakeMode::ThreeLives));
    lose(&mut store);
    (disk, store)
}

#[test]
fn a_lost_game_can_be_carried_on_after_a_restart_and_over_a_hundred_other_games() {
    let (disk, mut store) = with_a_loss(MAIN);
    assert_eq!(current(&disk.killed().open()), None, "it is no game to continue");
    (2..110).for_each(|id| store.start(played(id, MAIN, 1)));
    let (disk, totals) = (disk.killed(), wins_and_losses(&store));
    let mut store = disk.open();
    assert!(store.library().can_carry_on(GameId(1)) && store.carry_on(GameId(1)));
    assert_eq!((under_way(&store), current(&store)), (vec![109, 1], Some(GameId(1))));
    win(&mut store);
    assert_eq!(wins_and_losses(&store), totals);
    assert!(!disk.killed().open().library().can_carry_on(GameId(1)));
}

#[test]
fn a_game_that_was_lost_under_version_2_can_be_carried_on_from_its_recording() {
    let mut store = released::folder("v2").open();
    let (lost, totals) = (store.history()[2].id, wins_and_losses(&store));
    assert!(store.carry_on(lost));
    assert_eq!((store.current().unwrap().status(), under_way(&store).len()), (Status::UnderWay, 4));
    assert_eq!(wins_and_losses(&store), totals);
}

#[test]
fn a_daily_that_is_finished_after_its_loss_counts_for_its_day_and_keeps_its_whole_replay() {
    let (disk, mut store) = with_a_loss(DAILY);
    store.sync().unwrap();
    assert_eq!(disk.killed().open().library().dailies().lost, [DAY].into());
    store.carry_on(GameId(1));
    make_a_move(&mut store);
    assert!(store.watch(GameId(1)).as_ref() == store.current());
    win(&mut store);
    let again = disk.killed().open();
    let dailies = again.library().dailies();
    assert_eq!(
        (dailies.solved, dailies.lost.len(), wins_and_losses(&again)),
        ([DAY].into(), 0, (0, 1))
    );
    assert!(again.watch(GameId(1)).as_ref() == store.current());
}

#[test]
fn copying_a_shown_solution_into_a_replay_earns_no_day() {
    let (disk, mut store) = with_a_loss(DAILY);
    store.act(next(store.current().unwrap(), Action::ShowSolution)).unwrap();
    let mut store = disk.killed().open();
    assert!(!store.carry_on(GameId(1)));
    store.start(won(twin(&fresh(1, DAILY), 2, DAILY)));
    assert_eq!(
        (store.library().dailies().solved.len(), store.library().dailies().lost),
        (0, [DAY].into())
    );
}

#[test]
fn a_daily_that_was_only_opened_keeps_no_mode_no_clock_and_no_file() {
    let disk = Simulated::default();
    let mut store = disk.open();
    store.start(new_game(1, DAILY, MistakeMode::ThreeLives));
    store.act(next(store.current().unwrap(), Action::Clock)).unwrap();
    assert_eq!(under_way(&store), [0; 0]);
    store.start(twin(&fresh(1, DAILY), 2, DAILY));
    store.sync().unwrap();
    assert_eq!((store.library().games.len(), store.standing()), (1, Standing::Ranked));
    assert_eq!(
        disk.state().medium.list().iter().filter(|name| name.starts_with("game-")).count(),
        1
    );
}

#[test]
fn deleting_a_game_can_be_undone_with_its_moves_and_its_right_to_a_best_time() {
    let disk = lived_in();
    let mut store = disk.open();
    let before = kept(&store);
    store.discard(GameId(2));
    store.sync().unwrap();
    assert_eq!(
        (store.discarded().map(Slot::id), store.library().spent.len()),
        (Some(GameId(2)), 1)
    );
    store.undo_discard();
    assert!(store.discarded().is_none() && disk.killed().open().contents() == before);
}

#[test]
fn a_game_that_was_kept_is_given_up_only_for_one_of_its_own_level() {
    let (disk, easy) = (lived_in(), Origin::Main(Code::of_generator(1, Level::Easy, 1)));
    disk.open().start_keeping(fresh(4, easy));
    let mut store = disk.open();
    win(&mut store);
    let given_up =
        |level| store.library().given_up_by(Newcomer::Fresh(level)).map(|it| it.slot.id().0);
    assert_eq!([Level::Easy, Level::Hard].map(given_up), [None, Some(3)]);
}

#[test]
fn what_is_said_to_be_given_up_and_to_be_a_loss_is_what_happens() {
    let (mut dice, mut seen) = (Dice(1), std::collections::BTreeSet::new());
    let mut store = Simulated::default().open();
    for id in 1..300 {
        let main = Origin::Main(Code::of_generator(1, dice.pick(&Level::ALL[..3]), id));
        let puzzle = new_game(dice.pick(&[id, id, 1]), main, MistakeMode::ThreeLives);
        let game =
            twin(&puzzle, dice.pick(&[id, id, id - 1]), dice.pick(&[main, main, main, SHARED]));
        let said = store.library().given_up_by(Newcomer::Game(&game));
        let (keep, new) = (dice.below(2) == 0, game.setup().id.0);
        let said = said.filter(|it| !(keep && it.can_keep)).map(|it| (it.slot.id().0, it.is_loss));
        let (mut games, losses) = (under_way(&store), wins_and_losses(&store).1);
        if keep {
            store.start_keeping(game)
        } else {
            store.start(game)
        }
        games.retain(|&id| id != new && !under_way(&store).contains(&id));
        assert_eq!(games, Vec::from_iter(said.map(|(id, _)| id)));
        assert_eq!(wins_and_losses(&store).1 - losses, said.map_or(0, |(_, it)| i32::from(it)));
        seen.insert(said.map(|(_, is_loss)| is_loss));
        if dice.below(5) == 0 {
            lose(&mut store);
            store.carry_on(GameId(new));
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_puzzle_from_the_history_is_the_players_own_when_it_is_played_again() {
    assert_eq!(Simulated::default().open().library().origin_of(CODE), SHARED);
    assert_eq!(lived_in().open().library().origin_of(CODE), Origin::Extra(CODE));
}

#[test]
fn a_new_name_and_the_puzzles_made_ahead_are_kept() {
    let (disk, name) = (lived_in(), crate::puzzle::Name::new("Sunday"));
    let (mut store, ready) = (disk.open(), vec![(CODE, fresh(9, MAIN).setup().givens.clone())]);
    store.rename(GameId(2), name.clone());
    store.set_ready_puzzles(ready.clone());
    let store = disk.killed().open();
    assert_eq!(
        (&store.contents().library.games[0].setup().name, store.ready_puzzles()),
        (&name, &ready[..])
    );
}
