//! Puts code that is known to be right through a solution's own compiler and driver, so that no solution
//! is blamed for what this machine cannot do.

use super::building::Toolchain;
use super::confinement::Sandbox;
use super::languages::Language;
use super::limits::Limits;
use super::logs::{cause_in, first_error};
use super::program::Program;
use super::sanitizer::without_sanitizer;
use super::trial::Trial;
use super::{Event, Runner, Solution, Submission};
use crate::judge::{Error, Problem, Result, Test, Text};

/// The problem and the input for each of a language's [`Controls`](super::languages::Controls).
const FOR_A_METHOD: [&str; 2] = ["leetcode-127", r#""a" "b" ["b", "c"]"#];
const FOR_A_PROGRAM: [&str; 2] = ["spoj-ppath", "1\n1033 1033\n"];

#[derive(Clone, Copy)]
pub struct Control {
    language: &'static Language,
    is_called: bool,
}

impl<'a> Program<'a> {
    /// Our own user's solution, ready to run.
    pub fn of(runner: &'a Runner, solution: Solution<'a>) -> Result<Self> {
        let path = match solution {
            Solution::Command(words) => return Ok(Self::of_command(runner, words)),
            Solution::File(path) => path,
        };
        runner.tell(Event::Stage("compiling", None));
        let mut program = Self::of_file(runner, path)?;
        let Some(control) = program.submission().map(Control::like) else { return Ok(program) };
        // The usual toolchain nearly always works, so the solution does not wait to hear that.
        let (compiled, toolchain) = std::thread::scope(|scope| {
            let tried = scope.spawn(|| control.toolchain(runner, None));
            (program.compile(Toolchain::USUAL), tried.join())
        });
        match toolchain.unwrap_or_else(|panic| std::panic::resume_unwind(panic))? {
            Toolchain::USUAL => compiled?,
            toolchain => program.compile(toolchain)?,
        }
        Ok(program)
    }
}

impl Control {
    pub fn like(submission: &Submission) -> Self {
        Self { language: submission.language, is_called: submission.answers.is_some() }
    }

    /// Solutions with the same key need only one control.
    pub fn key(self) -> (&'static str, bool) {
        (self.language.extensions[0], self.is_called)
    }

    /// The first way of building that works here, or else the tools' own words.
    pub fn toolchain(self, runner: &Runner, sandbox: Option<&Sandbox>) -> Result<Toolchain> {
        let failure = match self.first_that_works(runner, sandbox)? {
            Ok(toolchain) => return Ok(toolchain),
            Err(failure) => failure,
        };
        let tools = self.language.tools.join(" and ");
        if sandbox.is_some() && self.first_that_works(runner, None)?.is_ok() {
            return Err(Error::Unconfinable(format!("{tools} cannot work confined: {failure}")));
        }
        let advice = cause_in(self.language.lacks, &failure).unwrap_or(self.language.install);
        Err(Error::Refused(format!(
            "a solution that is known to be right fails with this machine's {tools}, so no other can be judged: {failure}; {advice}"
        )))
    }

    fn first_that_works(
        self,
        runner: &Runner,
        sandbox: Option<&Sandbox>,
    ) -> Result<std::result::Result<Toolchain, String>> {
        let controls = &self.language.controls;
        let ([name, input], code) = match self.is_called {
            true => (FOR_A_METHOD, controls.method),
            false => (FOR_A_PROGRAM, controls.program),
        };
        let problem = Problem::named(name).unwrap_or(runner.problem);
        let tests = problem.tests(&Text::new("control", input))?;
        let source = Text::new(&format!("control.{}", self.language.extensions[0]), code);
        let submission = Submission::new(problem, &source)?;

        let mut toolchains = Vec::new();
        let ways = std::iter::once(&submission.compile).chain(&submission.fallbacks);
        for (first_way, words) in ways.enumerate() {
            toolchains.push(Toolchain { first_way, is_plain: false });
            toolchains
                .extend(without_sanitizer(words).map(|_| Toolchain { first_way, is_plain: true }));
        }
        let mut first_failure = None;
        for toolchain in toolchains {
            let mut program = Program::of_submission(runner, submission.clone(), problem)?;
            program.sandbox = sandbox;
            program.limits = Limits::CONTROL;
            match failure(&program, toolchain, &tests) {
                Ok(None) => return Ok(Ok(toolchain)),
                Ok(Some(said)) => _ = first_failure.get_or_insert(said),
                // A fallback's own compiler need not be there.
                Err(Error::Refused(_)) if first_failure.is_some() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Err(first_failure.unwrap_or_default()))
    }
}

/// What was said, if `program` does not compile in the toolchain's first way, or then fails.
fn failure(program: &Program, toolchain: Toolchain, tests: &[Test]) -> Result<Option<String>> {
    if let Some(words) = program.ways(toolchain).first()
        && let Err((termination, log)) = program.run_tool(words)?
    {
        return Ok(Some(in_its_words(termination, &log)));
    }
    match Trial::new(program, tests).next().transpose() {
        Ok(outcome) => Ok(outcome.and_then(|it| Some(in_its_words(it.failure?.1, &it.log)))),
        Err(Error::Unfit { reason, lines }) => Ok(Some(in_its_words(reason, &lines.join("\n")))),
        Err(error) => Err(error),
    }
}

fn in_its_words(failure: impl ToString, log: &str) -> String {
    let lines = first_error(log);
    if lines.is_empty() { failure.to_string() } else { format!("\"{}\"", lines.join(" ")) }
}
