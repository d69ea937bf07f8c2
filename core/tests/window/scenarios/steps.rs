//! Performs a scenario's steps.

use samurai_core::*;

use crate::shell::*;

/// Long enough after the last change that a tap is no slip.
const AIMING_MS: u64 = 500;

pub fn perform(line: &str, shell: &mut Shell) -> Result<(), SessionError> {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let words: Vec<&str> = rest.split(' ').collect();
    let real = |n: usize| words[n].parse::<f64>().unwrap();
    let whole = |n: usize| words[n].parse::<i32>().unwrap();
    let cell = || whole(0) * 21 + whole(1);
    let flag = |name| words.contains(&name);
    let called = |result: Result<(), SessionError>| result.map(|()| Input::Tick);

    let input = match verb {
        "window" => {
            let measure = if flag("characters") { Measure::Characters } else { Measure::Points };
            let (inset_top, inset_bottom) = if flag("notch") { (47.0, 34.0) } else { (0.0, 0.0) };
            let (reduce_motion, plain) =
                (flag("reduce_motion"), Viewport::new(real(0), real(1), measure));
            Input::Resize { viewport: Viewport { inset_top, inset_bottom, reduce_motion, ..plain } }
        }
        "tap_cell" => tap(shell, |shell| shell.place(whole(0), whole(1))),
        "tap_control" => tap(shell, |shell| shell.middle(rest)),
        "drag" => {
            let (from, to) = ((real(0), real(1)), (real(0) + real(2), real(1) + real(3)));
            stroke(shell, &[from], &[to])
        }
        "pinch" => {
            let fingers = |reach: f64| [(real(0) - reach, real(1)), (real(0) + reach, real(1))];
            stroke(shell, &fingers(30.0), &fingers(30.0 * real(2)))
        }
        "choose" => Input::Choose { cell: cell() },
        "press" => {
            assert!(
                shell.controls().iter().any(|item| item.id == rest),
                "{line}, on {}",
                shell.screen()
            );
            Input::Press { control: rest.to_owned() }
        }
        "key" => {
            let modifiers = Modifiers { shift: flag("shift"), command: flag("command"), ..NO_KEYS };
            Input::KeyDown { key: words[0].into(), code: String::new(), modifiers, repeat: false }
        }
        "edit" => Input::Edit { control: words[0].into(), text: words[1..].join(" ") },
        "import" => Input::Import { bytes: rest.replace("\\n", "\n").into() },
        "today" => Input::Today { year: whole(0), month: whole(1), day: whole(2) },
        "back" => Input::Back,
        "foreground" => Input::Foreground,
        "background" => Input::Background,
        "work" => Input::Work,
        "wait" => {
            shell.session.advance_clock(rest.parse().unwrap());
            Input::Tick
        }
        "begin" => {
            let mode =
                if flag("three_lives") { MistakeMode::ThreeLives } else { MistakeMode::Unlimited };
            shell.begin(words[0].parse().unwrap(), words[2].parse().unwrap(), mode);
            Input::Press { control: "skip_tour".into() }
        }
        "place" => called(shell.session.place_digit(cell(), whole(2)))?,
        "note" => called(shell.session.toggle_note(cell(), whole(2)))?,
        "erase" => called(shell.session.erase(cell()))?,
        "undo" => called(shell.session.undo())?,
        "redo" => called(shell.session.redo())?,
        "fill" => called(shell.session.frame().cells.iter().try_for_each(|cell| {
            let digit = char::from(rest.as_bytes()[cell.index as usize]).to_digit(10);
            let new = digit.map(|digit| digit as i32).filter(|&digit| digit != cell.digit);
            new.map_or(Ok(()), |digit| shell.session.place_digit(cell.index, digit))
        }))?,
        "reopen" => Input::Tick,
        _ => panic!("unknown step: {line}"),
    };
    shell.try_send(input).map(drop)
}

fn tap(shell: &mut Shell, place: impl Fn(&Shell) -> Point) -> Input {
    shell.wait(AIMING_MS);
    let at = [place(shell)];
    shell.fingers(PointerPhase::Down, &at);
    shell.fingers(PointerPhase::Up, &at);
    Input::Tick
}

/// The fingers stop before they lift.
fn stroke(shell: &mut Shell, from: &[Point], to: &[Point]) -> Input {
    shell.fingers(PointerPhase::Down, from);
    shell.fingers(PointerPhase::Move, to);
    shell.session.advance_clock(100);
    shell.fingers(PointerPhase::Up, to);
    Input::Tick
}
