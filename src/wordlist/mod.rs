//! Reads what users give us: word lists, pairs and typed words.

mod fields;
mod json_list;
pub mod list;
pub mod pairs;
mod scan;
pub mod text;
pub mod word;

/// The start of `text` in quotes, safe to print whatever it holds.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    format!("{start:?}{}", if start.len() < text.len() { "…" } else { "" })
}
