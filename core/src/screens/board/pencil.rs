//! An expert's pencil: its modes for corner marks, colours and links, and their controls and keys.

use crate::board::{Cell, CellSet, Digit, DigitSet};
use crate::context::Context;
use crate::game::{Action, Colour, Game, Note, Selection, Stroke};
use crate::ui::board::{BoardView, colour_name};
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::key::{Key, Keystroke};
use crate::ui::layout::Slot;
use crate::words::say;

/// What the pad and a tap on a cell do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pencil {
    #[default]
    Plain,
    /// What would be a note is a corner mark.
    Corners,
    /// The pad holds colours.
    Colours(Brush),
    /// A tap joins a note to the one tapped before.
    Links { stroke: Stroke, from: Option<Note> },
}

/// The colour that the next note gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    One(Colour),
    /// The place in the pair of colours that take turns.
    InTurn(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PencilEvent {
    SwitchCorners,
    SwitchColours,
    SwitchLinks,
    SwitchStroke,
    /// A colour's key, or that for none.
    Colour(Option<Colour>),
    Alternate,
    ClearColours,
}

impl Pencil {
    pub fn is_colours(self) -> bool {
        matches!(self, Self::Colours(_))
    }

    pub fn is_links(self) -> bool {
        matches!(self, Self::Links { .. })
    }

    /// What a key asks of the pencil, if anything.
    pub fn meaning(self, stroke: &Keystroke, cx: &Context) -> Option<PencilEvent> {
        if let Key::Digit { digit } = stroke.key {
            let colour = usize::try_from(digit - 1).map(|n| Colour::ALL.get(n).copied());
            let paints = !stroke.command && (stroke.alt || self.is_colours());
            let colour = colour.map_or(Some(None), |known| known.map(Some));
            return colour.filter(|_| paints).map(PencilEvent::Colour);
        }
        Some(match stroke.letter().filter(|_| !cx.viewport.is_terminal())?.as_str() {
            "c" => PencilEvent::SwitchColours,
            "o" => PencilEvent::SwitchCorners,
            "j" => PencilEvent::SwitchLinks,
            "i" => PencilEvent::SwitchStroke,
            "u" => PencilEvent::Alternate,
            _ => return None,
        })
    }

    /// Rings the note that a link will start from.
    pub fn draw(self, board: &mut BoardView) {
        if let Self::Links { from: Some(Note { cell, digit }), .. } = self {
            board.cells[cell].ringed = board.cells[cell].notes & DigitSet::only(digit);
            board.cells[cell].shaded = DigitSet::EMPTY;
        }
    }

    /// The control for a slot that is the pencil's in its present mode.
    pub fn control(self, slot: Slot, game: &Game) -> Option<Control<PencilEvent>> {
        match slot {
            Slot::Colours => Some(self.colours_switch()),
            Slot::Notes => self.stroke_switch(),
            Slot::Digit(digit) if self.is_colours() => Some(self.colour_key(digit, game)),
            _ => None,
        }
    }

    /// What a key of the pad is while it holds colours.
    fn colour_key(self, digit: Digit, game: &Game) -> Control<PencilEvent> {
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
    fn colours_switch(self) -> Control<PencilEvent> {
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
    fn stroke_switch(self) -> Option<Control<PencilEvent>> {
        let Self::Links { stroke, .. } = self else { return None };
        let switch = Control::named("dashed", PencilEvent::SwitchStroke).icon(Icon::Dashed);
        Some(switch.on(stroke == Stroke::Dashed))
    }
}

/// The move that takes the colours off the lit digit's notes, or else off every cell.
pub(super) fn uncolouring(game: &Game) -> Option<Action> {
    let of_notes = game.selection().held.and_then(|digit| {
        let coloured = |&cell: &Cell| game.note_colour(Note { cell, digit }).is_some();
        let cells: CellSet = Cell::all().filter(coloured).collect();
        (!cells.is_empty()).then_some(Action::PaintNotes { cells, digit, colour: None })
    });
    let cells = game.coloured();
    of_notes.or((!cells.is_empty()).then_some(Action::Paint { cells, colour: None }))
}
