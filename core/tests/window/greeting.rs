//! Home, the first minute, and coming back.

use samurai_core::*;

use crate::shell::*;

const HOUR_MS: u64 = 60 * 60 * 1000;

fn newcomer(width: f64, height: f64) -> Shell {
    let mut shell = Shell::new(width, height);
    shell.begin(Level::Hard, 1, MistakeMode::ThreeLives);
    shell
}

fn clock_ms(shell: &Shell) -> i64 {
    shell.session.frame().clock_ms
}

fn detail(shell: &Shell, id: &str) -> Option<String> {
    shell.controls().into_iter().find(|item| item.id == id).unwrap().detail
}

/// The digit that these cells lack, by what a screen reader says of them.
fn lacking(shell: &Shell, cells: impl Iterator<Item = (i32, i32)>) -> i32 {
    let digit = |(row, column)| shell.holds(row, column)[..1].parse().unwrap_or(0);
    45 - cells.map(digit).sum::<i32>()
}

#[test]
fn the_warm_up_is_played_on_large_cells_and_costs_no_time_no_life_and_no_move() {
    let mut shell = newcomer(320.0, 568.0);
    let game = shell.session.serialize().unwrap();
    shell.tap_cell(1, 1);
    assert!(shell.caption().body.contains("1 to 9 once"));
    let lines: [(_, Vec<_>); 3] = [
        ((2, 4), (0..9).map(|column| (2, column)).collect()),
        ((7, 7), (0..9).map(|row| (row, 7)).collect()),
        ((7, 10), (6..15).map(|column| (7, column)).collect()),
    ];
    for ((row, column), line) in lines {
        assert!(shell.last.camera.scale > 28.0 && line.iter().all(|it| shell.shows(it.0, it.1)));
        let (title, right) = (shell.caption().title.clone(), lacking(&shell, line.into_iter()));
        shell.tap(&format!("digit_{right}"));
        assert_eq!(shell.said(), "Tap the marked cell first");
        shell.tap_cell(row, column);
        shell.tap(&format!("digit_{}", right % 9 + 1));
        assert_eq!((&shell.caption().title, &*shell.holds(row, column)), (&title, "empty"));
        shell.tap(&format!("digit_{right}"));
        assert_eq!(shell.holds(row, column), right.to_string());
    }
    assert_eq!((clock_ms(&shell), shell.session.serialize().unwrap()), (0, game));
    shell.tap("next_tour");
    shell.wait(1000);
    assert_eq!((shell.title(), clock_ms(&shell)), ("Hard".into(), 1000));
}

#[test]
fn a_skipped_warm_up_never_returns() {
    let mut shell = newcomer(390.0, 844.0);
    shell.key("Escape", NO_KEYS);
    let mut shell = shell.reopened();
    shell.press("continue");
    assert!(shell.content.panel.is_none() && shell.title() == "Hard");
}

#[test]
fn a_double_tap_on_a_digit_of_the_warm_up_brings_no_rebuke() {
    let mut shell = newcomer(390.0, 844.0);
    shell.tap_cell(1, 1);
    shell.tap_cell(2, 4);
    let digit = format!("digit_{}", lacking(&shell, (0..9).map(|column| (2, column))));
    (0..2).for_each(|_| _ = shell.send(Input::Press { control: digit.clone() }));
    assert_ne!(shell.said(), "Tap the marked cell first");
    shell.wait(1000);
    shell.press(&digit);
    assert_eq!(shell.said(), "Tap the marked cell first");
}

#[test]
fn one_step_back_leaves_the_warm_up_however_far_it_has_zoomed() {
    let mut shell = newcomer(390.0, 844.0);
    shell.tap_cell(1, 1);
    assert_eq!(shell.content.back_steps, 1);
    shell.send(Input::Back);
    assert_eq!(shell.content.screen, "start");
}

/// A game that was left in the top-left grid with 7 lit, and is continued so much later.
fn back_after(ms: u64) -> Shell {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.fill(5);
    ["focus_tl", "digit_7"].into_iter().for_each(|id| shell.press(id));
    let mut shell = shell.reopened();
    shell.wait(ms);
    shell.press("continue");
    shell
}

#[test]
fn after_hours_away_the_game_says_when_and_where_and_the_clock_waits_for_a_touch() {
    let mut shell = back_after(5 * HOUR_MS);
    assert_eq!(shell.caption().title, "Last played 5 hours ago");
    assert!(shell.caption().body.contains("top-left grid"));
    let (before, outlined) = (clock_ms(&shell), shell.surface(SurfaceId::Board).clone());
    shell.wait(60_000);
    assert_eq!(clock_ms(&shell), before);
    shell.tap("go_on");
    shell.wait(1000);
    assert!(clock_ms(&shell) == before + 1000 && shell.node("digit_7").unwrap().on);
    assert_eq!(shell.surface(SurfaceId::Board).picture, outlined.picture);
    assert_ne!(back_after(0).surface(SurfaceId::Board).picture, outlined.picture);

    let mut shell = back_after(72 * HOUR_MS);
    assert_eq!(shell.caption().title, "Last played 3 days ago");
    shell.tap_cell(0, 0);
    assert!(shell.content.panel.is_none() && shell.chosen() == 1);
}

#[test]
fn a_short_break_or_hours_of_play_bring_no_greeting() {
    let mut shell = back_after(HOUR_MS);
    assert!(shell.content.panel.is_none());
    (0..30).for_each(|_| shell.wait(HOUR_MS / 10));
    ["menu", "resume"].into_iter().for_each(|id| shell.press(id));
    assert!(shell.content.panel.is_none());
}

#[test]
fn the_featured_daily_rises_from_monday_to_sunday() {
    let mut shell = Shell::new(390.0, 844.0);
    let week = (4..=10).map(|day| {
        shell.send(Input::Today { year: 2027, month: 1, day });
        detail(&shell, "daily_featured").unwrap()
    });
    assert_eq!(week.collect::<Vec<_>>().join(" "), "Easy Normal Normal Hard Hard Crazy Einstein");
}

#[test]
fn play_tells_the_usual_time_at_the_chosen_level() {
    let mut shell = Shell::new(390.0, 844.0);
    for (seed, minutes) in [(1, 9), (2, 50), (3, 7)] {
        shell.begin(Level::Easy, seed, MistakeMode::Unlimited);
        shell.press("skip_tour");
        shell.wait(minutes * 60_000);
        shell.fill(usize::MAX);
    }
    let mut shell = shell.reopened();
    assert_eq!(detail(&shell, "play").unwrap(), "You usually take 9:00");
    shell.press("level_hard");
    assert_eq!(detail(&shell, "play"), None);
}

#[test]
fn a_game_that_was_just_lost_is_carried_on_from_home_after_a_restart() {
    let mut shell = Shell::playing(MistakeMode::ThreeLives);
    shell.fill(5);
    let blanks = shell.blanks();
    for (row, column, digit) in shell.answers().into_iter().take(3) {
        shell.session.place_digit(row * 21 + column, digit % 9 + 1).unwrap();
    }
    let mut shell = shell.reopened();
    assert_eq!((shell.screen(), shell.losses()), ("start", 1));
    assert!(detail(&shell, "carry_on").unwrap().starts_with("Out of lives"));
    shell.press("carry_on");
    assert!(shell.screen() == "play" && shell.blanks() <= blanks);
}

#[test]
fn an_upright_tablet_has_home_in_one_column_and_one_on_its_side_in_two() {
    let columns = |width, height| {
        let shell = Shell::new(width, height);
        shell.page().unwrap().groups.iter().map(|group| group.column + 1).max()
    };
    assert_eq!([columns(820.0, 1180.0), columns(1180.0, 820.0)], [Some(1), Some(2)]);
}
