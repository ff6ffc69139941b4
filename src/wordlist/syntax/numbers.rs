//! Numbers as programs and spreadsheets write them.

/// What spreadsheets put between thousands, besides a comma or a point.
const GAPS: [char; 6] = [' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’'];

/// ASCII digits with an optional sign, decimal point and exponent, or an item's number such as `1)`.
pub fn plain(field: &str) -> Option<f64> {
    let field = field.strip_suffix(')').unwrap_or(field);
    let digits = field.strip_prefix(['+', '-']).unwrap_or(field);
    let number = digits
        .starts_with(|c: char| c.is_ascii_digit() || c == '.')
        .then(|| field.parse::<f64>().ok())??;
    (number.is_finite() || !field.contains(['e', 'E'])).then_some(number)
}

/// Whether a [`plain`] number has a letter and no punctuation, as `1e3` does.
pub fn looks_like_a_word(number: &str) -> bool {
    number.contains(['e', 'E']) && number.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

/// The mark before a number's fraction. The other one may separate its thousands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decimal {
    Point,
    Comma,
}

impl Decimal {
    pub fn read(self, cell: &str) -> Option<f64> {
        let cell = cell.strip_suffix('%').map_or(cell, str::trim_end);
        if cell.bytes().all(|byte| byte.is_ascii_digit()) {
            return cell.parse().ok();
        }
        let (mark, thousands) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let (sign, digits) = match cell.strip_prefix(['-', '−']) {
            Some(digits) => ("-", digits),
            None => ("", cell.strip_prefix('+').unwrap_or(cell)),
        };
        let (whole, fraction) =
            digits.split_once(mark).map_or((digits, None), |(whole, rest)| (whole, Some(rest)));
        let groups: Vec<&str> = whole.split(|c| c == thousands || GAPS.contains(&c)).collect();
        if let [first, middle @ .., last] = &groups[..] {
            // India groups by twos above the first thousand.
            let is_grouped = (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3;
            if !is_grouped
                || !groups.iter().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()))
            {
                return None;
            }
        }
        let point = if fraction.is_some() { "." } else { "" };
        plain(&format!("{sign}{}{point}{}", groups.concat(), fraction.unwrap_or("")))
    }
}

/// Whether a table's cell is one number, with either mark.
pub fn is_number(cell: &str) -> bool {
    Decimal::Point.read(cell).or_else(|| Decimal::Comma.read(cell)).is_some()
}

pub fn is_text(cell: &str) -> bool {
    !is_number(cell) || looks_like_a_word(cell)
}

/// Whether a table's cell says that it has no value.
pub fn is_missing(cell: &str) -> bool {
    ["", "-", "–", "?", "na", "n/a", "#n/a", "nan", "null", "none"]
        .iter()
        .any(|blank| cell.eq_ignore_ascii_case(blank))
}

#[cfg(test)]
mod tests {
    use super::Decimal::{Comma, Point};

    #[test]
    fn a_cell_is_read_with_each_mark_that_fits_it() {
        for (cell, with_point, with_comma) in [
            ("1200", Some(1200.0), Some(1200.0)),
            ("1\u{A0}200", Some(1200.0), Some(1200.0)),
            ("1,200", Some(1200.0), Some(1.2)),
            ("1.200", Some(1.2), Some(1200.0)),
            ("1,200.5", Some(1200.5), None),
            ("−1.200,5", None, Some(-1200.5)),
            ("12,34,567", Some(1_234_567.0), None),
            ("15,00", None, Some(15.0)),
            ("0,125", None, Some(0.125)),
            ("5,3E-02", None, Some(0.053)),
            ("1e3", Some(1000.0), Some(1000.0)),
            ("1 2", None, None),
            ("1.2.3", None, None),
            ("inf", None, None),
            ("", None, None),
        ] {
            assert_eq!((Point.read(cell), Comma.read(cell)), (with_point, with_comma), "{cell}");
        }
    }
}
