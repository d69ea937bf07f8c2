//! Keys as layouts really send them, and what the player is told of them.

use samurai_core::*;

use crate::shell::*;

fn strike(key: &str, code: &str, modifiers: Modifiers, shell: &mut Shell) {
    shell.send(Input::KeyDown { key: key.into(), code: code.into(), modifiers, repeat: false });
}

fn on_a_blank() -> Shell {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.send(Input::Choose { cell: 1 });
    shell
}

#[test]
fn a_key_does_what_it_says_on_the_players_layout() {
    let cases = [
        ("US", "6", "Digit6", NO_KEYS, "6"),
        ("US", "^", "Digit6", SHIFT, "notes 6"),
        ("German", "&", "Digit6", SHIFT, "notes 6"),
        ("French", "6", "Digit6", SHIFT, "6"),
        ("French", "-", "Digit6", NO_KEYS, "empty"),
        ("French", "é", "Digit2", NO_KEYS, "empty"),
        ("Russian", ":", "Digit6", SHIFT, "notes 6"),
        ("Mac", "§", "Digit6", ALT, "empty, Purple"),
        ("number pad", "6", "Numpad6", NO_KEYS, "6"),
        ("number pad", "6", "Numpad6", SHIFT, "notes 6"),
        ("no Num Lock", "ArrowRight", "Numpad6", NO_KEYS, "empty"),
        ("no Num Lock", "Home", "Numpad7", NO_KEYS, "empty"),
    ];
    let mut shell = on_a_blank();
    for (layout, key, code, modifiers, held) in cases {
        strike(key, code, modifiers, &mut shell);
        assert!(shell.holds(0, 1).starts_with(held), "{layout} {key}: {}", shell.holds(0, 1));
        assert_eq!(shell.session.frame().can_undo, held != "empty", "{layout} {key}");
        shell.session.undo().unwrap();
        shell.key("Escape", NO_KEYS);
        shell.send(Input::Choose { cell: 1 });
    }
}

#[test]
fn a_latin_letter_goes_by_its_name_and_any_other_by_its_place() {
    for (key, code, undoes) in [("z", "KeyY", true), ("w", "KeyZ", false), ("я", "KeyZ", true)] {
        let mut shell = on_a_blank();
        shell.key("3", NO_KEYS);
        strike(key, code, CTRL, &mut shell);
        assert_eq!(shell.holds(0, 1) == "empty", undoes, "{key}");
    }
    let mut shell = on_a_blank();
    strike("т", "KeyN", NO_KEYS, &mut shell);
    assert!(shell.node("notes").unwrap().on);
}

#[test]
fn a_digit_on_a_given_says_why_and_the_arrows_go_on_from_there() {
    let mut shell = on_a_blank();
    ["ArrowLeft", "4"].into_iter().for_each(|key| shell.key(key, NO_KEYS));
    assert!(shell.paints("A given cannot change") && shell.said() == "A given cannot change");
    ["ArrowRight", "3"].into_iter().for_each(|key| shell.key(key, NO_KEYS));
    assert!(shell.holds(0, 1) == "3" && !shell.paints("A given cannot change"));
}

#[test]
fn every_mode_that_a_key_switches_is_told_for_a_moment() {
    let mut shell = on_a_blank();
    let modes = [
        ("n", "Notes"),
        ("g", "Digit first"),
        ("v", "Several cells"),
        ("c", "Colours"),
        ("l", "Two notes"),
        ("j", "Links"),
        ("o", "Corner marks"),
    ];
    for (key, mode) in modes {
        for state in ["on", "off"] {
            shell.key(key, NO_KEYS);
            assert_eq!(shell.said(), format!("{mode}: {state}"));
        }
    }
    assert!(shell.paints("Corner marks: off"));
    shell.wait(4000);
    assert!(!shell.paints("Corner marks: off"));
}

#[test]
fn a_drag_with_ctrl_that_begins_on_a_chosen_cell_takes_cells_away() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap("focus_tl");
    for (to, chosen) in [(4, 5), (2, 2)] {
        shell.wait(600);
        for (phase, column) in
            [(PointerPhase::Down, 0), (PointerPhase::Move, to), (PointerPhase::Up, to)]
        {
            let (x, y) = shell.place(0, column);
            shell.send(Input::Pointers {
                phase,
                pointers: vec![Pointer { id: 1, x, y }],
                modifiers: CTRL,
            });
        }
        assert_eq!(shell.chosen(), chosen);
    }
}
