//! How a solution in each language is saved, compiled and run.

use std::path::Path;

use super::{Error, Result, Text};

/// What LeetCode supplies. It shares the solution's first line, so that line numbers stay right.
const JAVA_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
/// The sanitizer is what gives a crash its line numbers. LeetCode compiles with it too.
const COMPILE_CPP: &str = "c++ -std=c++20 -O1 -g -fsanitize=address -o program";

const JAVA_FLAGS: &str = "-Xss256m -XX:-UsePerfData -cp .";

#[derive(Clone, Copy)]
pub(super) enum Language {
    Cpp,
    Java,
    JavaScript,
    Python,
}

/// The method that a site calls.
#[derive(Clone, Copy)]
pub(super) struct Call {
    pub names: [&'static str; 2],
    /// Whether it is given the words as a set.
    pub as_set: bool,
}

/// A command's words are split at spaces, and an empty command is not run.
pub(super) struct Recipe {
    pub source: Text,
    pub driver: Option<Text>,
    pub compile: String,
    pub run: String,
}

impl Language {
    pub fn of(name: &str) -> Result<Self> {
        let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
        match extension.to_str() {
            Some("cpp" | "cc" | "cxx") => Ok(Self::Cpp),
            Some("java") => Ok(Self::Java),
            Some("js") => Ok(Self::JavaScript),
            Some("py") => Ok(Self::Python),
            _ => Err(Error::Refused(format!(
                "{name}: a solution's name must end in .py, .cpp, .java or .js"
            ))),
        }
    }

    /// For a whole program, which reads stdin.
    pub fn standalone(self, code: &str) -> Recipe {
        match self {
            Self::Cpp => Recipe {
                source: Text::new("solution.cpp", code),
                driver: None,
                compile: format!("{COMPILE_CPP} solution.cpp"),
                run: "./program".into(),
            },
            Self::Java => {
                let class = main_class(code);
                Recipe {
                    source: Text::new(&format!("{class}.java"), code),
                    driver: None,
                    compile: format!("javac -encoding UTF-8 {class}.java"),
                    run: format!("java -Dfile.encoding=UTF-8 {JAVA_FLAGS} {class}"),
                }
            }
            Self::JavaScript => Recipe {
                source: Text::new("solution.js", code),
                driver: None,
                compile: "node --check solution.js".into(),
                run: "node solution.js".into(),
            },
            Self::Python => Recipe {
                source: Text::new("solution.py", code),
                driver: None,
                compile: "python3 -m py_compile solution.py".into(),
                run: "python3 solution.py".into(),
            },
        }
    }

    /// For a method, which a driver calls.
    pub fn driven(self, code: &str, call: Call) -> Recipe {
        let [first, second] = call.names;
        let container = if call.as_set { "set" } else { "list" };
        let arguments = format!("{container} {first} {second}");
        match self {
            Self::Cpp => Recipe {
                source: Text::new("solution.cpp", code),
                driver: Some(Text::new("driver.cpp", include_str!("drivers/driver.cpp"))),
                compile: format!(
                    "{COMPILE_CPP} -DFIRST_NAME={first} -DSECOND_NAME={second} driver.cpp"
                ),
                run: "./program".into(),
            },
            Self::Java => Recipe {
                source: Text::new("Solution.java", format!("{JAVA_IMPORTS}{code}")),
                driver: Some(Text::new("Driver.java", include_str!("drivers/Driver.java"))),
                compile: "javac -encoding UTF-8 Solution.java Driver.java".into(),
                run: format!("java {JAVA_FLAGS} Driver {arguments}"),
            },
            Self::JavaScript => Recipe {
                source: Text::new("solution.js", code),
                driver: Some(Text::new("driver.js", include_str!("drivers/driver.js"))),
                compile: String::new(),
                run: format!("node driver.js {arguments}"),
            },
            Self::Python => Recipe {
                source: Text::new("solution.py", code),
                driver: Some(Text::new("driver.py", include_str!("drivers/driver.py"))),
                compile: String::new(),
                run: format!("python3 driver.py {arguments}"),
            },
        }
    }
}

/// Java wants a file named after its public class, and runs the class that has `main`.
fn main_class(code: &str) -> &str {
    let before_main = code.split("void main").next().unwrap_or(code);
    let declares = |line: &&str| {
        ["public class ", "public final class ", "class ", "final class "]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let line = before_main
        .lines()
        .rfind(declares)
        .or_else(|| before_main.lines().map(str::trim).find(declares));
    let name = line.and_then(|line| {
        line.split_once("class ")?
            .1
            .trim_start()
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .next()
    });
    name.filter(|name| !name.is_empty()).unwrap_or("Main")
}
