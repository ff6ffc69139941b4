//! A fault of the machine is no verdict and no mark.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, SystemTime};

use super::CASE;
use super::solutions::PYTHON;
use super::tools::{can_confine, can_run};
use crate::shell::{Ran, Shell};

const CPP: &str =
    "struct Solution { int ladderLength(string, string, vector<string> &) { return 5; } };";

pub fn install(shell: &Shell, name: &str, script: &str) {
    shell.write(name, format!("#!/bin/sh\n{script}\n"));
    std::fs::set_permissions(shell.path(name), PermissionsExt::from_mode(0o755)).unwrap();
}

/// Runs `judge` with the folder `bin` first on the PATH.
pub fn judge(shell: &Shell, args: &str) -> Ran {
    shell.script(&format!("PATH=$PWD/bin:$PATH \"$0\" judge {args}"))
}

/// What `run`, `stress` and `grade` say of a right solution, when `tool` first runs this script.
fn with_tool(tool: &str, script: &str, file: &str, source: &str) -> [Ran; 3] {
    let shell = Shell::new();
    let real = shell.script(&format!("command -v {tool}")).ok();
    install(&shell, &format!("bin/{tool}"), &format!("real={real}{script}\nexec $real \"$@\""));
    shell.write("tests/1.in", CASE);
    shell.write(file, source);
    [
        format!("run leetcode-127 tests/1.in --solution {file}"),
        format!("stress leetcode-127 --input tests/1.in --solution {file}"),
        format!("grade leetcode-127 --tests tests --trust {file}"),
    ]
    .map(|args| judge(&shell, &format!("{args} --time-limit 600")))
}

#[track_caller]
fn assert_passes([run, stress, grade]: [Ran; 3]) {
    run.ok();
    stress.ok();
    assert!(grade.ok().ends_with("\t1\t1\t\n"));
}

#[test]
fn a_tool_that_does_not_work_stops_with_its_own_words() {
    for (tool, extension, source) in [("python3", "py", PYTHON), ("c++", "cpp", CPP)] {
        if can_run(extension) {
            for ran in with_tool(
                tool,
                "echo Get it from the store >&2; exit 49",
                &format!("a.{extension}"),
                source,
            ) {
                assert_eq!(ran.says(2, "Get it from the store"), "");
            }
        }
    }
}

#[test]
fn a_compiler_from_before_cpp_23_will_do() {
    if can_run("cpp") {
        assert_passes(with_tool(
            "c++",
            r#"case "$*" in *++2b* | *++20*) exit 1; esac"#,
            "a.cpp",
            CPP,
        ));
    }
}

#[test]
fn the_plain_build_stands_in_for_a_sanitizer_that_does_not_start() {
    for start in ["while :; do :; done", "exit 1"] {
        let script = format!(
            r#"case "$*" in *-fsanitize*) printf '#!/bin/sh\n{start}' >program; exec chmod +x program; esac"#
        );
        if can_run("cpp") {
            assert_passes(with_tool("c++", &script, "a.cpp", CPP));
        }
    }
}

#[test]
fn rust_may_be_of_either_edition() {
    for body in ["let gen = 5; gen", "if let Some(_) = c.first() && true { 5 } else { 0 }"] {
        if can_run("rs") {
            let source = format!(
                "fn ladder_length(_: String, _: String, c: Vec<String>) -> i32 {{ {body} }}"
            );
            super::tools::judge("run leetcode-127 case", "rs", source).ok();
        }
    }
}

/// With one input, whose answer is 6, and two students who have that in the file `answer`.
fn class() -> Shell {
    let shell = Shell::new();
    shell.write("tests/1.in", "1\n1033 8179\n");
    shell.write("class/a/answer", "6");
    shell.write("class/b/answer", "6");
    shell
}

const GRADE: &str = "grade spoj-ppath --tests tests --time-limit 600 'class/*'";
const FULL_MARKS: &str = "class/a\t1\t1\t\nclass/b\t1\t1\t\n";

#[test]
fn a_course_whose_tool_is_missing_or_broken_gets_no_table() {
    let shell = class();
    shell.write("Makefile", "all:\n\tno-such-tool\n");
    install(&shell, "bin/broken", "echo no licence; exit 1");
    for (how, said) in [
        ("--build 'no-such-tool a.c' -- cat answer", "no-such-tool"),
        ("--build 'env no-such-tool' -- cat answer", "no-such-tool"),
        ("--with Makefile --build make -- cat answer", "missing here"),
        ("-- no-such-tool", "no-such-tool"),
        ("-- sh -c no-such-tool", "no-such-tool"),
        ("--build broken -- cat answer", "no licence"),
    ] {
        assert_eq!(judge(&shell, &format!("{GRADE} --trust {how}")).says(2, said), "");
    }
    judge(&shell, "stress spoj-ppath -- sh -c no-such-tool").says(2, "no-such-tool");
}

#[test]
fn a_student_who_prints_that_a_tool_is_missing_loses_only_their_own_marks() {
    let shell = class();
    shell.write("class/a/run", "cat answer");
    shell.write("class/b/run", "no-such-tool");
    let table = judge(&shell, &format!("{GRADE} --trust -- sh run")).ok();
    assert!(table.starts_with("class/a\t1\t1\t\nclass/b\t0\t"), "{table}");
}

#[test]
fn a_class_that_wrote_for_another_problem_gets_no_table() {
    if can_run("py") {
        let shell = Shell::new();
        shell.write("a.py", PYTHON);
        assert_eq!(
            shell.run("judge grade leetcode-433 a.py -n 1 --trust").says(2, "leetcode-127"),
            ""
        );
    }
}

#[test]
fn a_confined_build_can_use_the_courses_tools_and_go_modules() {
    if !can_confine() {
        return;
    }
    let shell = class();
    install(&shell, "bin/course-cc", "cp answer built");
    install(&shell, "elsewhere/cc", "cp answer built");
    shell.write("build", "course-cc");
    for script in ["sh build", "$PWD/elsewhere/cc"] {
        let ran = judge(&shell, &format!("{GRADE} --with build --build \"{script}\" -- cat built"));
        assert_eq!(ran.ok(), FULL_MARKS);
    }
    if can_run("go") {
        shell.write("go/go.mod", "module ladder\n");
        shell.write("go/main.go", "package main\nfunc main() {}\n");
        let ran = judge(&shell, &format!("{GRADE} --with go --build 'go build .' -- cat answer"));
        assert_eq!(ran.ok(), FULL_MARKS);
    }
}

#[test]
fn a_teachers_file_is_newer_than_any_of_the_students() {
    let (shell, year) = (class(), Duration::from_secs(365 * 86_400));
    shell.write("adapter", "");
    for (file, time) in
        [("adapter", SystemTime::now() - year), ("class/a/answer", SystemTime::now() + year)]
    {
        std::fs::File::open(shell.path(file)).unwrap().set_modified(time).unwrap();
    }
    let how = "--with adapter --build '[ adapter -nt answer ]' -- cat answer";
    assert_eq!(judge(&shell, &format!("{GRADE} --trust {how}")).ok(), FULL_MARKS);
}

#[test]
fn a_crashs_row_names_the_exception() {
    for (extension, source, named) in [
        (
            "cpp",
            "#include <stdexcept>\nint main() { throw std::range_error(\"no way\"); }",
            "no way",
        ),
        ("go", "func main() { panic(\"no way\") }", "panic: no way"),
        (
            "java",
            "class A { public static void main(String[] a) { throw new Error(\"no way\"); } }",
            "Error: no way",
        ),
        ("js", "throw new RangeError('no ' + 'way');", "RangeError: no way"),
        ("py", "raise KeyError('no way')", "KeyError: 'no way'"),
        ("rs", "fn main() { panic!(\"no way\") }", "\"no way\""),
    ] {
        if can_run(extension) {
            let shell = Shell::new();
            shell.write(&format!("a.{extension}"), source);
            let table = shell.run("judge grade spoj-ppath . -n 1 --time-limit 600 --trust").ok();
            assert!(table.contains(named), "{table}");
        }
    }
}
