//! Kills, power cuts and faults at every call to the disk: each opens at a state the player had.

use std::ops::Range;

use super::scenario::{Run, Step, is_made_of, week};
use super::{assert_durable, kept, lived_in, soak, wins_and_losses};
use crate::game::Standing;
use crate::game::{MistakeMode, Origin};
use crate::save::files::PROFILE;
use crate::save::rig::games::{DAILY, Dice, MAIN, SHARED};
use crate::save::rig::medium::Medium;
use crate::save::rig::simulated::{Fault, Simulated};

const FAULTS: [Fault; 4] = [Fault::Refuses, Fault::FailsLate, Fault::Full, Fault::ReadOnly];

/// Takes a step. Then crashes at each instant within it, and just after it, and opens what is left.
fn take_and_crash(run: &mut Run, step: Step, power_cuts: usize, dice: &mut Dice) -> usize {
    let floors = (run.written, run.synced);
    run.disk.state().instants = Some(Vec::new());
    run.take(step);
    let instants = run.disk.state().instants.take().unwrap();
    let after = (run.disk.state().medium.clone(), (run.written, run.synced));
    let crashes = instants.into_iter().map(|medium| (medium, floors)).chain([after]);
    crashes.map(|(medium, floors)| crash(run, &medium, floors, power_cuts, dice)).sum()
}

/// Returns how many times it opened the folder.
fn crash(
    run: &Run,
    medium: &Medium,
    (written, synced): (usize, usize),
    power_cuts: usize,
    dice: &mut Dice,
) -> usize {
    let files = |medium: &Medium| Vec::from_iter(medium.files().into_keys());
    let mut store = Simulated::new(medium.clone()).open();
    let (found, since) = (store.contents(), &run.states[written..]);
    let is_behind = run.disk.state().fault.is_some() && since.len() > 1;
    let had = if is_behind { is_made_of(&found, since) } else { since.contains(&found) };
    assert!(had, "a kill lost a move or made up a state: {:?}", files(medium));
    assert!(run.drafts[written..].contains(store.draft()), "a kill lost a given");
    assert_eq!(store.take_recoveries(), [], "a kill was taken for damage");

    let cuts = (1..power_cuts).map(|_| medium.after_power_cut(dice));
    for medium in cuts.chain([medium.synced_only()]) {
        let store = Simulated::new(medium.clone()).open();
        let (found, since) = (store.contents(), &run.states[synced..]);
        // Before a folder's first sync, games may outlive every profile.
        let was_played = |slot| since.iter().any(|state| state.library.games.contains(slot));
        let salvaged = synced == 0
            && !medium.files().contains_key(PROFILE)
            && found.library.games.iter().all(was_played);
        let had = salvaged || is_made_of(&found, since);
        assert!(had, "a power cut lost what was synced or made up a state: {:?}", files(&medium));
        assert!(run.drafts.contains(store.draft()), "a power cut made up a draft");
    }
    1 + power_cuts
}

/// Runs the steps once for each call to the disk, with `length` calls failing from that one on.
/// Returns the number of calls, and of openings.
fn fail_each_call(start: &Medium, steps: &[Step], fault: Fault, length: usize) -> (usize, usize) {
    let sound = play(start, steps, 0..0, fault).0;
    let calls = sound.disk.state().calls;
    let openings = (0..calls).map(|call| {
        let (mut run, openings) = play(start, steps, call..call + length, fault);
        if !steps.contains(&Step::Import) && !steps.contains(&Step::Merge) {
            assert!(
                sound.states.starts_with(&run.states),
                "a fault at call {call} changed the game"
            );
        }
        run.disk.mend();
        assert_eq!(run.store.sync(), Ok(()));
        assert_durable(&run.disk, &run.store);
        openings + 1
    });
    (calls, openings.sum())
}

/// Crashes after each step from the fault until saving has caught up, or inside them in a soak.
fn play(start: &Medium, steps: &[Step], calls: Range<usize>, fault: Fault) -> (Run, usize) {
    let (disk, mut dice) = (Simulated::new(start.clone()), Dice(calls.start as u64));
    disk.state().fault = Some((calls.clone(), fault));
    let (mut run, mut openings, faulty) = (Run::on(disk), 0, !calls.is_empty());
    for &step in steps {
        // No step makes more calls than this.
        let near = run.disk.state().calls + 40 > calls.start;
        if near && faulty && soak() > 1 {
            openings += take_and_crash(&mut run, step, 2, &mut dice);
        } else {
            run.take(step);
        }
        if run.disk.state().calls > calls.start && faulty {
            let medium = run.disk.state().medium.clone();
            openings += crash(&run, &medium, (run.written, run.synced), 2, &mut dice);
            if run.disk.state().calls >= calls.end && run.synced + 1 == run.states.len() {
                break;
            }
        }
    }
    (run, openings)
}

#[test]
fn a_kill_or_a_power_cut_at_any_instant_opens_at_a_state_the_player_had() {
    let (mut run, mut dice) = (Run::on(Simulated::default()), Dice(1));
    let crash = |step| take_and_crash(&mut run, step, 4 * soak(), &mut dice);
    let openings: usize = week().into_iter().map(crash).sum();
    println!("{} steps, {} calls, {openings} openings", week().len(), run.disk.state().calls);
    assert_eq!(wins_and_losses(&run.store), (3, 3));
}

#[test]
#[should_panic(expected = "a power cut lost what was synced")]
fn the_simulated_power_cut_notices_a_file_that_was_not_synced() {
    let (mut run, mut dice) = (Run::on(Simulated::default()), Dice(1));
    run.disk.state().feigns_file_syncs = true;
    week().into_iter().for_each(|step| _ = take_and_crash(&mut run, step, 2, &mut dice));
}

#[test]
#[should_panic(expected = "a power cut lost what was synced")]
fn the_simulated_power_cut_notices_a_name_that_was_not_synced() {
    let (mut run, mut dice) = (Run::on(Simulated::default()), Dice(1));
    run.disk.state().feigns_folder_syncs = true;
    week().into_iter().for_each(|step| _ = take_and_crash(&mut run, step, 2, &mut dice));
}

#[test]
fn a_call_that_fails_costs_nothing() {
    for fault in [Fault::Refuses, Fault::FailsLate] {
        println!("{fault:?}: {:?}", fail_each_call(&Medium::default(), &week(), fault, 1));
    }
}

#[test]
fn a_disk_that_fails_for_a_while_from_any_call_on_is_caught_up_with() {
    for fault in if soak() > 1 { &FAULTS[..] } else { &[Fault::Full] } {
        println!("{fault:?}: {:?}", fail_each_call(&Medium::default(), &week(), *fault, 12));
    }
}

#[test]
fn importing_a_backup_replaces_everything_or_nothing() {
    happens_wholly_or_not_at_all(&[Step::RightDigit, Step::Import, Step::RightDigit, Step::Pause]);
}

#[test]
fn a_merge_and_its_undoing_happen_wholly_or_not_at_all() {
    use Step::*;
    happens_wholly_or_not_at_all(&[Merge, RightDigit, UndoRestore, Pause]);
}

fn happens_wholly_or_not_at_all(steps: &[Step]) {
    let start = lived_in().state().medium.synced_only();
    let (mut run, mut dice) = (Run::on(Simulated::new(start.clone())), Dice(1));
    steps.iter().for_each(|&step| _ = take_and_crash(&mut run, step, 8, &mut dice));
    for fault in FAULTS {
        fail_each_call(&start, steps, fault, 1);
        fail_each_call(&start, steps, fault, 12);
    }
}

/// The other tests open what a crash leaves. This one plays on from it, and crashes while opening.
#[test]
fn crash_after_crash_on_a_failing_disk_counts_each_result_once() {
    for seed in 0..4 * soak() as u64 {
        let mut dice = Dice(seed);
        let mut run = Run::on(Simulated::default());
        for _ in 0..60 {
            let first = run.disk.state().calls + dice.below(100);
            run.disk.state().fault = Some((first..first + dice.below(30), dice.pick(&FAULTS)));
            for _ in 0..dice.below(12) {
                run.take(any_step(&mut dice));
            }
            run = crash_and_go_on(run, &mut dice);
            let (wins, losses) = wins_and_losses(&run.store);
            let history = run.store.history().iter();
            let counting =
                history.filter(|it| it.code.is_some() && it.standing != Standing::Replay);
            assert_eq!((wins + losses) as usize, counting.count());
        }
    }
}

fn crash_and_go_on(mut run: Run, dice: &mut Dice) -> Run {
    let (written, synced) = (run.written, run.synced);
    let mut disk = run.disk.clone();
    disk.state().instants = Some(Vec::new());
    run.take(any_step(dice));
    let mut power_cut = false;
    for _ in 0..=dice.below(3) {
        let mut instants = disk.state().instants.take().unwrap();
        instants.push(disk.state().medium.clone());
        let mut medium = instants.swap_remove(dice.below(instants.len()));
        if dice.below(2) == 0 {
            (medium, power_cut) = (medium.after_power_cut(dice), true);
        }
        disk = Simulated::new(medium);
        disk.state().instants = Some(Vec::new());
        std::mem::forget(disk.open());
    }
    let mut next = Run::on(disk.killed());
    let oldest = if power_cut { synced } else { written };
    assert!(is_made_of(&kept(&next.store), &run.states[oldest..]), "it opened at another state");
    // What a kill left unsynced is still so: a later power cut may go back behind it.
    (next.written, next.synced) = (run.states.len() - synced, 0);
    next.states.splice(..0, run.states.drain(synced..));
    next.drafts.splice(..0, run.drafts.drain(synced..));
    next
}

fn any_step(dice: &mut Dice) -> Step {
    let id = dice.below(40) as u64;
    let origin = [MAIN, MAIN, DAILY, SHARED, Origin::Imported][id as usize % 5];
    match dice.below(20) {
        0 => Step::Start(id, origin, MistakeMode::ThreeLives),
        1 | 2 => Step::Restore(id, origin, dice.below(4)),
        3 => Step::Resume(id),
        4 => Step::Discard(id),
        5 => Step::SwitchSound,
        6 => Step::TapIn(dice.below(300)),
        7 => Step::BeginSync,
        8 => Step::FinishSync,
        9 => Step::Pause,
        10 if id < 8 => Step::Import,
        10 if id < 16 => Step::Merge,
        10 if id < 24 => Step::UndoRestore,
        10..=12 => Step::AnyMove(dice.below(1000) as u64),
        13..=15 => Step::WrongDigit,
        _ => Step::RightDigit,
    }
}
