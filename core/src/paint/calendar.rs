//! A month of daily puzzles. Each state has a shape of its own, so none needs colour vision.

use super::canvas::{Anchor, Canvas, Font, Path};
use super::honours::disc;
use super::icons;
use super::theme::{Colour, Theme};
use crate::ui::area::Area;
use crate::ui::area::Point;
use crate::ui::icon::Icon;
use crate::ui::picture::Picture;

const HEAD: f64 = 44.0;
const WEEKDAYS: f64 = 22.0;
const WEEK: f64 = 44.0;
const KEY: f64 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayState {
    Solved,
    Begun,
    /// A game of it ran out of lives, and none is solved or under way.
    Lost,
    /// Over, with nothing played. It can still be caught up on.
    Missed,
    /// Today or a day before the first game, with nothing played.
    Open,
    Future,
}

pub(crate) struct Calendar {
    pub title: String,
    pub weekdays: [String; 7],
    /// The column of the month's first day.
    pub first_column: usize,
    pub days: Vec<DayState>,
    /// Places in `days`.
    pub today: Option<usize>,
    pub chosen: Option<usize>,
    /// Whether there is a month before, and one after.
    pub turns: [bool; 2],
    /// What the marks mean.
    pub key: [(DayState, String); 3],
}

impl Calendar {
    /// With the areas of the two arrows, then of each day.
    pub fn picture(self, width: f64, font_scale: f64, theme: &Theme) -> (Picture, Vec<Area>) {
        let scale = font_scale.clamp(1.0, 2.0);
        // In large text, each mark of the key has a line to itself.
        let key_lines = if scale > 1.2 { 3 } else { 1 };
        let [head, weekdays, key] = [HEAD, WEEKDAYS, KEY * key_lines as f64].map(|it| it * scale);
        let weeks = (self.first_column + self.days.len()).div_ceil(7);
        let mut rest = Area::new(0.0, 0.0, width, head + weekdays + WEEK * weeks as f64 + key);
        let mut canvas = Canvas::new(width, rest.height);

        let mut head = rest.cut_top(head);
        let mut areas = vec![head.cut_left(width / 7.0), head.cut_right(width / 7.0)];
        canvas.text(
            theme.text,
            Font::bold(17.0 * scale),
            Anchor::centred(head.centre(), head.width),
            self.title,
        );
        for ((icon, area), turns) in
            [Icon::Previous, Icon::Next].into_iter().zip(&areas).zip(self.turns)
        {
            let ink = if turns { theme.accent } else { theme.secondary_text.faded(0.3) };
            icons::draw(&mut canvas, icon, area.middle(24.0, 24.0), ink);
        }
        for (area, name) in rest.cut_top(weekdays).columns(7).zip(self.weekdays) {
            let anchor = Anchor::centred(area.centre(), area.width - 4.0);
            canvas.text(theme.secondary_text, Font::medium(12.0 * scale), anchor, name);
        }

        let mut key = rest.cut_bottom(key);
        key.cut_top(6.0);
        let lines = key.middle(290.0, key.height).rows(key_lines);
        for (area, (state, words)) in lines.flat_map(|it| it.columns(3 / key_lines)).zip(self.key) {
            let (x, y) = area.spot(0.0, 0.5);
            mark(&mut canvas, state, (x + 18.0, y), 6.0, theme);
            let anchor = Anchor { at: (x + 30.0, y), align: 0.0, width: area.width - 30.0 };
            canvas.text(theme.secondary_text, Font::regular(12.0 * scale), anchor, words);
        }

        let places = rest.rows(weeks).flat_map(|week| week.columns(7)).skip(self.first_column);
        for (n, (area, state)) in places.zip(self.days).enumerate() {
            let (centre, radius) = (area.centre(), area.shorter_side() / 2.0 - 5.5);
            if self.chosen == Some(n) {
                canvas.stroke(theme.marker, 2.2, disc(centre, radius + 3.5));
            }
            let ink = mark(&mut canvas, state, centre, radius, theme);
            let today = self.today == Some(n);
            let size = (15.0 * scale).min(1.4 * radius);
            let font = if today { Font::bold(size) } else { Font::regular(size) };
            canvas.text(ink, font, Anchor::centred(centre, 1.6 * radius), (n + 1).to_string());
            if today {
                canvas.fill(ink, disc((centre.0, centre.1 + size * 0.66), 1.6));
            }
            areas.push(area);
        }
        (canvas.finish(), areas)
    }
}

/// Returns the ink for what is written on it.
fn mark(canvas: &mut Canvas, state: DayState, centre: Point, radius: f64, theme: &Theme) -> Colour {
    let circle = |inset: f64| -> Path { disc(centre, radius - inset) };
    match state {
        DayState::Solved => canvas.fill(theme.accent, circle(0.0)),
        DayState::Begun => canvas.stroke(theme.accent, 2.0, circle(1.0)),
        DayState::Lost => canvas.stroke(theme.danger, 1.0, circle(0.5)),
        DayState::Missed => canvas.fill(theme.secondary_text.faded(0.12), circle(0.0)),
        DayState::Open | DayState::Future => {}
    }
    match state {
        DayState::Solved => theme.on_accent,
        DayState::Begun | DayState::Open => theme.text,
        DayState::Lost => theme.danger,
        DayState::Missed => theme.secondary_text,
        DayState::Future => theme.secondary_text.faded(0.45),
    }
}
