//! Every catalogue is sound and whole.

use std::collections::BTreeSet;

use fluent_syntax::ast::Entry;

use super::{Catalogue, english};
use crate::words::variables::uses;
use crate::words::{Language, Text};

fn faults(tag: &str, source: &'static str) -> Vec<String> {
    let entries = fluent_syntax::parser::parse(source).unwrap_or_else(|(sound, _)| sound).body;
    let catalogue = Catalogue::new(tag, source, Some(english()));
    let (mut faults, mut keys) = (Vec::new(), BTreeSet::new());
    for entry in entries {
        let message = match entry {
            Entry::Message(message) => message,
            Entry::Junk { content } => {
                faults.push(format!("not Fluent: {}", content.trim()));
                continue;
            }
            _ => continue,
        };
        let (key, uses) = (message.id.name, uses(&message));
        let Some(variables) = english().messages.get(key) else {
            faults.push(format!("{key} is not in English"));
            continue;
        };
        let expected: BTreeSet<_> = variables.iter().map(|variable| variable.name).collect();
        let used: BTreeSet<_> = uses.iter().map(|used| used.variable).collect();
        let mut forms = uses.iter().filter_map(|used| used.form);
        let fault = if !keys.insert(key) {
            "is there twice".to_owned()
        } else if used != expected {
            format!("uses {used:?}, and not {expected:?}")
        } else if let Some(form) = forms.find(|form| !source.contains(&format!(" .{form} ="))) {
            format!("asks for .{form}, which no message has")
        } else if catalogue.fill(key, &vec![Text::from(2); used.len()]).is_none() {
            "refers to something that is not there".to_owned()
        } else {
            continue;
        };
        faults.push(format!("{key} {fault}"));
    }
    faults
}

#[test]
fn every_language_has_every_message_and_none_is_malformed() {
    let mut all = Vec::new();
    for language in Language::all() {
        let (tag, known) = (language.tag(), &language.catalogue().messages);
        all.extend(faults(tag, language.source()).iter().map(|fault| format!("{tag}: {fault}")));
        let missing = english().messages.keys().filter(|key| !known.contains_key(*key));
        all.extend(missing.map(|key| format!("{tag}: {key} is missing")));
    }
    all.sort();
    assert!(all.is_empty(), "\n{}", all.join("\n"));
}

#[test]
fn each_fault_of_a_translation_is_named() {
    let cases = [
        ("ok = Gut\nok = Ja", "ok is there twice"),
        ("okay = Gut", "okay is not in English"),
        ("tally = Fehler", r#"tally uses {}, and not {"count"}"#),
        ("ok = { $count }", r#"ok uses {"count"}, and not {}"#),
        ("ok = { cancel }", "ok refers to something that is not there"),
        ("tally = { FORM($count) }", r#"tally uses {}, and not {"count"}"#),
        ("tally = { FORM($count, \"dativ\") }", "tally asks for .dativ, which no message has"),
        ("ok = { Gut", "not Fluent: ok = { Gut"),
    ];
    for (source, fault) in cases {
        assert_eq!(faults("de", source), [fault]);
    }
}
