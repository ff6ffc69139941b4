//! LeetCode 126, Word Ladder II.

use wordladder::Require;

use crate::judge::json_syntax::Json;
use crate::judge::problem::{A_TO_Z, Answer, Format, Limits};

pub static FORMAT: Format = Format {
    name: "leetcode-126",
    syntax: &Json,
    answer: Answer::AllLadders,
    require: Require::End,
    requires_same_ends: true,
    limits: Limits {
        words: 1..=500,
        letters: 1..=5,
        alphabet: Some(A_TO_Z),
        one_length: true,
        distinct_words: true,
        distinct_ends: true,
        answer_words: Some(100_000),
        ..Limits::NONE
    },
};
