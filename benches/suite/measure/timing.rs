//! Times contenders on the same pairs, in turns, so that the machine's noise falls on all alike.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::contenders::{Answer, Contender, check};
use crate::support::workload::Workload;

const ROUNDS: usize = 3;
/// A slow contender answers only the pairs that fit in this time, but no fewer than `FEWEST_PAIRS`.
const ROUND_TIME: Duration = Duration::from_millis(700);
const FEWEST_PAIRS: usize = 20;
/// One pair in this many is timed. The rest warm the caches before each turn, as a service's earlier
/// requests would, without teaching them the answers to come.
const TIMED_SHARE: usize = 10;
const WARM_UP_TIME: Duration = Duration::from_millis(100);

/// The first contender's answers, and everyone's median time for each pair.
pub fn race(workload: &Workload, mut contenders: Vec<Contender>) -> (Vec<Answer>, Vec<Value>) {
    let answers: Vec<Answer> = (0..workload.pairs.len()).map(&mut contenders[0].run).collect();
    let timed = answers.len().div_ceil(TIMED_SHARE);
    let mut times = vec![vec![Vec::new(); timed]; contenders.len()];
    for round in 0..ROUNDS {
        for (contender, times) in contenders.iter_mut().zip(&mut times) {
            let warm_up_started = Instant::now();
            for pair in
                (timed..answers.len()).take_while(|_| warm_up_started.elapsed() < WARM_UP_TIME)
            {
                check((contender.run)(pair), answers[pair], contender.name, workload.ends(pair));
            }
            let round_started = Instant::now();
            for pair in 0..times.len() {
                let started = Instant::now();
                let answer = (contender.run)(pair);
                times[pair].push(started.elapsed().as_secs_f64());
                check(answer, answers[pair], contender.name, workload.ends(pair));
                if round == 0 && pair + 1 >= FEWEST_PAIRS && round_started.elapsed() > ROUND_TIME {
                    times.truncate(pair + 1);
                    break;
                }
            }
        }
    }
    let describe = |(contender, times): (&Contender, Vec<Vec<f64>>)| json!({"work": contender.work, "name": contender.name, "seconds": Vec::from_iter(times.into_iter().map(median))});
    (answers, contenders.iter().zip(times).map(describe).collect())
}

pub fn median(mut numbers: Vec<f64>) -> f64 {
    numbers.sort_by(f64::total_cmp);
    numbers[numbers.len() / 2]
}
