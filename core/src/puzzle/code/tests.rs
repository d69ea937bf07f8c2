use std::collections::BTreeSet;

use super::*;

fn samples() -> impl Iterator<Item = Code> {
    let seeds = (0..64).flat_map(|bits| [u64::MAX >> bits, 0x9e37_79b9_7f4a_7c15 >> bits]);
    let codes = seeds
        .chain([0])
        .flat_map(|seed| Level::ALL.map(|level| Code::of_generator(1, level, seed)));
    codes.zip([1, 2].into_iter().cycle()).map(|(code, n)| code.with_generator(n).unwrap())
}

fn spell(symbols: &[u8]) -> String {
    symbols.iter().map(|&symbol| char::from(ALPHABET[usize::from(symbol)])).collect()
}

fn with_check(text: &str) -> String {
    let mut symbols: Vec<u8> = text.chars().filter_map(symbol).collect();
    symbols.push(check(&symbols));
    spell(&symbols)
}

#[test]
fn a_code_reads_back_as_itself() {
    for code in samples() {
        assert_eq!(code.to_string().parse(), Ok(code));
        let json = serde_json::to_string(&code).unwrap();
        assert_eq!(json, format!("\"{code}\""));
        assert_eq!(serde_json::from_str::<Code>(&json).unwrap(), code);
    }
}

#[test]
fn case_spaces_dashes_and_lookalikes_do_not_matter() {
    let code = Code::of_generator(1, Level::Hard, 1 << 30);
    let plain = code.to_string();
    for text in [
        plain.to_lowercase(),
        plain.replace('-', ""),
        format!(" {}\n", plain.replace('-', " \u{2013} ")),
        plain.replace('0', "o").replace('1', "I"),
        plain.replace('1', "l"),
    ] {
        assert_eq!(text.parse(), Ok(code), "{text}");
    }
}

#[test]
fn any_one_wrong_character_is_caught() {
    for symbols in samples().map(Code::symbols) {
        for (at, change) in (0..symbols.len()).flat_map(|at| (1..32).map(move |by| (at, by))) {
            let mut wrong = symbols.clone();
            wrong[at] ^= change;
            assert_eq!(spell(&wrong).parse::<Code>(), Err(CodeError::Check));
        }
    }
}

#[test]
fn any_two_swapped_characters_are_caught() {
    for symbols in samples().map(Code::symbols) {
        for (a, b) in (0..symbols.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let mut swapped = symbols.clone();
            swapped.swap(a, b);
            if swapped != symbols {
                assert_eq!(spell(&swapped).parse::<Code>(), Err(CodeError::Check));
            }
        }
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    for (text, cause) in [
        ("E1-U7".to_owned(), CodeError::Character { position: 4, found: 'U' }),
        ("É117".to_owned(), CodeError::Character { position: 1, found: 'É' }),
        (" - ".to_owned(), CodeError::Length(0)),
        (with_check("E1"), CodeError::Length(3)),
        ("1".repeat(17), CodeError::Length(17)),
        (with_check("E47"), CodeError::NewerVersion),
        (with_check("Z47"), CodeError::NewerVersion),
        (with_check("Z17"), CodeError::NoSuchPuzzle),
        (with_check("E07"), CodeError::NoSuchPuzzle),
        (with_check("E1G000000000000"), CodeError::NoSuchPuzzle),
    ] {
        assert_eq!(text.parse::<Code>(), Err(cause), "{text}");
    }
}

#[test]
fn random_codes_are_fresh_and_two_groups_of_five() {
    let codes: BTreeSet<Code> = (0..20).map(|_| Code::random(Level::Crazy)).collect();
    assert_eq!(codes.len(), 20);
    for code in codes {
        assert!(code.to_string().split('-').map(str::len).eq([5, 5]), "{code}");
    }
}

#[test]
fn whatever_names_no_generator_takes_the_newest() {
    assert_eq!(Code::new(Level::Hard, 7).generator(), Code::NEWEST_GENERATOR);
    assert_eq!(Code::random(Level::Hard).generator(), Code::NEWEST_GENERATOR);
    for entropy in [0, 7, u64::MAX] {
        let code = Code::fresh(Level::Hard, entropy).to_string();
        assert!(code.starts_with("H3") && code.split('-').map(str::len).eq([5, 5]), "{code}");
    }
}

#[test]
fn the_date_fixes_the_generator_of_a_daily() {
    assert_eq!(Code::daily(Level::Crazy, 2026, 12, 31).generator(), 1);
    assert_eq!(Code::daily(Level::Crazy, 2027, 1, 1).generator(), 2);
    assert_eq!(Code::daily(Level::Crazy, 2027, 1, 31).generator(), 2);
    assert_eq!(Code::daily(Level::Crazy, 2027, 2, 1).generator(), 3);
    assert_eq!(Code::daily(Level::Crazy, 2028, 1, 1).generator(), 3);
}

#[test]
fn an_unknown_generator_is_refused_by_name() {
    for version in [0, 4, 255] {
        let refusal = Code::new(Level::Easy, 1).with_generator(version).unwrap_err().to_string();
        assert_eq!(refusal, format!("there is no generator {version}: choose one from 1 to 3"));
    }
}

#[test]
fn each_day_has_a_seed_of_its_own_that_no_random_code_has() {
    let mut seeds = BTreeSet::new();
    for year in [i32::MIN, -1, 0, 2026, 2027, i32::MAX] {
        for (month, day) in (1..=12).flat_map(|month| (1..=31).map(move |day| (month, day))) {
            let seed = Code::daily(Level::Easy, year, month, day).seed();
            assert!(seeds.insert(seed) && !RANDOM_SEEDS.contains(&seed));
        }
    }
}
