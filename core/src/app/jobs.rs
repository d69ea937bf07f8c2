//! Slow work, which is handed out to run with the app unlocked, and can be cancelled.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::context::request::{Answer, Request};
use crate::screens::screen::{AnyScreen, Then};

pub(super) struct Job {
    /// Tells it from earlier jobs, whose answers may still come.
    pub(super) number: u64,
    /// Until it is handed out.
    pub(super) request: Option<Request>,
    pub(super) cancel: Arc<AtomicBool>,
}

/// The player is waiting for the job.
pub(super) struct Wait {
    pub screen: Box<dyn AnyScreen>,
    pub(super) then: Then<Answer>,
}

/// A job on its way to another thread or, as text, to a browser's worker.
#[derive(Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub(super) number: u64,
    pub(super) request: Request,
    #[serde(skip)]
    pub(super) cancel: Arc<AtomicBool>,
}

/// A job on its way back. It has no answer if it was cancelled.
#[derive(Serialize, Deserialize)]
pub(crate) struct Finished {
    pub(super) number: u64,
    pub(super) answer: Option<Answer>,
}

impl Job {
    pub fn is_unstarted(&self) -> bool {
        self.request.is_some()
    }
}

impl Ticket {
    pub fn run(self) -> Finished {
        Finished { number: self.number, answer: self.request.run(&self.cancel).ok() }
    }
}
