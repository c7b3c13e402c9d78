//! The conformance test of an AI library. Each check runs in a child process of its own, so that a
//! crash or a hang is only a result.

mod checks;
mod child;

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{fs, thread};

use serde::Serialize;
use thiserror::Error;
use tumi_search::{AiSource, AiSpec};

use crate::batch::family::Family;
use crate::batch::{Stopwatch, WATCH_INTERVAL, messages};
use crate::outside::ProgramSpec;
use crate::saved::json;
use checks::{Check, Served};
pub use child::serve;
use child::{Message, Request, Task, Vtable};

/// Why the test could not be run at all.
#[derive(Debug, Error)]
pub enum CheckError {
    /// The spec names no file, no AI, or an option that the AI does not have.
    #[error("{0}")]
    Spec(String),
    /// No child process could be started.
    #[error("cannot start a process for the checks: {0}")]
    Process(#[from] io::Error),
}

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It found no fault.
    Passed,
    /// It found one.
    Failed,
    /// Its process died.
    Crashed,
    /// A step did not end in time.
    Hung,
    /// It did not run, since a check that it needs did not pass.
    Skipped,
}

/// The result of one check.
#[derive(Clone, Debug, Serialize)]
pub struct Checked {
    /// The AI's name; none for the check of the library as a whole.
    pub ai: Option<String>,
    /// The C name of the AI's vtable, or the game of a program.
    pub interface: Option<String>,
    /// `library`, `greeting`, or the name of a check such as `determinism`.
    pub check: &'static str,
    /// How it ended.
    pub status: Status,
    /// What it saw, or the fault and its place. It may hold foreign text.
    pub detail: String,
}

/// Runs the checks.
#[derive(Clone, Debug)]
pub struct Checker {
    program: PathBuf,
    arguments: Vec<OsString>,
    /// The longest that a move may take.
    pub move_limit: Duration,
    /// The time after which one step counts as a hang.
    pub timeout: Duration,
}

impl Checker {
    /// A checker whose children are `program` with `arguments`, which must call [`serve`].
    pub fn new(program: PathBuf, arguments: Vec<OsString>) -> Self {
        let (move_limit, timeout) = (Duration::from_secs(5), Duration::from_secs(30));
        Self { program, arguments, move_limit, timeout }
    }

    /// Checks each vtable of each AI that `spec` names, or of every built-in AI.
    ///
    /// `tell` gets each result as it comes.
    pub fn run(
        &self,
        spec: Option<&AiSpec>,
        mut tell: impl FnMut(&Checked),
    ) -> Result<Vec<Checked>, CheckError> {
        let program = spec.map(ProgramSpec::of).transpose();
        let is_program =
            program.map_err(|it| CheckError::Spec(it.to_string()))?.flatten().is_some();
        let (whole, checks) =
            if is_program { ("greeting", Served::CHECKS) } else { ("library", Check::ALL) };
        if let Some(AiSource::Library { path, .. }) =
            spec.filter(|_| !is_program).map(|it| &it.source)
        {
            let unreadable = |error| format!("{}: cannot read the file: {error}", path.display());
            fs::metadata(path).map_err(|error| CheckError::Spec(unreadable(error)))?;
        }
        let mut results = Vec::new();
        let mut note = |vtable: Option<&Vtable>, check, (status, detail)| {
            let (ai, interface) = vtable.map(|it| (it.name.clone(), it.interface.clone())).unzip();
            let result = Checked { ai, interface, check, status, detail };
            tell(&result);
            results.push(result);
        };
        let mut vtables = Vec::new();
        note(None, whole, self.ask(spec, Task::List, &mut vtables)?);
        for vtable in &vtables {
            let mut passed = Vec::new();
            for &check in checks {
                let result = match check.needs().filter(|needed| !passed.contains(needed)) {
                    Some(needed) => (Status::Skipped, format!("it needs {}", needed.name())),
                    None => {
                        let task = Task::Check(vtable.clone(), check.name().to_owned());
                        self.ask(spec, task, &mut Vec::new())?
                    }
                };
                passed.extend((result.0 == Status::Passed).then_some(check));
                note(Some(vtable), check.name(), result);
            }
        }
        Ok(results)
    }

    /// Has a new child do `task`. What it lists goes into `vtables`.
    fn ask(
        &self,
        spec: Option<&AiSpec>,
        task: Task,
        vtables: &mut Vec<Vtable>,
    ) -> Result<(Status, String), CheckError> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut family = Family::spawn(&mut command)?;
        let request =
            Request { spec: spec.map(AiSpec::to_string), task, move_limit: self.move_limit };
        // A dead child shows in the missing reply. Its input stays open, or it would end at once.
        _ = family.worker.stdin.as_mut().map(|input| writeln!(input, "{}", json(&request)));
        let mut output = BufReader::new(family.worker.stdout.take().expect("the output is piped"));
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            while messages::read_message(&mut output).is_some_and(|it| sender.send(it).is_ok()) {}
        });

        let (mut step, mut since) = ("loading the library".to_owned(), Stopwatch::start());
        let (mut finding, mut refusal) = (None, None);
        let has_hung = loop {
            match replies.recv_timeout(WATCH_INTERVAL) {
                Ok(Message::Step(next)) => (step, since) = (next, Stopwatch::start()),
                Ok(Message::Listed(listed)) => *vtables = listed,
                Ok(Message::Refused(reason)) => refusal = Some(reason),
                Ok(Message::Found(found)) => finding = Some(found),
                Err(_) if since.elapsed() > self.timeout => break true,
                Err(quiet) => match (quiet, family.worker_has_ended()) {
                    (RecvTimeoutError::Disconnected, true) => break false,
                    (RecvTimeoutError::Disconnected, false) => thread::sleep(WATCH_INTERVAL / 10),
                    // A process that the AI started would keep the pipe open.
                    (RecvTimeoutError::Timeout, true) => family.kill(),
                    (RecvTimeoutError::Timeout, false) => {}
                },
            }
        };
        let exit = family.end()?;
        if let Some(reason) = refusal {
            return Err(CheckError::Spec(reason));
        }
        Ok(match finding {
            Some(Err(fault)) => (Status::Failed, fault),
            _ if has_hung => (Status::Hung, format!("{step}: no answer within {:?}", self.timeout)),
            Some(Ok(seen)) if exit.success() => (Status::Passed, seen),
            _ => (Status::Crashed, format!("{step}: the process ended with {exit}")),
        })
    }
}
