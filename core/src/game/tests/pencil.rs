//! Corner marks, colours on notes, and links between notes.

use super::rules::{open_cell, with_notes};
use super::*;

/// A note of a wrong digit, and the same digit in a peer.
fn two_notes(game: &Game) -> [Note; 2] {
    let (cell, digit) = open_cell();
    let peer = cell.peers().iter().find(|&&peer| game.notes(peer).contains(digit)).unwrap();
    [Note { cell, digit }, Note { cell: *peer, digit }]
}

#[test]
fn an_entry_hides_corner_marks_colours_and_links_until_it_is_erased() {
    let mut game = with_notes(MistakeMode::Unlimited);
    let ends @ [Note { cell, digit }, other] = two_notes(&game);
    let (cells, colour) = (CellSet::only(other.cell), Some(Colour::ALL[2]));
    act(&mut game, Action::Corner { cells, digit }).unwrap();
    act(&mut game, Action::PaintNotes { cells, digit, colour }).unwrap();
    act(&mut game, Action::Link { ends, stroke: Some(Stroke::Solid) }).unwrap();
    let shown = |game: &Game| {
        (game.corners(other.cell).len(), game.note_colour(other), game.links().count())
    };
    assert_eq!(shown(&game), (1, colour, 1));
    act(&mut game, Action::Enter { cell, digit }).unwrap();
    assert_eq!(shown(&game), (0, None, 0));
    act(&mut game, Action::Clear { cells: CellSet::only(cell) }).unwrap();
    assert_eq!(shown(&game), (1, colour, 1));
}

#[test]
fn filling_and_clearing_notes_leave_corner_marks_alone_and_erase_takes_them() {
    let ((cell, digit), mut game) = (open_cell(), new_game(MistakeMode::Unlimited));
    let cells = CellSet::only(cell);
    for action in
        [Action::Corner { cells, digit }, FILL, Action::ClearNotes { scope: Scope::Board }]
    {
        act(&mut game, action).unwrap();
        assert_eq!(game.corners(cell), DigitSet::only(digit));
    }
    act(&mut game, Action::Clear { cells }).unwrap();
    assert!(game.corners(cell).is_empty());
}

#[test]
fn a_link_changes_its_stroke_parts_when_drawn_again_and_follows_undo_and_the_bookmark() {
    let mut game = with_notes(MistakeMode::Unlimited);
    let [one, other] = two_notes(&game);
    let link = |ends, stroke| Action::Link { ends, stroke: Some(stroke) };
    let (solid, dashed) = (Some(Stroke::Solid), Some(Stroke::Dashed));
    for (action, stroke) in [
        (link([one, other], Stroke::Solid), solid),
        (Action::SetBookmark, solid),
        (link([other, one], Stroke::Dashed), dashed),
        (link([one, other], Stroke::Dashed), None),
        (Action::Undo, dashed),
        (Action::BackToBookmark, solid),
        (Action::Restart, None),
    ] {
        act(&mut game, action).unwrap();
        assert_eq!(Vec::from_iter(game.links().map(|link| link.stroke)), Vec::from_iter(stroke));
    }
}
