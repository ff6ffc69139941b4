use super::javascript::{self, JAVASCRIPT};
use super::{Call, Language, Recipe, Sign};
use crate::judge::{Result, Text};

pub(super) const TYPESCRIPT: Language = Language {
    extensions: &["ts"],
    recipe,
    tools: &["node", "tsc"],
    install: "install Node.js and TypeScript; on Debian, apt install node-typescript",
    lacks: &[NO_COMPILER],
    ..JAVASCRIPT
};

const NO_COMPILER: Sign = Sign {
    texts: &["tsc is not installed"],
    cause: "this solution needs the program tsc; run `npm install --global typescript`, or on Debian, apt install node-typescript",
};

/// The compiler writes `solution.js`, and the rest is as for JavaScript.
fn recipe(code: &str, call: Option<&Call>) -> Result<Recipe> {
    let mut recipe = javascript::recipe(code, call)?;
    recipe.files[0] = Text::new("solution.ts", recipe.files[0].bytes());
    recipe.files.push(Text::new("transpile.js", include_str!("../drivers/transpile.js")));
    recipe.compile = vec!["node transpile.js".into()];
    Ok(recipe)
}
