//! Where text goes when its user names a path, which may be a stream as well as a file.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::replace::{Replacement, chain_of_links};

pub(super) enum Output {
    File(Replacement),
    Stream(File),
}

impl Output {
    pub fn start(path: &Path) -> io::Result<Self> {
        match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() || is_descriptor(path)? => {
                Ok(Self::Stream(file))
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => Replacement::start(path).map(Self::File),
        }
    }

    pub fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::File(replacement) => replacement,
            Self::Stream(stream) => stream,
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            Self::File(replacement) => replacement.finish(),
            Self::Stream(_) => Ok(()),
        }
    }
}

/// Whether it is a name such as `/dev/stdout`. To replace the file behind one would lose all else
/// that is written to the stream.
fn is_descriptor(path: &Path) -> io::Result<bool> {
    let is_one = |step: &Path| step.starts_with("/dev/fd") || step.starts_with("/proc/self/fd");
    Ok(chain_of_links(path)?.iter().any(|step| is_one(step)))
}
