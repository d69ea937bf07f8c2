//! Corner marks, coloured notes and links.

use samurai_core::*;

use crate::shell::*;

/// In the top-left grid with full notes, and five cells there that could hold a 5.
fn with_notes() -> (Shell, Vec<(i32, i32)>) {
    let mut shell = Shell::new(393.0, 760.0);
    shell.begin(Level::Normal, 1, MistakeMode::Unlimited);
    ["skip_tour", "focus_tl"].into_iter().for_each(|id| shell.press(id));
    shell.key("f", NO_KEYS);
    let fives = shell.session.frame().cells.into_iter().filter(|cell| cell.notes >> 4 & 1 == 1);
    (shell, fives.take(5).map(|cell| (cell.index / 21, cell.index % 21)).collect())
}

#[test]
fn a_chain_of_five_notes_is_coloured_in_seven_taps_and_its_digit_stays_lit() {
    let (mut shell, chain) = with_notes();
    shell.tap("digit_5");
    shell.tap("colours");
    chain.iter().for_each(|&(row, column)| shell.tap_cell(row, column));
    for (&(row, column), colour) in chain.iter().zip(["Orange", "Turquoise"].iter().cycle()) {
        assert!(shell.holds(row, column).ends_with(&format!("note 5 {colour}")));
    }
    shell.tap("colours");
    assert!(shell.node("digit_5").unwrap().on);

    let mut shell = shell.reopened();
    ["continue", "undo"].into_iter().for_each(|id| shell.press(id));
    let coloured =
        chain.iter().filter(|&&(row, column)| shell.holds(row, column).contains("note 5"));
    assert_eq!(coloured.count(), 4);
}

#[test]
fn taps_join_notes_with_solid_and_dashed_links_and_erase_parts_them() {
    let (mut shell, chain) = with_notes();
    ["colours", "links", "digit_5"].into_iter().for_each(|id| shell.tap(id));
    chain[..2].iter().for_each(|&(row, column)| shell.tap_cell(row, column));
    shell.tap("dashed");
    shell.tap_cell(chain[2].0, chain[2].1);
    let middle = |shell: &Shell| {
        shell.node(&format!("cell_{}", chain[1].0 * 21 + chain[1].1)).unwrap().label
    };
    assert!(middle(&shell).contains("solid link from 5") && middle(&shell).contains("dashed link"));
    shell.tap("erase");
    assert!(middle(&shell).contains("solid link") && !middle(&shell).contains("dashed"));
}

#[test]
fn holding_notes_makes_corner_marks_which_filling_leaves_and_an_entry_clears() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap_cell(0, 2);
    shell.gesture(&[&[shell.middle("notes")]], true);
    shell.tap("digit_3");
    assert_eq!(shell.holds(0, 2), "empty, corner marks 3");
    shell.key("f", NO_KEYS);
    assert_eq!(shell.holds(0, 2), "notes 5, corner marks 3");
    shell.tap("notes");
    shell.tap_cell(0, 1);
    shell.tap("digit_3");
    assert_eq!(shell.holds(0, 2), "notes 5");
}

#[test]
fn a_digit_in_a_shared_box_leaves_a_dot_on_the_next_grid_until_it_is_visited() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    let has_news =
        |shell: &Shell| shell.node("focus_c").unwrap().label.contains("changed by your move");
    shell.tap_cell(0, 1);
    shell.tap("digit_3");
    assert!(!has_news(&shell));
    shell.tap_cell(6, 8);
    shell.tap("digit_9");
    assert!(has_news(&shell));
    shell.tap("focus_c");
    assert!(!has_news(&shell));
}
