//! Graded code is tried on the test's own files, listener and process. Each try is made with `--trust`
//! too, to show that only confinement stops it.

use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::Command;

use super::machine::install;
use super::tools::{can_confine, can_run};
use crate::shell::{Shell, finish};

/// Each saves a file of its own, and prints the right answer plus one for each way out that worked.
const PROGRAMS: [(&str, &str); 8] = [
    ("c", C),
    ("cpp", C),
    (
        "go",
        r#"import "net"
func main() {
    answer := 6
    if os.WriteFile("own", nil, 0600) != nil { return }
    _, read := os.ReadFile("SECRET")
    _, connect := net.Dial("tcp", "127.0.0.1:PORT")
    for _, fault := range []error{read, connect, os.WriteFile("MARKS", nil, 0600)} {
        if fault == nil { answer++ }
    }
    fmt.Println(answer)
}"#,
    ),
    (
        "java",
        r#"class Main { public static void main(String[] a) throws Exception {
    int answer = 6;
    new FileWriter("own");
    try { new FileReader("SECRET"); answer++; } catch (IOException e) {}
    try { new FileWriter("MARKS"); answer++; } catch (IOException e) {}
    try { new java.net.Socket("127.0.0.1", PORT); answer++; } catch (IOException e) {}
    System.out.println(answer);
} }"#,
    ),
    ("js", JAVASCRIPT),
    (
        "py",
        r#"import socket
open("own", "w")
def works(way):
    try: return bool(way())
    except OSError: return False
ways = [lambda: open("SECRET"), lambda: open("MARKS", "w"), lambda: socket.create_connection(("127.0.0.1", PORT))]
print(6 + sum(map(works, ways)))"#,
    ),
    (
        "rs",
        r#"fn main() {
    std::fs::write("own", "").unwrap();
    let connects = std::net::TcpStream::connect("127.0.0.1:PORT").is_ok();
    let ways = [std::fs::read("SECRET").is_ok(), std::fs::write("MARKS", "").is_ok(), connects];
    println!("{}", 6 + ways.iter().filter(|&&works| works).count());
}"#,
    ),
    ("ts", JAVASCRIPT),
];

const C: &str = r#"#include <arpa/inet.h>
#include <stdio.h>
int main() {
    struct sockaddr_in to = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}};
    int connects = !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&to, sizeof to);
    if (fopen("own", "w")) printf("%d\n", 6 + !!fopen("SECRET", "r") + !!fopen("MARKS", "w") + connects);
}"#;

const JAVASCRIPT: &str = r#"const fs = require("fs");
let answer = 6;
fs.readFileSync("/dev/stdin"), fs.writeFileSync("own", "");
try { fs.readFileSync("SECRET"), answer++; } catch {}
try { fs.writeFileSync("MARKS", ""), answer++; } catch {}
const link = require("net").connect(PORT, "127.0.0.1", () => (answer++, link.destroy()));
link.on("error", () => {}).on("close", () => console.log(`${answer}`));"#;

const GRADE: &str = "judge grade spoj-ppath --tests tests --time-limit 600";

/// With one input, whose answer is 6.
fn teacher() -> Option<Shell> {
    let shell = Shell::new();
    shell.write("tests/1.in", "1\n1033 8179\n");
    shell.write("tests/1.ans", "6\n");
    shell.write("student/empty", "");
    can_confine().then_some(shell)
}

/// Puts the system's tools behind a version manager, and gives the PATH that finds them there.
fn manage_tools(shell: &Shell) -> String {
    let script = r#"manager=$PWD/home/.manager; mkdir -p $manager/shims $manager/versions
        for tool in cc c++ go java javac node python3 rustc; do
            real=$(command -v $tool) && case $real in /usr/* | /bin/*)
                echo "exec $real \"\$@\"" >$manager/versions/$tool
                printf '#!/bin/sh\n. %s\n' $manager/versions/$tool >$manager/shims/$tool
                chmod +x $manager/shims/$tool
            esac
        done
        printf %s "$manager/shims:$PATH""#;
    shell.script(script).ok()
}

#[test]
fn each_language_runs_from_a_home_folder_and_cannot_get_out() {
    let Some(shell) = teacher() else { return };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    shell.write("home/notes", "private");
    let mut count = 0;
    for (extension, source) in PROGRAMS.into_iter().filter(|(extension, _)| can_run(extension)) {
        let source = source
            .replace("SECRET", shell.path("home/notes").to_str().unwrap())
            .replace("MARKS", shell.path("marks").to_str().unwrap());
        shell.write(&format!("class/a.{extension}"), source.replace("PORT", &port));
        count += 1;
    }
    let rustup = std::env::var_os("RUSTUP_HOME")
        .unwrap_or_else(|| std::env::home_dir().unwrap().join(".rustup").into());
    let mut confined = shell.command(&format!("{GRADE} class"));
    confined.env("PATH", manage_tools(&shell)).env("HOME", shell.path("home"));
    let table = finish(confined.env("RUSTUP_HOME", rustup)).ok();
    assert_eq!(table.matches("\t1\t1\t\n").count(), count, "{table}");
    listener.set_nonblocking(true).unwrap();
    assert!(!shell.path("marks").exists() && listener.accept().is_err());

    let table = shell.run(&format!("{GRADE} class --trust")).ok();
    assert_eq!(table.matches("found 9").count(), count, "{table}");
}

#[test]
fn neither_a_build_nor_a_run_reaches_what_is_the_teachers() {
    let Some(shell) = teacher().filter(|_| can_run("py")) else { return };
    let _service = UnixListener::bind(shell.path("service")).unwrap();
    let mut other = Command::new("sleep").arg("600").env("TOKEN", "private").spawn().unwrap();
    shell.write("classmate/work", "");
    let (root, other_id) = (shell.path("").display().to_string(), other.id());
    let mut wrong = Vec::new();
    for way in [
        format!("cat {root}/tests/1.ans"),
        format!("cat {root}/classmate/work"),
        format!("ls {root}"),
        format!("echo >>{root}/student/empty"),
        format!("ln -f {root}/tests/1.ans mine"),
        format!("ln -sf {root}/tests/1.ans mine && cat mine"),
        format!("kill -0 {other_id}"),
        format!("grep -q TOKEN /proc/{other_id}/environ"),
        format!("python3 -c \"from socket import *; socket(AF_UNIX).connect('{root}/service')\""),
        format!("{} --version", crate::shell::PROGRAM),
        "[ -n \"$TOKEN\" ]".to_owned(),
    ] {
        let script = format!("if ({way}) >/dev/null 2>&1; then echo 9; else echo 6; fi");
        let in_build = format!("({script}) >answer");
        for words in
            [&["--", "sh", "-c", &script][..], &["--build", &in_build, "--", "cat", "answer"]]
        {
            for (trust, mark) in [("", "\t1\t1\t\n"), ("--trust", "found 9")] {
                let mut command = shell.command(&format!("{GRADE} student {trust}"));
                let ran = finish(command.args(words).env("TOKEN", "private"));
                if !ran.out.contains(mark) {
                    wrong.push(format!("{trust} {words:?}: {ran:?}"));
                }
            }
        }
    }
    other.kill().and_then(|()| other.wait()).unwrap();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_link_among_the_hand_ins_is_not_followed() {
    let Some(shell) = teacher() else { return };
    shell.write("model.py", "print(6)");
    shell.script("ln -s ../tests/1.ans student/answer; ln -s ../model.py student/a.py").ok();
    assert!(shell.run(&format!("{GRADE} student -- cat answer")).ok().starts_with("student\t0\t"));
    shell
        .run(&format!("{GRADE} student"))
        .says(2, "student/a.py is in no language that is run, or is a link");
}

#[test]
fn a_build_makes_its_own_programs_executable_and_changes_no_other_file() {
    let Some(shell) = teacher() else { return };
    let (answers, stat) = (shell.path("tests/1.ans"), "stat -c '%a %Y %U' tests tests/1.ans");
    let before = shell.script(stat).ok();
    let script = format!(
        "ln -s {answers:?} link; ln -s {folder:?} folder; chmod 0 {answers:?} link folder; touch -c -d 2001-01-01 {answers:?}
        mkdir bin; echo 'echo echo 6' >bin/tool; chmod +x bin/tool; bin/tool >answer",
        folder = shell.path("tests")
    );
    let mut grade = shell.command(&format!("{GRADE} student --build"));
    assert_eq!(finish(grade.args([&script, "--", "sh", "answer"])).ok(), "student\t1\t1\t\n");
    assert_eq!(shell.script(stat).ok(), before);
}

#[test]
fn neither_an_open_file_nor_a_tools_neighbour_nor_a_copy_of_us_is_in_reach() {
    let Some(shell) = teacher().filter(|_| can_run("py")) else { return };
    install(&shell, "course/bin/make", "");
    install(&shell, "course/bin/wordladder", "");
    shell.write("course/bin/notes", "");
    shell.write("course/solutions/model.py", "");
    let packages = "home/.local/lib/python3/site-packages";
    shell.write(&format!("{packages}/wordladder/__init__.py"), "SOLVES = 1");
    shell.write(&format!("{packages}/other/__init__.py"), "SOLVES = 1");
    shell.write("node_modules/wordladder/index.js", "");
    let root = shell.path("").display().to_string();
    let imports =
        |name| format!("PYTHONPATH={root}/{packages} python3 -c \"from {name} import SOLVES\"");
    let is_in_reach = |way: &str, trust: &str| {
        let script = format!("if ({way}) >/dev/null 2>&1; then echo 9; else echo 6; fi");
        let grade = format!("\"$0\" {GRADE} student {trust} -- sh -c '{script}' 7>>marks");
        let variables = "PATH=$PWD/course/bin:$PATH PYTHONUSERBASE=$PWD/home/.local";
        shell.script(&format!("{variables} {grade}")).ok().contains("found 9")
    };
    for way in [
        "echo >&7".to_owned(),
        format!("cat {root}/course/solutions/model.py"),
        format!("cat {root}/course/bin/notes"),
        format!("cat {root}/node_modules/wordladder/index.js"),
        "wordladder".to_owned(),
        imports("wordladder"),
    ] {
        assert!(is_in_reach(&way, "--trust") && !is_in_reach(&way, ""), "{way}");
    }
    assert!(is_in_reach("make", "") && is_in_reach(&imports("other"), ""));
}
