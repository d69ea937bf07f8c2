//! A record as words, in journals and saved games alike.

mod read;
mod write;

pub use read::read;
pub use write::write;
