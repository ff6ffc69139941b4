//! A solution as it would be submitted, and what it takes to run one. Nothing here starts a process.
//!
//! A site that calls a method gets a driver from `drivers/`. A driver reads cases from stdin: the
//! number of words, the two ends and the words, a line each. To the file `answers` it adds a line
//! when it has loaded the solution, `ready` or `missing`, and then a line of JSON for each case.

use super::languages::{Call, Language, Recipe, is_for};
use crate::judge::formats::case::{Pair, Token};
use crate::judge::formats::problem::Delivery;
use crate::judge::{Problem, Result, Test, Text};

/// The files and the commands that run a solution, all within one empty folder.
///
/// The names in them are fixed, so the name of the solution's own file reaches no command.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Submission {
    /// What to save in the folder.
    pub files: Vec<Text>,
    /// A program and its arguments to run once, or nothing.
    pub compile: Vec<String>,
    /// Other ways to compile it, as for an older dialect. Try them in turn if `compile` fails.
    pub fallbacks: Vec<Vec<String>>,
    /// A program and its arguments to run with each [`input`](Self::input) as stdin.
    pub run: Vec<String>,
    /// Variables for its environment.
    pub environment: Vec<(&'static str, &'static str)>,
    /// The file in the folder that gets a line when the solution is loaded, and then one for each
    /// case. With none, the output is stdout.
    pub answers: Option<&'static str>,
    /// Whether the site runs many cases in one process.
    pub shares_process: bool,
    /// Whether the file holds several solutions, of which the last is the one that is run.
    pub(super) has_repeats: bool,
    /// The problem's twin, if the file has that one's method instead.
    pub(super) twin: Option<&'static Problem>,
    pub(super) language: &'static Language,
    pub(super) source_name: String,
    call: Option<Call>,
}

impl Submission {
    /// The extension of the name of `source` gives its language: C, C++, Go, Java, JavaScript,
    /// Python, Rust or TypeScript.
    ///
    /// # Errors
    /// If it is none of those, or plainly cannot answer this problem.
    pub fn new(problem: &Problem, source: &Text) -> Result<Self> {
        let language = Language::of(&source.name)?;
        let code = &code_of(problem, source)?;
        let twin = problem.twin().filter(|twin| is_for(twin, code) && !is_for(problem, code));
        let (call, shares_process) = match twin.unwrap_or(problem).delivery {
            Delivery::Call(site) => (Some(Call::new(site, code)), site.shares_process),
            Delivery::Stdin(_) => (None, false),
        };
        let Recipe { files, compile, run, has_repeats, environment } =
            (language.recipe)(code, call.as_ref())?;
        let words = |command: &String| command.split_whitespace().map(String::from).collect();
        Ok(Self {
            source_name: files[0].name.clone(),
            files,
            compile: compile.first().map(words).unwrap_or_default(),
            fallbacks: compile.iter().skip(1).map(words).collect(),
            run: words(&run),
            environment,
            answers: call.as_ref().map(|_| "answers"),
            twin,
            shares_process,
            has_repeats,
            language,
            call,
        })
    }

    /// What to give one process for these `tests`. There may be several only if it shares a process.
    pub fn input(&self, tests: &[Test]) -> Text {
        if self.answers.is_none() {
            return Test::joined(tests);
        }
        let lines = |test: &Test| {
            let case = test.case();
            let words =
                case.pairs.iter().flat_map(Pair::ends).chain(&case.words).map(Token::as_ref);
            format!(
                "{}\n{}",
                case.words.len(),
                String::from_iter(words.flat_map(|word| [word, "\n"]))
            )
        };
        Text::new("input", String::from_iter(tests.iter().map(lines)))
    }

    /// Another problem whose method it has, if it seems to lack this one's.
    pub(super) fn other_problem(&self) -> Option<&'static str> {
        self.call.as_ref()?.other
    }

    /// Checks the first line of the [`answers`](Self::answers).
    ///
    /// # Errors
    /// If it says that the solution lacks the method that the site calls.
    pub fn check_loaded(&self, first_line: &[u8]) -> Result<()> {
        match &self.call {
            Some(call) if first_line.trim_ascii() != b"ready" => Err(call.missing()),
            _ => Ok(()),
        }
    }
}

/// The code, without the odd spaces that copying it from a web page leaves.
fn code_of(problem: &Problem, source: &Text) -> Result<String> {
    // Comments come in any encoding. That matters only where the code must spell other letters.
    let code = match problem.limits.alphabet {
        Some(alphabet) if !alphabet.is_ascii() => source.decoded()?,
        _ => encoding_rs::UTF_8.decode(source.bytes()).0,
    };
    let code = code.replace(['\u{A0}', '\u{2002}', '\u{2003}', '\u{202F}', '\u{3000}'], " ");
    Ok(code.replace(['\u{200B}', '\u{FEFF}'], ""))
}
