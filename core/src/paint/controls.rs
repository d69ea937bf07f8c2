//! One button of the stage: a key, a tool, or a worded button.

use super::canvas::{Anchor, Canvas, Font, Path};
use super::geometry::grid_area;
use super::honours::disc;
use super::theme::{Colour, Theme};
use super::{colours, icons};
use crate::board::{Digit, Grid};
use crate::ui::area::Area;
use crate::ui::area::Point;
use crate::ui::control::{Control, Tone};
use crate::ui::icon::Icon;
use crate::ui::layout::Slot;
use crate::ui::stage::Placed;
use crate::words::{Language, Text};

const RADIUS: f64 = 12.0;

pub(super) struct ControlPainter<'a> {
    pub theme: &'a Theme,
    pub font_scale: f64,
    pub language: Language,
    pub pencils: bool,
    /// The grid that is filled on the map.
    pub current: Grid,
}

/// A control's face, ready to be written on.
struct Face<'a> {
    canvas: &'a mut Canvas,
    area: Area,
    language: Language,
    /// The one colour that shows on a filled face.
    on_fill: Option<Colour>,
    enabled: bool,
}

impl ControlPainter<'_> {
    pub fn draw(&self, canvas: &mut Canvas, Placed { control, slot, area }: &Placed) {
        if let Slot::Scope(n) = *slot {
            self.scope_ground(canvas, n % 3, control, *area);
        }
        let (theme, area) = (self.theme, area.inset(3.0));
        let filled =
            (control.on && !matches!(slot, Slot::Switch(_))) || control.tone == Tone::Primary;
        let is_key = matches!(control.icon, None | Some(Icon::Done));
        let ground = match slot {
            _ if filled && !matches!(control.icon, Some(Icon::Swatch(_))) => Some(theme.accent),
            Slot::Digit(_) if self.pencils && is_key => Some(theme.wash),
            Slot::Digit(_) if control.tone == Tone::Quiet => Some(theme.card.faded(0.4)),
            Slot::Digit(_) => Some(theme.card),
            Slot::Action(_) if control.icon.is_none() => Some(theme.selected),
            _ => None,
        };
        let enabled = control.is_enabled();
        if let Some(ground) = ground {
            canvas.fill(
                ground.faded(if enabled { 1.0 } else { 0.5 }),
                Path::rounded_box(area, RADIUS),
            );
        }
        let on_fill = filled.then_some(theme.on_accent);
        let face = &mut Face { canvas, area, language: self.language, on_fill, enabled };
        match (*slot, control.icon) {
            (_, Some(Icon::Swatch(Some(colour)))) => {
                let side = area.shorter_side() * 0.62;
                let square = area.middle(side, side);
                colours::draw(face.canvas, colour, [square].into_iter(), theme);
                let (ink, width) =
                    if control.on { (theme.accent, 3.0) } else { (theme.box_line, 1.0) };
                face.canvas.stroke(ink, width, Path::rectangles([square]));
            }
            (Slot::Menu, Some(icon)) => face.icon(icon, area.centre(), 24.0, theme.text),
            (Slot::Digit(digit), _) if is_key => self.key(face, digit, control),
            (Slot::Action(_) | Slot::Scope(_), None) => {
                let size = self.sized(15.0, (area.height * 0.55).min(area.width / 5.5).max(15.0));
                face.write(&control.label, area.centre(), Font::bold(size), theme.accent);
            }
            (_, icon) => {
                let side = self.sized(24.0, area.height * 0.54);
                let label = match slot.is_in_panel() {
                    true => self.sized(13.0, area.height * 0.3),
                    false => self.sized(10.5, area.height * 0.25),
                };
                let (upper, lower) = stack(area, side, label * 0.8);
                match icon {
                    Some(Icon::Map) => {
                        face.map(self.current, Area::around(upper, side, side), theme.text)
                    }
                    Some(icon) => face.icon(icon, upper, side, theme.text),
                    None if slot.is_switch() => self.switch(face.canvas, upper, control.on),
                    None => {}
                }
                face.write(&control.label, lower, Font::medium(label), theme.secondary_text);
            }
        }
    }

    /// Three scopes share one ground, and the first has the name of their act to its left.
    fn scope_ground(&self, canvas: &mut Canvas, place: usize, control: &Control, area: Area) {
        let theme = self.theme;
        let Some(name) = control.detail.as_ref().filter(|_| place == 0) else {
            let line = Path::of(|path| path.line(&[area.spot(0.0, 0.3), area.spot(0.0, 0.7)]));
            return canvas.stroke(theme.accent.faded(0.25), 1.0, line);
        };
        let ground = Area { width: 3.0 * area.width, ..area }.inset(5.0);
        canvas.fill(theme.selected, Path::rounded_box(ground, RADIUS));
        let width = area.width * 1.68 - 18.0;
        let anchor = Anchor { at: (area.x - width - 4.0, area.centre().1), align: 0.0, width };
        let font = Font::medium(self.sized(15.0, 21.0));
        canvas.text(theme.text, font, anchor, self.language.words(name));
    }

    fn switch(&self, canvas: &mut Canvas, (x, y): Point, on: bool) {
        let (theme, track) = (self.theme, Path::rounded_box(Area::around((x, y), 34.0, 19.0), 9.5));
        if on {
            canvas.fill(theme.accent, track);
            canvas.fill(theme.on_accent, disc((x + 7.5, y), 7.0));
        } else {
            canvas.stroke(theme.secondary_text, 1.5, track);
            canvas.fill(theme.secondary_text, disc((x - 7.5, y), 5.0));
        }
    }

    /// While it pencils, a key shows its digit small, and where a cell would hold that note.
    fn key(&self, face: &mut Face, digit: Digit, control: &Control) {
        let (theme, area) = (self.theme, face.area);
        let quiet = control.tone == Tone::Quiet || control.icon.is_some();
        if self.pencils {
            let (side, n) = (area.shorter_side(), digit.offset());
            let step = |place: usize| (place as f64 - 1.0) * side * 0.24;
            let at = (area.centre().0 + step(n % 3), area.centre().1 + step(n / 3));
            let ink = if quiet { theme.secondary_text.faded(0.55) } else { theme.text };
            face.write(&control.label, at, Font::medium(self.sized(19.0, side * 0.42)), ink);
            return;
        }
        let (size, count) =
            (self.sized(29.0, area.height * 0.54), self.sized(12.0, area.height * 0.24));
        let (upper, lower) = stack(area, size * 0.8, count * 1.15);
        let ink = if quiet { theme.secondary_text.faded(0.7) } else { theme.accent };
        face.write(&control.label, upper, Font::medium(size), ink);
        if let Some(detail) = &control.detail {
            face.write(detail, lower, Font::regular(count), theme.secondary_text);
        }
        if let Some(tick) = control.icon {
            face.icon(tick, (area.x + area.width - 11.0, area.y + 11.0), 14.0, theme.done);
        }
    }

    /// A size that grows with the player's text, as far as there is room.
    fn sized(&self, usual: f64, most: f64) -> f64 {
        (usual * self.font_scale.max(0.85)).min(most)
    }
}

impl Face<'_> {
    fn ink(&self, plain: Colour) -> Colour {
        self.on_fill.unwrap_or(plain).faded(if self.enabled { 1.0 } else { 0.35 })
    }

    fn write(&mut self, text: &Text, at: Point, font: Font, plain: Colour) {
        let anchor = Anchor::centred(at, self.area.width * 0.9);
        self.canvas.text(self.ink(plain), font, anchor, self.language.words(text));
    }

    fn map(&mut self, current: Grid, square: Area, plain: Colour) {
        let (square, ink) = (square.inset(1.5), self.ink(plain));
        for grid in Grid::ALL {
            let shape = Path::rounded_box(grid_area(grid, square), square.width / 14.0);
            self.canvas.fill(if grid == current { ink } else { ink.faded(0.3) }, shape);
        }
    }

    fn icon(&mut self, icon: Icon, centre: Point, side: f64, plain: Colour) {
        icons::draw(self.canvas, icon, Area::around(centre, side, side), self.ink(plain));
    }
}

/// The centres of two things of these heights, one above the other in the middle of a face.
fn stack(face: Area, upper: f64, lower: f64) -> (Point, Point) {
    let ((x, y), gap) = (face.centre(), face.height * 0.08);
    ((x, y - (gap + lower) / 2.0), (x, y + (gap + upper) / 2.0))
}
