//! What holds for every stage of a walk.

use std::collections::HashSet;

use super::{examples, minimal_puzzles};
use crate::board::{CellSet, DigitSet};
use crate::coach::{Advice, Lesson};
use crate::solver::{Candidates, clash};

fn check(lesson: &Lesson, now: &Candidates) {
    assert_eq!(lesson.walk.is_empty(), lesson.marks.links.is_empty(), "{lesson:?}");
    let mut links = Vec::new();
    for (number, stage) in (1..).zip(&lesson.walk) {
        let (marks, words) = (&stage.marks, &stage.words.english);
        assert!(words.len() <= super::lessons::PANEL, "{words}");
        let crossed = if number == lesson.walk.len() { &lesson.marks.remove[..] } else { &[] };
        assert_eq!(marks.remove, crossed);

        let (old, new) = marks.links.split_at(marks.links.len() - stage.new_links);
        assert_eq!(old, links);
        links.extend(new);
        assert!(new.iter().all(|link| link.from.0 != link.to.0 && clash(link.from, link.to)));
        let ends = new.iter().flat_map(|link| [link.from.0, link.to.0]);
        let news: CellSet = ends.chain(crossed.iter().map(|&(cell, _)| cell)).collect();
        assert!((news - stage.follow).is_empty(), "{words}");
        assert!(stage.follow.iter().any(|cell| stage.grid.contains(cell)), "{words}");

        let ends = marks.links.iter().flat_map(|link| [link.from, link.to]);
        let marked = marks.shaded.iter().chain(&marks.ringed).chain(crossed).copied();
        for (cell, digits) in marked.chain(ends.map(|(cell, d)| (cell, DigitSet::only(d)))) {
            assert!(
                marks.shown.contains(&(cell, now.of(cell))) && (digits - now.of(cell)).is_empty()
            );
        }
        let has_ring = |&(cell, digits): &(_, DigitSet)| {
            marks.ringed.iter().any(|ring| ring.0 == cell && !(ring.1 & digits).is_empty())
        };
        assert!(!marks.shaded.iter().any(has_ring), "a disc in a ring: {lesson:?}");
    }
}

#[test]
fn a_walk_adds_true_marks_keeps_them_in_view_fits_a_phone_and_crosses_out_last() {
    let mut walked = HashSet::new();
    for pupil in examples().map(|(.., pupil)| pupil).chain(minimal_puzzles().take(10)) {
        pupil.finish(|pupil, advice| {
            let Advice::Step(lesson) = advice else { return };
            check(lesson, &pupil.candidates());
            walked.extend(lesson.walk.first().map(|_| lesson.method.name().key));
        });
    }
    assert!(walked.len() >= 8, "{walked:?}");
}
