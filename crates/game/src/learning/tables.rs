//! Many games of one kind, stepped together.

use std::sync::Arc;

use thiserror::Error;
use tumi_rules::rng::Rng;
use tumi_search::{Decider, DeciderError, Stop, decide};

use super::observed::{Layout, Learned};
use super::table::Table;
use super::view::View;
use crate::{IllegalMove, Referee, Refereed, Setup, SetupError, check_range};

const MAX_TABLES: u64 = 1 << 16;
/// Drawn seeds start here, which leaves the lower ones unseen for reporting.
const FIRST_DRAWN_SEED: u64 = 10_000;

/// Gives the game of each seed.
pub type Setups = Arc<dyn Fn(u64) -> Setup + Send + Sync>;

/// An AI that makes the moves of one seat in every game.
pub struct Opponent<'a, G: Learned> {
    /// Its seat.
    pub seat: usize,
    /// The AI.
    pub ai: &'a mut dyn Decider<G>,
    /// Once this is set, the step fails.
    pub cancel: &'a Stop,
}

/// Why games could not be reset or stepped.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum StepError {
    /// The call was refused, and the games are as they were.
    #[error("{0}")]
    Refused(String),
    /// It failed half-way, and the games must be reset.
    #[error("{0}")]
    Failed(String),
}

impl From<DeciderError> for StepError {
    fn from(error: DeciderError) -> Self {
        Self::Failed(error.message)
    }
}

impl From<IllegalMove> for StepError {
    fn from(error: IllegalMove) -> Self {
        Self::Failed(error.to_string())
    }
}

impl From<SetupError> for StepError {
    fn from(error: SetupError) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Games that each take one action a step. One that is over takes none, and starts afresh instead.
///
/// ```
/// use std::sync::Arc;
/// use tumi_game::learning::Tables;
/// use tumi_game::{PuyoSolo, Setup};
/// use tumi_search::puyo::Puyo;
///
/// let setups = Arc::new(|seed| Setup::PuyoSolo(PuyoSolo::new(seed)));
/// let mut tables = Tables::<Puyo>::new(setups, 2, 0)?;
/// tables.reset(&[Some(0), Some(1)], None)?;
/// for _ in 0..6 {
///     tables.step(&[7, 0], None)?;
/// }
/// assert_eq!(tables.view(0).terminated, [true, false]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tables<G: Learned> {
    setups: Setups,
    layout: Layout,
    /// Where each table's later seeds come from.
    draws: Vec<Rng>,
    /// Empty before the first reset, and after a failure.
    games: Vec<Table<G>>,
}

impl<G: Learned> Tables<G> {
    /// `count` tables with no games yet. `entropy` seeds those that a reset gives no seed.
    pub fn new(setups: Setups, count: usize, entropy: u64) -> Result<Self, SetupError> {
        check_range("the number of games", count as u64, 1..=MAX_TABLES)?;
        let layout = G::layout(&G::Referee::start(&setups(0))?.position(0));
        let draws = (0..count as u64).map(|table| Rng::stream(entropy, table)).collect();
        Ok(Self { setups, layout, draws, games: Vec::new() })
    }

    /// The sizes of the arrays of a [`View`].
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The games. There are none until a reset has succeeded.
    pub fn games(&self) -> &[Table<G>] {
        &self.games
    }

    /// Starts a game at each table. A seed also fixes that table's later games, and wraps round
    /// after the game's last.
    pub fn reset(
        &mut self,
        seeds: &[Option<u64>],
        mut opponent: Option<Opponent<G>>,
    ) -> Result<(), StepError> {
        self.check_count("seeds", seeds.len())?;
        self.games.clear();
        let start = |(seed, draws): (&Option<u64>, &mut Rng)| {
            seed.iter().for_each(|&seed| *draws = Rng::new(seed));
            let seed =
                seed.map_or_else(|| draw::<G>(draws), |seed| wrapped(seed, G::Referee::LAST_SEED));
            let mut game = Table::new((self.setups)(seed))?;
            answer(&mut game, &mut opponent).map(|()| game)
        };
        self.games = seeds.iter().zip(&mut self.draws).map(start).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Takes an action for the seat that is to move at each table, and lets any opponent answer.
    pub fn step(
        &mut self,
        actions: &[i64],
        mut opponent: Option<Opponent<G>>,
    ) -> Result<(), StepError> {
        self.check_actions(actions)?;
        // A failure leaves some games stepped and some not, so it takes them all away.
        let mut games = std::mem::take(&mut self.games);
        for ((game, draws), &action) in games.iter_mut().zip(&mut self.draws).zip(actions) {
            match game.log.to_move() {
                Some(seat) => game.act(seat, action as usize)?,
                None => *game = Table::new((self.setups)(draw::<G>(draws)))?,
            }
            answer(game, &mut opponent)?;
        }
        self.games = games;
        Ok(())
    }

    /// What `seat` sees of each game. Panics if they have no such seat.
    pub fn view(&self, seat: usize) -> View {
        let mut view = View::default();
        self.games.iter().for_each(|game| view.add(game, seat, &self.layout));
        view
    }

    fn check_count(&self, what: &str, given: usize) -> Result<(), StepError> {
        let count = self.draws.len();
        let refusal = || StepError::Refused(format!("{given} {what} are given for {count} games"));
        (given == count).then_some(()).ok_or_else(refusal)
    }

    fn check_actions(&self, actions: &[i64]) -> Result<(), StepError> {
        if self.games.is_empty() {
            return Err(StepError::Refused("no game is in progress: reset first".into()));
        }
        self.check_count("actions", actions.len())?;
        let last = self.layout.actions as i64 - 1;
        match actions.iter().position(|action| !(0..=last).contains(action)) {
            Some(game) => Err(StepError::Refused(format!(
                "the action of game {game} must be from 0 to {last}, not {}",
                actions[game]
            ))),
            None => Ok(()),
        }
    }
}

fn wrapped(seed: u64, last: u64) -> u64 {
    last.checked_add(1).map_or(seed, |count| seed % count)
}

fn draw<G: Learned>(draws: &mut Rng) -> u64 {
    FIRST_DRAWN_SEED + wrapped(draws.next_u64(), G::Referee::LAST_SEED - FIRST_DRAWN_SEED)
}

/// Lets the opponent move for as long as it is its turn.
fn answer<G: Learned>(
    game: &mut Table<G>,
    opponent: &mut Option<Opponent<G>>,
) -> Result<(), StepError> {
    let Some(Opponent { seat, ai, cancel }) = opponent else { return Ok(()) };
    while game.log.to_move() == Some(*seat) {
        let decision = decide(*ai, &game.log.referee().position(*seat), cancel)?;
        let best = decision.best().filter(|_| !decision.stopped);
        let best = best.ok_or_else(|| StepError::Failed("the opponent has made no move".into()))?;
        game.play(G::Referee::move_of(best))?;
    }
    Ok(())
}
