//! Answers a build's calls to change a file's mode, owner or times, which Landlock would let it aim anywhere.
//!
//! None is carried out. All that a build needs of them is to make its programs executable, so each
//! makes every file in its folder so, and is told that it worked.

#![allow(unsafe_code)]

use std::fs::{File, Metadata, Permissions};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;

use seccompiler::{BpfProgram, SeccompAction};

/// `seccompiler` has no action for asking a listener, so a filter is made with this one in its place.
pub const STAND_IN: SeccompAction = SeccompAction::Log;
const RETURN: u16 = (libc::BPF_RET | libc::BPF_K) as u16;
const ALL_FOR_OWNER: u32 = 0o700;

/// Installs `filter` on this thread. A call that it picks waits until the listener has answered.
pub fn listen(mut filter: BpfProgram) -> io::Result<OwnedFd> {
    for step in filter.iter_mut().filter(|it| it.code == RETURN && it.k == u32::from(STAND_IN)) {
        step.k = libc::SECCOMP_RET_USER_NOTIF;
    }
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr().cast() };
    let (mode, flags) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
    // SAFETY: `program` points to that many steps, in the kernel's layout, and the kernel copies them.
    match unsafe { libc::syscall(libc::SYS_seccomp, mode, flags, &raw const program) } {
        ..0 => Err(io::Error::last_os_error()),
        // SAFETY: the descriptor is new.
        listener => Ok(unsafe { OwnedFd::from_raw_fd(listener as i32) }),
    }
}

/// Goes on until the process ends. If it fails, the listener closes and the calls fail too.
pub fn serve(listener: &OwnedFd, folder: &Path) {
    loop {
        // SAFETY: it is all integers, and the kernel wants them zero.
        let mut call: libc::seccomp_notif = unsafe { std::mem::zeroed() };
        // SAFETY: that is the structure which this request fills.
        if unsafe {
            libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut call)
        } < 0
        {
            match io::Error::last_os_error().kind() {
                // The second means that the caller has gone.
                io::ErrorKind::Interrupted | io::ErrorKind::NotFound => continue,
                _ => return,
            }
        }
        make_executable(folder);
        let answer = libc::seccomp_notif_resp { id: call.id, val: 0, error: 0, flags: 0 };
        // SAFETY: that is the structure which this request reads.
        unsafe {
            libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const answer)
        };
    }
}

/// A file is changed only once it is open, since opening is what Landlock guards.
fn make_executable(folder: &Path) {
    let is_due = |about: Metadata| {
        about.is_file() && about.permissions().mode() & ALL_FOR_OWNER != ALL_FOR_OWNER
    };
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    for entry in entries.filter(|entry| entry.metadata().is_ok_and(is_due)) {
        let flags = libc::O_NOFOLLOW | libc::O_NONBLOCK;
        let file = File::options().read(true).custom_flags(flags).open(entry.path());
        if let Some(file) = file.ok().filter(|file| file.metadata().is_ok_and(is_due)) {
            let _ = file.set_permissions(Permissions::from_mode(ALL_FOR_OWNER));
        }
    }
}
