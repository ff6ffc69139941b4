//! Public word-ladder problems, from text to text: solving, checking, validating and setting them.
//! `docs/judges.md` describes each. Words are taken exactly as given.
//!
//! ```
//! use wordladder::judge::{Problem, Text};
//!
//! let problem = Problem::named("leetcode-127").unwrap();
//! let input = Text::new("input", r#""hit" "cog" ["hot", "cot", "cog"]"#);
//! let mut answer = Vec::new();
//! problem.solve(&input, &mut answer)?;
//! assert_eq!(answer, b"4\n");
//! assert!(problem.key(&input)?.check(&Text::new("output", "5"))?.is_some());
//! # Ok::<(), wordladder::judge::Error>(())
//! ```

mod case;
mod error;
mod formats;
mod generate;
mod key;
mod kinds;
mod languages;
mod lessons;
mod logs;
mod package;
mod problem;
mod scanner;
mod shrink;
mod silence;
mod sizable;
mod sketch;
mod solver;
mod submission;
mod syntax;
mod text;
mod validate;

pub use error::Error;
pub use generate::Test;
pub use key::{Fault, Key};
pub use kinds::Kind;
pub use lessons::Lesson;
pub use package::Package;
pub use problem::Problem;
pub use submission::Submission;
pub use text::Text;

type Result<T> = std::result::Result<T, Error>;
