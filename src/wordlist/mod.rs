//! Reads word lists as people keep them: plain text, tables, JSON, arrays in source code and
//! Hunspell's stems, with or without gzip. `docs/word-lists.md` has the rules.
//!
//! ```
//! use wordladder::wordlist::{Reader, Spelling};
//!
//! let file = "Word;Count\r\nCOLD;1 200\r\nCord;15,5\r\n";
//! let list = Reader::new().read("words.csv", file.as_bytes())?;
//! list.notes.iter().for_each(|note| eprintln!("{note}"));
//!
//! let typed = Spelling::of(&list.dictionary).normalize(" Cold")?;
//! assert_eq!(list.dictionary.number(&typed), Some(1200.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod array;
mod blocks;
mod collector;
mod columns;
mod cure;
mod english;
mod fields;
mod format;
mod json;
mod lines;
mod message;
mod numbers;
mod pairs;
mod reader;
mod rows;
mod scan;
mod setting;
mod spelling;
mod table;

pub use blocks::Encoding;
pub use columns::Column;
pub use english::ENGLISH_NOTICE;
pub use fields::split_ladder;
pub use format::Format;
pub use message::{Error, Message};
pub use pairs::{PairLine, Pairs};
pub use reader::{Reader, WordList};
pub use setting::{Remedy, Setting};
pub use spelling::Spelling;

type Result<T> = std::result::Result<T, Error>;
