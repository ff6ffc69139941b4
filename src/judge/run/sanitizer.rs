//! C and C++ run under AddressSanitizer, which finds memory errors and gives a crash its lines. Most
//! judges have none, so where it could be the cause of a failure, a plain build has the last word.

use std::cell::{Cell, OnceCell};

/// The flags that make the two builds. GCC has no sanitizer for Windows, so there the first is the only one.
pub const SANITIZED: &str = if cfg!(windows) { PLAIN } else { "-O1 -g -fsanitize=address" };
pub const PLAIN: &str = "-O2";
pub const PLAIN_PROGRAM: &str = "./plain";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Build {
    /// The one that the language's recipe makes.
    #[default]
    First,
    Plain,
}

/// It is made only when it is needed, which for a right solution is seldom.
#[derive(Default)]
pub struct PlainBuild {
    /// Empty if the first build has no sanitizer.
    pub compile: Vec<String>,
    pub is_built: OnceCell<bool>,
    /// It is the plain one once the sanitizer has proved too costly.
    pub usual: Cell<Build>,
}

impl PlainBuild {
    /// For the command that made the first build.
    pub fn after(compile: &[String]) -> Self {
        let Some(mut compile) = without_sanitizer(compile) else { return Self::default() };
        compile
            .iter_mut()
            .filter(|word| *word == "program")
            .for_each(|it| *it = PLAIN_PROGRAM.into());
        Self { compile, ..Self::default() }
    }
}

/// The same command for a plain build, if this one has the sanitizer.
pub fn without_sanitizer(compile: &[String]) -> Option<Vec<String>> {
    let line = Some(compile.join(" ")).filter(|line| line.contains("-fsanitize"))?;
    Some(line.replace(SANITIZED, PLAIN).split(' ').map(String::from).collect())
}
