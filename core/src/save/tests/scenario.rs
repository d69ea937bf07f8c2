//! A player's week, as steps, and a record of every state that a run of them passes through.

use std::ops::RangeInclusive;

use super::{fresh, kept, left_handed, work};
use crate::board::{Board, Cell, Digit};
use crate::game::{GameId, MistakeMode, Origin};
use crate::save::contents::Contents;
use crate::save::folder::SyncJob;
use crate::save::rig::games::{self, DAILY, Dice, MAIN, SHARED, new_game, played};
use crate::save::rig::simulated::Simulated;
use crate::save::{Backup, Restore, Store};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Start(u64, Origin, MistakeMode),
    /// A saved game that is this many digits from being won.
    Restore(u64, Origin, usize),
    Resume(u64),
    Discard(u64),
    AnyMove(u64),
    RightDigit,
    WrongDigit,
    SwitchSound,
    TapIn(usize),
    BeginSync,
    FinishSync,
    /// Both of those.
    Work,
    Pause,
    Import,
    Merge,
    UndoRestore,
}

/// It ends with three wins and three losses.
pub fn week() -> Vec<Step> {
    use MistakeMode::{ThreeLives, Unlimited};
    use Step::*;
    let moves = |seeds: RangeInclusive<u64>| seeds.map(AnyMove).collect::<Vec<_>>();
    [
        &[SwitchSound, Work, Start(1, MAIN, Unlimited), RightDigit][..],
        &moves(1..=12),
        &[BeginSync, RightDigit, FinishSync, WrongDigit, Pause],
        // A daily game leaves the main one alone, and a new main one abandons it.
        &[Start(2, DAILY, ThreeLives), RightDigit, Work, WrongDigit, Resume(1), RightDigit],
        &[BeginSync, Start(3, MAIN, ThreeLives), FinishSync, RightDigit],
        // A loss by lives.
        &[WrongDigit, WrongDigit, WrongDigit, BeginSync, FinishSync],
        &[Restore(4, MAIN, 3), RightDigit, RightDigit, RightDigit, Pause],
        // The same game, won again, counts nothing.
        &[Restore(4, MAIN, 1), RightDigit],
        // A pause overtakes a job.
        &[BeginSync, SwitchSound, Pause, FinishSync],
        &[TapIn(0), TapIn(1), TapIn(2), Pause, TapIn(3), Start(5, Origin::Imported, Unlimited)],
        &moves(13..=24),
        &[Restore(6, SHARED, 2), RightDigit, SwitchSound, RightDigit, Resume(5), RightDigit],
        &[Start(7, MAIN, Unlimited), Work, RightDigit, Discard(5), Restore(7, MAIN, 9), RightDigit],
        // A finished game counts, and leaves the main one alone.
        &[Restore(8, MAIN, 0), Work, Resume(2)],
        &[RightDigit, RightDigit, Start(9, MAIN, Unlimited)],
        &moves(25..=36),
        &[Pause],
    ]
    .concat()
}

pub struct Run {
    pub disk: Simulated,
    pub store: Store,
    job: Option<(SyncJob, usize)>,
    /// Each state that the player has had.
    pub states: Vec<Contents>,
    pub drafts: Vec<Board>,
    /// The oldest state that a kill may go back to, and that a power cut may.
    pub written: usize,
    pub synced: usize,
    /// A restore or its undoing has failed.
    pub was_refused: bool,
}

impl Run {
    pub fn on(disk: Simulated) -> Self {
        let store = disk.open();
        let (states, drafts) = (vec![kept(&store)], vec![store.draft().clone()]);
        Self { disk, store, job: None, states, drafts, written: 0, synced: 0, was_refused: false }
    }

    pub fn take(&mut self, step: Step) {
        self.perform(step);
        self.states.push(kept(&self.store));
        self.drafts.push(self.store.draft().clone());
        let now = self.states.len() - 1;
        if self.store.failure().is_none() {
            self.written = now;
            self.synced = if step == Step::Pause { now } else { self.synced };
        }
    }

    fn perform(&mut self, step: Step) {
        let store = &mut self.store;
        match step {
            Step::Start(id, origin, mistakes) => store.start(new_game(id, origin, mistakes)),
            Step::Restore(id, origin, left) => {
                let mut game = fresh(id, origin);
                for _ in game.board().count() + left..Cell::COUNT {
                    game.apply(games::right_digit(&game).unwrap()).unwrap();
                }
                store.start(game);
            }
            Step::Resume(id) => _ = store.resume(GameId(id)),
            Step::Discard(id) => store.discard(GameId(id)),
            Step::AnyMove(_) | Step::RightDigit | Step::WrongDigit => {
                let record = store.current().and_then(|game| match step {
                    Step::AnyMove(seed) => Some(games::any_record(game, &mut Dice(seed << 20))),
                    Step::RightDigit => games::right_digit(game),
                    _ => games::wrong_digit(game),
                });
                record.map(|record| store.act(record));
            }
            Step::SwitchSound => {
                let mut settings = store.settings();
                settings.sound ^= true;
                store.set_settings(settings);
            }
            Step::TapIn(ordinal) => {
                let mut draft = store.draft().clone();
                draft[Cell::from_ordinal(ordinal)] = Digit::new(5);
                store.set_draft(&draft);
            }
            Step::BeginSync if self.job.is_some() => {}
            Step::BeginSync => {
                let job = store.begin_sync();
                let covered = if store.failure().is_none() { self.states.len() } else { 0 };
                self.job = job.map(|job| (job, covered));
            }
            Step::Work => work(store),
            Step::FinishSync => {
                let Some((job, written)) = self.job.take() else { return };
                store.finish_sync(job.run());
                if store.failure().is_none() {
                    self.synced = self.synced.max(written);
                }
            }
            Step::Pause => assert_eq!(store.sync().is_ok(), store.failure().is_none()),
            Step::Import | Step::Merge | Step::UndoRestore => {
                let (mut contents, before) = (other_device(), store.contents());
                let backup = Backup::of(contents.clone());
                let done = match step {
                    Step::Import => store.restore(Restore::Replace(backup)).map(drop),
                    Step::Merge => store.restore(Restore::Merge(backup)).map(drop),
                    _ => store.undo_restore(),
                };
                self.was_refused |= done.is_err();
                contents.library.inherit_spent(&before.library);
                contents.draft = before.draft.clone();
                match done {
                    Ok(()) => assert!(step != Step::Import || store.contents() == contents),
                    Err(_) => assert!(store.contents() == before),
                }
            }
        }
    }
}

/// It has played on in game 2 of `lived_in`.
fn other_device() -> Contents {
    let mut contents = Contents { settings: left_handed(), ..Contents::default() };
    let games = [played(2, DAILY, 9), played(20, MAIN, 4), played(21, DAILY, 4)];
    contents.library.games = games.map(Into::into).into();
    contents.library.current = Some(GameId(21));
    contents.library.conclude(&played(22, MAIN, 4), None);
    contents
}

/// Whether a folder opened at one of these states, but for how far each game has come.
///
/// A journal takes moves on its own, so after a power cut or on a failing disk it may be ahead of
/// the profile, even as far as its game's result. Each game must still be as the player had it.
pub fn is_made_of(found: &Contents, states: &[Contents]) -> bool {
    let is_base = |base: &Contents| {
        let Some(later) = found.library.history.strip_prefix(&base.library.history[..]) else {
            return false;
        };
        let mut statistics = base.library.totals.statistics.clone();
        later.iter().for_each(|past| statistics.count(past));
        let has_result = |id| found.library.history.iter().any(|past| past.id == id);
        let was_ended = |id| states.iter().any(|state| state.library.past(id).is_some());
        (found.settings, &found.library.totals.statistics) == (base.settings, &statistics)
            && later.iter().all(|past| base.library.slot(past.id).is_some() && was_ended(past.id))
            && found.library.games.iter().all(|slot| base.library.slot(slot.id()).is_some())
            && base
                .library
                .games
                .iter()
                .all(|slot| found.library.slot(slot.id()).is_some() || has_result(slot.id()))
            && found.library.recordings.len() == found.library.history.len()
    };
    states.iter().any(is_base)
        && found
            .library
            .games
            .iter()
            .all(|slot| states.iter().any(|state| state.library.games.contains(slot)))
}
