//! What the readers of text share.

/// The most bytes in a word list, a judge's file or one line.
#[cfg(any(feature = "wordlist", feature = "problems"))]
pub(crate) const MAX_BYTES: u64 = 1 << 30;

/// The start of `text` in quotes, safe to print whatever it holds.
pub(crate) fn quote(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    format!("\"{}\"{}", escape(&start), if start.len() < text.len() { "…" } else { "" })
}

/// `text` as it was typed, but for what is invisible or could harm a terminal.
pub(crate) fn escape(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_visible(c) {
            shown.push(c);
        } else {
            shown.extend(c.escape_default());
        }
    }
    shown
}

fn is_visible(c: char) -> bool {
    // The letters and marks that Unicode calls default ignorable: fillers and variation selectors.
    let is_blank = matches!(c,
        '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{17B4}' | '\u{17B5}' | '\u{180B}'..='\u{180F}'
        | '\u{3164}' | '\u{FE00}'..='\u{FE0F}' | '\u{FFA0}' | '\u{E0100}'..='\u{E01EF}');
    // After a letter, `escape_debug` leaves combining marks alone.
    let is_printable = || String::from_iter(['a', c]).escape_debug().count() == 2;
    c.is_ascii_graphic() || (!is_blank && is_printable())
}

/// How many lines end in `text`, with LF, CRLF or CR.
#[cfg(any(feature = "wordlist", feature = "problems"))]
pub(crate) fn line_ends(text: &[u8]) -> usize {
    use memchr::{memchr, memchr_iter, memmem};

    let lone_returns = match memchr(b'\r', text) {
        Some(_) => memchr_iter(b'\r', text).count() - memmem::find_iter(text, b"\r\n").count(),
        None => 0,
    };
    memchr_iter(b'\n', text).count() + lone_returns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_be_seen_is_escaped() {
        for text in ["नुम", "น้ำ", "שָׁלוֹם", "كَتَبَ", "e\u{301}", "\u{941}", r#"it's "a\b""#]
        {
            assert_eq!(escape(text), text);
        }
        let unseen = "\t\n\x1b\u{9b}\u{a0}\u{200b}\u{202e}\u{2028}\u{fe0f}\u{3164}\u{feff}";
        let shown = r"\t\n\u{1b}\u{9b}\u{a0}\u{200b}\u{202e}\u{2028}\u{fe0f}\u{3164}\u{feff}";
        assert_eq!(escape(unseen), shown);
    }
}
