//! A player who does anything at all, in any window.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use samurai_core::*;

use crate::shell::*;

#[derive(Clone, Debug)]
enum Deed {
    Send(Input),
    /// One of the controls on screen, whichever they are.
    PressAny(usize),
    Drag(Point, Point),
    Wait(u64),
}

fn any_key() -> impl Strategy<Value = Deed> {
    let named =
        [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Tab, Key::Delete, Key::Escape];
    let key = prop_oneof![
        (0..10).prop_map(|digit| Key::Digit { digit }),
        prop::sample::select(named.to_vec()),
        prop::sample::select(vec!["h", "h", "m", "n", "t", "y", "z", "é"])
            .prop_map(|letter| Key::Letter { letter: letter.into() }),
    ];
    (key, prop::bool::weighted(0.2))
        .prop_map(|(key, shift)| Deed::Send(Input::Key { key, shift, command: false }))
}

fn on_the_board() -> impl Strategy<Value = Deed> {
    let gesture =
        (0.0..400.0, -300.0..300.0, 0.2..5.0).prop_map(|(at, by, scale): (f64, f64, _)| {
            Input::Gesture { gesture: Gesture { x: at, y: at, dx: by, dy: -by, scale } }
        });
    prop_oneof![
        8 => any_key(),
        4 => (0.0..400.0, 50.0..850.0).prop_map(|(x, y)| Deed::Drag((x, y), (x, y))),
        1 => gesture.prop_map(Deed::Send),
        1 => (-400.0..400.0).prop_map(|to| Deed::Drag((200.0, 200.0), (to, to))),
        2 => (0..3000u64).prop_map(Deed::Wait),
    ]
}

fn anything() -> impl Strategy<Value = Deed> {
    let length = || prop_oneof![Just(0.0), 0.0..100.0, 0.0..1400.0];
    let window =
        (length(), length(), any::<bool>(), length()).prop_map(|(width, height, text, inset)| {
            let measure = if text { Measure::Characters } else { Measure::Points };
            Input::Resize {
                viewport: Viewport { inset_top: inset, ..Viewport::new(width, height, measure) },
            }
        });
    let plain = vec![
        Input::Back,
        Input::Continue,
        Input::Daily,
        Input::Background,
        Input::Foreground,
        Input::Today { year: 2027, month: 1, day: 1 },
        Input::Edit { control: "code".into(), text: "E11S".into() },
        Input::Import { bytes: b"E11S".into() },
        Input::Import { bytes: vec![0xff; 9] },
    ];
    prop_oneof![
        6 => on_the_board(),
        8 => any::<usize>().prop_map(Deed::PressAny),
        2 => prop::sample::select(plain).prop_map(Deed::Send),
        1 => window.prop_map(Deed::Send),
    ]
}

fn perform(shell: &mut Shell, deed: Deed) {
    match deed {
        Deed::Send(input) => _ = shell.send(input),
        Deed::PressAny(n) => {
            let mut controls = shell.controls();
            // The sparse levels would only make this slow.
            controls.retain(|item| {
                !["hard", "crazy", "einstein"].iter().any(|it| item.id.ends_with(it))
            });
            shell.press(&controls[n % controls.len()].id);
        }
        Deed::Drag(from, to) => shell.gesture(&[&[from], &[to]], false),
        Deed::Wait(ms) => {
            shell.window.work();
            shell.wait(ms);
        }
    }
}

/// What is saved, once every page and panel is closed and the camera is at rest.
fn at_rest(shell: &mut Shell) -> (Vec<(i32, i32)>, Placement, String) {
    ["menu", "resume"].into_iter().for_each(|id| shell.press(id));
    let cells = shell.session.frame().cells.into_iter().map(|cell| (cell.digit, cell.notes));
    (cells.collect(), shell.last.camera, shell.session.serialize().unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_screen_is_whole_and_has_a_way_on(deeds in prop::collection::vec(anything(), 250)) {
        let mut shell = Shell::playing(MistakeMode::Unlimited);
        for deed in deeds {
            perform(&mut shell, deed);
            prop_assert_eq!(shell.content.page.is_some(), shell.content.surfaces.is_empty());
            let controls = shell.controls();
            let mut ids: Vec<_> = controls.iter().map(|control| &control.id).collect();
            ids.sort();
            prop_assert!(ids.windows(2).all(|pair| pair[0] != pair[1]), "{ids:?}");
            prop_assert!(controls.iter().any(|control| control.enabled));
            let Placement { x, y, scale } = shell.last.camera;
            prop_assert!((x + y).is_finite() && scale > 0.0, "{:?}", shell.last.camera);
        }
    }

    #[test]
    fn reopening_after_any_move_gives_the_same_board_view_and_history(
        deeds in prop::collection::vec(on_the_board(), 1..60),
    ) {
        let mut shell = Shell::playing(MistakeMode::Unlimited);
        for (n, deed) in deeds.into_iter().enumerate() {
            perform(&mut shell, deed);
            if n % 3 == 0 && shell.screen() == "play" {
                shell.wait(300);
                let before = at_rest(&mut shell);
                shell = shell.reopened();
                shell.press("continue");
                prop_assert_eq!(at_rest(&mut shell), before);
            }
        }
    }
}
