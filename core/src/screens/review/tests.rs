use std::fs;

use super::*;
use crate::board::{CellSet, Grid};
use crate::game::{Action, GameId, Origin, Record};
use crate::review::tests::Player;
use crate::save::{Backup, Restore, deserialize};
use crate::screens::screen::{AnyScreen, ScreenInput};
use crate::screens::tests::{Tested, offers, opened, paragraphs, press};
use crate::ui::sheet::RowKind;

/// Files the game under a new id, and reviews it.
fn review(game: &Game, cx: &mut Context) -> Review {
    let game = game.clone().refiled(GameId(cx.store.history().len() as u64), Origin::Imported);
    cx.start(game.clone());
    Review::new(PastGame::of(&game, None, cx.store.standing()), &game, cx)
}

fn panel_title(screen: &dyn AnyScreen, cx: &Context) -> Option<String> {
    Some(screen.view(cx).stage()?.panel.as_ref()?.title.to_string())
}

/// Stalls for nine minutes where a hard puzzle's singles run out.
fn stalled_at_a_wall() -> Player {
    let mut player = Player::new("hard-1");
    player.take_singles();
    player.enter(1, 540);
    player.finish();
    player
}

#[test]
fn a_stall_tells_where_the_player_was_and_where_the_step_waited() {
    let cx = &mut Context::for_test();
    let mut player = Player::new("easy-1");
    for (cell, digit) in player.blanks().into_iter().filter(|it| Grid::TopLeft.contains(it.0)) {
        player.after(2, Action::Enter { cell, digit });
    }
    player.look(0, Grid::TopLeft, true);
    player.enter(1, 540);
    let told = paragraphs(&review(&player.game, cx), cx).remove(0);
    assert!(told.contains("You spent 9:00 in the top-left grid. Meanwhile, the easiest"), "{told}");
    assert!(told.ends_with("grid: Hidden single."), "{told}");
}

#[test]
fn a_retry_takes_only_a_right_digit_and_changes_no_record() {
    let (cx, player) = (&mut Context::for_test(), stalled_at_a_wall());
    let mut review = review(&player.game, cx);
    let before = (cx.game().cloned(), cx.store.library().clone(), cx.store.preferences().clone());
    let blank = |it: &(_, _)| review.causes[0].0.board()[it.0].is_none();
    let (cell, digit) = player.game.solution().digits().find(blank).unwrap();
    let retry = &mut *opened(press(&mut review, "retry_1", cx));
    assert!(!offers(retry, "undo", cx));
    _ = retry.react(ScreenInput::TapCell(cell), cx);
    _ = press(retry, &format!("digit_{}", digit.get() % 9 + 1), cx);
    assert_eq!(retry.view(cx).stage().unwrap().board.cells[cell].digit, None);
    _ = press(retry, "retry_notes", cx);
    _ = press(retry, "undo", cx);
    assert!(!offers(retry, "undo", cx) && offers(retry, "redo", cx));
    _ = press(retry, &format!("digit_{digit}"), cx);
    assert_eq!(panel_title(retry, cx).unwrap(), "That’s it!");
    assert_eq!(opened(press(retry, "lesson", cx)).name(), "lesson");
    assert!(
        before == (cx.game().cloned(), cx.store.library().clone(), cx.store.preferences().clone())
    );
}

#[test]
fn a_retry_colours_notes_and_tells_a_player_who_strikes_the_steps_candidate() {
    let cx = &mut Context::for_test();
    let mut review = review(&stalled_at_a_wall().game, cx);
    let Cause::Step { lesson, .. } = review.causes[0].1.clone() else { panic!("no step") };
    let (cell, digit) = (lesson.marks.remove[0].0, lesson.marks.remove[0].1.iter().next().unwrap());
    let retry = &mut *opened(press(&mut review, "retry_1", cx));
    _ = press(retry, "retry_notes", cx);
    _ = retry.react(ScreenInput::TapCell(cell), cx);
    ["colours", "colour_1", "colours"].into_iter().for_each(|id| _ = press(retry, id, cx));
    assert!(retry.view(cx).stage().unwrap().board.cells[cell].colour.is_some());
    _ = press(retry, &format!("hold_{digit}"), cx);
    let told = cx.remark.clone().unwrap().0.english;
    assert_eq!(told, format!("Yes: {}. Now go on to a digit.", lesson.method.name()));
}

#[test]
fn hints_alone_end_a_retry_whatever_its_cause() {
    let [mut wrong, mut struck] = [Player::new("easy-1"), Player::new("easy-1")];
    let cells = CellSet::only(wrong.slip(false));
    wrong.after(200, Action::Clear { cells });
    let (cell, digit) = struck.blanks()[0];
    struck.after(0, Action::Fill { scope: crate::game::Scope::Board });
    struck.after(0, Action::Pencil { cells: CellSet::only(cell), digit });
    struck.after(200, Action::Clock);
    for (player, first) in [
        (wrong, "The marked digit is wrong"),
        (struck, "note"),
        (stalled_at_a_wall(), &Player::new("hard-1").take_singles().name().english),
    ] {
        let cx = &mut Context::for_test();
        let retry = &mut *opened(press(&mut review(&player.game, cx), "show_1", cx));
        let title = panel_title(retry, cx).unwrap();
        assert!(title.contains(first), "{title}");
        let presses = (0..100).take_while(|_| retry.press("hint", cx).is_some()).count();
        assert_eq!(panel_title(retry, cx).unwrap(), "That’s it!", "after {presses} presses");
    }
}

#[test]
fn the_costliest_technique_is_summed_over_the_latest_ten_games() {
    let cx = &mut Context::for_test();
    let (hard, mut easy) = (stalled_at_a_wall(), Player::new("easy-1"));
    easy.enter(1, 100);
    easy.finish();
    review(&hard.game, cx);
    let (hard_technique, _) = cx.costliest_technique().unwrap();
    let named = (1..=10).map(|_| {
        review(&easy.game, cx);
        cx.costliest_technique().map(|(technique, ms)| (technique, ms / 1000)).unwrap()
    });
    let named = Vec::from_iter(named);
    assert_eq!(named[4], (hard_technique, 540));
    assert_eq!(
        (named[5], named[9]),
        ((Technique::HiddenSingle, 600), (Technique::HiddenSingle, 1000))
    );
    assert_eq!(cx.store.preferences().iter().filter(|it| it.0.starts_with("stalls.")).count(), 10);
}

#[test]
fn the_timeline_is_told_in_words_and_its_text_follows_the_text_size() {
    let (cx, mut player) = (&mut Context::for_test(), Player::new("easy-1"));
    player.enter(2, 5);
    player.slip(true);
    player.after(0, Action::Undo);
    player.enter(1, 90);
    let review = review(&player.game, cx);
    let mut sizes = Vec::new();
    for font_scale in [1.0, 2.0] {
        cx.viewport.font_scale = font_scale;
        let view = review.shown(cx);
        let row = view.sheet().unwrap().rows().nth(1).unwrap();
        let RowKind::Picture { picture, description, .. } = &row.kind else { panic!("no picture") };
        assert_eq!(
            description.english,
            "A timeline of your solve. In the top-left grid, from 0:05 to 1:40: 3 digits. Stalls, \
             longest first: 1:30 long from 0:10. Mistakes: at 0:10 in the bottom-right grid."
        );
        let texts = picture.layers.iter().filter(|layer| !layer.text.is_empty());
        sizes.push(texts.map(|layer| layer.size).reduce(f64::min).unwrap());
    }
    assert_eq!(sizes, [12.0, 24.0]);
}

#[test]
fn the_games_of_every_release_are_reviewed() {
    let mut recordings = 0;
    for version in ["v1", "v2", "v3"] {
        let read = |name| {
            fs::read(format!("{}/../tests/saves/{version}/{name}", env!("CARGO_MANIFEST_DIR")))
                .unwrap()
        };
        let cx = &mut Context::for_test();
        cx.store.restore(Restore::Replace(Backup::parse(&read("backup.json")).unwrap())).unwrap();
        let mut games =
            Vec::from_iter(cx.store.history().iter().filter_map(|it| cx.store.watch(it.id)));
        recordings += games.len();
        games.push(deserialize(read("game.json")).unwrap());
        let mut stalled = cx.game().unwrap().clone();
        let clock_ms = stalled.clock_ms() + 590_000;
        stalled.apply(Record { clock_ms, action: Action::Clock }).unwrap();
        games.push(stalled);
        for game in &games {
            let review = Review::new(PastGame::of(game, None, cx.store.standing()), game, cx);
            let Timeline { ms, away_ms, unrecorded_ms, .. } = review.timeline;
            assert_eq!(ms + away_ms + unrecorded_ms, game.clock_ms());
            assert!(!paragraphs(&review, cx).is_empty());
        }
        let mut review = review(games.last().unwrap(), cx);
        assert_eq!(opened(press(&mut review, "retry_1", cx)).name(), "retry");
    }
    assert!(recordings > 0);
}
