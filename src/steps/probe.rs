//! Finds a word's neighbours with nothing prepared, by trying each letter at each position.

use crate::dictionary::{Row, Shelf, read_code, write_code};
use crate::util::id_buffer::IdBuffer;
use crate::util::watch::{Watch, Watched};

/// Appends the listed words one letter away from `row`, in text order: the smaller ones from the
/// first position to the last, then the greater ones from the last position to the first.
pub(crate) fn probe(shelf: &Shelf, row: &[u8], out: &mut IdBuffer, watch: &mut Watch) -> Watched {
    let code_width = shelf.rows().code_width();
    let mut trial = Row::from_slice(row);
    let positions = 0..shelf.rows().letters();
    let smaller = positions.clone().map(|position| (position, false));
    for (position, greater) in smaller.chain(positions.rev().map(|position| (position, true))) {
        let place = position * code_width..(position + 1) * code_width;
        let own = read_code(&row[place.clone()]);
        let column = &shelf.columns()[position];
        let codes = match greater {
            false => &column[..column.partition_point(|&code| code < own)],
            true => &column[column.partition_point(|&code| code <= own)..],
        };
        for &code in codes {
            watch.spend(2 + row.len() / 16)?;
            write_code(code, &mut trial[place.clone()]);
            if let Some(word) = shelf.find_row(&trial) {
                out.push(word);
            }
        }
        write_code(own, &mut trial[place]);
    }
    Ok(())
}
