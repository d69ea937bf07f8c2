//! The school: a lesson and practice for the shared boxes and for each technique.

pub(super) mod lesson;
pub(super) mod position;
mod practice;
mod topic;

use super::screen::{Outcome, Screen};
use crate::context::Context;
use crate::solver::Technique;
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::say;
use lesson::LessonPage;
pub(super) use topic::Topic;

/// So many right answers mark a topic as learned.
const LEARNED: u32 = 3;

/// Opens a technique's lesson.
pub(super) fn lesson(technique: Technique) -> Outcome {
    Outcome::open(LessonPage::new(Topic::Technique(technique)))
}

pub(super) struct School;

impl Screen for School {
    type Event = Topic;
    const NAME: &'static str = "school";

    fn view(&self, cx: &Context) -> View<Topic> {
        let row = |topic: Topic| {
            let control = Control::new(format!("lesson_{}", topic.id()), topic.name(), topic);
            Row::button(match topic.solved(cx) {
                0 => control.icon(Icon::School),
                count @ ..LEARNED => {
                    control.icon(Icon::School).detail(say!("school_solved_of", count, LEARNED))
                }
                count => control.icon(Icon::Done).detail(say!("school_solved", count)),
            })
        };
        let all = || [Topic::SharedBoxes].into_iter().chain(Technique::ALL.map(Topic::Technique));
        let headings = ["school_easy", "school_normal", "school_hard", "school_crazy"];
        let sections = (1..).zip(headings).map(|(tier, heading)| {
            let topics = all().filter(|topic| topic.technique().tier() == tier);
            Section { aside: tier > 2, ..Section::headed(say!(heading), topics.map(row)) }
        });
        let learned = all().filter(|topic| topic.solved(cx) >= LEARNED).count();
        let subtitle = if learned == 0 {
            say!("school_tagline")
        } else {
            say!("school_progress", learned, all().count())
        };
        Sheet::new(say!("school"), sections).subtitle(subtitle).into()
    }

    fn update(&mut self, topic: Topic, _: &mut Context) -> Outcome {
        Outcome::open(LessonPage::new(topic))
    }
}

#[cfg(test)]
mod tests;
