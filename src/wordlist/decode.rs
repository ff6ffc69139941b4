//! The first stage: bytes to text, a block of whole lines at a time or all at once.

use std::cell::Cell;
use std::io::{self, Read};
use std::path::Path;
use std::rc::Rc;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use memchr::{memmem, memrchr2};

use super::file::File;
use super::{Error, Format, Message, Result, Setting};
use crate::error::ErrorKind;
use crate::util::text::{MAX_BYTES, line_ends, quote};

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

/// The encoding that the `SET` line of an affix file names, or else Hunspell's default.
pub(super) fn encoding_of_affixes(path: &Path) -> Result<Encoding> {
    let name = path.display().to_string();
    let bytes = std::fs::read(path).map_err(|error| Error::io(&name, error))?;
    let text = String::from_utf8_lossy(&bytes);
    let mut lines = text.trim_start_matches('\u{FEFF}').lines();
    let set = lines.find_map(|line| line.strip_prefix("SET")?.split_whitespace().next());
    let set = set.unwrap_or("ISO8859-1");
    // Hunspell has its own names for windows-1251 and TIS-620.
    let label = set
        .to_lowercase()
        .replace("microsoft-", "")
        .replace("-2533", "")
        .replace("tis620", "tis-620");
    let unknown = format!("the encoding {} is not known; convert the list to UTF-8", quote(set));
    label.parse().map_err(|_| Message::new(&name, None, unknown).refusal())
}

/// A stream as UTF-8, which is not checked until it is asked for as text.
pub(super) struct Decoded<'a> {
    pub name: String,
    format: Format,
    /// Whether the decoder has put U+FFFD for what was malformed.
    is_transcoded: Rc<Cell<bool>>,
    utf8: Box<dyn Read + 'a>,
    /// The block, then what has come after it up to `held`, and then room.
    buffer: Vec<u8>,
    block: std::ops::Range<usize>,
    held: usize,
    bytes_read: u64,
    /// The number of the block's first line.
    pub first_line: usize,
    pub has_ended: bool,
}

impl<'a> Decoded<'a> {
    /// A byte-order mark overrides `encoding`.
    pub fn new(name: &str, bytes: impl Read + 'a, format: Format, encoding: Encoding) -> Self {
        let unpacked: Box<dyn Read> =
            if format.is_gzipped { Box::new(MultiGzDecoder::new(bytes)) } else { Box::new(bytes) };
        let is_transcoded = encoding != Encoding::default();
        let flag = Rc::new(Cell::new(is_transcoded));
        let utf8 = DecodeReaderBytesBuilder::new()
            .encoding(is_transcoded.then_some(encoding.0))
            .utf8_passthru(!is_transcoded)
            .bom_override(true)
            .strip_bom(true)
            .build(Marked { bytes: unpacked, is_at_start: true, is_transcoded: flag.clone() });
        Self {
            name: name.to_owned(),
            format,
            is_transcoded: flag,
            utf8: Box::new(utf8),
            buffer: Vec::new(),
            block: 0..0,
            held: 0,
            bytes_read: 0,
            first_line: 1,
            has_ended: false,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[self.block.clone()]
    }

    /// The block, if it is well formed.
    pub fn text(&self) -> Result<&str> {
        let bytes = self.bytes();
        let malformed_at = match simdutf8::compat::from_utf8(bytes) {
            Err(error) => error.valid_up_to(),
            Ok(text) if !self.is_transcoded.get() => return Ok(text),
            Ok(text) => match memmem::find(bytes, "\u{FFFD}".as_bytes()) {
                Some(at) => at,
                None => return Ok(text),
            },
        };
        Err(self.not_text(self.first_line + line_ends(&bytes[..malformed_at])).refusal())
    }

    /// Makes the block enough of the start to choose a layout by: whole lines, if it has any.
    pub fn hold_start(&mut self) -> Result<()> {
        while self.held < BLOCK_BYTES && !self.has_ended {
            self.read_more()?;
        }
        let is_first_byte = |byte: &u8| byte & 0xC0 != 0x80;
        let last_character =
            || self.buffer[..self.held].iter().rposition(is_first_byte).unwrap_or(0);
        self.block.end = self.end_of_lines(0).unwrap_or_else(last_character);
        if self.is_binary() { Err(self.not_text(1).refusal()) } else { Ok(()) }
    }

    /// No text has a zero code unit, in UTF-8 or in UTF-16, and databases and pictures have many.
    fn is_binary(&self) -> bool {
        let start = &self.buffer[..self.held.min(1024)];
        self.first_line == 1
            && (start.starts_with(b"%PDF") || start.chunks(2).any(|unit| unit == [0, 0]))
    }

    /// Makes the block all of the text.
    pub fn hold_all(&mut self, file: File) -> Result<()> {
        let mut watch = file.watch();
        while !self.has_ended {
            file.spend(&mut watch, BLOCK_BYTES / 16)?;
            self.read_more()?;
            check_size(&self.name, self.bytes_read)?;
        }
        self.block.end = self.held;
        Ok(())
    }

    /// Moves on to the next whole lines, and returns whether there are any. It waits for only one,
    /// so a co-process is never kept waiting. A line of over `longest` bytes may come in part.
    pub fn advance(&mut self, longest: usize) -> Result<bool> {
        let ended_in_return = self.bytes().ends_with(b"\r");
        self.first_line += line_ends(self.bytes());
        self.buffer.copy_within(self.block.end..self.held, 0);
        self.held -= self.block.end;
        let mut searched = 0;
        let end = loop {
            match self.end_of_lines(searched) {
                Some(end) => break end,
                None if self.held > longest => break self.held,
                None => searched = self.held,
            }
            self.read_more()?;
        };
        let is_within_a_crlf = ended_in_return && self.buffer[..end].starts_with(b"\n");
        self.block = usize::from(is_within_a_crlf)..end;
        Ok(end > 0)
    }

    pub fn check_size(&self) -> Result<()> {
        check_size(&self.name, self.bytes_read)
    }

    fn end_of_lines(&self, from: usize) -> Option<usize> {
        if self.has_ended {
            return Some(self.held);
        }
        memrchr2(b'\n', b'\r', &self.buffer[from..self.held]).map(|at| from + at + 1)
    }

    fn read_more(&mut self) -> Result<()> {
        if self.buffer.len() < self.held + BLOCK_BYTES / 2 {
            let no_room = |_| Error::io(&self.name, io::ErrorKind::OutOfMemory.into());
            self.buffer.try_reserve(BLOCK_BYTES).map_err(no_room)?;
            self.buffer.resize(self.buffer.len() + BLOCK_BYTES, 0);
        }
        match self.utf8.read(&mut self.buffer[self.held..]) {
            Ok(read) => {
                self.held += read;
                self.bytes_read += read as u64;
                self.has_ended = read == 0;
                Ok(())
            }
            Err(error) if error.kind() == io::ErrorKind::Interrupted => Ok(()),
            Err(error) if self.format.is_gzipped && error.raw_os_error().is_none() => {
                let text = format!("this is not a whole gzip file ({error})");
                Err(Message::new(&self.name, None, text).refusal())
            }
            Err(error) => Err(Error::io(&self.name, error)),
        }
    }

    /// No encoding can help with a file that is not text at all. Its message has no line.
    pub fn not_text(&self, line: usize) -> Message {
        let about_file = |text| Message::new(&self.name, None, text);
        match self.bytes() {
            _ if self.first_line > 1 => undecodable(&self.name, Some(line)),
            [0x1F, 0x8B, ..] if !self.format.is_gzipped => {
                let packed = Format { is_gzipped: true, ..self.format }.extension();
                about_file("this is gzip")
                    .advise("end its name with .gz, or pass", Setting::Format.to(packed))
            }
            [0x89, b'L', b'A', b'D', ..] => {
                about_file("this is a saved index; open it as one, and not as a list")
            }
            [0x1F, 0x8B, ..] | [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => {
                about_file("this is an archive or a spreadsheet; save the words as CSV or text")
            }
            _ if self.is_binary() => about_file("this is not text; save the words as CSV or text"),
            _ => undecodable(&self.name, Some(line)),
        }
    }
}

/// The decoder does not say when it has obeyed a byte-order mark of UTF-16. No UTF-8 starts as those do.
struct Marked<R> {
    bytes: R,
    is_at_start: bool,
    is_transcoded: Rc<Cell<bool>>,
}

impl<R: Read> Read for Marked<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let read = self.bytes.read(out)?;
        if std::mem::take(&mut self.is_at_start) && matches!(out[..read], [0xFE | 0xFF, ..]) {
            self.is_transcoded.set(true);
        }
        Ok(read)
    }
}

/// It names no encoding, because a wrong one would garble the words in silence.
pub(super) fn undecodable(name: &str, line: Option<usize>) -> Message {
    let text =
        "this line does not decode as text. A file is UTF-8, or what its byte-order mark says";
    Message::new(name, line, text).advise(
        "if it has no mark, name its encoding (latin1, utf-16le…) with",
        Setting::Encoding.on(),
    )
}

pub(super) fn check_size(name: &str, bytes: u64) -> Result<()> {
    let too_large = || Message::new(name, None, "the file is over 1 GiB, which is the limit");
    if bytes > MAX_BYTES { Err(too_large().error(ErrorKind::TooLarge)) } else { Ok(()) }
}
