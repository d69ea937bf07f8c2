//! The tools that are not help: notes in bulk, the bookmark, FINISH and ways of entering.

use super::events::Tool;
use super::state::Play;
use crate::context::Context;
use crate::game::{Action, Game, Scope, Selection};
use crate::screens::board::playfield::Playfield;
use crate::settings::{Settings, Switch};
use crate::ui::control::{Control, Tone};
use crate::ui::effect::Haptic;
use crate::ui::icon::Icon;
use crate::words::{Text, say};

impl Play {
    pub(super) fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        self.close_panel(cx);
        let Some(game) = cx.game() else { return };
        let now = game.selection();
        let action = match tool {
            Tool::Fill(scope) => Action::Fill { scope },
            Tool::ClearNotes(scope) => Action::ClearNotes { scope },
            Tool::Bookmark => Action::SetBookmark,
            Tool::BackToBookmark => return self.back_to_bookmark(cx),
            Tool::KeepTrial => Action::KeepTrial,
            Tool::Finish(grid) => Action::Finish { grid },
            Tool::SwitchPairs => {
                return self.select(Selection { light_pairs: !now.light_pairs, ..now }, cx);
            }
            Tool::SwitchSeveral => {
                self.choosing_several = !self.choosing_several;
                return cx.cue(None, Haptic::Selection);
            }
            Tool::SwitchDigitFirst => {
                let settings = cx.store.settings();
                cx.store.set_settings(Settings { digit_first: !settings.digit_first, ..settings });
                return self.select(Selection { held: None, ..now }, cx);
            }
        };
        self.attempt(action, cx);
    }

    pub(super) fn several(&self) -> Control<Tool> {
        Control::named("several", Tool::SwitchSeveral).on(self.choosing_several)
    }
}

/// Auto-notes and then clearing, each for the chosen cell, the grid in view and the board.
pub(super) fn scopes(game: &Game, cx: &Context) -> Vec<Control<Tool>> {
    let selection = game.selection();
    let cell = selection.chosen.filter(|&cell| game.board()[cell].is_none()).map(Scope::Cell);
    let scopes = [
        ("cell", "scope_cell", cell),
        ("grid", "scope_grid", Some(Scope::Grid(selection.grid))),
        ("board", "scope_board", Some(Scope::Board)),
    ];
    let row = |verb: &str, act: Text, tool: fn(Scope) -> Tool| {
        scopes.map(|(id, name, scope)| {
            let whole = Text::comma(act.clone(), say!(name));
            let control = Control::offered(format!("{verb}_{id}"), whole, scope.map(tool));
            match cx.viewport.is_terminal() {
                true => control,
                false => Control { label: say!(name), detail: Some(act.clone()), ..control },
            }
        })
    };
    let fills = row("fill", say!("auto_notes"), Tool::Fill);
    fills.into_iter().chain(row("clear", say!("clear_notes"), Tool::ClearNotes)).collect()
}

pub(super) fn bookmark(game: &Game) -> Control<Tool> {
    let event = (!game.has_bookmark()).then_some(Tool::Bookmark);
    Control::offered("bookmark", say!("bookmark"), event).icon(Icon::Bookmark)
}

pub(super) fn switches(game: &Game, cx: &Context) -> [Control<Tool>; 2] {
    [
        Control::named("pairs", Tool::SwitchPairs).on(game.selection().light_pairs),
        Control::new("digit_first", say!("tool_digit_first"), Tool::SwitchDigitFirst)
            .on(cx.store.settings().digit_first),
    ]
}

/// The buttons that are there only while they have something to do. They stand from the right, so
/// FINISH, which comes unasked, moves none of the others.
pub(super) fn passing(game: &Game, cx: &Context) -> Vec<Control<Tool>> {
    let mut controls = Vec::new();
    let grid = game.selection().grid;
    if cx.wants(Switch::Finish) && game.can_finish(grid) {
        let finish = Control::named("finish", Tool::Finish(grid)).icon(Icon::Finish);
        controls.push(finish.tone(Tone::Primary).spoken(say!("finish_spoken", grid.name())));
    }
    if game.has_bookmark() {
        let back = Control::named("trial_back", Tool::BackToBookmark).icon(Icon::Return);
        let keep = Control::named("trial_keep", Tool::KeepTrial).icon(Icon::Done);
        controls.extend([
            back.spoken(say!("trial_back_spoken")),
            keep.spoken(say!("trial_keep_spoken")),
        ]);
    }
    controls
}
