//! Chooses the two columns of a table of pairs.

use super::MOST_ROWS_ABOVE;
use super::grid::Grid;
use super::headings::is_among;
use crate::wordlist::Result;
use crate::wordlist::file::File;
use crate::wordlist::syntax::numbers::{is_number, is_text};
use crate::wordlist::syntax::rows::Row;

/// Less `word` and punctuation, as in LeetCode's `beginWord` or in `word_1`.
const HEADINGS: [&str; 2] = [
    "begin start from source src first initial 1",
    "end target to goal dest destination second last final finish 2",
];

/// The columns of the begin and the end, and how many rows are titles and the header. `None` until a row
/// has two cells.
pub fn pair_columns(file: File, rows: &[Row]) -> Result<Option<([usize; 2], usize)>> {
    let Some(first) = rows.iter().position(|row| row.filled() > 1) else { return Ok(None) };
    let named = |row: &Row, headings| {
        let bare =
            |name: &str| name.to_lowercase().replace("word", "").replace([' ', '_', '-'], "");
        let mut places = (0..row.width())
            .filter(|&at| is_text(row.cell(at)) && is_among(headings, &bare(row.cell(at))));
        places.next().filter(|_| places.next().is_none())
    };
    let under = |row: &Row| named(row, HEADINGS[0]).zip(named(row, HEADINGS[1]));
    // A title may have several cells too, but then not as many as the header.
    let is_header = |at: &usize| {
        under(&rows[*at]).is_some() && (*at == first || rows[first].filled() < rows[*at].filled())
    };
    if let Some(at) = (first..rows.len().min(MOST_ROWS_ABOVE)).find(is_header) {
        return Ok(under(&rows[at]).map(|columns| (columns.into(), at + 1)));
    }
    let heads_numbers = |below: &Row| {
        rows[first].cells().zip(below.cells()).any(|(it, below)| !is_number(it) && is_number(below))
    };
    let has_header =
        !rows[first].cells().any(is_number) && rows.get(first + 1).is_some_and(heads_numbers);
    let grid = Grid { file, names: Vec::new(), rows: &rows[first + usize::from(has_header)..] };
    let columns = match grid.texts()[..] {
        [begin, end] => [begin, end],
        [] if grid.places().len() == 2 => [0, 1],
        _ => {
            let text = "nothing shows which two columns have the pairs; name them begin and end in a header";
            return Err(file.message(rows[first].line, text).refusal());
        }
    };
    Ok(Some((columns, if has_header { first + 1 } else { 0 })))
}
