//! Keeping the standard streams, which carry a protocol, away from the libraries in this process.

use std::fs::File;
use std::io::{self, BufRead, BufReader};

/// The standard input.
#[cfg(unix)]
pub fn take_input() -> impl BufRead + Send + Sync {
    BufReader::new(io::stdin())
}

/// The standard input, which libraries then find empty. While one thread waits on a pipe, Windows
/// holds up every other use of it, such as the look that a C runtime takes as it is loaded.
#[cfg(windows)]
pub fn take_input() -> impl BufRead + Send + Sync {
    use std::io::Read;
    use std::os::windows::io::{AsHandle, IntoRawHandle};

    use windows_sys::Win32::System::Console::{STD_INPUT_HANDLE, SetStdHandle};

    let (Ok(input), Ok(empty)) = (io::stdin().as_handle().try_clone_to_owned(), File::open("NUL"))
    else {
        return BufReader::new(Box::new(io::stdin()) as Box<dyn Read + Send + Sync>);
    };
    // SAFETY: the handle must stay open, and it is never closed.
    unsafe { SetStdHandle(STD_INPUT_HANDLE, empty.into_raw_handle()) };
    BufReader::new(Box::new(File::from(input)) as _)
}

/// The standard output. What a library prints then goes to standard error.
#[cfg(unix)]
pub fn take_output() -> io::Result<File> {
    use std::os::fd::AsFd;

    let output = io::stdout().as_fd().try_clone_to_owned()?;
    // SAFETY: standard output stays an open descriptor, which is all that its users rely on.
    if unsafe { libc::dup2(libc::STDERR_FILENO, libc::STDOUT_FILENO) } < 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(output.into())
}

/// The standard output. What a library prints then goes to standard error.
#[cfg(windows)]
pub fn take_output() -> io::Result<File> {
    use std::os::windows::io::{AsHandle, AsRawHandle};

    use windows_sys::Win32::System::Console::{STD_OUTPUT_HANDLE, SetStdHandle};

    let output = io::stdout().as_handle().try_clone_to_owned()?;
    // Our own C runtime has its table of streams already, and any other will ask the system.
    // SAFETY: `dup2` closes the old handle, which Rust looks up afresh for each write and so no
    // longer finds. The handle of standard error stays open.
    unsafe {
        libc::dup2(2, 1);
        SetStdHandle(STD_OUTPUT_HANDLE, io::stderr().as_raw_handle());
    }
    Ok(output.into())
}
