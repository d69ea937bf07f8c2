//! Tapping a puzzle's givens in, with live word on whether they make a puzzle yet.

mod entering;
mod findings;
#[cfg(test)]
mod tests;

use findings::Findings;

use super::board::controls::Pad;
use super::board::events::BoardEvent;
use super::board::framing;
use super::board::playfield::Playfield;
use super::question::Question;
use super::renaming;
use super::screen::{Outcome, Screen, ScreenInput};
use super::starting;
use super::transcript::Transcript;
use crate::board::{Board, Cell};
use crate::context::Context;
use crate::game::Selection;
use crate::puzzle::Name;
use crate::ui::board::BoardView;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::key::Key;
use crate::ui::layout::Slot;
use crate::ui::sheet::Sheet;
use crate::ui::stage::{Stage, TopLine};
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::say;

pub(super) struct Editor {
    page: Transcript,
    /// Whether this is the player's own draft, which is saved. A puzzle that was brought in is not.
    is_draft: bool,
    /// What stands in the name's field, while that shows.
    naming: Option<String>,
    selection: Selection,
    /// The earlier states, each with the cell that was chosen then.
    history: Vec<(Transcript, Option<Cell>)>,
    findings: Findings,
    /// Whether a digit or a blank chooses the next cell.
    moves_on: bool,
}

pub(super) enum Event {
    Board(BoardEvent),
    ZoomOut,
    SwitchMovingOn,
    SwitchGiven,
    Name,
    Named,
    AskToClear,
    Play,
    Close,
}

impl Editor {
    pub fn new(cx: &Context) -> Self {
        let (givens, name) = (cx.store.draft().clone(), cx.store.draft_name().cloned());
        Self { is_draft: true, moves_on: true, ..Self::mending(givens, Board::default(), name) }
    }

    /// For a puzzle that was pasted or photographed. The draft stays as it is.
    pub fn mending(givens: Board, entries: Board, name: Option<Name>) -> Self {
        Self {
            findings: Findings::of(&givens),
            page: Transcript { givens, entries, name },
            is_draft: false,
            naming: None,
            selection: Selection::default(),
            history: Vec::new(),
            moves_on: false,
        }
    }

    /// In digit-first entry, taps choose the cells.
    fn moves_on(&self, cx: &Context) -> bool {
        self.moves_on && !cx.store.settings().digit_first
    }

    fn camera(&self, cx: &Context) -> Aim {
        framing::aim(self.selection, self.layout(cx))
    }
}

impl Screen for Editor {
    type Event = Event;
    const NAME: &'static str = "editor";

    fn view(&self, cx: &Context) -> View<Event> {
        if let Some(typed) = &self.naming {
            let close = Some(Control::named("back", Event::Named).icon(Icon::Back));
            return Sheet { close, ..renaming::sheet(typed, || Event::Named) }.into();
        }
        let (Aim { layout, framing, .. }, givens) = (self.camera(cx), self.page.givens.count());
        let (selection, can_undo) = (self.selection, !self.history.is_empty());
        let pad =
            Pad { selection, framing, can_undo, can_redo: false, checked: false, holds: false };
        let (title, tally) = self.findings.top_line(givens);
        let is_playable = self.findings.verdict.is_playable();
        let control = |slot, board: &BoardView| match slot {
            Slot::Menu => Some(Control::named("back", Event::Close).icon(Icon::Back)),
            Slot::More => {
                let name = Control::new("name", say!("tool_name"), Event::Name);
                Some(name.spoken(say!("draft_name")).icon(Icon::Notes))
            }
            Slot::Notes if !self.is_draft => {
                let filled = selection.chosen.filter(|&cell| self.page.digit(cell).is_some());
                let switch = Control::offered(
                    "given",
                    say!("tool_given"),
                    filled.map(|_| Event::SwitchGiven),
                );
                let is_given = filled.is_some_and(|cell| self.page.givens[cell].is_some());
                Some(switch.spoken(say!("given_spoken")).icon(Icon::Grid).on(is_given))
            }
            Slot::Notes => {
                let switch = (!cx.store.settings().digit_first).then_some(Event::SwitchMovingOn);
                let control = Control::offered("move_on", say!("tool_move_on"), switch);
                Some(control.spoken(say!("move_on_spoken")).icon(Icon::Next).on(self.moves_on(cx)))
            }
            Slot::Erase if self.moves_on(cx) => {
                let blank =
                    Control::new("erase", say!("tool_blank"), Event::Board(BoardEvent::Erase));
                Some(blank.icon(Icon::Erase))
            }
            Slot::Redo => {
                let ask = (givens > 0).then_some(Event::AskToClear);
                Some(Control::offered("clear", say!("tool_clear"), ask).icon(Icon::Close))
            }
            Slot::Hint => {
                let tone = if is_playable { Tone::Primary } else { Tone::Plain };
                let play = is_playable.then_some(Event::Play);
                Some(Control::offered("play", say!("play"), play).icon(Icon::Play).tone(tone))
            }
            _ => Some(pad.control(slot, board)?.map(&|event| Some(Event::Board(event)))),
        };
        let top_line = TopLine { shows_clock: false, title, tally };
        Stage::new(layout, self.board(cx), top_line, control).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Board(event) => self.on_board(event, cx),
            Event::ZoomOut => self.zoom_out(cx),
            Event::SwitchMovingOn => self.moves_on = !self.moves_on,
            Event::SwitchGiven => self.switch_given(cx),
            Event::Name => self.naming = Some(self.page.name.iter().map(Name::to_string).collect()),
            Event::Named => self.naming = None,
            Event::AskToClear => {
                let (title, text) = (say!("clear_title"), say!("clear_text"));
                let clear = |_: &mut Context| Outcome::Confirm;
                return Outcome::open(Question::new(title, text, say!("clear_yes"), clear));
            }
            // The draft stays: a puzzle can be unique before its last givens are in.
            Event::Play => {
                let begun = starting::under_way(|setup| setup.givens == self.page.givens, cx);
                if let Some(id) = begun.filter(|_| self.page.name.is_some()) {
                    cx.store.rename(id, self.page.name.clone());
                }
                return self.page.play(cx);
            }
            Event::Close => return Outcome::Done,
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        match input {
            ScreenInput::Edit(text) => {
                self.page.name = Name::new(&text);
                self.naming = Some(text);
                self.save(cx);
            }
            _ if self.naming.is_some() => return None,
            ScreenInput::Key(stroke) => match stroke.key {
                Key::Enter if self.findings.verdict.is_playable() => {
                    return Some(self.update(Event::Play, cx));
                }
                Key::Delete => self.backspace(cx),
                Key::Escape if self.selection.chosen.is_none() => return None,
                _ if stroke.letter().is_some_and(|letter| letter == "t") => {
                    return Some(self.update(Event::Name, cx));
                }
                _ => match BoardEvent::of_key(&stroke)? {
                    BoardEvent::SwitchNotes if self.is_draft => self.moves_on = !self.moves_on,
                    BoardEvent::SwitchNotes => self.switch_given(cx),
                    event => self.on_board(event, cx),
                },
            },
            ScreenInput::TapCell(cell) => {
                self.tap_cell(cell, cx);
                // The cell that a player taps next is often chosen already, and must stay so.
                if self.moves_on(cx) {
                    self.choose(cell, cx);
                }
            }
            ScreenInput::Confirmed => self.edit(cx, |page| *page = Transcript::default()),
            ScreenInput::Release(pose, speed) => self.release(pose, speed, cx),
            _ => return None,
        }
        Some(Outcome::Stay)
    }

    fn back(&self, cx: &Context) -> Option<Event> {
        self.naming.as_ref().map(|_| Event::Named).or(self.way_out(cx).then_some(Event::ZoomOut))
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        self.naming.is_none().then(|| self.camera(cx))
    }
}
