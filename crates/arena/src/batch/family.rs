//! A worker together with any processes that its AIs start: a process group on Unix, and a job on
//! Windows.

use std::io;
use std::process::{Child, Command};

pub(crate) use system::was_told_to_end;

pub(crate) struct Family {
    pub worker: Child,
    members: system::Members,
}

impl Family {
    /// Starts a worker out of the reach of Ctrl-C, which must not look like an AI's crash.
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let (worker, members) = system::spawn(command)?;
        Ok(Self { worker, members })
    }

    /// Ends them all. The worker must not have been waited for.
    pub fn kill(&mut self) {
        // This fails only if there is nothing left to end.
        let _ = self.worker.kill();
        self.members.kill();
    }

    /// Whether the worker itself has ended. It can still be waited for.
    pub fn worker_has_ended(&mut self) -> bool {
        system::has_ended(&mut self.worker)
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

    impl Members {
        pub fn kill(&self) {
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
    pub struct Members(Option<Job>);

    impl Members {
        pub fn kill(&mut self) {
            self.0 = None;
        }
    }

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
        Ok((worker, Members(Some(job))))
    }

    pub fn has_ended(worker: &mut Child) -> bool {
        matches!(worker.try_wait(), Ok(Some(_)))
    }

    /// Whether a process ended by Ctrl-C, by Ctrl-Break or with its console.
    pub fn was_told_to_end(status: ExitStatus) -> bool {
        status.code() == Some(STATUS_CONTROL_C_EXIT)
    }
}
