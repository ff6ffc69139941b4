//! The judges' problems. To add one, give it a row here, and a file if its syntax is new.

mod json;
mod uva_10150;
mod uva_429;

use super::problem::{A_TO_Z, Limits, Problem};
use super::syntax::Answer;
use crate::Require;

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
};

const LINTCODE_120: Problem = Problem {
    name: "lintcode-120",
    require: Require::None,
    requires_same_ends: false,
    limits: Limits { words: 0..=5000, ..Limits::NONE },
    ..LEETCODE_127
};

static ALL: &[Problem] = &[
    Problem {
        name: "leetcode-126",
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
        limits: Limits::NONE,
        ..LINTCODE_120
    },
    Problem {
        name: "uva-429",
        syntax: &uva_429::Uva429,
        answer: Answer::Steps,
        require: Require::Both,
        requires_same_ends: false,
        limits: Limits { words: 0..=200, letters: 1..=10, always_solvable: true, ..Limits::NONE },
    },
    Problem {
        name: "uva-10150",
        syntax: &uva_10150::Doublets,
        answer: Answer::AnyLadder,
        require: Require::Both,
        requires_same_ends: false,
        limits: Limits { words: 0..=25_143, letters: 1..=16, ..Limits::NONE },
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
