//! Help, as a window gives it.

use samurai_core::*;

use crate::shell::*;

#[test]
fn the_player_can_back_out_of_the_first_help_and_sees_its_mark_after() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    let assisted = |shell: &Shell| shell.node("top_line").unwrap().label.contains("Assisted");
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
    ["hint", "confirm", "hint", "hint"].into_iter().for_each(|id| shell.press(id));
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
fn a_step_that_was_made_by_hand_is_not_taught() {
    let mut shell = Shell::at_position("pointing", 393.0, 760.0);
    shell.key("F", SHIFT);
    let crossed = |shell: &mut Shell| {
        ["hint", "confirm", "hint", "hint"].into_iter().for_each(|id| shell.press(id));
        let cells = shell.session.frame().cells.into_iter().filter(|cell| cell.crossed_notes != 0);
        cells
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
    assert_eq!(shell.content.page.as_ref().unwrap().title, "X-Wing");
    shell.send(Input::Back);
    assert_eq!(*shell.caption(), hint);
}

#[test]
fn the_first_game_shows_three_pointers_which_never_return() {
    let mut shell = Shell::new(360.0, 640.0);
    shell.begin(Level::Easy, 1, MistakeMode::Unlimited);
    shell.send(Input::Tick);
    let mut titles = vec![shell.caption().title.clone()];
    shell.tap_cell(0, 1);
    titles.push(shell.caption().title.clone());
    shell.tap("digit_3");
    titles.push(shell.caption().title.clone());
    shell.tap("next_tour");
    assert_eq!(titles, ["Five grids, one puzzle", "Shared boxes", "Not sure yet?"]);

    let mut shell = shell.reopened();
    shell.press("continue");
    assert!(shell.content.panel.is_none());
}
