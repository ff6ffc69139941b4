use super::cpp::{self, AS_A_JUDGE, OUTPUT};
use super::{AS_A_COMMAND, Call, Controls, Language, Recipe};
use crate::judge::run::sanitizer::SANITIZED;
use crate::judge::{Error, Result, Text};

pub(super) const C: Language = Language {
    extensions: &["c"],
    recipe,
    tools: &["cc"],
    controls: Controls {
        method: "",
        program: "#include <stdio.h>\nint main() { return puts(\"0\") < 0; }",
    },
    install: "install GCC or Clang; on Debian, apt install gcc",
    ..cpp::CPP
};

fn recipe(code: &str, call: Option<&Call>) -> Result<Recipe> {
    if call.is_some() {
        return Err(Error::Refused(format!(
            "a solution in C must be for a problem that reads stdin. {AS_A_COMMAND}"
        )));
    }
    Ok(Recipe {
        files: vec![Text::new("solution.c", code), cpp::all_headers()],
        compile: vec![
            format!("cc -std=gnu11 {SANITIZED} {OUTPUT} {AS_A_JUDGE} solution.c -lm"),
            // The judges' older compilers let a function be called with no declaration.
            format!("cc -std=gnu89 -O2 {OUTPUT} {AS_A_JUDGE} solution.c -lm"),
            // Authors save C++ under this name too.
            format!("c++ {SANITIZED} {OUTPUT} {AS_A_JUDGE} -x c++ solution.c"),
        ],
        ..cpp::compiled()
    })
}
