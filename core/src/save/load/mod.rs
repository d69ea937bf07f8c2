//! Reads a folder, and makes the most of whatever is damaged. It writes nothing.

mod folder;
mod games;
mod history;
mod loader;
mod profiles;

pub(super) use folder::load;
pub use folder::saved_language;
pub(super) use loader::Unreadable;
