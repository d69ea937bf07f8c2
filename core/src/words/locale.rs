//! Whose customs a player follows, for dates and paper.

use icu_locale_core::Locale;

/// The locale of a list of tags, such as `de,de-AT,en-US` or `pt_BR.UTF-8`. Only the first language
/// counts, since browsers end every list with American English.
pub(crate) fn locale_of(tags: &str) -> Locale {
    let parse = |tag: &str| tag.trim().split(['.', '@']).next()?.replace('_', "-").parse().ok();
    let locales: Vec<Locale> = tags.split(',').filter_map(parse).collect();
    let Some(first) = locales.first() else { return Locale::UNKNOWN };
    let has_region = |it: &&Locale| it.id.language == first.id.language && it.id.region.is_some();
    locales.iter().find(has_region).unwrap_or(first).clone()
}
