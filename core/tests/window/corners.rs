//! Marking the corners of a board that the picture reader did not find.

use samurai_core::*;

use crate::shell::*;

/// With a square picture, and the middle and the side of the place where it shows.
fn marking() -> (Shell, (f64, f64), f64) {
    let mut shell = Shell::new(390.0, 844.0);
    let preview = Some(Thumbnail { width: 2, greys: vec![0, 255, 128, 255] });
    let scan = Scan { boards: vec![Err(PictureError::NoBoard)], preview, corners: None };
    shell.send(Input::Scanning);
    shell.window.import_scans("", &[scan.to_text()]);
    shell.send(Input::Tick);
    shell.press("mark_corners");
    shell.rest();
    let Area { x, y, width, height } = shell.surface(SurfaceId::Board).area;
    (shell, (x + width / 2.0, y + height / 2.0), width - 34.0)
}

/// In hundredths of the picture.
fn read(shell: &mut Shell) -> Vec<i32> {
    let effects = &shell.send(Input::Press { control: "read_corners".into() }).effects;
    let corners = effects.iter().find_map(|effect| match effect {
        Effect::ReadCorners { corners } => Some(corners),
        _ => None,
    });
    corners.unwrap().iter().map(|share| (share * 100.0).round() as i32).collect()
}

#[test]
fn a_drag_keeps_the_corner_that_was_nearest_and_stays_on_the_picture() {
    let (mut shell, (x, y), side) = marking();
    let at = |across: f64, down: f64| [(x + (across - 0.5) * side, y + (down - 0.5) * side)];
    shell.gesture(&[&at(0.8, 0.2), &at(0.5, 0.3), &at(0.2, 0.3), &at(0.1, 0.35)], false);
    shell.gesture(&[&at(0.2, 0.8), &at(0.0, 0.85)], false);
    assert_eq!(read(&mut shell), [10, 10, 20, 25, 90, 90, 0, 95]);
    assert_eq!(shell.screen(), "start");
}

#[test]
fn keys_and_a_screen_reader_move_a_corner_and_hear_where_it_is() {
    let (mut shell, ..) = marking();
    assert!(shell.node("cell_0").is_none() && shell.node("corner_left").is_some());
    ["3", "ArrowUp", "ArrowRight"].iter().for_each(|key| shell.key(key, Modifiers::default()));
    assert_eq!(shell.said(), "Corner 3: 91% across, 89% down");
    ["next_corner", "corner_left", "corner_down"].iter().for_each(|id| shell.press(id));
    assert_eq!(read(&mut shell), [10, 10, 90, 10, 91, 89, 9, 91]);
}
