//! A worker together with any processes that its AIs start: a process group on Unix, and a job on
//! Windows.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use system::was_told_to_end;

static IS_WORKER: AtomicBool = AtomicBool::new(false);

/// Says that this process heads a family, which its parent will end.
pub(super) fn become_worker() {
    IS_WORKER.store(true, Ordering::Relaxed);
}

pub(crate) fn is_worker() -> bool {
    IS_WORKER.load(Ordering::Relaxed)
}

pub(crate) struct Family {
    pub worker: Child,
    /// None once they have been ended, or if they belong to this process's own family.
    members: Option<system::Members>,
    is_waited_for: bool,
}

impl Family {
    /// Starts a process out of the reach of Ctrl-C, which must not look like an AI's crash.
    ///
    /// What a worker starts stays in its family, so that whatever ends the worker ends that too.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (worker, members) = if is_worker() {
            (command.spawn()?, None)
        } else {
            system::spawn(command).map(|(worker, members)| (worker, Some(members)))?
        };
        Ok(Self { worker, members, is_waited_for: false })
    }

    /// Ends them all.
    pub fn kill(&mut self) {
        // This fails only if there is nothing left to end.
        let _ = self.worker.kill();
        self.members = None;
    }

    /// Ends them all, and tells how the worker ended.
    pub fn end(&mut self) -> io::Result<ExitStatus> {
        self.kill();
        self.is_waited_for = true;
        self.worker.wait()
    }

    /// Whether the worker itself has ended.
    pub fn worker_has_ended(&mut self) -> bool {
        self.is_waited_for || system::has_ended(&mut self.worker)
    }
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

    /// Until its leader is waited for, no other group can have this number.
    pub struct Members(Pid);

    impl Drop for Members {
        fn drop(&mut self) {
            let _ = kill_process_group(self.0, Signal::KILL);
        }
    }

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Members)> {
        let worker = command.process_group(0).spawn()?;
        let group = Members(Pid::from_child(&worker));
        Ok((worker, group))
    }

    pub fn has_ended(worker: &mut Child) -> bool {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        matches!(waitid(WaitId::Pid(Pid::from_child(worker)), peek), Ok(Some(_)))
    }

    /// Whether a process ended by a signal that people and schedulers send, and no faulty code does.
    pub fn was_told_to_end(status: ExitStatus) -> bool {
        // Shells and the JVM catch such a signal, and exit with 128 more than its number.
        let number = status.signal().or(status.code().map(|code| code - 128));
        [
            Signal::TERM,
            Signal::INT,
            Signal::HUP,
            Signal::QUIT,
            Signal::KILL,
            Signal::USR1,
            Signal::USR2,
        ]
        .iter()
        .any(|signal| number == Some(signal.as_raw()))
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command, ExitStatus};

    use win32job::{ExtendedLimitInfo, Job};
    use windows_sys::Win32::Foundation::STATUS_CONTROL_C_EXIT;
    use windows_sys::Win32::System::Diagnostics::Debug::{SEM_NOGPFAULTERRORBOX, SetErrorMode};
    use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;

    /// A job that ends when it is closed, and so with this process.
    pub type Members = Job;

    pub fn spawn(command: &mut Command) -> io::Result<(Child, Members)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close());
        let job = job.map_err(io::Error::other)?;
        // Children inherit this, so that their crashes wait for no dialog.
        // SAFETY: it only sets a flag of this process.
        unsafe { SetErrorMode(SEM_NOGPFAULTERRORBOX) };
        // A worker starts nothing before its first request, so it may join the job a little late.
        let worker = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // A sandbox may refuse this, and then the worker can still be ended by itself.
        _ = job.assign_process(worker.as_raw_handle() as isize);
        Ok((worker, job))
    }

    pub fn has_ended(worker: &mut Child) -> bool {
        matches!(worker.try_wait(), Ok(Some(_)))
    }

    /// Whether a process ended by Ctrl-C, by Ctrl-Break or with its console.
    pub fn was_told_to_end(status: ExitStatus) -> bool {
        status.code() == Some(STATUS_CONTROL_C_EXIT)
    }
}
