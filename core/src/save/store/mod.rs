//! The games, history and settings in memory, with the folder kept in step behind them.

mod attach;
mod backups;
mod games;
mod loading;
mod settings;
mod state;
mod syncing;
mod undo;

pub(crate) use backups::Restore;
pub(crate) use state::Store;
