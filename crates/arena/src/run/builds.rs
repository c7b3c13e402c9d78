//! What stands behind an AI spec: its games, its options, and a fingerprint of its code and files.

use std::collections::BTreeMap;
use std::path::Path;

use tumi_plugin::{AiInfo, Instance, describe};
use tumi_rules::text::decode;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{AiSource, AiSpec, OptionKind, Options, Settings, snapshot};
use xxhash_rust::xxh64::{Xxh64, xxh64};

use crate::{Entrant, GameKind, PuyoVersus, Refereed, Setup, SetupError, TetrixVersus, files};

const MAX_FILE_BYTES: u64 = 1 << 32;

/// The games that the AI of `spec` plays: at least one.
pub fn games_of(spec: &AiSpec) -> Result<Vec<GameKind>, SetupError> {
    let mut games = vec![GameKind::Puyo, GameKind::Tetrix];
    games.retain(|&game| info(spec, game).is_ok());
    if games.is_empty() {
        let [puyo, tetrix] = [GameKind::Puyo, GameKind::Tetrix]
            .map(|game| info(spec, game).err().map(|it| it.to_string()).unwrap_or_default());
        // An unknown name gets the list of each game's AIs.
        let players = tetrix.split_once("; ").filter(|_| puyo != tetrix);
        return Err(SetupError::new(
            players.map_or(puyo.clone(), |it| format!("{puyo}; {}", it.1)),
        ));
    }
    Ok(games)
}

/// What the AI of `spec` says of itself.
pub(crate) fn info(spec: &AiSpec, game: GameKind) -> Result<AiInfo, SetupError> {
    match game {
        GameKind::Puyo => describe::<Puyo>(spec),
        GameKind::Tetrix => describe::<Tetromino>(spec),
    }
    .map_err(SetupError::new)
}

/// Checks an AI's options. A library's `create` is left to the workers, since it may crash.
pub(super) fn check(ai: &str, game: GameKind) -> Result<(), SetupError> {
    let spec: AiSpec = ai.parse().map_err(SetupError::new)?;
    match (&spec.source, game) {
        (AiSource::Builtin(_), GameKind::Puyo) => open::<Puyo>(&spec).map(drop),
        (AiSource::Builtin(_), GameKind::Tetrix) => open::<Tetromino>(&spec).map(drop),
        (AiSource::Library { path, .. }, _) => {
            let settings = settings(&spec)?;
            let checked = info(&spec, game)?.options.map(|it| Options::new(it, &settings));
            let failed = |error| SetupError::new(format!("{}: {error}", path.display()));
            checked.transpose().map(drop).map_err(failed)
        }
    }
}

/// Changes when the code of one of `players` does, or a file that its options name.
pub(crate) fn fingerprint<'a>(
    players: impl Iterator<Item = &'a Entrant>,
    game: GameKind,
) -> Result<String, SetupError> {
    let mut hasher = Xxh64::new(0);
    let mut known_code = BTreeMap::new();
    for player in players {
        let spec: AiSpec = player.ai.parse().map_err(SetupError::new)?;
        let bare = AiSpec::new(spec.source.clone(), Settings::default());
        let code = match known_code.get(&bare.to_string()) {
            Some(&code) => code,
            None => code_hash(&bare, game)?,
        };
        known_code.insert(bare.to_string(), code);
        let settings = settings(&spec)?;
        hasher.update(format!("{code} {settings}\n").as_bytes());
        if matches!(spec.source, AiSource::Builtin(_)) {
            hash_named_files(&mut hasher, &info(&spec, game)?, &settings);
        }
    }
    Ok(format!("{:016x}", hasher.digest()))
}

/// A library is known by its bytes. A built-in is known by its declarations and by how it scores
/// one position, which are the same wherever this program was compiled.
fn code_hash(bare: &AiSpec, game: GameKind) -> Result<u64, SetupError> {
    let bytes = match &bare.source {
        AiSource::Library { path, .. } => {
            files::read(path, MAX_FILE_BYTES).map_err(SetupError::new)?
        }
        AiSource::Builtin(_) => {
            let info = info(bare, game)?;
            let options = info.options.unwrap_or_default().iter();
            let defaults: Vec<_> = options.map(|option| option.kind.default_text()).collect();
            let opening = match game {
                GameKind::Puyo => opening::<Puyo>(bare, &Setup::PuyoVersus(PuyoVersus::new(1))),
                GameKind::Tetrix => {
                    opening::<Tetromino>(bare, &Setup::TetrixVersus(TetrixVersus::new(1)))
                }
            };
            format!("{} {}\n{}", info.version, defaults.join(","), opening?).into_bytes()
        }
    };
    Ok(xxh64(&bytes, 0))
}

fn opening<G: Refereed>(spec: &AiSpec, setup: &Setup) -> Result<String, SetupError> {
    snapshot(&mut open::<G>(spec)?, &G::referee(setup)?.position(0)).map_err(SetupError::new)
}

/// A built-in's text option may name a file that it reads, such as a network.
fn hash_named_files(hasher: &mut Xxh64, info: &AiInfo, settings: &Settings) {
    let options = info.options.unwrap_or_default().iter();
    let texts = options.filter(|option| matches!(option.kind, OptionKind::Text(_)));
    let paths = texts.filter_map(|option| settings.get(option.name)).map(Path::new);
    for bytes in paths.filter_map(|path| files::read(path, MAX_FILE_BYTES).ok()) {
        hasher.update(&decode(&bytes).map_or(bytes, String::into_bytes));
    }
}

fn settings(spec: &AiSpec) -> Result<Settings, SetupError> {
    spec.settings.clone().with_weights_read().map_err(SetupError::new)
}

fn open<G: Refereed>(spec: &AiSpec) -> Result<Instance<G>, SetupError> {
    Instance::open(spec).map_err(SetupError::new)
}
