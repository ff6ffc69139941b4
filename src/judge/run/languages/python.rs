use super::{Call, Controls, Language, Recipe, Sign};
use crate::judge::{Result, Text};

pub(super) const PYTHON: Language = Language {
    extensions: &["py", "py3"],
    recipe,
    tools: &["python3"],
    controls: Controls { method: "def ladderLength(a, b, c): return len(c)", program: "print(0)" },
    cache: None,
    install: "install Python 3; on Debian, apt install python3",
    lacks: &[],
    misfits: &[
        Sign {
            texts: &["No module named 'sortedcontainers'"],
            cause: "this solution needs a module; run `pip install sortedcontainers`",
        },
        Sign {
            texts: &["No module named 'numpy'"],
            cause: "this solution needs a module; run `pip install numpy`",
        },
        Sign {
            texts: &[
                "Missing parentheses in call to 'print'",
                "name 'xrange' is not defined",
                "name 'raw_input' is not defined",
                "name 'unichr' is not defined",
                "has no attribute 'iteritems'",
                "has no attribute 'has_key'",
                "module 'sys' has no attribute 'maxint'",
                "module 'string' has no attribute 'lowercase'",
                "No module named 'Queue'",
            ],
            cause: "this is Python 2, and only Python 3 is run",
        },
        Sign {
            texts: &[
                "name 'pairwise' is not defined",
                "cannot import name 'pairwise'",
                "zip() takes no keyword arguments",
                "'int' object has no attribute 'bit_count'",
            ],
            cause: "this solution needs Python 3.10 or later",
        },
    ],
};

fn recipe(code: &str, call: Option<&Call>) -> Result<Recipe> {
    let mut recipe = Recipe {
        files: vec![Text::new("solution.py", code)],
        // With a fixed seed, sets keep one order, so a failure shows again as it is shrunk.
        environment: vec![("PYTHONUTF8", "1"), ("PYTHONHASHSEED", "0")],
        ..Recipe::default()
    };
    if let Some(call) = call {
        recipe.files.push(Text::new("driver.py", include_str!("../drivers/driver.py")));
        recipe.run = format!("python3 driver.py {}", call.arguments());
    } else {
        recipe.compile.push("python3 -m py_compile solution.py".into());
        recipe.run = "python3 solution.py".into();
    }
    Ok(recipe)
}
