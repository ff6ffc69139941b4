//! Bytes to text, in blocks of whole lines.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result, bail};
use encoding_rs::{Decoder, DecoderResult, Encoding};
use memchr::{memchr_iter, memmem, memrchr2};

/// The most bytes in a word list, a judge's file or one line.
pub const MAX_BYTES: u64 = 1 << 30;

/// Small enough to stay in the cache, where reading the whole file would fault in every page.
const BLOCK_BYTES: usize = 64 << 10;

/// An open file or stdin.
pub struct Stream {
    pub name: String,
    /// Known for a regular file.
    pub size: Option<u64>,
    pub bytes: Box<dyn Read>,
}

impl Stream {
    /// `-` is stdin.
    pub fn open(path: &Path) -> Result<Self> {
        if is_stdin(path) {
            if io::stdin().is_terminal() {
                crate::output::progress::end();
            }
            return Ok(Self { name: "stdin".into(), size: None, bytes: Box::new(io::stdin()) });
        }
        let name = path.display().to_string();
        let file = File::open(path).context(name.clone())?;
        let size = file.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        Ok(Self { name, size, bytes: Box::new(file) })
    }

    /// Refuses the stream if it is known to be too large, given that `read` bytes have come.
    pub fn check_size(&self, read: u64) -> Result<()> {
        if self.size.unwrap_or(0).max(read) > MAX_BYTES {
            bail!("{}: the file is over 1 GiB, which is the limit", self.name);
        }
        Ok(())
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn parse_encoding(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .context("not an encoding's label; try latin1, windows-1250 or utf-16le")
}

/// Whole lines, with their ends. Only the last line of the last block can lack one.
pub struct Block<'a> {
    pub text: &'a str,
    first_line: usize,
    /// The offset of a U+FFFD that stands for malformed bytes. The stream's first is never missed.
    malformed_at: Option<usize>,
}

impl<'a> Block<'a> {
    /// The number, from 1, of the line that holds this byte.
    pub fn line_at(&self, offset: usize) -> usize {
        self.first_line + line_ends(&self.text.as_bytes()[..offset])
    }

    pub fn first_malformed_line(&self) -> Option<usize> {
        self.malformed_at.map(|offset| self.line_at(offset))
    }

    /// Each line's number and text.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &'a str)> {
        (self.first_line..).zip(lines(self.text))
    }
}

/// The lines of `text`, which may end in LF, CRLF or CR.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes())
            .or((!text.is_empty()).then_some(text.len()))?;
        let (line, rest) = text.split_at(end);
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or("");
        Some(line)
    })
}

pub fn line_ends(text: &[u8]) -> usize {
    let returns = memchr_iter(b'\r', text).count();
    let both = if returns > 0 { memmem::find_iter(text, b"\r\n").count() } else { 0 };
    memchr_iter(b'\n', text).count() + returns - both
}

/// Decodes a stream. A block comes as soon as a line is whole, so a co-process is never kept waiting.
pub struct Blocks {
    pub stream: Stream,
    pub bytes_read: u64,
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

impl Blocks {
    /// A byte-order mark overrides `encoding`.
    pub fn new(stream: Stream, encoding: &'static Encoding) -> Self {
        Self {
            stream,
            bytes_read: 0,
            decoder: encoding.new_decoder(),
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

    pub fn next_block(&mut self) -> Result<Option<Block<'_>>> {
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
                bail!(
                    "{}:{}: the line is over 1 GiB, which is the limit",
                    self.stream.name,
                    self.next_line
                );
            }
        }
        let whole = &self.text[..self.given];
        let text = whole.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(whole);
        let malformed_at = self
            .malformed_at
            .filter(|&at| at < whole.len())
            .map(|at| at + text.len() - whole.len());
        let block = Block { text, first_line: self.next_line, malformed_at };
        self.after_return = text.ends_with('\r');
        self.next_line += line_ends(text.as_bytes());
        Ok((self.given > 0).then_some(block))
    }

    fn decode_more(&mut self) -> Result<()> {
        let read =
            self.stream.bytes.read(&mut self.raw).with_context(|| self.stream.name.clone())?;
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
