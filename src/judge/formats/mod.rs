//! What each site sends and expects. To add a problem, give it a row here, and a file if its syntax is new.

pub(super) mod case;
pub(super) mod commentary;
pub(super) mod geeksforgeeks;
mod json;
mod kamacoder;
mod ordkedjor;
mod paste;
mod prime_path;
pub(super) mod problem;
pub(super) mod scanner;
pub(super) mod syntax;
pub(super) mod text;
mod uva_10150;
mod uva_429;

use std::sync::LazyLock;

use self::problem::Order::{EndsFirst, WordsFirst};
use self::problem::Silence::{EqualEnds, UnlistedEnd};
use self::problem::{A_TO_Z, Delivery, Limits, Order, Parts, Problem, Site};
use self::syntax::Answer;
use crate::{Require, Steps};

type Methods = &'static [(&'static str, Order)];

const fn calls(methods: Methods) -> Site {
    Site { methods, as_set: false, shares_process: true, twin: None }
}

const fn leetcode(methods: Methods, twin: &'static str) -> Delivery {
    Delivery::Call(Site { twin: Some(twin), ..calls(methods) })
}

const fn lintcode(methods: Methods) -> Delivery {
    Delivery::Call(Site { as_set: true, shares_process: false, ..calls(methods) })
}

macro_rules! stdin {
    ($title:literal, $stem:literal) => {
        Delivery::Stdin(Parts {
            title: $title,
            statement: include_str!(concat!("parts/", $stem, ".tex")),
            solution: include_str!(concat!("parts/", $stem, ".py")),
            syntax: include_str!(concat!("parts/", $stem, ".cpp")),
        })
    };
}

const LOWER_CASE: Limits = Limits { alphabet: Some(A_TO_Z), ..Limits::NONE };
const SWEDISH: Limits = Limits {
    letters: 4..=4,
    alphabet: Some("abcdefghijklmnopqrstuvwxyzåäöé"),
    listed_ends: true,
    ..Limits::NONE
};
const LINTCODE: Limits = Limits { one_length: true, ..LOWER_CASE };
const KAMACODER: Limits = Limits { words: 2..=500, unlisted_ends: true, ..LINTCODE };

const LEETCODE_127: Problem = Problem {
    name: "leetcode-127",
    syntax: &json::Json { has_ladder_lines: false },
    answer: Answer::Words(0),
    steps: Steps::Change,
    require: Require::End,
    requires_same_ends: true,
    limits: Limits {
        words: 1..=5000,
        letters: 1..=10,
        alphabet: Some(A_TO_Z),
        one_length: true,
        distinct_words: true,
        distinct_ends: true,
        ..Limits::NONE
    },
    usual: None,
    silences: &[EqualEnds],
    delivery: leetcode(&[("ladderLength", EndsFirst)], "geeksforgeeks-1"),
};

const LINTCODE_120: Problem = Problem {
    name: "lintcode-120",
    require: Require::None,
    requires_same_ends: false,
    limits: Limits { words: 0..=5000, ..LINTCODE },
    usual: Some(Limits { words: 0..=5000, letters: 1..=4, ..LEETCODE_127.limits }),
    delivery: lintcode(&[("ladderLength", EndsFirst)]),
    ..LEETCODE_127
};

const GEEKS_FOR_GEEKS: Problem = Problem {
    name: "geeksforgeeks-1",
    limits: Limits { words: 1..=100, ..LEETCODE_127.limits },
    delivery: Delivery::Call(calls(&[("wordLadderLength", EndsFirst), ("wordLadder", WordsFirst)])),
    ..LEETCODE_127
};

static ALL: &[Problem] = &[
    Problem {
        name: "leetcode-126",
        delivery: leetcode(&[("findLadders", EndsFirst)], "geeksforgeeks-2"),
        answer: Answer::AllLadders,
        limits: Limits {
            words: 1..=500,
            letters: 1..=5,
            answer_words: Some(100_000),
            ..LEETCODE_127.limits
        },
        ..LEETCODE_127
    },
    LEETCODE_127,
    Problem {
        name: "leetcode-433",
        delivery: Delivery::Call(calls(&[("minMutation", EndsFirst)])),
        answer: Answer::Steps(-1),
        requires_same_ends: false,
        limits: Limits {
            words: 0..=10,
            letters: 8..=8,
            alphabet: Some("ACGT"),
            one_length: true,
            ..Limits::NONE
        },
        ..LEETCODE_127
    },
    LINTCODE_120,
    Problem {
        name: "lintcode-121",
        answer: Answer::AllLadders,
        limits: LINTCODE,
        usual: Some(Limits {
            words: 0..=10_000,
            letters: 1..=10,
            always_solvable: true,
            ..LINTCODE
        }),
        delivery: lintcode(&[("findLadders", EndsFirst)]),
        ..LINTCODE_120
    },
    Problem {
        name: "uva-429",
        syntax: &uva_429::Uva429,
        answer: Answer::Steps(-1),
        steps: Steps::Change,
        require: Require::Both,
        requires_same_ends: false,
        limits: Limits {
            words: 0..=200,
            letters: 1..=10,
            listed_ends: true,
            always_solvable: true,
            ..LOWER_CASE
        },
        usual: None,
        silences: &[EqualEnds],
        delivery: stdin!("Word Transformation", "uva_429"),
    },
    Problem {
        name: "uva-10150",
        syntax: &uva_10150::Doublets,
        answer: Answer::AnyLadder,
        steps: Steps::Change,
        require: Require::Both,
        requires_same_ends: false,
        limits: Limits { words: 0..=25_143, letters: 1..=16, ..LOWER_CASE },
        usual: None,
        silences: &[EqualEnds, UnlistedEnd],
        delivery: stdin!("Doublets", "uva_10150"),
    },
    Problem {
        name: "programmers-43163",
        answer: Answer::Steps(0),
        limits: Limits { words: 3..=50, letters: 3..=10, ..LEETCODE_127.limits },
        delivery: Delivery::Call(Site {
            shares_process: false,
            ..calls(&[("solution", EndsFirst)])
        }),
        ..LEETCODE_127
    },
    Problem {
        name: "spoj-ppath",
        syntax: &prime_path::PrimePath,
        answer: Answer::Steps(-1),
        steps: Steps::Change,
        require: Require::Both,
        requires_same_ends: false,
        limits: Limits { letters: 4..=4, listed_ends: true, most_pairs: 100, ..Limits::NONE },
        usual: None,
        silences: &[],
        delivery: stdin!("Prime Path", "prime_path"),
    },
    Problem {
        name: "kth-ordkedjor",
        syntax: &ordkedjor::Ordkedjor,
        answer: Answer::AnyLadder,
        steps: Steps::Change,
        require: Require::Both,
        requires_same_ends: true,
        limits: Limits { words: 1..=4000, ..SWEDISH },
        usual: Some(Limits { words: 1..=3600, distinct_words: true, ..SWEDISH }),
        silences: &[EqualEnds],
        delivery: stdin!("Word Chains", "ordkedjor"),
    },
    GEEKS_FOR_GEEKS,
    Problem {
        name: "geeksforgeeks-2",
        syntax: &json::Json { has_ladder_lines: true },
        answer: Answer::AllLadders,
        delivery: Delivery::Call(calls(&[
            ("findSequences", EndsFirst),
            ("findSequences", WordsFirst),
        ])),
        ..GEEKS_FOR_GEEKS
    },
    Problem {
        name: "interviewbit-1",
        require: Require::None,
        requires_same_ends: false,
        limits: Limits { words: 1..=5000, letters: 1..=25, ..LINTCODE },
        delivery: Delivery::Call(calls(&[("solve", EndsFirst), ("ladderLength", EndsFirst)])),
        ..LEETCODE_127
    },
    Problem {
        name: "codingninjas-1102319",
        answer: Answer::Words(-1),
        limits: Limits { words: 1..=100, letters: 1..=100, distinct_ends: true, ..LINTCODE },
        delivery: Delivery::Call(calls(&[("wordLadder", EndsFirst)])),
        ..LEETCODE_127
    },
    Problem {
        name: "kamacoder-110",
        syntax: &kamacoder::KamaCoder,
        require: Require::None,
        requires_same_ends: false,
        limits: KAMACODER,
        usual: Some(Limits { distinct_ends: true, ..KAMACODER }),
        delivery: stdin!("String Migration", "kamacoder"),
        ..LEETCODE_127
    },
];

impl Problem {
    /// Every problem that is known.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// The problem with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().find(|problem| problem.name == name)
    }

    /// The same problem with other kinds of step, as a course may set it.
    ///
    /// ```
    /// use wordladder::Steps;
    /// use wordladder::judge::{Problem, Text};
    ///
    /// let problem = Problem::named("leetcode-127").unwrap().with_steps(Steps::Edit);
    /// let mut answer = Vec::new();
    /// problem.solve(&Text::new("input", r#""at" "cart" ["cat", "cart"]"#), &mut answer)?;
    /// assert_eq!(answer, b"3\n");
    /// # Ok::<(), wordladder::judge::Error>(())
    /// ```
    pub fn with_steps(&'static self, steps: Steps) -> &'static Self {
        static VARIANTS: LazyLock<Vec<Problem>> = LazyLock::new(|| {
            Steps::all().flat_map(|steps| ALL.iter().map(move |it| it.under(steps))).collect()
        });
        if steps == self.steps {
            return self;
        }
        VARIANTS.iter().find(|it| it.name == self.name && it.steps == steps).unwrap_or(self)
    }

    /// See [`Site::twin`].
    #[cfg(feature = "judge")]
    pub(super) fn twin(&self) -> Option<&'static Self> {
        let Delivery::Call(site) = self.delivery else { return None };
        Some(Self::named(site.twin?)?.with_steps(self.steps))
    }
}
