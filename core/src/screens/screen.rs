//! What a screen is, and what it can ask of the app.

use std::cell::RefCell;

use crate::board::Cell;
use crate::context::Context;
use crate::context::moves::Move;
use crate::context::request::{Answer, Request};
use crate::ui::area::Point;
use crate::ui::camera::Pose;
use crate::ui::control::Trigger;
use crate::ui::key::Keystroke;
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::Text;

pub(crate) trait Screen: Send + 'static {
    /// What its controls ask for.
    type Event: Send + 'static;

    /// What a window calls it.
    const NAME: &'static str;

    fn view(&self, cx: &Context) -> View<Self::Event>;

    fn update(&mut self, event: Self::Event, cx: &mut Context) -> Outcome;

    /// Takes an input that belongs to no control. `None` leaves it to the app, where Escape goes
    /// back and the arrows move the focus.
    fn react(&mut self, _input: ScreenInput, _cx: &mut Context) -> Option<Outcome> {
        None
    }

    /// What the system's back gesture means now, if not to close the screen.
    fn back(&self, _cx: &Context) -> Option<Self::Event> {
        None
    }

    /// How many times in a row the back gesture acts within the screen.
    fn back_steps(&self, cx: &Context) -> usize {
        self.back(cx).is_some().into()
    }

    /// What it tells the player, if that is all that it does.
    fn message(&self) -> Option<&Text> {
        None
    }

    /// Where the camera should look, for a screen with a board.
    fn aim(&self, _cx: &Context) -> Option<Aim> {
        None
    }

    /// When, on the session's clock, it wants a [`ScreenInput::Tick`].
    fn wake_at_ms(&self) -> Option<u64> {
        None
    }

    /// Whether the clock waits, although the screen's role is to play.
    fn holds_clock(&self, _cx: &Context) -> bool {
        false
    }

    fn role(&self) -> Role {
        Role::Page
    }
}

/// How the app treats a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Page,
    /// The clock runs while it is on top.
    Play,
    /// The board is hidden while it is open.
    Pause,
    /// It lies over the screen that it is about. A new one closes any other, so that no answer goes to the wrong question.
    Question,
    /// It is told only once, so only the player may close it.
    Notice,
}

/// An input that belongs to no control.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScreenInput {
    Key(Keystroke),
    TapCell(Cell),
    /// A cell is to be one of several that are chosen together.
    Pick(Cell, Pick),
    /// Fingers let go of the camera here, at this speed in points a second.
    Release(Pose, Point),
    /// A finger on a photo went from one place in the window to another. A tap goes nowhere.
    Drag(Point, Point),
    /// The field now holds this text.
    Edit(String),
    /// The slider is now at this place.
    Slide(usize),
    /// The player agreed to the question that this screen asked.
    Confirmed,
    Tick,
    /// Another screen is opening over this one.
    Covered,
    /// A program made a move, through the session.
    Moved(Move),
}

/// How a cell joins the chosen ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// A finger held it. It joins several that are chosen, but takes the place of just one.
    First,
    /// That finger passed over it.
    Add,
    Remove,
    /// It joins the others, or leaves them.
    Toggle,
}

/// Where to go after an update.
#[must_use]
pub(crate) enum Outcome {
    Stay,
    /// Opens a screen over this one.
    Open(Box<dyn AnyScreen>),
    /// Closes this one.
    Done,
    /// Closes every screen, and shows the start.
    Home,
    /// Closes every screen, and shows the current game: its board, or its results if it is over.
    ShowGame,
    /// Covers the screen until some slow work is done or cancelled.
    Work(Box<Work>),
    /// Gives [`ScreenInput::Confirmed`] to the screen that is on top by then.
    Confirm,
    /// Presses a control of the screen that is on top by then.
    Press(&'static str),
    /// One after the other.
    Both(Box<[Outcome; 2]>),
}

impl Outcome {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(mount(screen))
    }

    pub fn then(self, next: Self) -> Self {
        Self::Both(Box::new([self, next]))
    }
}

/// What to do later, with something that is not known yet.
pub(crate) type Then<T> = Box<dyn FnOnce(T, &mut Context) -> Outcome + Send>;

pub(crate) struct Work {
    pub request: Request,
    /// What the player reads meanwhile.
    pub title: Text,
    pub subtitle: Text,
    pub then: Then<Answer>,
}

/// A [`Screen`] whose type of event is hidden, so that the app can stack it with others.
pub(crate) trait AnyScreen: Send {
    fn name(&self) -> &'static str;
    fn view(&self, cx: &Context) -> View;
    /// Presses a control of the last view.
    fn fire(&mut self, trigger: Trigger, cx: &mut Context) -> Outcome;
    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome>;
    fn go_back(&mut self, cx: &mut Context) -> Outcome;
    fn back_steps(&self, cx: &Context) -> usize;
    fn message(&self) -> Option<&Text>;
    fn aim(&self, cx: &Context) -> Option<Aim>;
    fn wake_at_ms(&self) -> Option<u64>;
    fn holds_clock(&self, cx: &Context) -> bool;
    fn role(&self) -> Role;
}

pub(crate) fn mount(screen: impl Screen) -> Box<dyn AnyScreen> {
    Box::new(Mounted { screen, events: RefCell::default() })
}

/// A screen and the events of its last view. They never leave it, so none can reach another screen.
struct Mounted<S: Screen> {
    screen: S,
    events: RefCell<Vec<S::Event>>,
}

impl<S: Screen> AnyScreen for Mounted<S> {
    fn name(&self) -> &'static str {
        S::NAME
    }

    fn view(&self, cx: &Context) -> View {
        self.events.borrow_mut().clear();
        self.screen.view(cx).map(&|event| {
            let mut events = self.events.borrow_mut();
            events.push(event);
            Some(Trigger::Event(events.len() - 1))
        })
    }

    fn fire(&mut self, trigger: Trigger, cx: &mut Context) -> Outcome {
        match trigger {
            Trigger::Event(n) => self.screen.update(self.events.take().swap_remove(n), cx),
            Trigger::Close => self.go_back(cx),
        }
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        self.screen.react(input, cx)
    }

    fn go_back(&mut self, cx: &mut Context) -> Outcome {
        self.screen.back(cx).map_or(Outcome::Done, |event| self.screen.update(event, cx))
    }

    fn back_steps(&self, cx: &Context) -> usize {
        self.screen.back_steps(cx)
    }

    fn message(&self) -> Option<&Text> {
        self.screen.message()
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        self.screen.aim(cx)
    }

    fn wake_at_ms(&self) -> Option<u64> {
        self.screen.wake_at_ms()
    }

    fn holds_clock(&self, cx: &Context) -> bool {
        self.screen.holds_clock(cx)
    }

    fn role(&self) -> Role {
        self.screen.role()
    }
}
