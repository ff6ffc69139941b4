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

// A file goes through four stages, which `Reader::read` calls in turn:
//
//     bytes ──decode──> text ──choose──> Layout ──apply──> entries ──collector──> WordList
//
// `syntax` splits text for the two in the middle, and decides nothing.

mod apply;
mod capitals;
mod choose;
mod collector;
mod column;
mod decode;
mod diagnosis;
mod english;
mod file;
mod format;
mod list;
mod message;
mod other_lists;
mod pairs;
mod reader;
mod reading;
mod setting;
mod skipped;
mod spelling;
mod syntax;
mod unicode;
mod words;

pub use column::Column;
pub use decode::Encoding;
pub use english::ENGLISH_NOTICE;
pub use format::Format;
pub use list::WordList;
pub use message::{Error, Message};
pub use pairs::{PairLine, Pairs};
pub use reader::Reader;
pub use setting::{About, Remedy, Scope, Setting, Takes};
pub use spelling::Spelling;
pub use syntax::fields::split_ladder;
pub use words::Words;

type Result<T> = std::result::Result<T, Error>;
