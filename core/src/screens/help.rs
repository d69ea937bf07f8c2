//! How to play.

use super::board::cells;
use super::school::{School, position};
use super::screen::{Outcome, Screen};
use crate::board::{Board, Cell};
use crate::context::Context;
use crate::game::Colour;
use crate::paint::diagram::diagram;
use crate::school::{Exercise, Wanted};
use crate::solver::Technique;
use crate::ui::board::BoardView;
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::say;

/// A heading and its paragraph.
const TOPICS: [(&str, &str); 8] = [
    ("help_rules_title", "help_rules"),
    ("help_moving_title", "help_moving"),
    ("help_entering_title", "help_entering"),
    ("help_notes_title", "help_notes"),
    ("help_trials_title", "help_trials"),
    ("help_mistakes_title", "help_mistakes"),
    ("help_hints_title", "help_hints"),
    ("help_saving_title", "help_saving"),
];

/// What is done, and the keys that do it.
const KEYS: [(&str, &str); 26] = [
    ("keys_move_title", "keys_move"),
    ("keys_enter_title", "keys_enter"),
    ("keys_pencil_title", "keys_pencil"),
    ("keys_erase_title", "keys_erase"),
    ("keys_notes_title", "keys_notes"),
    ("keys_undo_title", "keys_undo"),
    ("keys_zoom_title", "keys_zoom"),
    ("keys_next_grid_title", "keys_next_grid"),
    ("keys_both_title", "keys_both"),
    ("keys_closer_title", "keys_closer"),
    ("keys_several_title", "keys_several"),
    ("keys_fill_title", "keys_fill"),
    ("keys_clear_title", "keys_clear"),
    ("keys_colour_title", "keys_colour"),
    ("corner_marks", "keys_corners"),
    ("keys_links_title", "keys_links"),
    ("keys_mark_title", "keys_mark"),
    ("keys_pairs_title", "keys_pairs"),
    ("keys_digit_first_title", "keys_digit_first"),
    ("keys_bookmark_title", "keys_bookmark"),
    ("keys_return_title", "keys_return"),
    ("keys_finish_title", "keys_finish"),
    ("keys_hint_title", "keys_hint"),
    ("keys_tools_title", "keys_tools"),
    ("keys_pause_title", "keys_pause"),
    ("keys_let_go_title", "keys_let_go"),
];

pub(super) struct Help {
    /// The diagram under each of some topics.
    diagrams: Vec<(&'static str, BoardView)>,
}

impl Help {
    pub fn new() -> Self {
        let example = |technique, across| Exercise::new(Wanted { technique, across, notes: 90 }, 1);
        let single = example(Technique::HiddenSingle, true);
        let shared = Cell::all().filter(|cell| cell.is_shared()).collect();
        // An exercise has finished grids, so the picture of a new puzzle keeps some of its answers.
        let is_given = |cell: Cell| cell.index().pow(2) % 23 < 9;
        let givens = Board::from_fn(|cell| single.solution[cell].filter(|_| is_given(cell)));
        let rules = BoardView { outlined: shared, ..cells::of_givens(&givens) };
        let grids = single.grids.clone();
        let pair = BoardView { grids, ..position::marked(&single) };

        let chain = example(Technique::SimpleColouring, false);
        let notes = BoardView { grids: chain.lesson.grids.clone(), ..position::plain(&chain) };
        let mut colours = notes.clone();
        let sides = [&chain.lesson.marks.ringed, &chain.lesson.marks.shaded];
        for (side, colour) in sides.into_iter().zip(Colour::ALL) {
            side.iter().for_each(|&(cell, _)| colours.cells[cell].colour = Some(colour));
        }
        let diagrams = vec![
            ("help_rules", rules),
            ("help_entering", notes),
            ("help_trials", colours),
            ("help_hints", pair),
        ];
        Self { diagrams }
    }

    fn picture(&self, topic: &str, cx: &Context) -> Option<Row<ToSchool>> {
        let (_, board) =
            self.diagrams.iter().find(|(of, _)| *of == topic && !cx.viewport.is_terminal())?;
        let picture = diagram(board.clone(), cx.viewport.row_width().min(340.0), &cx.board_style());
        Some(Row::new(
            RowKind::Picture { picture, description: say!("lesson_diagram"), areas: Vec::new() },
            [],
        ))
    }
}

pub(super) struct ToSchool;

impl Screen for Help {
    type Event = ToSchool;
    const NAME: &'static str = "help";

    fn view(&self, cx: &Context) -> View<ToSchool> {
        let topics = TOPICS.map(|(heading, text)| {
            Section::headed(
                say!(heading),
                [Row::paragraph(say!(text))].into_iter().chain(self.picture(text, cx)),
            )
        });
        let school =
            Section::card([Row::button(Control::named("school", ToSchool).icon(Icon::School))]);
        let keys = KEYS.map(|(what, keys)| Row::fact(say!(what), say!(keys)));
        let keys = Section::headed(say!("help_keys"), keys);
        Sheet::new(say!("help"), topics.into_iter().chain([school.aside(), keys.aside()])).into()
    }

    fn update(&mut self, _: ToSchool, _: &mut Context) -> Outcome {
        Outcome::open(School)
    }
}
