//! "Continue on another device": the game as a QR code and as a link.

use super::screen::{Outcome, Screen};
use super::sharing::address;
use crate::context::Context;
use crate::game::Game;
use crate::paint::qr_code::qr_code;
use crate::save::LinkKind;
use crate::ui::control::{Control, Tone};
use crate::ui::effect::Effect;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::ui::view::View;
use crate::words::say;

pub(super) struct HandOver {
    link: String,
}

pub(super) struct ShareLink;

impl HandOver {
    pub fn of(game: &Game, cx: &Context) -> Self {
        Self { link: address(LinkKind::Game, game, cx) }
    }
}

impl Screen for HandOver {
    type Event = ShareLink;
    const NAME: &'static str = "hand_over";

    fn view(&self, cx: &Context) -> View<ShareLink> {
        // Without a site, a camera would have nowhere to go.
        let width = cx.viewport.row_width().min(cx.viewport.height - 140.0).clamp(240.0, 460.0);
        let code =
            qr_code(&self.link, width).filter(|_| cx.link.is_some() && !cx.viewport.is_terminal());
        let how = if code.is_some() { say!("hand_over_scan") } else { say!("hand_over_paste") };
        let send = Control::named("share_link", ShareLink).icon(Icon::Share).tone(Tone::Primary);
        let sections = [
            Section::plain(code.map(|code| Row::picture(code, say!("hand_over_code")))),
            Section::plain([
                Row::paragraph(how),
                Row::button(send),
                Row::paragraph(say!("hand_over_note")),
            ])
            .aside(),
        ];
        Sheet::new(say!("hand_over"), sections).into()
    }

    fn update(&mut self, _: ShareLink, cx: &mut Context) -> Outcome {
        cx.emit(Effect::Share { text: self.link.clone() });
        Outcome::Stay
    }
}
