//! The catalogue and the source code name the same phrases.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};

use super::english;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");

/// The source files under a folder, without tests and without what a build or a package brings.
fn sources(folder: &Path) -> Vec<PathBuf> {
    const SKIPPED: [&str; 7] =
        ["tests", "test", "Tests", "build", "dist", "node_modules", "target"];
    const KINDS: [&str; 6] = ["rs", "kt", "swift", "ts", "tsx", "html"];
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let is_kept = |path: &PathBuf| {
        let name = path.file_stem().unwrap().to_string_lossy();
        !name.starts_with('.') && !SKIPPED.contains(&&*name)
    };
    let is_source = |path: &PathBuf| KINDS.iter().any(|&k| path.extension() == Some(k.as_ref()));
    let open = |path: PathBuf| if path.is_dir() { sources(&path) } else { vec![path] };
    paths.filter(is_kept).flat_map(open).filter(is_source).collect()
}

fn texts(folders: &[&str]) -> Vec<String> {
    let paths = folders.iter().flat_map(|folder| sources(&Path::new(ROOT).join(folder)));
    paths.map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// The words that stand alone between quotation marks.
fn quoted(texts: &[String]) -> HashSet<&str> {
    let is_key = |word: &&str| word.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
    texts.iter().flat_map(|text| text.split(['"', '\''])).filter(is_key).collect()
}

/// The key and the number of arguments of each `say!` whose key is written out.
fn calls(code: TokenStream, found: &mut Vec<(String, usize)>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..at], [.., TokenTree::Ident(name), TokenTree::Punct(_)] if name == "say")
        {
            let inside: Vec<TokenTree> = group.stream().into_iter().collect();
            let is_comma = |t: &TokenTree| matches!(t, TokenTree::Punct(p) if p.as_char() == ',');
            let mut parts = inside.split(is_comma).filter(|part| !part.is_empty());
            if let Some([TokenTree::Literal(key)]) = parts.next() {
                found.push((key.to_string().replace('"', ""), parts.count()));
            }
        }
        calls(group.stream(), found);
    }
}

#[test]
fn every_phrase_in_the_core_has_a_message_with_as_many_variables() {
    let mut found = Vec::new();
    texts(&["core/src"]).iter().for_each(|text| calls(text.parse().unwrap(), &mut found));
    assert!(found.contains(&("list_and".to_owned(), 2)), "the search is broken");
    let variables = |key: &str| english().messages.get(key).map(Vec::len);
    found.retain(|(key, arguments)| variables(key) != Some(*arguments));
    assert_eq!(found, [], "English has no such keys with so many variables");
}

#[test]
fn every_message_is_used_and_every_phrase_of_a_shell_has_one() {
    let (core, mut shells) = (texts(&["core/src"]), texts(&["android", "ios", "web", "cli"]));
    shells.push(fs::read_to_string(Path::new(ROOT).join("scripts/run-ios")).unwrap());
    let (core, mut shells) = (quoted(&core), quoted(&shells));
    shells.retain(|word| word.strip_prefix("shell_").is_some_and(|rest| !rest.is_empty()));
    let messages = &english().messages;
    let unused = messages.keys().filter(|key| !core.contains(*key) && !shells.contains(*key));
    assert_eq!(unused.collect::<Vec<_>>(), [&""; 0], "no source file quotes these keys");
    let missing = shells.iter().filter(|key| !messages.contains_key(*key));
    assert_eq!(missing.collect::<Vec<_>>(), [&""; 0], "English lacks these keys");
}
