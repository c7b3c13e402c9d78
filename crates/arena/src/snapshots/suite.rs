//! Taking the snapshots of a folder of positions.

use std::path::{Path, PathBuf};

use thiserror::Error;
use tumi_api::{GameRules, Given};
use tumi_game::{GameKind, SeatSight, SetupError, with_game};
use tumi_search::draft::{Draft, Purpose};
use tumi_search::{AiSpec, Game};

use super::compare::{Stored, compare};
use super::finding::{Finding, Status};
use super::folder::{self, SNAPSHOT};
use super::scores::Tolerance;
use crate::batch::{Consultation, NoAnswer};
use crate::files::FileError;

/// What is checked.
#[derive(Clone, Debug)]
pub struct Suite {
    /// A `.position` file, or a folder that is searched for them at any depth.
    pub positions: PathBuf,
    /// Where the `.snapshot` files are, under the positions' own names. By default, beside them.
    pub snapshots: Option<PathBuf>,
    /// A position goes to the first of these that plays its game. With none, to the default AI.
    pub ais: Vec<AiSpec>,
    /// The game of positions that do not tell theirs. By default that of the rules, or else the
    /// usual [guess](Given::game).
    pub game: Option<GameKind>,
    /// These replace the rules of every position of their game.
    pub rules: Option<GameRules>,
    /// How far a score or a term may move unnoticed.
    pub tolerance: Option<Tolerance>,
}

/// Why a suite cannot be checked. Nothing has been written.
#[derive(Debug, Error)]
pub enum SuiteError {
    /// A file or folder cannot be read, or is wrong.
    #[error(transparent)]
    File(#[from] FileError),
    /// An AI cannot be opened.
    #[error(transparent)]
    Ai(#[from] SetupError),
}

/// An AI, and the games that it plays.
type Player<'a> = (&'a AiSpec, Vec<GameKind>);

impl Suite {
    /// The default AIs on `positions`.
    pub fn new(positions: PathBuf) -> Self {
        Self {
            positions,
            snapshots: None,
            ais: Vec::new(),
            game: None,
            rules: None,
            tolerance: None,
        }
    }

    /// Takes a snapshot of each position and compares it, without writing anything.
    ///
    /// `progress` is told how many positions are done, and how many there are.
    pub fn check(
        &self,
        consultation: &mut Consultation,
        mut progress: impl FnMut(usize, usize),
    ) -> Result<Vec<Finding>, SuiteError> {
        // Each AI is opened once now, so that a wrong option shows even if no position is for it.
        let player = |ai| {
            let games = consultation.games(ai).map_err(|fault| match fault {
                NoAnswer::Failed(how) => SetupError::new(format!("loading {ai}: {how}")),
                refusal => SetupError::new(refusal),
            })?;
            let opened = consultation.open(0, ai, games[0], SeatSight::Full);
            consultation.close();
            match opened {
                Err(NoAnswer::Refused(cause)) => Err(SetupError::new(cause)),
                _ => Ok((ai, games)),
            }
        };
        let players = self.ais.iter().map(player).collect::<Result<Vec<_>, _>>()?;
        let (root, names) = folder::positions(&self.positions)?;
        let store = self.snapshots.as_deref().unwrap_or(&root);
        let mut findings = Vec::new();
        for name in &names {
            progress(findings.len(), names.len());
            let blank = Finding::new(store, &name.with_extension(SNAPSHOT), Status::Skipped);
            findings.push(self.check_one(consultation, &root.join(name), &players, blank)?);
        }
        if findings.iter().all(|finding| finding.status == Status::Skipped) {
            let cause = "no position here is for a game that the AI plays";
            return Err(FileError::new(&self.positions, cause).into());
        }
        if self.positions.is_dir() {
            let orphans = folder::orphans(store, &names)?;
            findings.extend(orphans.iter().map(|name| Finding::new(store, name, Status::Orphaned)));
        }
        Ok(findings)
    }

    fn check_one(
        &self,
        consultation: &mut Consultation,
        path: &Path,
        players: &[Player],
        blank: Finding,
    ) -> Result<Finding, SuiteError> {
        let text = folder::read_position(path)?;
        let game = self.game_of(&text, players).map_err(|cause| FileError::new(path, cause))?;
        let spec = match players.iter().find(|(_, games)| games.contains(&game)) {
            Some(&(spec, _)) => spec.clone(),
            None if players.is_empty() => game.default_ai().parse().map_err(SetupError::new)?,
            None => return Ok(blank),
        };
        let position = with_game!(game, G => self.position::<G>(&text, game));
        let position = position.map_err(|cause| FileError::new(path, cause))?;
        // The AI is opened afresh, so that no other position affects it.
        let opened = consultation.open(0, &spec, game, SeatSight::Full);
        let taken = opened.and_then(|()| consultation.snapshot(0, &position));
        consultation.close();
        match taken {
            Ok(text) => Ok(compare(&Stored::read(&blank.path)?, text, self.tolerance, blank)),
            Err(NoAnswer::Failed(how)) => {
                Ok(Finding { status: Status::Failed, error: Some(how), ..blank })
            }
            Err(refusal) => Err(SetupError::new(refusal).into()),
        }
    }

    /// The game that is asked for, if the text reads as that, and otherwise the usual guess.
    fn game_of(&self, text: &str, players: &[Player]) -> Result<GameKind, String> {
        let suits =
            |&game: &GameKind| with_game!(game, G => self.position::<G>(text, game)).is_ok();
        let asked = self.game.or(self.rules.as_ref().map(|rules| rules.game)).filter(suits);
        let game_of_ai = if let [(_, games)] = players { Some(games[0]) } else { None };
        let mut given = Given::text(text);
        given.game = asked;
        given.game(self.game.or(game_of_ai)).map_err(|error| error.to_string())
    }

    /// The position as it prints, after checking that it can occur.
    fn position<G: Game>(&self, text: &str, game: GameKind) -> Result<String, String> {
        let rules = self.rules.iter().filter(|it| it.game == game);
        let entries: Vec<_> = rules.map(|rules| ("rules", rules.spec.clone())).collect();
        let position = G::read_draft(&Draft::new(text, &entries, Purpose::File));
        let position = position.map_err(|error| error.to_string())?;
        G::candidates(&position).map_err(|error| format!("the position cannot occur: {error}"))?;
        Ok(position.to_string())
    }
}
