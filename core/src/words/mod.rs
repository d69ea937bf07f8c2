//! Every phrase of the game, from one Fluent catalogue for each language.

mod catalogue;
mod forms;
mod language;
mod locale;
mod say;
mod text;
mod variables;

pub use language::Language;
pub(crate) use locale::locale_of;
pub(crate) use say::say;
pub use text::Text;

#[cfg(test)]
mod tests;
