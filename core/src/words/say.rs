//! Making phrases from the English catalogue, and joining them.

use super::language::Language;
use super::text::Text;

/// The phrase that has this key in the English catalogue: `say!("paused")`, `say!("key_left", digit, 12)`.
///
/// The arguments are phrases, whole numbers, or strings that stand as they are. They fill the
/// message's variables in the order in which the English first uses them.
macro_rules! say {
    ($key:expr $(, $argument:expr)* $(,)?) => {
        $crate::words::Text::phrase($key, [$($crate::words::Text::from($argument)),*])
    };
}
pub(crate) use say;

impl Text {
    /// What [`say!`] calls. A wrong key fails the tests; a player would be shown the key.
    ///
    /// It has about a thousand callers, so all that it can do for them is done here, out of line.
    #[cfg_attr(debug_assertions, track_caller)]
    #[inline(never)]
    pub(crate) fn phrase(key: &str, args: impl Into<Vec<Text>>) -> Self {
        let args = args.into();
        let english = Language::default().catalogue().fill(key, &args);
        debug_assert!(english.is_some(), "English has no {key} with {} variables", args.len());
        Self { key: key.to_owned(), english: english.unwrap_or_else(|| key.to_owned()), args }
    }

    /// "a, b".
    pub(crate) fn comma(first: Text, second: Text) -> Self {
        say!("list_comma", first, second)
    }

    /// One sentence after another.
    pub(crate) fn follow(first: Text, second: Text) -> Self {
        say!("sentences", first, second)
    }

    /// "Title. Body".
    pub(crate) fn titled(title: Text, body: Text) -> Self {
        say!("titled", title, body)
    }

    /// "a", "a, b and c".
    pub(crate) fn list(items: impl IntoIterator<Item = Text>) -> Self {
        let mut items: Vec<Text> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(Self::comma) {
            Some(others) => say!("list_and", others, last),
            None => last,
        }
    }
}
