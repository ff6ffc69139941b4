//! LintCode 121, Word Ladder II.

use wordladder::Require;

use crate::judge::json_syntax::Json;
use crate::judge::problem::{Answer, Format, Limits};

pub static FORMAT: Format = Format {
    name: "lintcode-121",
    syntax: &Json,
    answer: Answer::AllLadders,
    require: Require::None,
    requires_same_ends: false,
    limits: Limits::NONE,
};
