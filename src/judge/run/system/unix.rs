//! A copy of this program that stands between us and a contestant's program.
//!
//! Whatever the program starts stays below its supervisor, however it forks. So one program can be
//! measured and ended while others run. The supervisor ends them all even if we are killed.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use signal_hook::consts::signal::{SIGCHLD, SIGTERM};
use signal_hook::iterator::Signals;

#[cfg(target_os = "linux")]
use super::proc;
use super::{Cost, Usage, all_on_the_path, rusage};
use crate::judge::run::confinement::Rights;
use crate::judge::run::signals::signals_to_catch;

/// Runs the script that follows it.
pub const SHELL: &[&str] = &["/bin/sh", "-c"];

/// The first argument of a supervisor. Then come its parent's id, the program's rights, and the program.
const FLAG: &str = "--supervise-for";
const END_OF_RIGHTS: &str = "--";
/// Starts its log when the program could not be started.
const NOT_STARTED: &str = "wordladder could not start it: ";
/// Starts the last line of its log, which has the program's cost. Only the supervisor can measure
/// memory, because the peak of a process starts from that of its parent, and ours may be large.
const MEASURED: &str = "\nwordladder measured: ";
const FAILURE: i32 = 1;

/// With no `rights`, it is not confined.
pub fn command(
    program: &OsStr,
    arguments: &[&OsStr],
    rights: Option<&Rights>,
) -> io::Result<Command> {
    // On Linux this name lasts even if our file is replaced.
    let own =
        if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
    let mut command = Command::new(own);
    command.arg0("wordladder").arg(FLAG).arg(std::process::id().to_string());
    command.args(rights.iter().flat_map(|it| it.to_arguments())).arg(END_OF_RIGHTS).arg(program);
    // The terminal's interrupt is for us alone. We then end the program, and clean up.
    command.args(arguments).process_group(0);
    Ok(command)
}

/// The file that running `program` would start.
pub fn on_the_path(program: &OsStr) -> Option<PathBuf> {
    all_on_the_path(program).into_iter().next()
}

pub struct Job {
    supervisor: Child,
}

impl Job {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self { supervisor: command.spawn()? })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.supervisor.try_wait()
    }

    pub fn usage(&self) -> Option<Usage> {
        #[cfg(target_os = "linux")]
        return proc::usage_below(self.supervisor.id());
        #[cfg(not(target_os = "linux"))]
        None
    }

    pub fn end(&mut self) {
        // Each of these fails only when there is nothing left to end.
        if let Ok(None) = self.supervisor.try_wait() {
            let _ = process::kill_process(Pid::from_child(&self.supervisor), Signal::TERM);
            let _ = process::kill_process(Pid::from_child(&self.supervisor), Signal::CONT);
            let _ = self.supervisor.wait();
        }
    }

    /// Takes the cost off the `log` of a job that has ended.
    pub fn cost(&self, log: &mut String) -> Option<Cost> {
        let line = log.split_off(log.rfind(MEASURED)?);
        let mut numbers = line[MEASURED.len()..].split(' ').map(|number| number.parse().ok());
        let elapsed = Duration::from_nanos(numbers.next()??);
        let cpu = Duration::from_nanos(numbers.next()??);
        Some(Cost { elapsed, cpu, peak_bytes: numbers.next()?.filter(|&bytes| bytes > 0) })
    }
}

/// Why the program was not started, if its log says that it was not.
pub fn start_failure(log: &str) -> Option<io::Error> {
    Some(io::Error::from_raw_os_error(log.strip_prefix(NOT_STARTED)?.trim().parse().ok()?))
}

/// If these are a supervisor's arguments, acts as one, and gives the program's exit code.
pub fn run_if_asked(arguments: &[OsString]) -> Option<i32> {
    let [_, flag, parent, rest @ ..] = arguments else { return None };
    if flag != FLAG {
        return None;
    }
    let parent = Pid::from_raw(parent.to_str()?.parse().ok().filter(|&id| id > 0)?)?;
    let (rights, [_, program, rest @ ..]) =
        rest.split_at(rest.iter().position(|it| it == END_OF_RIGHTS)?)
    else {
        return None;
    };
    Some(
        supervise(parent, Command::new(program).args(rest), Rights::from_arguments(rights))
            .unwrap_or_else(|error| {
                eprintln!("{NOT_STARTED}{}", error.raw_os_error().unwrap_or(libc::EINVAL));
                FAILURE
            }),
    )
}

fn supervise(parent: Pid, program: &mut Command, rights: Option<Rights>) -> io::Result<i32> {
    // Dying of a signal, as from `pkill -INT wordladder`, would leave the program running.
    let mut signals = Signals::new(signals_to_catch().chain([SIGCHLD, SIGTERM]))?;
    #[cfg(target_os = "linux")]
    {
        process::set_parent_process_death_signal(Some(Signal::TERM))?;
        process::set_child_subreaper(Some(process::getpid()))?;
    }
    if process::getppid() != Some(parent) {
        return Ok(FAILURE);
    }
    process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) })?;

    program.process_group(0);
    let started = Instant::now();
    let mut child = match rights {
        Some(rights) => rights.spawn(program),
        None => program.spawn(),
    }?;
    for signal in &mut signals {
        if signal != SIGCHLD || child.try_wait()?.is_some() {
            break;
        }
    }
    let elapsed = started.elapsed();
    // One signal to the whole group is something that no amount of forking can outrun.
    let _ = process::kill_process_group(Pid::from_child(&child), Signal::KILL);
    let _ = child.kill();
    let status = child.wait()?;
    #[cfg(target_os = "linux")]
    proc::end_orphans();
    let Cost { elapsed, cpu, peak_bytes } = rusage::of_children(elapsed);
    let [elapsed, cpu] = [elapsed, cpu].map(|time| time.as_nanos());
    let _ = write!(io::stderr(), "{MEASURED}{elapsed} {cpu} {}", peak_bytes.unwrap_or(0));
    if let Some(signal) = status.signal() {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
    Ok(status.code().unwrap_or(FAILURE))
}
