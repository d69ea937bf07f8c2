//! Bytes that are not UTF-8 never change a puzzle.

use encoding_rs::{SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::refusals::refusal;
use super::surroundings::{other, texts};
use super::*;
use crate::puzzle::{grid_text, share_text};

#[test]
fn in_a_title_they_do_no_harm() {
    for (encoding, title) in [
        (WINDOWS_1252, "Grille de Noël"),
        (WINDOWS_1251, "Воскресная задача"),
        (WINDOWS_1251, "Воскресная задача № 1234 (12.03.2026)"),
        (SHIFT_JIS, "日曜日のナンプレ 12"),
        (SHIFT_JIS, "問1"),
    ] {
        let above = texts().map(|text| format!("{title}\n{text}"));
        let line = puzzle();
        for text in above.into_iter().chain([format!("{title},{line}"), format!("{line},{title}")])
        {
            assert_eq!(read_all(encoding.encode(&text).0), Ok(vec![puzzle()]), "{text}");
        }
    }
}

#[test]
fn among_the_cells_they_are_refused_with_the_advice_to_save_as_utf_8() {
    for board in [puzzle(), other(0), other(1)] {
        let (solid, spaced) = (share_text(None, &board), grid_text(&board));
        let mut texts = vec![solid.replace("..", "…"), spaced.replace(' ', "\u{a0}")];
        for blank in ["–", "·"] {
            for text in [&solid, &spaced, &board.to_string()] {
                texts.push(text.replace('.', blank));
                texts.push(text.replacen('.', blank, 1));
            }
        }
        for text in texts {
            let text = format!("{text}\nNext\n{}", puzzle());
            let read = read_all(WINDOWS_1252.encode(&text).0);
            let refusal = read.map_or_else(|error| error.to_string(), |_| "read".to_owned());
            assert!(refusal.ends_with("save the file as UTF-8"), "{refusal}, from\n{text}");
        }
    }
}

#[test]
fn utf_16_needs_its_byte_order_mark() {
    let text = grid_text(&puzzle());
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(refusal(bytes).contains("save it as UTF-8"));
}
