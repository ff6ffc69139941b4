//! Where the system and the languages' tools are.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::own_copies;
use crate::judge::run::languages::Language;
use crate::judge::run::system::{self, path_folders};

const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/proc",
    "/sys/devices/system",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/etc/ssl/openssl.cnf",
];

/// How the names start of what tools read in `/etc`. The rest of it may hold passwords and keys.
const SETTINGS: &[&str] = &[
    "alternatives",
    "crypto-policies",
    "group",
    "java",
    "ld.",
    "locale",
    "localtime",
    "nsswitch",
    "os-release",
    "passwd",
    "perl",
    "python",
];

/// Besides each language's own.
const BUILD_TOOLS: &[&str] = &["cargo", "cmake", "make", "g++", "gcc", "clang++", "python"];

/// What only the folder of a version manager, a conda environment, Go or a JDK has.
const TOOLCHAIN_SIGNS: &[&str] = &["shims", "conda-meta", "pkg/tool", "lib/modules"];

/// What tools keep beside any `bin`.
const OF_TOOLS: &[&str] = &["include", "lib", "lib32", "lib64", "libexec", "pyvenv.cfg"];

/// The folders of a home that tools look for, each by the variable that can name it.
pub fn in_home() -> impl Iterator<Item = (&'static str, PathBuf)> {
    [("RUSTUP_HOME", ".rustup"), ("PYTHONUSERBASE", ".local")].into_iter().filter_map(
        |(name, usual)| {
            Some((
                name,
                env::var_os(name)
                    .map(PathBuf::from)
                    .or_else(|| Some(env::home_dir()?.join(usual)))?,
            ))
        },
    )
}

/// What a graded program may look at.
#[derive(Clone, Default)]
pub struct Places {
    pub readable: Vec<PathBuf>,
    /// These hold a copy of us, so only their other files are readable. Python must still list them.
    pub listable: Vec<PathBuf>,
}

impl Places {
    /// `programs` are the words of a course that may name one.
    pub fn find(programs: &[&OsStr], secrets: impl Iterator<Item = PathBuf>) -> Self {
        let ours = [env::home_dir(), env::current_dir().ok(), Some(env::temp_dir())];
        let secrets = Vec::from_iter(
            secrets.chain(ours.into_iter().flatten()).flat_map(|it| it.canonicalize()),
        );
        let allowed = without(wanted(programs, &secrets), &secrets);

        let mut copies = Vec::from_iter(env::current_exe().and_then(|it| it.canonicalize()));
        let has_programs =
            |place: &&PathBuf| !["/proc", "/sys"].iter().any(|it| place.starts_with(it));
        let searched = allowed.iter().filter(has_programs).cloned().chain(path_folders());
        copies.extend(searched.flat_map(|place| own_copies::under(&place)));
        let holds_copy =
            |place: &&PathBuf| copies.iter().any(|it| it.starts_with(place) && it != *place);
        let listable = allowed.iter().filter(holds_copy).cloned().collect();
        // A program on the PATH may be a link into a copy.
        let mut readable = without(allowed, &copies);
        readable.retain(|place| !copies.iter().any(|copy| place.starts_with(copy)));
        Self { readable, listable }
    }
}

fn wanted(programs: &[&OsStr], secrets: &[PathBuf]) -> Vec<PathBuf> {
    let mut places = Vec::from_iter(SYSTEM.iter().map(PathBuf::from));
    let is_setting =
        |name: &OsStr| SETTINGS.iter().any(|it| name.as_encoded_bytes().starts_with(it.as_bytes()));
    places
        .extend(entries(Path::new("/etc")).filter(|path| path.file_name().is_some_and(is_setting)));
    places.extend(path_folders().into_iter().flat_map(programs_in));
    let named = programs.iter().map(PathBuf::from);
    places.extend(named.filter(|it| it.is_absolute() && is_executable(it)));
    let tools = Language::tools().chain(BUILD_TOOLS.iter().copied()).map(OsStr::new);
    for tool in tools.flat_map(system::on_the_path) {
        let target = tool.canonicalize().ok();
        places.extend([tool].into_iter().chain(target).flat_map(|it| installation(&it, secrets)));
    }
    for (name, folder) in in_home() {
        places.push(if name == "PYTHONUSERBASE" { folder.join("lib") } else { folder });
    }
    // Where the drivers look for lodash.
    places.extend(env::current_dir().map(|folder| folder.join("node_modules")));
    places
}

/// Of a folder on the PATH, which may be any folder of the teacher's, only the programs.
fn programs_in(folder: PathBuf) -> Vec<PathBuf> {
    entries(&folder).filter(|it| is_executable(it)).collect()
}

fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    let may_run =
        |about: &std::fs::Metadata| std::os::unix::fs::MetadataExt::mode(about) & 0o111 != 0;
    #[cfg(not(unix))]
    let may_run = |_: &std::fs::Metadata| true;
    path.metadata().is_ok_and(|about| about.is_file() && may_run(&about))
}

/// What was installed with `tool`. A folder with a `bin` may be a course's, with its model solutions, so
/// all of it is given only if it shows that it is a toolchain's own.
fn installation(tool: &Path, secrets: &[PathBuf]) -> Vec<PathBuf> {
    let bin = tool.parent().filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"));
    let Some(root) = bin.and_then(Path::parent).and_then(|root| root.canonicalize().ok()) else {
        return Vec::new();
    };
    let holds_secret = secrets.iter().any(|secret| secret.starts_with(&root));
    if !holds_secret && TOOLCHAIN_SIGNS.iter().any(|sign| root.join(sign).exists()) {
        return vec![root];
    }
    let is_of_tools = |name: &OsStr| {
        let name = name.to_string_lossy();
        OF_TOOLS.iter().any(|it| *it == name) || name.contains("-linux-")
    };
    let parts = entries(&root).filter(|part| part.file_name().is_some_and(is_of_tools));
    let shared = entries(&root.join("share")).filter(|part| {
        part.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"cmake"))
    });
    parts.chain(shared).collect()
}

/// `places` with their links followed, less all of `secrets`, and less what another of them holds.
fn without(places: Vec<PathBuf>, secrets: &[PathBuf]) -> Vec<PathBuf> {
    let mut kept = BTreeSet::new();
    for place in BTreeSet::from_iter(places.into_iter().flat_map(|place| place.canonicalize())) {
        add_without(place, secrets, &mut kept);
    }
    let is_implied = |place: &Path| place.ancestors().skip(1).any(|above| kept.contains(above));
    kept.iter().filter(|place| !is_implied(place)).cloned().collect()
}

/// A right covers all that lies under a folder, so one that holds a secret is given piece by piece.
fn add_without(place: PathBuf, secrets: &[PathBuf], readable: &mut BTreeSet<PathBuf>) {
    if !secrets.iter().any(|secret| secret.starts_with(&place)) {
        readable.insert(place);
    } else if !secrets.contains(&place) {
        // A link needs no right of its own, and would give one to whatever it leads to.
        entries(&place)
            .filter(|it| !it.is_symlink())
            .for_each(|it| add_without(it, secrets, readable));
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path())
}
