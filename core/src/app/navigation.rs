//! Going from screen to screen.

use super::App;
use crate::board::Cell;
use crate::game::{Action, Refusal, Status};
use crate::screens::ending::Ending;
use crate::screens::incoming::Incoming;
use crate::screens::paused::Paused;
use crate::screens::picture::{Scanned, Scanning};
use crate::screens::play::Play;
use crate::screens::results::Results;
use crate::screens::screen::{AnyScreen, Outcome, Role, Screen, ScreenInput, mount};
use crate::screens::start::Start;
use crate::screens::warm_up::WarmUp;
use crate::words::Text;

impl App {
    pub fn go(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Stay => {}
            Outcome::Open(screen) => self.open(screen),
            Outcome::Done if self.is_busy() => self.cancel(),
            Outcome::Done => {
                self.cx.focus = None;
                self.stack.truncate(self.stack.len().max(2) - 1);
            }
            Outcome::Home => self.begin_at(mount(Start)),
            Outcome::ShowGame => self.begin_at(match self.cx.game() {
                None => mount(Start),
                Some(game) if game.status() != Status::UnderWay => mount(Results),
                Some(_) if WarmUp::is_due(&self.cx) => mount(WarmUp::default()),
                Some(_) => mount(Play::default()),
            }),
            Outcome::Work(work) => {
                self.cover();
                self.queue(*work);
            }
            Outcome::Confirm => _ = self.react(ScreenInput::Confirmed),
            Outcome::Press(id) => {
                self.view.take();
                _ = self.press_now(id);
            }
            Outcome::Both(both) => both.into_iter().for_each(|outcome| self.go(outcome)),
        }
    }

    /// A program's move, which also brings the board back if a sheet was covering it.
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        let made = self.cx.play(action)?;
        self.show_game();
        if let Some(made) = made {
            _ = self.stack[0].react(ScreenInput::Moved(made), &mut self.cx);
        }
        Ok(())
    }

    /// A tap on a cell of the board that shows, or else of the game under way.
    pub fn choose(&mut self, cell: Cell) {
        if self.view().stage().is_some() {
            self.react(ScreenInput::TapCell(cell));
        } else {
            self.show_game();
            _ = self.stack[0].react(ScreenInput::TapCell(cell), &mut self.cx);
        }
    }

    pub fn show_game(&mut self) {
        let top = &self.stack[self.stack.len() - 1];
        if top.role() != Role::Play || top.holds_clock(&self.cx) {
            self.go(Outcome::ShowGame);
        }
    }

    pub fn import(&mut self, incoming: Incoming) {
        self.cancel();
        let outcome = incoming.take_in(&mut self.cx);
        self.go(outcome);
    }

    pub fn await_scans(&mut self) {
        self.cancel();
        if self.top().name() != Scanning::NAME {
            self.go(Outcome::open(Scanning));
        }
    }

    pub fn import_scans(&mut self, scanned: Scanned) {
        if self.top().name() == Scanning::NAME {
            self.go(Outcome::Done.then(scanned.show()));
        }
    }

    /// Closes the top screen if it only tells something and has this role, and returns its words.
    pub fn take_message(&mut self, role: Role) -> Option<Text> {
        let text = self.top().message().filter(|_| self.top().role() == role)?.clone();
        self.go(Outcome::Done);
        Some(text)
    }

    pub(super) fn end_if_over(&mut self) {
        let over = self.cx.game().is_some_and(|game| game.status() != Status::UnderWay);
        if over && self.stack[0].role() == Role::Play {
            self.cx.keep_costs();
            self.go(Outcome::ShowGame);
            self.go(Ending::after_last_move(&self.cx).map_or(Outcome::Stay, Outcome::open));
        }
    }

    pub(super) fn pause_if_unseen(&mut self) {
        let playing = self.stack.last().is_some_and(|screen| screen.role() == Role::Play);
        if playing && !self.cx.in_foreground {
            self.open(mount(Paused));
        }
    }

    fn open(&mut self, screen: Box<dyn AnyScreen>) {
        if screen.role() == Role::Question {
            self.stack.retain(|open| open.role() != Role::Question);
        }
        self.cover();
        self.stack.push(screen);
    }

    fn cover(&mut self) {
        self.cx.focus = None;
        if let Some(screen) = self.stack.last_mut() {
            _ = screen.react(ScreenInput::Covered, &mut self.cx);
        }
    }

    fn begin_at(&mut self, root: Box<dyn AnyScreen>) {
        self.cx.focus = None;
        self.stack.retain(|screen| screen.role() == Role::Notice);
        self.stack.insert(0, root);
    }
}
