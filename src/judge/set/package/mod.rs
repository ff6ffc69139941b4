//! An ICPC problem package, in the legacy version of the format.

mod sample;
mod validators;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::Duration;

use serde_json::json;

use crate::Dictionary;
use crate::judge::formats::problem::{Delivery, Parts};
use crate::judge::{Error, Kind, Problem, Result, Test, Text};

const SEARCH: &str = include_str!("search.py");
/// Tests of each kind.
const ROUNDS: usize = 2;

/// Says what ICPC problem package to write.
///
/// ```
/// use wordladder::judge::{Package, Problem};
///
/// let files = Package::new(Problem::named("spoj-ppath").unwrap()).title("Doors").files()?;
/// assert!(files.iter().any(|file| file.name() == "output_validators/check/check.cpp"));
/// # Ok::<(), wordladder::judge::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Package<'a> {
    problem: &'static Problem,
    seed: u64,
    title: Option<&'a str>,
    time_limit: Option<Duration>,
    sample_words: Option<&'a Dictionary>,
}

impl Problem {
    /// The [`files`](Package::files) of its package, with this seed and no other choice.
    ///
    /// # Errors
    /// If the problem's solutions do not read stdin.
    pub fn package(&'static self, seed: u64) -> Result<Vec<Text>> {
        Package::new(self).seed(seed).files()
    }
}

impl<'a> Package<'a> {
    /// With the problem's own title, made-up words, and a seed that nobody can guess, since whoever
    /// knows it can make the secret tests.
    pub fn new(problem: &'static Problem) -> Self {
        let seed = RandomState::new().hash_one(());
        Self { problem, seed, title: None, time_limit: None, sample_words: None }
    }

    /// In one release, the same seed gives the same tests.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// What to give [`seed`](Self::seed) to make the same tests again.
    pub fn current_seed(&self) -> u64 {
        self.seed
    }

    /// The name that contestants see.
    pub fn title(self, title: &'a str) -> Self {
        Self { title: Some(title), ..self }
    }

    /// Without one, a judge works it out from the accepted submission.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self }
    }

    /// Takes the sample's words from this list.
    pub fn sample_words(self, words: &'a Dictionary) -> Self {
        Self { sample_words: Some(words), ..self }
    }

    /// The files, each named by its path in the package. All are text.
    ///
    /// # Errors
    /// If the problem's solutions do not read stdin, or a choice does not suit it.
    pub fn files(&self) -> Result<Vec<Text>> {
        let Delivery::Stdin(parts) = self.problem.delivery else {
            let readers = Problem::all().iter().filter(|problem| problem.reads_stdin());
            let readers = Vec::from_iter(readers.map(Problem::name)).join(", ");
            return Err(Error::Refused(format!(
                "a package needs a problem that reads stdin: one of {readers}"
            )));
        };
        if self.problem.steps != crate::Steps::Change {
            return Err(Error::Refused("a package's steps can only change a letter".to_owned()));
        }
        let tests = self.tests()?;
        let mut files = self.description(&parts, &tests[0])?;
        files.extend(validators::sources(&self.problem.limits, &parts));
        files.extend(submissions(&parts));
        files.extend(tests);
        Ok(files)
    }

    /// Saves the [`files`](Self::files) as a new folder, whole or not at all.
    ///
    /// # Errors
    /// As [`files`](Self::files), if `folder` is there and is not empty, or [`Error::Io`].
    pub fn save(&self, folder: &Path) -> Result<()> {
        Text::save_as_new_folder(&self.files()?, folder)
    }

    /// Its id goes by the `sample`, which contestants see anyway, and not by the seed.
    fn description(&self, parts: &Parts, sample: &Text) -> Result<Vec<Text>> {
        let title = self.title.unwrap_or(parts.title).trim();
        if title.is_empty() || title.contains(char::is_control) {
            return Err(Error::Refused("a title must be one line of text".to_owned()));
        }
        let id = crc32fast::hash([self.problem.name, self.title.unwrap_or("")].concat().as_bytes());
        // A JSON string is a YAML one too.
        let about = format!(
            "name: {}\nuuid: {id:08x}-0000-4000-8000-{:012x}\nlicense: permission\nrights_owner: The wordladder authors\nvalidation: custom\n",
            json!(title),
            crc32fast::hash(sample.bytes())
        );
        let statement = format!("\\problemname{{{}}}\n\n{}", in_latex(title), parts.statement);
        let mut files = vec![
            Text::new("problem.yaml", about),
            Text::new("problem_statement/problem.en.tex", statement),
        ];
        // This version of the format has no place for the limit, so judges have their own.
        if let Some(seconds) = self.time_limit.map(|limit| limit.as_secs_f64()) {
            if seconds == 0.0 {
                return Err(Error::Refused("a time limit must be above 0".to_owned()));
            }
            files.push(Text::new(".timelimit", format!("{seconds}\n")));
            files.push(Text::new("domjudge-problem.ini", format!("timelimit={seconds}\n")));
        }
        Ok(files)
    }

    fn tests(&self) -> Result<Vec<Text>> {
        let problem = self.problem;
        let mut files = match self.sample_words {
            Some(words) => saved("sample/00-words", &sample::from(problem, words, self.seed)?),
            None => {
                saved("sample/00-adjacent", &problem.generate(Kind::Adjacent, self.seed, None)?)
            }
        }?;
        let kinds = Kind::all().filter(|kind| kind.fits(problem, problem.usual_limits()));
        for (kind, number) in kinds.flat_map(|kind| [kind; ROUNDS]).zip(1..) {
            let test = problem.generate(kind, self.seed.wrapping_add(number), None)?;
            files.extend(saved(&format!("secret/{number:02}-{}", kind.name()), &test)?);
        }
        Ok(files)
    }
}

fn saved(stem: &str, test: &Test) -> Result<Vec<Text>> {
    let input = test.input();
    let mut answer = Vec::new();
    test.problem.solve(&input, &mut answer)?;
    Ok(vec![
        Text::new(&format!("data/{stem}.in"), input.bytes()),
        Text::new(&format!("data/{stem}.ans"), answer),
    ])
}

fn submissions(parts: &Parts) -> Vec<Text> {
    // Taking the newest word from the queue finds a ladder, but not always a shortest one.
    let depth_first = SEARCH.replace("popleft", "pop");
    let slowly = parts.solution.replace("from search", "from slow");
    let files = [
        ("accepted/breadth_first/main.py", parts.solution),
        ("accepted/breadth_first/search.py", SEARCH),
        ("wrong_answer/depth_first/main.py", parts.solution),
        ("wrong_answer/depth_first/search.py", &depth_first),
        ("time_limit_exceeded/every_ladder/main.py", &slowly),
        ("time_limit_exceeded/every_ladder/search.py", SEARCH),
        ("time_limit_exceeded/every_ladder/slow.py", include_str!("slow.py")),
    ];
    files.map(|(path, code)| Text::new(&format!("submissions/{path}"), code)).into()
}

fn in_latex(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        _ => c.to_string(),
    });
    escaped.collect()
}
