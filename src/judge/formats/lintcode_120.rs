//! LintCode 120, Word Ladder.

use wordladder::Require;

use crate::judge::json_syntax::Json;
use crate::judge::problem::{Answer, Format, Limits};

pub static FORMAT: Format = Format {
    name: "lintcode-120",
    syntax: &Json,
    answer: Answer::Length,
    require: Require::None,
    requires_same_ends: false,
    limits: Limits { words: 0..=5000, ..Limits::NONE },
};
