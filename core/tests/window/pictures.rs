//! The core's pictures, rendered and compared with those in `kept/`.
//!
//! After a change that is meant, run these with `SAMURAI_KEEP_PICTURES=1` and look at the new ones.

use std::env;
use std::path::Path;

use samurai_core::{Input, Level, MistakeMode};
use tiny_skia::Pixmap;

use crate::raster::render;
use crate::shell::*;

/// Processors round differently, by a shade. A changed note is a dozen pixels, and far more than that.
fn differing_pixels(a: &Pixmap, b: &Pixmap) -> usize {
    let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 6);
    a.data().chunks(4).zip(b.data().chunks(4)).filter(differs).count()
        + a.data().len().abs_diff(b.data().len())
}

#[track_caller]
fn looks_as_kept(name: &str, shell: &Shell) {
    let (picture, file) = (render(shell), format!("{name}.png"));
    let kept = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/window/kept").join(&file);
    if env::var_os("SAMURAI_KEEP_PICTURES").is_some() {
        picture.save_png(&kept).unwrap();
    }
    let differing = differing_pixels(&picture, &Pixmap::load_png(kept).unwrap());
    if differing > 4 {
        let new = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
        picture.save_png(&new).unwrap();
        panic!("{differing} pixels differ in {}", new.display());
    }
}

fn crazy_with_full_notes(width: f64, height: f64) -> Shell {
    let mut shell = Shell::new(width, height);
    shell.begin(Level::Crazy, 1, MistakeMode::Unlimited);
    shell.press("skip_tour");
    shell.key("F", SHIFT);
    shell
}

#[test]
fn the_whole_board_with_full_notes() {
    looks_as_kept("whole", &crazy_with_full_notes(393.0, 760.0));
}

#[test]
fn a_shared_box_with_colours_a_trial_and_a_mistake_in_both_themes() {
    let mut shell = crazy_with_full_notes(393.0, 760.0);
    shell.tap("focus_c");
    for colour in 1..=6 {
        shell.tap_cell(10, 6 + colour);
        shell.key(&colour.to_string(), ALT);
    }
    shell.key("k", NO_KEYS);
    let blanks = shell
        .answers()
        .into_iter()
        .filter(|&(row, column, _)| row == 12 && (6..15).contains(&column));
    let blanks: Vec<_> = blanks.take(3).collect();
    for (n, digit) in [0, 0, 2].into_iter().enumerate() {
        shell.tap_cell(blanks[n].0, blanks[n].1);
        shell.key(&blanks[digit].2.to_string(), NO_KEYS);
    }
    looks_as_kept("centre_light", &shell);
    shell.send(Input::Appearance { dark: true, contrast: false });
    shell.tap("notes");
    looks_as_kept("centre_dark", &shell);
}

#[test]
fn a_lit_digit_among_its_coloured_notes_and_corner_marks() {
    let mut shell = crazy_with_full_notes(393.0, 760.0);
    ["focus_c", "digit_4", "colours", "alternate"].into_iter().for_each(|id| shell.press(id));
    [(10, 7), (10, 9), (8, 13)].into_iter().for_each(|(row, column)| shell.tap_cell(row, column));
    ["colours", "hold_notes"].into_iter().for_each(|id| shell.press(id));
    shell.tap_cell(12, 10);
    ["digit_4", "digit_9"].into_iter().for_each(|id| shell.press(id));
    looks_as_kept("pencil", &shell);
}

#[test]
fn a_chain_across_grids_on_a_tablet() {
    let mut shell = Shell::at_position("xy_chain_across_grids", 1024.0, 720.0);
    ["hint", "confirm", "hint", "hint", "hint", "hint_skip"]
        .into_iter()
        .for_each(|id| shell.press(id));
    looks_as_kept("chain", &shell);
}

#[test]
fn one_note_more_is_a_difference() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.tap_cell(0, 1);
    shell.key("5", SHIFT);
    let before = render(&shell);
    shell.key("1", SHIFT);
    assert!(differing_pixels(&before, &render(&shell)) > 4);
}
