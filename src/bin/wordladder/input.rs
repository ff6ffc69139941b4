//! Files and stdin.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};

use crate::output::progress;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn stdin() -> io::Stdin {
    // A bar would garble the typing.
    if io::stdin().is_terminal() {
        progress::end();
    }
    io::stdin()
}

/// The name and the bytes of a file, or of stdin for `-`.
pub fn open(path: &Path) -> Result<(String, Box<dyn Read>)> {
    if is_stdin(path) {
        return Ok(("stdin".to_owned(), Box::new(stdin())));
    }
    let name = path.display().to_string();
    let file = File::open(path).context(name.clone())?;
    Ok((name, Box::new(progress::reading(file))))
}
