//! Puzzles: their levels, grades, generation, codes and text formats.

mod level;
pub use level::{Level, UnknownLevel};

mod code;
pub use code::{Code, CodeError, UnknownGenerator};

mod generator;
pub(crate) use generator::specimen;
pub use generator::{Cancelled, Puzzle, generate};

mod playable;
pub use playable::{Unplayable, unique_solution};

mod suspects;
pub(crate) use suspects::suspects;

mod name;
pub(crate) use name::Name;

mod grade;
pub(crate) use grade::level_needed;
pub use grade::{Grade, SolutionCount, grade};

mod measures;
pub use measures::{Measures, measure};

mod writer;
pub(crate) use writer::Message;
pub use writer::{find_code, grid_text, share_text};
