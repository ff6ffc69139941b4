use std::collections::HashMap;

use super::source::tokens;
use super::{Call, Controls, Language, Recipe, SEVERAL_SOLUTIONS, Sign};
use crate::judge::{Result, Text};

pub(super) const JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs"],
    recipe,
    tools: &["node"],
    controls: Controls {
        method: "function ladderLength(a, b, c) { return c.length; }",
        program: "console.log(\"0\");",
    },
    cache: None,
    install: "install Node.js; on Debian, apt install nodejs",
    lacks: &[],
    misfits: &[NO_LODASH, Sign { texts: &["has already been declared"], cause: SEVERAL_SOLUTIONS }],
};

const NO_LODASH: Sign = Sign {
    texts: &["lodash is not installed"],
    cause: "this solution needs lodash; run `npm install lodash` here, or on Debian, apt install node-lodash",
};

pub(super) fn recipe(code: &str, call: Option<&Call>) -> Result<Recipe> {
    // Programs for Baekjoon read stdin only on Linux, and by a name that Windows lacks.
    let mut code = code.replace("process.platform", "\"linux\"         ");
    if cfg!(windows) {
        code = code.replace("\"/dev/stdin\"", "0").replace("'/dev/stdin'", "0");
    }
    let (code, has_repeats) = with_repeats_allowed(&code);
    // Or a package.json in some folder above could make modules of the scripts.
    let mut files = vec![Text::new("solution.js", code), Text::new("package.json", "{}")];
    let Some(call) = call else {
        let compile = vec!["node --check solution.js".into()];
        let run = "node --enable-source-maps solution.js".into();
        return Ok(Recipe { files, compile, run, has_repeats, ..Recipe::default() });
    };
    files.extend([
        Text::new("driver.js", include_str!("../drivers/driver.js")),
        Text::new("queues.js", include_str!("../drivers/queues.js")),
        Text::new("lodash.js", include_str!("../drivers/lodash.js")),
    ]);
    let run = format!("node --enable-source-maps driver.js {}", call.arguments());
    Ok(Recipe { files, run, has_repeats, ..Recipe::default() })
}

/// A name may be declared twice only with `var`. Also returns whether any was.
fn with_repeats_allowed(code: &str) -> (String, bool) {
    let mut declarations = HashMap::<_, Vec<_>>::new();
    for pair in tokens(code).windows(2) {
        let starts_line = pair[0].start == 0 || code[..pair[0].start].ends_with('\n');
        let is_name = pair[1].text.starts_with(char::is_alphabetic);
        if pair[0].depth == 0
            && starts_line
            && is_name
            && ["const", "let", "var"].contains(&pair[0].text)
        {
            declarations.entry(pair[1].text).or_default().push(pair[0]);
        }
    }
    declarations.retain(|_, keywords| keywords.len() > 1);
    let mut code = code.to_owned();
    for keyword in declarations.values().flatten() {
        code.replace_range(keyword.start..keyword.end(), &"var  "[..keyword.text.len()]);
    }
    (code, !declarations.is_empty())
}
