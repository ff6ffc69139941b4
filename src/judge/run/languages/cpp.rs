use super::source::{Token, blanked, find, replaced_classes, tokens};
use super::{Call, Controls, Language, Recipe, SEVERAL_SOLUTIONS, Sign};
use crate::judge::formats::problem::Order;
use crate::judge::run::sanitizer::{PLAIN, SANITIZED};
use crate::judge::{Result, Text};

pub(super) const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    recipe,
    tools: &["c++"],
    controls: Controls {
        method: "struct Solution { int ladderLength(string, string, vector<string> &c) { return c.size(); } };",
        program: "#include <iostream>\n#include <string_view>\nint main() { std::cout << std::string_view(\"0\"); }",
    },
    cache: None,
    install: "install GCC or Clang; on Debian, apt install g++",
    lacks: &[],
    misfits: &[Sign { texts: &["redefinition of"], cause: SEVERAL_SOLUTIONS }],
};

/// Our folder of headers is looked in last, and so only where the library lacks one. Windows would
/// give a program less stack than any judge does.
pub(super) const OUTPUT: &str = if cfg!(windows) {
    "-w -idirafter headers -Wl,--stack,268435456 -o program"
} else {
    "-w -idirafter headers -o program"
};
/// The judges that give input on stdin define this, and programs read a file of their own without it.
pub(super) const AS_A_JUDGE: &str = "-DONLINE_JUDGE";
/// C++23 and C++20, by the names that compilers from before those standards know too.
const DIALECTS: [&str; 2] = ["-std=gnu++2b", "-std=gnu++2a"];
/// What the older judges have: `gets`, and headers that bring in others.
const OLD: &str = "-std=gnu++11 -include cstring -include cstdlib -include cstdio -include climits";

/// The small quarantine keeps freed memory from counting against the limit.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:\
    malloc_context_size=0:stack_trace_format='at %s:%l'";

pub(super) fn compiled() -> Recipe {
    let environment = vec![("ASAN_OPTIONS", SANITIZER_OPTIONS)];
    Recipe { run: "./program".into(), environment, ..Recipe::default() }
}

/// GCC's library has this header, and Apple's has not.
pub(super) fn all_headers() -> Text {
    Text::new("headers/bits/stdc++.h", include_str!("../drivers/stdc++.h"))
}

fn recipe(code: &str, call: Option<&Call>) -> Result<Recipe> {
    let tokens = tokens(code);
    // Under `#if`, a class may rightly be defined twice.
    let replaced = if code.contains("#else") { Vec::new() } else { replaced_classes(&tokens) };
    let has_repeats = !replaced.is_empty();
    let mut files = vec![Text::new("solution.cpp", blanked(code, replaced)), all_headers()];
    let mut ways = Vec::from(DIALECTS.map(|dialect| format!("{dialect} {SANITIZED}")));
    let input = match call {
        Some(call) => {
            files.push(Text::new("driver.cpp", include_str!("../drivers/driver.cpp")));
            files.push(Text::new("site.h", site_header(&tokens, call)));
            "driver.cpp".to_owned()
        }
        None => {
            ways.push(format!("{OLD} {SANITIZED}"));
            format!("{AS_A_JUDGE} solution.cpp")
        }
    };
    // The sanitizer's padding can make large arrays too large to link.
    ways.push(format!("{} {PLAIN}", DIALECTS[1]));
    let compile = ways.iter().map(|way| format!("c++ {way} {OUTPUT} {input}")).collect();
    Ok(Recipe { files, compile, has_repeats, ..compiled() })
}

/// Tells the driver what to call. InterviewBit declares the class, and a solution only defines its method.
fn site_header(tokens: &[Token], call: &Call) -> String {
    let names = Vec::from_iter(call.names.iter().map(|name| format!("TRY({name})"))).join(", ");
    let order =
        if call.order == Order::WordsFirst { "words, begin, end" } else { "begin, end, words" };
    let mut header = format!("#define SITE_METHODS(TRY) {names}\n#define SITE_ARGUMENTS {order}\n");
    let has_class = ["class", "struct"].iter().any(|it| find(tokens, &[it, "Solution"]).is_some());
    let defined = |name: &String| find(tokens, &["int", "Solution", ":", ":", name, "("]);
    if let Some(at) = call.names.iter().find_map(defined).filter(|_| !has_class) {
        let signature = tokens[at + 4..].iter().map(|token| token.text).take_while(|&it| it != "{");
        let signature = Vec::from_iter(signature).join(" ").replace(": :", "::");
        header += &format!("class Solution {{ public: int {signature}; }};\n");
    }
    header
}
