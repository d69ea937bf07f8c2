//! One file or folder for each screen, with its state, events, update and view.
//!
//! A screen opens another by returning it. The ways back to the start and to the game are
//! outcomes that the app resolves, so no two screens import each other.

// What the screens share.
mod arriving;
mod backups;
pub(crate) mod board;
mod giving_up;
pub(crate) mod incoming;
mod links;
mod listing;
mod naming;
pub(crate) mod screen;
mod sharing;
pub(crate) mod starting;
mod times;
mod transcript;
mod verdict;

// The screens.
mod about;
pub(crate) mod daily;
mod editor;
pub(crate) mod ending;
mod games;
pub(crate) mod generating;
mod hand_over;
mod help;
mod history;
pub(crate) mod message;
mod open;
pub(crate) mod paused;
pub(crate) mod picture;
pub(crate) mod play;
mod preferences;
mod print;
mod puzzles;
mod question;
mod renaming;
mod replay;
pub(crate) mod results;
mod review;
mod school;
pub(crate) mod start;
mod statistics;
pub(crate) mod warm_up;

#[cfg(test)]
mod tests;
