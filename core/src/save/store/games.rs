//! Playing, starting, continuing and deleting games. The library has the rules.

use super::state::{Access, Store};
use crate::game::{
    Action, Applied, Archive, Game, GameId, Lives, PuzzleKey, Record, Recording, Refusal, Slot,
    Status,
};
use crate::puzzle::Name;

impl Store {
    /// Applies a record to the current game, and writes it.
    pub fn act(&mut self, record: Record) -> Result<Applied, Refusal> {
        self.notice_a_lost_folder();
        let id = self.library().current.ok_or(Refusal::Over)?;
        let game =
            self.contents.library.slot_mut(id).and_then(Slot::game_mut).ok_or(Refusal::Over)?;
        let applied = game.apply(record)?;
        let Some(record) = game.history().last().filter(|_| applied != Applied::Nothing) else {
            return Ok(applied);
        };
        let (record, over) = (record.clone(), game.status() != Status::UnderWay);
        self.changes.games.insert(id);
        self.moved |= record.action != Action::Clock;
        if over {
            self.conclude(id);
            // A lost game is kept, and its last move must arrive together with its result.
            let journal = self.folder.files.journals.remove(&id);
            let was_held = self.access == Access::Held;
            if self.commit().is_ok() {
                return Ok(applied);
            }
            self.folder.files.journals.extend(journal.filter(|_| was_held).map(|it| (id, it)));
        }
        // A sound journal takes its moves even while the rest is unsaved. One that ends in a
        // finished game saves the result too, because opening counts it.
        if self.access == Access::Held
            && let Err(error) = self.folder.append(id, &record)
        {
            self.write_failure.get_or_insert(error);
        }
        self.catch_up();
        Ok(applied)
    }

    /// Makes the game current, and gives up what `Library::given_up_by` says.
    pub fn start(&mut self, game: Game) {
        self.start_and_keep(game, false);
    }

    /// As [`Store::start`], but a main game of another level stays, and is not asked about again.
    pub fn start_keeping(&mut self, game: Game) {
        self.start_and_keep(game, true);
    }

    /// Starts a game from a position that someone else reached, so it sets no best time.
    pub fn start_from_a_friend(&mut self, game: Game) {
        self.contents.library.mark_spent(PuzzleKey::of(&game.setup().givens), game.is_assisted());
        self.start(game);
    }

    fn start_and_keep(&mut self, game: Game, keep: bool) {
        let (id, has_ended) = (game.setup().id, game.status() != Status::UnderWay);
        if let Some(given_up) = self.contents.library.start(game, keep, self.today) {
            self.changes.games.insert(given_up.setup().id);
            self.changes.results.push((given_up, self.today));
        }
        self.changes.games.insert(id);
        self.folder.files.journals.remove(&id);
        if has_ended {
            self.conclude(id);
        }
        self.commit().ok();
    }

    /// Makes an unfinished game current, which may be a lost one. It fails if there is none with
    /// this id, or with a recovery to tell of if its journal cannot be read.
    pub fn resume(&mut self, id: GameId) -> bool {
        let found = self.library().slot(id).is_some_and(Slot::is_unfinished) && self.load(id);
        if found && self.library().current != Some(id) {
            self.contents.library.turn_to(id);
            self.commit().ok();
        }
        found
    }

    /// Makes a lost game current and plays on, if `Library::can_carry_on` allows it.
    pub fn carry_on(&mut self, id: GameId) -> bool {
        if !self.library().can_carry_on(id) {
            return false;
        }
        if self.library().slot(id).is_none() {
            self.watch(id).into_iter().for_each(|game| self.start_keeping(game));
        }
        let resumed = self.resume(id);
        if resumed && self.library().slot(id).is_some_and(|slot| slot.lives() == Lives::Gone) {
            self.act(Record { clock_ms: 0, action: Action::CarryOn }).ok();
        }
        resumed
    }

    /// Deletes a game other than a main one, counting nothing. If it was current, the game that
    /// opening would choose is now.
    pub fn discard(&mut self, id: GameId) {
        let is_loaded = self.library().slot(id).is_some_and(Slot::can_be_deleted) && self.load(id);
        if let Some(deleted) = self.contents.library.delete(id) {
            self.deleted = Some(deleted).filter(|_| is_loaded);
            self.changes.games.insert(id);
            self.load_current();
            self.commit().ok();
        }
    }

    /// The game that [`Store::undo_discard`] would bring back.
    pub fn discarded(&self) -> Option<&Slot> {
        let slot = &self.deleted.as_ref()?.slot;
        self.library().slot(slot.id()).is_none().then_some(slot)
    }

    /// Brings back the last game that was deleted since the store was opened.
    pub fn undo_discard(&mut self) {
        if let Some(id) = self.discarded().map(Slot::id)
            && let Some(deleted) = self.deleted.take()
        {
            self.contents.library.undelete(deleted);
            self.changes.games.insert(id);
            self.folder.files.journals.remove(&id);
            self.load_current();
            self.commit().ok();
        }
    }

    pub fn rename(&mut self, id: GameId, name: Option<Name>) {
        if self.load(id)
            && let Some(game) = self.contents.library.slot_mut(id).and_then(Slot::game_mut)
        {
            game.rename(name);
            self.changes.games.insert(id);
            self.folder.files.journals.remove(&id);
            self.commit().ok();
        }
    }

    /// A game of the history with all its moves, if they are kept. It may read the disk.
    pub fn watch(&self, id: GameId) -> Option<Game> {
        let (library, journals) = (self.library(), self.folder.journals());
        let lost = library.slot(id).filter(|slot| slot.lives() != Lives::Left);
        let lost = lost.filter(|_| library.can_carry_on(id)).and_then(|slot| journals.game(slot));
        lost.or_else(|| journals.recording(id, library.recordings.get(&id)?))
    }

    pub(super) fn conclude(&mut self, id: GameId) {
        self.changes.games.insert(id);
        if let Some(game) = self.library().game(id).cloned() {
            self.contents.library.conclude(&game, self.today);
            self.changes.results.push((game, self.today));
            if self.library().recordings.get(&id) != Some(&Recording::Stored) {
                self.folder.files.recordings.remove(&id);
            }
        }
    }
}
