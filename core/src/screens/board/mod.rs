//! What the screens with a board share: choosing cells, the camera, the pad and the keys.

pub(crate) mod cells;
pub(super) mod controls;
pub(super) mod events;
pub(crate) mod framing;
pub(super) mod pencil;
pub(super) mod pencilling;
pub(super) mod playfield;
