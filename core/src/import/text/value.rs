//! A JSON value whose objects keep the order of their members.

use std::io::{self, BufRead};
use std::{fmt, iter};

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;

use super::decode::Decoder;
use super::error::Cause;

pub(super) enum Value {
    /// A number, a truth or a null, as a row would write it.
    Cell(String),
    Text(String),
    Array(Vec<Value>),
    Object(Vec<(String, Value)>),
}

impl Value {
    pub fn read(input: &mut Decoder<impl BufRead>) -> io::Result<Self> {
        let is_number = matches!(input.fill_buf()?, [b'-' | b'0'..=b'9', ..]);
        let value = Self::deserialize(&mut serde_json::Deserializer::from_reader(&mut *input));
        if is_number && value.is_ok() {
            // Only the byte after a number shows that it has ended.
            input.put_back_byte();
        }
        value.map_err(|error| match (error.classify(), error.to_string().split_once(" at line ")) {
            (Category::Eof, _) => io::Error::other(Cause::UnfinishedJson),
            (Category::Syntax, Some((why, _))) => io::Error::other(Cause::DamagedJson(why.into())),
            _ => error.into(),
        })
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The text of a value that stands for one cell.
    pub fn cell(&self) -> Option<String> {
        match self {
            Self::Cell(cell) => Some(cell.clone()),
            Self::Text(text) if text.trim().is_empty() && text.len() < 9 => Some(".".to_owned()),
            Self::Text(text) if text.chars().count() < 4 => Some(text.trim().to_owned()),
            _ => None,
        }
    }

    /// Whether it has room for a grid.
    pub fn is_large(&self) -> bool {
        match self {
            Self::Text(text) => text.len() >= 81,
            Self::Array(items) => items.len() >= 9 || items.iter().any(|one| one.cell().is_none()),
            other => matches!(other, Self::Object(_)),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(AnyValue)
    }
}

struct AnyValue;

macro_rules! visit {
    ($($method:ident($($name:ident: $type:ty)?) => $value:expr,)*) => {$(
        fn $method<E>(self $(, $name: $type)?) -> Result<Value, E> { Ok($value) }
    )*};
}

impl<'de> Visitor<'de> for AnyValue {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    visit! {
        visit_unit() => Value::Cell(".".to_owned()),
        visit_bool(truth: bool) => Value::Cell(if truth { "true" } else { "." }.to_owned()),
        visit_i64(number: i64) => Value::Cell(number.to_string()),
        visit_u64(number: u64) => Value::Cell(number.to_string()),
        visit_f64(number: f64) => Value::Cell(serde_json::json!(number).to_string()),
        visit_str(text: &str) => Value::Text(text.to_owned()),
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        iter::from_fn(|| items.next_element().transpose())
            .collect::<Result<_, _>>()
            .map(Value::Array)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Value::Object)
    }
}
