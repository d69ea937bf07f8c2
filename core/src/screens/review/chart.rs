//! The timeline as a row: a picture, and the same in words.

use crate::board::Grid;
use crate::context::Context;
use crate::paint::timeline::{Symbol, TimelineChart};
use crate::review::{EntryKind, Timeline};
use crate::ui::sheet::Row;
use crate::words::{Text, say};

/// The most times that one sentence lists.
const MOST_LISTED: usize = 8;

/// `None` if no time was spent solving.
pub(super) fn row<E>(
    timeline: &Timeline,
    numbered: usize,
    end_ms: u64,
    cx: &Context,
) -> Option<Row<E>> {
    let entries =
        |kind, key| (timeline.entries_of(kind).next().is_some(), Symbol::Entry(kind), key);
    let symbols = [
        entries(EntryKind::Right, "timeline_digit"),
        (!timeline.stalls.is_empty(), Symbol::Stall, "timeline_stall"),
        entries(EntryKind::Mistake, "timeline_mistake"),
        entries(EntryKind::Unnoticed, "timeline_unnoticed"),
        (!timeline.breaks.is_empty(), Symbol::Break, "timeline_break"),
    ];
    let used = symbols.into_iter().filter(|&(is_used, ..)| is_used);
    let chart = TimelineChart {
        timeline,
        numbered,
        grids: Grid::ALL.map(|grid| cx.words(&grid.initials())),
        ends: [0, end_ms].map(|ms| Text::clock(ms).english),
        key: used.map(|(_, symbol, key)| (symbol, cx.words(&say!(key)))).collect(),
    };
    let picture = chart.picture(cx.viewport.row_width(), cx.viewport.font_scale, &cx.theme());
    (timeline.ms > 0).then(|| Row::picture(picture, in_words(timeline)))
}

fn in_words(timeline: &Timeline) -> Text {
    let mut words = say!("timeline");
    let mut grids = Vec::new();
    for first in timeline.entries_of(EntryKind::Right) {
        if !grids.contains(&first.grid) {
            grids.push(first.grid);
            let own = timeline.entries_of(EntryKind::Right).filter(|it| it.grid == first.grid);
            let (count, last_ms) = own.fold((0_usize, 0), |(n, _), it| (n + 1, it.clock_ms));
            let [from, to] = [first.clock_ms, last_ms].map(Text::clock);
            words = Text::follow(words, say!("timeline_grid", first.grid.name(), from, to, count));
        }
    }
    let stalls = timeline
        .stalls
        .iter()
        .map(|stall| say!("timeline_span", Text::clock(stall.ms), Text::clock(stall.clock_ms)));
    let entries = |kind| {
        let all = timeline.entries_of(kind);
        Vec::from_iter(all.map(|it| say!("timeline_at", Text::clock(it.clock_ms), it.grid.name())))
    };
    let lists = [
        ("timeline_stalls", stalls.collect()),
        ("timeline_mistakes", entries(EntryKind::Mistake)),
        ("timeline_unnoticed_ones", entries(EntryKind::Unnoticed)),
    ];
    for (key, mut items) in lists.into_iter().filter(|(_, items)| !items.is_empty()) {
        if items.len() > MOST_LISTED {
            let more = items.split_off(MOST_LISTED - 1).len();
            items.push(say!("timeline_more", more));
        }
        words = Text::follow(words, say!(key, Text::list(items)));
    }
    words
}
