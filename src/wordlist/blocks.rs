//! Bytes to text, in blocks of whole lines.

use std::io::{self, Read};
use std::str::FromStr;

use encoding_rs::{Decoder, DecoderResult};
use flate2::read::MultiGzDecoder;
use memchr::memrchr2;

use super::format::Format;
use super::{Error, Message, Result, Setting};
use crate::error::ErrorKind;
use crate::util::text::{MAX_BYTES, line_ends};

/// Small enough to stay in the cache, where reading the whole file would fault in every page.
const BLOCK_BYTES: usize = 64 << 10;

/// A text encoding. It parses from a label of the WHATWG Encoding Standard, such as `latin1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = crate::Error;

    fn from_str(label: &str) -> crate::Result<Self> {
        let unknown = "not an encoding's label; try latin1, windows-1250 or utf-16le";
        encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())
            .map(Self)
            .ok_or_else(|| crate::Error::new(ErrorKind::InvalidOption, unknown))
    }
}

/// Whole lines, with their ends. Only the last line of the last block can lack one.
pub(super) struct Block<'a> {
    pub text: &'a str,
    pub first_line: usize,
    /// The offset of a U+FFFD that stands for malformed bytes. The stream's first is never missed.
    malformed_at: Option<usize>,
}

impl Block<'_> {
    /// The number, from 1, of the line that holds this byte.
    pub fn line_at(&self, offset: usize) -> usize {
        self.first_line + line_ends(&self.text.as_bytes()[..offset])
    }

    pub fn first_malformed_line(&self) -> Option<usize> {
        self.malformed_at.map(|offset| self.line_at(offset))
    }
}

/// The lines of `text`, which may end in LF, CRLF or CR.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes())
            .or((!text.is_empty()).then_some(text.len()))?;
        let (line, rest) = text.split_at(end);
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        Some(line)
    })
}

/// Decodes a stream. A block comes as soon as a line is whole, so a co-process is never kept waiting.
pub(super) struct Blocks<'a> {
    pub name: String,
    format: Format,
    bytes: Box<dyn Read + 'a>,
    /// After gunzip.
    bytes_read: u64,
    /// The first bytes, which say why a file is not text.
    signature: Vec<u8>,
    decoder: Decoder,
    raw: Vec<u8>,
    /// Apart from `text`, because the decoder touches every spare page of what it writes to.
    decoded: String,
    /// The block that was last given out, and then the start of the next line.
    text: String,
    given: usize,
    next_line: usize,
    /// The last block ended in CR, which may be half of a CRLF.
    after_return: bool,
    /// An offset in `text`.
    malformed_at: Option<usize>,
    ended: bool,
}

impl<'a> Blocks<'a> {
    /// A byte-order mark overrides `encoding`.
    pub fn new(name: &str, bytes: impl Read + 'a, format: Format, encoding: Encoding) -> Self {
        Self {
            name: name.to_owned(),
            format,
            bytes: if format.is_gzipped {
                Box::new(MultiGzDecoder::new(bytes))
            } else {
                Box::new(bytes)
            },
            bytes_read: 0,
            signature: Vec::new(),
            decoder: encoding.0.new_decoder(),
            raw: vec![0; BLOCK_BYTES],
            decoded: String::with_capacity(BLOCK_BYTES + 16),
            text: String::new(),
            given: 0,
            next_line: 1,
            after_return: false,
            malformed_at: None,
            ended: false,
        }
    }

    /// Shows `read` each block of a file that must be well formed and within the limit.
    pub fn for_each(&mut self, mut read: impl FnMut(&Block) -> Result<()>) -> Result<()> {
        while self.advance()? {
            check_size(&self.name, self.bytes_read)?;
            let block = self.block();
            match block.first_malformed_line() {
                Some(line) => return Err(self.not_text(Some(line), block.text).refusal()),
                None => read(&block)?,
            }
        }
        Ok(())
    }

    /// Says why `text` is malformed. It advises an encoding only where one could help.
    pub fn not_text(&self, line: Option<usize>, text: &str) -> Message {
        let about_file = |text: &str| Message::new(&self.name, None, text);
        let encoding = self.decoder.encoding().name();
        let malformed = Message::new(&self.name, line, format!("this is not {encoding} text"));
        match &self.signature[..] {
            [0x1F, 0x8B, ..] if self.format.is_gzipped => {
                about_file("this was gzipped twice; unpack it once")
            }
            [0x1F, 0x8B, ..] => {
                let packed =
                    Format { is_gzipped: true, ..self.format }.extension_for(self.format.layout);
                about_file("this is gzip")
                    .advise("end its name with .gz, or pass", Setting::Format.to(packed))
            }
            b"\x89LADDER\n" => {
                about_file("this is a saved index; open it as one, and not as a list")
            }
            [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
                about_file("this is a spreadsheet or an archive; save the words as CSV or text")
            }
            start if encoding_rs::Encoding::for_bom(start).is_some() => {
                let text = format!(
                    "the file's byte-order mark says {encoding}, and this line is not; mend or remove the line"
                );
                Message::new(&self.name, line, text)
            }
            _ if text.contains("\n\0") || text.contains("\0\n") => {
                let is_big_endian =
                    text.contains("\0\n") && !text.contains("\n\0") || text.starts_with('\0');
                let label = if is_big_endian { "utf-16be" } else { "utf-16le" };
                malformed.advise("if it is UTF-16, pass", Setting::Encoding.to(label))
            }
            _ if text.contains('\0') => {
                about_file("this is not text; if it is packed, unpack it first")
            }
            _ => malformed.advise("name its encoding with", Setting::Encoding.to("latin1")),
        }
    }

    pub fn block(&self) -> Block<'_> {
        let whole = &self.text[..self.given];
        let text = whole.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(whole);
        let malformed_at = self
            .malformed_at
            .filter(|&at| at < whole.len())
            .map(|at| at + text.len() - whole.len());
        Block { text, first_line: self.next_line, malformed_at }
    }

    /// Moves to the next block, and returns whether there is one.
    pub fn advance(&mut self) -> Result<bool> {
        let last = self.block().text;
        (self.next_line, self.after_return) =
            (self.next_line + line_ends(last.as_bytes()), last.ends_with('\r'));
        self.text.drain(..self.given);
        self.malformed_at = self.malformed_at.and_then(|at| at.checked_sub(self.given));
        self.given = 0;
        while self.given == 0 && !self.ended {
            let searched = self.text.len();
            self.decode_more()?;
            let line_end = memrchr2(b'\n', b'\r', &self.text.as_bytes()[searched..]);
            self.given = if self.ended {
                self.text.len()
            } else {
                line_end.map_or(0, |at| searched + at + 1)
            };
            if self.text.len() as u64 > MAX_BYTES {
                let message = Message::new(
                    &self.name,
                    Some(self.next_line),
                    "the line is over 1 GiB, which is the limit",
                );
                return Err(message.error(ErrorKind::TooLarge));
            }
        }
        Ok(self.given > 0)
    }

    fn decode_more(&mut self) -> Result<()> {
        let read = loop {
            match self.bytes.read(&mut self.raw) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) if self.format.is_gzipped && error.raw_os_error().is_none() => {
                    let text = format!("this is not a whole gzip file ({error})");
                    return Err(Message::new(&self.name, None, text).refusal());
                }
                read => break read.map_err(|error| Error::io(&self.name, error))?,
            }
        };
        self.signature.extend(self.raw[..read].iter().take(8 - self.signature.len()));
        (self.bytes_read, self.ended) = (self.bytes_read + read as u64, read == 0);
        let mut raw = &self.raw[..read];
        loop {
            self.decoded.clear();
            let (result, used) = self.decoder.decode_to_string_without_replacement(
                raw,
                &mut self.decoded,
                self.ended,
            );
            self.text.push_str(&self.decoded);
            raw = &raw[used..];
            match result {
                DecoderResult::InputEmpty => return Ok(()),
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => {
                    self.malformed_at.get_or_insert(self.text.len());
                    self.text.push(char::REPLACEMENT_CHARACTER);
                }
            }
        }
    }
}

pub(super) fn check_size(name: &str, bytes: u64) -> Result<()> {
    let too_large = || Message::new(name, None, "the file is over 1 GiB, which is the limit");
    if bytes > MAX_BYTES { Err(too_large().error(ErrorKind::TooLarge)) } else { Ok(()) }
}
