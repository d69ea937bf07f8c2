//! What must hold whatever the bytes. The fuzz targets and the property tests both call these.
//!
//! Chance never hits on a checksum or on a puzzle with one solution, so each check supplies those
//! where its input leaves them out. Each says whether the input was accepted whole.

use super::backups::export;
use super::games::{MAIN, new_game, next};
use super::medium::Medium;
use super::simulated::Simulated;
use crate::game::{Action, Game, MistakeMode};
use crate::puzzle::Code;
use crate::save::error::SaveError;
use crate::save::files::{DRAFT, Kind, PROFILE, PROFILE_COPY};
use crate::save::format::backup::Backup;
use crate::save::format::document::sniff;
use crate::save::format::journal::{self, Condition, Intact};
use crate::save::format::line;
use crate::save::format::link::{self, GameLink, LinkKind};
use crate::save::format::saved_game::{deserialize, serialize};
use crate::save::store::Restore;

/// The id of the game that is supplied.
const ID: u64 = 1;

/// The lines of a journal, which gain checksums and, if they lack one, a header.
pub fn journal(input: &[u8]) -> bool {
    let mut spare = None;
    let mut file = signed(input, true);
    if !file.get(9..).is_some_and(|title| title.starts_with(b"samurai-")) {
        file.splice(..0, journal::write(spare.insert(supplied_game(input))).0);
    }
    let Some(Intact { game, condition, .. }) =
        journal::read(&file, spare.as_ref().map(Game::setup))
    else {
        return false;
    };
    let Some(Intact { game: again, condition: Condition::Whole(_), .. }) =
        journal::read(&journal::write(&game).0, None)
    else {
        panic!("a rewritten journal is not whole");
    };
    assert!(again == game, "a rewritten journal holds another game");
    matches!(condition, Condition::Whole(_))
}

/// A folder's files, parted by form feeds: the profile, its copy, the draft, nine journals, and two
/// each of history pages, recordings and pending profiles, and two shelves.
pub fn folder(input: &[u8]) -> bool {
    let names = [PROFILE, PROFILE_COPY, DRAFT].map(str::to_owned);
    let numbered = Kind::ALL.into_iter().zip([9, 2, 2, 2, 2]);
    let numbered =
        numbered.flat_map(|(kind, last)| (1..=last).map(move |number| kind.name(number)));
    let names = names.into_iter().chain(numbered);
    let files = names.zip(input.split(|&byte| byte == 0x0c)).filter(|(_, text)| !text.is_empty());
    let files = files.map(|(name, text)| (name.clone(), signed(text, name.ends_with(".journal"))));
    let medium = Medium::holding(files);
    let disk = Simulated::new(medium.clone());
    let mut store = match disk.try_open() {
        Ok(store) => store,
        Err(error) => {
            assert!(matches!(error, SaveError::Newer { .. }), "{error}");
            assert!(disk.state().medium.files() == medium.files(), "a newer folder was changed");
            return false;
        }
    };
    let recoveries = store.take_recoveries();
    for name in recoveries.iter().filter_map(|recovery| recovery.kept_as.as_ref()) {
        let kept = &disk.state().medium.files()[name];
        assert!(medium.files().values().any(|file| file == kept), "{name} is not as it was found");
    }
    if let Some(game) = store.current() {
        store.act(next(game, Action::Help)).expect("the game that opens can be played");
    }
    assert_eq!(store.failure(), None);

    let mut again = disk.killed().open();
    assert_eq!(again.take_recoveries(), [], "opening left damage behind");
    assert!(again.contents() == store.contents(), "a second opening differs from the first");
    assert_eq!(again.draft(), store.draft());
    recoveries.is_empty()
}

/// A saved game or, if it has no brace, the lines of its history.
pub fn restore(input: &[u8]) -> bool {
    let read = if input.contains(&b'{') {
        deserialize(input)
    } else {
        let history: serde_json::Value = String::from_utf8_lossy(input).lines().collect();
        deserialize(serialize(&supplied_game(input)).replace("[]", &history.to_string()))
    };
    let Some(game) = accepted(read) else { return false };
    assert!(deserialize(serialize(&game)).as_ref() == Ok(&game), "it does not save as it was");
    let replayed = journal::read(&journal::write(&game).0, None);
    assert!(replayed.is_some_and(|replayed| replayed.game == game), "its journal differs");
    true
}

/// A backup.
pub fn backup(input: &[u8]) -> bool {
    sniff(input);
    let Some(backup) = accepted(Backup::parse(input)) else { return false };
    let exported = export(&backup.contents).expect("what was read can be written").text;
    let again = Backup::parse(exported.as_bytes()).expect("what was written can be read");
    assert!(again.contents == backup.contents, "it exports differently");
    let disk = Simulated::default();
    disk.open().restore(Restore::Replace(backup.clone())).expect("a sound disk takes a backup");
    assert!(disk.open().contents() == backup.loaded(), "it opens differently");
    let disk = Simulated::default();
    disk.open().restore(Restore::Merge(backup)).expect("a sound disk merges a backup");
    assert_eq!(disk.open().take_recoveries(), [], "a merge wrote what cannot be read");
    true
}

/// A text with a link in it, or else the bytes inside one.
pub fn link(input: &[u8]) -> bool {
    let as_text = GameLink::find(&String::from_utf8_lossy(input));
    let Some(Ok(read)) = as_text.or_else(|| GameLink::find(&link::seal(input))) else {
        return false;
    };
    let again = GameLink::find(&GameLink::fragment(read.kind, &read.game));
    let again = again.and_then(Result::ok).expect("a link that was written can be read");
    assert_eq!(again.game.setup().givens, read.game.setup().givens);
    assert!(read.kind != LinkKind::Game || again == read, "it travels on as another game");
    assert!(deserialize(serialize(&read.game)) == Ok(read.game), "it does not save as it is");
    true
}

/// A puzzle's code, as it is and with each check character in turn.
pub fn code(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input);
    let read = |text: &str| {
        let code = text.parse::<Code>().inspect_err(|error| _ = error.to_string()).ok()?;
        assert_eq!(code.to_string().parse(), Ok(code));
        assert_eq!(text.to_ascii_lowercase().parse(), Ok(code));
        Some(code)
    };
    read(&text);
    let checks = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars();
    let fitting = checks.filter_map(|check| read(&format!("{text}{check}"))).count();
    assert!(fitting <= 1, "{fitting} check characters fit");
    fitting == 1
}

fn supplied_game(input: &[u8]) -> Game {
    let three_lives = input.first() == Some(&b'3');
    new_game(ID, MAIN, if three_lives { MistakeMode::ThreeLives } else { MistakeMode::Unlimited })
}

/// Gives each line its checksum, unless it starts with `!`.
fn signed(input: &[u8], is_journal: bool) -> Vec<u8> {
    let header = if input.starts_with(b"samurai-") { 2 } else { 0 };
    let (mut file, mut chain) = (Vec::new(), ID as u32);
    for (index, bytes) in line::split(input).enumerate() {
        let text = String::from_utf8_lossy(bytes.strip_suffix(b"\n").unwrap_or(bytes));
        if let Some(raw) = bytes.strip_prefix(b"!") {
            file.extend(raw);
        } else if is_journal && index >= header {
            chain = line::push(&mut file, chain, &text);
        } else {
            line::push(&mut file, 0, &text);
            chain = text.get(8..16).and_then(|id| u32::from_str_radix(id, 16).ok()).unwrap_or(0);
        }
    }
    file
}

fn accepted<T>(read: Result<T, SaveError>) -> Option<T> {
    let short = |error: &SaveError| assert!(error.to_string().len() < 2000, "{error}");
    read.inspect_err(short).ok()
}
