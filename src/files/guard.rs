//! Keeps an output from replacing an input.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use same_file::Handle;

use super::Output;
use crate::error::{Error, ErrorKind, Result};

/// The files that were read, which no output may replace.
///
/// An [`Index`](crate::Index) already guards the files that its words came from. Use a guard of your
/// own for other inputs. It knows a file through any link, and after it is renamed or saved again.
///
/// ```
/// use wordladder::{ErrorKind, Guard};
///
/// # let folder = tempfile::tempdir().unwrap();
/// # let pairs = folder.path().join("pairs.txt");
/// # std::fs::write(&pairs, "cold warm").unwrap();
/// let mut guard = Guard::new();
/// guard.protect(&pairs, "the list of pairs");
/// assert_eq!(guard.write(&pairs, "5").unwrap_err().kind(), ErrorKind::WouldReplaceInput);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Guard {
    inputs: Arc<[Input]>,
}

#[derive(Clone, Debug, PartialEq)]
struct Input {
    role: &'static str,
    as_read: Identity,
    /// An editor saves by putting a new file here.
    path: Option<PathBuf>,
    /// That path's checksum, which is all of it that is stored.
    place: Option<u32>,
}

/// Tells a file from all others without holding it open.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Identity(u64);

impl Guard {
    /// A guard of no files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Guards the file at `path`, if there is one, and the `.aff` that goes with a Hunspell `.dic`.
    /// A refusal calls it by its `role`, such as "the word list".
    pub fn protect(&mut self, path: impl AsRef<Path>, role: &'static str) {
        let path = path.as_ref();
        self.add(Identity::at(path), Some(path), role);
        if let Some(affixes) = affix_file(path) {
            self.add(Identity::at(&affixes), Some(&affixes), "a word list's affix file");
        }
    }

    /// Guards the file that stdin is redirected from, if there is one.
    #[doc(hidden)]
    pub fn protect_stdin(&mut self) {
        self.add(Identity::of(Handle::stdin()), None, "being read as stdin");
    }

    fn add(&mut self, identity: Option<Identity>, path: Option<&Path>, role: &'static str) {
        let Some(as_read) = identity else { return };
        let place = path.and_then(place_of);
        let input =
            Input { role, as_read, path: path.and_then(|path| path.canonicalize().ok()), place };
        self.include(&Self { inputs: [input].into() });
    }

    /// Guards all that `other` does too.
    pub(crate) fn include(&mut self, other: &Self) {
        let new = other.inputs.iter().filter(|input| !self.inputs.contains(input));
        self.inputs = self.inputs.iter().chain(new).cloned().collect();
    }

    /// Numbers by which [`protect_stored`](Self::protect_stored) knows the same files in another process.
    /// They tell nothing of the user's folders.
    pub(crate) fn to_stored(&self) -> Vec<(u64, Option<u32>)> {
        self.inputs.iter().map(|input| (input.as_read.0, input.place)).collect()
    }

    pub(crate) fn protect_stored(&mut self, stored: &[(u64, Option<u32>)], role: &'static str) {
        let input =
            |&(identity, place)| Input { role, as_read: Identity(identity), path: None, place };
        self.include(&Self { inputs: stored.iter().map(input).collect() });
    }

    /// Says whether `path` may be written, so that a program can refuse before it does long work.
    ///
    /// # Errors
    /// [`ErrorKind::WouldReplaceInput`].
    pub fn check(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        self.refuse(Identity::at(path), place_of(path), &path.display().to_string())
    }

    /// As [`check`](Self::check), for the file that stdout is redirected to.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    #[doc(hidden)]
    pub fn check_stdout(&self) -> Result<()> {
        self.refuse(Identity::of(Handle::stdout()), None, "stdout")
    }

    fn refuse(&self, output: Option<Identity>, place: Option<u32>, name: &str) -> Result<()> {
        let Some(Input { role, .. }) = output.and_then(|output| self.input_that_is(output, place))
        else {
            return Ok(());
        };
        let message = format!("{name} is {role}, and would be overwritten; write to another file");
        Err(Error::new(ErrorKind::WouldReplaceInput, message))
    }

    fn input_that_is(&self, file: Identity, place: Option<u32>) -> Option<&Input> {
        let as_it_is_now = |input: &Input| input.path.as_deref().and_then(Identity::at);
        self.inputs.iter().find(|input| {
            input.as_read == file
                || as_it_is_now(input) == Some(file)
                || place.is_some() && input.place == place
        })
    }

    /// Replaces the file at `path`, whole or not at all. A pipe or a device is simply written to.
    ///
    /// # Errors
    /// As [`check`](Self::check), or [`ErrorKind::Io`].
    pub fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.write_with(path.as_ref(), |out| out.write_all(bytes.as_ref()).map_err(Error::io))
    }

    pub(crate) fn write_with(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.check(path)?;
        let mut output = Output::start(path).map_err(Error::io)?;
        write(output.writer())?;
        output.finish().map_err(Error::io)
    }
}

impl Identity {
    /// Opening a pipe could block, or take from it, so only a regular file is opened.
    fn at(path: &Path) -> Option<Self> {
        if path.is_file() { Self::of(Handle::from_path(path)) } else { None }
    }

    /// Only a regular file has contents to lose.
    fn of(file: io::Result<Handle>) -> Option<Self> {
        let file = file.ok()?;
        let about = file.as_file().metadata().ok().filter(|about| about.is_file())?;
        // A handle shows its device and inode only to a hasher.
        let mut hasher = DefaultHasher::new();
        file.hash(&mut hasher);
        // These tell it from a later file, to which the system may give the same number.
        (about.modified().ok(), about.len()).hash(&mut hasher);
        Some(Self(hasher.finish()))
    }
}

fn place_of(path: &Path) -> Option<u32> {
    Some(crc32fast::hash(path.canonicalize().ok()?.as_os_str().as_encoded_bytes()))
}

/// The `.aff` beside a Hunspell `.dic`, which is read for the list's encoding.
pub(crate) fn affix_file(path: &Path) -> Option<PathBuf> {
    path.extension()?.eq_ignore_ascii_case("dic").then(|| path.with_extension("aff"))
}
