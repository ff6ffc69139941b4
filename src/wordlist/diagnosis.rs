//! Finds the settings that would read the entries that were skipped, by trying each on them.

use super::file::File;
use super::format::Kind;
use super::spelling::MARKS;
use super::syntax::{fields, numbers};
use super::{Message, Setting};

/// Skipped entries that are tried. Those with marks are all looked at, so that a remedy has every one.
const MOST_EXAMINED: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Diagnosis {
    Encoding,
    Allow,
    Strip,
    DigitWords,
    AllFields,
    FirstField,
    /// No setting, but what rules out taking all the fields: words that are in a comment.
    Comment,
    /// Likewise words and a number, which are a phrase and its score if other entries have numbers.
    Scored,
}

#[derive(Default)]
pub(super) struct Diagnoses {
    examined: usize,
    /// In those.
    fields: usize,
    /// Each that fits an entry, once for each entry.
    found: Vec<Diagnosis>,
    to_allow: Vec<char>,
    to_strip: Vec<char>,
}

impl Diagnoses {
    /// `field` is the part of `text` that was taken for the word, if one was.
    pub fn examine(&mut self, field: Option<&str>, text: &str, file: File) {
        let is_tried = self.examined < MOST_EXAMINED;
        if !is_tried && self.to_strip.is_empty() {
            return;
        }
        let diagnosis = field.and_then(|field| self.for_marks(field, file));
        if is_tried {
            self.examined += 1;
            self.fields += fields::split(text).take(MOST_EXAMINED).count();
            match diagnosis {
                Some(diagnosis) => self.found.push(diagnosis),
                None => self.found.extend(for_fields(text, field.is_none(), file)),
            }
        }
    }

    fn for_marks(&mut self, field: &str, file: File) -> Option<Diagnosis> {
        let is_word = |text| file.reader.spelling.with_all_marks().word(text).is_ok();
        let is_strippable =
            |c: char| !c.is_alphanumeric() && !c.is_control() && !MARKS.contains(&c);
        let bare = field.trim_matches(is_strippable);
        if is_word(field) {
            add_new(&mut self.to_allow, field.chars().filter(|c| MARKS.contains(c)));
            Some(Diagnosis::Allow)
        } else if file.is_word(bare) {
            add_new(&mut self.to_strip, field.chars().filter(|&c| !bare.contains(c)));
            Some(Diagnosis::Strip)
        } else {
            None
        }
    }

    /// Adds the settings that read most of what was skipped. In a list that was read all the same,
    /// that is only those which leave its other words as they are.
    pub fn advise(
        &self,
        mut message: Message,
        [skipped, read]: [usize; 2],
        has_numbers: bool,
        file: File,
    ) -> Message {
        let (reader, is_refused) = (file.reader, skipped > read);
        let splits_phrases = has_numbers && self.found.contains(&Diagnosis::Scored);
        let fits_most = |diagnosis| {
            let is_ruled_out = matches!(diagnosis, Diagnosis::AllFields | Diagnosis::FirstField)
                && splits_phrases
                || diagnosis == Diagnosis::AllFields && self.found.contains(&Diagnosis::Comment);
            !is_ruled_out
                && 2 * self.found.iter().filter(|&&found| found == diagnosis).count()
                    > self.examined
        };
        if fits_most(Diagnosis::Allow) {
            let marks = MARKS
                .into_iter()
                .filter(|mark| self.to_allow.contains(mark) || reader.spelling.allows(*mark));
            message = message.advise(
                "to count its punctuation as letters, pass",
                Setting::Allow.to(String::from_iter(marks)),
            );
        }
        if fits_most(Diagnosis::Strip) {
            let marks = String::from_iter(reader.strip.iter().chain(&self.to_strip));
            message =
                message.advise("to take the marks off the words, pass", Setting::Strip.to(marks));
        }
        // A few phrases among single words are just that. Under headings, most words share a line.
        if fits_most(Diagnosis::AllFields) && skipped * self.fields > read * self.examined {
            message =
                message.advise("to read every word of each line, pass", Setting::AllFields.on());
        }
        let others = [
            (
                Diagnosis::FirstField,
                "to read each line's first word, pass",
                Setting::FirstField.on(),
            ),
            (
                Diagnosis::DigitWords,
                "if the first column is words made of digits, pass",
                Setting::Column.to(1),
            ),
            (
                Diagnosis::Encoding,
                "if it is not UTF-8, name its encoding (utf-16le…) with",
                Setting::Encoding.on(),
            ),
        ];
        for (diagnosis, lead, remedy) in others {
            if is_refused && fits_most(diagnosis) {
                message = message.advise(lead, remedy);
            }
        }
        message
    }
}

fn for_fields(text: &str, is_line: bool, file: File) -> Vec<Diagnosis> {
    let reader = file.reader;
    let fields = Vec::from_iter(fields::split(text).take(MOST_EXAMINED));
    let words = Vec::from_iter(fields.iter().filter(|field| numbers::plain(field).is_none()));
    let has_first_word =
        matches!(fields::parse(text, true), fields::Line::Entry(first, _) if file.is_word(first));
    let are_all_words = words.len() > 1 && words.iter().all(|word| file.is_word(word));
    // Taking the first of several words of one length would lose the rest.
    let is_row_of_words =
        are_all_words && words.iter().all(|word| word.chars().count() == words[0].chars().count());
    // As in `ice cream;50`.
    let is_scored_phrase = text.rsplit_once([';', ',', '\t']).is_some_and(|(phrase, score)| {
        numbers::plain(score.trim()).is_some()
            && phrase.trim().split(' ').all(|it| file.is_word(it))
    });
    let is_plain = !reader.first_field && !reader.all_fields && !is_scored_phrase;
    let has_marks = !are_all_words || text.trim_start().starts_with(';');
    let diagnoses = [
        (Diagnosis::Comment, has_marks && words.iter().any(|word| file.is_word(word))),
        (Diagnosis::Scored, are_all_words && words.len() < fields.len()),
        (Diagnosis::Encoding, text.contains('\0')),
        (
            Diagnosis::DigitWords,
            is_line && words.is_empty() && fields.first().is_some_and(|first| file.is_word(first)),
        ),
        (Diagnosis::AllFields, is_line && is_plain && are_all_words),
        (
            Diagnosis::FirstField,
            is_plain
                && has_first_word
                && !is_row_of_words
                && (is_line || matches!(file.format.kind, Kind::Csv | Kind::Tsv)),
        ),
    ];
    diagnoses.into_iter().filter(|&(_, fits)| fits).map(|(diagnosis, _)| diagnosis).collect()
}

fn add_new(known: &mut Vec<char>, marks: impl Iterator<Item = char>) {
    for mark in marks {
        if known.len() < MOST_EXAMINED && !known.contains(&mark) {
            known.push(mark);
        }
    }
}
