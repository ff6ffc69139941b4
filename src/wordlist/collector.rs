//! Reads a word list, by the rules in `docs/word-lists.md`.

use anyhow::{Context, Result, bail};
use encoding_rs::Encoding;
use wordladder::{Dictionary, DictionaryBuilder, MAX_LETTERS, MAX_WORDS};

use super::fields::{self, Line};
use super::text::{Block, Blocks, Stream};
use super::word::{self, Flaw, Word};
use super::{json_list, quote, scan};

#[derive(Clone, Copy)]
pub struct Options {
    pub encoding: &'static Encoding,
    pub first_field: bool,
    pub skip_capitalized: bool,
    /// Keeps only the words of this length. The notes and errors are the same either way.
    pub letters: Option<usize>,
    pub keep_numbers: bool,
}

pub struct List {
    pub dictionary: Dictionary,
    pub has_numbers: bool,
    pub notes: Vec<String>,
}

pub fn read(stream: Stream, options: Options) -> Result<List> {
    let name = stream.name.clone();
    let is_json = name.to_ascii_lowercase().ends_with(".json");
    let mut blocks = Blocks::new(stream, options.encoding);
    let (mut reader, mut json) = (Reader::new(&name, options), String::new());
    loop {
        blocks.stream.check_size(blocks.bytes_read)?;
        let Some(block) = blocks.next_block()? else { break };
        if let Some(line) = block.first_malformed_line() {
            bail!(
                "{name}:{line}: this is not {} text; name its encoding with --encoding, as in --encoding latin1",
                options.encoding.name()
            );
        }
        if is_json {
            // The parser's messages count lines by LF alone.
            json.push_str(&block.text.replace("\r\n", "\n").replace('\r', "\n"));
        } else {
            reader.read_block(&block)?;
        }
    }
    if is_json {
        json_list::read(&json, &mut |field, number| {
            reader.read_entry(field, number, field, &|| None)
        })
        .context(name.clone())?;
    } else if let Some((number, line)) =
        reader.first_line.take().filter(|_| reader.entries + reader.skipped == 1)
    {
        reader = Reader::new(&name, options);
        fields::split(&line)
            .try_for_each(|field| reader.read_entry(field, None, field, &|| Some(number)))?;
    }
    reader.finish()
}

/// Works out a line's number, which only messages need.
type LineNumber<'a> = &'a dyn Fn() -> Option<usize>;

struct Reader<'a> {
    name: &'a str,
    options: Options,
    builder: DictionaryBuilder,
    entries: usize,
    capitalized: usize,
    skipped: usize,
    has_numbers: bool,
    /// Where it is and what it says, and why it was skipped.
    first_skipped: Option<(String, Skip)>,
    first_split_number: Option<String>,
    /// Kept in case it is the only one.
    first_line: Option<(usize, String)>,
}

#[derive(Clone, Copy)]
enum Skip {
    SeveralFields,
    NotLetters,
    TooLong,
    HasNul,
    LooksLikeJson,
}

impl<'a> Reader<'a> {
    fn new(name: &'a str, options: Options) -> Self {
        Self {
            name,
            options,
            builder: DictionaryBuilder::new(),
            entries: 0,
            capitalized: 0,
            skipped: 0,
            has_numbers: false,
            first_skipped: None,
            first_split_number: None,
            first_line: None,
        }
    }

    fn read_block(&mut self, block: &Block) -> Result<()> {
        let passed = scan::lines(block.text, self.options.letters, |line| {
            self.read_line(&block.text[line.clone()], &|| Some(block.line_at(line.start)))
        })?;
        self.capitalized += passed.capitalized;
        self.skipped += passed.not_words;
        self.count_entries(passed.words)
    }

    #[inline]
    fn read_line(&mut self, line: &str, line_number: LineNumber) -> Result<()> {
        if !self.options.first_field
            && let Some(word) = word::plain(line)
        {
            return self.add(&word, None);
        }
        let parsed = fields::parse(line, self.options.first_field);
        if parsed != Line::Blank && self.entries + self.skipped == 0 && !self.options.first_field {
            self.first_line = line_number().map(|number| (number, line.to_owned()));
        }
        match parsed {
            Line::Blank => {}
            Line::Unclear => self.skip(Skip::SeveralFields, line, line_number),
            Line::Entry(field, number) => {
                if self.options.keep_numbers
                    && self.first_split_number.is_none()
                    && fields::has_split_number(line)
                {
                    self.first_split_number = Some(self.cite(line, line_number));
                }
                self.read_entry(field, number, line, line_number)?;
            }
        }
        Ok(())
    }

    fn read_entry(
        &mut self,
        field: &str,
        number: Option<f64>,
        line: &str,
        line_number: LineNumber,
    ) -> Result<()> {
        match word::normalize(field) {
            Ok(word) => return self.add(&word, number),
            Err(Flaw::NotLetters) => self.skip(Skip::NotLetters, line, line_number),
            Err(Flaw::TooLong) => self.skip(Skip::TooLong, line, line_number),
        }
        Ok(())
    }

    #[inline]
    fn add(&mut self, word: &Word, number: Option<f64>) -> Result<()> {
        self.count_entries(1)?;
        self.capitalized += usize::from(word.had_capital);
        self.has_numbers |= number.is_some();
        let Options { letters, skip_capitalized, keep_numbers, .. } = self.options;
        if letters.is_some_and(|letters| letters != word.letters)
            || (word.had_capital && skip_capitalized)
        {
            return Ok(());
        }
        Ok(match number.filter(|_| keep_numbers) {
            Some(number) => self.builder.add_with_number(&word.text, number),
            None => self.builder.add(&word.text),
        }?)
    }

    #[inline]
    fn count_entries(&mut self, entries: usize) -> Result<()> {
        self.entries += entries;
        if self.entries > MAX_WORDS {
            bail!("{}: the list has over {MAX_WORDS} words, which is the limit", self.name);
        }
        Ok(())
    }

    fn skip(&mut self, why: Skip, line: &str, line_number: LineNumber) {
        self.skipped += 1;
        if self.first_skipped.is_none() {
            let why = match line.trim_start() {
                line if line.contains('\0') => Skip::HasNul,
                line if line.starts_with(['[', '{']) => Skip::LooksLikeJson,
                line if line.contains('/') => Skip::SeveralFields,
                _ => why,
            };
            self.first_skipped = Some((self.cite(line, line_number), why));
        }
    }

    fn cite(&self, line: &str, line_number: LineNumber) -> String {
        let number = line_number().map_or(String::new(), |number| format!(":{number}"));
        format!("{}{number}: {}", self.name, quote(line))
    }

    fn finish(self) -> Result<List> {
        let Self { name, options, entries, capitalized, skipped, .. } = self;
        let mut notes = Vec::new();
        if let Some((first, why)) = self.first_skipped {
            let too_long = format!("a word has at most {MAX_LETTERS} letters");
            let remedy = match why {
                Skip::SeveralFields if !options.first_field => {
                    "to read each line's first word, pass --first-field"
                }
                Skip::SeveralFields | Skip::NotLetters => "a word is letters and digits alone",
                Skip::TooLong => &too_long,
                Skip::HasNul => {
                    "if this is UTF-16 text, pass --encoding utf-16le or utf-16be, and if it is a saved index, use --index"
                }
                Skip::LooksLikeJson => "if this is JSON, give the file a name that ends in .json",
            };
            if skipped > entries {
                bail!("{first} is not one word, nor are most lines; {remedy}");
            }
            notes.push(format!(
                "{first} is not one word; skipped {skipped} such {} in all",
                if skipped == 1 { "line" } else { "lines" }
            ));
        }
        match (entries - capitalized, options.skip_capitalized) {
            _ if entries == 0 => {
                bail!("{name}: the list has no words; it should have one on each line")
            }
            (0, true) => bail!("{name}: every word has a capital; leave out --skip-capitalized"),
            (1.., false) if capitalized > 0 => {
                notes.push(format!("{name}: {capitalized} of {entries} words have a capital; if they are names, pass --skip-capitalized"));
            }
            _ => {}
        }
        if let Some(first) = self.first_split_number {
            notes.push(format!("{first}: a comma or space ends a field, so only the digits after it are this word's number; write 1234 or 0.5"));
        }
        Ok(List { dictionary: self.builder.build(), has_numbers: self.has_numbers, notes })
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    type Outcome = Result<(Vec<String>, Vec<String>), String>;

    fn outcome(text: &str, options: Options, letters: usize) -> Outcome {
        let stream = Stream {
            name: "list".into(),
            size: None,
            bytes: Box::new(Cursor::new(text.to_owned())),
        };
        let list = read(stream, options).map_err(|error| error.to_string())?;
        Ok((
            list.dictionary.words().filter(|word| word.chars().count() == letters).collect(),
            list.notes,
        ))
    }

    #[test]
    fn passing_over_other_lengths_changes_no_word_note_or_error() {
        let long = "x".repeat(62);
        let common = ["a", "b", "z", "ab", "A", "Z", "\n", "\n", "\r\n", "\r"];
        let rare =
            ["'", "'", "é", " ", "#", "7", ",", "@", "[", "`", "{", "/", &long, &long.repeat(5)];
        let mut with_notes = 0;
        for seed in 0..3000 {
            let mut random = fastrand::Rng::with_seed(seed);
            let pieces = random.usize(..300);
            let text: String = (0..pieces)
                .map(|_| {
                    if random.u8(..12) == 0 {
                        rare[random.usize(..rare.len())]
                    } else {
                        common[random.usize(..common.len())]
                    }
                })
                .collect();
            let letters = [1, 2, 3, 5, 62, 63, 64][random.usize(..7)];
            let all = Options {
                encoding: encoding_rs::UTF_8,
                first_field: random.bool(),
                skip_capitalized: random.bool(),
                letters: None,
                keep_numbers: false,
            };
            let wanted = outcome(&text, all, letters);
            assert_eq!(
                outcome(&text, Options { letters: Some(letters), ..all }, letters),
                wanted,
                "{text:?}"
            );
            with_notes += usize::from(
                wanted.is_ok_and(|(words, notes)| !words.is_empty() && !notes.is_empty()),
            );

            let mut scanned = Vec::new();
            let keep = |line| {
                scanned.push(&text[line]);
                anyhow::Ok(())
            };
            scan::lines(&text, None, keep).unwrap();
            assert!(
                text.split(['\n', '\r']).filter(|line| !line.is_empty()).eq(scanned),
                "{text:?}"
            );
        }
        assert!(with_notes > 1000, "{with_notes}");
    }
}
