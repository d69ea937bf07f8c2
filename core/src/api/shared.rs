//! The app behind a lock, which a session and its window share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::App;
use crate::app::jobs::Ticket;
use crate::screens::incoming::Incoming;

#[derive(Clone)]
pub(super) struct SharedApp(Arc<Mutex<App>>);

impl SharedApp {
    pub fn new(app: App) -> Self {
        Self(Arc::new(Mutex::new(app)))
    }

    /// A panic in one call must not cost the player every later one.
    pub fn lock(&self) -> MutexGuard<'_, App> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reading a large file takes a while, so the lock is taken only afterwards.
    pub fn import(&self, file: &str, bytes: &[u8]) {
        let incoming = Incoming::read(bytes).of_file(file);
        self.lock().change(|app| app.import(incoming));
    }

    /// The slow parts run with the lock released.
    pub fn work(&self) {
        self.sync();
        // One job may lead to another, as the puzzles of a booklet do.
        while let Some(ticket) = self.take_job() {
            let finished = ticket.run();
            self.lock().change(|app| app.finish(finished));
            self.sync();
        }
    }

    fn take_job(&self) -> Option<Ticket> {
        self.lock().take_job()
    }

    pub fn sync(&self) {
        let sync = self.lock().change(|app| app.cx.store.begin_sync());
        if let Some(sync) = sync {
            let synced = sync.run();
            self.lock().change(|app| app.cx.store.finish_sync(synced));
        }
    }
}
