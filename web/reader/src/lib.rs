//! The picture reader, as a module of its own, so that the game starts without it.

use wasm_bindgen::prelude::*;

/// Reads decoded pixels, and returns the text that `Game.importScans` takes. It may take seconds.
#[wasm_bindgen(js_name = readPicture)]
pub fn read_picture(rgba: &[u8], width: u32, height: u32, corners: &[f32]) -> String {
    samurai_picture::scan(rgba, width, height, corners)
}

/// A picture with more pixels is refused, so it need not be decoded.
#[wasm_bindgen(js_name = mostPixels)]
pub fn most_pixels() -> usize {
    samurai_core::PictureError::MOST_PIXELS
}
