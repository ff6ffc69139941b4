use super::source::{blanked, replaced_classes, tokens};
use super::{Call, Language, Recipe, SEVERAL_SOLUTIONS, Sign};
use crate::judge::{Result, Text};

pub(super) const CPP: Language = Language {
    extensions: &["cpp", "cc", "cxx", "c++"],
    recipe,
    install: "install GCC or Clang; on Debian, apt install g++",
    lacks: &[Sign {
        texts: &["ReserveShadowMemoryRange failed", "Shadow memory range interleaves"],
        cause: "AddressSanitizer cannot start here; lift any `ulimit -v`",
    }],
    misfits: &[Sign { texts: &["redefinition of"], cause: SEVERAL_SOLUTIONS }],
};

/// The sanitizer is what gives a crash its line numbers. LeetCode compiles with it too.
pub(super) const SANITIZED: &str = "-O1 -g -w -fsanitize=address -o program";
/// For a compiler that has no sanitizer, or no C++23.
const PLAIN: &str = "-std=gnu++20 -O2 -w -o program";
/// What the older judges have: `gets`, and headers that bring in others.
const OLD: &str = "-std=gnu++11 -include cstring -include cstdlib -include cstdio -include climits";

/// The small quarantine keeps freed memory from counting against the limit.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:\
    malloc_context_size=0:stack_trace_format='at %s:%l'";

pub(super) fn compiled() -> Recipe {
    let environment = vec![("ASAN_OPTIONS", SANITIZER_OPTIONS)];
    Recipe { run: "./program".into(), environment, ..Recipe::default() }
}

fn recipe(code: &str, call: Option<Call>) -> Result<Recipe> {
    // Under `#if`, a class may rightly be defined twice.
    let replaced =
        if code.contains("#else") { Vec::new() } else { replaced_classes(&tokens(code)) };
    let has_repeats = !replaced.is_empty();
    let mut files = vec![Text::new("solution.cpp", blanked(code, replaced))];
    let mut ways = vec![format!("-std=gnu++2b {SANITIZED}"), PLAIN.to_owned()];
    let input = match call {
        Some(Call { names: [first, second], .. }) => {
            files.push(Text::new("driver.cpp", include_str!("../drivers/driver.cpp")));
            format!("-DFIRST_NAME={first} -DSECOND_NAME={second} driver.cpp")
        }
        None => {
            ways.insert(1, format!("{OLD} {SANITIZED}"));
            "solution.cpp".to_owned()
        }
    };
    let compile = ways.iter().map(|way| format!("c++ {way} {input}")).collect();
    Ok(Recipe { files, compile, has_repeats, ..compiled() })
}
