//! Finds where we are installed, since a solution could ask us for the answer.

use std::path::{Path, PathBuf};

/// The command, the packages and the C library all have it in their names.
const NAME: &str = "wordladder";

/// The folders that pip, npm and `make install` write to, and those on the way there.
const ON_THE_WAY: &[&str] = &[
    "bin",
    "dist-packages",
    "lib",
    "lib64",
    "local",
    "node_modules",
    "nodejs",
    "sbin",
    "share",
    "shims",
    "site-packages",
];
/// Each entry of these is an installation of its own.
const OF_INSTALLATIONS: &[&str] = &["envs", "installs", "pkgs", "versions"];

/// Looking in every folder of `/usr` would take seconds.
pub fn under(folder: &Path) -> Vec<PathBuf> {
    let holds_installations = OF_INSTALLATIONS.iter().any(|it| folder.ends_with(it));
    let mut copies = Vec::new();
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_on_the_way = holds_installations
            || ON_THE_WAY.iter().chain(OF_INSTALLATIONS).any(|it| *it == name)
            || ["python", "pypy"].iter().any(|it| name.starts_with(it))
            || name.contains("-linux-")
            || is_version(&name);
        if is_ours(&name) && !holds_installations {
            copies.extend(entry.path().canonicalize());
        } else if is_on_the_way && entry.file_type().is_ok_and(|it| it.is_dir()) {
            copies.extend(under(&entry.path()));
        }
    }
    copies
}

/// A course's own `wordladder-check` is not, but pip's `wordladder-2.0.0.dist-info` is.
fn is_ours(name: &str) -> bool {
    let rest = name.trim_start_matches("lib").strip_prefix(NAME);
    rest.is_some_and(|rest| {
        rest.is_empty() || rest.starts_with('.') || rest.strip_prefix('-').is_some_and(is_version)
    })
}

fn is_version(name: &str) -> bool {
    name.contains('.') && name.trim_start_matches('v').starts_with(|c: char| c.is_ascii_digit())
}
