//! Whether a puzzle that was set earlier is still one that a maker could set.

use super::PuzzleMaker;
use crate::dictionary::letters_in;
use crate::error::Result;
use crate::index::Index;
use crate::ladders::Ladders;
use crate::util::text::quote;
use crate::util::watch::Stop;

impl PuzzleMaker {
    pub(crate) fn named_end(&self) -> Option<&str> {
        self.end.as_deref()
    }

    /// What is wrong with the puzzle whose shortest ladders were `found`, if anything is.
    pub(crate) fn objection_to_puzzle(
        &self,
        index: &Index,
        [begin, end]: [&str; 2],
        found: &Ladders,
        stop: Stop,
    ) -> Result<Option<String>> {
        let wanted = &self.wanted;
        if self.named_end().is_some_and(|named| named != end) {
            return Ok(Some("it has another end than the one asked for".to_owned()));
        }
        for word in [begin, end] {
            // This comes first, since words of other lengths may not have been read.
            let letters = letters_in(word);
            if !self.is_exempt(word) && wanted.letters.is_some_and(|wanted| wanted != letters) {
                return Ok(Some(format!("{} has {letters} letters", quote(word))));
            }
            if !index.contains(word)? {
                return Ok(Some(format!("{} is not in the word list", quote(word))));
            }
            if self.is_exempt(word) {
                continue;
            }
            if let Some(flaw) = wanted.flaw_of_end(word, index, stop)? {
                return Ok(Some(format!("{} {flaw}", quote(word))));
            }
        }
        if found.is_empty() {
            return Ok(Some("it has no ladder".to_owned()));
        }
        if !wanted.lengths.contains(&found.length()) {
            return Ok(Some(format!("its shortest ladder has length {}", found.length())));
        }
        if !wanted.has_detour([begin, end].map(str::chars), found.length()) {
            return Ok(Some("its detour is too short".to_owned()));
        }
        if wanted.unique && found.count().to_u64() != Some(1) {
            return Ok(Some("it has several shortest ladders".to_owned()));
        }
        for (_, word) in found.words() {
            if !self.is_exempt(word) && index.hides(word)? {
                return Ok(Some(format!("a shortest ladder has the hidden word {}", quote(word))));
            }
        }
        Ok(None)
    }

    /// What is wrong with one of a puzzle's ladders as its solution, if anything is.
    pub(crate) fn objection_to_solution(
        &self,
        index: &Index,
        ladder: &[&str],
    ) -> Result<Option<String>> {
        for word in ladder.iter().filter(|word| !self.is_exempt(word)) {
            // The familiar ladder counts a negative number as 0.
            let number = index.number(word)?.map(|number| number.max(0.0));
            if !self.wanted.is_familiar(number) {
                return Ok(Some(format!("the number of {} is too low", quote(word))));
            }
        }
        Ok(None)
    }

    fn is_exempt(&self, word: &str) -> bool {
        self.named_end() == Some(word)
    }
}
