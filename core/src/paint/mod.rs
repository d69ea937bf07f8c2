//! Pictures: the board, the pad, icons and the rest, as layers that every shell paints alike.

mod badges;
pub(crate) mod board;
pub(crate) mod calendar;
pub(crate) mod canvas;
mod chains;
pub(crate) mod chart;
mod colours;
mod controls;
pub(crate) mod cover;
pub(crate) mod diagram;
mod edges;
mod geometry;
pub(crate) mod honours;
pub(crate) mod icons;
pub(crate) mod miniature;
mod navigator;
mod notes;
mod pencil;
pub(crate) mod photo;
pub(crate) mod qr_code;
pub(crate) mod scene;
pub(crate) mod seal;
pub(crate) mod sketch;
mod stage;
pub(crate) mod theme;
pub(crate) mod timeline;
