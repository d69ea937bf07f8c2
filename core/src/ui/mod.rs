//! What screens are made of: controls, sheets, stages, layouts and the camera.
//!
//! All of it is plain data and geometry. It knows no screen, and changes no game.

pub(crate) mod area;
pub(crate) mod board;
pub(crate) mod camera;
pub(crate) mod control;
pub(crate) mod effect;
pub(crate) mod focus;
pub(crate) mod icon;
pub(crate) mod key;
pub(crate) mod layout;
pub(crate) mod photo;
pub(crate) mod picture;
pub(crate) mod ripple;
pub(crate) mod sheet;
pub(crate) mod stage;
pub(crate) mod surface;
pub(crate) mod travel;
pub(crate) mod view;
pub(crate) mod viewport;
