//! An unfinished game as one line: all that a list shows of it, and which journal has its moves.
//!
//! The profile lists the latest few games, and shelves list the rest, so that a commit does not
//! cost more as they pile up.

use super::version::Format;
use super::{line, words};
use crate::board::{Board, Cell, Digit};
use crate::game::{Digest, Lives, MAX_CLOCK_MS, Setup, Slot, Summary};
use crate::save::files::{Journal, MAX_NUMBER};

const LIVES: [(Lives, &str); 3] =
    [(Lives::Left, "alive"), (Lives::Gone, "lost"), (Lives::CarriedOn, "carried-on")];

pub struct Listed {
    pub number: u64,
    pub setup: Setup,
    /// The journal's length, and where the game then stood. Older profiles may not say.
    pub state: Option<(usize, Summary)>,
}

pub fn write(slot: &Slot, Journal { number, length, .. }: &Journal) -> String {
    let Setup { id, origin, mistakes: mode, givens, name } = slot.setup();
    let Summary { board, clock_ms, mistakes, assisted, touched, lives, digest } = slot.summary();
    let letter = |cell: Cell| match board[cell] {
        None => '.',
        Some(digit) if givens[cell].is_some() => char::from(b'0' + digit.get()),
        Some(digit) => char::from(b'a' + digit.get() - 1),
    };
    let (id, mode, lives) =
        (words::write_id(*id), words::write_mode(*mode), LIVES[lives as usize].1);
    let [assisted, touched] = [assisted, touched].map(u8::from);
    let digest = digest.map_or("-".to_owned(), |digest| format!("{:016x}", digest.0));
    let board = String::from_iter(Cell::all().map(letter));
    let origin = words::write_named_origin(*origin, name.as_ref());
    format!(
        "slot {number} {length} {id} {mode} {clock_ms} {mistakes} {assisted} {touched} {lives} {digest} {board} {origin}"
    )
}

pub fn read(text: &str) -> Option<Listed> {
    let mut parts = text.strip_prefix("slot ")?.splitn(12, ' ');
    let [
        number,
        length,
        id,
        mode,
        clock_ms,
        mistakes,
        assisted,
        touched,
        lives,
        digest,
        cells,
        origin,
    ] = std::array::from_fn(|_| parts.next().unwrap_or_default());
    let cells: &[u8; Cell::COUNT] = cells.as_bytes().try_into().ok()?;
    let (mut givens, mut board) = (Board::default(), Board::default());
    for (cell, &letter) in Cell::all().zip(cells) {
        (givens[cell], board[cell]) = match letter {
            b'.' => continue,
            b'1'..=b'9' => (Digit::new(letter - b'0'), Digit::new(letter - b'0')),
            b'a'..=b'i' => (None, Digit::new(letter - b'a' + 1)),
            _ => return None,
        };
    }
    let digest = (digest != "-").then(|| words::read_hex(digest, "flaw_not_key").map(Digest));
    let summary = Summary {
        lives: LIVES.into_iter().find(|&(_, word)| word == lives)?.0,
        digest: digest.transpose().ok()?,
        ..read_figures([clock_ms, mistakes, assisted, touched], board)?
    };
    let setup = words::read_setup(id, mode, givens, origin)?;
    Some(Listed {
        number: file_number(number)?,
        setup,
        state: Some((length.parse().ok()?, summary)),
    })
}

/// A `summary` line of version 2, after its number.
pub fn read_summary(text: &str) -> Option<(usize, Summary)> {
    let [length, clock_ms, mistakes, assisted, touched, board] =
        text.splitn(6, ' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    Some((
        length.parse().ok()?,
        read_figures([clock_ms, mistakes, assisted, touched], board.parse().ok()?)?,
    ))
}

fn read_figures(
    [clock_ms, mistakes, assisted, touched]: [&str; 4],
    board: Board,
) -> Option<Summary> {
    Some(Summary {
        board,
        clock_ms: clock_ms.parse().ok().filter(|&ms| ms <= MAX_CLOCK_MS)?,
        mistakes: mistakes.parse().ok()?,
        assisted: words::read_flag(assisted)?,
        touched: words::read_flag(touched)?,
        lives: Lives::Left,
        digest: None,
    })
}

pub fn file_number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|&number| number < MAX_NUMBER)
}

pub fn write_shelf(games: &[(&Slot, Journal)]) -> Vec<u8> {
    let mut file = Vec::new();
    line::push(&mut file, 0, &Format::SHELF.title());
    games.iter().for_each(|(slot, journal)| _ = line::push(&mut file, 0, &write(slot, journal)));
    file
}

/// The games whose lines are intact.
pub fn read_shelf(file: &[u8]) -> Vec<Listed> {
    line::split(file).filter_map(|bytes| read(line::check(bytes, 0)?.0)).collect()
}
