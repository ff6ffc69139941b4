//! Steps that add or drop a letter.
//!
//! Dropping any letter of a run gives the same word, so only a run's first is ever dropped, and a
//! letter is never added after its like. That finds each pair once.

use crate::dictionary::{Lookup, Row, WordId, read_code, write_code};
use crate::util::watch::{Watch, Watched};

/// Shows `found` the rows of `shorter` that `row`, in its codes, becomes by dropping a letter.
#[inline]
pub(super) fn probe_shorter(
    shorter: &impl Lookup,
    row: &[u8],
    mut found: impl FnMut(WordId),
    watch: &mut Watch,
) -> Watched {
    let width = shorter.alphabet().code_width();
    let mut trial = Row::from_slice(&row[width..]);
    watch.spend(row.len() * (2 + row.len() / 16))?;
    if let Some(id) = shorter.find_row(&trial) {
        found(id);
    }
    // Putting back the letter before moves the gap on by one.
    for start in (0..trial.len()).step_by(width) {
        let place = start..start + width;
        let before = read_code(&row[place.clone()]);
        if before != read_code(&trial[place.clone()]) {
            write_code(before, &mut trial[place]);
            if let Some(id) = shorter.find_row(&trial) {
                found(id);
            }
        }
    }
    Ok(())
}

/// Shows `found` the rows of `longer` that `row`, in its codes, becomes by adding a letter.
pub(super) fn probe_longer(
    longer: &impl Lookup,
    row: &[u8],
    mut found: impl FnMut(WordId),
    watch: &mut Watch,
) -> Watched {
    let width = longer.alphabet().code_width();
    let mut trial = Row::from_elem(0, width);
    trial.extend_from_slice(row);
    let mut before = None;
    for position in 0..=row.len() / width {
        let place = position * width..(position + 1) * width;
        for &code in longer.column(position).iter().filter(|&&code| Some(code) != before) {
            watch.spend(2 + row.len() / 16)?;
            write_code(code, &mut trial[place.clone()]);
            if let Some(id) = longer.find_row(&trial) {
                found(id);
            }
        }
        before = row.get(place.clone()).map(read_code);
        write_code(before.unwrap_or(0), &mut trial[place]);
    }
    Ok(())
}
