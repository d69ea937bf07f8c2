//! The school: a course of lessons, each with its practice.

mod lesson;
pub(super) mod position;
mod practice;
mod topic;

use super::screen::{Outcome, Screen};
use crate::context::Context;
use crate::paint::sketch;
use crate::solver::Technique;
use crate::ui::control::{Control, Tone};
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};
use lesson::LessonPage;
use topic::{COURSE, LEARNED, Topic};

/// Opens a technique's lesson.
pub(super) fn lesson(technique: Technique) -> Outcome {
    Outcome::open(LessonPage::new(Topic::of(technique)))
}

pub(super) struct School;

/// The topic to open.
pub(super) struct Open(Topic);

impl Screen for School {
    type Event = Open;
    const NAME: &'static str = "school";

    fn view(&self, cx: &Context) -> View<Open> {
        let chapters = COURSE.iter().enumerate().map(|(n, &(heading, topics))| {
            let rows = topics.iter().map(|&topic| {
                let control = button(format!("lesson_{}", topic.id()), topic, cx);
                Row::button(match topic.solved(cx) {
                    0 => control,
                    1..LEARNED => control.detail(topic.progress(cx)),
                    _ => control.detail(say!("school_learned")),
                })
            });
            Section { aside: n > 2, ..Section::headed(say!(heading), rows) }
        });
        let learned = Topic::all().filter(|topic| topic.is_learned(cx)).count();
        let subtitle = match learned {
            0 => say!("school_tagline"),
            _ => say!("school_progress", learned, Topic::all().count()),
        };
        let sections = [next_step(learned, cx)].into_iter().chain(chapters);
        Sheet::new(say!("school"), sections).subtitle(subtitle).into()
    }

    fn update(&mut self, Open(topic): Open, _: &mut Context) -> Outcome {
        Outcome::open(LessonPage::new(topic))
    }
}

fn button(id: String, topic: Topic, cx: &Context) -> Control<Open> {
    let share = f64::from(topic.solved(cx)) / f64::from(LEARNED);
    let thumbnail = Some(sketch::tile(topic.sketch, share, &cx.theme()));
    Control { thumbnail, ..Control::new(id, topic.name(), Open(topic)) }
}

/// The path so far, and the one lesson to take now: that which costs the player most time in their
/// games or, once that is learned, the one after the furthest that they have learned.
fn next_step(learned: usize, cx: &Context) -> Section<Open> {
    let costliest = cx.costliest_technique().map(|(technique, ms)| (Topic::of(technique), ms));
    let costly = costliest.map(|(topic, _)| topic);
    let furthest = Topic::all().filter(|topic| topic.is_learned(cx)).last();
    let onward = furthest.map_or(Topic::all().next(), |topic| topic.following(cx));
    let next = costly.filter(|topic| !topic.is_learned(cx)).or(onward).or(costly);
    let mut section = Section::card([]);
    if !cx.viewport.is_terminal() {
        let stop = |&topic: &Topic| (topic.is_learned(cx), Some(topic) == next);
        let chapters = COURSE.map(|(_, topics)| topics.iter().map(stop).collect());
        let path = sketch::path(&chapters, cx.viewport.row_width(), &cx.theme());
        section.push(Row::picture(path, say!("school_progress", learned, Topic::all().count())));
    }
    if let Some((topic, ms)) = costliest {
        section.push(Row::paragraph(say!("costliest_technique", topic.name(), Text::clock(ms))));
        if next != costly {
            section.push(Row::button(button("costliest_lesson".into(), topic, cx)));
        }
    }
    section.push(match next {
        Some(topic) => {
            let key = if learned == 0 && costly.is_none() { "school_start" } else { "school_next" };
            let control = button("next_lesson".into(), topic, cx);
            Row::button(control.detail(say!(key)).tone(Tone::Primary))
        }
        None => Row::paragraph(say!("school_finished")),
    });
    section
}

#[cfg(test)]
mod tests;
