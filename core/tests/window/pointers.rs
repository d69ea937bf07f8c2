//! Pointers as shells really deliver them: lost, doubled and malformed.

use samurai_core::PointerPhase::*;
use samurai_core::*;

use crate::shell::*;

fn zoomed() -> Shell {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap("focus_tl");
    shell
}

fn still_plays(mut shell: Shell) {
    shell.tap("focus_tl");
    shell.tap_cell(0, 1);
    shell.tap("digit_3");
    assert_eq!(shell.holds(0, 1), "3");
}

#[test]
fn a_pinch_step_sends_only_the_camera() {
    let mut shell = zoomed();
    shell.fingers(Down, &[(150.0, 200.0), (250.0, 200.0)]);
    let before = shell.fingers(Move, &[(149.0, 200.0), (251.0, 200.0)]).camera.scale;
    let step = shell.fingers(Move, &[(140.0, 200.0), (260.0, 200.0)]);
    assert!(step.content.is_none() && step.camera.scale > before);
}

#[test]
fn a_pointer_that_never_went_down_is_ignored() {
    let mut shell = zoomed();
    let (key, camera) = (shell.middle("digit_3"), shell.last.camera);
    shell.fingers(Move, &[(90.0, 200.0)]);
    assert_eq!((shell.fingers(Up, &[key]).content.is_none(), shell.last.camera), (true, camera));
    still_plays(shell);
}

#[test]
fn a_lost_up_leaves_no_gesture_stuck() {
    let mut shell = zoomed();
    shell.fingers(Down, &[(150.0, 200.0), (250.0, 200.0)]);
    shell.fingers(Move, &[(100.0, 200.0), (300.0, 200.0)]);
    shell.wait(1500);
    still_plays(shell);
}

#[test]
fn eleven_fingers_leave_no_gesture_stuck() {
    let mut shell = zoomed();
    let places: Vec<_> = (0..11).map(|n| (30.0 + 30.0 * f64::from(n), 200.0)).collect();
    shell.gesture(&[&places, &places], false);
    still_plays(shell);
}

#[test]
fn a_nan_is_refused_with_its_cause_and_ends_the_gesture() {
    let mut shell = zoomed();
    shell.fingers(Down, &[(150.0, 200.0)]);
    shell.fingers(Move, &[(100.0, 200.0)]);
    let pointers = vec![Pointer { id: 0, x: f64::NAN, y: 1.0 }];
    let refused = shell.window.send(Input::Pointers { phase: Move, pointers, modifiers: NO_KEYS });
    assert_eq!(refused.unwrap_err().to_string(), "invalid input: a pointer's place cannot be NaN");
    still_plays(shell);
}

#[test]
fn a_cancelled_touch_presses_nothing() {
    let mut shell = zoomed();
    shell.tap_cell(0, 1);
    let key = shell.middle("digit_3");
    shell.fingers(Down, &[key]);
    shell.fingers(Cancel, &[]);
    shell.fingers(Up, &[key]);
    assert_eq!(shell.holds(0, 1), "empty");
}

#[test]
fn a_window_of_any_size_can_be_drawn_and_touched() {
    let mut shell = zoomed();
    shell.press("tools");
    for (width, height) in [(0.0, 0.0), (1.0, 900.0), (900.0, 1.0), (120.0, 120.0), (1e6, 1e6)] {
        let viewport = Viewport::new(width, height, Measure::Points);
        shell.send(Input::Resize { viewport });
        shell.gesture(&[&[(0.5, 60.0)], &[(40.0, 90.0)]], false);
        let Placement { x, y, scale } = shell.last.camera;
        assert!((x + y + scale).is_finite(), "{width} by {height}");
    }
}
