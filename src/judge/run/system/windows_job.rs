//! A job object. Whatever a program starts stays in it, and Windows ends them all even if we are killed.

#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, ptr};

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use crate::judge::run::system::{Cost, Usage};

/// More than a solution may have.
const MOST_IDS: usize = 256;
const MOST_TIME_TO_END: Duration = Duration::from_secs(5);

#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    /// `Child` keeps its main thread's handle to itself, so `ResumeThread` cannot be used.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room.
#[repr(C)]
struct Ids {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_IDS],
}

pub struct Job {
    job: OwnedHandle,
    program: Child,
    started: Instant,
    /// Known once it has been ended.
    elapsed: Option<Duration>,
}

impl Job {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        // SAFETY: both arguments may be null, and the handle is new.
        let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // The second keeps a crash from waiting on a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `limits` is the structure of that class, and has that size.
        checked(unsafe {
            SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size)
        })?;

        // It waits until it is in the job, so that nothing it starts is left out. Ctrl-C is for us alone.
        let program =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let mut started = Self { job, program, started: Instant::now(), elapsed: None };
        started.admit().inspect_err(|_| started.end())?;
        Ok(started)
    }

    fn admit(&self) -> io::Result<()> {
        let program = self.program.as_raw_handle();
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(self.job.as_raw_handle(), program) })?;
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
        let mut list = Ids { assigned: 0, listed: 0, ids: [0; MOST_IDS] };
        // SAFETY: `Ids` has the layout of that class. A list that is too long is cut short.
        let _ = unsafe { self.query(JobObjectBasicProcessIdList, &mut list) };
        let ids = list.ids.iter().take(list.listed as usize);
        Some(Usage {
            cpu: Duration::from_nanos(
                (account.TotalUserTime + account.TotalKernelTime) as u64 * 100,
            ),
            resident_bytes: ids.filter_map(|&id| resident_bytes(id as u32).ok()).sum(),
            processes: account.ActiveProcesses as usize,
        })
    }

    /// Of a job that has ended. Its memory is what it committed.
    pub fn cost(&self, _log: &mut String) -> Option<Cost> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // SAFETY: that is the structure of this class.
        let _ = unsafe { self.query(JobObjectExtendedLimitInformation, &mut limits) };
        let peak_bytes = Some(limits.PeakProcessMemoryUsed as u64).filter(|&bytes| bytes > 0);
        Some(Cost { elapsed: self.elapsed?, cpu: self.usage()?.cpu, peak_bytes })
    }

    pub fn end(&mut self) {
        self.elapsed.get_or_insert(self.started.elapsed());
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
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

    fn account(&self) -> Option<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION> {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is the structure of this class.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut account) }
            .ok()
            .map(|()| account)
    }

    /// # Safety
    /// `T` must be the structure of `class`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, out: &mut T) -> io::Result<()> {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: no more than `size` bytes are written.
        checked(unsafe {
            QueryInformationJobObject(job, class, ptr::from_mut(out).cast(), size, ptr::null_mut())
        })
    }
}

fn resident_bytes(id: u32) -> io::Result<u64> {
    // SAFETY: the handle is new.
    let process = unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id)) }?;
    let mut memory = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&memory) as u32;
    // SAFETY: the handle is open, and `memory` has that size.
    checked(unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) })?;
    Ok(memory.WorkingSetSize as u64)
}

/// # Safety
/// `handle` must be null, or open and owned by nothing else.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked(i32::from(!handle.is_null()))?;
    // SAFETY: the caller promises it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn checked(has_worked: i32) -> io::Result<()> {
    if has_worked == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
