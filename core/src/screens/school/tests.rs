use super::lesson::LessonPage;
use super::practice::Practice;
use super::{School, Topic};
use crate::board::Cell;
use crate::context::Context;
use crate::school::Exercise;
use crate::screens::screen::{Screen, ScreenInput};
use crate::screens::tests::{Tested, offers, opened, paragraphs, press};
use crate::solver::Technique;

fn panel_title(screen: &(impl Tested + ?Sized), cx: &Context) -> String {
    screen.shown(cx).stage().unwrap().panel.as_ref().unwrap().title.to_string()
}

#[test]
fn every_lesson_steps_through_its_example_and_leads_to_practice() {
    let cx = &mut Context::for_test();
    for topic in [Topic::SharedBoxes].into_iter().chain(Technique::ALL.map(Topic::Technique)) {
        let mut lesson = opened(press(&mut School, &format!("lesson_{}", topic.id()), cx));
        let mut words = paragraphs(&*lesson, cx);
        while offers(&*lesson, "later", cx) {
            _ = press(&mut *lesson, "later", cx);
            words.extend(paragraphs(&*lesson, cx));
        }
        words.dedup();
        assert!((3..=10).contains(&words.len()), "{topic:?}: {words:#?}");
        let mut practice = opened(press(&mut *lesson, "practise", cx));
        _ = press(&mut *practice, "hint", cx);
        _ = press(&mut *practice, "show", cx);
        assert_eq!(topic.solved(cx), 0, "being shown is not solving");
    }
}

#[test]
fn a_wrong_answer_is_told_why_and_a_right_one_is_counted() {
    let (cx, topic) = (&mut Context::for_test(), Topic::Technique(Technique::XWing));
    let exercise = Exercise::new(Technique::XWing, false, 5);
    let cells: Vec<Cell> = exercise.lesson.marks.causes.iter().collect();
    let (loser, digits) = exercise.lesson.marks.remove[0];
    let practice = &mut Practice::of(topic, exercise);
    let mut answer = |marks: &[Cell], cx: &mut Context| {
        marks.iter().for_each(|&cell| _ = practice.react(ScreenInput::TapCell(cell), cx));
        _ = press(practice, "next", cx);
        _ = practice.react(ScreenInput::TapCell(loser), cx);
        _ = press(practice, &format!("digit_{}", digits.single().unwrap()), cx);
        let title = panel_title(practice, cx);
        if offers(practice, "again", cx) {
            _ = press(practice, "again", cx);
        }
        title
    };
    assert_eq!((answer(&cells[..3], cx), topic.solved(cx)), ("Not quite".into(), 0));
    assert_eq!((answer(&cells[3..], cx), topic.solved(cx)), ("Right!".into(), 1));
}

#[test]
fn a_terminal_gets_a_lesson_as_plain_rows() {
    let cx = &mut Context::for_test();
    cx.viewport.measure = crate::ui::viewport::Measure::Characters;
    let lesson = LessonPage::new(Topic::SharedBoxes);
    assert!(paragraphs(&lesson, cx)[0].contains("two grids") && offers(&lesson, "practise", cx));
}
