//! What the panel says and offers.

use super::events::{CoachEvent, Event, Tool};
use super::hint::{Depth, Hint};
use super::state::{Panel, Play};
use super::tools;
use crate::board::{CellSet, Grid};
use crate::coach::names;
use crate::context::Context;
use crate::game::Game;
use crate::screens::board::pencil::PencilEvent;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::words::{Text, say};

pub(super) struct Card {
    pub title: Text,
    pub body: Text,
    pub actions: Vec<Control<Event>>,
}

impl Play {
    pub(super) fn card(&self, cx: &Context) -> Option<Card> {
        let card = |title, body, actions| Card { title, body, actions };
        let Some(panel) = self.panel else { return greeting(cx) };
        let mut card = match panel {
            Panel::Tools => card(Text::default(), Text::default(), self.tools(cx.game()?, cx)),
            Panel::Hint => hint(self.hint.as_ref()?, cx),
            Panel::Reveal(..) => {
                card(say!("reveal_title"), say!("reveal_body"), vec![go_on("reveal")])
            }
            Panel::Stuck => {
                card(say!("stuck_title"), stuck(&self.marked), vec![go_on("hint_title")])
            }
            Panel::Right => card(say!("right_title"), say!("right_body"), Vec::new()),
            Panel::Faults { wrong, missing } => faults(wrong, missing, cx.game()?),
        };
        let icon = (panel == Panel::Tools).then_some(Icon::Close);
        card.actions.push(Control { icon, ..coach("close", CoachEvent::Close) });
        Some(card)
    }

    /// The panel in words, with places for the badges that a screen reader cannot see.
    pub(super) fn spoken_panel(&self, cx: &Context) -> Option<Text> {
        let Card { title, body, .. } = self.card(cx)?;
        if title.english.is_empty() {
            return Some(say!("tools"));
        }
        Some(Text::titled(title, self.shown_hint().map_or(body, Hint::spoken)))
    }

    /// In the order of the panel's slots.
    fn tools(&self, game: &Game, cx: &Context) -> Vec<Control<Event>> {
        let is_terminal = cx.viewport.is_terminal();
        let corners = (!is_terminal).then(|| pencil(self.pencil.corners_switch()));
        let mut rest = Vec::from(tools::switches(game, cx));
        rest.extend([self.several(), tools::bookmark(game)]);
        // A terminal's top line has no room for these.
        let passing = tools::passing(game, cx).into_iter().filter(|_| is_terminal);
        rest.extend(passing.map(|it| it.tone(Tone::Plain)));
        let scopes = tools::scopes(game, cx).into_iter().map(tool);
        scopes.chain(corners).chain(rest.into_iter().map(tool)).collect()
    }
}

pub(super) fn tool(control: Control<Tool>) -> Control<Event> {
    control.map(&|tool| Some(Event::Tool(tool)))
}

pub(super) fn pencil(control: Control<PencilEvent>) -> Control<Event> {
    control.map(&|event| Some(Event::Pencil(event)))
}

fn coach(id: &str, event: CoachEvent) -> Control<Event> {
    Control::named(id, Event::Coach(event))
}

/// For a player who has been away for hours.
fn greeting(cx: &Context) -> Option<Card> {
    let (hours, selection) = (cx.hours_away()?, cx.game()?.selection());
    let title = match hours {
        0..36 => say!("away_hours", hours),
        _ => say!("away_days", (hours + 12) / 24),
    };
    let go_on = Control::new("go_on", say!("continue"), Event::GoOn);
    let body = say!("away_body", selection.grid.name());
    Some(Card { title, body, actions: vec![go_on.tone(Tone::Primary)] })
}

fn help() -> [Control<Event>; 2] {
    [coach("stuck", CoachEvent::Stuck), coach("check", CoachEvent::Check)]
}

fn hint(hint: &Hint, cx: &Context) -> Card {
    let mut actions = vec![go_on(hint.next_label())];
    if hint.is_telling() && hint.lesson.walk.len() > 1 {
        actions.push(Control::new(
            "hint_back",
            say!("back"),
            Event::Coach(CoachEvent::EarlierLink),
        ));
    }
    if hint.is_telling() && !hint.is_told() {
        actions.push(Control::new(
            "hint_skip",
            say!("hint_result"),
            Event::Coach(CoachEvent::LastLink),
        ));
    } else if hint.depth == Depth::Grid {
        actions.extend(help());
    } else {
        let technique = hint.lesson.method.technique();
        actions.extend(technique.map(|it| Control::named("lesson", Event::Lesson(it))));
    }
    // A terminal draws no badges.
    let body = if cx.viewport.is_terminal() { hint.spoken() } else { hint.words() };
    Card { title: hint.title(), body, actions }
}

/// The button that takes a hint further. It has the id of HINT, which it stands in for.
fn go_on(key: &str) -> Control<Event> {
    Control::new("hint", say!(key), Event::Coach(CoachEvent::Hint)).tone(Tone::Primary)
}

fn stuck(grids: &[Grid]) -> Text {
    match grids.len() {
        5 => say!("stuck_everywhere"),
        _ => say!("stuck_body", names::grids(grids)),
    }
}

fn faults(wrong: CellSet, missing: CellSet, game: &Game) -> Card {
    let show = coach("show_faults", CoachEvent::Show(wrong | missing));
    let put_back = coach("put_back", CoachEvent::PutBack);
    if wrong.is_empty() {
        let (title, body) =
            (say!("struck_title", missing.len()), say!("struck_body", missing.len()));
        return Card { title, body, actions: vec![put_back.tone(Tone::Primary), show] };
    }
    let title = if wrong.len() == 1 { say!("wrong_one") } else { say!("wrong_many", wrong.len()) };
    let cost = game.rewind_cost();
    let mut body = say!("wrong_body", cost.moves, cost.right_entries);
    let mut actions = vec![
        coach("clear_wrong", CoachEvent::ClearWrong).tone(Tone::Primary),
        coach("rewind", CoachEvent::Rewind),
        show,
    ];
    if !missing.is_empty() {
        body = Text::follow(
            Text::titled(say!("struck_title", missing.len()), say!("struck_too")),
            body,
        );
        actions.push(put_back);
    }
    Card { title, body, actions }
}
