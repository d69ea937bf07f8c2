//! A game's journal: two lines of header, then a line for each record.
//!
//! Each record's checksum continues the one before, and the first continues the game's id. So a
//! line that is lost, repeated, moved or from another game ends the journal as a changed one does.

use super::version::Format;
use super::{line, moves, words};
use crate::game::{Game, GameId, Record, Setup};
use crate::puzzle::unique_solution;

/// Where a journal ends, which is all that it takes to add to it.
#[derive(Clone, Copy, Debug)]
pub struct End {
    checksum: u32,
    pub records: usize,
}

impl End {
    fn of_header(game: &Game) -> Self {
        Self { checksum: game.setup().id.0 as u32, records: 0 }
    }

    pub fn push(&mut self, file: &mut Vec<u8>, record: &Record) {
        self.checksum = line::push(file, self.checksum, &moves::write(record));
        self.records += 1;
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Condition {
    Whole(End),
    /// Its last line was never finished, which is what a kill or a full disk leaves.
    Torn,
    Damaged,
}

/// As much of a journal as is intact.
pub struct Intact {
    pub game: Game,
    pub condition: Condition,
    /// The bytes that hold the game.
    pub length: usize,
}

pub fn write(game: &Game) -> (Vec<u8>, End) {
    let (mut file, mut end) = (header(game), End::of_header(game));
    game.history().iter().for_each(|record| end.push(&mut file, record));
    (file, end)
}

/// Replays all that is intact. `spare` stands in for a damaged header.
pub fn read(file: &[u8], spare: Option<&Setup>) -> Option<Intact> {
    let own = read_header(file).filter(|(own, _)| spare.is_none_or(|it| it.id == own.setup().id));
    if let Some((game, length)) = own {
        return Some(replay(game, file, length));
    }
    let game = Game::new(spare?.clone(), unique_solution(&spare?.givens).ok()?);
    let length = header(&game).len();
    Some(Intact { condition: Condition::Damaged, ..replay(game, file, length) })
}

/// Whether every checksum holds, which is far cheaper to learn than by replaying.
pub fn is_unchanged(file: &[u8], id: GameId) -> bool {
    let mut lines = line::split(file);
    lines.by_ref().take(2).filter_map(|bytes| line::check(bytes, 0)).count() == 2
        && lines.try_fold(id.0 as u32, |seed, bytes| Some(line::check(bytes, seed)?.1)).is_some()
}

fn header(game: &Game) -> Vec<u8> {
    let mut file = Vec::new();
    line::push(&mut file, 0, &Format::JOURNAL.title());
    line::push(&mut file, 0, &words::write_start(game.setup(), game.solution()));
    file
}

fn read_header(file: &[u8]) -> Option<(Game, usize)> {
    let mut lines = line::split(file);
    let (title, start) = (lines.next()?, lines.next()?);
    line::check(title, 0).filter(|(text, _)| Format::JOURNAL.is_title(text))?;
    Some((words::read_start(line::check(start, 0)?.0)?, title.len() + start.len()))
}

fn replay(mut game: Game, file: &[u8], mut length: usize) -> Intact {
    let mut end = End::of_header(&game);
    for bytes in line::split(file.get(length..).unwrap_or_default()) {
        if !bytes.ends_with(b"\n") {
            let torn = line::is_torn(bytes, end.checksum);
            let condition = if torn { Condition::Torn } else { Condition::Damaged };
            return Intact { game, condition, length };
        }
        let applied = line::check(bytes, end.checksum).and_then(|(text, checksum)| {
            game.apply(moves::read(text).ok()?).ok().map(|_| checksum)
        });
        let Some(checksum) = applied else {
            return Intact { game, condition: Condition::Damaged, length };
        };
        length += bytes.len();
        end = End { checksum, records: end.records + 1 };
    }
    Intact { game, condition: Condition::Whole(end), length }
}
