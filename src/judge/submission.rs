//! A solution as it would be submitted, and what it takes to run one. Nothing here starts a process.
//!
//! A site that calls a method gets a driver from `drivers/`. A driver reads cases from stdin: the
//! number of words, the two ends and the words, a line each. To the file `answers` it adds a line
//! when it has loaded the solution, `ready` or `missing`, and then a line of JSON for each case.

use super::case::Token;
use super::language::{Call, Language, Recipe};
use super::problem::Delivery;
use super::{Error, Problem, Result, Test, Text};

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
    /// A program and its arguments to run with each [`input`](Self::input) as stdin.
    pub run: Vec<String>,
    /// Variables for its environment.
    pub environment: Vec<(&'static str, &'static str)>,
    /// The file in the folder that gets a line when the solution is loaded, and then one for each
    /// case. With none, the output is stdout.
    pub answers: Option<&'static str>,
    /// Whether the site runs many cases in one process.
    pub shares_process: bool,
    source_name: String,
    methods: [&'static str; 2],
}

impl Submission {
    /// The extension of the name of `source` gives its language: Python, C++, Java or JavaScript.
    ///
    /// # Errors
    /// If it is none of those, or `source` is not text.
    pub fn new(problem: &Problem, source: &Text) -> Result<Self> {
        let language = Language::of(&source.name)?;
        let code = source.decoded()?;
        let (call, shares_process) = match problem.delivery {
            Delivery::Call { names, as_set, shares_process } => {
                (Some(Call { names, as_set }), shares_process)
            }
            Delivery::Stdin { .. } => (None, false),
        };
        let Recipe { source, driver, compile, run } = match call {
            Some(call) => language.driven(&code, call),
            None => language.standalone(&code),
        };
        let words = |command: String| command.split_whitespace().map(String::from).collect();
        Ok(Self {
            source_name: source.name.clone(),
            files: std::iter::once(source).chain(driver).collect(),
            compile: words(compile),
            run: words(run),
            environment: vec![
                ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:stack_trace_format='at %s:%l'"),
                ("PYTHONUTF8", "1"),
            ],
            answers: call.map(|_| "answers"),
            shares_process,
            methods: call.map_or([""; 2], |call| call.names),
        })
    }

    /// What to give one process for these `tests`. There may be several only if it shares a process.
    pub fn input(&self, tests: &[Test]) -> Text {
        if self.answers.is_none() {
            return Test::joined(tests);
        }
        let lines = |Test { case, .. }: &Test| {
            let words = case.pairs.iter().flatten().chain(&case.words).map(Token::as_ref);
            format!(
                "{}\n{}",
                case.words.len(),
                String::from_iter(words.flat_map(|word| [word, "\n"]))
            )
        };
        Text::new("input", String::from_iter(tests.iter().map(lines)))
    }

    /// Checks the first line of the [`answers`](Self::answers).
    ///
    /// # Errors
    /// If it says that the solution lacks the method that the site calls.
    pub fn check_loaded(&self, first_line: &[u8]) -> Result<()> {
        let [first, second] = self.methods;
        let names = if first == second { first.to_owned() } else { format!("{first} or {second}") };
        let lack = format!(
            "the solution has no method {names}, in a class Solution or alone, that takes the two ends and the words"
        );
        if first_line.trim_ascii() == b"ready" { Ok(()) } else { Err(Error::Refused(lack)) }
    }

    /// The few lines of a crash's or a compiler's `log` that say what went wrong, and where in the
    /// solution.
    pub fn traceback(&self, log: &str) -> Vec<String> {
        let mut kept = Vec::new();
        let mut quotes_code = false;
        for line in log.lines().map(str::trim) {
            let is_place = line.contains(&self.source_name) && !line.contains("In file included");
            let is_reason = ["Error", "error:", "Exception", "ERROR", "what()"]
                .iter()
                .any(|word| line.contains(word));
            if is_place || is_reason || quotes_code {
                // The folder is a temporary one, of no use to the reader.
                let folder = line.find('/').zip(line.find(&format!("/{}", self.source_name)));
                let line = folder.map_or(line.to_owned(), |(start, end)| {
                    [&line[..start], &line[end + 1..]].concat()
                });
                kept.push(line.chars().take(300).collect());
            }
            quotes_code = is_place && line.starts_with("File");
        }
        kept.dedup();
        // Some languages put the innermost call first, and some last.
        if kept.len() > 12 {
            kept.splice(6..kept.len() - 6, ["…".to_owned()]);
        }
        kept
    }
}
