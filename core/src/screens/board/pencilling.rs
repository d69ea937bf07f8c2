//! What the pad and a tap on a cell do while the pencil colours or links.
//!
//! Colours and links go to the lit digit's notes, so that a chain takes one tap for each cell.

use super::events::BoardEvent;
use super::pencil::{Brush, Pencil, PencilEvent, uncolouring};
use super::playfield::Playfield;
use crate::board::{Cell, CellSet};
use crate::context::Context;
use crate::game::{Action, Colour, Game, Note, Selection, Stroke};
use crate::ui::effect::Haptic;
use crate::words::say;

/// Orange and turquoise, which most eyes can tell apart.
const IN_TURN: [Colour; 2] = [Colour::ALL[4], Colour::ALL[3]];

/// A board that has a pencil says where its marks go, and gets the rest.
pub(crate) trait Pencilling: Playfield {
    fn pencil(&mut self) -> &mut Pencil;

    /// The game that holds the marks.
    fn game<'a>(&'a self, cx: &'a Context) -> Option<&'a Game>;

    fn draw(&mut self, action: Action, cx: &mut Context);

    fn on_pencil(&mut self, event: PencilEvent, cx: &mut Context) {
        let now = self.selection(cx);
        *self.pencil() = match (event, *self.pencil()) {
            (PencilEvent::Colour(colour), _) => return self.colour(colour, cx),
            (PencilEvent::ClearColours, _) => {
                let clearing = self.game(cx).and_then(uncolouring);
                return clearing.into_iter().for_each(|it| self.draw(it, cx));
            }
            (PencilEvent::SwitchCorners, Pencil::Corners)
            | (PencilEvent::SwitchColours, Pencil::Colours(_))
            | (PencilEvent::SwitchLinks, Pencil::Links { .. }) => Pencil::Plain,
            (PencilEvent::SwitchCorners, _) => {
                self.set_selection(Selection { pencil: true, ..now }, cx);
                Pencil::Corners
            }
            (PencilEvent::Alternate, Pencil::Colours(Brush::InTurn(n))) => {
                Pencil::Colours(Brush::InTurn(1 - n))
            }
            (PencilEvent::SwitchColours | PencilEvent::Alternate, _) => {
                Pencil::Colours(Brush::InTurn(0))
            }
            (PencilEvent::SwitchStroke, Pencil::Links { stroke, from }) => {
                let other = if stroke == Stroke::Solid { Stroke::Dashed } else { Stroke::Solid };
                Pencil::Links { stroke: other, from }
            }
            (PencilEvent::SwitchLinks | PencilEvent::SwitchStroke, _) => {
                cx.tell(say!("links_how"));
                Pencil::Links { stroke: Stroke::Solid, from: None }
            }
        };
        cx.cue(None, Haptic::Selection);
    }

    /// Whether the pencil's mode has a use of its own for a key of the pad.
    fn pencil_takes(&mut self, event: BoardEvent, cx: &mut Context) -> bool {
        use BoardEvent::{Erase, HoldKey, Pad, SwitchNotes, Type};
        let now = self.selection(cx);
        match (event, *self.pencil()) {
            (SwitchNotes, Pencil::Colours(_) | Pencil::Links { .. }) => {
                *self.pencil() = Pencil::Plain
            }
            (
                Pad(digit) | Type(digit) | BoardEvent::Pencil(digit) | HoldKey(digit),
                Pencil::Links { .. },
            ) => {
                self.select(Selection { held: Some(digit), ..now }, cx);
                return true;
            }
            (Erase, Pencil::Links { .. }) => {
                let links = self.game(cx).into_iter().flat_map(Game::links);
                let here =
                    links.filter(|link| link.ends.iter().any(|end| Some(end.cell) == now.chosen));
                for link in Vec::from_iter(here) {
                    self.draw(Action::Link { ends: link.ends, stroke: None }, cx);
                }
                return true;
            }
            (Erase, Pencil::Colours(_)) => {
                self.colour(None, cx);
                return true;
            }
            _ => {}
        }
        false
    }

    /// Whether the pencil's mode has a use of its own for a tap on a cell.
    fn pencil_taps(&mut self, cell: Cell, cx: &mut Context) -> bool {
        let (before, layout) = (self.selection(cx), self.layout(cx));
        if !(self.pencil().is_links() || self.pencil().is_colours() && before.held.is_some()) {
            return false;
        }
        let now = before.towards(cell, &layout);
        self.select(Selection { held: before.held, ..now.choosing(cell, &layout, cx) }, cx);
        // A tap that zooms in was aimed at a cell too small to be sure of.
        if now.framing(&layout) == before.framing(&layout) {
            self.mark_chosen_note(cx);
        }
        true
    }

    /// Colours the chosen cell's note of the lit digit, or links it.
    fn mark_chosen_note(&mut self, cx: &mut Context) {
        let note = self.game(cx).and_then(chosen_note);
        match (*self.pencil(), note) {
            (Pencil::Colours(brush), Some(note)) => {
                let (colour, next) = match brush {
                    Brush::One(colour) => (colour, brush),
                    Brush::InTurn(n) => (IN_TURN[n], Brush::InTurn(1 - n)),
                };
                // A second tap takes the colour off, and so gives its turn back.
                let had = self.game(cx).and_then(|game| game.note_colour(note));
                let colour =
                    Some(colour).filter(|_| had.is_none() || matches!(brush, Brush::One(_)));
                *self.pencil() = Pencil::Colours(next);
                self.draw(
                    Action::PaintNotes {
                        cells: CellSet::only(note.cell),
                        digit: note.digit,
                        colour,
                    },
                    cx,
                );
            }
            (Pencil::Links { stroke, from }, Some(note)) => {
                *self.pencil() =
                    Pencil::Links { stroke, from: Some(note).filter(|_| from != Some(note)) };
                if let Some(from) = from {
                    self.draw(Action::Link { ends: [from, note], stroke: Some(stroke) }, cx);
                }
            }
            (Pencil::Links { .. }, None) => cx.refuse(say!("refused_no_note")),
            _ => {}
        }
    }

    /// With a lit digit it picks the brush for notes. Chosen cells that have no such note get it.
    fn colour(&mut self, colour: Option<Colour>, cx: &mut Context) {
        let (now, note) = (self.selection(cx), self.game(cx).and_then(chosen_note));
        if let (Some(colour), Some(_), Pencil::Colours(_)) = (colour, now.held, *self.pencil()) {
            *self.pencil() = Pencil::Colours(Brush::One(colour));
        }
        let cells = now.cells();
        let action = match note {
            Some(Note { digit, .. }) => Action::PaintNotes { cells, digit, colour },
            None => Action::Paint { cells, colour },
        };
        self.draw(action, cx);
    }
}

/// The lit digit, where the chosen cell has it pencilled.
fn chosen_note(game: &Game) -> Option<Note> {
    let (cell, digit) = game.selection().chosen.zip(game.selection().held)?;
    (game.notes(cell) | game.corners(cell)).contains(digit).then_some(Note { cell, digit })
}
