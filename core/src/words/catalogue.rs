//! The messages of one language, and how a phrase's arguments become their variables.

use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::forms::{self, Forms};
use super::text::Text;
use super::variables;

pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// Each message's variables, in the order of a phrase's arguments.
    pub messages: HashMap<&'static str, Vec<Variable>>,
    is_english: bool,
}

pub(super) struct Variable {
    pub name: &'static str,
    /// The forms that the message asks of it.
    forms: Vec<&'static str>,
}

impl Catalogue {
    /// A translation takes the order of its variables from the `english` catalogue. Malformed
    /// messages are left out: the tests refuse a catalogue that has any.
    pub fn new(tag: &str, source: &'static str, english: Option<&Self>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_function("FORM", forms::form).expect("the bundle is empty");
        let resource = FluentResource::try_new(source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(sound, _)| sound));

        // The bundle's own parser drops the comments, which may order the variables.
        let entries = fluent_syntax::parser::parse(source).unwrap_or_else(|(sound, _)| sound).body;
        let messages = entries.iter().filter_map(|entry| {
            let Entry::Message(message) = entry else { return None };
            let (key, uses) = (message.id.name, variables::uses(message));
            let names = match english {
                Some(english) => english.messages.get(key)?.iter().map(|it| it.name).collect(),
                None => variables::in_order(message),
            };
            let variable = |name| {
                let uses = uses.iter().filter(|used| used.variable == name);
                Variable { name, forms: uses.filter_map(|used| used.form).collect() }
            };
            Some((key, names.into_iter().map(variable).collect()))
        });
        Self { bundle, messages: messages.collect(), is_english: english.is_none() }
    }

    /// The message with its arguments filled in, if it takes that many.
    pub fn fill(&self, key: &str, args: &[Text]) -> Option<String> {
        self.format(key, args, None)
    }

    /// What has no message here stays in English.
    pub fn words(&self, text: &Text) -> String {
        self.inflected(text, None)
    }

    fn inflected(&self, text: &Text, form: Option<&str>) -> String {
        self.format(&text.key, &text.args, form).unwrap_or_else(|| text.english.clone())
    }

    /// A message that lacks the form passes it on, so that every item of a list takes its case.
    fn format(&self, key: &str, args: &[Text], form: Option<&str>) -> Option<String> {
        let variables = self.messages.get(key).filter(|variables| variables.len() == args.len())?;
        let message = self.bundle.get_message(key)?;
        let (pattern, form) = match form.and_then(|form| message.get_attribute(form)) {
            Some(attribute) => (attribute.value(), None),
            None => (message.value()?, form),
        };
        let value = |(variable, text): (&Variable, _)| {
            (variable.name, self.value(text, form, &variable.forms))
        };
        let values: FluentArgs = variables.iter().zip(args).map(value).collect();
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        errors.is_empty().then(|| words.into_owned())
    }

    fn value<'a>(
        &self,
        text: &'a Text,
        form: Option<&str>,
        asked: &[&'static str],
    ) -> FluentValue<'a> {
        if !asked.is_empty() {
            let asked = asked.iter().map(|&name| (name, self.inflected(text, Some(name))));
            let forms = Forms { plain: self.inflected(text, form), asked: asked.collect() };
            FluentValue::Custom(Box::new(forms))
        } else if text.key.is_empty() {
            // A name such as "007" must not be written as a number.
            let number = text.english.parse::<i32>().ok().filter(|n| n.to_string() == text.english);
            number.map_or(text.english.as_str().into(), FluentValue::from)
        } else if self.is_english && form.is_none() {
            text.english.as_str().into()
        } else {
            self.inflected(text, form).into()
        }
    }
}
