//! Notes, colours, the bookmark, FINISH and 3 lives, one rule at a time.

use super::*;

pub fn with_notes(mode: MistakeMode) -> Game {
    let mut game = new_game(mode);
    act(&mut game, FILL).unwrap();
    game
}

/// A shared cell with at least three candidates, and one of them that is wrong.
pub fn open_cell() -> (Cell, Digit) {
    let game = with_notes(MistakeMode::Unlimited);
    let cell = Cell::all().find(|&cell| cell.is_shared() && game.notes(cell).len() > 2).unwrap();
    (cell, game.notes(cell).iter().find(|&digit| digit != answer(cell)).unwrap())
}

fn pencil(game: &mut Game, cell: Cell, digit: Digit) {
    act(game, Action::Pencil { cells: CellSet::only(cell), digit }).unwrap();
}

fn notes(game: &Game) -> Vec<DigitSet> {
    Cell::all().map(|cell| game.notes(cell)).collect()
}

/// Enters the answers of a grid, but for the last few.
fn nearly_finish(game: &mut Game, grid: Grid, left: usize) {
    let blanks = game.blanks(grid.cell_set());
    for cell in blanks.iter().take(blanks.len() - left) {
        act(game, Action::Enter { cell, digit: answer(cell) }).unwrap();
    }
}

fn lost() -> Game {
    let ((cell, digit), mut game) = (open_cell(), new_game(MistakeMode::ThreeLives));
    for _ in 0..LIVES {
        act(&mut game, Action::Undo).unwrap();
        assert_eq!(act(&mut game, Action::CarryOn), Err(Refusal::NotLost));
        act(&mut game, Action::Enter { cell, digit }).unwrap();
    }
    game
}

#[test]
fn filling_leaves_out_what_was_struck_until_the_notes_are_cleared() {
    let ((cell, digit), mut game) = (open_cell(), with_notes(MistakeMode::Unlimited));
    pencil(&mut game, cell, digit);
    assert_eq!(game.strikes()[cell], DigitSet::only(digit));
    assert_eq!(act(&mut game, FILL), Ok(Applied::Nothing));
    act(&mut game, Action::ClearNotes { scope: Scope::Grid(Grid::Centre) }).unwrap();
    act(&mut game, FILL).unwrap();
    assert!(game.notes(cell).contains(digit) && !game.is_assisted());
}

#[test]
fn tidying_partial_notes_strikes_nothing() {
    let ((cell, digit), mut game) = (open_cell(), new_game(MistakeMode::Unlimited));
    [answer(cell), digit, digit].into_iter().for_each(|digit| pencil(&mut game, cell, digit));
    assert_eq!((game.notes(cell).len(), game.struck(cell)), (1, DigitSet::EMPTY));
}

#[test]
fn erasing_or_replacing_an_entry_gives_its_notes_back() {
    let ((cell, digit), mut game) = (open_cell(), with_notes(MistakeMode::Unlimited));
    let (full, right) = (notes(&game), Action::Enter { cell, digit: answer(cell) });
    act(&mut game, Action::Enter { cell, digit }).unwrap();
    let mut replaced = game.clone();
    act(&mut game, Action::Clear { cells: CellSet::only(cell) }).unwrap();
    assert_eq!(notes(&game), full);
    act(&mut game, right.clone()).unwrap();
    act(&mut replaced, right).unwrap();
    assert_eq!(notes(&replaced), notes(&game));
}

#[test]
fn erasing_a_wrong_digit_beside_a_right_one_clears_the_right_ones_peers_notes() {
    let game = with_notes(MistakeMode::Unlimited);
    let offering = |game: &Game, cell: Cell| {
        let peers = cell.peers().iter().copied();
        Vec::from_iter(peers.filter(|&peer| game.notes(peer).contains(answer(cell))))
    };
    // A third cell offers the digit, out of the wrong one's sight.
    let apart = |cell: Cell| {
        let offering = offering(&game, cell);
        let out_of_sight =
            |other: &Cell| *other != offering[0] && !offering[0].peers().contains(other);
        !game.is_given(cell) && offering.iter().any(out_of_sight)
    };
    let cell = Cell::all().find(|&cell| apart(cell)).unwrap();
    let (digit, wrong) = (answer(cell), offering(&game, cell)[0]);
    let cells = CellSet::only(wrong);
    let replace = Action::Enter { cell: wrong, digit: answer(wrong) };
    let old = Action::Retired(Retired::Clear { cells });
    let left = [Action::Clear { cells }, replace, Action::ClearWrong, old].map(|erase| {
        let mut game = game.clone();
        [wrong, cell]
            .into_iter()
            .for_each(|cell| _ = act(&mut game, Action::Enter { cell, digit }));
        assert!(game.is_red(cell));
        act(&mut game, erase).unwrap();
        !offering(&game, cell).is_empty()
    });
    assert_eq!(left, [false, false, false, true]);
}

#[test]
fn going_back_from_a_wrong_entry_is_one_move_whose_cost_is_known_first() {
    let ((cell, digit), mut game) = (open_cell(), with_notes(MistakeMode::Unlimited));
    nearly_finish(&mut game, Grid::BottomRight, 30);
    let right = squares(&game);
    act(&mut game, Action::Enter { cell, digit }).unwrap();
    nearly_finish(&mut game, Grid::BottomRight, 18);
    act(&mut game, Action::SetBookmark).unwrap();
    let reached = squares(&game);
    let cost = game.rewind_cost();
    assert_eq!((cost.moves, cost.right_entries, game.is_assisted()), (14, 12, false));

    act(&mut game, Action::Rewind).unwrap();
    assert!(squares(&game) == right && !game.has_bookmark() && game.is_assisted());
    act(&mut game, Action::Undo).unwrap();
    assert!(squares(&game) == reached && game.has_bookmark());
}

#[test]
fn a_note_in_several_cells_is_one_move_that_passes_over_digits() {
    let ((cell, digit), mut game) = (open_cell(), new_game(MistakeMode::Unlimited));
    act(&mut game, Action::Enter { cell, digit }).unwrap();
    let (before, cells) = (squares(&game), Grid::Centre.cell_set());
    act(&mut game, Action::Pencil { cells, digit }).unwrap();
    assert!(
        cells.iter().all(|cell| game.notes(cell).contains(digit) != game.board()[cell].is_some())
    );
    act(&mut game, Action::Undo).unwrap();
    assert_eq!(squares(&game), before);
    let alone = Action::Pencil { cells: CellSet::only(cell), digit };
    assert_eq!(act(&mut game, alone), Err(Refusal::Filled(cell)));
}

#[test]
fn erase_takes_the_entry_then_the_notes_then_the_colour() {
    let ((cell, digit), mut game) = (open_cell(), with_notes(MistakeMode::Unlimited));
    let cells = CellSet::only(cell);
    act(&mut game, Action::Paint { cells, colour: Some(Colour::ALL[5]) }).unwrap();
    act(&mut game, Action::Enter { cell, digit }).unwrap();
    let left = [(); 3].map(|()| {
        act(&mut game, Action::Clear { cells }).unwrap();
        (!game.notes(cell).is_empty(), game.coloured() == cells)
    });
    assert_eq!(left, [(true, true), (false, true), (false, false)]);
}

#[test]
fn a_struck_answer_is_found_and_put_back() {
    let ((cell, digit), mut game) = (open_cell(), with_notes(MistakeMode::Unlimited));
    pencil(&mut game, cell, digit);
    assert_eq!(game.struck_answers(), CellSet::EMPTY);
    pencil(&mut game, cell, answer(cell));
    assert_eq!(game.struck_answers(), CellSet::only(cell));
    let putting_back = game.putting_back();
    act(&mut game, putting_back).unwrap();
    assert!(game.notes(cell).contains(answer(cell)) && game.is_assisted());
    assert_eq!(game.struck(cell), DigitSet::only(digit));
}

#[test]
fn going_back_to_a_bookmark_ends_the_trial_but_keeps_its_mistakes() {
    let ((cell, digit), mut game) = (open_cell(), with_notes(MistakeMode::ThreeLives));
    nearly_finish(&mut game, Grid::BottomRight, 20);
    let marked = squares(&game);
    act(&mut game, Action::SetBookmark).unwrap();
    act(&mut game, Action::Enter { cell, digit }).unwrap();
    assert_eq!(Vec::from_iter(Cell::all().filter(|&cell| game.is_in_trial(cell))), [cell]);
    act(&mut game, Action::BackToBookmark).unwrap();
    assert_eq!((squares(&game), game.has_bookmark(), game.mistakes()), (marked, false, 1));

    act(&mut game, Action::Undo).unwrap();
    assert!(game.is_in_trial(cell));
    act(&mut game, Action::KeepTrial).unwrap();
    assert_eq!((game.board()[cell], game.is_in_trial(cell)), (Some(digit), false));
}

#[test]
fn finish_needs_twelve_blanks_at_most_and_nothing_red() {
    let (grid, mut game) = (Grid::BottomRight, new_game(MistakeMode::ThreeLives));
    nearly_finish(&mut game, grid, 13);
    assert_eq!(act(&mut game, Action::Finish { grid }), Ok(Applied::Nothing));
    nearly_finish(&mut game, grid, 12);
    let (cell, digit) = open_cell();
    act(&mut game, Action::Enter { cell, digit }).unwrap();
    assert!(!game.can_finish(grid));
    act(&mut game, Action::Undo).unwrap();

    act(&mut game, Action::Finish { grid }).unwrap();
    assert!(grid.cells().all(|cell| game.board()[cell] == Some(answer(cell))));
    assert!(!game.can_finish(grid) && !game.is_assisted());
    act(&mut game, Action::Undo).unwrap();
    assert_eq!(game.blanks(grid.cell_set()).len(), 12);
}

#[test]
fn a_grid_is_celebrated_once() {
    let (grid, mut game) = (Grid::TopRight, new_game(MistakeMode::Unlimited));
    nearly_finish(&mut game, grid, 0);
    assert_eq!(Vec::from_iter(game.just_finished()), [grid]);
    act(&mut game, Action::Undo).unwrap();
    assert!(!game.is_grid_finished(grid));
    nearly_finish(&mut game, grid, 0);
    assert!(game.is_grid_finished(grid) && game.just_finished().next().is_none());
}

#[test]
fn only_in_three_lives_is_a_right_digit_locked() {
    let (cell, digit) = open_cell();
    let typed_over = [MistakeMode::Unlimited, MistakeMode::ThreeLives].map(|mode| {
        let mut game = new_game(mode);
        act(&mut game, Action::Enter { cell, digit: answer(cell) }).unwrap();
        (game.is_locked(cell), act(&mut game, Action::Enter { cell, digit }).err(), game.mistakes())
    });
    assert_eq!(typed_over, [(false, None, 0), (true, Some(Refusal::Locked(cell)), 0)]);
}

#[test]
fn a_lost_game_can_be_carried_on_to_its_end_unranked() {
    let mut game = lost();
    assert_eq!((game.status(), act(&mut game, Action::Undo)), (Status::Lost, Err(Refusal::Over)));
    act(&mut game, Action::CarryOn).unwrap();
    act(&mut game, Action::Undo).unwrap();
    Grid::ALL.into_iter().for_each(|grid| nearly_finish(&mut game, grid, 0));
    assert_eq!((game.status(), game.is_unranked()), (Status::Won, true));
}

#[test]
fn seeing_the_solution_ends_a_lost_game_for_good() {
    let mut game = lost();
    act(&mut game, Action::ShowSolution).unwrap();
    assert_eq!((game.status(), game.shows_solution()), (Status::Lost, true));
    assert_eq!(act(&mut game, Action::CarryOn), Err(Refusal::Over));
}

#[test]
fn any_numbers_make_a_pose_that_can_be_saved() {
    let pose = CameraPose::new(f64::NAN, f64::NEG_INFINITY, 0.0);
    assert_eq!(CameraPose::from_thousandths(pose.thousandths()), Some(pose));
    let pose = CameraPose::new(10.5004, 3.25, 9.0);
    assert_eq!((pose.centre(), pose.cells_across()), ((10.5, 3.25), 9.0));
}

/// These spellings are in players' saves.
#[test]
fn each_record_of_version_2_keeps_its_words() {
    let saved = include_str!("../../../../tests/saves/v2/game.json");
    let game = crate::save::deserialize(saved).unwrap();
    let history = |text: &str| text[text.find("\"history\"").unwrap()..].to_owned();
    assert_eq!(history(&crate::save::serialize(&game)), history(saved));
    let changed =
        |&cell: &Cell| !game.is_given(cell) && game.position.square(cell) != Square::default();
    let describe = |cell: Cell| {
        let Square { digit, notes, struck, colour, .. } = game.position.square(cell);
        let (colour, trial) = (colour.map(Colour::index), game.is_in_trial(cell));
        format!("{} {digit:?} {notes:?} {struck:?} {colour:?} {trial}\n", cell.index())
    };
    let cells: String = Cell::all().filter(changed).map(describe).collect();
    insta::assert_snapshot!("v2", format!("{cells}{:?}", game.selection().pose));
}
