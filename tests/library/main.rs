//! Tests of the public API.

#[path = "../support/oracle.rs"]
mod oracle;
#[path = "../support/puzzles.rs"]
mod puzzles;
#[path = "../support/seal.rs"]
mod seal;
#[path = "../support/shapes.rs"]
mod shapes;

mod analysis;
mod answers;
mod hard_shapes;
mod labels;
mod limits;
mod properties;
mod saved_index;
#[cfg(feature = "wordlist")]
mod word_lists;

use wordladder::{Dictionary, Index};

fn index_of(words: &[impl AsRef<str>]) -> Index {
    Index::new(&Dictionary::new(words).unwrap()).unwrap()
}

/// The built-in words of one length.
fn english(letters: usize) -> Vec<String> {
    include_str!("../../datasets/english.txt")
        .lines()
        .filter(|word| word.len() == letters)
        .map(String::from)
        .collect()
}

fn bytes_of(index: &Index) -> Vec<u8> {
    let mut bytes = Vec::new();
    index.write_to(&mut bytes).unwrap();
    bytes
}
