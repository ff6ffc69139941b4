//! Turns the text of a shelf into letter codes.

use super::{Alphabet, code_width, letters_in};
use crate::util::text::{PAIRS, pair, pair_of_letter, pieces};
use crate::util::watch::{Watch, Watched};

/// Shorter text does not repay the tables of [`by_pairs`].
const FEWEST_BYTES_FOR_PAIRS: usize = if cfg!(fuzzing) { 8 } else { 4096 };

/// The alphabet of `text`, and its codes.
pub(super) fn encode(text: String, watch: &mut Watch) -> Watched<(Alphabet, Vec<u8>)> {
    let greatest = watch.greatest(text.as_bytes())?;
    if greatest.is_ascii() {
        return Ok((Alphabet::ASCII, text.into_bytes()));
    }
    if greatest < 0xE0
        && text.len() >= FEWEST_BYTES_FOR_PAIRS
        && let Some(alphabet) = small_alphabet(text.as_bytes(), watch)?
    {
        let codes = by_pairs(text.into_bytes(), &alphabet, watch)?;
        return Ok((alphabet, codes));
    }
    let alphabet = Alphabet::of(&text, watch)?;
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
    Ok((alphabet, codes))
}

/// That of text whose letters have one or two bytes, if their codes have one.
fn small_alphabet(text: &[u8], watch: &mut Watch) -> Watched<Option<Alphabet>> {
    let mut seen = [false; PAIRS];
    watch.in_runs(text.len() - 1, |run| {
        text[run.start..=run.end].windows(2).for_each(|two| seen[pair(two[0], two[1])] = true);
    })?;
    let others = Vec::from_iter(('\u{80}'..'\u{800}').filter(|&it| seen[pair_of_letter(it)]));
    Ok((code_width(others.len()) == 1).then(|| Alphabet::with(others)))
}

/// Encodes such text in place, with no branch on a letter.
fn by_pairs(mut text: Vec<u8>, alphabet: &Alphabet, watch: &mut Watch) -> Watched<Vec<u8>> {
    let mut codes: [u8; PAIRS] = std::array::from_fn(|pair| pair as u8);
    for (&letter, code) in alphabet.others().iter().zip(0x80..=0xFF) {
        codes[pair_of_letter(letter)] = code;
    }
    let bytes = text.as_mut_slice();
    let mut progress = (0, 0);
    watch.in_runs(bytes.len(), |run| {
        progress = run.fold(progress, |(len, before), at| {
            let byte = bytes[at];
            bytes[len] = codes[pair(before, byte)];
            (len + usize::from(byte < 0xC0), byte)
        });
    })?;
    text.truncate(progress.0);
    text.shrink_to_fit();
    Ok(text)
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
            let (alphabet, codes) = encode(text, watch).unwrap();
            assert_eq!((alphabet.others(), codes), (plain.others(), wanted));
        }
    }
}
