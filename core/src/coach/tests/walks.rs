//! What holds for every stage of a walk.

use std::collections::HashSet;

use super::{examples, minimal_puzzles};
use crate::board::HouseKind::{Box, Column, Row};
use crate::board::{CellSet, DigitSet};
use crate::coach::{Advice, Lesson, Stage};
use crate::solver::{Candidates, Technique, clash};
use crate::words::{Language, Text};

/// The characters that fit a small phone's hint panel.
const PANEL: usize = 170;

fn check_words(Stage { words, spoken, marks, .. }: &Stage) {
    let is_chip = |letter: &char| ('Ⓐ'..='Ⓩ').contains(letter);
    assert!(words.english.chars().count() <= PANEL, "{words}");
    assert!(!spoken.english.chars().any(|it| is_chip(&it)), "{spoken}");
    assert!(!spoken.english.contains("this "), "{spoken}");
    for chip in words.english.chars().filter(is_chip) {
        let is_its = |badge: &&(_, char)| badge.1 as u32 - 'A' as u32 == chip as u32 - 'Ⓐ' as u32;
        assert_eq!(marks.badges.iter().filter(is_its).count(), 1, "{words}");
    }
    for (name, kind) in [("row", Row), ("column", Column), ("box", Box)] {
        let lit = marks.houses.iter().filter(|house| house.kind() == kind).count();
        assert!(lit == 1 || !words.english.contains(&format!("this {name}")), "{words}");
        assert!(lit > 1 || !words.english.contains(&format!("these {name}")), "{words}");
    }
    assert!(!counts_places(words), "{words}");
}

fn counts_places(text: &Text) -> bool {
    ["place_", "box_", "legend_"].iter().any(|start| text.key.starts_with(start))
        || text.args.iter().any(counts_places)
}

fn check(lesson: &Lesson, now: &Candidates) {
    std::iter::once(&lesson.look).chain(&lesson.walk).for_each(check_words);
    let mut links = Vec::new();
    for (number, stage) in (1..).zip(&lesson.walk) {
        let (marks, words) = (&stage.marks, &stage.words.english);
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
fn a_walk_points_at_true_marks_keeps_them_in_view_fits_a_phone_and_crosses_out_last() {
    let mut walked = HashSet::new();
    for pupil in examples().map(|(.., pupil)| pupil).chain(minimal_puzzles().take(10)) {
        pupil.finish(|pupil, advice| {
            let Advice::Step(lesson) = advice else { return };
            check(lesson, &pupil.candidates());
            walked.insert(lesson.method.name().key);
        });
    }
    assert_eq!(walked.len(), Technique::TAUGHT.len() + 2, "{walked:?}");
}

/// For a person to read aloud: a sentence is made of many messages, each of which looks right alone.
#[test]
fn every_hint_reads_as_whole_sentences_in_every_language() {
    let lessons: Vec<Lesson> = examples().map(|(.., pupil)| pupil.lesson()).collect();
    for language in Language::all().filter(|language| language.tag() != "en") {
        let (mut page, mut seen) = (String::new(), HashSet::new());
        for lesson in &lessons {
            for stage in std::iter::once(&lesson.look).chain(&lesson.walk) {
                let is_digit_or_chip = |it: char| it.is_ascii_digit() || ('Ⓐ'..='Ⓩ').contains(&it);
                if seen.insert(stage.words.english.replace(is_digit_or_chip, "")) {
                    let [words, spoken] =
                        [&stage.words, &stage.spoken].map(|it| language.words(it));
                    page += &format!("{words}\n    {spoken}\n");
                }
            }
        }
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("in_{}", language.tag()), page);
        });
    }
}
