//! Runs a solution's file. A test of a language whose tools are missing is reported as skipped, unless
//! ALL_LANGUAGES is set, as it is in CI.

use std::io::Write;
use std::process::Command;

use super::CASE;
use crate::shell::{Ran, Shell, finish};

pub fn can_run(extension: &str) -> bool {
    let program = match extension {
        "c" if cfg!(windows) => "gcc",
        "py" if cfg!(windows) => "python",
        "ts" if cfg!(windows) => "tsc.cmd",
        "c" => "cc",
        "cpp" => "c++",
        "go" => "go",
        "java" => "javac",
        "js" => "node",
        "py" => "python3",
        "rs" => "rustc",
        "ts" => "tsc",
        _ => panic!("no tool is known for .{extension}"),
    };
    let is_there = Command::new(program).arg("--version").output().is_ok();
    if !is_there {
        skip(&format!(".{extension}"), &format!("{program} is not installed"));
    }
    is_there
}

#[cfg(unix)]
pub fn can_confine() -> bool {
    let ran = Shell::new().run("judge grade spoj-ppath . -n 1 -- true");
    if ran.status == 0 {
        return true;
    }
    assert_eq!(ran.says(2, "pass --trust"), "");
    if cfg!(target_os = "linux") {
        skip("confinement", "this kernel cannot confine");
    }
    false
}

fn skip(what: &str, reason: &str) {
    assert!(std::env::var_os("ALL_LANGUAGES").is_none(), "{reason}");
    // The harness would hide an `eprintln!` of a test that passes.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let line = format!("SKIPPED: {what} in {test}, because {reason}\n");
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// The file's name would do harm in a shell. Nothing may be left in the temporary folder.
pub fn judge(args: &str, extension: &str, source: impl AsRef<[u8]>) -> Ran {
    let (shell, name) = (Shell::new(), format!("-$(touch hurt) a.{extension}"));
    shell.write(&name, source);
    shell.write("case", CASE);
    std::fs::create_dir(shell.path("tmp")).unwrap();
    let mut command = shell.command(&format!("judge {args} --time-limit 600"));
    let ran = finish(
        command
            .arg(format!("--solution={name}"))
            .envs(["TMPDIR", "TMP"].map(|it| (it, shell.path("tmp")))),
    );
    assert!(shell.path("tmp").read_dir().unwrap().next().is_none() && !shell.path("hurt").exists());
    ran
}
