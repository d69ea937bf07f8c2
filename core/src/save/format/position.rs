//! A whole position as bytes, for a link and for the record that a link becomes.
//!
//! The cells are written one field at a time, each as its difference from what the fields before it
//! suggest. Full notes then come to runs of zeros, which deflate to almost nothing.

use data_encoding::BASE32_NOPAD;

use crate::board::{Board, Cell, CellMap, Digit, DigitSet};
use crate::game::{Colour, Marks, Note, NoteColours, NoteLink, Snapshot, Square, Stroke};

const SETS: usize = 7;
/// The digit, the colour, two for each set, and each note's colour.
const FIELDS: usize = 2 + 2 * SETS + 9;
/// Added to a cell's digit when every digit was once pencilled there.
const FULL_NOTES: u8 = 10;
/// More than two boards with all their links.
const MOST_BYTES: usize = 32 << 10;

pub fn write_word(snapshot: &Snapshot) -> String {
    BASE32_NOPAD.encode(&deflate(&write(snapshot)))
}

pub fn read_word(word: &str) -> Option<Snapshot> {
    read(&inflate(&BASE32_NOPAD.decode(word.as_bytes()).ok()?)?)
}

pub fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(bytes, 9)
}

pub fn inflate(bytes: &[u8]) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_with_limit(bytes, MOST_BYTES).ok()
}

pub fn write(Snapshot { marks, bookmark, mistakes, assisted, carried_on }: &Snapshot) -> Vec<u8> {
    let mut bytes = vec![u8::from(*assisted) | u8::from(*carried_on) << 1];
    bytes.extend(mistakes.to_le_bytes());
    let cells = write_cells(marks);
    bytes.extend(cells.iter().copied().chain(write_links(marks)));
    if let Some(bookmark) = bookmark {
        bytes.extend(
            difference(&write_cells(bookmark), &cells).into_iter().chain(write_links(bookmark)),
        );
    }
    bytes
}

pub fn read(bytes: &[u8]) -> Option<Snapshot> {
    let (&[flags @ 0..4], rest) = bytes.split_first_chunk()? else { return None };
    let (&mistakes, rest) = rest.split_first_chunk()?;
    let (cells, mut rest) = rest.split_at_checked(FIELDS * Cell::COUNT)?;
    let marks = Marks { squares: read_cells(cells)?, links: read_links(&mut rest)? };
    let mut bookmark = None;
    if !rest.is_empty() {
        let squares = read_cells(&difference(rest.split_off(..cells.len())?, cells))?;
        bookmark = Some(Marks { squares, links: read_links(&mut rest)? });
    }
    let (assisted, carried_on, mistakes) =
        (flags & 1 != 0, flags & 2 != 0, u32::from_le_bytes(mistakes));
    rest.is_empty().then_some(Snapshot { marks, bookmark, mistakes, assisted, carried_on })
}

fn difference(one: &[u8], other: &[u8]) -> Vec<u8> {
    one.iter().zip(other).map(|(one, other)| one ^ other).collect()
}

fn xor(one: DigitSet, other: DigitSet) -> DigitSet {
    (one - other) | (other - one)
}

/// The notes that a cell would show, of those that the player has not taken out.
fn likely_notes(board: &Board, cell: Cell, left: DigitSet) -> DigitSet {
    if board[cell].is_some() { DigitSet::EMPTY } else { left - board.seen_from(cell) }
}

fn write_cells(marks: &Marks) -> Vec<u8> {
    let (board, mut bytes) = (marks.board(), vec![0; FIELDS * Cell::COUNT]);
    for (cell, square) in marks.squares.iter() {
        let Square { notes, struck, ruled_out, displaced, corners, displaced_corners, .. } = square;
        let written = notes | displaced | struck | ruled_out;
        let (is_full, left) = (written == DigitSet::ALL, written - struck - ruled_out);
        let sets: [_; SETS] = [
            if is_full { DigitSet::EMPTY } else { written },
            struck,
            ruled_out,
            xor(notes, likely_notes(&board, cell, left)),
            xor(displaced, left - notes),
            corners,
            displaced_corners,
        ];
        let digit = square.digit.map_or(0, Digit::get) + FULL_NOTES * u8::from(is_full);
        let fields = [digit, Colour::number(square.colour)]
            .into_iter()
            .chain(sets.into_iter().flat_map(|set| set.bits().to_le_bytes()))
            .chain(Digit::all().map(|digit| Colour::number(square.note_colours.get(digit))));
        for (field, byte) in fields.enumerate() {
            bytes[field * Cell::COUNT + cell.ordinal()] = byte;
        }
    }
    bytes
}

fn read_cells(bytes: &[u8]) -> Option<CellMap<Square>> {
    let board = Board::from_fn(|cell| Digit::new(bytes[cell.ordinal()] % FULL_NOTES));
    let mut squares = CellMap::default();
    for cell in Cell::all() {
        let field = |field: usize| bytes[field * Cell::COUNT + cell.ordinal()];
        let colour =
            |at| Some(Colour::numbered(field(at))).filter(|it| Colour::number(*it) == field(at));
        let bits: [_; SETS] =
            std::array::from_fn(|set| u16::from_le_bytes([field(2 + 2 * set), field(3 + 2 * set)]));
        if field(0) >= 2 * FULL_NOTES || bits.iter().any(|&bits| bits > DigitSet::ALL.bits()) {
            return None;
        }
        let [written, struck, ruled_out, notes, displaced, corners, displaced_corners] =
            bits.map(DigitSet::from_bits);
        let left =
            if field(0) >= FULL_NOTES { DigitSet::ALL } else { written } - struck - ruled_out;
        let notes = xor(notes, likely_notes(&board, cell, left));
        let note_colours = Digit::all().try_fold(NoteColours::default(), |colours, digit| {
            Some(colours.with(digit, colour(2 + 2 * SETS + digit.offset())?))
        })?;
        let (digit, displaced, colour) = (board[cell], xor(displaced, left - notes), colour(1)?);
        squares[cell] = Square {
            digit,
            notes,
            struck,
            ruled_out,
            displaced,
            corners,
            displaced_corners,
            colour,
            note_colours,
        };
    }
    Some(squares)
}

fn write_links(marks: &Marks) -> Vec<u8> {
    let mut bytes = vec![marks.links.len() as u8];
    for NoteLink { ends, stroke } in &marks.links {
        bytes.extend(
            ends.iter()
                .flat_map(|end| [end.cell.row() as u8, end.cell.column() as u8, end.digit.get()]),
        );
        bytes.push(u8::from(*stroke == Stroke::Dashed));
    }
    bytes
}

fn read_links(bytes: &mut &[u8]) -> Option<Vec<NoteLink>> {
    let count = usize::from(*bytes.split_off_first()?);
    let note = |bytes: &[u8]| {
        Some(Note {
            cell: Cell::at(bytes[0].into(), bytes[1].into())?,
            digit: Digit::new(bytes[2])?,
        })
    };
    let link = |bytes: &[u8]| {
        let ends = Some([note(bytes)?, note(&bytes[3..])?]).filter(|[one, other]| one < other)?;
        Some(NoteLink {
            ends,
            stroke: *[Stroke::Solid, Stroke::Dashed].get(usize::from(bytes[6]))?,
        })
    };
    bytes.split_off(..7 * count)?.chunks(7).map(link).collect()
}
