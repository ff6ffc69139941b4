//! Says whether an output answers an input. It solves the input itself, and accepts any right answer.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use wordladder::{Ladders, Verdict};

use super::problem::{Answer, Claim, Format, Pair, Word};
use super::scanner::{Scanner, Source};
use super::solve::{Solution, Solver, for_each_case};
use crate::input::quote;
use crate::input::text::MAX_BYTES;
use crate::output::describe_verdict;

/// What is wrong with an output. Any other error is the jury's.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("wrong answer {0}")]
    Wrong(String),
    #[error("wrong output format {0}")]
    Malformed(String),
}

/// The most bytes that a right output can have, however it is indented. Reading no more than this is
/// what keeps a huge output from costing time or memory.
pub fn output_limit(format: &Format, input: &Source) -> Result<u64> {
    let mut compact = 0_u64;
    for_each_case(format, input, &mut |solver, _| {
        for pair in &solver.case.pairs {
            let words = match solver.solve(pair)? {
                Solution::Number(_) => 3,
                Solution::Ladders(found) if format.answer == Answer::AnyLadder => {
                    found.length() as u64
                }
                Solution::Ladders(found) => {
                    found.count().to_u64().unwrap_or(u64::MAX).saturating_mul(found.length() as u64)
                }
            };
            compact =
                compact.saturating_add(words.max(3).saturating_mul(pair[0].text.len() as u64 + 3));
        }
        Ok(())
    })?;
    ensure!(
        compact <= MAX_BYTES,
        "{}: the right answer is over 1 GiB, too large to check",
        input.name
    );
    Ok(compact * 8 + (4 << 20))
}

/// `output` need hold only its first `limit + 1` bytes. The input must have passed [`output_limit`].
pub fn check(
    format: &Format,
    input: &Source,
    output: &Source,
    limit: u64,
) -> Result<Option<Fault>> {
    if output.size() > limit {
        return Ok(Some(Fault::Wrong(format!(
            "{}: the output is over {limit} bytes, far longer than any right one",
            output.name
        ))));
    }
    compare(format, input, output).map_or_else(|error| error.downcast().map(Some), |()| Ok(None))
}

fn compare(format: &Format, input: &Source, output: &Source) -> Result<()> {
    let malformed = |fault: super::scanner::Located| Fault::Malformed(fault.to_string());
    let text = output.text().map_err(malformed)?;
    let mut output = Scanner::new(&output.name, &text);
    for_each_case(format, input, &mut |solver, _| {
        for pair in &solver.case.pairs {
            output.skip_space();
            let start = output.offset();
            let claim =
                format.syntax.read_claim(&mut output, pair, format.answer).map_err(malformed)?;
            let mistake = match (claim, solver.solve(pair)?) {
                (Claim::Number(claimed), Solution::Number(right)) => {
                    (claimed != right).then(|| (None, format!("expected {right}, found {claimed}")))
                }
                (Claim::Ladders(claimed), Solution::Ladders(right)) => {
                    compare_ladders(solver, pair, &claimed, &right)?
                }
                _ => anyhow::bail!("{} reads another kind of answer than it asks for", format.name),
            };
            if let Some((at, what)) = mistake {
                let message =
                    format!("{} to {}: {what}", quote(&pair[0].text), quote(&pair[1].text));
                return Err(Fault::Wrong(
                    output.fault_at(at.unwrap_or(start), message).to_string(),
                )
                .into());
            }
        }
        Ok(())
    })?;
    ensure!(output.is_done(), malformed(output.expected("the end of the output")));
    Ok(())
}

/// Where in the output, if at one word, and what.
type Mistake = (Option<usize>, String);

fn compare_ladders(
    solver: &mut Solver,
    pair: &Pair,
    claimed: &[Vec<Word>],
    right: &Ladders,
) -> Result<Option<Mistake>> {
    let mut seen = HashSet::new();
    let places: HashSet<(usize, &str)> = right.words().collect();
    for (words, number) in claimed.iter().zip(1..) {
        let ladder: Vec<&str> = words.iter().map(Word::as_ref).collect();
        let mistake = |at: usize, what: String| {
            Ok(Some((words.get(at).map(|word| word.at), format!("ladder {number} {what}"))))
        };
        if ladder.first() != Some(&pair[0].as_ref()) {
            return mistake(0, "does not start with the first word".into());
        }
        if ladder.last() != Some(&pair[1].as_ref()) {
            return mistake(ladder.len() - 1, "does not finish with the last word".into());
        }
        // Only a fault needs a search, to say what it is, and the first fault is the last.
        let is_shortest = ladder.len() == right.length()
            && ladder.iter().copied().enumerate().all(|place| places.contains(&place))
            && ladder.windows(2).all(|step| {
                step[0].chars().zip(step[1].chars()).filter(|(a, b)| a != b).count() == 1
            });
        match if is_shortest { Verdict::Shortest } else { solver.verify(pair, &ladder)? } {
            Verdict::Shortest if seen.insert(ladder.clone()) => {}
            Verdict::Shortest => return mistake(0, "is repeated".into()),
            verdict => {
                let at = if let Verdict::BadStep(at) | Verdict::NotListed(at) = verdict {
                    at
                } else {
                    0
                };
                return mistake(at, format!("is {}", describe_verdict(verdict, &ladder)));
            }
        }
    }
    let is_complete = solver.format.answer == Answer::AnyLadder && !seen.is_empty();
    let missing = right.cursor().take_while(|_| !is_complete).find(|ladder| !seen.contains(ladder));
    Ok(missing.map(|ladder| {
        let shown = if ladder.len() > 20 {
            format!("{} …", ladder[..20].join(" "))
        } else {
            ladder.join(" ")
        };
        (
            None,
            format!(
                "the ladder {shown:?} is missing ({} given, of {} shortest)",
                seen.len(),
                right.count()
            ),
        )
    }))
}
