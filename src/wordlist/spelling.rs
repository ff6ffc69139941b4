//! What a word is, and its one spelling: lower case, in NFC.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU8, Ordering};

use super::unicode::{is_combining_mark, is_stable, nfc};
use crate::dictionary::{Dictionary, MAX_LETTERS, SpellingBits, letters_in};
use crate::error::{Error, ErrorKind, Result};
use crate::index::Index;
use crate::query::{Kind, Lexicon};
use crate::util::text::quote;
use crate::util::watch::Stop;

/// The punctuation that may count as letters. Saved indexes keep a bit for each, in this order,
/// after [`DOTLESS_I`].
pub(super) const MARKS: [char; 6] = ['\'', '’', '-', '‐', '‑', '.'];
const HYPHENS: [char; 3] = ['-', '‐', '‑'];
const DOTLESS_I: u32 = 1;
const ALL_MARKS: u32 = ((1 << MARKS.len()) - 1) << 1;
const ONE_SIGMA: u32 = 1 << 7;

/// How text becomes a word: which characters are letters, and how they are lower-cased.
///
/// ```
/// use wordladder::wordlist::Spelling;
///
/// assert_eq!(Spelling::new().normalize(" CAFE\u{301}\n")?, "café");
/// assert_eq!(Spelling::new().language("tr")?.normalize("SINIR")?, "sınır");
/// assert!(Spelling::new().normalize("it's").is_err());
/// assert_eq!(Spelling::new().allow("'")?.normalize("It's")?, "it's");
/// # Ok::<(), wordladder::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Spelling(pub(super) SpellingBits);

pub(super) struct Word<'a> {
    pub text: Cow<'a, str>,
    pub letters: usize,
    pub had_capital: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Flaw {
    NotLetters,
    TooLong,
}

impl Spelling {
    /// Letters, digits, combining marks and joiners, lower-cased by Unicode's default rules.
    pub fn new() -> Self {
        Self::default()
    }

    /// The spelling that `words` were read with, which an index keeps. It is the default for words
    /// that were given directly.
    pub fn of(words: &dyn Lexicon) -> Self {
        Self(match words.kind() {
            Kind::Dictionary(dictionary) => dictionary.spelling,
            Kind::Index(index) => index.spelling,
        })
    }

    /// Lower-cases by the rules of the language with this tag. In `tr` and `az`, `I` becomes `ı`. In
    /// `el`, the final `ς` is the same letter as `σ`, and is spelled so. No other has rules of its own.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidOption`] if `tag` does not start with a language's two or three letters.
    pub fn language(self, tag: &str) -> Result<Self> {
        let language = tag.split(['-', '_']).next().unwrap_or(tag).to_ascii_lowercase();
        if !(2..=3).contains(&language.len())
            || !language.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            return Err(Error::new(
                ErrorKind::InvalidOption,
                "a language is a tag such as tr or en-GB",
            ));
        }
        let own = match &*language {
            "tr" | "az" | "tur" | "aze" => DOTLESS_I,
            "el" | "ell" | "gre" | "grc" => ONE_SIGMA,
            _ => 0,
        };
        Ok(Self(SpellingBits(self.0.0 & !(DOTLESS_I | ONE_SIGMA) | own)))
    }

    /// Counts these apostrophes, hyphens and dots as letters too. A hyphen never starts a word.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidOption`] for any other character.
    pub fn allow(mut self, marks: &str) -> Result<Self> {
        // U+02BC, the apostrophe that Ukrainian prefers, is a letter already.
        for mark in marks.chars().filter(|&mark| mark != 'ʼ') {
            let refusal = || {
                let mark = quote(&mark.to_string());
                format!("only apostrophes, hyphens and dots can count as letters, and not {mark}")
            };
            self.0.0 |=
                bit_of(mark).ok_or_else(|| Error::new(ErrorKind::InvalidOption, refusal()))?;
        }
        Ok(self)
    }

    /// Keeps capitals, for a notation in which `bO` and `bo` are different words.
    pub fn keep_case(self, keep_case: bool) -> Self {
        Self(self.0.with(SpellingBits::KEEPS_CASE, keep_case))
    }

    /// As [`Dictionary::allow_coarse`](crate::Dictionary::allow_coarse). It goes with the spelling
    /// because it too belongs to the list's language.
    pub fn allow_coarse(self, allow: bool) -> Self {
        Self(self.0.with(SpellingBits::ALLOWS_COARSE, allow))
    }

    /// A typed word as a list that is read with this spelling has it, less the white space around it.
    ///
    /// # Errors
    /// [`ErrorKind::InvalidWord`] if it is not one word.
    pub fn normalize(self, typed: &str) -> Result<Cow<'_, str>> {
        let flaw = match self.word(typed.trim()) {
            Ok(word) => return Ok(word.text),
            Err(Flaw::NotLetters) => "is not a word of letters and digits".to_owned(),
            Err(Flaw::TooLong) => format!("has over {MAX_LETTERS} letters, which is the limit"),
        };
        Err(Error::new(ErrorKind::InvalidWord, format!("{} {flaw}", quote(typed))))
    }

    /// As [`normalize`](Self::normalize), but a word is taken as typed if `words` lists it so. An
    /// unlisted one keeps its case among words that have capitals, as those given directly may.
    ///
    /// # Errors
    /// As [`normalize`](Self::normalize) and [`Lexicon::contains`].
    pub fn normalize_for<'a>(self, words: &dyn Lexicon, typed: &'a str) -> Result<Cow<'a, str>> {
        match self.normalize(typed) {
            Ok(word) if word == typed => Ok(word),
            _ if words.contains(typed)? => Ok(typed.into()),
            Ok(word) if !words.contains(&word)? && has_capitals(words, letters_in(&word))? => {
                self.keep_case(true).normalize(typed)
            }
            respelled => respelled,
        }
    }

    pub(super) fn has_dotless_i(self) -> bool {
        self.0.0 & DOTLESS_I != 0
    }

    pub(super) fn keeps_case(self) -> bool {
        self.0.has(SpellingBits::KEEPS_CASE)
    }

    fn has_one_sigma(self) -> bool {
        self.0.0 & ONE_SIGMA != 0
    }

    pub(super) fn with_all_marks(self) -> Self {
        Self(SpellingBits(self.0.0 | ALL_MARKS))
    }

    pub(super) fn allows(self, mark: char) -> bool {
        bit_of(mark).is_some_and(|bit| self.0.0 & bit != 0)
    }

    pub(super) fn word(self, field: &str) -> std::result::Result<Word<'_>, Flaw> {
        self.plain(field).map_or_else(|| self.respell(field), Ok)
    }

    /// `text` if it is one word that needs no more than lowering, as nearly all entries of lists are.
    #[inline]
    pub(super) fn plain(self, text: &str) -> Option<Word<'_>> {
        if self.has_one_sigma() && text.contains(['ς', 'Σ']) {
            return None;
        }
        as_it_is(text).or_else(|| {
            let is_name = text.starts_with(char::is_uppercase) && text.len() <= 4 * MAX_LETTERS;
            let has_own_rules = self.has_dotless_i() || self.keeps_case();
            if !is_name || has_own_rules || text.bytes().any(|b| b.is_ascii_punctuation()) {
                return None;
            }
            let lower = text.to_lowercase();
            Some(Word {
                letters: as_it_is(&lower)?.letters,
                had_capital: lower != text,
                text: lower.into(),
            })
        })
    }

    fn respell(self, field: &str) -> std::result::Result<Word<'_>, Flaw> {
        // No letter takes more than 4 scalar values of 4 bytes when decomposed.
        if field.len() > 16 * MAX_LETTERS {
            return Err(Flaw::TooLong);
        }
        let is_punctuation =
            |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && !self.allows(c);
        let is_marks_alone = field.chars().all(|c| MARKS.contains(&c));
        if field.contains(is_punctuation) || field.starts_with(HYPHENS) || is_marks_alone {
            return Err(Flaw::NotLetters);
        }
        let composed = nfc(field);
        // Unicode lowers İ to i and a combining dot, which would be two letters.
        let dotted = composed.replace('İ', "i");
        let lower =
            if self.has_dotless_i() { dotted.replace('I', "ı") } else { dotted }.to_lowercase();
        let had_capital = lower != composed;
        let lower = if self.keeps_case() { composed } else { lower };
        let lower = if self.has_one_sigma() { lower.replace('ς', "σ") } else { lower };
        let text = nfc(&lower);
        if !text.chars().all(|c| is_letter(c) || self.allows(c)) {
            return Err(Flaw::NotLetters);
        }
        match text.chars().count() {
            letters if letters > MAX_LETTERS => Err(Flaw::TooLong),
            letters => Ok(Word { text: text.into(), letters, had_capital }),
        }
    }
}

impl Dictionary {
    /// As [`Index::with_spelling`].
    #[doc(hidden)]
    #[must_use]
    pub fn with_spelling(mut self, spelling: Spelling) -> Self {
        self.spelling = spelling.0;
        self
    }
}

impl Index {
    /// The same words, shared, with another spelling for those that are typed.
    #[must_use]
    pub fn with_spelling(mut self, spelling: Spelling) -> Self {
        self.spelling = spelling.0;
        self
    }
}

/// Whether the graph that a word of so many letters would join has any capital.
fn has_capitals(words: &dyn Lexicon, letters: usize) -> Result<bool> {
    let shelves = match words.kind() {
        Kind::Dictionary(dictionary) => dictionary.shelves(),
        Kind::Index(index) => {
            index.section_for_query(letters, Stop::NEVER)?.map_or(&[][..], |it| it.words.shelves())
        }
    };
    let steps = words.steps();
    Ok(shelves.iter().any(|it| steps.can_reach(it.letters(), letters) && it.has_capitals()))
}

fn bit_of(mark: char) -> Option<u32> {
    MARKS.iter().position(|&known| known == mark).map(|at| DOTLESS_I << (1 + at))
}

#[inline]
fn as_it_is(text: &str) -> Option<Word<'_>> {
    let letters =
        text.chars().try_fold(0, |letters, letter| is_settled(letter).then_some(letters + 1))?;
    (1..=MAX_LETTERS).contains(&letters).then_some(Word {
        text: text.into(),
        letters,
        had_capital: false,
    })
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric()
        || matches!(letter, '\u{200C}' | '\u{200D}')
        || (!letter.is_ascii() && is_combining_mark(letter))
}

/// Whether this is a letter that neither lowering nor composing changes, whatever is around it.
#[inline]
fn is_settled(letter: char) -> bool {
    const UNKNOWN: u8 = 0;
    const YES: u8 = 1;
    const NO: u8 = 2;
    // Asking takes four searches of Unicode's tables, and a list has only a few dozen letters.
    static ANSWERS: [AtomicU8; 1 << 16] = [const { AtomicU8::new(UNKNOWN) }; 1 << 16];

    #[cold]
    fn ask(letter: char, answer: &AtomicU8) -> bool {
        let settled = is_stable(letter) && is_letter(letter) && letter.to_lowercase().eq([letter]);
        answer.store(if settled { YES } else { NO }, Ordering::Relaxed);
        settled
    }

    ANSWERS.get(letter as usize).is_some_and(|answer| match answer.load(Ordering::Relaxed) {
        YES => true,
        NO => false,
        _ => ask(letter, answer),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_gives_what_respelling_does() {
        // Each is followed by letters that can compose with what comes before them.
        for letter in '\0'..='\u{FFFF}' {
            for text in ["", "\u{301}", "\u{1161}", "\u{11A8}", "\u{9BE}"]
                .map(|next| format!("{letter}{next}"))
            {
                if let Some(word) = Spelling::new().plain(&text) {
                    let slow = Spelling::new().respell(&text).unwrap();
                    assert_eq!(
                        (word.text, word.letters, word.had_capital),
                        (slow.text, slow.letters, slow.had_capital)
                    );
                }
            }
        }
    }

    #[test]
    fn words_of_any_script_get_one_spelling() {
        for (text, wanted) in [
            ("CAFE\u{301}", "café"),
            ("İZ", "iz"),
            ("I\u{307}Z", "iz"),
            ("ΟΔΟΣ", "οδος"),
            ("हिन्दी", "हिन्दी"),
            ("می\u{200C}رود", "می\u{200C}رود"),
            ("B2", "b2"),
        ] {
            assert_eq!(Spelling::new().normalize(text).unwrap(), wanted);
        }
        for text in ["", "it's", "a-b", "a b", "a\u{FFFD}", &"é".repeat(257)] {
            assert!(Spelling::new().normalize(text).is_err(), "{text}");
        }
    }
}
