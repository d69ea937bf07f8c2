use super::practice::Practice;
use super::topic::Topic;
use super::{School, lesson};
use crate::board::{Cell, Digit};
use crate::context::Context;
use crate::review::tests::Player;
use crate::school::{Exercise, Wanted};
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::screens::tests::{Tested, offers, opened, press};
use crate::solver::Technique;
use crate::ui::board::{BoardView, Fill};
use crate::ui::control::Tone;

fn panel(screen: &(impl Tested + ?Sized), cx: &Context) -> (String, String) {
    let view = screen.shown(cx);
    let panel = view.stage().unwrap().panel.as_ref().unwrap();
    (panel.title.to_string(), panel.body.to_string())
}

fn board(screen: &(impl Tested + ?Sized), cx: &Context) -> BoardView {
    screen.shown(cx).stage().unwrap().board.clone()
}

/// The words of each slide, from this one on.
fn slides(screen: &mut (impl Tested + ?Sized), cx: &mut Context) -> Vec<String> {
    let mut words = vec![panel(screen, cx).1];
    while offers(screen, "later", cx) {
        _ = press(screen, "later", cx);
        words.push(panel(screen, cx).1);
    }
    words
}

/// Practice of an X-Wing, with its four corners and a note that it removes.
fn x_wing() -> (Practice, Vec<Cell>, (Cell, Digit)) {
    let exercise =
        Exercise::new(Wanted { technique: Technique::XWing, across: false, notes: 60 }, 5);
    let corners = exercise.lesson.marks.causes.iter().collect();
    let (loser, digits) = exercise.lesson.marks.remove[0];
    (
        Practice::of(Topic::of(Technique::XWing), exercise),
        corners,
        (loser, digits.single().unwrap()),
    )
}

fn tap(practice: &mut Practice, cells: &[Cell], cx: &mut Context) {
    cells.iter().for_each(|&cell| _ = practice.react(ScreenInput::TapCell(cell), cx));
}

fn strike(practice: &mut Practice, (cell, digit): (Cell, Digit), cx: &mut Context) {
    _ = press(practice, "next", cx);
    tap(practice, &[cell], cx);
    _ = press(practice, &format!("digit_{digit}"), cx);
}

fn next_lesson(cx: &Context) -> String {
    let view = School.view(cx);
    let mut primary = view.sheet().unwrap().controls().filter(|it| it.tone == Tone::Primary);
    let next = primary.next().unwrap().label.to_string();
    assert!(primary.next().is_none());
    next
}

#[test]
fn every_lesson_opens_on_its_marked_picture_and_leads_to_practice() {
    let cx = &mut Context::for_test();
    for topic in Topic::all() {
        let mut lesson = opened(press(&mut School, &format!("lesson_{}", topic.id()), cx));
        assert!(!board(&*lesson, cx).picked.is_empty(), "{topic:?}");
        let words = slides(&mut *lesson, cx);
        assert!((3..=12).contains(&words.len()), "{topic:?}: {words:#?}");
        let mut practice = opened(press(&mut *lesson, "practise", cx));
        _ = press(&mut *practice, "hint", cx);
        _ = press(&mut *practice, "show", cx);
        let least = if topic.technique == Technique::XyChain { 4 } else { 1 };
        assert!(slides(&mut *practice, cx).len() >= least, "{topic:?}");
        assert_eq!(topic.solved(cx), 0, "being shown is not solving");
    }
}

#[test]
fn every_technique_of_a_hint_has_its_lesson_and_every_sketch_is_square() {
    assert!(Technique::TAUGHT.into_iter().all(|it| !Topic::of(it).across));
    for Topic { sketch, .. } in Topic::all() {
        assert!(sketch.split('/').all(|row| row.len() == sketch.split('/').count()), "{sketch}");
    }
}

#[test]
fn progress_that_earlier_releases_stored_still_counts() {
    let cx = &mut Context::for_test();
    assert_eq!(next_lesson(cx), "Hidden single");
    let names = "shared_boxes hidden_single naked_single pointing box_line_reduction naked_pair \
        hidden_pair naked_triple hidden_triple x_wing xy_wing xyz_wing swordfish naked_quad \
        hidden_quad simple_colouring xy_chain";
    for name in names.split(' ') {
        cx.change_preferences(|preferences| preferences.set_count(&format!("school.{name}"), 3));
    }
    let subtitle = School.view(cx).sheet().unwrap().subtitle.clone().unwrap();
    assert_eq!(
        (subtitle.english, next_lesson(cx)),
        ("17 of 23 learned".into(), "Pointing across grids".into())
    );
}

#[test]
fn a_pattern_that_removes_nothing_is_unmarked_for_the_next_try() {
    let (cx, technique) = (&mut Context::for_test(), Technique::NakedPair);
    let with_idle_pair = (0..).find_map(|seed| {
        let exercise = Exercise::new(Wanted { technique, across: false, notes: 60 }, seed);
        let (notes, note) = (&exercise.candidates, exercise.lesson.marks.remove[0]);
        let is_idle_pair = |&[a, b]: &[Cell; 2]| {
            let mut both_see = (a.peer_set() & b.peer_set()).iter();
            (notes.of(a).len(), notes.of(a)) == (2, notes.of(b))
                && both_see.all(|cell| (notes.of(cell) & notes.of(a)).is_empty())
        };
        let mut pairs = Cell::all().flat_map(|a| a.peers().iter().map(move |&b| [a, b]));
        let pair = pairs.find(is_idle_pair)?;
        Some((pair, (note.0, note.1.iter().next()?), exercise))
    });
    let (pair, note, exercise) = with_idle_pair.unwrap();
    let mut practice = Practice::of(Topic::of(technique), exercise);
    tap(&mut practice, &pair, cx);
    strike(&mut practice, note, cx);
    assert!(panel(&practice, cx).1.contains("Look for another"));
    assert_eq!(practice.view(cx).stage().unwrap().is_right, Some(false));
    _ = press(&mut practice, "again", cx);
    assert!(board(&practice, cx).picked.is_empty());
}

#[test]
fn three_corners_are_told_the_fourth_and_four_are_counted() {
    let (cx, topic) = (&mut Context::for_test(), Topic::of(Technique::XWing));
    let (mut practice, corners, note) = x_wing();
    let practice = &mut practice;
    tap(practice, &corners[..3], cx);
    assert!(board(practice, cx).describe(corners[0]).english.contains("marked"));
    assert!(!board(practice, cx).describe(corners[3]).english.contains("marked"));
    strike(practice, note, cx);
    let (row, column) = corners[3].home().position(corners[3]);
    let missing = format!("also needs row {}, column {}", row + 1, column + 1);
    assert!(panel(practice, cx).1.contains(&missing), "{:?}", panel(practice, cx));
    assert_eq!(
        (Vec::from_iter(board(practice, cx).outlined.iter()), topic.solved(cx)),
        (vec![corners[3]], 0)
    );

    tap(practice, &corners[3..], cx);
    strike(practice, note, cx);
    assert_eq!((panel(practice, cx).0, topic.solved(cx)), ("Right!".into(), 1));
    tap(practice, &[note.0], cx);
    assert_eq!((panel(practice, cx).0, topic.solved(cx)), ("Right!".into(), 1));
}

#[test]
fn the_pad_lights_colours_and_links_and_leaves_the_players_game_alone() {
    let cx = &mut Context::playing(crate::game::MistakeMode::Unlimited);
    let (game, (mut practice, corners, note @ (_, digit))) = (cx.game().cloned(), x_wing());
    let practice = &mut practice;
    for id in ["start", &format!("digit_{digit}")] {
        _ = press(practice, id, cx);
    }
    assert!(board(practice, cx).cells[corners[0]].shaded.contains(digit));
    _ = press(practice, "colours", cx);
    tap(practice, &corners, cx);
    assert!(corners.iter().all(|&cell| board(practice, cx).cells[cell].has_coloured_notes()));
    _ = press(practice, "links", cx);
    tap(practice, &corners[..3], cx);
    _ = press(practice, "undo", cx);
    assert_eq!(board(practice, cx).drawn.len(), 1);

    // What was coloured needs no marking as well.
    strike(practice, note, cx);
    assert_eq!(panel(practice, cx).0, "Right!");
    assert_eq!(cx.game().cloned(), game);
}

#[test]
fn the_third_right_answer_leads_to_the_next_lesson() {
    let cx = &mut Context::for_test();
    cx.change_preferences(|preferences| preferences.set_count("school.x_wing", 2));
    let (mut page, (mut practice, corners, note)) = (opened(lesson(Technique::XWing)), x_wing());
    tap(&mut practice, &corners, cx);
    strike(&mut practice, note, cx);
    let Outcome::Both(both) = press(&mut practice, "next_lesson", cx) else { panic!("it stays") };
    assert!(matches!(*both, [Outcome::Done, Outcome::Confirm]));
    _ = page.react(ScreenInput::Confirmed, cx);
    assert_eq!(page.shown(cx).stage().unwrap().top_line.title.english, "XY-Wing");
}

#[test]
fn on_its_side_a_phone_shows_a_lessons_picture_beside_its_words() {
    let cx = &mut Context::for_test();
    (cx.viewport.width, cx.viewport.height) = (844.0, 390.0);
    let view = opened(lesson(Technique::XWing)).shown(cx);
    let layout = &view.stage().unwrap().layout;
    let (picture, words) = (layout.window, layout.panel.unwrap().area);
    assert!(picture.height > 370.0 && picture.x + picture.width <= words.x);
}

#[test]
fn the_examples_lie_along_the_lines_that_their_words_name() {
    let cx = &Context::for_test();
    let named =
        [(Technique::XWing, true), (Technique::Swordfish, true), (Technique::Skyscraper, false)];
    for (technique, in_rows) in named {
        let board = board(&*opened(lesson(technique)), cx);
        let line = |cell: Cell| if in_rows { cell.row() } else { cell.column() };
        let mut lit = Cell::all().filter(|&cell| board.cells[cell].fill == Fill::HintHouse);
        assert!(lit.clone().count() > 8, "{technique}");
        assert!(
            lit.all(|cell| board.picked.iter().any(|it| line(it) == line(cell))),
            "{technique}"
        );
    }
}

#[test]
fn the_technique_that_costs_most_time_comes_next_until_it_is_learned() {
    let (cx, mut player) = (&mut Context::for_test(), Player::new("hard-1"));
    player.take_singles();
    player.enter(1, 540);
    player.finish();
    cx.start(player.game);
    cx.keep_costs();
    let topic = Topic::of(cx.costliest_technique().unwrap().0);
    assert!(topic.technique.tier() > 1 && next_lesson(cx) == topic.name().english);
    (0..3).for_each(|_| topic.count_solved(cx));
    assert!(next_lesson(cx) != topic.name().english && offers(&School, "costliest_lesson", cx));
}
