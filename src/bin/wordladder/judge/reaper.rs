//! Ends a program together with all that it started, and nothing else.

use std::io;
use std::process::{Child, Command};

#[cfg(unix)]
use rustix::process::{self, Pid, Signal};

pub struct Reaper {
    /// Children that are not the program's doing: a shell leaves us the `tee` of `2> >(tee log)`.
    #[cfg(target_os = "linux")]
    inherited: Vec<Pid>,
}

impl Reaper {
    pub fn new() -> io::Result<Self> {
        // What a program leaves behind, even outside its process group, then becomes our child.
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))?;
        Ok(Self {
            #[cfg(target_os = "linux")]
            inherited: children(),
        })
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Running<'_>> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        Ok(Running { child: command.spawn()?, reaper: self, has_ended: false })
    }

    fn end_orphans(&self) {
        // Ending one hands us its own children, so this goes round.
        #[cfg(target_os = "linux")]
        loop {
            let mut ended_any = false;
            for orphan in children().into_iter().filter(|pid| !self.inherited.contains(pid)) {
                ended_any |= end(orphan);
            }
            if !ended_any {
                break;
            }
        }
    }
}

/// Ends the program and all that it started when dropped.
pub struct Running<'a> {
    pub child: Child,
    reaper: &'a Reaper,
    has_ended: bool,
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.end();
    }
}

impl Running<'_> {
    pub fn end(&mut self) {
        if std::mem::replace(&mut self.has_ended, true) {
            return;
        }
        // Each of these fails only when there is nothing left to end.
        #[cfg(unix)]
        let _ = process::kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.reaper.end_orphans();
    }
}

#[cfg(target_os = "linux")]
fn end(child: Pid) -> bool {
    process::kill_process(child, Signal::KILL).is_ok()
        && process::waitpid(Some(child), process::WaitOptions::empty()).is_ok()
}

#[cfg(target_os = "linux")]
fn children() -> Vec<Pid> {
    use process::{WaitId, WaitIdOptions as Options};

    // This fails when there are none, which spares most runs a walk through /proc.
    if process::waitid(WaitId::All, Options::EXITED | Options::NOHANG | Options::NOWAIT).is_err() {
        return Vec::new();
    }
    let our_line = format!("\nPPid:\t{}\n", std::process::id());
    let child_at = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = std::fs::read(entry.path().join("status")).ok()?;
        String::from_utf8_lossy(&status).contains(&our_line).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child_at).collect()
}
