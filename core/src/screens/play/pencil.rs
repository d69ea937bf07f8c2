//! An expert's pencil: corner marks, colours for cells and for single notes, and links.
//!
//! Colours and links go to the lit digit's notes, so that a chain takes one tap for each cell.

use super::events::PencilEvent;
use super::state::{Brush, Pencil, Play};
use crate::board::{Cell, CellSet, Digit};
use crate::context::Context;
use crate::game::{Action, Colour, Game, Note, Selection, Stroke};
use crate::screens::board::events::BoardEvent;
use crate::screens::board::playfield::Playfield;
use crate::ui::board::colour_name;
use crate::ui::control::Control;
use crate::ui::effect::Haptic;
use crate::ui::icon::Icon;
use crate::words::say;

/// Orange and turquoise, which most eyes can tell apart.
const IN_TURN: [Colour; 2] = [Colour::ALL[4], Colour::ALL[3]];

impl Pencil {
    pub fn is_colours(self) -> bool {
        matches!(self, Self::Colours(_))
    }

    pub fn is_links(self) -> bool {
        matches!(self, Self::Links { .. })
    }

    /// What a key of the pad is while it holds colours.
    pub fn colour_key(self, digit: Digit, game: &Game) -> Control<PencilEvent> {
        use PencilEvent::{Alternate, ClearColours};
        let (Selection { chosen, held, .. }, n) = (game.selection(), digit.offset());
        let paint =
            |colour| (chosen.is_some() || held.is_some()).then_some(PencilEvent::Colour(colour));
        if let Some(&colour) = Colour::ALL.get(n) {
            let on = match held {
                Some(_) => self == Self::Colours(Brush::One(colour)),
                None => chosen.is_some_and(|cell| game.colour(cell) == Some(colour)),
            };
            let key = Control::offered(
                format!("colour_{digit}"),
                colour_name(colour),
                paint(Some(colour)),
            );
            return key.icon(Icon::Swatch(Some(colour))).on(on);
        }
        match (digit.get(), held) {
            (7, Some(_)) => Control::named("alternate", Alternate)
                .icon(Icon::Alternate)
                .on(matches!(self, Self::Colours(Brush::InTurn(_)))),
            (7, None) => Control::offered("colour_none", say!("colour_none"), paint(None))
                .icon(Icon::Swatch(None)),
            (8, _) => {
                let clear = uncolouring(game).map(|_| ClearColours);
                Control::offered("colours_clear", say!("colours_clear"), clear).icon(Icon::Close)
            }
            _ => self.links_switch(),
        }
    }

    /// COLOUR, or the way out of links while they are being drawn.
    pub fn colours_switch(self) -> Control<PencilEvent> {
        if self.is_links() {
            return self.links_switch();
        }
        let switch = Control::new("colours", say!("tool_colours"), PencilEvent::SwitchColours);
        switch.icon(Icon::Colours).on(self.is_colours())
    }

    fn links_switch(self) -> Control<PencilEvent> {
        Control::named("links", PencilEvent::SwitchLinks).icon(Icon::Link).on(self.is_links())
    }

    pub fn corners_switch(self) -> Control<PencilEvent> {
        Control::named("corner_marks", PencilEvent::SwitchCorners).on(self == Self::Corners)
    }

    /// It stands in for NOTES while links are being drawn.
    pub fn stroke_switch(self) -> Option<Control<PencilEvent>> {
        let Self::Links { stroke, .. } = self else { return None };
        let switch = Control::named("dashed", PencilEvent::SwitchStroke).icon(Icon::More);
        Some(switch.on(stroke == Stroke::Dashed))
    }
}

impl Play {
    pub(super) fn on_pencil(&mut self, event: PencilEvent, cx: &mut Context) {
        self.close_panel(cx);
        let now = self.selection(cx);
        self.pencil = match (event, self.pencil) {
            (PencilEvent::Colour(colour), _) => return self.colour(colour, cx),
            (PencilEvent::ClearColours, _) => {
                return cx
                    .game()
                    .and_then(uncolouring)
                    .into_iter()
                    .for_each(|it| _ = self.attempt(it, cx));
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
    pub(super) fn pencil_takes(&mut self, event: BoardEvent, cx: &mut Context) -> bool {
        use BoardEvent::{Erase, HoldKey, Pad, SwitchNotes, Type};
        let now = self.selection(cx);
        match (event, self.pencil) {
            (SwitchNotes, Pencil::Colours(_) | Pencil::Links { .. }) => self.pencil = Pencil::Plain,
            (
                Pad(digit) | Type(digit) | BoardEvent::Pencil(digit) | HoldKey(digit),
                Pencil::Links { .. },
            ) => {
                self.select(Selection { held: Some(digit), ..now }, cx);
                return true;
            }
            (Erase, Pencil::Links { .. }) => {
                let links = cx.game().into_iter().flat_map(Game::links);
                let here =
                    links.filter(|link| link.ends.iter().any(|end| Some(end.cell) == now.chosen));
                for link in Vec::from_iter(here) {
                    self.attempt(Action::Link { ends: link.ends, stroke: None }, cx);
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
    pub(super) fn pencil_taps(&mut self, cell: Cell, cx: &mut Context) -> bool {
        let (before, layout) = (self.selection(cx), self.layout(cx));
        if !(self.pencil.is_links() || self.pencil.is_colours() && before.held.is_some()) {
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
    pub(super) fn mark_chosen_note(&mut self, cx: &mut Context) {
        let note = cx.game().and_then(chosen_note);
        match (self.pencil, note) {
            (Pencil::Colours(brush), Some(note)) => {
                let (colour, next) = match brush {
                    Brush::One(colour) => (colour, brush),
                    Brush::InTurn(n) => (IN_TURN[n], Brush::InTurn(1 - n)),
                };
                // A second tap takes the colour off, and so gives its turn back.
                let had = cx.game().and_then(|game| game.note_colour(note));
                let colour =
                    Some(colour).filter(|_| had.is_none() || matches!(brush, Brush::One(_)));
                self.pencil = Pencil::Colours(next);
                self.attempt(
                    Action::PaintNotes {
                        cells: CellSet::only(note.cell),
                        digit: note.digit,
                        colour,
                    },
                    cx,
                );
            }
            (Pencil::Links { stroke, from }, Some(note)) => {
                self.pencil =
                    Pencil::Links { stroke, from: Some(note).filter(|_| from != Some(note)) };
                if let Some(from) = from {
                    self.attempt(Action::Link { ends: [from, note], stroke: Some(stroke) }, cx);
                }
            }
            (Pencil::Links { .. }, None) => cx.refuse(say!("refused_no_note")),
            _ => {}
        }
    }

    /// With a lit digit it picks the brush for notes. Chosen cells that have no such note get it.
    fn colour(&mut self, colour: Option<Colour>, cx: &mut Context) {
        let (now, note) = (self.selection(cx), cx.game().and_then(chosen_note));
        if let (Some(colour), Some(_), Pencil::Colours(_)) = (colour, now.held, self.pencil) {
            self.pencil = Pencil::Colours(Brush::One(colour));
        }
        let cells = now.cells();
        let action = match note {
            Some(Note { digit, .. }) => Action::PaintNotes { cells, digit, colour },
            None => Action::Paint { cells, colour },
        };
        self.attempt(action, cx);
    }
}

/// The lit digit, where the chosen cell has it pencilled.
fn chosen_note(game: &Game) -> Option<Note> {
    let (cell, digit) = game.selection().chosen.zip(game.selection().held)?;
    (game.notes(cell) | game.corners(cell)).contains(digit).then_some(Note { cell, digit })
}

/// The move that takes the colours off the lit digit's notes, or else off every cell.
fn uncolouring(game: &Game) -> Option<Action> {
    let of_notes = game.selection().held.and_then(|digit| {
        let coloured = |&cell: &Cell| game.note_colour(Note { cell, digit }).is_some();
        let cells: CellSet = Cell::all().filter(coloured).collect();
        (!cells.is_empty()).then_some(Action::PaintNotes { cells, digit, colour: None })
    });
    let cells = game.coloured();
    of_notes.or((!cells.is_empty()).then_some(Action::Paint { cells, colour: None }))
}
