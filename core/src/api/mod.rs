//! What shells call: a session, a window on it, and what goes in and comes out of them.

mod backups;
mod changes;
mod checks;
pub(crate) mod error;
pub(crate) mod frame;
pub(crate) mod hint;
pub(crate) mod input;
mod nodes;
pub(crate) mod page;
mod rows;
pub(crate) mod session;
mod shared;
pub(crate) mod update;
pub(crate) mod window;
