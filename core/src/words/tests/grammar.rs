//! What a translator can do that English has no need of.

use super::{Catalogue, english};
use crate::board::Grid;
use crate::coach::names;
use crate::words::{Text, say};

fn translate(tag: &str, source: &'static str, text: &Text) -> String {
    Catalogue::new(tag, source, Some(english())).words(text)
}

#[test]
fn a_sentence_puts_every_item_of_a_list_in_its_case() {
    let source = r#"
stuck_body = In { FORM($grids, "dative") } geht es weiter.
list_and = { $others } und { $last }
the_grid = das { $grid }
    .dative = dem { FORM($grid, "dative") }
grid_centre = mittlere Gitter
    .dative = mittleren Gitter
grid_top_left = Gitter oben links
"#;
    let grids = names::grids(&[Grid::Centre, Grid::TopLeft]);
    assert_eq!(translate("de", source, &grids), "das mittlere Gitter und das Gitter oben links");
    assert_eq!(
        translate("de", source, &say!("stuck_body", grids)),
        "In dem mittleren Gitter und dem Gitter oben links geht es weiter."
    );
}

#[test]
fn a_sentence_agrees_with_the_gender_of_its_argument() {
    let source = r#"
discard_game = { FORM($game, "gender") ->
    [feminine] Supprimer la { $game }
   *[masculine] Supprimer le { $game }
}
game_imported = grille importée
    .gender = feminine
"#;
    let text = say!("discard_game", say!("game_imported"));
    assert_eq!(translate("fr", source, &text), "Supprimer la grille importée");
}

#[test]
fn arguments_can_change_places() {
    let source =
        "place_of_grid = { $grid }の{ $place }\nplace_row = { $row }行目\ngrid_centre = 中央の盤";
    let text = say!("place_of_grid", say!("place_row", 3), Grid::Centre.name());
    assert_eq!(translate("ja", source, &text), "中央の盤の3行目");
}

#[test]
fn a_number_takes_the_plural_of_the_language() {
    let source = "
tally = { $count ->
    [0] Bez błędów
    [one] { $count } błąd
    [few] { $count } błędy
   *[many] { $count } błędów
}";
    let tallies = [0, 1, 22, 12].map(|count| translate("pl", source, &say!("tally", count)));
    assert_eq!(tallies, ["Bez błędów", "1 błąd", "22 błędy", "12 błędów"]);
}

#[test]
fn what_a_language_lacks_stays_in_english() {
    let text = say!("list_and", say!("wins"), say!("losses"));
    assert_eq!(translate("de", "wins = Siege", &text), "Wins and Losses");
    assert_eq!(translate("de", "list_and = { $others } und { $last }", &text), "Wins und Losses");
}
