//! Runs one solution on given tests.

use std::time::Duration;

use super::program::Program;
use super::sanitizer::Build;
use super::system::Cost;
use super::trial::Trial;
use super::{Event, Report, Runner, Solution};
use crate::judge::{Result, Test};

impl Runner<'_> {
    /// Reports on each of `tests`, up to the first that `solution` fails. A [note](Event::Note) gives
    /// its time and memory.
    ///
    /// # Errors
    /// [`Unfit`](crate::judge::Error::Unfit) if the solution does not compile or load. Any other
    /// error is the machine's, such as a missing compiler.
    pub fn run(&self, solution: Solution, tests: &[Test]) -> Result<Vec<Report>> {
        let program = Program::of(self, solution)?;
        let outcomes = Trial::new(&program, tests).collect::<Result<Vec<_>>>()?;
        self.tell_cost(&program, Vec::from_iter(outcomes.iter().filter_map(|it| it.cost)));
        let reports = outcomes.iter().zip(tests);
        reports.map(|(outcome, test)| outcome.report(&program, test, None)).collect()
    }

    fn tell_cost(&self, program: &Program, costs: Vec<Cost>) {
        if costs.is_empty() {
            return;
        }
        let seconds = costs.iter().map(|cost| cost.cpu).sum::<Duration>().as_secs_f64();
        let peak = costs.iter().filter_map(|cost| cost.peak_bytes).max();
        let memory = peak.map(|bytes| format!(" and {} MiB", bytes.div_ceil(1 << 20)));
        let is_sanitized =
            !program.plain.compile.is_empty() && program.usual_build() == Build::First;
        let overhead = if is_sanitized { " and AddressSanitizer" } else { "" };
        self.tell(Event::Note(&format!(
            "it used {seconds:.3} s of CPU time{}, with start-up{overhead} included",
            memory.unwrap_or_default()
        )));
    }
}
