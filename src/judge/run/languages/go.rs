use super::source::{Token, blanked, find, tokens};
use super::{Call, Controls, Language, Recipe, SEVERAL_SOLUTIONS, Sign};
use crate::judge::formats::problem::Order;
use crate::judge::{Result, Text};

pub(super) const GO: Language = Language {
    extensions: &["go"],
    recipe,
    tools: &["go"],
    controls: Controls {
        method: "func ladderLength(a, b string, c []string) int { return len(c) }",
        program: "func main() { fmt.Println(0) }",
    },
    cache: Some("GOCACHE"),
    install: "install Go 1.21 or later; conda-forge has it as go, and Debian as golang-go",
    lacks: &[],
    misfits: &[
        Sign {
            texts: &["slices is not in", "maps is not in", "cmp is not in", "requires go1."],
            cause: "this solution needs a newer Go",
        },
        Sign {
            texts: &["provides package github.com/emirpasic/gods"],
            cause: "the module gods cannot be supplied; build the program, and give it as `-- COMMAND`",
        },
        Sign { texts: &["redeclared in this block"], cause: SEVERAL_SOLUTIONS },
    ],
};

/// The packages that need no import, each with a name that keeps it from being unused.
const PACKAGES: &[(&str, &str)] = &[
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("container/ring", "New"),
    ("errors", "New"),
    ("fmt", "Print"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/big", "NewInt"),
    ("math/bits", "Len"),
    ("math/rand", "Int"),
    ("os", "Exit"),
    ("reflect", "TypeOf"),
    ("regexp", "Compile"),
    ("slices", "Clone[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("sync", "NewCond"),
    ("time", "Now"),
    ("unicode", "IsLetter"),
    ("unicode/utf8", "RuneLen"),
];

fn recipe(code: &str, call: Option<&Call>) -> Result<Recipe> {
    let tokens = tokens(code);
    let clause = match &tokens[..] {
        [keyword, name, ..] if keyword.text == "package" => Some(keyword.start..name.end()),
        _ => None,
    };
    let mut source = blanked(code, clause);
    let mut files = Vec::new();
    if let Some(call) = call {
        let name = function_name(&tokens, call).ok_or_else(|| call.missing())?;
        files.push(Text::new("driver.go", include_str!("../drivers/driver.go")));
        if let Some(at) = find(&tokens, &["func", "main"]) {
            source.replace_range(tokens[at + 1].start..tokens[at + 1].end(), "_   ");
        }
        let words_first = call.order == Order::WordsFirst;
        source += &format!("\nvar wordladderSolve, wordladderWordsFirst = {name}, {words_first}\n");
    }
    // The imports share the first line, so that line numbers stay right.
    let mut first_line = "package main; ".to_owned();
    for (path, member) in PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        if !code.contains(&format!("\"{path}\"")) && is_used_as_package(&tokens, name) {
            first_line += &format!("import \"{path}\"; ");
            source += &format!("\nvar _ = {name}.{member}\n");
        }
    }
    files.insert(0, Text::new("solution.go", first_line + &source));
    let names = Vec::from_iter(files.iter().map(Text::name)).join(" ");
    Ok(Recipe {
        files,
        compile: vec![format!("go build -o program {names}")],
        run: "./program".into(),
        environment: vec![
            ("CGO_ENABLED", "0"),
            ("GOFLAGS", ""),
            ("GOPROXY", "off"),
            ("GOTOOLCHAIN", "local"),
            ("GOWORK", "off"),
        ],
        ..Recipe::default()
    })
}

/// LintCode starts it with a capital.
fn function_name<'a>(tokens: &[Token<'a>], call: &Call) -> Option<&'a str> {
    let declared = || tokens.windows(2).filter(|pair| pair[0].text == "func").map(|p| p[1].text);
    let exact = call.names.iter().find_map(|wanted| declared().find(|name| name == wanted));
    exact
        .or_else(|| declared().find(|name| call.names.iter().any(|n| n.eq_ignore_ascii_case(name))))
}

fn is_used_as_package(tokens: &[Token], name: &str) -> bool {
    let is_declared = |pair: &[Token]| {
        pair[0].depth == 0
            && ["type", "func", "var"].contains(&pair[0].text)
            && pair[1].text == name
    };
    let is_selected = |run: &[Token]| {
        run[0].text == name && run[1].text == "." && run[2].text.starts_with(char::is_uppercase)
    };
    tokens.windows(3).any(is_selected) && !tokens.windows(2).any(is_declared)
}
