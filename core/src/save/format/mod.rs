//! The formats, which every later release must open. Nothing here touches a file.
//!
//! Each name and number in them is spelt out in this module, so that renaming something in the
//! game cannot change a format.

pub(super) mod backup;
pub(super) mod document;
pub(super) mod draft;
pub(super) mod history;
pub(super) mod journal;
pub(super) mod line;
pub(super) mod link;
pub(super) mod listing;
pub(super) mod moves;
mod position;
pub(super) mod profile;
pub(super) mod ready;
mod rejection;
pub(super) mod saved_game;
pub(super) mod settings;
mod totals;
pub(super) mod version;
pub(super) mod words;
