use super::source::{Token, blanked, find, replaced_classes, statement, tokens};
use super::{Call, Controls, Language, Recipe, Sign};
use crate::judge::{Result, Text};

pub(super) const JAVA: Language = Language {
    extensions: &["java"],
    recipe,
    tools: &["javac", "java"],
    controls: Controls {
        method: "class Solution { int ladderLength(String a, String b, List<String> c) { return c.size(); } }",
        program: "class Main { public static void main(String[] a) { System.out.println(0); } }",
    },
    cache: None,
    install: "install a JDK; on Debian, apt install default-jdk-headless",
    lacks: &[Sign {
        texts: &["Error occurred during initialization of VM"],
        cause: "Java cannot start here; lift any `ulimit -v`",
    }],
    misfits: &[],
};

/// What the sites supply. A class of the solution's own wins over each.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.function.*; import java.util.stream.*; import javafx.util.*; ";
/// With the folder as its source path, javac would take `Pair.java` for a class of no package.
const COMPILE: &str = "javac -J-XX:-UsePerfData -encoding UTF-8 -nowarn -sourcepath none -d .";
/// One collector and a small nursery make time and memory the same on any size of machine.
const RUN: &str = "java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Xss256m -Xmn32m -XX:+UseSerialGC -XX:-UsePerfData -cp .";

fn recipe(code: &str, call: Option<&Call>) -> Result<Recipe> {
    let tokens = tokens(code);
    let package = find(&tokens, &["package"]);
    let pair = find(&tokens, &["import", "javafx", ".", "util", ".", "Pair"]);
    let statements = package.into_iter().chain(pair).filter_map(|at| statement(&tokens[at..]));
    // A public class would need a file of its own name.
    let publics = tokens.iter().filter(|token| token.depth == 0 && token.text == "public");
    let replaced = replaced_classes(&tokens);
    let has_repeats = !replaced.is_empty();
    let publics = publics.map(|token| token.start..token.end());
    let code = blanked(code, statements.chain(publics).chain(replaced));

    let mut files = vec![
        // The imports share the first line, so that line numbers stay right.
        Text::new("Solution.java", format!("{IMPORTS}{code}")),
        Text::new("Pair.java", include_str!("../drivers/Pair.java")),
    ];
    let run = match call {
        Some(call) => {
            files.push(Text::new("SiteDriver.java", include_str!("../drivers/SiteDriver.java")));
            format!("{RUN} SiteDriver {}", call.arguments())
        }
        None => format!("{RUN} -DONLINE_JUDGE=true {}", main_class(&tokens).unwrap_or("Main")),
    };
    let names = Vec::from_iter(files.iter().map(Text::name)).join(" ");
    Ok(Recipe {
        files,
        compile: vec![format!("{COMPILE} {names}")],
        run,
        has_repeats,
        ..Recipe::default()
    })
}

fn main_class<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let before = &tokens[..find(tokens, &["void", "main", "("])?];
    let declaration = before.windows(2).rfind(|pair| pair[0].depth == 0 && pair[0].text == "class");
    Some(declaration?[1].text)
}
