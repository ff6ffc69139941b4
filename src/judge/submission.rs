//! A solution as it would be submitted, and what it takes to run one. Nothing here starts a process.
//!
//! A site that calls a method gets a driver from `drivers/`. A driver reads cases from stdin: the
//! number of words, the two ends and the words, a line each. To the file `answers` it adds a line
//! when it has loaded the solution, `ready` or `missing`, and then a line of JSON for each case.

use std::path::Path;

use super::case::Token;
use super::problem::Delivery;
use super::{Error, Problem, Result, Test, Text};

/// What LeetCode supplies. It shares the solution's first line, so that line numbers stay right.
const JAVA_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
/// The sanitizer is what gives a crash its line numbers. LeetCode compiles with it too.
const COMPILE_CPP: &str = "c++ -std=c++20 -O1 -g -fsanitize=address -o program";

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
        let (methods, as_set, shares_process) = match problem.delivery {
            Delivery::Call { names, as_set, shares_process } => (names, as_set, shares_process),
            Delivery::Stdin { .. } => ([""; 2], false, false),
        };
        let (is_called, mut code) = (!methods[0].is_empty(), source.decoded()?.into_owned());
        let arguments =
            format!("{} {} {}", if as_set { "set" } else { "list" }, methods[0], methods[1]);
        let extension =
            Path::new(&source.name).extension().unwrap_or_default().to_ascii_lowercase();
        let (source_name, driver, compile, run) =
            match (extension.to_str().unwrap_or(""), is_called) {
                ("py", false) => (
                    "solution.py".into(),
                    None,
                    "python3 -m py_compile solution.py".into(),
                    "python3 solution.py".into(),
                ),
                ("py", true) => {
                    let driver = Text::new("driver.py", include_str!("drivers/driver.py"));
                    (
                        "solution.py".into(),
                        Some(driver),
                        String::new(),
                        format!("python3 driver.py {arguments}"),
                    )
                }
                ("js", false) => (
                    "solution.js".into(),
                    None,
                    "node --check solution.js".into(),
                    "node solution.js".into(),
                ),
                ("js", true) => {
                    let driver = Text::new("driver.js", include_str!("drivers/driver.js"));
                    (
                        "solution.js".into(),
                        Some(driver),
                        String::new(),
                        format!("node driver.js {arguments}"),
                    )
                }
                ("cpp" | "cc" | "cxx", false) => (
                    "solution.cpp".into(),
                    None,
                    format!("{COMPILE_CPP} solution.cpp"),
                    "./program".into(),
                ),
                ("cpp" | "cc" | "cxx", true) => {
                    let driver = Text::new("driver.cpp", include_str!("drivers/driver.cpp"));
                    let compile = format!(
                        "{COMPILE_CPP} -DFIRST_NAME={} -DSECOND_NAME={} driver.cpp",
                        methods[0], methods[1]
                    );
                    ("solution.cpp".into(), Some(driver), compile, "./program".into())
                }
                ("java", false) => {
                    let class = main_class(&code);
                    (
                        format!("{class}.java"),
                        None,
                        format!("javac -encoding UTF-8 {class}.java"),
                        format!(
                            "java -Dfile.encoding=UTF-8 -Xss256m -XX:-UsePerfData -cp . {class}"
                        ),
                    )
                }
                ("java", true) => {
                    code.insert_str(0, JAVA_IMPORTS);
                    let driver = Text::new("Driver.java", include_str!("drivers/Driver.java"));
                    let compile = "javac -encoding UTF-8 Solution.java Driver.java".into();
                    (
                        "Solution.java".into(),
                        Some(driver),
                        compile,
                        format!("java -Xss256m -XX:-UsePerfData -cp . Driver {arguments}"),
                    )
                }
                _ => {
                    return Err(Error::Refused(format!(
                        "{}: a solution's name must end in .py, .cpp, .java or .js",
                        source.name
                    )));
                }
            };
        let words = |command: String| command.split_whitespace().map(String::from).collect();
        Ok(Self {
            files: [Text::new(&source_name, code)].into_iter().chain(driver).collect(),
            compile: words(compile),
            run: words(run),
            environment: vec![
                ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:stack_trace_format='at %s:%l'"),
                ("PYTHONUTF8", "1"),
            ],
            answers: is_called.then_some("answers"),
            shares_process,
            source_name,
            methods,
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
        let (mut kept, mut quotes_code) = (Vec::new(), false);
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

/// Java wants a file named after its public class, and runs the class that has `main`.
fn main_class(code: &str) -> &str {
    let before_main = code.split("void main").next().unwrap_or(code);
    let declares = |line: &&str| {
        ["public class ", "public final class ", "class ", "final class "]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let line = before_main
        .lines()
        .rfind(declares)
        .or_else(|| before_main.lines().map(str::trim).find(declares));
    let name = line.and_then(|line| {
        line.split_once("class ")?
            .1
            .trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    });
    name.filter(|name| !name.is_empty()).unwrap_or("Main")
}
