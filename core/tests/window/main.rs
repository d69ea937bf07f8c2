//! The window as a shell uses it: with fingers, keys and nothing but its updates to go by.

mod expert;
mod files;
mod hints;
mod looking;
mod pictures;
mod playing;
mod pointers;
mod random_play;
mod raster;
mod scenarios;
mod shell;
