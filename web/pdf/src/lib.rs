//! The picture reader with a PDF renderer, which is so large that only a PDF loads it.

use wasm_bindgen::prelude::*;

/// Draws and reads each page, and returns the texts that `Game.importScans` takes.
#[wasm_bindgen(js_name = readPdf)]
pub fn read_pdf(file: Vec<u8>, corners: &[f32]) -> Vec<String> {
    samurai_picture::scan_pdf(file, corners)
}
