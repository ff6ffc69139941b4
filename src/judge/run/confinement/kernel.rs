//! Linux's own means, which need no root: Landlock for files and signals, and seccomp for the rest.

use std::collections::BTreeMap;
use std::error::Error;
use std::io;
use std::os::fd::OwnedFd;
use std::path::PathBuf;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::SeccompCmpOp::{MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

use super::{Places, Rights, Work};

#[path = "modes.rs"]
mod modes;
#[path = "open_files.rs"]
mod open_files;

/// The first that keeps signals inside. It came with Linux 6.12.
const LANDLOCK: ABI = ABI::V6;

/// Ways to the network, to other processes, or to what processes share.
const REFUSED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_ptrace,
    libc::SYS_process_vm_readv,
    libc::SYS_process_vm_writev,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_setpriority,
];

/// Landlock lets these change the mode, owner, times or attributes of any file. A run is refused
/// them. A linker needs some, so in a build `modes.rs` answers them.
const ON_ANY_FILE: &[i64] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

// Newer calls have the same number on every processor.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;
/// On x86-64, a call with this bit set is the same call, in the x32 convention.
const X32: i64 = 0x4000_0000;

pub fn check() -> Result<(), String> {
    let nothing = Rights { work: Work::Build, places: Places::default(), writable: Vec::new() };
    let tried = std::thread::spawn(move || confine(&nothing).map(drop)).join();
    tried.unwrap_or_else(|_| Err("trying it failed".to_owned()))
}

/// What is left to do from outside the confinement, once the program has started.
pub struct ModeServer(Option<(OwnedFd, Vec<PathBuf>)>);

impl ModeServer {
    pub fn start(self) -> io::Result<()> {
        let Some((listener, writable)) = self.0 else { return Ok(()) };
        // It keeps to the folder too, so that no link which the build makes can lead it out.
        let rights = Rights { work: Work::Build, places: Places::default(), writable };
        let serve = move || {
            keep_to_files(&rights).is_ok().then(|| modes::serve(&listener, &rights.writable[0]))
        };
        std::thread::Builder::new().spawn(serve).map(drop)
    }
}

pub fn confine_this_thread(rights: &Rights) -> io::Result<ModeServer> {
    open_files::keep_from_programs()?;
    confine(rights).map_err(io::Error::other)
}

fn keep_to_files(rights: &Rights) -> Result<(), Box<dyn Error>> {
    let devices = AccessFs::MakeBlock | AccessFs::MakeChar;
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&rights.places.readable, AccessFs::from_read(LANDLOCK)))?
        .add_rules(path_beneath_rules(&rights.places.listable, AccessFs::ReadDir))?
        .add_rules(path_beneath_rules(&rights.writable, AccessFs::from_all(LANDLOCK) & !devices))?
        .restrict_self()?;
    Ok(())
}

/// If it fails, says what this kernel lacks.
fn confine(rights: &Rights) -> Result<ModeServer, String> {
    keep_to_files(rights).map_err(|why| {
        format!("that needs Linux 6.12 or later, with Landlock turned on ({why})")
    })?;
    refuse_calls(rights.work).map_err(|why| {
        format!("this kernel is new enough, but refuses a seccomp filter ({why})")
    })?;
    if rights.work == Work::Run {
        return Ok(ModeServer(None));
    }
    let calls = ON_ANY_FILE.iter().map(|&call| (call, Vec::new())).collect();
    let listener = filter(calls, modes::STAND_IN).and_then(|filter| Ok(modes::listen(filter)?));
    let listener = listener.map_err(|why| {
        format!("this kernel is new enough, but refuses a seccomp listener, as it does under WSL2 or a container that has its own ({why})")
    })?;
    Ok(ModeServer(Some((listener, rights.writable.clone()))))
}

fn refuse_calls(work: Work) -> Result<(), Box<dyn Error>> {
    // Landlock has forbidden new privileges, so not even root gets these back.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    Ok(seccompiler::apply_filter(&refusals(work)?)?)
}

fn refusals(work: Work) -> Result<BpfProgram, Box<dyn Error>> {
    let when = |argument, test, value| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value,
        )?])
    };
    let always = REFUSED.iter().chain(ON_ANY_FILE.iter().filter(|_| work == Work::Run));
    let mut calls = BTreeMap::from_iter(always.map(|&call| (call, Vec::new())));
    // Tools use a pair of streams as a pipe. A datagram or raw socket could be aimed at a service.
    calls.insert(libc::SYS_socketpair, vec![when(1, MaskedEq(0b1110), libc::SOCK_DGRAM as u64)?]);
    // A process may set its own limits, and no other's.
    calls.insert(libc::SYS_prlimit64, vec![when(0, Ne, 0)?]);
    filter(calls, SeccompAction::Errno(libc::EACCES as u32))
}

fn filter(
    mut calls: BTreeMap<i64, Vec<SeccompRule>>,
    action: SeccompAction,
) -> Result<BpfProgram, Box<dyn Error>> {
    if cfg!(target_arch = "x86_64") {
        calls.extend(calls.clone().into_iter().map(|(call, rules)| (call | X32, rules)));
    }
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(calls, SeccompAction::Allow, action, processor)?.try_into()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kernel_that_refuses_the_listener_is_not_called_old() {
        // A thread can have one listener, so ours stands in for the one that WSL2 installs.
        let under_another = || {
            let rights =
                Rights { work: Work::Build, places: Places::default(), writable: Vec::new() };
            let _other = confine(&rights).ok()?;
            Some(check().unwrap_err())
        };
        if let Some(why) = std::thread::spawn(under_another).join().unwrap() {
            assert!(why.contains("seccomp listener") && !why.contains("6.12"), "{why}");
        }
    }
}
