//! Slow work, which is handed out to run with the app unlocked, and can be cancelled.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::App;
use crate::context::request::{Answer, Request};
use crate::screens::generating::Generating;
use crate::screens::screen::{AnyScreen, Then, Work, mount};

pub(super) struct Job {
    pub screen: Box<dyn AnyScreen>,
    /// Tells it from earlier jobs, whose answers may still come.
    number: u64,
    /// Until it is handed out.
    request: Option<Request>,
    cancel: Arc<AtomicBool>,
    then: Then<Answer>,
}

/// A job on its way to another thread or, as text, to a browser's worker.
#[derive(Serialize, Deserialize)]
pub(crate) struct Ticket {
    number: u64,
    request: Request,
    #[serde(skip)]
    cancel: Arc<AtomicBool>,
}

/// A job on its way back. It has no answer if it was cancelled.
#[derive(Serialize, Deserialize)]
pub(crate) struct Finished {
    number: u64,
    answer: Option<Answer>,
}

impl Job {
    pub fn is_waiting(&self) -> bool {
        self.request.is_some()
    }
}

impl Ticket {
    pub fn run(self) -> Finished {
        Finished { number: self.number, answer: self.request.run(&self.cancel).ok() }
    }
}

impl App {
    /// Takes the place of any other job.
    pub(super) fn queue(&mut self, Work { request, title, subtitle, then }: Work) {
        self.cancel();
        let (screen, request) = (mount(Generating { title, subtitle }), Some(request));
        self.job =
            Some(Job { screen, number: self.revision, request, cancel: Arc::default(), then });
    }

    pub fn cancel(&mut self) {
        if let Some(job) = self.job.take() {
            job.cancel.store(true, Ordering::Relaxed);
        }
    }

    /// The waiting job, for the caller to run.
    pub fn take_job(&mut self) -> Option<Ticket> {
        let job = self.job.as_mut()?;
        Some(Ticket {
            number: job.number,
            request: job.request.take()?,
            cancel: job.cancel.clone(),
        })
    }

    /// The number of the job that has been handed out, while it is still wanted.
    pub fn running_job(&self) -> Option<u64> {
        self.job.as_ref().filter(|job| !job.is_waiting()).map(|job| job.number)
    }

    /// Whether the answer was still wanted.
    pub fn finish(&mut self, Finished { number, answer }: Finished) -> bool {
        let job = self.job.take_if(|job| job.number == number);
        let Some((job, answer)) = job.zip(answer) else { return false };
        let outcome = (job.then)(answer, &mut self.cx);
        self.go(outcome);
        true
    }
}
