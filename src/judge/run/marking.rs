//! Runs each solution of a class on every input, and goes on past its failures.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::building::Toolchain;
use super::class::Input;
use super::confinement::Sandbox;
use super::control::Control;
use super::errors::lacks_tool;
use super::hints;
use super::logs::{is_error, missing_tool};
use super::outcome::Outcome;
use super::program::Program;
use super::stress::shrunk;
use super::trial::{TESTS_IN_A_PROCESS, Trial, is_passed};
use super::{Class, Course, Event, Exam, Finding, Runner, Submission};
use crate::judge::{Error, Result, Test, Text};
use crate::util::parallel;
use crate::util::watch::Watch;

/// After this many time-outs in a row, a solution is taken to hang on the rest too.
const MOST_TIME_OUTS: usize = 5;

/// How one solution did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Mark {
    /// The inputs that it got right.
    pub passed: usize,
    /// The inputs in all.
    pub out_of: usize,
    /// The first input that it failed and how, or why it could not be run.
    pub first_failure: Option<String>,
    /// What its compiler said, if it could not be run.
    pub(super) compiler_lines: Vec<String>,
    pub(super) finding: Option<Finding>,
    /// Whether its first failure was one that a broken build or command would cause too.
    could_not_run: bool,
    /// What its first failure's log said of a tool that is missing.
    missing_tool: Option<String>,
}

impl Runner<'_> {
    /// A mark for each of the class's solutions, of which this many `threads` run at once.
    ///
    /// # Errors
    /// [`Error::Unconfinable`] unless solutions can be confined or are [trusted](Self::trust). Also if
    /// there is no solution, or the machine fails. What a solution does is never an error.
    pub fn grade(&self, class: &Class, exam: &Exam, threads: usize) -> Result<Vec<Mark>> {
        let paths = &class.solutions;
        if paths.is_empty() {
            return Err(Error::Refused("there is no solution to grade".to_owned()));
        }
        let course = class.course.as_ref();
        let secrets = paths.iter().cloned().chain(exam.folder.clone());
        course.map(Course::check_command).transpose()?;
        let programs = course.map(Course::programs).unwrap_or_default();
        let sandbox = (!self.trusts).then(|| Sandbox::new(&programs, secrets)).transpose()?;
        let grader = Grader { runner: self, course, exam, sandbox, toolchains: Mutex::default() };
        self.tell(Event::Stage(
            "grading",
            Some(paths.len() as u64 * exam.inputs(false).len() as u64),
        ));
        let marks = parallel::try_map(paths.len(), threads, &mut Watch::default(), |at, _| {
            grader.mark(&paths[at]).map_err(|error| about(&paths[at], error))
        })?;
        match course {
            Some(_) => check_course(&marks)?,
            None => self.check_problem(paths, &marks)?,
        }
        Ok(marks)
    }

    /// Fails if the whole class wrote for another problem, since the teacher then named the wrong one.
    fn check_problem(&self, paths: &[PathBuf], marks: &[Mark]) -> Result<()> {
        if marks.iter().any(|mark| !mark.could_not_run) {
            return Ok(());
        }
        let other =
            |path| Submission::new(self.problem, &Text::open(path).ok()?).ok()?.other_problem();
        match other(&paths[0]).filter(|&name| paths.iter().all(|path| other(path) == Some(name))) {
            Some(name) => Err(Error::Refused(format!(
                "every solution has the method of {name}, and none has that of {}",
                self.problem.name
            ))),
            None => Ok(()),
        }
    }
}

/// Only a student's solution can be the control for a course's own build and command. If none of them
/// passes anything, the likely fault is not theirs.
fn check_course(marks: &[Mark]) -> Result<()> {
    if marks.iter().any(|mark| mark.passed > 0 || !mark.could_not_run) {
        return Ok(());
    }
    if let Some(line) = marks.iter().find_map(|mark| mark.missing_tool.as_ref()) {
        return Err(lacks_tool(line));
    }
    match marks {
        [Mark { first_failure: Some(first), .. }, others @ ..]
            if !others.is_empty()
                && others.iter().all(|it| it.first_failure.as_ref() == Some(first)) =>
        {
            Err(Error::Refused(format!(
                "every solution fails in the same way, so the fault may be the course's or this machine's: {first}; to grade them all the same, add a folder with a right solution"
            )))
        }
        _ => Ok(()),
    }
}

fn about(path: &Path, error: Error) -> Error {
    match error {
        Error::Io(what, cause) => Error::Io(format!("{}: {what}", path.display()), cause),
        Error::Unconfinable(_) => error,
        error => Error::Refused(format!("{}: {error}", path.display())),
    }
}

struct Grader<'a> {
    runner: &'a Runner<'a>,
    course: Option<&'a Course>,
    exam: &'a Exam,
    sandbox: Option<Sandbox>,
    /// What each control has shown.
    toolchains: Mutex<HashMap<(&'static str, bool), Toolchain>>,
}

impl Grader<'_> {
    fn mark(&self, path: &Path) -> Result<Mark> {
        let out_of = self.exam.inputs(false).len();
        let mark = Mark {
            passed: 0,
            out_of,
            first_failure: None,
            compiler_lines: Vec::new(),
            finding: None,
            could_not_run: false,
            missing_tool: None,
        };
        let mut marker = Marker { mark, done: 0, time_outs: 0, first_failed: None };
        let marked = self.build(path).and_then(|mut program| {
            let inputs = self.exam.inputs(program.problem.name != self.runner.problem.name);
            marker.run(&program, inputs)?;
            marker.explain(&mut program, inputs)
        });
        self.runner.tell(Event::Advance((out_of - marker.done) as u64));
        let Err(Error::Unfit { mut reason, lines }) = marked else {
            return marked.map(|()| marker.mark);
        };
        let last_line = lines.last().filter(|_| self.course.is_some());
        if let Some(line) = lines.iter().find(|line| is_error(line)).or(last_line) {
            reason += &format!(": {}", line.trim());
        }
        let first_failure = Some(reason);
        Ok(Mark {
            passed: 0,
            first_failure,
            compiler_lines: lines,
            could_not_run: true,
            ..marker.mark
        })
    }

    fn build(&self, path: &Path) -> Result<Program<'_>> {
        let sandbox = self.sandbox.as_ref();
        if let Some(course) = self.course {
            let program = Program::of_folder(self.runner, course, path)?.graded_in(sandbox);
            return program.built_by(course.script.as_deref());
        }
        let mut program = Program::of_file(self.runner, path)?.graded_in(sandbox);
        if let Some(control) = program.submission().map(Control::like) {
            program.compile(self.toolchain(control)?)?;
        }
        Ok(program)
    }

    fn toolchain(&self, control: Control) -> Result<Toolchain> {
        let mut known = self.toolchains.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&toolchain) = known.get(&control.key()) {
            return Ok(toolchain);
        }
        let toolchain = control.toolchain(self.runner, self.sandbox.as_ref())?;
        known.insert(control.key(), toolchain);
        Ok(toolchain)
    }
}

struct Marker {
    mark: Mark,
    /// The inputs that have a verdict.
    done: usize,
    time_outs: usize,
    first_failed: Option<usize>,
}

impl Marker {
    fn run(&mut self, program: &Program, inputs: &[Input]) -> Result<()> {
        while self.done < inputs.len() && self.time_outs < MOST_TIME_OUTS {
            let rest = &inputs[self.done..];
            self.run_to_a_failure(program, &rest[..rest.len().min(TESTS_IN_A_PROCESS)])?;
        }
        if let Some(failure) = self.mark.first_failure.as_mut().filter(|_| self.done < inputs.len())
        {
            *failure += &format!("; stopped after {MOST_TIME_OUTS} time-outs in a row");
        }
        Ok(())
    }

    /// Shrinks the first failure, if feedback is wanted.
    fn explain(&mut self, program: &mut Program, inputs: &[Input]) -> Result<()> {
        let (Some(at), Some(time)) = (self.first_failed, program.runner.feedback_time) else {
            return Ok(());
        };
        // It may have failed only after those that shared its process.
        let first = if program.shares_process() { at - at % TESTS_IN_A_PROCESS } else { at };
        let tests =
            Vec::from_iter(inputs[first..=at].iter().flat_map(|it| tests_of(program, it)).cloned());
        if let Some(failure) = program.first_failure(&tests)? {
            self.mark.finding = Some(shrunk(program, failure, inputs[at].origin, time)?);
        }
        Ok(())
    }

    fn run_to_a_failure(&mut self, program: &Program, inputs: &[Input]) -> Result<()> {
        let mut trial = Trial::new(program, inputs.iter().flat_map(|it| tests_of(program, it)));
        for input in inputs {
            let mut outcomes = trial.by_ref().take(tests_of(program, input).count());
            let failed = outcomes.find(|outcome| !is_passed(outcome)).transpose()?;
            self.record(input, failed.as_ref());
            program.runner.tell(Event::Advance(1));
            if failed.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn record(&mut self, input: &Input, failed: Option<&Outcome>) {
        self.time_outs =
            if failed.is_some_and(Outcome::is_too_slow) { self.time_outs + 1 } else { 0 };
        match failed {
            Some(Outcome { failure: Some((class, failure)), log, .. })
                if self.first_failed.is_none() =>
            {
                self.first_failed = Some(self.done);
                self.mark.first_failure = Some(format!("{}: {failure}", input.name));
                self.mark.could_not_run = *class == hints::FailureKind::Crash;
                self.mark.missing_tool = missing_tool(log);
            }
            Some(_) => {}
            None => self.mark.passed += 1,
        }
        self.done += 1;
    }
}

/// Where a site runs many cases in one process, an input's sequels show what it leaves behind.
fn tests_of<'a>(program: &Program, input: &'a Input) -> impl Iterator<Item = &'a Test> + use<'a> {
    let sequels = if program.shares_process() { &input.sequels[..] } else { &[] };
    input.tests.iter().chain(sequels)
}
