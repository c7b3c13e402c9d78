//! Opening an AI by its spec, and running it under Tumi's driver.

use std::fmt;
use std::path::{Path, PathBuf};

use thiserror::Error;
use tumi_rules::text::inert;
use tumi_search::{AiSource, AiSpec, Decider, DeciderError, Explanation, Game, Options, Stop};

use crate::abi::TUMI_ERROR_CANNOT_OPEN;
use crate::builtins::builtin_infos;
use crate::fault::Fault;
use crate::foreign::Foreign;
use crate::loader::{self, Freshness};
use crate::session::Session;
use crate::{AiInfo, Playable};

/// Why an AI cannot be opened. The message names the AI or the file, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct OpenError(String);

impl OpenError {
    fn new(place: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self(inert(&format!("{place}: {cause}")))
    }
}

impl From<OpenError> for Fault {
    fn from(error: OpenError) -> Self {
        Self::new(TUMI_ERROR_CANNOT_OPEN, error)
    }
}

/// The AIs of the library at `path`. Loading a library runs its code.
pub fn library_ais(path: &Path) -> Result<Vec<AiInfo>, OpenError> {
    let ais = loader::load(path, Freshness::ByMetadata);
    ais.map(<[_]>::to_vec).map_err(|cause| OpenError::new(path.display(), cause))
}

/// The AI that `spec` names, without making an instance or checking the options.
pub fn describe<G: Playable>(spec: &AiSpec) -> Result<AiInfo, OpenError> {
    Ok(Origin::find::<G>(spec, None)?.info.clone())
}

/// Where an instance came from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    spec: AiSpec,
    /// The library's full path, so that a reload does not depend on the working directory.
    file: Option<PathBuf>,
    pub(crate) info: &'static AiInfo,
}

impl Origin {
    pub(crate) fn open<G: Playable>(spec: &AiSpec) -> Result<(Self, Session<G>), OpenError> {
        Self::find::<G>(spec, None)?.create()
    }

    pub(crate) fn reopen<G: Playable>(&self) -> Result<(Self, Session<G>), OpenError> {
        Self::find::<G>(&self.spec, self.file.as_deref())?.create()
    }

    fn find<G: Game>(spec: &AiSpec, reloading: Option<&Path>) -> Result<Self, OpenError> {
        let (info, file) = match &spec.source {
            AiSource::Builtin(name) => {
                let info = pick::<G>(builtin_infos(), Some(name), "built-in AI");
                (info.map_err(|cause| OpenError(inert(&cause)))?, None)
            }
            AiSource::Library { path, name } => {
                let failed = |cause: String| OpenError::new(path.display(), cause);
                let file = std::path::absolute(reloading.unwrap_or(path));
                let file = file.map_err(|error| failed(error.to_string()))?;
                let freshness = reloading.map_or(Freshness::ByMetadata, |_| Freshness::ByContent);
                let ais = loader::load(&file, freshness).map_err(failed)?;
                (pick::<G>(ais, name.as_deref(), "AI").map_err(failed)?, Some(file))
            }
        };
        Ok(Self { spec: spec.clone(), file, info })
    }

    fn create<G: Playable>(self) -> Result<(Self, Session<G>), OpenError> {
        let label = match &self.spec.source {
            AiSource::Builtin(name) => name.clone(),
            AiSource::Library { path, .. } => format!("{}#{}", path.display(), self.info.name),
        };
        let failed = |cause: &dyn fmt::Display| OpenError::new(&label, cause);
        let settings = self.spec.settings.clone().with_weights_read().map_err(|it| failed(&it))?;
        if let Some(declared) = self.info.options {
            Options::new(declared, &settings).map_err(|it| failed(&it))?;
        }
        let foreign = Foreign::create(self.info.tables, &settings, label.clone());
        let mut session = Session::new(G::caller(foreign.map_err(|it| failed(&it))?));
        match session.max_pass() {
            Ok(_) => Ok((self, session)),
            Err(fault) if fault.message.starts_with(&label) => {
                Err(OpenError(inert(&fault.message)))
            }
            Err(fault) => Err(failed(&fault)),
        }
    }
}

/// The AI called `name`, or else the first, among those that play `G`.
fn pick<'a, G: Game>(
    ais: &'a [AiInfo],
    name: Option<&str>,
    kind: &str,
) -> Result<&'a AiInfo, String> {
    let players = || ais.iter().filter(|ai| ai.games.contains(&G::NAME));
    let is_named = |ai: &&AiInfo| name.is_none_or(|name| ai.name == name);
    players().find(is_named).ok_or_else(|| {
        let fault = match (ais.iter().find(is_named), name) {
            (Some(ai), _) if ai.games.is_empty() => format!("{} has no vtable", ai.name),
            (Some(ai), _) => format!("{} plays {}", ai.name, ai.games.join(" and ")),
            (None, Some(name)) => format!("no {kind} is called {name:?}"),
            (None, None) => "its entry function gives no descriptor".to_owned(),
        };
        match players().map(|ai| ai.name).collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => format!("{fault}; no {kind} plays {}", G::NAME),
            names => format!("{fault}; for {}, choose from {names}", G::NAME),
        }
    })
}

/// An instance of a built-in AI or of one in a library, called through its C vtable.
///
/// ```
/// use tumi_plugin::Instance;
/// use tumi_search::puyo::{Position, Puyo};
/// use tumi_search::{Stop, decide};
///
/// let mut ai = Instance::<Puyo>::open(&"rensa-yomi".parse()?)?;
/// let position = Position::new("RG....".parse()?, vec!["BY".parse()?]);
/// assert!(decide(&mut ai, &position, &Stop::never())?.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Instance<G: Playable> {
    origin: Origin,
    session: Session<G>,
}

impl<G: Playable> Instance<G> {
    /// Opens the AI that `spec` names. Loading a library runs its code.
    pub fn open(spec: &AiSpec) -> Result<Self, OpenError> {
        let (origin, session) = Origin::open(spec)?;
        Ok(Self { origin, session })
    }

    /// Opens the spec again, from the library and the weights file as they are now.
    ///
    /// If that fails, the old instance goes on as it was.
    pub fn reload(&mut self) -> Result<(), OpenError> {
        let hides_context = self.session.hides_context;
        (self.origin, self.session) = self.origin.reopen()?;
        self.session.hides_context = hides_context;
        Ok(())
    }

    /// Tells the AI only the arguments of the four calls, and when to stop.
    #[must_use]
    pub fn without_context(mut self) -> Self {
        self.session.hides_context = true;
        self
    }

    /// What the AI says of itself.
    pub fn info(&self) -> &AiInfo {
        self.origin.info
    }

    /// The spec that it was opened with.
    pub fn spec(&self) -> &AiSpec {
        &self.origin.spec
    }
}

impl<G: Playable> fmt::Debug for Instance<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Instance<{}>({})", G::NAME, self.spec())
    }
}

/// Lets the driver run whatever holds a session.
macro_rules! drive {
    ($holder:ty) => {
        impl<G: Playable> Decider<G> for $holder {
            fn last_pass(&mut self) -> Result<u32, DeciderError> {
                Ok(self.session.max_pass()?)
            }

            fn init(&mut self, position: &G::Position, stop: &Stop) -> Result<(), DeciderError> {
                Ok(self.session.init_at(position, stop)?)
            }

            fn prepare(
                &mut self,
                pass: u32,
                at: &G::Position,
                it: &G::Candidate,
            ) -> Result<bool, DeciderError> {
                let pass = self.session.check_pass(pass.into())?;
                Ok(self.session.in_move(|ai, start| ai.prepare(pass, start, &G::step(at, it)))?)
            }

            fn evaluate(
                &mut self,
                at: &G::Position,
                it: &G::Candidate,
            ) -> Result<i64, DeciderError> {
                Ok(self.session.in_move(|ai, start| ai.evaluate(start, &G::step(at, it)))?)
            }

            fn explain(
                &mut self,
                at: &G::Position,
                it: &G::Candidate,
            ) -> Result<Option<Explanation>, DeciderError> {
                Ok(self.session.in_move(|ai, start| ai.explain(start, &G::step(at, it)))?)
            }
        }
    };
}

/// A session that something else owns.
pub(crate) struct Borrowed<'a, G: Playable> {
    pub(crate) session: &'a mut Session<G>,
}

drive!(Instance<G>);
drive!(Borrowed<'_, G>);
