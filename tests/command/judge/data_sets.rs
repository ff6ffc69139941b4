//! UVa 429 sends several data sets to one run of a program.

use super::tools::can_run;
use crate::shell::Shell;

const RIGHT: &str = include_str!("../../bugs/solutions/uva_429.py");
const TWO_SETS: &str = "2\n\nan\nat\nit\n*\nan it\n\nan\non\nof\nif\nit\n*\nan it\n";

#[test]
fn a_program_that_is_right_only_for_one_set_fails_and_is_told_why() {
    if !can_run("py") {
        return;
    }
    let shell = Shell::new();
    shell.write("case", TWO_SETS);
    shell.write("right.py", RIGHT);
    let run = |file: &str| {
        shell.run(&format!("judge run uva-429 case --time-limit 600 --solution {file}"))
    };
    assert_eq!(run("right.py").ok().matches("accepted").count(), 1);
    for (old, new) in [
        ("words = listed", "words += listed"),
        (r#""\n".join(answers)"#, "''.join(answers)"),
        ("[1:]:", "[1:2]:"),
    ] {
        shell.write("wrong.py", RIGHT.replace(old, new));
        run("wrong.py").says(1, "each data set right alone");
        let stress = "judge stress uva-429 --time-limit 600 --shrink-time 600 --solution wrong.py";
        let small = shell.run(stress).says(1, "each data set right alone");
        assert!(small.starts_with("2\n") && small.lines().count() < 20, "{small}");
    }
}

#[test]
fn the_blank_line_between_sets_is_checked_unless_spacing_is_ignored() {
    let shell = Shell::new();
    shell.write("in", TWO_SETS);
    shell.write("answer", "an it 2\r\n\r\nan it 4\r\n");
    shell.write("out", "an it 2\nan it 4\n");
    shell.run("judge check uva-429 --testlib in answer answer").ok();
    shell.run("judge check uva-429 --testlib in out answer").says(2, "a blank line");
    assert_eq!(shell.feed("judge check uva-429 --icpc in answer .", shell.read("out")).status, 42);
}

#[test]
fn an_input_that_asks_nothing_is_not_valid() {
    for (format, input) in
        [("spoj-ppath", "0\n"), ("uva-10150", "at\n\n"), ("uva-429", "1\n\nat\n*\n")]
    {
        Shell::new().feed(&format!("judge validate {format} --strict"), input).says(3, "no pair");
    }
}
