//! A job object. Whatever a program starts stays in it, and Windows ends them all even if we are killed.
//!
//! The `unsafe` calls are those that `win32job` lacks.

#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, ptr};

use win32job::utils::get_process_memory_info;
use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION as Account,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION as Limits, JobObjectBasicAccountingInformation as ACCOUNT,
    JobObjectExtendedLimitInformation as LIMITS, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use crate::judge::run::system::{Cost, Usage};

const LIMITS_SIZE: u32 = size_of::<Limits>() as u32;
const MOST_TIME_TO_END: Duration = Duration::from_secs(5);

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// `Child` keeps its main thread's handle to itself, so `ResumeThread` cannot be used.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub struct Job {
    job: win32job::Job,
    program: Child,
    started: Instant,
    /// Known once it has been ended.
    elapsed: Option<Duration>,
}

impl Job {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let job = win32job::Job::create()?;
        let mut limits = Limits::default();
        // The second keeps a crash from waiting on a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let limits = (&raw const limits).cast();
        // SAFETY: the handle is open, and `limits` is the structure of that class.
        if unsafe { SetInformationJobObject(job.handle() as _, LIMITS, limits, LIMITS_SIZE) } == 0 {
            return Err(io::Error::last_os_error());
        }

        // It waits until it is in the job, so that nothing it starts is left out. Ctrl-C is for us alone.
        let program =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let mut started = Self { job, program, started: Instant::now(), elapsed: None };
        started.admit().inspect_err(|_| started.end())?;
        Ok(started)
    }

    fn admit(&self) -> io::Result<()> {
        let program = self.program.as_raw_handle();
        self.job.assign_process(program as isize)?;
        // SAFETY: the handle is open.
        match unsafe { NtResumeProcess(program) } {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("it could not be resumed ({status:#x})"))),
        }
    }

    /// Once the program has ended, so has all that it started.
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        Ok(self.program.try_wait()?.inspect(|_| self.end()))
    }

    pub fn usage(&self) -> Option<Usage> {
        let account = self.account()?;
        let ticks = (account.TotalUserTime + account.TotalKernelTime) as u64;
        let ids = self.job.query_process_id_list().unwrap_or_default();
        Some(Usage {
            cpu: Duration::from_nanos(100 * ticks),
            resident_bytes: ids.into_iter().filter_map(resident_bytes).sum(),
            processes: account.ActiveProcesses as usize,
        })
    }

    /// Of a job that has ended. Its memory is what it committed.
    pub fn cost(&self, _log: &mut String) -> Option<Cost> {
        // SAFETY: that is the structure of this class.
        let limits: Option<Limits> = unsafe { self.query(LIMITS) };
        let peak_bytes =
            limits.map(|it| it.PeakProcessMemoryUsed as u64).filter(|&bytes| bytes > 0);
        Some(Cost { elapsed: self.elapsed?, cpu: self.usage()?.cpu, peak_bytes })
    }

    /// `win32job` asks for the account with input and output, which Wine lacks.
    fn account(&self) -> Option<Account> {
        // SAFETY: that is the structure of this class.
        unsafe { self.query(ACCOUNT) }
    }

    /// # Safety
    /// `T` must be the structure of `class`.
    unsafe fn query<T: Default>(&self, class: i32) -> Option<T> {
        let mut found = T::default();
        let (job, out, size) =
            (self.job.handle() as _, (&raw mut found).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and no more than `size` bytes are written.
        (unsafe { QueryInformationJobObject(job, class, out, size, ptr::null_mut()) } != 0)
            .then_some(found)
    }

    pub fn end(&mut self) {
        self.elapsed.get_or_insert(self.started.elapsed());
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.handle() as _, 1) };
        let _ = self.program.kill();
        let _ = self.program.wait();
        // Until a process has gone, its folder cannot be deleted.
        let start = Instant::now();
        while self.account().is_some_and(|it| it.ActiveProcesses > 0)
            && start.elapsed() < MOST_TIME_TO_END
        {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn resident_bytes(id: usize) -> Option<u64> {
    // SAFETY: the handle is null, or else new.
    let process = unsafe {
        HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32))
    };
    let process = OwnedHandle::try_from(process).ok()?;
    Some(get_process_memory_info(process.as_raw_handle() as isize).ok()?.working_set_size as u64)
}
