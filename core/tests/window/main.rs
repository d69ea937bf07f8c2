//! The window as a shell uses it: with fingers, keys and nothing but its updates to go by.

mod ahead;
mod corners;
mod devices;
mod expert;
mod files;
mod greeting;
mod hints;
mod keys;
mod looking;
mod pencil;
mod pictures;
mod playing;
mod pointers;
mod promises;
mod random_play;
mod raster;
mod review;
mod scenarios;
mod shell;
mod slips;
