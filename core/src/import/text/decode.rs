//! Bytes to UTF-8 in which every line ends with `\n`, a line or a part of a long one at a time.

use std::io::{self, BufRead, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};

use super::error::Cause;
use super::foreign::of_signature;

/// A line that is longer is cut at a comma, which splits no character, or at twice this length.
const PIECE: usize = 4096;

pub(super) struct Decoder<R> {
    input: R,
    /// For the encoding that a byte-order mark named.
    marked: Option<encoding_rs::Decoder>,
    text: String,
    /// How many bytes of `text` have been read.
    at: usize,
    last: Option<char>,
    /// A terminal would wait for more if it were asked again after its end.
    ended: bool,
    /// The line that the next byte is on, counted from 1.
    pub line: usize,
    /// How many more bytes of text may come.
    pub allowance: usize,
}

impl<R: BufRead> Decoder<R> {
    pub fn new(input: R, allowance: usize) -> Self {
        let text = String::new();
        Self { input, marked: None, text, at: 0, last: None, ended: false, line: 1, allowance }
    }

    /// The text ahead: at least `least` bytes, or all of a shorter line.
    pub fn ahead(&mut self, least: usize) -> io::Result<&[u8]> {
        let is_short = |text: &[u8]| text.len() < least && !text.contains(&b'\n');
        while !self.ended && is_short(&self.text.as_bytes()[self.at..]) {
            self.decode_piece().inspect_err(|_| self.ended = true)?;
        }
        Ok(&self.text.as_bytes()[self.at..])
    }

    pub fn put_back_byte(&mut self) {
        self.at -= 1;
        self.line -= usize::from(self.text.as_bytes()[self.at] == b'\n');
    }

    fn decode_piece(&mut self) -> io::Result<()> {
        let bytes = self.piece()?;
        if self.last.is_none() && self.marked.is_none() {
            of_signature(&bytes).map_or(Ok(()), |cause| Err(io::Error::other(cause)))?;
            self.marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding.new_decoder());
        }
        let decoder = &mut guess(&bytes).new_decoder();
        let decoder = self.marked.as_mut().unwrap_or(decoder);
        let mut piece = String::with_capacity(3 * bytes.len() + 8);
        let _ = decoder.decode_to_string(&bytes, &mut piece, self.ended);
        let left = self.allowance.checked_sub(piece.len());
        self.allowance = left.ok_or_else(|| io::Error::other(Cause::TooLong))?;

        self.text.drain(..std::mem::take(&mut self.at));
        // NULs are the rest of UTF-16 without a mark, and DOS ends a file with Ctrl+Z.
        for character in piece.chars().filter(|c| !matches!(c, '\0' | '\u{1a}' | '\u{feff}')) {
            match (self.last.replace(character), character) {
                (Some('\r'), '\n') => {}
                (_, '\r' | '\u{2028}' | '\u{2029}') => self.text.push('\n'),
                _ => self.text.push(character),
            }
        }
        if self.ended && !matches!(self.last, None | Some('\n' | '\r')) {
            self.text.push('\n');
        }
        Ok(())
    }

    fn piece(&mut self) -> io::Result<Vec<u8>> {
        let mut piece = Vec::with_capacity(512);
        for byte in (&mut self.input).bytes() {
            piece.push(byte?);
            match (&piece[..], piece.len() / PIECE) {
                ([.., b'\n' | b'\r'], _) | ([.., b','], 1) | (_, 2) => return Ok(piece),
                _ => {}
            }
        }
        self.ended = true;
        Ok(piece)
    }
}

/// The text of a whole file. NULs are the rest of UTF-16 without a mark.
pub(crate) fn text_of(bytes: &[u8]) -> String {
    guess(bytes).decode(bytes).0.replace(['\0', '\u{feff}'], "")
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // A row of a word processor's dots and dashes has no words to judge by, and passes for Chinese.
    if bytes
        .iter()
        .all(|byte| byte.is_ascii() || b"\x85\x93\x94\x95\x96\x97\xa0\xa6\xb7".contains(byte))
    {
        return WINDOWS_1252;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

impl<R: BufRead> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(buffer).inspect(|&count| self.consume(count))
    }
}

impl<R: BufRead> BufRead for Decoder<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.ahead(1)
    }

    fn consume(&mut self, count: usize) {
        let taken = &self.text.as_bytes()[self.at..][..count];
        self.line += taken.iter().filter(|&&byte| byte == b'\n').count();
        self.at += count;
    }
}
