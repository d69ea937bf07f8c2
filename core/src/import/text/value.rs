//! A JSON value whose objects keep the order of their members.

use std::io::{self, BufRead};

use serde::Deserialize;
use serde_json::Number;
use serde_json::error::Category;

use super::decode::Decoder;
use super::error::{Cause, naming};
use crate::words::say;

#[derive(Deserialize)]
#[serde(untagged)]
pub(super) enum Value {
    Number(Number),
    Text(String),
    /// A truth, or a null.
    Truth(Option<bool>),
    Array(Vec<Value>),
    Object(#[serde(with = "tuple_vec_map")] Vec<(String, Value)>),
}

impl Value {
    pub fn read(input: &mut Decoder<impl BufRead>) -> io::Result<Self> {
        let value = Self::deserialize(&mut serde_json::Deserializer::from_reader(&mut *input));
        if let Ok(Self::Number(_)) = value {
            // Only the byte after a number shows that it has ended.
            input.put_back_byte();
        }
        value.map_err(|error| match (error.classify(), error.to_string().split_once(" at line ")) {
            (Category::Eof, _) => io::Error::other(Cause::Other(say!("read_unfinished_json"))),
            (Category::Syntax, Some((why, _))) => {
                let found = input.put_back_byte().to_string();
                io::Error::other(Cause::Other(naming(&found, |it| {
                    say!("read_damaged_json", it, why)
                })))
            }
            _ => error.into(),
        })
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// The text of a value that stands for one cell.
    pub fn cell(&self) -> Option<String> {
        match self {
            Self::Number(number) => Some(number.to_string()),
            Self::Truth(truth) => Some(if *truth == Some(true) { "true" } else { "." }.to_owned()),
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
