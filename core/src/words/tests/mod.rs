mod catalogues;
mod grammar;
mod uses;

use super::catalogue::Catalogue;
use super::language::closest;
use super::{Language, Text, say};

fn english() -> &'static Catalogue {
    Language::default().catalogue()
}

#[test]
fn a_phrase_holds_its_key_its_arguments_and_its_english() {
    let text = say!("tally_of", 1, "3");
    assert_eq!((&*text.key, &*text.english), ("tally_of", "Mistakes 1/3"));
    assert_eq!(text.args, [Text::verbatim(1), Text::verbatim(3)]);
}

#[test]
fn braces_in_an_argument_stay_as_they_are() {
    assert_eq!(say!("list_comma", "{ $second }", "{0}").english, "{ $second }, {0}");
}

#[test]
fn a_name_that_looks_like_a_number_stays_as_it_is() {
    assert_eq!(say!("list_comma", "007", "+1").english, "007, +1");
    assert_eq!(say!("list_comma", u64::MAX, "-0").english, "18446744073709551615, -0");
}

#[test]
fn a_list_joins_its_last_item_with_and() {
    let list = |n: u8| Text::list((1..=n).map(Text::verbatim)).english;
    assert_eq!([list(0), list(1), list(2), list(3)], ["", "1", "1 and 2", "1, 2 and 3"]);
}

#[test]
fn a_tag_finds_its_own_region_or_else_its_language() {
    let found = |tag| closest(tag, &["en", "de", "pt", "pt-BR"]);
    assert_eq!(["de", "DE-at", "de_AT.UTF-8", " de_DE@euro"].map(found), [Some(1); 4]);
    assert_eq!(["pt_br", "pt-PT"].map(found), [Some(3), Some(2)]);
    assert_eq!(["", "C", "del", "-"].map(found), [None; 4]);
}

#[test]
fn a_player_with_no_known_language_gets_english() {
    assert_eq!(Language::best(&[]).tag(), "en");
    assert_eq!(Language::best(&["tlh".to_owned()]).tag(), "en");
}

#[test]
fn a_shell_gets_a_phrase_only_by_its_key_and_all_its_arguments() {
    let phrase = |key, args: &[Text]| Language::default().phrase(key, args);
    assert_eq!(phrase("tally", &[2.into()]).as_deref(), Some("Mistakes 2"));
    assert_eq!([phrase("tally", &[]), phrase("no_such_key", &[])], [None, None]);
}
