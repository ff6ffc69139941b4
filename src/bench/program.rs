//! Anyone's solver, which is run as a process.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;
use std::str::FromStr;

use super::rounds::{Failure, Round, Turn};
use super::workload::Pair;
use crate::judge::{Cost, Error, Timer};
use crate::util::text::{escape, quote};

/// Two runs of one program differ by at least this many seconds, and by this share of their time.
const LEAST_NOISE: f64 = 1e-3;
const LEAST_NOISE_SHARE: f64 = 0.02;
/// What a line may hold besides the answer, such as the pair and a ladder.
const SPARE_BYTES: usize = 1 << 14;

/// A command, split into words as a shell would, but run without one.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) name: String,
    words: Vec<OsString>,
}

impl FromStr for Program {
    type Err = Error;

    fn from_str(command: &str) -> Result<Self, Error> {
        // On Windows, a backslash is part of a path.
        let text = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
        match shlex::split(&text).filter(|words| !words.is_empty()) {
            Some(words) => Ok(Self {
                name: escape(command),
                words: words.into_iter().map(Into::into).collect(),
            }),
            None => Err(Error::Refused("the command is empty, or has an unclosed quote".into())),
        }
    }
}

impl Program {
    /// Runs it on a few pairs and then on all, and takes the difference as the time of the rest.
    /// With no pairs at all, a lazy program would put off its set-up until the second run.
    pub(super) fn take_turn(
        &self,
        words: &Path,
        pairs: &[Pair],
        wants_count: bool,
        timer: &Timer,
    ) -> Result<Turn, Error> {
        let command = [&self.words[..], &[words.into()]].concat();
        let all = Vec::from_iter(pairs.iter().enumerate());
        let mut lengths = HashSet::new();
        let mut few = all.clone();
        few.retain(|(_, pair)| lengths.insert(pair.ends[0].chars().count()));
        if few.len() == all.len() {
            few.clear();
        }
        // The first run after another contender's can be far slower, as on a virtual machine that has
        // given its memory back. That would count as the time of the queries, so it is not timed.
        if let Err(failure) = run(&command, &few[..few.len().min(1)], wants_count, timer)? {
            return Ok(Err(failure));
        }
        let whole = match run(&command, &all, wants_count, timer)? {
            Ok(cost) => cost,
            Err(failure) => return Ok(Err(failure)),
        };
        Ok(run(&command, &few, wants_count, timer)?.map(|part| {
            let seconds = whole.elapsed.as_secs_f64();
            let timed = (all.len() - few.len()).max(1) as f64;
            let seconds_per_query = (seconds - part.elapsed.as_secs_f64()) / timed;
            let first_queries = seconds_per_query.max(0.0) * few.len() as f64;
            Round {
                setup_seconds: (part.elapsed.as_secs_f64() - first_queries).max(0.0),
                pairs: all.len(),
                seconds_per_query,
                resolution: LEAST_NOISE.max(LEAST_NOISE_SHARE * seconds) / timed,
                peak_bytes: whole.peak_bytes,
                ..Round::default()
            }
        }))
    }
}

/// Each of `pairs` comes with its place in the workload.
fn run(
    command: &[OsString],
    pairs: &[(usize, &Pair)],
    wants_count: bool,
    timer: &Timer,
) -> Result<Result<Cost, Failure>, Error> {
    let answer = |pair: &Pair| match wants_count {
        true => format!("{} {}", pair.length, pair.count),
        false => pair.length.to_string(),
    };
    let answers = Vec::from_iter(pairs.iter().map(|(_, pair)| answer(pair)));
    let room = SPARE_BYTES + answers.iter().map(|it| it.len() + SPARE_BYTES).sum::<usize>();
    let input = Pair::lines(pairs.iter().map(|&(_, pair)| pair));
    let (output, ending) = timer.run(command, input.as_bytes(), room as u64)?;

    let mut output = String::from_utf8_lossy(&output).into_owned();
    if ending.is_err() {
        // It may have been stopped in the middle of a line.
        output.truncate(output.rfind('\n').unwrap_or(0));
    }
    let mut lines = output.lines().filter(|line| !line.trim().is_empty());
    let fault = |text| Ok(Err(Failure::Fault(text)));
    for (&(place, pair), answer) in pairs.iter().zip(&answers) {
        let Some(line) = lines.next() else {
            let cause = ending.err().unwrap_or("it ended".to_owned());
            return fault(format!("no answer to {}: {cause}", pair.named(place)));
        };
        let mut fields = line.split_whitespace().rev();
        if !answer.rsplit(' ').all(|wanted| fields.next() == Some(wanted)) {
            let [line, answer] = [line, answer].map(quote);
            return fault(format!("wrong at {}: {line} should end in {answer}", pair.named(place)));
        }
    }
    match (lines.next(), ending) {
        (Some(line), _) => fault(format!("wrong after the last pair: it printed {}", quote(line))),
        (None, Err(cause)) => fault(format!("after the last pair: {cause}")),
        (None, Ok(cost)) => Ok(Ok(cost)),
    }
}
