//! Help, as a window gives it.

use samurai_core::*;

use crate::shell::*;

#[test]
fn the_player_can_back_out_of_the_first_help_and_sees_its_mark_after() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    let assisted = |shell: &Shell| shell.node("top_line").unwrap().label.contains("With help");
    shell.tap("hint");
    assert_eq!(shell.screen(), "question");
    shell.press("cancel");
    assert!(!assisted(&shell) && shell.content.panel.is_none());

    shell.tap("hint");
    shell.press("confirm");
    assert!(assisted(&shell) && shell.caption().title == "Hint");
}

#[test]
fn a_chain_is_walked_link_by_link_and_then_applied() {
    let mut shell = Shell::at_position("xy_chain_across_grids", 360.0, 640.0);
    ["hint", "confirm", "hint", "hint", "hint"].into_iter().for_each(|id| shell.press(id));
    let first = shell.caption().clone();
    shell.tap("hint");
    shell.tap("hint_back");
    assert_eq!(*shell.caption(), first);

    let mut words = Vec::new();
    while shell.content.panel.is_some() {
        words.push(shell.caption().body.clone());
        shell.tap("hint");
    }
    assert!(first.title.ends_with(&format!("1 of {}", words.len())), "{first:?}");
    assert!(words.len() > 3 && words.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(shell.node("undo").unwrap().enabled);
}

#[test]
fn the_second_stage_names_the_technique_and_marks_no_cell() {
    for name in ["naked_single", "x_wing", "xy_wing", "w_wing", "supposition"] {
        let mut shell = Shell::at_position(name, 390.0, 844.0);
        ["hint", "confirm"].into_iter().for_each(|id| shell.press(id));
        let before = (shell.session.frame().cells, shell.last.camera.scale);
        shell.tap("hint");
        assert_ne!(shell.caption().title, "Hint");
        assert_eq!((shell.session.frame().cells, shell.last.camera.scale), before, "{name}");
        assert!(!shell.caption().body.contains(|it: char| it.is_ascii_digit() || it == 'Ⓐ'));
    }
}

#[test]
fn the_words_point_at_badges_and_a_screen_reader_hears_their_places() {
    let mut shell = Shell::at_position("xy_chain_across_grids", 390.0, 844.0);
    ["hint", "confirm", "hint", "hint", "hint"].into_iter().for_each(|id| shell.press(id));
    assert_eq!(shell.caption().body, "Suppose Ⓐ is not 1. Then it is 5.");
    assert!(shell.said().contains("Suppose A (row 1, column 2 of the centre grid) is not 1."));
    assert!(shell.node("cell_133").unwrap().label.starts_with("A, notes 1 and 5"));
    let layers = &shell.surface(SurfaceId::Board).picture.as_ref().unwrap().layers;
    assert!(layers.iter().any(|layer| layer.kind == LayerKind::Text && layer.text == "A"));
}

#[test]
fn one_view_holds_a_whole_proof_that_fits() {
    for name in ["xy_wing", "skyscraper", "xy_chain", "supposition", "xy_wing_across_grids"] {
        for (width, height) in [(390.0, 844.0), (320.0, 568.0), (844.0, 390.0)] {
            let mut shell = Shell::at_position(name, width, height);
            ["hint", "confirm", "hint"].into_iter().for_each(|id| shell.press(id));
            let mut views = Vec::new();
            while shell.node("hint").unwrap().lines[0] != "Apply" {
                shell.press("hint");
                shell.wait(400);
                views.push(shell.last.camera);
            }
            views.dedup();
            // On the smallest phone, two grids' notes would be too small to read.
            let fits = width > 320.0 || !name.ends_with("across_grids");
            assert_eq!(views.len() == 1, fits, "{name} at {width}");
        }
    }
}

#[test]
fn skipping_a_chain_shows_its_result_and_makes_no_move() {
    let mut shell = Shell::at_position("xy_chain_across_grids", 390.0, 844.0);
    ["hint", "confirm", "hint", "hint", "hint", "hint_skip"]
        .into_iter()
        .for_each(|id| shell.press(id));
    assert_eq!(shell.caption().title, "XY-Chain · 5 of 5");
    assert_eq!(shell.node("hint").unwrap().lines[0], "Apply");
    shell.press("close");
    assert!(!shell.node("undo").unwrap().enabled);
}

#[test]
fn a_step_that_was_made_by_hand_is_not_taught() {
    let mut shell = Shell::at_position("pointing", 393.0, 760.0);
    shell.key("F", SHIFT);
    let crossed = |shell: &mut Shell| {
        conclusion(shell)
            .into_iter()
            .map(|cell| (cell.index, cell.crossed_notes.trailing_zeros() as i32 + 1))
            .collect::<Vec<_>>()
    };
    let taught = crossed(&mut shell);
    assert!(!taught.is_empty());
    taught.iter().for_each(|&(cell, digit)| shell.session.toggle_note(cell, digit).unwrap());
    assert!(crossed(&mut shell).iter().all(|note| !taught.contains(note)));
}

#[test]
fn a_hint_leads_to_its_lesson_and_back_to_where_it_was() {
    let mut shell = Shell::at_position("x_wing", 393.0, 760.0);
    ["hint", "confirm", "hint"].into_iter().for_each(|id| shell.press(id));
    let hint = shell.caption().clone();
    shell.tap("lesson");
    assert_eq!(shell.content.screen, "lesson");
    assert!(shell.window.nodes().iter().any(|node| node.label.starts_with("X-Wing, 1 of")));
    shell.send(Input::Back);
    assert_eq!(*shell.caption(), hint);
}

/// Takes a hint as far as its conclusion, and returns the cells and digits that it crosses out.
fn conclusion(shell: &mut Shell) -> Vec<CellView> {
    ["hint", "confirm"].into_iter().for_each(|id| shell.press(id));
    while shell.node("hint").unwrap().lines[0] != "Apply" {
        shell.press("hint");
    }
    shell.session.frame().cells.into_iter().filter(|cell| cell.crossed_notes != 0).collect()
}

fn digits(notes: i32) -> impl Iterator<Item = i32> {
    (1..=9).filter(move |digit| notes >> (digit - 1) & 1 == 1)
}

#[test]
fn an_elimination_that_is_written_into_a_few_notes_is_not_taught_again_even_after_a_restart() {
    for name in ["pointing", "naked_pair", "hidden_pair", "x_wing", "xy_wing", "xy_chain"] {
        let mut shell = Shell::at_position(name, 393.0, 760.0);
        let taught = conclusion(&mut shell);
        for cell in &taught {
            digits(cell.notes & !cell.crossed_notes)
                .for_each(|digit| shell.session.toggle_note(cell.index, digit).unwrap());
        }
        let mut shell = shell.reopened();
        shell.press("continue");
        let again = |next: &CellView| {
            taught
                .iter()
                .any(|it| it.index == next.index && it.crossed_notes & next.crossed_notes != 0)
        };
        assert!(!taught.is_empty() && !conclusion(&mut shell).iter().any(again), "{name}");
    }
}

#[test]
fn the_notes_that_a_hint_drew_stay_to_be_struck() {
    let mut shell = Shell::at_position("pointing", 393.0, 760.0);
    let target = conclusion(&mut shell)[0];
    let (row, column) = (target.index / 21, target.index % 21);
    shell.tap_cell(row, column);
    assert!(shell.content.panel.is_none() && shell.holds(row, column).starts_with("notes"));
    digits(target.crossed_notes).for_each(|digit| shell.key(&digit.to_string(), SHIFT));
    let now =
        shell.session.frame().cells.into_iter().find(|cell| cell.index == target.index).unwrap();
    assert_eq!((now.notes, now.crossed_notes), (target.notes & !target.crossed_notes, 0));
}

#[test]
fn a_hint_resumes_where_it_was_after_a_tap_and_a_note() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    ["focus_tl", "hint", "confirm", "hint"].into_iter().for_each(|id| shell.press(id));
    let hint = shell.caption().clone();
    shell.tap_cell(0, 1);
    shell.tap("hint");
    assert_eq!(*shell.caption(), hint);
    shell.tap_cell(0, 1);
    shell.key("5", SHIFT);
    shell.tap("hint");
    assert_eq!(*shell.caption(), hint);
}

#[test]
fn check_tells_of_a_wrong_digit_and_of_an_answer_taken_from_a_few_notes_at_once() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    [3, 1, 3].into_iter().for_each(|digit| shell.session.toggle_note(1, digit).unwrap());
    ["hint", "confirm"].into_iter().for_each(|id| shell.press(id));
    assert_eq!(shell.caption().title, "A right note is gone");

    shell.session.place_digit(5 * 21 + 1, 8).unwrap();
    shell.press("hint");
    assert!(
        shell.caption().title == "One digit is wrong"
            && shell.caption().body.starts_with("A right note is gone")
    );
    shell.tap("put_back");
    assert_eq!(shell.holds(0, 1), "notes 1 and 3");
}

#[test]
fn going_back_says_what_it_costs_and_one_undo_returns_all_of_it() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    let answers = shell.answers();
    shell.session.place_digit(5 * 21 + 1, 8).unwrap();
    answers.iter().rev().take(12).for_each(|(row, column, digit)| {
        shell.session.place_digit(row * 21 + column, *digit).unwrap()
    });
    let before = shell.blanks();
    ["hint", "confirm"].into_iter().for_each(|id| shell.press(id));
    assert!(shell.caption().body.contains("13 moves and 12 right digits"), "{:?}", shell.caption());
    shell.tap("rewind");
    assert_eq!(shell.blanks(), before + 13);
    shell.tap("undo");
    assert_eq!(shell.blanks(), before);
}
