//! The app behind a lock, which a session and its window share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::app::App;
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
    pub fn import(&self, bytes: &[u8]) {
        let incoming = Incoming::read(bytes);
        self.lock().change(|app| app.import(incoming));
    }

    /// The slow parts run with the lock released.
    pub fn work(&self) {
        let ticket = self.lock().take_job();
        if let Some(ticket) = ticket {
            let finished = ticket.run();
            self.lock().change(|app| app.finish(finished));
        }
        self.sync();
    }

    pub fn sync(&self) {
        let sync = self.lock().change(|app| app.cx.store.begin_sync());
        if let Some(sync) = sync {
            let synced = sync.run();
            self.lock().change(|app| app.cx.store.finish_sync(synced));
        }
    }
}
