use super::{Call, Language, Recipe, SEVERAL_SOLUTIONS, Sign};
use crate::judge::{Result, Text};

pub(super) const JAVASCRIPT: Language = Language {
    extensions: &["js", "cjs"],
    recipe,
    install: "install Node.js; on Debian, apt install nodejs",
    lacks: &[NO_LODASH],
    misfits: &[Sign { texts: &["has already been declared"], cause: SEVERAL_SOLUTIONS }],
};

pub(super) const NO_LODASH: Sign = Sign {
    texts: &["lodash is not installed"],
    cause: "this solution needs lodash; run `npm install lodash` here, or on Debian, apt install node-lodash",
};

pub(super) fn recipe(code: &str, call: Option<Call>) -> Result<Recipe> {
    // Or a package.json in some folder above could make modules of the scripts.
    let mut files = vec![Text::new("solution.js", code), Text::new("package.json", "{}")];
    let Some(call) = call else {
        let compile = vec!["node --check solution.js".into()];
        let run = "node --enable-source-maps solution.js".into();
        return Ok(Recipe { files, compile, run, ..Recipe::default() });
    };
    files.extend([
        Text::new("driver.js", include_str!("../drivers/driver.js")),
        Text::new("queues.js", include_str!("../drivers/queues.js")),
        Text::new("lodash.js", include_str!("../drivers/lodash.js")),
    ]);
    let run = format!("node --enable-source-maps driver.js {}", call.arguments());
    Ok(Recipe { files, run, ..Recipe::default() })
}
