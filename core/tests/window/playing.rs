//! A game from start to finish.

use std::sync::atomic::{AtomicU64, Ordering};

use samurai_core::*;

use crate::shell::*;

#[test]
fn a_puzzle_is_started_played_by_touch_closed_continued_and_won() {
    let mut shell = Shell::new(393.0, 760.0);
    shell.press("level_easy");
    shell.press("play");
    assert!(shell.content.screen == "generating" && shell.effects.contains(&Effect::Work));
    shell.window.work();
    shell.send(Input::Tick);
    shell.press("skip_tour");

    for (n, (row, column, digit)) in shell.answers().into_iter().enumerate() {
        if n == 20 {
            shell = shell.reopened();
            shell.press("continue");
        }
        if !shell.shows(row, column) {
            shell.tap("map");
        }
        shell.tap_cell(row, column);
        shell.key(&digit.to_string(), NO_KEYS);
    }
    assert_eq!(shell.content.screen, "results");
    assert_eq!(shell.session.statistics()[0].wins, 1);
    shell.press("review_solve");
    assert_eq!(shell.content.screen, "review");
}

#[test]
fn a_move_sends_the_board_once_and_a_second_on_the_clock_does_not() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap_cell(0, 1);
    let sent = |update: &Update| {
        let surfaces = update.content.iter().flat_map(|content| &content.surfaces);
        surfaces.filter(|it| it.picture.is_some()).map(|it| it.id).collect::<Vec<_>>()
    };
    assert!(
        sent(shell.send(Input::Press { control: "digit_3".into() })).contains(&SurfaceId::Board)
    );
    shell.wait(1000);
    assert_eq!(sent(&shell.last), [SurfaceId::TopLine]);
    assert_eq!(shell.send(Input::Tick).content, None);
    assert_eq!(sent(shell.send(Input::Redraw)).len(), shell.content.surfaces.len());
}

struct Browser(AtomicU64);

impl Host for Browser {
    fn now_ms(&self) -> i64 {
        0
    }

    fn unix_ms(&self) -> i64 {
        self.now_ms()
    }

    fn entropy(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed)
    }
}

#[test]
fn a_job_goes_out_as_text_and_only_a_wanted_answer_is_taken() {
    let session = Session::open_on(MemoryDisk::default(), Browser(7.into())).unwrap();
    let window = GameWindow::new(&session);
    let press = |id: &str| window.send(Input::Press { control: id.into() }).unwrap();
    press("level_easy");
    press("play");
    let stale = window.take_job().unwrap();
    assert!(press("cancel").effects.contains(&Effect::CancelWork));

    press("play");
    let job = window.take_job().unwrap();
    window.finish_job(&run_job(&stale));
    assert_eq!(session.frame().status, GameStatus::Generating);
    window.finish_job(&run_job(&job));
    assert_eq!(session.frame().status, GameStatus::Playing);
}

#[test]
fn a_worker_that_fails_leaves_nobody_waiting() {
    let mut shell = Shell::new(393.0, 760.0);
    shell.press("play");
    shell.window.take_job().unwrap();
    shell.window.finish_job(&run_job("garbled"));
    shell.send(Input::Tick);
    assert_eq!(shell.content.screen, "start");
}

#[test]
fn a_lost_board_can_be_zoomed_into() {
    let mut shell = Shell::playing(MistakeMode::ThreeLives);
    shell.tap_cell(0, 1);
    ["digit_1", "digit_2", "digit_4"].into_iter().for_each(|key| shell.tap(key));
    shell.wait(2000);
    shell.press("review");
    let whole = shell.last.camera.scale;
    shell.tap_cell(16, 16);
    assert!(shell.content.screen == "ending" && shell.last.camera.scale > 2.0 * whole);
}

#[test]
fn the_chosen_theme_outranks_the_system() {
    let mut shell = Shell::new(393.0, 760.0);
    shell.send(Input::Appearance { dark: true, contrast: false });
    assert!(shell.content.dark);
    shell.press("preferences");
    shell.press("theme_light");
    let mut shell = shell.reopened();
    shell.send(Input::Appearance { dark: true, contrast: false });
    assert!(!shell.content.dark);
}

#[test]
fn reading_the_frame_leaves_the_window_as_it_is() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap("focus_c");
    shell.gesture(&[&[(150.0, 200.0)], &[(250.0, 300.0)]], false);
    let camera = shell.last.camera;
    shell.session.frame();
    let update = shell.send(Input::Tick);
    assert_eq!((update.camera, update.moving, &update.content), (camera, false, &None));
}

#[test]
fn a_question_lies_over_its_screen_and_hides_a_board_whose_clock_has_stopped() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap("hint");
    assert!(shell.content.screen == "play" && shell.content.question.is_some());
    let layers = &shell.surface(SurfaceId::Board).picture.as_ref().unwrap().layers;
    assert!(layers.iter().all(|layer| layer.kind != LayerKind::Glyphs));
}

#[test]
fn each_step_back_that_is_counted_can_be_taken() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    ["focus_c", "menu", "preferences"].into_iter().for_each(|id| shell.press(id));
    assert_eq!(shell.content.back_steps, 4);
    for left in (0..4).rev() {
        shell.send(Input::Back);
        assert_eq!(shell.content.back_steps, left);
    }
}

#[test]
fn the_screen_stays_on_until_the_player_has_been_away_for_ten_minutes() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.session.set_settings(Settings { keep_screen_on: true, ..shell.session.settings() });
    shell.wait(599_000);
    assert!(shell.content.keep_screen_on);
    shell.wait(1000);
    assert!(!shell.content.keep_screen_on);
    shell.tap_cell(0, 1);
    assert!(shell.content.keep_screen_on);
}

#[test]
fn a_full_board_that_is_not_solved_names_the_grid_to_check() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    let mut answers = shell.answers();
    answers[0].2 = answers[0].2 % 9 + 1;
    let (row, column, last) = answers.pop().unwrap();
    for (row, column, digit) in answers {
        shell.session.place_digit(row * 21 + column, digit).unwrap();
    }
    shell.press("focus_br");
    shell.tap_cell(row, column);
    assert!(!shell.paints("All filled, but check the top-left grid"));
    shell.press(&format!("digit_{last}"));
    assert!(shell.paints("All filled, but check the top-left grid"));
    let is_red = |id| shell.node(id).unwrap().label.contains("has a mistake");
    assert_eq!(["focus_tl", "focus_br"].map(is_red), [true, false]);
}
