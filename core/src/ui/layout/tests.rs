use super::*;

/// Phones, foldables, tablets and halves of a split screen, each way up.
fn windows() -> impl Iterator<Item = Viewport> {
    let upright = [
        (320.0, 568.0),
        (360.0, 640.0),
        (360.0, 800.0),
        (375.0, 667.0),
        (393.0, 852.0),
        (412.0, 915.0),
        (412.0, 450.0),
        (507.0, 1024.0),
        (600.0, 960.0),
        (673.0, 841.0),
        (744.0, 1133.0),
        (1024.0, 1366.0),
        (1080.0, 1920.0),
    ];
    let sizes = upright.into_iter().flat_map(|(short, long)| [(short, long), (long, short)]);
    sizes.flat_map(|(width, height)| {
        let plain = Viewport::new(width, height, Measure::Points);
        let barred = Viewport { inset_top: 24.0, inset_bottom: 20.0, ..plain };
        [plain, barred, Viewport { font_scale: 2.0, ..barred }]
    })
}

fn every_need() -> impl Iterator<Item = Needs> {
    let text = |buttons| Some(PanelNeeds { buttons, text: [8.0, 90.0], ..PanelNeeds::default() });
    let tools = Some(PanelNeeds { buttons: 12, text: [0.0; 2], ..PanelNeeds::default() });
    let over_tools = text(0).map(|panel| PanelNeeds { over_tools: true, ..panel });
    [None, text(2), text(4), tools, over_tools].into_iter().flat_map(move |panel| {
        [false, true].map(|odd| Needs {
            panel,
            left_handed: odd,
            warning: odd,
            passing: 3 * usize::from(odd),
        })
    })
}

fn overlap(a: Area, b: Area) -> bool {
    let shared =
        |a: f64, a_length: f64, b: f64, b_length: f64| (a + a_length).min(b + b_length) - a.max(b);
    shared(a.x, a.width, b.x, b.width) > 0.01 && shared(a.y, a.height, b.y, b.height) > 0.01
}

fn area_of(layout: &Layout, wanted: Slot) -> Area {
    layout.slots.iter().find(|(slot, _)| *slot == wanted).unwrap().1
}

#[test]
fn nothing_overlaps_or_leaves_the_safe_area() {
    let terminals = [(80.0, 24.0), (120.0, 40.0), (160.0, 50.0), (40.0, 12.0), (0.0, 0.0)];
    let terminals =
        terminals.map(|(width, height)| Viewport::new(width, height, Measure::Characters));
    for (viewport, needs) in
        windows().chain(terminals).flat_map(|v| every_need().map(move |n| (v, n)))
    {
        let layout = Layout::new(&viewport, needs);
        let parts = [layout.board_area(), layout.top_line].into_iter().chain(layout.warning);
        let parts = parts.chain(layout.panel.map(|panel| panel.text_area));
        // The centre's button lies over the others, as its grid does.
        let apart = |slot| slot != Slot::Focus(Grid::Centre) || layout.navigator.is_none();
        let slots = layout.slots.iter().filter(|&&(slot, _)| apart(slot)).map(|&(_, area)| area);
        let areas: Vec<Area> = parts.chain(slots).filter(|area| *area != Area::default()).collect();
        for (n, area) in areas.iter().enumerate() {
            let inside = area.x >= -0.01
                && area.y >= viewport.inset_top - 0.01
                && area.x + area.width <= viewport.width + 0.01
                && area.y + area.height <= viewport.height - viewport.inset_bottom + 0.01;
            assert!(inside, "{area:?} leaves {viewport:?}");
            let other = areas[..n].iter().find(|other| overlap(*area, **other));
            assert_eq!(other, None, "{area:?} overlaps, in {viewport:?} with {needs:?}");
        }
    }
}

#[test]
fn every_control_is_at_least_48_points_each_way() {
    let unwarned = || every_need().filter(|needs| !needs.warning);
    for (viewport, needs) in windows().flat_map(|v| unwarned().map(move |needs| (v, needs))) {
        for (slot, area) in Layout::new(&viewport, needs).slots {
            assert!(area.shorter_side() >= 47.99, "{slot:?} is {area:?} in {viewport:?}");
        }
    }
}

#[test]
fn the_pad_is_beside_the_board_in_a_wide_window_and_under_it_in_a_tall_or_nearly_square_one() {
    for viewport in windows().filter(|viewport| viewport.inset_top == 0.0) {
        let layout = Layout::new(&viewport, Needs::default());
        let key = area_of(&layout, Slot::Digit(Digit::from_offset(0)));
        let (window, wide) = (layout.window, viewport.width > viewport.height * 1.1);
        let place = (key.x >= window.x + window.width, key.y >= window.y + window.height);
        assert!(if wide { place.0 } else { place.1 }, "{viewport:?}");
    }
}

#[test]
fn phones_zoom_and_tablets_do_not() {
    for viewport in windows() {
        let shorter = viewport.width.min(viewport.height);
        let zooms = Layout::new(&viewport, Needs::default()).zooms;
        assert!(if zooms { shorter < 744.0 } else { shorter > 600.0 }, "{viewport:?}");
    }
}

fn in_window(width: f64, height: f64, font_scale: f64, panel: Option<PanelNeeds>) -> Layout {
    let viewport = Viewport { font_scale, ..Viewport::new(width, height, Measure::Points) };
    Layout::new(&viewport, Needs { panel, ..Needs::default() })
}

#[test]
fn an_upright_phone_gives_the_board_its_whole_width() {
    for (width, height) in [(320.0, 568.0), (360.0, 640.0), (393.0, 852.0)] {
        assert_eq!(in_window(width, height, 2.0, None).window.shorter_side(), width - 8.0);
    }
}

#[test]
fn a_panel_is_as_tall_as_its_text() {
    let panel = |body| {
        let needs = PanelNeeds { buttons: 2, text: [5.0, body], ..PanelNeeds::default() };
        in_window(360.0, 640.0, 2.0, Some(needs)).panel.unwrap()
    };
    let (short, long) = (panel(12.0), panel(95.0));
    assert!(short.area.height + 100.0 < long.area.height);
    let lines = (95.0 * long.text_size / long.text_area.width).ceil() + 1.0;
    assert!(lines * long.text_size * 1.3 <= long.text_area.height && long.text_size >= 24.0);
}

#[test]
fn a_tablet_keeps_its_pad_and_its_board_under_a_hint() {
    for (width, height) in [(820.0, 1180.0), (1180.0, 820.0)] {
        let hint = PanelNeeds { buttons: 2, text: [5.0, 95.0], ..PanelNeeds::default() };
        let [with, without] = [Some(hint), None].map(|panel| in_window(width, height, 1.0, panel));
        let key = Slot::Digit(Digit::from_offset(0));
        assert_eq!((with.window, area_of(&with, key)), (without.window, area_of(&without, key)));
    }
}
