//! Turns the text of a shelf into letter codes.

use super::{Alphabet, letters_in};
use crate::util::text::pieces;
use crate::util::watch::{Watch, Watched};

pub(super) fn alphabet_of(text: &str, watch: &mut Watch) -> Watched<Alphabet> {
    match watch.greatest(text.as_bytes())? {
        ..0x80 => Ok(Alphabet::ASCII),
        _ => Alphabet::of(text, watch),
    }
}

/// The `alphabet` must have every letter of `text`.
pub(super) fn encode(mut text: String, alphabet: &Alphabet, watch: &mut Watch) -> Watched<Vec<u8>> {
    if alphabet.others().is_empty() {
        text.shrink_to_fit();
        return Ok(text.into_bytes());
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
