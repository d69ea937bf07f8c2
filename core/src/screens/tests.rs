//! Screens alone: each is given a context and pressed, with no app around it.

mod records;

use super::ending::Ending;
use super::open::Open;
use super::paused::Paused;
use super::play::Play;
use super::preferences::Preferences;
use super::print::Print;
use super::screen::{AnyScreen, Outcome, Screen, ScreenInput};
use super::start::Start;
use crate::board::Cell;
use crate::context::Context;
use crate::context::request::Request;
use crate::game::{Action, MistakeMode};
use crate::puzzle::Level;
use crate::ui::effect::Effect;
use crate::ui::sheet::RowKind;
use crate::ui::view::View;

/// A screen that a test made, or one that an outcome opened.
pub(super) trait Tested {
    fn shown(&self, cx: &Context) -> View<()>;
    fn press(&mut self, id: &str, cx: &mut Context) -> Option<Outcome>;
}

impl<S: Screen> Tested for S {
    fn shown(&self, cx: &Context) -> View<()> {
        self.view(cx).map(&|_| Some(()))
    }

    fn press(&mut self, id: &str, cx: &mut Context) -> Option<Outcome> {
        let events = std::cell::RefCell::new(Vec::new());
        let view = self.view(cx).map(&|event| {
            events.borrow_mut().push(event);
            Some(events.borrow().len() - 1)
        });
        Some(self.update(events.take().swap_remove(view.control(id)?.event?), cx))
    }
}

impl Tested for dyn AnyScreen {
    fn shown(&self, cx: &Context) -> View<()> {
        self.view(cx).map(&|_| Some(()))
    }

    fn press(&mut self, id: &str, cx: &mut Context) -> Option<Outcome> {
        let trigger = self.view(cx).control(id)?.event?;
        Some(self.fire(trigger, cx))
    }
}

/// Presses a control, which must be on screen and enabled.
pub(super) fn press(screen: &mut (impl Tested + ?Sized), id: &str, cx: &mut Context) -> Outcome {
    screen.press(id, cx).unwrap_or_else(|| panic!("{id} is not offered"))
}

pub(super) fn offers(screen: &(impl Tested + ?Sized), id: &str, cx: &Context) -> bool {
    screen.shown(cx).control(id).is_some_and(|control| control.is_enabled())
}

/// The screen that an outcome opens.
pub(super) fn opened(outcome: Outcome) -> Box<dyn AnyScreen> {
    match outcome {
        Outcome::Open(screen) => screen,
        _ => panic!("no screen was opened"),
    }
}

pub(super) fn paragraphs(screen: &(impl Tested + ?Sized), cx: &Context) -> Vec<String> {
    let View::Sheet(sheet) = screen.shown(cx) else { panic!("not a sheet") };
    let texts = sheet.rows().filter_map(|row| match &row.kind {
        RowKind::Paragraph(text) => Some(text.to_string()),
        _ => None,
    });
    texts.collect()
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row, column).unwrap()
}

#[test]
fn play_asks_for_a_puzzle_of_the_chosen_level() {
    let cx = &mut Context::for_test();
    _ = press(&mut Start, "level_hard", cx);
    let Outcome::Work(work) = press(&mut Start, "play", cx) else { panic!("no work") };
    assert!(matches!(work.request, Request::Puzzle(code) if code.level() == Level::Hard));
}

#[test]
fn play_asks_before_it_gives_a_game_up() {
    let cx = &mut Context::playing(MistakeMode::Unlimited);
    _ = press(&mut Start, "level_easy", cx);
    let mut question = opened(press(&mut Start, "play", cx));
    assert_eq!(question.name(), "question");
    assert!(matches!(press(&mut *question, "cancel", cx), Outcome::Done));
}

#[test]
fn a_digit_goes_into_the_tapped_cell_and_undo_takes_it_out() {
    let (cx, play) = (&mut Context::playing(MistakeMode::Unlimited), &mut Play::default());
    assert!(!offers(play, "undo", cx));
    _ = play.react(ScreenInput::TapCell(cell(0, 1)), cx);
    _ = press(play, "digit_3", cx);
    assert_eq!(cx.game().unwrap().board()[cell(0, 1)].map(i32::from), Some(3));
    _ = press(play, "undo", cx);
    assert_eq!(cx.game().unwrap().board()[cell(0, 1)], None);
}

#[test]
fn the_menu_leads_home_without_ending_the_game() {
    let cx = &mut Context::playing(MistakeMode::Unlimited);
    assert!(matches!(press(&mut Paused, "new_puzzle", cx), Outcome::Home));
    assert!(offers(&Start, "continue", cx));
}

#[test]
fn the_menu_names_the_game_in_play() {
    let cx = &mut Context::playing(MistakeMode::Unlimited);
    let mut renaming = opened(press(&mut Paused, "rename", cx));
    _ = renaming.react(ScreenInput::Edit("Times 1234".into()), cx);
    assert!(matches!(press(&mut *renaming, "ok", cx), Outcome::Done));
    assert_eq!(cx.game().unwrap().setup().name.as_ref().unwrap().to_string(), "Times 1234");
}

#[test]
fn a_switch_flips_its_setting() {
    let cx = &mut Context::for_test();
    _ = press(&mut Preferences, "left_handed", cx);
    assert!(cx.store.settings().left_handed);
}

#[test]
fn a_bad_code_is_explained_until_it_is_edited() {
    let (cx, open) = (&mut Context::for_test(), &mut Open::default());
    let typed = |text: &str| ScreenInput::Edit(text.into());
    let before = paragraphs(open, cx).len();
    _ = open.react(typed("E11T"), cx);
    _ = press(open, "play", cx);
    assert_eq!(paragraphs(open, cx).len(), before + 1);
    _ = open.react(typed("E11S"), cx);
    assert_eq!(paragraphs(open, cx).len(), before);
}

#[test]
fn printing_the_solution_counts_as_help() {
    let (cx, print) = (&mut Context::playing(MistakeMode::Unlimited), &mut Print::this_puzzle());
    _ = press(print, "solutions", cx);
    _ = press(print, "print_now", cx);
    assert!(cx.game().unwrap().is_assisted());
    assert!(cx.effects.iter().any(|effect| matches!(effect, Effect::Print { .. })));
}

#[test]
fn an_ending_closes_itself_when_its_ripple_has_faded() {
    let cx = &mut Context::playing(MistakeMode::Unlimited);
    cx.play(Action::Enter { cell: cell(0, 1), digit: 3.try_into().unwrap() }).unwrap();
    let mut ending = Ending::after_last_move(cx).unwrap();
    assert!(ending.react(ScreenInput::Tick, cx).is_none());
    cx.clock.advance(ending.wake_at_ms().unwrap());
    assert!(matches!(ending.react(ScreenInput::Tick, cx), Some(Outcome::Done)));
}
