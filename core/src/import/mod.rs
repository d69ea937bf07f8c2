//! Reading puzzles from what a player brings.

mod text;
pub(crate) use text::{DOCUMENT_KEY, text_of};
pub use text::{Imported, ReadError, Reader, read_puzzle};

mod picture;
pub use picture::{
    Doubt, PictureError, PicturedPuzzle, Scan, Thumbnail, needs_scanning, puzzles_among,
};
