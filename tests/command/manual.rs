//! Runs the manual's console examples. Each page has a folder of its own, into which goes every
//! block whose fence names a file, as in "```python solution.py".

use std::path::Path;

use crate::judge::tools::{can_confine, can_run};
use crate::shell::{PROGRAM, Shell};

/// A solution's time and memory differ from run to run.
fn without_measurements(text: &str) -> Vec<String> {
    let plain = |line: &str| match line.starts_with("wordladder: it used") {
        true => line.replace(|c: char| c.is_ascii_digit(), ""),
        false => line.to_owned(),
    };
    text.lines().map(plain).collect()
}

/// Returns the number of commands that it ran.
fn follow(page: &Path) -> usize {
    let (text, shell) = (std::fs::read_to_string(page).unwrap(), Shell::new());
    std::os::unix::fs::symlink(PROGRAM, shell.path("wordladder")).unwrap();
    let mut commands = 0;
    for block in text.split("```").skip(1).step_by(2) {
        let (fence, body) = block.split_once('\n').unwrap();
        if let Some((_language, name)) = fence.split_once(' ') {
            shell.write(name, body);
        } else if fence == "console" {
            for example in format!("\n{}", body.trim_end()).split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let ran = shell.script(&format!("PATH=$PWD:$PATH; exec 2>&1; {command}"));
                let [printed, shown] = [ran.out.trim_end(), shown].map(without_measurements);
                assert_eq!(printed, shown, "{}: {command}", page.display());
                commands += 1;
            }
        }
    }
    commands
}

#[test]
fn every_console_example_prints_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().is_some_and(|extension| extension == "md"));
    let pages = pages.filter(|page| !page.ends_with("judges.md") || can_run("py") && can_confine());
    let commands: usize = pages.chain([root.join("README.md")]).map(|page| follow(&page)).sum();
    assert!(commands > 20, "only {commands} examples were found");
}
