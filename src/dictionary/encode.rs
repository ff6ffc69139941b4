//! Turns the text of a shelf into letter codes.

use super::{Alphabet, letters_in};
use crate::util::fast_paths::FastPath;
use crate::util::text::pieces;
use crate::util::watch::{Watch, Watched};

/// Short text does not repay the tables that go by [`pair`].
fn repays_pairs(text: &str) -> bool {
    (text.len() >= 4096 || cfg!(fuzzing)) && FastPath::Pairs.is_on()
}

pub(super) fn alphabet_of(text: &str, watch: &mut Watch) -> Watched<Alphabet> {
    let bytes = text.as_bytes();
    match watch.greatest(bytes)? {
        ..0x80 => Ok(Alphabet::ASCII),
        ..0xE0 if repays_pairs(text) => {
            let mut seen = [false; PAIRS];
            watch.in_runs(bytes.len() - 1, |run| {
                bytes[run.start..=run.end]
                    .windows(2)
                    .for_each(|two| seen[pair(two[0], two[1])] = true);
            })?;
            Ok(Alphabet::with(
                ('\u{80}'..'\u{800}').filter(|&it| seen[pair_of_letter(it)]).collect(),
            ))
        }
        _ => Alphabet::of(text, watch),
    }
}

/// The `alphabet` must have every letter of `text`.
pub(super) fn encode(mut text: String, alphabet: &Alphabet, watch: &mut Watch) -> Watched<Vec<u8>> {
    let Some(&last) = alphabet.others().last() else {
        text.shrink_to_fit();
        return Ok(text.into_bytes());
    };
    if last.len_utf8() == 2 && alphabet.code_width() == 1 && repays_pairs(&text) {
        return by_pairs(text.into_bytes(), alphabet, watch);
    }
    let mut letters = 0;
    for piece in pieces(&text) {
        watch.spend(piece.len() / 8)?;
        letters += letters_in(piece);
    }
    let mut codes = Vec::with_capacity(letters * alphabet.code_width());
    for piece in pieces(&text) {
        watch.spend(piece.len())?;
        alphabet.encode(piece, &mut codes);
    }
    Ok(codes)
}

/// Encodes letters of one or two bytes in place, with no branch on a letter.
fn by_pairs(mut text: Vec<u8>, alphabet: &Alphabet, watch: &mut Watch) -> Watched<Vec<u8>> {
    let mut codes: [u8; PAIRS] = std::array::from_fn(|pair| pair as u8);
    for (&letter, code) in alphabet.others().iter().zip(0x80..=0xFF) {
        codes[pair_of_letter(letter)] = code;
    }
    let (mut len, mut before) = (0, 0);
    let size = text.len();
    text.resize(size.next_multiple_of(8), 0);
    let bytes = text.as_mut_slice();
    watch.in_runs(bytes.len(), |run| {
        for at in run.step_by(8) {
            // All eight are read before any is written, so that no read waits for a write.
            let eight: [u8; 8] = bytes[at..].first_chunk().copied().unwrap_or_default();
            let coded = eight.map(|byte| codes[pair(std::mem::replace(&mut before, byte), byte)]);
            for (byte, code) in eight.into_iter().zip(coded) {
                bytes[len] = code;
                len += usize::from(byte < 0xC0);
            }
        }
    })?;
    text.truncate(len - (text.len() - size));
    text.shrink_to_fit();
    Ok(text)
}

/// The size of a table by [`pair`].
const PAIRS: usize = 1 << 13;

/// A byte of UTF-8 with what matters of the one `before`. That names any letter of one or two bytes
/// which ends with it.
#[inline(always)]
fn pair(before: u8, byte: u8) -> usize {
    usize::from(before & 0x1F) << 8 | usize::from(byte)
}

/// That of a letter of two bytes.
fn pair_of_letter(letter: char) -> usize {
    pair((u32::from(letter) >> 6) as u8, 0x80 | letter as u8 & 0x3F)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_gets_the_codes_that_its_letters_have_one_by_one() {
        let mut random = fastrand::Rng::with_seed(1);
        let watch = &mut Watch::default();
        for others in
            ['\u{80}'..'\u{FF}', '\u{80}'..'\u{100}', '\u{7C0}'..'\u{800}', '\u{7F0}'..'\u{810}']
        {
            let letter = |_| {
                if random.bool() { random.char(others.clone()) } else { random.char(..'\u{80}') }
            };
            let text = String::from_iter((0..5000).map(letter));
            let (plain, mut wanted) = (Alphabet::of(&text, watch).unwrap(), Vec::new());
            plain.encode(&text, &mut wanted);
            let alphabet = alphabet_of(&text, watch).unwrap();
            let codes = encode(text, &alphabet, watch).unwrap();
            assert_eq!((alphabet.others(), codes), (plain.others(), wanted));
        }
    }
}
