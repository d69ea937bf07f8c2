//! What the tests and the fuzz targets share: a disk that can fail, games, and checks.

#![cfg_attr(fuzzing, allow(dead_code))]

pub mod any_input;
pub(super) mod backups;
pub(super) mod games;
pub(super) mod medium;
pub(super) mod simulated;
