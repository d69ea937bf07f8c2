//! Trying a picture at several sizes, and keeping the best outcome.

use std::cmp::Reverse;

use kurbo::Point;
use samurai_core::{PictureError, PicturedPuzzle};

use crate::doubts::Reading;
use crate::grey::Grey;
use crate::patch::Outline;
use crate::pixels::Pixels;
use crate::placing::Shape;
use crate::reading::settle;
use crate::repair::Rules;
use crate::sighting::look;
use crate::tiles::Tiles;
use crate::{finding, handwriting, samurai};

/// A board's reading and its upright cells, or why it has none.
type Outcome = Result<(Reading, Vec<Outline>), PictureError>;

/// Each board in the picture, in reading order, or the one reason why there is none.
///
/// `corners` says where a board is that could not be found: its four outer corners in any order,
/// each as shares of the picture's width and height.
pub fn read(
    pixels: Pixels,
    corners: Option<[[f32; 2]; 4]>,
) -> Vec<Result<PicturedPuzzle, PictureError>> {
    let grey = pixels.grey();
    let in_pixels = |[x, y]: [f32; 2]| {
        Point::new(f64::from(x) * grey.width as f64, f64::from(y) * grey.height as f64)
    };
    let outcomes =
        search((pixels, &grey), (Shape::Samurai, samurai::rules), |tiles| match corners {
            Some(corners) => Ok(vec![finding::board_within(corners.map(in_pixels), tiles)]),
            None => finding::boards(&grey, tiles, Shape::Samurai),
        });
    let puzzle = |(reading, outlines): (_, Vec<_>)| samurai::puzzle(&reading, &outlines, &grey);
    outcomes.into_iter().map(|outcome| outcome.map(puzzle)).collect()
}

/// The 9x9 sudokus in a picture. Real photos of those are plentiful, and so measure the reader.
pub fn read_plain(pixels: Pixels, rules: Rules) -> Vec<Reading> {
    let grey = pixels.grey();
    let find = |tiles: &_| finding::boards(&grey, tiles, Shape::Plain);
    let outcomes = search((pixels, &grey), (Shape::Plain, rules), find);
    outcomes.into_iter().flatten().map(|(reading, _)| reading).collect()
}

/// An outcome for each board that `find` gives. There is always at least one.
fn search(
    (pixels, grey): (Pixels, &Grey),
    (shape, rules): (Shape, Rules),
    find: impl Fn(&Tiles) -> Result<Vec<Vec<Outline>>, PictureError>,
) -> Vec<Outcome> {
    let (mut best, mut reason) = (Vec::new(), PictureError::NoBoard);
    for tiles in finding::tilings(grey) {
        let boards = find(&tiles).inspect_err(|&error| reason = reason.max(error));
        let outcomes = boards.into_iter().flatten().map(|outlines| {
            let mut cells = look(grey, outlines, shape);
            handwriting::weigh(&mut cells);
            Ok((settle(pixels, &cells, rules)?, cells.iter().map(|cell| cell.outline).collect()))
        });
        best = std::cmp::max_by_key(outcomes.collect(), best, |outcomes| merit(outcomes));
        if !best.is_empty() && best.iter().all(is_final) {
            break;
        }
    }
    // Enough blur wipes the digits out before the lines, and then the lines too.
    let saw_nothing = match best[..] {
        [] => reason == PictureError::NoBoard,
        [Err(PictureError::Empty)] => true,
        _ => false,
    };
    if saw_nothing && finding::is_blurred(grey) {
        best = vec![Err(PictureError::NothingSharp)];
    } else if best.is_empty() {
        best.push(Err(reason));
    }
    best
}

/// Whether another size could not do much better.
fn is_final(outcome: &Outcome) -> bool {
    match outcome {
        Ok((reading, _)) => {
            // Handwriting is as hard to read at any size.
            let is_played = reading.is_played();
            let may_clear = |&&n: &&usize| reading.entries[n] == 0 || !is_played;
            reading.is_playable && reading.doubts.iter().filter(may_clear).count() <= 3
        }
        Err(error) => matches!(error, PictureError::Solved | PictureError::Empty),
    }
}

fn merit(outcomes: &[Outcome]) -> impl Ord + use<> {
    let readings = || outcomes.iter().flatten().map(|(reading, _)| reading);
    let playable = readings().filter(|reading| reading.is_playable).count();
    let doubts: usize = readings().map(|reading| reading.doubts.len()).sum();
    let settled = outcomes.iter().filter(|outcome| is_final(outcome)).count();
    // A board that was misplaced can look empty, so any other outcome counts for more.
    let inked =
        outcomes.iter().filter(|outcome| !matches!(outcome, Err(PictureError::Empty))).count();
    (playable, inked, settled, readings().count(), outcomes.len(), Reverse(doubts))
}
