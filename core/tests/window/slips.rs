//! A tap never reaches a control that was not there when the player aimed.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use samurai_core::*;

use crate::shell::*;

/// Where a finger is: at a point of the stage, or on the control that has this place in a page.
#[derive(Clone, Copy, Debug)]
struct Finger {
    at: Point,
    row: usize,
}

/// The screen, and the id of what the finger is on.
fn under(finger: Finger, shell: &Shell) -> (String, Option<String>) {
    let holds = |area: Area| {
        (area.x..area.x + area.width).contains(&finger.at.0)
            && (area.y..area.y + area.height).contains(&finger.at.1)
    };
    let id = if shell.page().is_some() {
        shell.controls().into_iter().nth(finger.row).map(|item| item.id)
    } else {
        let on_board = holds(shell.surface(SurfaceId::Board).area);
        let mut nodes = shell.window.nodes().into_iter();
        let found =
            nodes.rfind(|node| holds(node.area) && (node.role != NodeRole::Cell || on_board));
        found.map(|node| node.id.replace("hint_again", "hint"))
    };
    (shell.screen().to_owned(), id)
}

fn tap(finger: Finger, shell: &mut Shell) {
    match under(finger, shell) {
        (_, Some(control)) if shell.page().is_some() => _ = shell.send(Input::Tap { control }),
        _ => shell.touch(finger.at),
    }
}

/// All that a press could change.
fn state(shell: &Shell) -> impl PartialEq + std::fmt::Debug + use<> {
    let cells =
        shell.session.frame().cells.into_iter().map(|cell| (cell.digit, cell.notes, cell.fill));
    let words = (shell.page().map(|page| page.title.clone()), shell.content.panel.clone());
    (Vec::from_iter(cells), words, shell.controls(), shell.session.settings())
}

/// A page's control is known by its id wherever it stands, since only the shell lays rows out.
fn was_there(
    aimed: &(String, Option<String>),
    items: &[Item],
    now: &(String, Option<String>),
    shell: &Shell,
) -> bool {
    let on_page =
        shell.page().is_some() && items.iter().any(|item| Some(&item.id) == now.1.as_ref());
    aimed == now || aimed.0 == now.0 && on_page
}

#[test]
fn a_second_tap_never_presses_what_the_first_brought_under_the_finger() {
    let (mut dice, mut screens, mut slips) =
        (Pcg32::new(22, 1), std::collections::BTreeSet::new(), 0);
    let mut below = |count: usize| dice.next_u32() as usize % count;
    let ways = [
        "menu preferences",
        "menu statistics",
        "menu history",
        "menu help",
        "menu about",
        "menu print",
        "menu restart",
        "menu school",
        "menu school lesson_hidden_single",
        "menu school lesson_hidden_single practise",
        "menu new_puzzle",
        "menu new_puzzle daily",
        "menu new_puzzle open",
        "menu new_puzzle open tap_in",
        "tools",
        "hint confirm",
        "focus_c",
        "",
    ];
    for (width, height) in
        [(320.0, 568.0), (390.0, 844.0), (740.0, 304.0), (820.0, 1180.0), (1280.0, 800.0)]
    {
        let mut shell = Shell::new(width, height);
        shell.send(Input::Today { year: 2027, month: 1, day: 1 });
        shell.begin(Level::Easy, 1, MistakeMode::Unlimited);
        for way in ways.iter().flat_map(|way| [way; 3]) {
            shell.send(Input::Daily);
            shell.send(Input::Continue);
            way.split(' ').for_each(|id| shell.press(id));
            shell.wait(600);
            let (items, nodes) = (shell.controls(), shell.window.nodes());
            let nodes = Vec::from_iter(
                nodes.iter().filter(|node| node.role != NodeRole::Cell || node.id.ends_with("00")),
            );
            let mut somewhere = || {
                let area =
                    nodes.get(below(nodes.len().max(1))).map_or(Area::default(), |node| node.area);
                let anywhere = (below(width as usize) as f64, below(height as usize) as f64);
                let at = if nodes.is_empty() {
                    anywhere
                } else {
                    (area.x + area.width / 2.0, area.y + area.height / 2.0)
                };
                Finger { at, row: below(items.len()) }
            };
            let (first, other) = (somewhere(), somewhere());
            let second = if below(3) == 0 { other } else { first };
            let aimed = under(second, &shell);
            tap(first, &mut shell);
            shell.wait(below(300) as u64);
            let (now, before) = (under(second, &shell), state(&shell));
            tap(second, &mut shell);
            if !was_there(&aimed, &items, &now, &shell) {
                assert_eq!(
                    state(&shell),
                    before,
                    "{aimed:?} became {now:?} at {width} by {height}"
                );
                slips += 1;
            }
            screens.extend([aimed.0, now.0]);
        }
    }
    assert!(slips > 60 && screens.len() > 14, "only {slips} slips, on {screens:?}");
}

#[test]
fn a_double_tap_on_a_tool_does_not_reach_the_pad_beneath() {
    for tool in ["bookmark", "pairs", "close", "fill_cell"] {
        let mut shell = Shell::playing(MistakeMode::ThreeLives);
        shell.tap_cell(0, 1);
        shell.tap("tools");
        let at = shell.middle(tool);
        shell.tap(tool);
        shell.wait(200);
        shell.touch(at);
        assert!(
            !shell.holds(0, 1).starts_with(char::is_numeric) && shell.content.panel.is_none(),
            "{tool}"
        );
    }
}

#[test]
fn a_double_tap_to_zoom_chooses_one_cell_and_enters_nothing() {
    for (row, column) in [(0, 1), (7, 3), (16, 16)] {
        let mut shell = Shell::playing(MistakeMode::ThreeLives);
        shell.key("g", NO_KEYS);
        shell.tap("digit_5");
        shell.wait(600);
        let at = shell.place(row, column);
        shell.touch(at);
        shell.wait(180);
        shell.touch(at);
        assert!(shell.node(&format!("cell_{}", row * 21 + column)).unwrap().on);
        assert!(!shell.session.frame().can_undo);
    }
}

#[test]
fn taps_that_were_meant_for_a_lost_board_do_not_reach_its_results() {
    let mut shell = Shell::playing(MistakeMode::ThreeLives);
    shell.tap_cell(0, 1);
    ["digit_1", "digit_2", "digit_4"].into_iter().for_each(|key| shell.tap(key));
    shell.wait(1200);
    for _ in 0..5 {
        shell.wait(250);
        shell.send(Input::Tap { control: "new_puzzle".into() });
        assert_eq!(shell.screen(), "results");
    }
    shell.wait(400);
    shell.send(Input::Tap { control: "new_puzzle".into() });
    assert_eq!(shell.screen(), "start");
}

#[test]
fn a_second_tap_that_reaches_the_core_late_is_still_a_slip() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.press("menu");
    shell.wait(1000);
    shell.send(Input::Tap { control: "restart".into() });
    shell.wait(900);
    shell.send(Input::Late { ms: 700 });
    shell.send(Input::Tap { control: "confirm".into() });
    assert_eq!(shell.screen(), "question");
    shell.send(Input::Tap { control: "confirm".into() });
    assert_eq!(shell.screen(), "play");
}

#[test]
fn quick_play_on_the_pad_is_all_taken() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap("focus_tl");
    shell.wait(600);
    shell.touch(shell.place(0, 1));
    for id in ["notes", "digit_3", "digit_5", "digit_7", "undo"] {
        shell.wait(60);
        shell.touch(shell.middle(id));
    }
    assert_eq!(shell.holds(0, 1), "notes 3 and 5");
}

#[test]
fn a_double_tap_on_a_hint_gives_no_more_away_than_one_and_makes_no_move() {
    let label = |shell: &Shell| shell.node("hint").unwrap().lines[0].clone();
    let cases = [
        ("xy_chain_across_grids", "Show me, Where?, Explain, Next, Next, Apply"),
        ("hidden_single", "Show me, Explain, Apply"),
    ];
    for (name, expected) in cases {
        for (width, height) in [(320.0, 568.0), (1280.0, 800.0)] {
            let mut shell = Shell::at_position(name, width, height);
            ["hint", "confirm"].into_iter().for_each(|id| shell.press(id));
            let mut offered = Vec::new();
            while shell.content.panel.is_some() {
                shell.wait(600);
                offered.push(label(&shell));
                // Where the pad stays in sight, its HINT does the same as the panel's button.
                let id = if shell.node("hint_again").is_some() { "hint_again" } else { "hint" };
                let at = shell.middle(id);
                shell.touch(at);
                shell.wait(120);
                shell.touch(at);
            }
            assert_eq!(offered.join(", "), expected, "{name} at {width}");
            assert!(shell.node("undo").unwrap().enabled);
        }
    }
}

#[test]
fn finish_moves_no_button_and_the_clock_stays_readable_on_the_smallest_phone() {
    let mut shell = Shell::new(320.0, 568.0);
    shell.begin(Level::Easy, 1, MistakeMode::ThreeLives);
    ["skip_tour", "focus_tl"].into_iter().for_each(|id| shell.press(id));
    shell.key("k", NO_KEYS);
    let before = [shell.middle("trial_back"), shell.middle("trial_keep")];
    let answers = shell.answers().into_iter().filter(|&(row, column, _)| row < 9 && column < 9);
    answers.skip(4).for_each(|(row, column, digit)| {
        shell.session.place_digit(row * 21 + column, digit).unwrap()
    });
    shell.key("v", NO_KEYS);
    assert_eq!([shell.middle("trial_back"), shell.middle("trial_keep")], before);
    assert!(shell.node("finish").is_some() && shell.node("several").unwrap().on);
    assert!(shell.node("top_line").unwrap().area.width >= 120.0);
}

#[test]
fn a_double_tap_answers_only_the_doubtful_cell_that_was_shown() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    let piece = Thumbnail { width: 2, greys: vec![0, 255, 128, 255] };
    let doubts = Cell::all().take(3).map(|cell| Doubt { cell, piece: piece.clone() }).collect();
    let puzzle = PicturedPuzzle { givens: shell.givens(), entries: Board::default(), doubts };
    shell.send(Input::Scanning);
    let scan = Scan { boards: vec![Ok(puzzle)], preview: None, corners: None };
    shell.window.import_scans("", &[scan.to_text()]);
    for (control, next) in [("keep", "2 of 3"), ("digit_4", "3 of 3")] {
        shell.wait(1000);
        for _ in 0..2 {
            shell.send(Input::Tap { control: control.into() });
            shell.wait(120);
        }
        assert!(shell.page().unwrap().subtitle.as_ref().unwrap().contains(next), "{control}");
    }
}

#[test]
fn a_double_tap_on_a_digit_that_locks_its_cell_lights_nothing() {
    let mut shell = Shell::playing(MistakeMode::ThreeLives);
    let (row, column, digit) = shell.answers()[0];
    let key = format!("digit_{digit}");
    shell.tap_cell(row, column);
    (0..2).for_each(|_| shell.press(&key));
    assert!(shell.holds(row, column) == digit.to_string() && !shell.node(&key).unwrap().on);
}
