//! The AI spec `exec:PATH[,key=value...]`.

use std::time::Duration;

use tumi_game::SetupError;
use tumi_search::{AiSource, AiSpec, OptionSpec, Options, Settings};

use super::launch::Launch;
use super::running::{Declarations, declarations};

const PREFIX: &str = "exec:";
const TIMEOUT: &str = "timeout";
const DAY_MS: i64 = 86_400_000;
const OPTIONS: &[OptionSpec] = &[
    OptionSpec::text("args", "", "Its arguments, with spaces between them"),
    OptionSpec::integer(TIMEOUT, [1, DAY_MS], 30_000, "The milliseconds that an answer may take"),
];

/// A program that answers on its standard streams, with its options.
#[derive(Clone, Debug)]
pub struct ProgramSpec {
    pub(crate) launch: Launch,
    /// How long an answer may take.
    pub(super) patience: Duration,
    /// Those that are the AI's own.
    pub(super) settings: Settings,
    /// The start of its errors.
    label: String,
}

impl ProgramSpec {
    /// Whether `spec` names such a program.
    pub fn is_meant_by(spec: &AiSpec) -> bool {
        Launch::named_by(spec, PREFIX).is_some()
    }

    /// The program that `spec` names, if it names one. Nothing is run.
    ///
    /// A spec that names a class, a jar or a script instead is refused, with the way to serve it.
    pub fn of(spec: &AiSpec) -> Result<Option<Self>, SetupError> {
        let Some(name) = Launch::named_by(spec, PREFIX) else {
            return advice(&spec.source).map_or(Ok(None), |advice| Err(SetupError::new(advice)));
        };
        let label = format!("{PREFIX}{name}");
        let failed =
            |cause: &dyn ToString| SetupError::new(format!("{label}: {}", cause.to_string()));
        if [".jar", ".class"].iter().any(|suffix| name.ends_with(suffix)) {
            return Err(SetupError::new(java_advice(name)));
        }
        let (mut ours, mut settings) = (Settings::default(), Settings::default());
        let given = spec.settings.clone().with_weights_read().map_err(|it| failed(&it))?;
        for (key, value) in given.iter() {
            if value.contains(['\n', '\r']) {
                return Err(failed(&format!("option {key:?} holds a line end")));
            }
            let is_ours = OPTIONS.iter().any(|option| option.name == key);
            if is_ours { &mut ours } else { &mut settings }.set(key, value);
        }
        let options = Options::new(OPTIONS, &ours).map_err(|it| failed(&it))?;
        let launch = Launch::new(spec, PREFIX, &options.text("args")).map_err(|it| failed(&it))?;
        let patience = Duration::from_millis(options.integer(TIMEOUT) as u64);
        Ok(Some(Self { launch, patience, settings, label }))
    }

    /// What the program says of itself. The first call for each command line runs it.
    pub fn declarations(&self) -> Result<&'static Declarations, SetupError> {
        declarations(&self.launch).map_err(|cause| self.fault(cause))
    }

    /// Checks its options against those that it declares.
    pub(crate) fn check_options(&self, declared: &Declarations) -> Result<(), SetupError> {
        Options::new(declared.options, &self.settings).map(drop).map_err(|it| self.fault(it))
    }

    /// `spec` with a run's `limit` for one move, unless it has its own.
    pub(crate) fn with_limit(mut spec: AiSpec, limit: Option<Duration>) -> AiSpec {
        if let Some(limit) = limit.filter(|_| spec.settings.get(TIMEOUT).is_none()) {
            spec.settings.set(TIMEOUT, limit.as_millis().clamp(1, DAY_MS as u128));
        }
        spec
    }

    pub(crate) fn fault(&self, cause: impl std::fmt::Display) -> SetupError {
        SetupError::new(format!("{}: {cause}", self.label))
    }
}

/// How to serve the code that `source` names, if that is in Java or Python.
fn advice(source: &AiSource) -> Option<String> {
    let (name, is_bare) = match source {
        AiSource::Builtin(name) => (name.as_str(), true),
        AiSource::Library { path, .. } => (path.to_str()?, false),
    };
    let last = name.rsplit('.').next()?;
    if name.starts_with("tbp:") {
        None
    } else if name.ends_with(".py") {
        Some(format!(
            "{name} is no library: call tumi.serve(decider) in it, and name it as 'exec:python3,args={name}'"
        ))
    } else if name.contains('.') && ["jar", "class", "java"].contains(&last) {
        Some(java_advice(name))
    } else {
        let is_class = is_bare && last.starts_with(char::is_uppercase);
        let unknown = format!("no built-in AI is called {name:?}");
        is_class.then(|| format!("{unknown}, and {}", java_advice("a class of that name")))
    }
}

fn java_advice(name: &str) -> String {
    let separator = if cfg!(windows) { ';' } else { ':' };
    format!(
        "{name} must run in Java: call Deciders.serve(new MyAi()) in a main method, and give the \
         spec \"exec:java,args=-cp tumi.jar{separator}mine.jar MyMain\""
    )
}
