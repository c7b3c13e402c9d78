//! The table of games. A new game adds a row here, and a module with its referee and setups.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tumi_search::Game;
use tumi_search::guideline::Guideline;
use tumi_search::puyo::Puyo;
use tumi_search::tetrix::Tetrix;

use crate::referee::Referee;
use crate::setup::{MatchOptions, SetupError};

/// Makes [`GameKind`], [`Setup`] and [`with_referee!`] from the rows. `$d` is a dollar sign, which
/// the inner macro needs for its own arguments.
macro_rules! games {
    ($d:tt $($(#[$doc:meta])* $kind:ident: $referee:ident, $alone:ident, $versus:ident;)+) => {
        /// One of the games, as a value. It reads from and prints as its name.
        ///
        /// ```
        /// use tumi_game::{GameKind, MatchOptions};
        ///
        /// let game: GameKind = "tetrix".parse()?;
        /// let setup = game.versus(&MatchOptions::default())?.with_seed(7);
        /// assert_eq!(setup.title(), "Tetrix versus, seed 7");
        /// # Ok::<(), tumi_game::SetupError>(())
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum GameKind {
            $($(#[$doc])* $kind,)+
        }

        /// A game to be played. The same setup and the same moves always give the same result.
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(tag = "kind", rename_all = "kebab-case")]
        #[non_exhaustive]
        pub enum Setup {
            $(
                /// A game for one player.
                $alone(crate::$alone),
                /// A game for two players.
                $versus(crate::$versus),
            )+
        }

        /// A position of any game.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Position {
            $($(#[$doc])* $kind(<$kind as Game>::Position),)+
        }

        impl Position {
            /// Which game it is of.
            pub fn game(&self) -> GameKind {
                match self {
                    $(Self::$kind(_) => GameKind::$kind,)+
                }
            }
        }

        impl GameKind {
            /// Every game.
            pub const ALL: &[Self] = &[$(Self::$kind),+];

            /// A game for two with seed 0.
            pub fn versus(self, options: &MatchOptions) -> Result<Setup, SetupError> {
                match self {
                    $(Self::$kind => crate::$versus::with_options(options).map(Setup::$versus),)+
                }
            }
        }

        impl Setup {
            /// Which game this is.
            pub fn game(&self) -> GameKind {
                match self {
                    $(Self::$alone(_) | Self::$versus(_) => GameKind::$kind,)+
                }
            }

            /// How many players it takes.
            pub fn seats(&self) -> usize {
                if matches!(self, $(Self::$alone(_))|+) { 1 } else { 2 }
            }

            /// What to call it, such as "Puyo solo, seed 1".
            pub fn title(&self) -> String {
                match self {
                    $(Self::$alone(it) => it.title(), Self::$versus(it) => it.title(),)+
                }
            }

            fn seed_mut(&mut self) -> Option<&mut u64> {
                match self {
                    $(Self::$alone(it) => it.seed_mut(), Self::$versus(it) => it.seed_mut(),)+
                }
            }
        }

        $(impl Refereed for crate::$referee {
            fn start(setup: &Setup) -> Result<Self, SetupError> {
                match setup {
                    Setup::$alone(it) => it.start(),
                    Setup::$versus(it) => it.start(),
                    _ => {
                        let (theirs, ours) = (setup.game(), GameKind::$kind);
                        Err(SetupError::new(format!("this is a game of {theirs}, not of {ours}")))
                    }
                }
            }
        })+

        $(impl Played for $kind {
            const KIND: GameKind = GameKind::$kind;
            type Referee = crate::$referee;

            fn wrap(position: Self::Position) -> Position {
                Position::$kind(position)
            }
        })+

        /// Evaluates an expression with a name bound to the [`Referee`] type of a [`GameKind`].
        ///
        /// ```
        /// use tumi_game::{GameKind, Referee, with_referee};
        ///
        /// assert_eq!(with_referee!(GameKind::Puyo, R => R::LAST_SEED), 65_535);
        /// ```
        #[macro_export]
        macro_rules! with_referee {
            ($d kind:expr, $d name:ident => $d body:expr) => {
                match $d kind {
                    $($crate::GameKind::$kind => {
                        type $d name = $crate::$referee;
                        $d body
                    })+
                }
            };
        }

        /// Like `with_game!` for the game of a [`Position`], with a second name bound to what
        /// that holds.
        #[macro_export]
        macro_rules! with_position {
            ($d any:expr, $d name:ident, $d own:pat => $d body:expr) => {
                match $d any {
                    $($crate::Position::$kind($d own) => {
                        type $d name = <$crate::$referee as $crate::Referee>::Game;
                        $d body
                    })+
                }
            };
        }
    };
}

// Each row has a game, its referee, its setup for one player and its setup for two.
games! {$
    /// Puyo Puyo.
    Puyo: PuyoReferee, PuyoSolo, PuyoVersus;
    /// The tetromino game of the tetrix tutorial.
    Tetrix: TetrixReferee, TetrixScript, TetrixVersus;
    /// The tetromino game with kicks, hold and spins.
    Guideline: GuidelineReferee, GuidelineScript, GuidelineVersus;
}

/// Like [`with_referee!`], with the name bound to the [`Referee::Game`] that AIs play.
#[macro_export]
macro_rules! with_game {
    ($kind:expr, $name:ident => $body:expr) => {
        $crate::with_referee!($kind, RefereeOfGame => {
            type $name = <RefereeOfGame as $crate::Referee>::Game;
            $body
        })
    };
}

/// A game in the table, which implements this.
#[doc(hidden)]
pub trait Played: Game {
    /// The game as a value.
    const KIND: GameKind;
    /// Its referee.
    type Referee: Refereed<Game = Self> + Send + Sync;

    /// `position` as one of any game.
    fn wrap(position: Self::Position) -> Position;
}

/// The referee of a game in the table, which implements this.
///
/// ```
/// use tumi_game::{PuyoReferee, PuyoSolo, Referee, Refereed, Setup};
///
/// let mut referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(1)))?;
/// referee.step("3U".parse()?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Refereed: Referee {
    /// The game of `setup`, with its first move due.
    fn start(setup: &Setup) -> Result<Self, SetupError>;
}

impl GameKind {
    /// The built-in AI that plays when none is named.
    pub fn default_ai(self) -> &'static str {
        with_referee!(self, R => <R as Referee>::Game::DEFAULT_AI)
    }

    /// The games of an AI that has the vtables of these [families](Game::Family), by their names.
    /// If it is the `builtin` of that name, any game whose default it is comes first.
    pub fn played_by(builtin: Option<&str>, families: &[&str]) -> Vec<Self> {
        let family = |game| with_referee!(game, R => <<R as Referee>::Game as Game>::Family::NAME);
        let games = Self::ALL.iter().filter(|&&game| families.contains(&family(game)));
        let (own, others): (Vec<_>, Vec<_>) =
            games.partition(|it| Some(it.default_ai()) == builtin);
        [own, others].concat()
    }

    /// Whether its results count chains and their points. Other games count cleared rows.
    pub fn has_chains(self) -> bool {
        with_referee!(self, R => R::HAS_CHAINS)
    }

    /// Its seeds run from 0 to this one.
    pub fn last_seed(self) -> u64 {
        with_referee!(self, R => R::LAST_SEED)
    }
}

impl Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(with_referee!(self, R => <R as Referee>::Game::NAME))
    }
}

impl FromStr for GameKind {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        Self::ALL.iter().copied().find(|game| game.to_string() == text).ok_or_else(|| {
            let mut names: Vec<_> = Self::ALL.iter().map(Self::to_string).collect();
            let last = names.pop().unwrap_or_default();
            SetupError::new(format!("give {} or {last}", names.join(", ")))
        })
    }
}

impl Setup {
    /// The same game with another seed. A game whose pieces are given stays as it is.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed_mut().into_iter().for_each(|own| *own = seed);
        self
    }

    /// Says why the game cannot be played, if it cannot.
    pub fn check(&self) -> Result<(), SetupError> {
        with_referee!(self.game(), R => R::start(self).map(drop))
    }
}
