//! A puzzle or a game as one word, for the fragment of an address. Opening it generates nothing.
//!
//! The word is base 32, whose letters and digits survive every messenger and pack well in a QR code.

use data_encoding::BASE32_NOPAD;

use super::saved_game::only_solution;
use super::{position, words};
use crate::board::{Board, Cell};
use crate::game::{
    Action, Game, GameId, MAX_CLOCK_MS, Marks, MistakeMode, Origin, Record, Setup, Snapshot,
};
use crate::words::{Text, say};

/// The word starts with this, its version and a dash.
const MARK: &str = "SAMURAI";
const VERSION: u32 = 1;
/// A mail program may have broken the word into this many lines.
const MOST_PIECES: usize = 200;
/// More than any position takes.
const LONGEST: usize = 48 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkKind {
    /// The givens alone.
    Puzzle,
    /// The board as it stands, for a friend.
    Position,
    /// The game itself, for another of the player's devices.
    Game,
}

/// A link that has been read and checked. Its game has one move at most.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameLink {
    pub kind: LinkKind,
    pub game: Game,
}

const KINDS: [(LinkKind, &str); 3] =
    [(LinkKind::Puzzle, "puzzle"), (LinkKind::Position, "position"), (LinkKind::Game, "game")];

impl GameLink {
    /// What follows the `#`. A friend's link says nothing of the player's own game but its board.
    pub fn fragment(kind: LinkKind, game: &Game) -> String {
        let (mut setup, mut snapshot, mut clock_ms) =
            (game.setup().clone(), game.snapshot(), game.clock_ms());
        if kind != LinkKind::Game {
            let origin = setup.origin.code().map_or(Origin::Imported, Origin::Shared);
            setup = Setup { id: GameId(0), origin, mistakes: MistakeMode::Unlimited, ..setup };
            (snapshot.mistakes, snapshot.carried_on, clock_ms) = (0, false, 0);
        }
        if kind == LinkKind::Puzzle {
            snapshot = Snapshot {
                marks: Marks::of(&setup.givens),
                bookmark: None,
                assisted: false,
                ..snapshot
            };
        }
        let (kind, id, mode) =
            (KINDS[kind as usize].1, words::write_id(setup.id), words::write_mode(setup.mistakes));
        let origin = words::write_named_origin(setup.origin, setup.name.as_ref());
        let mut bytes = format!("{kind} {clock_ms} {id} {mode} {origin}\n").into_bytes();
        let mut entered = [0; Cell::COUNT.div_ceil(8)];
        for (cell, _) in snapshot.marks.board().digits().filter(|&(cell, _)| !game.is_given(cell)) {
            entered[cell.ordinal() / 8] |= 1 << (cell.ordinal() % 8);
        }
        bytes.extend(entered.into_iter().chain(position::write(&snapshot)));
        seal(&bytes)
    }

    /// Finds a link anywhere in a text. `None` if there is none.
    pub fn find(text: &str) -> Option<Result<Self, Text>> {
        let text = text.to_ascii_uppercase();
        let (version, rest) = text.match_indices(MARK).find_map(|(start, _)| {
            let (before, after) = (&text[..start], &text[start + MARK.len()..]);
            let (version, rest) = after.split_at(after.find(|c: char| !c.is_ascii_digit())?);
            // Elsewhere it is more likely part of a title or of a file's name.
            let starts_a_fragment =
                before.trim().is_empty() || before.ends_with('#') || before.ends_with("%23");
            Some((version.parse::<u32>().ok()?, rest.strip_prefix('-')?))
                .filter(|_| starts_a_fragment)
        })?;
        if version > VERSION {
            return Some(Err(say!("save_newer", say!("this_link"))));
        }
        let link = unseal(rest).filter(|_| version == VERSION).and_then(|bytes| Self::read(&bytes));
        Some(link.ok_or_else(|| say!("link_damaged")))
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let (title, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == b'\n')?);
        let [kind, clock_ms, id, mode, origin] =
            str::from_utf8(title).ok()?.splitn(5, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let (entered, rest) = rest[1..].split_at_checked(Cell::COUNT.div_ceil(8))?;
        let snapshot = position::read(rest)?;
        let is_given = |cell: Cell| entered[cell.ordinal() / 8] >> (cell.ordinal() % 8) & 1 == 0;
        let givens =
            Board::from_fn(|cell| snapshot.marks.squares[cell].digit.filter(|_| is_given(cell)));
        let (kind, _) = KINDS.into_iter().find(|&(_, word)| word == kind)?;
        let clock_ms = clock_ms.parse().ok().filter(|&ms| ms <= MAX_CLOCK_MS)?;

        let setup = words::read_setup(id, mode, givens, origin)?;
        let solution = only_solution(&setup.givens).ok()?;
        let mut game = Game::new(setup, solution);
        game.apply(Record { clock_ms, action: Action::Arrive(snapshot.into()) }).ok()?;
        game.apply(Record { clock_ms, action: Action::Clock }).ok();
        Some(Self { kind, game })
    }
}

/// Deflates the bytes, adds their CRC-32, and spells that out.
pub fn seal(bytes: &[u8]) -> String {
    let mut packed = position::deflate(bytes);
    packed.extend(crc32fast::hash(&packed).to_le_bytes());
    format!("{MARK}{VERSION}-{}", BASE32_NOPAD.encode(&packed))
}

/// The bytes of the word that the text starts with, which may run over several lines.
pub fn unseal(text: &str) -> Option<Vec<u8>> {
    let mut word = String::new();
    let pieces = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|piece| !piece.is_empty());
    pieces.take(MOST_PIECES).find_map(|piece| {
        word.push_str(piece.get(..LONGEST.saturating_sub(word.len())).unwrap_or(piece));
        let bytes = BASE32_NOPAD.decode(word.as_bytes()).ok()?;
        let (packed, &sum) = bytes.split_last_chunk()?;
        position::inflate(Some(packed).filter(|it| crc32fast::hash(it) == u32::from_le_bytes(sum))?)
    })
}
