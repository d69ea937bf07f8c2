//! Samurai Sudoku: the whole game, for any shell to put a window on.
//!
//! Only what this file re-exports is public. Start from [`Session`] and [`GameWindow`].

#![forbid(unsafe_code)]
// A browser has no use for folders, a system clock or scripted time.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

mod board;
pub use board::{Board, BoardError, Cell, Clash, Digit, Grid};

mod words;
pub use words::{Language, Text};

mod coach;
pub use coach::{
    ExplainedStep, Explanation, FullExplanation, Method, ReasonedStep, explain, explain_in_full,
};

mod solver;
pub use solver::Technique;
pub use solver::{Solutions, solve};

#[cfg(test)]
mod samples;

mod puzzle;
pub use puzzle::{Cancelled, Code, CodeError, Puzzle, UnknownGenerator, generate};
pub use puzzle::{Grade, SolutionCount, grade};
pub use puzzle::{Level, UnknownLevel};
pub use puzzle::{Measures, measure};
pub use puzzle::{Unplayable, unique_solution};
pub use puzzle::{find_code, grid_text, share_text};

mod import;
pub use import::{
    Doubt, PictureError, PicturedPuzzle, Scan, Thumbnail, needs_scanning, puzzles_among,
};
pub use import::{Imported, ReadError, Reader, read_puzzle};

mod school;

mod print;
pub use print::{Booklet, Paper, PrintedPuzzle, typeface};

mod calendar;

mod game;
pub use game::{LevelStatistics, MistakeMode};

mod review;

mod settings;
pub use settings::Settings;

mod save;
#[cfg(fuzzing)]
pub use save::rig::any_input;
pub use save::{Backup, Document, Export, SaveError, export_folder, saved_language};
pub use save::{Batch, FileChange, MemoryDisk, StorageFault};

mod sound;
pub use sound::{Sound, SoundFile, sounds};

mod ui;
pub use ui::area::Area;
pub use ui::board::Fill;
pub use ui::camera::Gesture;
pub use ui::control::Tone;
pub use ui::effect::{Effect, Haptic};
pub use ui::key::{Key, Modifiers};
pub use ui::picture::{Layer, LayerKind, Picture};
pub use ui::sheet::{FieldKind, Ground};
pub use ui::surface::{Caption, Surface, SurfaceId};
pub use ui::viewport::{Measure, Viewport};

mod paint;
pub use paint::theme::Palette;

mod context;
pub use context::host::Host;

mod screens;

mod app;
pub use app::pointers::{Pointer, PointerPhase};

mod api;
pub use api::error::SessionError;
pub use api::frame::{CellView, Frame, GameStatus, Ink, Phrase};
pub use api::hint::{CellNotes, Hint, HintReason};
pub use api::input::Input;
pub use api::page::{Fact, Item, NodeRole, Page, PageRow, ReaderAction, ReaderNode, RowGroup};
pub use api::session::Session;
pub use api::update::{Placement, Update, WindowContent};
pub use api::window::{GameWindow, phrase, run_job};

#[cfg(feature = "uniffi")]
mod ffi;
#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!("samurai");
