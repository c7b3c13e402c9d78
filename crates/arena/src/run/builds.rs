//! What stands behind an AI spec: its games, its options, and a fingerprint of its code and files.

use std::collections::BTreeMap;
use std::path::Path;

use tumi_game::{
    Entrant, GameKind, MatchOptions, Refereed, Setup, SetupError, with_game, with_referee,
};
use tumi_plugin::{AiInfo, Instance, Playable, describe};
use tumi_rules::text::decode;
use tumi_search::{AiSource, AiSpec, OptionKind, OptionSpec, Options, Settings, snapshot};
use xxhash_rust::xxh64::{Xxh64, xxh64};

use crate::files;
use crate::outside::{Launch, ProgramSpec};
use crate::tbp::BotSpec;

const MAX_FILE_BYTES: u64 = 1 << 32;

/// The games that the AI of `spec` plays: at least one, and first the one that it is made for.
pub fn games_of(spec: &AiSpec) -> Result<Vec<GameKind>, SetupError> {
    if let Some(program) = ProgramSpec::of(spec)? {
        return Ok(program.declarations()?.games.clone());
    }
    if BotSpec::of(spec)?.is_some() {
        return Ok(vec![GameKind::Guideline]);
    }
    let (mut families, mut refusals) = (Vec::new(), Vec::<String>::new());
    for &game in GameKind::ALL {
        match info(spec, game).map_err(|error| error.to_string()) {
            Ok(info) => families.extend(info.games),
            // An unknown name gets the list of each game's AIs, and any other cause is told once.
            Err(refusal) => {
                for part in refusal.splitn(2, "; ") {
                    refusals.extend((!refusals.iter().any(|it| it == part)).then(|| part.into()));
                }
            }
        }
    }
    let builtin = if let AiSource::Builtin(name) = &spec.source { Some(&**name) } else { None };
    let games = GameKind::played_by(builtin, &families);
    if games.is_empty() { Err(SetupError::new(refusals.join("; "))) } else { Ok(games) }
}

/// The options that the AI of `spec` declares, if it declares any. It must play `game`.
pub(crate) fn options(
    spec: &AiSpec,
    game: GameKind,
) -> Result<Option<&'static [OptionSpec]>, SetupError> {
    if let Some(program) = ProgramSpec::of(spec)? {
        let declared = program.declarations()?;
        let games: Vec<_> = declared.games.iter().map(GameKind::to_string).collect();
        let refusal = || program.fault(format!("it plays {}, not {game}", games.join(" and ")));
        return declared
            .games
            .contains(&game)
            .then_some(Some(declared.options))
            .ok_or_else(refusal);
    }
    match BotSpec::of(spec)? {
        Some(bot) => bot.check_game(game).map(|()| Some(BotSpec::OPTIONS)),
        None => Ok(info(spec, game)?.options),
    }
}

fn info(spec: &AiSpec, game: GameKind) -> Result<AiInfo, SetupError> {
    with_game!(game, G => describe::<G>(spec)).map_err(SetupError::new)
}

/// Checks an AI's options. A library's `create` is left to the workers, since it may crash.
pub(super) fn check(ai: &str, game: GameKind) -> Result<(), SetupError> {
    let spec: AiSpec = ai.parse().map_err(SetupError::new)?;
    if let Some(program) = ProgramSpec::of(&spec)? {
        options(&spec, game)?;
        return program.check_options(program.declarations()?);
    }
    match &spec.source {
        _ if BotSpec::is_meant_by(&spec) => options(&spec, game).map(drop),
        AiSource::Builtin(_) => with_game!(game, G => open::<G>(&spec).map(drop)),
        AiSource::Library { path, .. } => {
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
        if let Some(launch) = launch(&spec)? {
            hash_files(&mut hasher, launch.named_files().iter());
        } else if matches!(spec.source, AiSource::Builtin(_)) {
            // A built-in's text option may name a file that it reads, such as a network.
            let declared = options(&spec, game)?.unwrap_or_default().iter();
            let texts = declared.filter(|option| matches!(option.kind, OptionKind::Text(_)));
            hash_files(&mut hasher, texts.filter_map(|option| settings.get(option.name)));
        }
    }
    Ok(format!("{:016x}", hasher.digest()))
}

/// A library or a program is known by its bytes. A built-in is known by its declarations and by how it scores
/// one position, which are the same wherever this program was compiled.
fn code_hash(bare: &AiSpec, game: GameKind) -> Result<u64, SetupError> {
    let bytes = match (&launch(bare)?, &bare.source) {
        (Some(Launch { program: path, .. }), _) | (None, AiSource::Library { path, .. }) => {
            files::read(path, MAX_FILE_BYTES).map_err(SetupError::new)?
        }
        (None, AiSource::Builtin(_)) => {
            let info = info(bare, game)?;
            let options = info.options.unwrap_or_default().iter();
            let defaults: Vec<_> = options.map(|option| option.kind.default_text()).collect();
            let setup = game.versus(&MatchOptions::default())?.with_seed(1);
            let opening = with_referee!(game, R => opening::<R>(bare, &setup));
            // Stored logs hashed this version, and a new one alone is no reason to refuse them.
            format!("0.1.0 {}\n{}", defaults.join(","), opening?).into_bytes()
        }
    };
    Ok(xxh64(&bytes, 0))
}

fn opening<R: Refereed<Game: Playable>>(
    spec: &AiSpec,
    setup: &Setup,
) -> Result<String, SetupError> {
    snapshot(&mut open::<R::Game>(spec)?, &R::start(setup)?.position(0)).map_err(SetupError::new)
}

/// Adds the contents of those `words` that name files.
fn hash_files(hasher: &mut Xxh64, words: impl Iterator<Item = impl AsRef<Path>>) {
    let paths = words.filter(|path| path.as_ref().is_file());
    for bytes in paths.filter_map(|path| files::read(path.as_ref(), MAX_FILE_BYTES).ok()) {
        hasher.update(&decode(&bytes).map_or(bytes, String::into_bytes));
    }
}

/// The command line of a bot or an `exec:` AI.
fn launch(spec: &AiSpec) -> Result<Option<Launch>, SetupError> {
    let of_bot = BotSpec::of(spec)?.map(|bot| bot.launch);
    Ok(of_bot.or(ProgramSpec::of(spec)?.map(|program| program.launch)))
}

fn settings(spec: &AiSpec) -> Result<Settings, SetupError> {
    spec.settings.clone().with_weights_read().map_err(SetupError::new)
}

fn open<G: Playable>(spec: &AiSpec) -> Result<Instance<G>, SetupError> {
    Instance::open(spec).map_err(SetupError::new)
}
