//! A game travels as a link, and a link that is cut or altered is refused.

use super::*;
use crate::game::{Action, Arrival, Scope, Standing};
use crate::puzzle::{Code, Name, generate};
use crate::save::rig::games::next;
use crate::save::{GameLink, LinkKind};

pub fn sent(game: &Game) -> Game {
    GameLink::find(&GameLink::fragment(LinkKind::Game, game)).unwrap().unwrap().game
}

fn send(from: &Store, to: &mut Store) -> Arrival {
    let game = sent(from.current().unwrap());
    let arrival = to.arrival(&game);
    if arrival != Arrival::Finished {
        to.start_keeping(to.library().joined(game));
    }
    arrival
}

#[test]
fn a_link_carries_all_that_is_on_the_board_with_the_clock_mistakes_and_help() {
    for id in 1..60 {
        let mut game =
            played(id, [MAIN, DAILY, Origin::Imported][id as usize % 3], 5 * id as usize);
        game.rename(Name::new("侍 #1 named x"));
        let arrived = sent(&game);
        assert!(arrived.snapshot() == game.snapshot(), "game {id}");
        assert_eq!((arrived.setup(), arrived.clock_ms()), (game.setup(), game.clock_ms()));
    }
}

#[test]
fn a_friends_link_has_no_id_clock_or_mistakes_and_a_puzzles_has_no_entries() {
    let mut game = fresh(1, MAIN);
    [wrong_digit, right_digit].into_iter().for_each(|it| _ = game.apply(it(&game).unwrap()));
    let entries = [LinkKind::Position, LinkKind::Puzzle].map(|kind| {
        let link = GameLink::find(&GameLink::fragment(kind, &game)).unwrap().unwrap();
        assert_eq!(
            (link.kind, link.game.setup().id, link.game.clock_ms(), link.game.mistakes()),
            (kind, GameId(0), 0, 0)
        );
        link.game.board().count() - game.setup().givens.count()
    });
    assert_eq!(entries, [1, 0]);
}

#[test]
fn a_half_played_puzzle_with_full_notes_makes_a_link_of_under_700_characters() {
    let puzzle = generate(Code::of_generator(1, Level::Normal, 1), &Default::default()).unwrap();
    let mut game = Game::new(
        Setup { givens: puzzle.givens, ..fresh(1, MAIN).setup().clone() },
        puzzle.solution,
    );
    game.apply(next(&game, Action::Fill { scope: Scope::Board })).unwrap();
    (0..100).for_each(|_| _ = game.apply(right_digit(&game).unwrap()));
    let length = GameLink::fragment(LinkKind::Game, &game).len();
    assert!(length < 700, "{length}");
}

#[test]
fn a_link_is_found_as_people_pass_it_on() {
    let game = played(1, MAIN, 30);
    let word = GameLink::fragment(LinkKind::Game, &game);
    let wrapped =
        String::from_utf8(word.as_bytes().chunks(72).collect::<Vec<_>>().join(&b"\r\n> "[..]))
            .unwrap();
    for text in [
        format!("Try samurai1-this: <https://example.org/samurai/#{word}>. See you!"),
        format!("https://example.org/%23{}\n", word.to_lowercase()),
        format!(" {wrapped}\nThanks"),
    ] {
        assert!(GameLink::find(&text).unwrap().unwrap().game == sent(&game), "{text}");
    }
    assert!(GameLink::find("Samurai Sudoku, from samurai2-easy.txt").is_none());
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_says_so() {
    let word = GameLink::fragment(LinkKind::Game, &played(1, MAIN, 30));
    for place in "SAMURAI1-".len()..word.len() {
        let other = if &word[place..=place] == "A" { "7" } else { "A" };
        for text in [word[..place].to_owned(), [&word[..place], other, &word[place + 1..]].concat()]
        {
            assert!(
                GameLink::find(&text)
                    .unwrap()
                    .unwrap_err()
                    .english
                    .contains("cut short or altered")
            );
        }
    }
    let newer = GameLink::find(&word.replace("SAMURAI1", "SAMURAI2")).unwrap().unwrap_err();
    assert!(newer.english.contains("newer version"));
}

#[test]
fn going_back_and_forth_gives_one_game_and_one_result_whatever_backups_are_merged() {
    let (mut phone, mut desk) = (Simulated::default().open(), lived_in().open());
    phone.start(fresh(9, MAIN));
    make_a_move(&mut phone);
    assert_eq!(send(&phone, &mut desk), Arrival::New);
    make_a_move(&mut desk);
    assert_eq!(send(&phone, &mut desk), Arrival::Behind);
    assert_eq!(send(&desk, &mut phone), Arrival::Ahead);
    make_a_move(&mut phone);
    merge(&mut desk, &phone);
    assert_eq!((under_way(&desk), wins_and_losses(&desk)), (vec![3, 2, 9], (1, 0)));
    assert_eq!(desk.current().unwrap().board(), phone.current().unwrap().board());

    win(&mut phone);
    assert_eq!((phone.standing(), send(&desk, &mut phone)), (Standing::Ranked, Arrival::Finished));
    merge(&mut desk, &phone);
    assert_eq!((under_way(&desk), wins_and_losses(&desk)), (vec![3, 2], (2, 0)));
}

#[test]
fn a_link_that_lacks_entries_made_here_is_known_and_undo_brings_them_back() {
    let (mut phone, mut desk) = (Simulated::default().open(), Simulated::default().open());
    phone.start(fresh(1, MAIN));
    send(&phone, &mut desk);
    make_a_move(&mut phone);
    desk.act(wrong_digit(desk.current().unwrap()).unwrap()).unwrap();
    let own = phone.current().unwrap().marks();
    assert_eq!(send(&desk, &mut phone), Arrival::Diverged);
    phone.act(next(phone.current().unwrap(), Action::Undo)).unwrap();
    assert!(phone.current().unwrap().marks() == own && phone.current().unwrap().mistakes() == 1);
}
