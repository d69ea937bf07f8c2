//! Asking for a file's name on the bottom line, where a phone would show a picker.

use std::path::{Path, PathBuf};

use samurai_core::Input;

use crate::{folder, output};

pub struct Prompt {
    pub typed: String,
    /// What to write, if the file is to be saved and not opened.
    contents: Option<Vec<u8>>,
    pub error: Option<String>,
}

pub enum Answer {
    Opened(Input),
    Saved(PathBuf),
}

impl Prompt {
    pub fn open() -> Self {
        Self { typed: String::new(), contents: None, error: None }
    }

    pub fn save(name: &str, contents: Vec<u8>) -> Self {
        Self { typed: name.to_owned(), contents: Some(contents), error: None }
    }

    /// The key of its phrase.
    pub fn label(&self) -> &'static str {
        if self.contents.is_some() { "shell_ask_save" } else { "shell_ask_open" }
    }

    pub fn answer(&self) -> anyhow::Result<Answer> {
        // A file dropped on a terminal arrives quoted.
        let typed = self.typed.trim().trim_matches(['\'', '"']);
        let in_home =
            typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = in_home.unwrap_or_else(|| typed.into());
        match &self.contents {
            Some(contents) => output::write_new(&path, contents).map(|()| Answer::Saved(path)),
            None => opened(&path).map(Answer::Opened),
        }
    }
}

/// What opens this file in the game.
pub fn opened(path: &Path) -> anyhow::Result<Input> {
    Ok(Input::ImportFile { name: path.to_string_lossy().into(), bytes: folder::read(path)? })
}
