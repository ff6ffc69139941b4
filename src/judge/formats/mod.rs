//! What each site sends and expects. To add a problem, give it a row here, and a file if its syntax is new.

pub(super) mod case;
mod json;
mod ordkedjor;
mod paste;
mod prime_path;
pub(super) mod problem;
pub(super) mod scanner;
pub(super) mod syntax;
pub(super) mod text;
mod uva_10150;
mod uva_429;

use self::problem::Silence::{EqualEnds, UnlistedEnd};
use self::problem::{A_TO_Z, Delivery, Limits, Parts, Problem};
use self::syntax::Answer;
use crate::Require;

const fn leetcode(names: [&'static str; 2]) -> Delivery {
    Delivery::Call { names, as_set: false, shares_process: true }
}

const fn lintcode(names: [&'static str; 2]) -> Delivery {
    Delivery::Call { names, as_set: true, shares_process: false }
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

const LEETCODE_127: Problem = Problem {
    name: "leetcode-127",
    syntax: &json::Json,
    answer: Answer::Length,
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
    delivery: leetcode(["ladderLength", "wordLadderLength"]),
};

const LINTCODE_120: Problem = Problem {
    name: "lintcode-120",
    require: Require::None,
    requires_same_ends: false,
    limits: Limits { words: 0..=5000, ..LINTCODE },
    usual: Some(Limits { words: 0..=5000, letters: 1..=4, ..LEETCODE_127.limits }),
    delivery: lintcode(["ladderLength", "ladder_length"]),
    ..LEETCODE_127
};

static ALL: &[Problem] = &[
    Problem {
        name: "leetcode-126",
        delivery: leetcode(["findLadders", "findSequences"]),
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
        delivery: leetcode(["minMutation"; 2]),
        answer: Answer::Steps,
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
        delivery: lintcode(["findLadders", "find_ladders"]),
        ..LINTCODE_120
    },
    Problem {
        name: "uva-429",
        syntax: &uva_429::Uva429,
        answer: Answer::Steps,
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
        require: Require::Both,
        requires_same_ends: false,
        limits: Limits { words: 0..=25_143, letters: 1..=16, ..LOWER_CASE },
        usual: None,
        silences: &[EqualEnds, UnlistedEnd],
        delivery: stdin!("Doublets", "uva_10150"),
    },
    Problem {
        name: "programmers-43163",
        answer: Answer::StepsOrZero,
        limits: Limits { words: 3..=50, letters: 3..=10, ..LEETCODE_127.limits },
        delivery: Delivery::Call { names: ["solution"; 2], as_set: false, shares_process: false },
        ..LEETCODE_127
    },
    Problem {
        name: "spoj-ppath",
        syntax: &prime_path::PrimePath,
        answer: Answer::Steps,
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
        require: Require::Both,
        requires_same_ends: true,
        limits: Limits { words: 1..=4000, ..SWEDISH },
        usual: Some(Limits { words: 1..=3600, distinct_words: true, ..SWEDISH }),
        silences: &[EqualEnds],
        delivery: stdin!("Word Chains", "ordkedjor"),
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
}
