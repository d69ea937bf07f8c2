//! Why a picture was not read, and marking the corners of a board that was not found in it.

use crate::context::Context;
use crate::import::{PictureError, Scan, Thumbnail};
use crate::paint::photo;
use crate::screens::screen::{Outcome, Screen, ScreenInput};
use crate::ui::control::{Control, Tone};
use crate::ui::effect::Effect;
use crate::ui::sheet::{Row, RowKind, Section, Sheet};
use crate::ui::view::View;
use crate::words::{Text, say};

/// The steps of a slider. One is a fraction of a cell, on a board that fills half the picture.
const STEPS: f32 = 200.0;
const SLIDERS: [&str; 2] = ["corner_across", "corner_down"];

pub(super) struct Refusal {
    error: PictureError,
    preview: Option<Thumbnail>,
    /// As shares of the picture's width and height.
    corners: [[f32; 2]; 4],
    /// The corner that the sliders move, once the player is marking them.
    chosen: Option<usize>,
}

pub(super) enum Event {
    Choose(Option<usize>),
    /// Enter on a slider.
    Nothing,
    Read,
    Close,
}

impl Refusal {
    pub fn new(error: PictureError, scan: Option<Scan>) -> Self {
        let (preview, corners) = scan.map_or((None, None), |scan| (scan.preview, scan.corners));
        let corners = corners.unwrap_or([[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]]);
        Self { error, preview, corners, chosen: None }
    }

    fn marking(&self, preview: &Thumbnail, chosen: usize, cx: &Context) -> Sheet<Event> {
        let side = cx.viewport.row_width().min((cx.viewport.safe_area().height - 400.0).max(240.0));
        let corners = self.corners.map(|[x, y]| (x.into(), y.into()));
        let picture = photo::with_corners(preview, side, corners, chosen, &cx.theme());
        let choice = Row::choice((0..4).map(|n| {
            let corner = Control::new(
                format!("corner_{}", n + 1),
                Text::from(n + 1),
                Event::Choose(Some(n)),
            );
            corner.spoken(say!("corner_number", n + 1)).on(n == chosen)
        }));
        let [across, down] = [0, 1].map(|axis| {
            let share = self.corners[chosen][axis];
            let (value, words) =
                ((share * STEPS).round() as usize, format!("{:.0}%", share * 100.0).into());
            let slider = RowKind::Slider { value, maximum: STEPS as usize, words };
            Row::new(slider, [Control::named(SLIDERS[axis], Event::Nothing)])
        });
        let read = Row::button(Control::named("read_corners", Event::Read).tone(Tone::Primary));
        let sections = [
            Section::plain([Row::picture(picture, say!("corner_number", chosen + 1))]),
            Section::plain([choice, across, down, read]).aside(),
        ];
        Sheet::new(say!("mark_corners"), sections).subtitle(say!("corners_note"))
    }
}

impl Screen for Refusal {
    type Event = Event;
    const NAME: &'static str = "unread_picture";

    fn view(&self, cx: &Context) -> View<Event> {
        if let (Some(preview), Some(chosen)) = (&self.preview, self.chosen) {
            return self.marking(preview, chosen, cx).into();
        }
        let mark =
            self.preview.as_ref().map(|_| Control::named("mark_corners", Event::Choose(Some(0))));
        let buttons =
            [Control::named("ok", Event::Close).tone(Tone::Primary)].into_iter().chain(mark);
        let sections = [
            Section::plain([Row::paragraph(self.error.text())]),
            Section::plain(buttons.map(Row::button)),
        ];
        Sheet::new(say!("cannot_open"), sections).into()
    }

    fn update(&mut self, event: Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Choose(corner) => self.chosen = corner,
            Event::Nothing => {}
            Event::Read => {
                cx.emit(Effect::ReadCorners { corners: self.corners.concat() });
                return Outcome::Done;
            }
            Event::Close => return Outcome::Done,
        }
        Outcome::Stay
    }

    fn react(&mut self, input: ScreenInput, cx: &mut Context) -> Option<Outcome> {
        let ScreenInput::Slide(value) = input else { return None };
        // A slider takes the focus when it moves.
        let axis = SLIDERS.iter().position(|&id| cx.focus.as_deref() == Some(id))?;
        self.corners[self.chosen?][axis] = (value as f32 / STEPS).min(1.0);
        Some(Outcome::Stay)
    }

    fn back(&self, _: &Context) -> Option<Event> {
        self.chosen.map(|_| Event::Choose(None))
    }
}
