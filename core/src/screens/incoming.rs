//! Finds out what pasted text or an opened file is, and takes the player to it.

use super::message::Message;
use super::puzzles::{Found, Puzzles};
use super::screen::Outcome;
use super::verdict::Verdict;
use super::{arriving, backups, giving_up, starting};
use crate::context::Context;
use crate::game::Game;
use crate::import::{Reader, text_of};
use crate::puzzle::{self, Code, CodeError, Name, find_code};
use crate::save::{self, Backup, Document, GameLink, sniff};
use crate::words::{Text, say};

/// The most puzzles of one file that are listed.
const LISTED: usize = 100;

pub(crate) enum Incoming {
    Game(Box<Game>),
    Backup(Box<Backup>),
    Link(Box<GameLink>),
    Code(Code),
    /// At least one. If the file goes on, there is either `more` or a `fault`.
    Puzzles {
        found: Vec<Found>,
        more: bool,
        fault: Option<Text>,
    },
    Unreadable(Text),
}

impl Incoming {
    /// It needs no session, so it holds no lock.
    pub fn read(bytes: &[u8]) -> Self {
        let saved = match sniff(bytes) {
            Some(Document::Backup) => Backup::read(bytes).map(|backup| Self::Backup(backup.into())),
            Some(Document::Game) => {
                save::read_game(bytes).map(|game| Self::Game(game.into())).map_err(Text::from)
            }
            None => return Self::link(bytes).unwrap_or_else(|| Self::puzzles(bytes)),
        };
        saved.unwrap_or_else(Self::Unreadable)
    }

    /// Names the puzzles that have no title after the file that they came in.
    pub fn of_file(mut self, file: &str) -> Self {
        if let Self::Puzzles { found, .. } = &mut self {
            let count = found.len();
            for (n, puzzle) in found.iter_mut().enumerate() {
                puzzle.name = puzzle.name.take().or_else(|| Name::of_file(file, n, count));
            }
        }
        self
    }

    /// `None` unless the start of the text has a link to a game, sound or not.
    pub fn link(bytes: &[u8]) -> Option<Self> {
        let link = GameLink::find(&text_of(&bytes[..bytes.len().min(1 << 16)]))?;
        Some(link.map_or_else(Self::Unreadable, |link| Self::Link(link.into())))
    }

    fn puzzles(bytes: &[u8]) -> Self {
        let (mut found, mut more, mut fault) = (Vec::new(), false, None);
        for read in Reader::new(bytes).take(LISTED + 1) {
            match read {
                Ok(_) if found.len() == LISTED => more = true,
                Ok(puzzle) => found.push(Found {
                    code: puzzle.code(),
                    verdict: Verdict::of(&puzzle.givens),
                    name: puzzle.title.as_deref().and_then(puzzle::Message::name_in),
                    title: puzzle.title,
                    givens: puzzle.givens,
                }),
                Err(error) => fault = Some(error.text()),
            }
        }
        if !found.is_empty() {
            return Self::Puzzles { found, more, fault };
        }
        let text = text_of(&bytes[..bytes.len().min(1 << 16)]);
        let text = text.trim();
        match find_code(text) {
            Some(code) => Self::Code(code),
            // Text too short to be givens was most likely meant as a code.
            None if (1..30).contains(&text.len()) && !text.contains("://") => text
                .parse()
                .map_or_else(|error: CodeError| Self::Unreadable(error.text()), Self::Code),
            None => Self::Unreadable(fault.unwrap_or_default()),
        }
    }

    /// What may replace something is asked about first.
    pub fn take_in(self, cx: &mut Context) -> Outcome {
        let refuse = |cause| Outcome::open(Message::new(say!("cannot_open"), cause));
        match self {
            Self::Game(game) => giving_up::ask_then_start(*game, cx),
            Self::Backup(backup) => backups::offer(*backup, cx),
            Self::Link(link) => arriving::follow(*link, cx),
            Self::Code(code) => starting::play_code(code, None, cx),
            Self::Puzzles { found, fault: None, .. } if found.len() == 1 => found[0].play(cx),
            // The puzzles before a fault are still there to choose from, under its message.
            Self::Puzzles { found, more, fault } => {
                Outcome::open(Puzzles { found, more }).then(fault.map_or(Outcome::Stay, refuse))
            }
            Self::Unreadable(fault) => refuse(fault),
        }
    }
}
