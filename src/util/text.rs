//! What the readers of text share.

/// The most bytes in a word list, a judge's file or one line.
#[cfg(any(feature = "wordlist", feature = "judge"))]
pub(crate) const MAX_BYTES: u64 = 1 << 30;

/// The start of `text` in quotes, safe to print whatever it holds.
pub(crate) fn quote(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}

/// `text` in pieces that are short enough to read between two looks at a watch.
pub(crate) fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = (1..=text.len().min(1024)).rfind(|&end| text.is_char_boundary(end))?;
        let (piece, rest) = text.split_at(end);
        text = rest;
        Some(piece)
    })
}

/// How many lines end in `text`, with LF, CRLF or CR.
#[cfg(any(feature = "wordlist", feature = "judge"))]
pub(crate) fn line_ends(text: &[u8]) -> usize {
    use memchr::{memchr, memchr_iter, memmem};

    let lone_returns = match memchr(b'\r', text) {
        Some(_) => memchr_iter(b'\r', text).count() - memmem::find_iter(text, b"\r\n").count(),
        None => 0,
    };
    memchr_iter(b'\n', text).count() + lone_returns
}
