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

// Each folder imports only from those before it: formats, check, set, run.
mod check;
mod error;
mod formats;
#[cfg(all(feature = "judge", any(unix, windows)))]
mod run;
mod set;

pub use check::key::{Fault, Key};
pub use check::remarks::{Remark, RemarkKind};
pub use error::Error;
pub use formats::problem::Problem;
pub use formats::text::Text;
#[cfg(all(feature = "judge", any(unix, windows)))]
pub use run::*;
pub use set::kinds::Kind;
pub use set::package::Package;
pub use set::test::Test;

type Result<T> = std::result::Result<T, Error>;
