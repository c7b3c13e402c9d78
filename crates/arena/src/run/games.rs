//! The numbered games that one AI plays.

use serde::{Deserialize, Serialize};
use tumi_game::guideline::StoredRules;
use tumi_game::{
    Entrant, GameKind, GuidelineScript, PuyoSolo, Rain, Setup, SetupError, TetrixScript,
};
use tumi_rules::tetromino::Script;

use crate::tally::MatchGame;
use crate::{Job, Seeds};

/// The games that one AI plays, numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Games {
    /// A solo Puyo game for each seed.
    Solo {
        /// The queues.
        seeds: Seeds,
        /// The rest of each game's setup. Its own seed is not used.
        rules: PuyoSolo,
    },
    /// A random script for each seed.
    RandomScripts {
        /// The scripts' seeds.
        seeds: Seeds,
        /// The length of a script.
        pieces: u32,
        /// How many pieces the player sees, the falling one included.
        visible: usize,
        /// The rules of a guideline game, which also say how many pieces show; none for tetrix.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        guideline: Option<StoredRules>,
        /// The garbage that comes in a guideline game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rain: Option<Rain>,
    },
    /// These scripts.
    Scripts {
        /// The scripts.
        scripts: Vec<TetrixScript>,
        /// The rules of a guideline game, which also say how many pieces show; none for tetrix.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        guideline: Option<StoredRules>,
        /// The garbage that comes in a guideline game.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rain: Option<Rain>,
    },
    /// A match. The seats alternate from game to game.
    Match {
        /// The seeds.
        seeds: Seeds,
        /// Whether the last seed is played from the first side only.
        is_odd: bool,
        /// Whether each seed is played once, and not from both sides.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        one_sided: bool,
        /// The rest of each game's setup. Its own seed is not used.
        rules: Setup,
        /// The other player.
        opponent: Entrant,
    },
}

impl Games {
    /// How many there are.
    pub fn count(&self) -> u64 {
        match self {
            Self::Solo { seeds, .. } | Self::RandomScripts { seeds, .. } => seeds.count(),
            Self::Scripts { scripts, .. } => scripts.len() as u64,
            Self::Match { seeds, is_odd, .. } => {
                seeds.count().saturating_mul(self.games_a_seed()) - u64::from(*is_odd)
            }
        }
    }

    /// How many games share a seed, and so are one sample.
    pub fn games_a_seed(&self) -> u64 {
        if matches!(self, Self::Match { one_sided: false, .. }) { 2 } else { 1 }
    }

    /// Which game is played.
    pub fn game(&self) -> GameKind {
        match self {
            Self::Solo { .. } => GameKind::Puyo,
            Self::RandomScripts { guideline, .. } | Self::Scripts { guideline, .. } => {
                guideline.map_or(GameKind::Tetrix, |_| GameKind::Guideline)
            }
            Self::Match { rules, .. } => rules.game(),
        }
    }

    /// The other player of a match.
    pub fn opponent(&self) -> Option<&Entrant> {
        if let Self::Match { opponent, .. } = self { Some(opponent) } else { None }
    }

    /// The seeds, unless the games are given scripts.
    pub(crate) fn seeds(&self) -> Option<&Seeds> {
        match self {
            Self::Solo { seeds, .. }
            | Self::RandomScripts { seeds, .. }
            | Self::Match { seeds, .. } => Some(seeds),
            Self::Scripts { .. } => None,
        }
    }

    /// The seed of game `number`; 0 for a given script.
    pub fn seed(&self, number: u64) -> u64 {
        let index = number / self.games_a_seed();
        self.seeds().and_then(|seeds| seeds.get(index)).unwrap_or(0)
    }

    /// What to call game `number`, which is below the [count](Self::count): its file or its seed.
    pub fn name(&self, number: u64) -> String {
        match self {
            Self::Scripts { scripts, .. } => scripts[number as usize].name.clone(),
            _ => format!("seed {}", self.seed(number)),
        }
    }

    /// The same kind of games on other seeds.
    pub(crate) fn with_seeds(&self, other: Seeds) -> Self {
        let mut games = self.clone();
        if let Self::Solo { seeds, .. }
        | Self::RandomScripts { seeds, .. }
        | Self::Match { seeds, .. } = &mut games
        {
            *seeds = other;
        }
        games
    }

    pub(crate) fn job(&self, number: u64, player: &Entrant) -> Job {
        let setup = self.setup(number);
        match self.opponent() {
            Some(opponent) => MatchGame(number).job(setup, &[player.clone(), opponent.clone()]),
            None => Job::new(setup, vec![player.clone()]),
        }
    }

    /// Tries the setup of the last game, which has the greatest seed.
    pub(crate) fn check(&self) -> Result<(), SetupError> {
        let last =
            self.count().checked_sub(1).ok_or(SetupError::new("there is no game to play"))?;
        self.setup(last).check()
    }

    fn setup(&self, number: u64) -> Setup {
        let seed = self.seed(number);
        match self {
            Self::Solo { rules, .. } => Setup::PuyoSolo(PuyoSolo { seed, ..*rules }),
            Self::RandomScripts { pieces, guideline: Some(rules), rain, .. } => {
                let game = GuidelineScript::seeded(rules.0, seed, *pieces);
                Setup::GuidelineScript(GuidelineScript { rain: *rain, ..game })
            }
            Self::Scripts { scripts, guideline: Some(rules), rain } => {
                let TetrixScript { name, pieces, .. } = scripts[number as usize].clone();
                Setup::GuidelineScript(GuidelineScript {
                    name,
                    pieces,
                    rules: *rules,
                    max_moves: None,
                    rain: *rain,
                    seed_of_holes: None,
                })
            }
            Self::RandomScripts { pieces, visible, .. } => Setup::TetrixScript(TetrixScript {
                name: self.name(number),
                pieces: format!("{:#}", Script::seeded(seed, *pieces as usize)).into(),
                visible: *visible,
            }),
            Self::Scripts { scripts, .. } => Setup::TetrixScript(scripts[number as usize].clone()),
            Self::Match { rules, .. } => rules.clone().with_seed(seed),
        }
    }
}
