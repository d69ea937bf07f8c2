//! Seeing the board: the free view, both grids of a shared box, and edge marks.

use samurai_core::*;

use crate::shell::*;

fn in_the_centre() -> Shell {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap("focus_c");
    shell
}

#[test]
fn the_view_stays_where_the_fingers_leave_it_and_comes_back_there() {
    let mut shell = in_the_centre();
    let before = shell.last.camera;
    shell.gesture(&[&[(150.0, 200.0)], &[(250.0, 300.0)]], false);
    let left = shell.last.camera;
    assert!((left.x - before.x - 100.0).abs() < 0.1 && (left.y - before.y - 100.0).abs() < 0.1);

    shell.tap_cell(4, 4);
    assert_eq!((shell.last.camera, shell.chosen()), (left, 1));
    let mut shell = shell.reopened();
    shell.press("continue");
    assert_eq!(shell.last.camera, left);
}

#[test]
fn a_view_that_is_close_to_a_grid_clicks_into_place() {
    let mut shell = in_the_centre();
    let before = shell.last.camera;
    shell.gesture(&[&[(150.0, 200.0)], &[(165.0, 212.0)]], false);
    assert_eq!(shell.last.camera, before);
}

#[test]
fn phones_and_tablets_zoom_to_five_cells_across() {
    for (width, height) in [(320.0, 568.0), (1180.0, 820.0)] {
        let mut shell = Shell::at_position("x_wing", width, height);
        let (x, y) = shell.place(10, 10);
        shell.gesture(&[&[(x - 10.0, y), (x + 10.0, y)], &[(x - 120.0, y), (x + 120.0, y)]], false);
        let area = shell.surface(SurfaceId::Board).area;
        assert_eq!((area.width.min(area.height) / shell.last.camera.scale).round(), 5.0);
    }
}

#[test]
fn the_chosen_cell_is_never_out_of_view() {
    let mut shell = in_the_centre();
    shell.tap_cell(10, 10);
    ["+", "+", "+"].into_iter().for_each(|key| shell.key(key, NO_KEYS));
    for column in 11..=14 {
        shell.key("ArrowRight", NO_KEYS);
        assert!(shell.shows(10, column));
    }
    shell.gesture(&[&[(40.0, 200.0)], &[(380.0, 200.0)]], false);
    assert!(!shell.shows(10, 14) && shell.chosen() == 0);
}

#[test]
fn one_button_frames_both_grids_of_a_shared_box_and_goes_back() {
    let mut shell = in_the_centre();
    shell.tap_cell(13, 7);
    let before = shell.last.camera;
    shell.tap("both");
    assert!(shell.shows(20, 0) && shell.shows(6, 14) && !shell.shows(0, 20));
    assert_eq!(shell.chosen(), 1);
    shell.tap("both");
    assert_eq!(shell.last.camera, before);
}

#[test]
fn edge_marks_give_the_digits_that_a_shared_cell_sees_out_of_sight() {
    let mut shell = in_the_centre();
    let marks = |shell: &Shell| {
        let layers = &shell.surface(SurfaceId::Edges).picture.as_ref().unwrap().layers;
        layers
            .iter()
            .filter(|it| it.kind == LayerKind::Glyphs)
            .map(|it| it.text.clone())
            .collect::<Vec<_>>()
    };
    shell.tap_cell(10, 10);
    assert!(marks(&shell).is_empty());

    shell.tap_cell(6, 7);
    let mut hidden: Vec<_> =
        (0..6).filter_map(|column| shell.holds(6, column).chars().next()).collect();
    hidden.retain(char::is_ascii_digit);
    hidden.sort();
    assert_eq!(marks(&shell)[0], String::from_iter(hidden));
    assert_eq!(marks(&shell).len(), 2);

    ["menu", "preferences", "edge_marks", "back", "resume"]
        .into_iter()
        .for_each(|id| shell.press(id));
    assert!(marks(&shell).is_empty());
}

#[test]
fn the_wheel_zooms_with_ctrl_and_the_view_is_kept_when_it_stops() {
    let mut shell = Shell::at_position("x_wing", 1280.0, 800.0);
    let (before, (x, y)) = (shell.last.camera.scale, shell.place(4, 4));
    shell.send(Input::Wheel { x, y, dx: 0.0, dy: -40.0, modifiers: CTRL });
    shell.wait(shell.last.wake_in_ms.unwrap() as u64 + 200);
    let mut shell = shell.reopened();
    shell.press("continue");
    assert!((shell.last.camera.scale / before - 0.4_f64.exp()).abs() < 0.01);
}

#[test]
fn both_goes_back_to_the_whole_board_or_to_a_view_that_fingers_left() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    for _ in 0..2 {
        let before = shell.last.camera;
        ["both", "both"].into_iter().for_each(|id| shell.tap(id));
        assert_eq!(shell.last.camera, before);
        shell.tap("focus_c");
        shell.gesture(&[&[(150.0, 200.0)], &[(250.0, 300.0)]], false);
    }
}

#[test]
fn undoing_a_fill_in_another_grid_shows_that_grid() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    ["focus_tl", "tools", "fill_grid", "focus_br", "undo"].into_iter().for_each(|id| shell.tap(id));
    assert!(shell.shows(0, 0) && !shell.shows(20, 20));
}

#[test]
fn going_back_to_the_bookmark_chooses_the_first_guess_and_names_it() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.key("k", NO_KEYS);
    shell.tap_cell(0, 1);
    shell.tap("digit_5");
    shell.tap("focus_bl");
    shell.tap_cell(20, 1);
    ["digit_6", "trial_back"].into_iter().for_each(|id| shell.tap(id));
    assert!(shell.shows(0, 1) && shell.node("cell_1").unwrap().on);
    assert!(shell.paints("The trial began with 5 in this cell"));
}
