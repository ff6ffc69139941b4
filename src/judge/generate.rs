//! Makes valid inputs from a seed.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use fastrand::Rng;
use wordladder::Require;

use super::formats;
use super::kinds::Kind;
use super::problem::{A_TO_Z, Answer, Case, Format, Word};
use super::scanner::Source;
use super::sketch::{Letters, Sketch};
use super::solve::{for_each_case, write_answers};
use super::validate::validate;
use crate::output::print;

/// The sizes for a judge that states no limit.
const USUAL_WORDS: usize = 5000;
const USUAL_LETTERS: usize = 10;
const USUAL_LADDERS: u64 = 10_000;

const EXAMPLES: &str = "\
Examples:
  wordladder judge generate leetcode-126 --seed 1 --kind dead-ends
  wordladder judge generate uva-10150 --seed 1 --out tests -n 28";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The judge's problem
    #[arg(value_parser = formats::parser())]
    format: &'static Format,
    /// The same seed gives the same input
    #[arg(long, value_name = "S")]
    seed: u64,
    /// The kind of test [default: each in turn, by seed]
    #[arg(long, value_enum)]
    kind: Option<Kind>,
    /// Write SEED-KIND.in and SEED-KIND.ans to this folder, instead of printing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Write this many tests, with seeds from S up
    #[arg(short = 'n', value_name = "N", default_value_t = 1, requires = "out")]
    count: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let input = |seed| {
        Ok::<_, anyhow::Error>(args.format.syntax.write_input(&generate(
            args.format,
            kind_for(args.format, args.kind, seed),
            seed,
        )?))
    };
    let Some(folder) = &args.out else {
        return print(|out| Ok(out.write_all(input(args.seed)?.as_bytes())?));
    };
    fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
    for seed in (0..args.count).map(|test| args.seed.wrapping_add(test)) {
        let (input, mut answer) = (input(seed)?, Vec::new());
        write_answers(args.format, &Source::new("input", input.clone()), &mut answer)?;
        for (extension, bytes) in [("in", input.into_bytes()), ("ans", answer)] {
            let path = folder.join(format!(
                "{seed:03}-{}.{extension}",
                name_of(kind_for(args.format, args.kind, seed))
            ));
            fs::write(&path, bytes).with_context(|| path.display().to_string())?;
        }
    }
    Ok(())
}

pub fn name_of(kind: Kind) -> String {
    kind.to_possible_value().map_or(String::new(), |value| value.get_name().to_owned())
}

/// Unless one is chosen, consecutive seeds go through all the kinds that the format can have.
pub fn kind_for(format: &Format, chosen: Option<Kind>, seed: u64) -> Kind {
    let kinds: Vec<Kind> =
        Kind::value_variants().iter().copied().filter(|kind| kind.fits(&format.limits)).collect();
    chosen.unwrap_or(kinds[(seed % kinds.len() as u64) as usize])
}

pub fn generate(format: &Format, kind: Kind, seed: u64) -> Result<Case<'static>> {
    ensure!(
        kind.fits(&format.limits),
        "the limits of {} allow no test of the kind {}",
        format.name,
        name_of(kind)
    );
    let mut random = Rng::with_seed(seed);
    for _ in 0..1000 {
        if let Some(case) = draw(format, kind, &mut random).filter(|case| is_usable(format, case)) {
            return Ok(case);
        }
    }
    bail!("found no test of the kind {} within the limits of {}", name_of(kind), format.name)
}

/// Whether the judge allows the case, and its answer is of a size that a solution can print.
pub fn is_usable(format: &Format, case: &Case) -> bool {
    let input = Source::new("input", format.syntax.write_input(case));
    let is_printable = || {
        for_each_case(format, &input, &mut |solver, _| {
            solver.case.pairs.iter().try_for_each(|pair| {
                ensure!(*solver.ladders(pair)?.count() <= USUAL_LADDERS.into());
                Ok(())
            })
        })
    };
    validate(format, &input).is_ok()
        && (format.answer != Answer::AllLadders || is_printable().is_ok())
}

fn draw(format: &Format, kind: Kind, random: &mut Rng) -> Option<Case<'static>> {
    let limits = &format.limits;
    let stated =
        |limit: usize, none: usize, usual: usize| if limit == none { usual } else { limit };
    let room = stated(*limits.words.end(), wordladder::MAX_WORDS, USUAL_WORDS);
    let longest = stated(*limits.letters.end(), wordladder::MAX_LETTERS, USUAL_LETTERS);
    let (fewest, most) = match kind {
        Kind::Largest | Kind::DeadEnds => (5, longest),
        Kind::Adjacent | Kind::EndOnly => (1, 5),
        _ => (3, 6),
    };
    let letters =
        (random.u32(fewest..=most as u32) as usize).clamp(*limits.letters.start(), longest);
    let alphabet = limits.alphabet.unwrap_or(A_TO_Z).as_bytes();
    let mut sketch = Sketch { random, alphabet, letters, room, words: Default::default() };
    let [begin, end] = kind.draw(&mut sketch)?;
    if format.require != Require::Both
        && !matches!(kind, Kind::Largest | Kind::SameEnds)
        && sketch.random.bool()
    {
        sketch.words.remove(&begin);
    }
    let mut words: Vec<Letters> = sketch.words.iter().cloned().collect();
    let mut pairs = vec![[begin, end]];
    if format.syntax.has_many_pairs() && kind != Kind::EndOnly {
        add_pairs(&mut sketch, kind, &mut words, &mut pairs);
    }
    for at in 1..words.len() {
        words.swap(at, sketch.below(at + 1));
    }
    let word =
        |letters: Letters| Word { text: letters.into_iter().map(char::from).collect(), at: 0 };
    Some(Case {
        at: 0,
        words: words.into_iter().map(word).collect(),
        pairs: pairs.into_iter().map(|pair| pair.map(word)).collect(),
    })
}

/// Adds the pair reversed, random pairs, and words that are other words with the last letter dropped.
fn add_pairs(
    sketch: &mut Sketch,
    kind: Kind,
    words: &mut Vec<Letters>,
    pairs: &mut Vec<[Letters; 2]>,
) {
    let [begin, end] = pairs[0].clone();
    pairs.push([end.clone(), begin.clone()]);
    for _ in 0..if kind == Kind::Largest { 50 } else { 2 } {
        pairs.push([(); 2].map(|()| words[sketch.below(words.len())].clone()));
    }
    for word in [begin, end].into_iter().filter(|word| word.len() > 1).take(sketch.room_left()) {
        let shorter = word[..word.len() - 1].to_vec();
        if !words.contains(&shorter) {
            words.push(shorter.clone());
        }
        if kind == Kind::Disconnected {
            pairs.push([word, shorter]);
        }
    }
}
