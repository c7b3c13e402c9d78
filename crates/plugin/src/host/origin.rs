//! Finding the AI that a spec names, and opening it.

use std::fmt;
use std::path::{Path, PathBuf};

use thiserror::Error;
use tumi_rules::text::inert;
use tumi_search::{AiSource, AiSpec, Decider, Game, Options, Settings};

use super::builtins::{builtin, builtin_infos};
use super::calling::{Called, Playable, open_tables};
use super::info::AiInfo;
use super::loader::{self, Freshness};
use crate::abi::convert::error::CallError;
use crate::export::session::Session;

/// Why an AI cannot be opened. The message names the AI or the file, and the cause.
///
/// ```
/// use tumi_plugin::Instance;
/// use tumi_search::puyo::Puyo;
///
/// let error = Instance::<Puyo>::open(&"beam,width=0".parse()?).unwrap_err();
/// assert!(error.to_string().starts_with("beam: "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct OpenError(String);

impl OpenError {
    fn new(place: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self(inert(&format!("{place}: {cause}")))
    }
}

impl From<OpenError> for CallError {
    fn from(error: OpenError) -> Self {
        Self::cannot_open(error)
    }
}

/// The AIs of the library at `path`. Loading a library runs its code.
///
/// ```no_run
/// for ai in tumi_plugin::library_ais("./libmine.so".as_ref())? {
///     println!("{} plays {}", ai.name, ai.games.join(" and "));
/// }
/// # Ok::<(), tumi_plugin::OpenError>(())
/// ```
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
    pub(super) spec: AiSpec,
    /// The library's full path, so that a reload does not depend on the working directory.
    file: Option<PathBuf>,
    pub(crate) info: &'static AiInfo,
}

impl Origin {
    pub(crate) fn open<G: Called>(spec: &AiSpec) -> Result<(Self, Session<G>), OpenError> {
        Self::find::<G>(spec, None)?.create()
    }

    /// Opens an AI that is part of the host's own program.
    pub(crate) fn open_own<G: Called>(
        info: &'static AiInfo,
        settings: &Settings,
    ) -> Result<(Self, Session<G>), OpenError> {
        pick::<G>(std::slice::from_ref(info), None, "AI").map_err(|it| OpenError(inert(&it)))?;
        let spec = AiSpec::new(AiSource::Builtin(info.name.into()), settings.clone());
        Self { spec, file: None, info }.create()
    }

    pub(crate) fn reopen<G: Called>(&self) -> Result<(Self, Session<G>), OpenError> {
        if self.file.is_none() {
            return self.clone().create();
        }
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

    fn create<G: Called>(self) -> Result<(Self, Session<G>), OpenError> {
        let label = match &self.spec.source {
            AiSource::Builtin(name) => name.clone(),
            AiSource::Library { path, .. } => format!("{}#{}", path.display(), self.info.name),
        };
        let failed = |cause: &dyn fmt::Display| OpenError::new(&label, cause);
        let settings = self.spec.settings.clone().with_weights_read().map_err(|it| failed(&it))?;
        if let Some(declared) = self.info.options {
            Options::new(declared, &settings).map_err(|it| failed(&it))?;
        }
        let mut session = match builtin(self.info) {
            Some(ai) => ai.open(&settings.to_string(), label.clone()).map_err(|it| failed(&it))?,
            // SAFETY: the tables must keep to the ABI and stay loaded. Whoever names a library
            // trusts it with the first, and the loader never unloads.
            None => unsafe { open_tables(self.info.tables(), &settings, label.clone()) }
                .map_err(|it| failed(&it))?,
        };
        session.last_pass().map_err(|labelled| OpenError(inert(&labelled.message)))?;
        Ok((self, session))
    }
}

/// The AI called `name`, or else the first, among those that play `G`.
fn pick<'a, G: Game>(
    ais: &'a [AiInfo],
    name: Option<&str>,
    kind: &str,
) -> Result<&'a AiInfo, String> {
    let players = || ais.iter().filter(|ai| ai.games.contains(&G::Family::NAME));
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
