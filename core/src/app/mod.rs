//! The stack of screens, and what must be kept true after every change to it.

mod afterimage;
mod ahead;
mod camera;
mod gestures;
pub(crate) mod inputs;
pub(crate) mod jobs;
mod navigation;
pub(crate) mod pointers;
mod scene;
mod slips;
mod work;

use std::cell::OnceCell;

use crate::context::Context;
use crate::screens::message::Message;
use crate::screens::screen::{AnyScreen, Outcome, Pick, Role, mount};
use crate::screens::start::Start;
use crate::ui::control::{Control, Trigger};
use crate::ui::effect::Effect;
use crate::ui::icon::Icon;
use crate::ui::travel::{Aim, Travel};
use crate::ui::view::View;
use afterimage::{AFTER_INPUT_MS, Afterimage};
use gestures::Fingers;
use jobs::{Job, Wait};

/// The screen is let go dark once the player has been away for so long.
const STAYS_ON_MS: u64 = 10 * 60 * 1000;

pub(crate) struct App {
    /// Change it only inside [`App::change`], or the view goes stale.
    pub cx: Context,
    /// From the screen that `Back` cannot leave to the one on top. Never empty.
    stack: Vec<Box<dyn AnyScreen>>,
    job: Option<Job>,
    /// What covers the stack while the player waits for the job. A puzzle made ahead has none.
    wait: Option<Wait>,
    /// Whether to make puzzles ahead, which only a window with real time does.
    pub makes_ahead: bool,
    /// Whether nothing has happened since it was last asked what to make ahead.
    looked_ahead: bool,
    /// Where the camera is heading, while a board shows.
    aim: Option<Aim>,
    travel: Travel,
    /// The top screen's view, built when first asked for.
    view: OnceCell<View>,
    afterimages: Vec<Afterimage>,
    /// How long the latest touch waited before the shell could send it.
    pub late_ms: u64,
    /// Rises with each change, so that a window can tell when there is nothing new to draw.
    pub revision: u64,
    /// Whether the player has been told that saving fails.
    told_of_failure: bool,
    /// When, on the session's clock, a tick is due.
    wake_at_ms: Option<u64>,
    fingers: Fingers,
    /// What a finger that sweeps does to the cells that it passes.
    sweep: Pick,
    wheel_rests_at_ms: Option<u64>,
    last_input_ms: u64,
    /// Whether the last input came from a keyboard, so that the focus should show.
    pub typing: bool,
}

impl App {
    pub fn new(cx: Context) -> Self {
        let mut app = Self {
            told_of_failure: cx.store.failure().is_some(),
            cx,
            stack: vec![mount(Start)],
            job: None,
            wait: None,
            makes_ahead: false,
            looked_ahead: false,
            aim: None,
            travel: Travel::Resting,
            view: OnceCell::new(),
            afterimages: Vec::new(),
            late_ms: 0,
            revision: 0,
            wake_at_ms: None,
            fingers: Fingers::default(),
            sweep: Pick::Add,
            wheel_rests_at_ms: None,
            last_input_ms: 0,
            typing: false,
        };
        app.change(|_| ());
        app
    }

    /// Makes a change, then brings the screens, the clock and the camera into line with it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let viewport = self.cx.viewport;
        self.remember_view(AFTER_INPUT_MS);
        self.cx.store.set_today(self.cx.today);
        let result = change(self);
        self.end_if_over();
        self.pause_if_unseen();
        for recovery in self.cx.store.take_recoveries() {
            self.go(Outcome::open(Message::of_recovery(recovery.text())));
        }
        match self.is_playing() && !self.top().holds_clock(&self.cx) {
            true => self.cx.start_clock(),
            false => self.cx.stop_clock(),
        }
        let failure = self.cx.store.failure();
        if !std::mem::replace(&mut self.told_of_failure, failure.is_some())
            && let Some(failure) = failure
        {
            self.cx.announce(failure.text());
        }
        self.make_ahead();
        self.aim_camera(viewport == self.cx.viewport);
        self.view.take();
        self.revision += 1;
        self.schedule();
        result
    }

    /// As [`App::change`], for a call that returns nothing to show and so can deliver no effects.
    pub fn quietly<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let waiting = self.cx.effects.len();
        let result = self.change(change);
        self.cx.effects.truncate(waiting);
        result
    }

    /// The screen that takes the input. Slow work covers the stack.
    pub fn top(&self) -> &dyn AnyScreen {
        self.wait.as_ref().map_or(&*self.stack[self.stack.len() - 1], |wait| &*wait.screen)
    }

    fn top_and_context(&mut self) -> (&mut dyn AnyScreen, &mut Context) {
        let last = self.stack.len() - 1;
        match &mut self.wait {
            Some(wait) => (&mut *wait.screen, &mut self.cx),
            None => (&mut *self.stack[last], &mut self.cx),
        }
    }

    pub fn is_asking(&self) -> bool {
        self.top().role() == Role::Question
    }

    /// The screen that fills the window, which a question lies over.
    pub fn backdrop(&self) -> &dyn AnyScreen {
        if self.is_asking() { &*self.stack[self.stack.len() - 2] } else { self.top() }
    }

    pub fn view(&self) -> &View {
        self.view.get_or_init(|| {
            let closes = self.wait.is_none() && self.stack.len() > 1 && !self.is_asking();
            self.view_of(self.top(), closes)
        })
    }

    fn view_of(&self, screen: &dyn AnyScreen, closes: bool) -> View {
        let mut view = screen.view(&self.cx);
        match &mut view {
            View::Sheet(sheet) => {
                let back = || Control::named("back", Trigger::Close).icon(Icon::Back);
                sheet.close = sheet.close.take().or(closes.then(back));
            }
            View::Stage(stage) => stage.remark = self.cx.remark.clone().map(|(text, _)| text),
        }
        view
    }

    /// How many screens lie under the top one.
    pub fn depth(&self) -> usize {
        self.stack.len() - usize::from(self.wait.is_none())
    }

    /// How many times in a row the back gesture has somewhere to go.
    pub fn back_steps(&self) -> usize {
        self.depth() + self.stack.iter().map(|screen| screen.back_steps(&self.cx)).sum::<usize>()
    }

    pub fn is_playing(&self) -> bool {
        self.top().role() == Role::Play
    }

    pub fn is_paused(&self) -> bool {
        self.stack.iter().any(|screen| screen.role() == Role::Pause)
    }

    pub fn is_busy(&self) -> bool {
        self.wait.is_some()
    }

    pub fn keeps_screen_on(&self) -> bool {
        let waits_for_player = self.aim.is_some() && self.top().wake_at_ms().is_none();
        let lately = self.cx.clock.now_ms() < self.last_input_ms + STAYS_ON_MS;
        self.cx.store.settings().keep_screen_on && waits_for_player && lately
    }

    fn schedule(&mut self) {
        let now_ms = self.cx.clock.now_ms();
        let deadlines = [
            self.top().wake_at_ms(),
            self.cx.sync_due_ms(),
            self.cx.remark.as_ref().map(|&(_, until_ms)| until_ms),
            self.look_ahead_at_ms(),
            self.cx.next_second_in_ms().map(|ms| now_ms + ms),
            self.keeps_screen_on().then_some(self.last_input_ms + STAYS_ON_MS),
        ];
        self.wake_at_ms = deadlines.into_iter().flatten().min();
    }

    /// How long until the app wants a tick.
    pub fn wake_in_ms(&self) -> Option<u64> {
        let at_ms = self.wake_at_ms.into_iter().chain(self.hold_due_ms()).min()?;
        Some(at_ms.saturating_sub(self.cx.clock.now_ms()))
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        let syncs = self.cx.take_due_sync();
        if syncs {
            self.schedule();
        }
        // Work is asked for until it starts, in case a shell dropped the answer that first asked.
        if syncs || self.job.as_ref().is_some_and(Job::is_unstarted) {
            self.cx.emit(Effect::Work);
        }
        std::mem::take(&mut self.cx.effects)
    }
}
