//! LeetCode 127, Word Ladder.

use wordladder::Require;

use crate::judge::json_syntax::Json;
use crate::judge::problem::{A_TO_Z, Answer, Format, Limits};

pub static FORMAT: Format = Format {
    name: "leetcode-127",
    syntax: &Json,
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
