//! What the player has drawn on an exercise: the pattern's cells, colours and links.

use crate::board::{Cell, CellSet, Digit};
use crate::game::{Action, Applied, Game, GameId, MistakeMode, Origin, Record, Selection, Setup};
use crate::school::Exercise;

pub(super) struct Workings {
    /// It is never saved. It holds the notes, their colours and links, and the selection.
    game: Game,
    marked: CellSet,
    done: Vec<Edit>,
    undone: Vec<Edit>,
}

#[derive(Clone, Copy)]
enum Edit {
    Mark(Cell),
    /// A move of the game.
    Move,
}

impl Workings {
    pub fn new(Exercise { candidates, solution, .. }: &Exercise) -> Self {
        let (origin, mistakes) = (Origin::Imported, MistakeMode::Unlimited);
        let setup = Setup {
            id: GameId(0),
            origin,
            mistakes,
            givens: candidates.board().clone(),
            name: None,
        };
        let game = Game::new(setup, solution.clone());
        let mut workings =
            Self { game, marked: CellSet::EMPTY, done: Vec::new(), undone: Vec::new() };
        for digit in Digit::all() {
            workings.apply(Action::Pencil { cells: candidates.cells_for(digit), digit });
        }
        workings
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn marked(&self) -> CellSet {
        self.marked
    }

    /// The marked cells or, if there are none, those whose notes the player coloured or linked.
    pub fn pattern(&self) -> CellSet {
        if !self.marked.is_empty() {
            return self.marked;
        }
        let coloured =
            Cell::all().filter(|&cell| self.game.note_colours(cell) != Default::default());
        coloured.chain(self.game.links().flat_map(|link| link.ends.map(|end| end.cell))).collect()
    }

    pub fn select(&mut self, selection: Selection) {
        self.apply(Action::Select(selection));
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.flip(cell);
        self.remember(Edit::Mark(cell));
    }

    /// `None` if it changed nothing.
    pub fn draw(&mut self, action: Action) -> Option<Applied> {
        self.apply(action).inspect(|_| self.remember(Edit::Move))
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes `Action::Undo` or `Action::Redo`, and says whether there was anything to do.
    pub fn retrace(&mut self, action: Action) -> bool {
        let (from, to) = match action {
            Action::Undo => (&mut self.done, &mut self.undone),
            _ => (&mut self.undone, &mut self.done),
        };
        let Some(edit) = from.pop() else { return false };
        to.push(edit);
        match edit {
            Edit::Mark(cell) => self.flip(cell),
            Edit::Move => _ = self.apply(action),
        }
        true
    }

    fn flip(&mut self, cell: Cell) {
        if self.marked.contains(cell) { self.marked.remove(cell) } else { self.marked.insert(cell) }
    }

    fn remember(&mut self, edit: Edit) {
        self.done.push(edit);
        self.undone.clear();
    }

    fn apply(&mut self, action: Action) -> Option<Applied> {
        self.game.apply(Record { clock_ms: 0, action }).ok().filter(|&it| it != Applied::Nothing)
    }
}
