//! The process of an AI that speaks in lines, and may do anything at all.

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tumi_game::ForfeitCause;
use tumi_plugin::pipe::{MAX_LINE_BYTES, TooLong, lines};

use super::launch::Launch;
use crate::batch::family::{self, Family};
use crate::batch::{Stopwatch, WATCH_INTERVAL};

/// More output than either of these in one move is a flood.
const MAX_LINES_A_MOVE: usize = 10_000;
const MAX_BYTES_A_MOVE: usize = 16 * MAX_LINE_BYTES;
/// How much of its error output a failure quotes.
const TAIL_BYTES: usize = 400;
/// How long a process gets to exit, once it has been told to or has closed its output.
const EXIT_TIME: Duration = Duration::from_millis(250);

/// How a program has lost its game.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    pub cause: ForfeitCause,
    pub message: String,
    /// Whether a signal from outside may have ended it, through no fault of its own.
    pub was_signalled: bool,
}

impl Failure {
    pub fn new(cause: ForfeitCause, message: impl ToString) -> Self {
        Self { cause, message: message.to_string(), was_signalled: false }
    }
}

/// Threads do the reading and the writing, so no call waits longer than it is told to.
pub(crate) struct Peer {
    family: Family,
    input: Option<Sender<String>>,
    output: Receiver<Result<String, TooLong>>,
    /// The lines and bytes that it has written in this move.
    written: (usize, usize),
    tail: Tail,
    relay: JoinHandle<io::Result<u64>>,
}

/// Passes a program's error output on to ours, and keeps its end.
#[derive(Clone, Default)]
struct Tail(Arc<Mutex<VecDeque<u8>>>);

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Ok(mut tail) = self.0.lock() {
            tail.extend(bytes);
            let excess = tail.len().saturating_sub(TAIL_BYTES);
            tail.drain(..excess);
        }
        // The program must be able to go on, whatever has become of our own stream.
        _ = io::stderr().write_all(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Peer {
    pub fn start(launch: &Launch) -> Result<Self, String> {
        let mut command = Command::new(&launch.program);
        command.args(&launch.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let failed = |error| format!("cannot run {}: {error}", launch.program.display());
        let mut family = Family::spawn(&mut command).map_err(failed)?;
        let Child { stdin, stdout, stderr, .. } = &mut family.worker;
        let ((mut stdin, stdout), mut stderr) =
            stdin.take().zip(stdout.take()).zip(stderr.take()).expect("all three are piped");

        let (input, messages) = mpsc::channel::<String>();
        // A program that has gone shows in the missing answer.
        thread::spawn(move || messages.iter().try_for_each(|it| stdin.write_all(it.as_bytes())));
        let (sender, output) = mpsc::sync_channel(64);
        thread::spawn(move || lines(BufReader::new(stdout)).try_for_each(|it| sender.send(it)));
        let tail = Tail::default();
        let mut kept = tail.clone();
        let relay = thread::spawn(move || io::copy(&mut stderr, &mut kept));
        Ok(Self { family, input: Some(input), output, written: (0, 0), tail, relay })
    }

    /// Sends `message` and a line end.
    pub fn send(&self, message: impl std::fmt::Display) {
        _ = self.input.as_ref().map(|input| input.send(format!("{message}\n")));
    }

    /// The next line, if one comes within `time`, which is at most a [`WATCH_INTERVAL`].
    pub fn receive(&mut self, time: Duration) -> Result<Option<String>, Failure> {
        let flood =
            |what| Failure::new(ForfeitCause::Error, format!("it floods its output with {what}"));
        let line = match self.output.recv_timeout(time.min(WATCH_INTERVAL)) {
            Ok(line) => line.map_err(|too_long| flood(too_long.to_string()))?,
            Err(RecvTimeoutError::Timeout) if !self.family.worker_has_ended() => return Ok(None),
            // Its last words may be on their way, or a process that it started keeps the pipe open.
            Err(_) => match self.output.recv_timeout(EXIT_TIME) {
                Ok(Ok(line)) => line,
                _ => return Err(self.crash()),
            },
        };
        let (lines, bytes) = (self.written.0 + 1, self.written.1 + line.len());
        self.written = (lines, bytes);
        if lines > MAX_LINES_A_MOVE || bytes > MAX_BYTES_A_MOVE {
            return Err(flood(format!("{lines} lines and {bytes} bytes in one move")));
        }
        Ok(Some(line))
    }

    /// Gives it a new allowance of output.
    pub fn start_move(&mut self) {
        self.written = (0, 0);
    }

    /// Stops it, or lets it go on.
    pub fn set_paused(&mut self, is_paused: bool) {
        if !self.family.worker_has_ended() {
            set_paused(&self.family.worker, is_paused);
        }
    }

    /// Ends the program, and adds the end of its error output to `failure`.
    pub fn end_with(&mut self, mut failure: Failure) -> Failure {
        self.family.kill();
        wait_briefly(|| self.relay.is_finished());
        let tail = self.tail.0.lock().map(|it| Vec::from(it.clone())).unwrap_or_default();
        let tail = String::from_utf8_lossy(&tail);
        let lines: Vec<_> = tail.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        if !lines.is_empty() {
            failure.message += &format!("; its error output ends with: {}", lines.join(" | "));
        }
        failure
    }

    fn crash(&mut self) -> Failure {
        let has_ended = wait_briefly(|| self.family.worker_has_ended());
        let status: Option<ExitStatus> = self.family.end().ok().filter(|_| has_ended);
        let how = status
            .map_or("it closed its output".into(), |it| format!("its process ended with {it}"));
        let was_signalled = status.is_some_and(family::was_told_to_end);
        Failure { was_signalled, ..Failure::new(ForfeitCause::Crash, how) }
    }
}

impl Drop for Peer {
    /// The end of its input tells it to exit.
    fn drop(&mut self) {
        self.input = None;
        wait_briefly(|| self.family.worker_has_ended());
        _ = self.family.end();
        wait_briefly(|| self.relay.is_finished());
    }
}

/// Whether `is_done` comes true within [`EXIT_TIME`].
fn wait_briefly(mut is_done: impl FnMut() -> bool) -> bool {
    let mut waited = Stopwatch::start();
    while !is_done() && waited.elapsed() < EXIT_TIME {
        thread::sleep(WATCH_INTERVAL / 10);
    }
    is_done()
}

#[cfg(unix)]
fn set_paused(child: &Child, is_paused: bool) {
    use rustix::process::{Pid, Signal, kill_process};

    let signal = if is_paused { Signal::STOP } else { Signal::CONT };
    // The child may only be the bot's launcher. Its process group may be this process's own.
    let mut waiting = vec![Pid::from_child(child)];
    while let Some(process) = waiting.pop() {
        let _ = kill_process(process, signal);
        // Only Linux lists a process's children.
        let threads = std::fs::read_dir(format!("/proc/{}/task", process.as_raw_nonzero()));
        for thread in threads.into_iter().flatten().flatten() {
            let list = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            waiting
                .extend(list.split_whitespace().filter_map(|it| Pid::from_raw(it.parse().ok()?)));
        }
    }
}

#[cfg(windows)]
fn set_paused(child: &Child, is_paused: bool) {
    use std::os::windows::io::{AsRawHandle, RawHandle};

    // Win32 can only suspend one thread at a time. These two have been in Windows since XP.
    windows_link::link!("ntdll.dll" "system" fn NtSuspendProcess(process: RawHandle) -> i32);
    windows_link::link!("ntdll.dll" "system" fn NtResumeProcess(process: RawHandle) -> i32);
    let process = child.as_raw_handle();
    // SAFETY: each takes only a handle that must be open, and `child` owns it.
    unsafe { if is_paused { NtSuspendProcess(process) } else { NtResumeProcess(process) } };
}
