//! The child's side: it loads the library, does one task and ends.

use std::process;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tumi_plugin::{AiInfo, builtins, library_ais};
use tumi_search::{AiSource, AiSpec, Options, Settings};

use super::checks::{Check, Finding, Served, Subject, check_library};
use crate::batch::messages::{requests, send};
use crate::outside::ProgramSpec;

#[derive(Serialize, Deserialize)]
pub(super) struct Request {
    /// None stands for every built-in AI.
    pub(super) spec: Option<String>,
    pub(super) task: Task,
    pub(super) move_limit: Duration,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Task {
    /// Check the library's list of AIs, and tell the vtables that the spec names.
    List,
    /// Run the check of this name.
    Check(Vtable, String),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Vtable {
    pub(super) name: String,
    pub(super) interface: String,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    /// What is about to be done.
    Step(String),
    Listed(Vec<Vtable>),
    /// The request is at fault, not the library.
    Refused(String),
    Found(Finding),
}

/// Acts as a child of a [`Checker`](super::Checker), and ends the process.
pub fn serve() -> ! {
    let line = requests().recv().unwrap_or_default();
    let request = serde_json::from_str(&line).map_err(|error| error.to_string());
    send(&request.and_then(|it| answer(&it)).map_or_else(Message::Refused, Message::Found));
    send(&Message::Step("as the process ends".into()));
    process::exit(0)
}

fn answer(request: &Request) -> Result<Finding, String> {
    let spec = request.spec.as_deref().map(str::parse::<AiSpec>).transpose();
    let spec = spec.map_err(|error| error.to_string())?;
    if let Some(program) =
        spec.as_ref().map(ProgramSpec::of).transpose().map_err(|it| it.to_string())?.flatten()
    {
        return answer_for_program(request, &program);
    }
    let (ais, name) = match spec.as_ref().map(|spec| &spec.source) {
        None => (builtins(), None),
        Some(AiSource::Builtin(name)) => (builtins(), Some(name)),
        Some(AiSource::Library { path, name }) => match library_ais(path) {
            Ok(ais) => (ais, name.as_ref()),
            Err(error) => return Ok(Err(error.to_string())),
        },
    };
    let settings = spec.as_ref().map(|spec| spec.settings.clone()).unwrap_or_default();
    let settings = settings.with_weights_read().map_err(|error| error.to_string())?;
    match &request.task {
        Task::List => list(&ais, name.map(String::as_str), &settings),
        Task::Check(vtable, check) => {
            let progress = |step: &str| send(&Message::Step(step.to_owned()));
            let subject = ais.iter().find(|ai| ai.name == vtable.name).and_then(|ai| {
                let interface = ai.interfaces.iter().position(|it| *it == vtable.interface)?;
                Subject::new(ai, interface, &settings, &progress)
            });
            let check = Check::ALL.iter().find(|it| it.name() == check);
            let found =
                check.zip(subject).map(|(it, subject)| it.run(&subject, request.move_limit));
            let create_failed = check == Some(&Check::Create) && matches!(found, Some(Err(_)));
            if let Some(refusal) =
                subject.filter(|_| create_failed).and_then(|it| it.refused_options())
            {
                return Err(refusal);
            }
            Ok(found.unwrap_or(Err("the library lists other AIs each time it is loaded".into())))
        }
    }
}

/// A program has games where a library has vtables.
fn answer_for_program(request: &Request, spec: &ProgramSpec) -> Result<Finding, String> {
    let progress = |step: &str| send(&Message::Step(step.to_owned()));
    if let Task::Check(vtable, check) = &request.task {
        let game = vtable.interface.parse().map_err(|_| "no such game")?;
        let check = Served::CHECKS.iter().find(|it| it.name() == check).ok_or("no such check")?;
        return Ok(Served { spec, game, progress: &progress }.run(*check, request.move_limit));
    }
    progress("starting the program");
    let declared = match spec.declarations() {
        Ok(declared) => declared,
        Err(error) => return Ok(Err(error.to_string())),
    };
    spec.check_options(declared).map_err(|error| error.to_string())?;
    let games = declared.games.iter();
    let games =
        games.map(|game| Vtable { name: declared.name.into(), interface: game.to_string() });
    send(&Message::Listed(games.collect()));
    Ok(Ok(declared.name.into()))
}

fn list(ais: &[AiInfo], name: Option<&str>, settings: &Settings) -> Result<Finding, String> {
    let finding = check_library(ais);
    let Ok(names) = &finding else { return Ok(finding) };
    let mut vtables = Vec::new();
    for ai in ais.iter().filter(|ai| name.is_none_or(|name| ai.name == name)) {
        if let Some(declared) = ai.options {
            Options::new(declared, settings).map_err(|error| format!("{}: {error}", ai.name))?;
        }
        let vtable =
            |interface: &&str| Vtable { name: ai.name.into(), interface: (*interface).into() };
        vtables.extend(ai.interfaces.iter().map(vtable));
    }
    if let Some(name) = name.filter(|_| vtables.is_empty()) {
        return Err(format!("there is no AI named {name:?}, only {names}"));
    }
    send(&Message::Listed(vtables));
    Ok(finding)
}
