//! Finds the puzzles that stand whole on one line, alone or among other fields.

use super::layout::LINE_LENGTHS;
use super::mark::{self, DELIMITERS, LONG, Mark, is_drawing, is_prose, long_words};

/// The 81 cells of a grid on one line, and what stands beside them, such as a rating.
pub(super) fn whole_grid(text: &str) -> Option<(&str, String)> {
    let is_grid = |word: &&str| word.chars().count() == 81 && !is_prose(&mark::written(word));
    let grids: Vec<&str> =
        mark::words(text).flat_map(|w| w.split(['=', ':'])).filter(is_grid).collect();
    // The second is its solution.
    let ([grid] | [grid, _]) = grids[..] else { return None };
    (text.len() < 369).then(|| (grid, text.replace(grid, "")))
}

/// The whole puzzles on a line, of the right length or not.
pub(super) fn whole_puzzles(text: &str) -> Vec<Vec<Mark>> {
    if text.len() < LONG {
        return Vec::new();
    }
    let fits = |marks: &Vec<Mark>| LINE_LENGTHS.contains(&marks.len());
    let digits = |marks: &[Mark]| marks.iter().filter(|m| matches!(m, Mark::Digit(_))).count();
    let characters = |text: &str| text.chars().map(Mark::of_character).collect::<Vec<_>>();
    let mut words: Vec<_> = long_words(text).map(characters).filter(|m| !is_prose(m)).collect();
    if !words.iter().any(fits) {
        let fields = |text: &str| text.split(DELIMITERS).map(Mark::of_field).collect::<Vec<_>>();
        let written = mark::written(text);
        let by_place = match text.strip_suffix(DELIMITERS) {
            Some(shorter) if fits(&fields(shorter)) => fields(shorter),
            _ if text.contains(DELIMITERS) => fields(text),
            _ => characters(text),
        };
        if let Some(marks) = [&by_place, &written].into_iter().find(|m| fits(m) && !is_prose(m)) {
            return vec![marks.clone()];
        }
        if is_drawing(text) {
            return Vec::new();
        } else if words.is_empty() && by_place.len() > 3 * LONG && digits(&by_place) > 21 {
            // Spaces or empty fields count as places, unless they only set the cells apart.
            let has_blanks = written.iter().any(Mark::is_blank);
            words.push(if has_blanks { written } else { by_place });
        } else if words.is_empty() && written.len() >= LONG {
            words.push(written);
        }
        words.retain(|marks| !is_prose(marks));
    }
    // Tables list a puzzle's solution beside it.
    if words.iter().any(|marks| digits(marks) < 369) {
        words.retain(|marks| digits(marks) < 369);
    }
    words
}
