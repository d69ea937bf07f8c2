//! Names, positions and links are told from puzzles.

use super::refusals::refusal;
use super::surroundings::{other, texts, titles};
use super::*;
use crate::puzzle::{Level, generate, grid_text};

fn generated(seed: u64) -> crate::puzzle::Puzzle {
    generate(Code::of_generator(1, Level::Easy, seed), &false.into()).unwrap()
}

#[test]
fn a_name_may_have_a_number_sign_but_a_comment_still_hides_a_puzzle() {
    let line = puzzle();
    let text = format!(
        "\"#512\",{line}\n#513;{line}\nSunday #4 hard,{line}\n# old,{line}\n#{line}\n#514\n{line}"
    );
    assert_eq!(titles(&text), ["#512", "#513", "Sunday #4 hard", "#514"]);
}

#[test]
fn a_name_may_follow_its_puzzle_and_a_header_is_no_name() {
    let (line, solved) = (puzzle(), &*SOLVED);
    assert_eq!(titles(&format!("puzzle,name\n{line},Sunday\n{line},#2")), ["Sunday", "#2"]);
    assert_eq!(titles(&format!("Rätsel;Lösung;Name\n{line};{solved};Montag")), ["Montag"]);
    assert_eq!(titles(&format!("quizzes,solutions\n{line},{solved}")), [""]);
    assert_eq!(titles(&format!("Times, Sunday\n{line}")), ["Times, Sunday"]);
}

#[test]
fn a_title_may_be_as_long_as_a_row_and_a_fence_is_none() {
    for text in texts().into_iter().chain([format!("{}\n", puzzle())]) {
        for title in ["No. 1234 (12.03.2026)", "1234567 - 2026-03-12", "Nr. 1234.5678.9012.3456"] {
            assert_eq!(titles(&format!("{title}\n{text}")), [title]);
        }
        assert_eq!(titles(&format!("Sunday\n```text\n{text}```")), ["Sunday"]);
    }
}

#[test]
fn a_position_after_its_puzzle_is_passed_over_whatever_it_is_called() {
    let made = generated(1);
    let position =
        Board::from_fn(|cell| made.givens[cell].or(made.solution[cell].filter(|_| cell.row() < 2)));
    for written in [grid_text(&position), format!("Where I am now\n{position}\n")] {
        let text = format!("{}\n{written}\nNext\n{}", grid_text(&made.givens), other(0));
        assert_eq!(read_all(text), Ok(vec![made.givens.clone(), other(0)]));
    }
    let list = format!("{}\n{position}", made.givens);
    assert_eq!(read_all(list), Ok(vec![made.givens.clone(), position]));
    let mended = format!("{}\n{}", grid_text(&Board::default()), grid_text(&made.givens));
    assert_eq!(read_all(mended), Ok(vec![Board::default(), made.givens]));
}

#[test]
fn a_link_is_called_one() {
    let code = Code::of_generator(1, Level::Hard, 123_456_789).to_string();
    assert!(refusal("Try https://example.com/play?id=4417").contains("this is a link"));
    assert!(refusal(format!("https://example.com/#{code}")).ends_with(&code));
    let mistyped = refusal(format!("https://example.com/#{}", &code[..code.len() - 1]));
    assert!(mistyped.starts_with("the puzzle code in this link is wrong"), "{mistyped}");
}

#[test]
fn a_lost_space_in_trimmed_rows_never_gives_another_puzzle() {
    let mut ambiguous = 0;
    for givens in (0..2).map(|seed| generated(seed).givens) {
        let padded = join(&table(&givens, " ", Some(" ")), "");
        assert_eq!(read_puzzle(padded.as_bytes()).unwrap().givens, givens);
        let text: String = padded.lines().map(|row| row.trim_end().to_owned() + "\n").collect();
        assert_eq!(read_puzzle(text.as_bytes()).unwrap().givens, givens, "they are symmetric");
        for (at, _) in text.match_indices(' ') {
            match read_puzzle([&text[..at], &text[at + 1..]].concat().as_bytes()) {
                Ok(read) => assert!(
                    read.givens == givens || !matches!(solve(&read.givens), Solutions::One(_)),
                    "without the space at {at} of\n{text}"
                ),
                Err(error) => ambiguous += usize::from(error.to_string().contains("more or less")),
            }
        }
    }
    assert!(ambiguous > 0, "no slip gave another puzzle, so nothing was tested");
}
