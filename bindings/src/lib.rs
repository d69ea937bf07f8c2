//! The core and the picture reader as one library for Kotlin and Swift.
//!
//! The core's `uniffi` feature declares its own exports. The reader depends on the core, so its one
//! call is exported here.

samurai_core::uniffi_reexport_scaffolding!();
uniffi::setup_scaffolding!("picture");

/// Why `readPicture` was not given a picture.
#[derive(Debug, uniffi::Error)]
pub enum PixelsError {
    /// The width or the height is less than 0.
    NegativeSize,
}

impl std::fmt::Display for PixelsError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a picture's size cannot be negative")
    }
}

/// Reads an upright picture of 8-bit RGBA, and returns the text that `GameWindow.importScans`
/// takes. `corners` is empty, or what `Effect.ReadCorners` gave. It blocks.
#[uniffi::export]
fn read_picture(
    rgba: Vec<u8>,
    width: i32,
    height: i32,
    corners: Vec<f32>,
) -> Result<String, PixelsError> {
    let side = |length: i32| u32::try_from(length).map_err(|_| PixelsError::NegativeSize);
    Ok(samurai_picture::scan(&rgba, side(width)?, side(height)?, &corners))
}
