//! What a word is, and its one spelling: lower case, in NFC.

use std::borrow::Cow;
use std::sync::atomic::{AtomicU8, Ordering};

use anyhow::{Result, bail};
use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use wordladder::MAX_LETTERS;

use super::quote;

pub struct Word<'a> {
    pub text: Cow<'a, str>,
    pub letters: usize,
    pub had_capital: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    NotLetters,
    TooLong,
}

pub fn normalize(field: &str) -> Result<Word<'_>, Flaw> {
    plain(field).map_or_else(|| respell(field), Ok)
}

/// `text` if it is one word that needs no more than lowering, as nearly all entries of lists are.
#[inline]
pub fn plain(text: &str) -> Option<Word<'_>> {
    as_it_is(text).or_else(|| {
        let is_name = text.starts_with(char::is_uppercase) && text.len() <= 4 * MAX_LETTERS;
        let lower = is_name.then(|| text.to_lowercase())?;
        Some(Word {
            letters: as_it_is(&lower)?.letters,
            had_capital: lower != text,
            text: lower.into(),
        })
    })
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

fn respell(field: &str) -> Result<Word<'_>, Flaw> {
    // No letter takes more than 4 scalar values of 4 bytes when decomposed.
    if field.len() > 16 * MAX_LETTERS {
        return Err(Flaw::TooLong);
    }
    if field.contains(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric()) {
        return Err(Flaw::NotLetters);
    }
    let composed: String = field.nfc().collect();
    // Unicode lowers İ to i and a combining dot, which would be two letters.
    let lower = composed.replace('İ', "i").to_lowercase();
    let (text, had_capital): (String, _) = (lower.nfc().collect(), lower != composed);
    match text.chars().try_fold(0, |letters, letter| is_letter(letter).then_some(letters + 1)) {
        None | Some(0) => Err(Flaw::NotLetters),
        Some(letters) if letters > MAX_LETTERS => Err(Flaw::TooLong),
        Some(letters) => Ok(Word { text: text.into(), letters, had_capital }),
    }
}

/// A word that the user typed, in normal form.
pub fn typed(field: &str) -> Result<Cow<'_, str>> {
    match normalize(field) {
        Ok(word) => Ok(word.text),
        Err(Flaw::NotLetters) => bail!("{} is not a word of letters and digits", quote(field)),
        Err(Flaw::TooLong) => {
            bail!("{} has over {MAX_LETTERS} letters, which is the limit", quote(field))
        }
    }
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
        let composed = canonical_combining_class(letter) == 0
            && is_nfc_quick([letter].into_iter()) == IsNormalized::Yes;
        let settled = composed && is_letter(letter) && letter.to_lowercase().eq([letter]);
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
                if let Some(word) = plain(&text) {
                    let slow = respell(&text).unwrap();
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
            assert_eq!(typed(text).unwrap(), wanted);
        }
        for text in ["", "it's", "a-b", "a b", "a\u{FFFD}", &"é".repeat(257)] {
            assert!(typed(text).is_err(), "{text}");
        }
    }
}
