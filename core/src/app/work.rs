//! Starting, cancelling and finishing the one job that runs at a time.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::App;
use super::jobs::{Finished, Job, Ticket, Wait};
use crate::context::request::Request;
use crate::screens::generating::Generating;
use crate::screens::screen::{Work, mount};

impl App {
    /// Takes the place of any other job, unless that is already doing the same.
    pub(super) fn queue(&mut self, Work { request, title, subtitle, then }: Work) {
        self.cancel();
        if let Some(answer) = request.code().and_then(|code| self.cx.take_ready(code)) {
            let outcome = then(answer, &mut self.cx);
            return self.go(outcome);
        }
        if self.cx.upcoming.is_none_or(|code| request.code() != Some(code)) {
            self.start_job(request);
        }
        self.cx.upcoming = None;
        self.wait = Some(Wait { screen: mount(Generating::new(title, subtitle, &self.cx)), then });
    }

    pub(super) fn start_job(&mut self, request: Request) {
        self.stop_job();
        self.job =
            Some(Job { number: self.revision, request: Some(request), cancel: Arc::default() });
    }

    /// Ends the job that the player is waiting for. A puzzle that is being made ahead goes on.
    pub fn cancel(&mut self) {
        if self.wait.is_some() {
            self.stop_job();
        }
    }

    /// Ends any job.
    pub fn stop_job(&mut self) {
        (self.wait, self.cx.upcoming) = (None, None);
        self.job.take().into_iter().for_each(|job| job.cancel.store(true, Ordering::Relaxed));
    }

    /// The job that has not been started, for the caller to run.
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
        self.job.as_ref().filter(|job| !job.is_unstarted()).map(|job| job.number)
    }

    /// Whether the answer was still wanted.
    pub fn finish(&mut self, Finished { number, answer }: Finished) -> bool {
        let job = self.job.take_if(|job| job.number == number);
        let Some((_, answer)) = job.zip(answer) else { return false };
        self.looked_ahead = false;
        if let Some(code) = self.cx.upcoming.take() {
            self.cx.keep_ready(code, answer);
        } else if let Some(wait) = self.wait.take() {
            let outcome = (wait.then)(answer, &mut self.cx);
            self.go(outcome);
        }
        true
    }
}
