//! Named values, in the profile and in a backup.

use super::*;
use crate::settings::{Preferences, Switch, ThemeChoice};

#[test]
fn preferences_are_saved_and_backed_up() {
    let mut chosen = Preferences::default();
    assert_eq!(
        Switch::ALL.map(|switch| chosen.is_on(switch)),
        [false, true, true, true, true, false]
    );
    chosen.set_theme(ThemeChoice::Dark);
    chosen.switch(Switch::EdgeMarks, false);
    chosen.set_language(Some("pt-BR"));
    chosen.mark_seen("tour");
    chosen.set_count("school.x_wing", 3);
    chosen.set("spaced", " a b ");
    chosen.set("blank", "");
    let disk = lived_in();
    disk.open().set_preferences(chosen.clone());

    let (backup, mut other) = (backup_text(&disk.open()), Simulated::default().open());
    replace(&mut other, Backup::parse(backup.as_bytes()).unwrap()).unwrap();
    let kept = other.preferences();
    assert_eq!((kept, other.settings()), (&chosen, left_handed()));
    assert_eq!((kept.theme(), kept.language()), (ThemeChoice::Dark, Some("pt-BR")));
    assert!(kept.has_seen("tour") && !kept.is_on(Switch::EdgeMarks));
    assert_eq!(kept.count("school.x_wing"), 3);
}

#[test]
fn a_name_from_a_later_release_is_kept_if_it_fits_a_line() {
    let more = r#""settings": {"font": "serif", "two words": "a", "lines": "a\nb","#;
    let backup = backup_text(&lived_in().open()).replace(r#""settings": {"#, more);
    let disk = Simulated::default();
    replace(&mut disk.open(), Backup::parse(backup.as_bytes()).unwrap()).unwrap();
    let mut store = disk.open();
    assert_eq!(store.take_recoveries(), []);
    assert_eq!(Vec::from_iter(store.preferences().iter()), [("font", "serif")]);
}
