//! Dragging four corners onto a board that was not found in its picture.

use std::sync::Arc;

use crate::context::Context;
use crate::import::Thumbnail;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::ui::area::Point;
use crate::ui::board::BoardView;
use crate::ui::camera::Framing;
use crate::ui::control::{Control, Tone};
use crate::ui::effect::Effect;
use crate::ui::icon::Icon;
use crate::ui::key::Key;
use crate::ui::layout::{Layout, Needs, PanelNeeds, Slot};
use crate::ui::photo::Photo;
use crate::ui::stage::{PanelText, Stage, TopLine};
use crate::ui::travel::Aim;
use crate::ui::view::View;
use crate::words::{Text, say};

/// How far an arrow moves a corner, as a share of the picture. The reader forgives half a cell.
const STEP: f64 = 0.01;
const UP: Point = (0.0, -STEP);
const DOWN: Point = (0.0, STEP);
const LEFT: Point = (-STEP, 0.0);
const RIGHT: Point = (STEP, 0.0);

#[derive(Clone)]
pub(super) struct Corners {
    photo: Photo,
    /// Where the finger last was. A drag that goes on from there keeps its corner.
    finger: Option<Point>,
    were_tried: bool,
}

pub(super) enum Event {
    Choose(usize),
    Nudge(Point),
    Read,
    Close,
}

impl Corners {
    /// `marked` are the corners of the player's last try.
    pub fn new(preview: Thumbnail, marked: Option<[[f32; 2]; 4]>) -> Self {
        let corners = marked.map_or([(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)], |marked| {
            marked.map(|[x, y]| (x.into(), y.into()))
        });
        Self {
            photo: Photo { thumbnail: Arc::new(preview), corners, chosen: 0 },
            finger: None,
            were_tried: marked.is_some(),
        }
    }

    pub fn were_tried(&self) -> bool {
        self.were_tried
    }

    fn shift(&mut self, (dx, dy): Point) {
        let (x, y) = &mut self.photo.corners[self.photo.chosen];
        (*x, *y) = ((*x + dx).clamp(0.0, 1.0), (*y + dy).clamp(0.0, 1.0));
    }

    /// The nearest corner moves as far as the finger does, so the finger need not cover it.
    fn drag(&mut self, from: Point, to: Point, cx: &Context) {
        let area = self.photo.area_in(layout(cx).board_area());
        let distance = |(x, y): Point| (x - from.0).hypot(y - from.1);
        if self.finger.replace(to).is_none_or(|last| distance(last) > 0.01) {
            let distances = self.photo.corners.map(|(x, y)| distance(area.spot(x, y)));
            let nearest = (0..4).min_by(|&a, &b| distances[a].total_cmp(&distances[b]));
            self.photo.chosen = nearest.unwrap_or_default();
        }
        self.shift(((to.0 - from.0) / area.width.max(1.0), (to.1 - from.1) / area.height.max(1.0)));
    }

    /// "Corner 2: 90% across, 10% down".
    fn whereabouts(&self) -> Text {
        let Photo { corners, chosen, .. } = self.photo;
        let percent = |share: f64| (share * 100.0).round() as usize;
        say!("corner_place", chosen + 1, percent(corners[chosen].0), percent(corners[chosen].1))
    }
}

fn layout(cx: &Context) -> Layout {
    let panel = Some(PanelNeeds::of(6, ["", &cx.words(&say!("corners_note"))]));
    Layout::new(&cx.viewport, Needs { panel, ..Needs::default() })
}

impl Screen for Corners {
    type Event = Event;
    const NAME: &'static str = "corners";

    fn view(&self, cx: &Context) -> View<Event> {
        let arrow = |id, label: &str, step| {
            Control::new(id, Text::verbatim(label), Event::Nudge(step)).spoken(say!(id))
        };
        // In the panel's two rows of three, the arrows lie as they do on a keyboard.
        let control = |slot, _: &BoardView| {
            Some(match slot {
                Slot::Menu => Control::named("back", Event::Close).icon(Icon::Back),
                Slot::Action(0) => {
                    Control::named("next_corner", Event::Choose((self.photo.chosen + 1) % 4))
                }
                Slot::Action(1) => arrow("corner_up", "↑", UP),
                Slot::Action(2) => Control::named("read_corners", Event::Read).tone(Tone::Primary),
                Slot::Action(3) => arrow("corner_left", "←", LEFT),
                Slot::Action(4) => arrow("corner_down", "↓", DOWN),
                Slot::Action(5) => arrow("corner_right", "→", RIGHT),
                _ => return None,
            })
        };
        let top_line =
            TopLine { shows_clock: false, title: say!("mark_corners"), tally: self.whereabouts() };
        let stage = Stage::new(layout(cx), BoardView::hidden(), top_line, control);
        let panel = Some(PanelText { title: Text::default(), body: say!("corners_note") });
        Stage { photo: Some(self.photo.clone()), panel, ..stage }.into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Choose(corner) => self.photo.chosen = corner,
            Event::Nudge(step) => self.shift(step),
            Event::Read => {
                let corners = self.photo.corners.iter().flat_map(|&(x, y)| [x as f32, y as f32]);
                cx.emit(Effect::ReadCorners { corners: corners.collect() });
                // The refusal beneath closes too.
                return Outcome::Done.then(Outcome::Done);
            }
            Event::Close => return Outcome::Done,
        }
        cx.announce(self.whereabouts());
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        let event = match input {
            ScreenInput::Drag(from, to) => {
                self.drag(from, to, cx);
                return Some(Outcome::Stay);
            }
            ScreenInput::Key(stroke) if !stroke.command => match stroke.key {
                Key::Digit { digit: corner @ 1..=4 } => Event::Choose(corner as usize - 1),
                Key::Up => Event::Nudge(UP),
                Key::Down => Event::Nudge(DOWN),
                Key::Left => Event::Nudge(LEFT),
                Key::Right => Event::Nudge(RIGHT),
                _ => return None,
            },
            _ => return None,
        };
        Some(self.update(event, cx))
    }

    fn aim(&self, cx: &Context) -> Option<Aim> {
        let (layout, framing) = (layout(cx), Framing::Whole);
        Some(Aim { layout, framing, movable: false, keep: None, ripple: None })
    }
}
