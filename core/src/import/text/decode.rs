//! Bytes to text in which every line ends with `\n`. A byte-order mark names the encoding, or else
//! it is UTF-8, and each byte that is not becomes U+FFFD.

use std::io::{self, BufRead, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::Cause;

/// The text of a whole file.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    UTF_8.decode(bytes).0.into_owned()
}

pub(super) struct Decoder<R> {
    input: DecodeReaderBytes<R, Vec<u8>>,
    text: String,
    /// How many bytes of `text` have been read.
    at: usize,
    last: char,
    /// A terminal would wait for more if it were asked again after its end.
    ended: bool,
    /// The line that the next byte is on, counted from 1.
    pub line: usize,
    /// How many more bytes of text may come.
    pub allowance: usize,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R, allowance: usize) -> Self {
        let mut builder = DecodeReaderBytesBuilder::new();
        let input = builder.encoding(Some(UTF_8)).bom_override(true).build(input);
        Self { input, text: String::new(), at: 0, last: '\n', ended: false, line: 1, allowance }
    }

    /// The text ahead: at least `least` bytes, or all of a shorter line.
    pub fn ahead(&mut self, least: usize) -> io::Result<&[u8]> {
        let is_short = |text: &[u8]| text.len() < least && !text.contains(&b'\n');
        while !self.ended && is_short(&self.text.as_bytes()[self.at..]) {
            self.decode_more().inspect_err(|_| self.ended = true)?;
        }
        Ok(&self.text.as_bytes()[self.at..])
    }

    /// Steps back over the last byte read, and returns the character that it is part of.
    pub fn put_back_byte(&mut self) -> char {
        self.at -= 1;
        self.line -= usize::from(self.text.as_bytes()[self.at] == b'\n');
        self.text[self.text.floor_char_boundary(self.at)..].chars().next().unwrap_or_default()
    }

    fn decode_more(&mut self) -> io::Result<()> {
        let mut piece = [0; 4096];
        let length = self.input.read(&mut piece)?;
        let left = self.allowance.checked_sub(length);
        self.allowance = left.ok_or_else(|| io::Error::other(Cause::TooLong))?;
        self.ended = length == 0;

        self.text.drain(..std::mem::take(&mut self.at));
        for character in String::from_utf8_lossy(&piece[..length]).chars() {
            match (std::mem::replace(&mut self.last, character), character) {
                // DOS ends a file with Ctrl+Z, and joined files each bring their byte-order mark.
                ('\r', '\n') | (_, '\u{1a}' | '\u{feff}') => {}
                (_, '\r' | '\u{2028}' | '\u{2029}') => self.text.push('\n'),
                _ => self.text.push(character),
            }
        }
        if self.ended && !matches!(self.last, '\n' | '\r') {
            self.text.push('\n');
        }
        Ok(())
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(buffer).inspect(|&count| self.consume(count))
    }
}

impl<R: Read> BufRead for Decoder<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.ahead(1)
    }

    fn consume(&mut self, count: usize) {
        let taken = &self.text.as_bytes()[self.at..][..count];
        self.line += taken.iter().filter(|&&byte| byte == b'\n').count();
        self.at += count;
    }
}
