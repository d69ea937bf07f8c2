//! `FORM($house, "dative")`: the Fluent function that gives an argument in another grammatical form.

use std::borrow::Cow;

use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

/// An argument's words, and the same in each form that its message asks for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Forms {
    pub plain: String,
    pub asked: Vec<(&'static str, String)>,
}

pub(super) fn form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::Custom(value), FluentValue::String(wanted)] = arguments else {
        return FluentValue::Error;
    };
    let forms = (**value).as_any().downcast_ref::<Forms>();
    let found = forms.and_then(|forms| forms.asked.iter().find(|(name, _)| name == wanted));
    found.map_or(FluentValue::Error, |(_, words)| words.clone().into())
}

impl FluentType for Forms {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.plain.clone().into()
    }
}
