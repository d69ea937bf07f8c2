//! Long lists: a part at a time, under headings, and in two columns where there is room.

use crate::context::Context;
use crate::paint::honours::placeholder;
use crate::ui::control::Control;
use crate::ui::icon::Icon;
use crate::ui::sheet::{Row, Section, Sheet};
use crate::words::{Text, say};

/// How many rows a list shows at first, and adds for each press of its last button.
pub(super) const FIRST_ROWS: usize = 30;

/// Neighbouring rows with one heading share a card. `more` asks for further rows, if there are any.
pub(super) fn sections<E>(
    rows: Vec<(Option<Text>, Row<E>)>,
    more: Option<E>,
    cx: &Context,
) -> Vec<Section<E>> {
    let wide = cx.viewport.has_two_columns() && rows.len() > 5;
    let in_first_column = if wide { rows.len().div_ceil(2) } else { rows.len() };
    let mut sections: Vec<Section<E>> = Vec::new();
    for (n, (heading, row)) in rows.into_iter().enumerate() {
        let aside = n >= in_first_column;
        match sections.last_mut() {
            Some(last) if last.heading == heading && last.aside == aside => last.push(row),
            _ => sections.push(Section { heading, aside, ..Section::card([row]) }),
        }
    }
    let more = more.map(|event| Row::button(Control::named("show_more", event)));
    sections.push(Section { aside: wide, ..Section::plain(more) });
    sections
}

/// A page whose list is still empty, which says what will fill it.
pub(super) fn nothing_yet<E>(title: Text, icon: Icon, promise: Text, cx: &Context) -> Sheet<E> {
    let picture = Row::picture(placeholder(icon, &cx.theme()), say!("no_games"));
    Sheet::new(title, [Section::card([picture, Row::paragraph(promise)])])
        .subtitle(say!("no_games"))
}
