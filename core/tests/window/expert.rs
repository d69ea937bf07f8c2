//! Notes in several cells, held keys, colours, trials and FINISH.

use samurai_core::*;

use crate::shell::*;

fn in_the_top_left() -> Shell {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap("focus_tl");
    shell
}

#[test]
fn one_gesture_and_one_key_put_a_note_in_six_cells() {
    let mut shell = Shell::new(393.0, 760.0);
    shell.begin(Level::Crazy, 1, MistakeMode::Unlimited);
    shell.press("skip_tour");
    shell.tap("focus_c");
    let cells = [(7, 7), (7, 8), (7, 9), (7, 10), (6, 10), (6, 11)];
    let [start, turn, other_turn, end] =
        [0, 3, 4, 5].map(|n| [shell.place(cells[n].0, cells[n].1)]);
    shell.gesture(&[&start, &turn, &other_turn, &end], true);
    assert_eq!(shell.chosen(), 6);
    shell.tap("digit_4");
    assert!(cells.iter().all(|&(row, column)| shell.holds(row, column).ends_with('4')));
    shell.tap("undo");
    assert!(cells.iter().all(|&(row, column)| shell.holds(row, column) == "empty"));
}

#[test]
fn several_cells_can_be_chosen_without_a_hold() {
    let mut shell = in_the_top_left();
    shell.tap("tools");
    shell.tap("several");
    [(0, 1), (0, 2), (4, 4), (0, 2)]
        .into_iter()
        .for_each(|(row, column)| shell.tap_cell(row, column));
    assert_eq!(shell.chosen(), 2);
    let action = shell.node("cell_7").unwrap().actions.remove(0);
    shell.press(&action.id);
    assert_eq!(shell.chosen(), 3);

    shell.wait(400);
    let (x, y) = shell.place(2, 2);
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        shell.send(Input::Pointers {
            phase,
            pointers: vec![Pointer { id: 1, x, y }],
            modifiers: SHIFT,
        });
    }
    assert_eq!(shell.chosen(), 4);
}

#[test]
fn holding_a_key_does_what_the_other_mode_would() {
    let mut shell = in_the_top_left();
    shell.tap_cell(0, 1);
    shell.gesture(&[&[shell.middle("digit_5")]], true);
    assert!(shell.holds(0, 1).contains("notes 5"));
    shell.tap("notes");
    shell.press(&shell.node("digit_3").unwrap().actions[0].id);
    assert_eq!(shell.holds(0, 1), "3");
}

#[test]
fn reopening_gives_the_same_picture_with_its_colours_and_its_trial() {
    let mut shell = in_the_top_left();
    shell.key("F", SHIFT);
    shell.tap_cell(0, 2);
    ["colours", "colour_2", "colours", "tools", "bookmark"]
        .into_iter()
        .for_each(|id| shell.tap(id));
    shell.tap_cell(0, 1);
    shell.tap("digit_5");
    assert!(shell.holds(0, 2).ends_with("Green") && shell.holds(0, 1) == "5, on trial");
    let (board, camera) = (shell.surface(SurfaceId::Board).clone(), shell.last.camera);

    let mut shell = shell.reopened();
    shell.press("continue");
    assert!(*shell.surface(SurfaceId::Board) == board && shell.last.camera == camera);
    shell.tap("trial_back");
    assert!(shell.holds(0, 1).contains("notes 3 and 5") && shell.node("trial_keep").is_none());
}

#[test]
fn finish_fills_the_grid_in_view_which_is_celebrated_once() {
    let mut shell = in_the_top_left();
    assert!(shell.node("finish").is_none());
    let answers = shell.answers().into_iter().filter(|&(row, column, _)| row < 9 && column < 9);
    for (row, column, digit) in answers.skip(4) {
        shell.session.place_digit(row * 21 + column, digit).unwrap();
    }
    assert!(shell.send(Input::Press { control: "finish".into() }).moving);
    assert_eq!(shell.holds(0, 1), "3");
    shell.rest();
    shell.tap("undo");
    assert_eq!(shell.holds(0, 1), "empty");
    assert!(!shell.send(Input::Press { control: "redo".into() }).moving);
}
