//! Many games of one kind, stepped together.

use serde::{Deserialize, Serialize};
use tumi_game::{Referee, Refereed, Unfinished, check_range};
use tumi_rules::rng::Rng;
use tumi_search::{Decider, Stop, decide};

use super::observed::{Layout, Learned};
use super::table::Table;
use super::view::View;
use crate::error::{Error, Result};
use crate::options::Unseeded;

const MAX_TABLES: u64 = 1 << 16;
/// Drawn seeds start here, which leaves the lower ones unseen for reporting.
const FIRST_DRAWN_SEED: u64 = 10_000;

/// The seat that an AI plays in every game, and that AI.
pub type Opponent<'a, G> = Option<(usize, &'a mut dyn Decider<G>)>;

/// Games that each take one action a step. One that is over takes none, and starts afresh instead.
///
/// A call that fails half-way, or is cancelled, takes all games away until the next reset.
///
/// ```
/// use tumi_api::GameOptions;
/// use tumi_api::learning::Tables;
/// use tumi_search::{Stop, puyo::Puyo};
///
/// let mut options = GameOptions::default();
/// options.players = Some(vec!["learner".into()]);
/// let mut tables = Tables::<Puyo>::new(options.unseeded()?, 2, 0)?;
/// tables.reset(&[Some(0), Some(1)], None, &Stop::never())?;
/// for _ in 0..6 {
///     tables.step(&[7, 0], None, &Stop::never())?;
/// }
/// assert_eq!(tables.view(0).terminated, [true, false]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tables<G: Learned> {
    game: Unseeded,
    layout: Layout,
    /// Where each table's later seeds come from.
    draws: Vec<Rng>,
    /// Empty before the first reset, and after a failure.
    games: Vec<Table<G>>,
}

/// All that has happened to some [`Tables`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    draws: Vec<u64>,
    /// The seed of each game, its moves, and what its last step has earned.
    games: Vec<(u64, Unfinished, u32)>,
}

impl<G: Learned> Tables<G> {
    /// `count` tables with no games yet. `entropy` seeds those that a reset gives no seed.
    pub fn new(game: Unseeded, count: usize, entropy: u64) -> Result<Self> {
        check_range("the number of games", count as u64, 1..=MAX_TABLES).map_err(Error::new)?;
        let layout = G::layout(&G::Referee::start(&game.setup(0)).map_err(Error::new)?.position(0));
        let draws = (0..count as u64).map(|table| Rng::stream(entropy, table)).collect();
        Ok(Self { game, layout, draws, games: Vec::new() })
    }

    /// The sizes of the arrays of a [`View`].
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The game at the table with this `index`.
    pub fn table(&self, index: usize) -> Result<&Table<G>> {
        self.check_started()?;
        let last = self.games.len() - 1;
        let missing = || Error::at("index", format!("give 0 to {last}, not {index}"));
        self.games.get(index).ok_or_else(missing)
    }

    /// Starts a game at each table. A seed also fixes that table's later games, and wraps round
    /// after the game's last.
    pub fn reset(
        &mut self,
        seeds: &[Option<u64>],
        mut opponent: Opponent<G>,
        cancel: &Stop,
    ) -> Result<()> {
        self.check_count("seeds", seeds.len())?;
        self.games.clear();
        let start = |(seed, draws): (&Option<u64>, &mut Rng)| {
            seed.iter().for_each(|&seed| *draws = Rng::new(seed));
            let last = G::Referee::LAST_SEED;
            let seed = seed.map_or_else(|| draw(draws, last), |seed| wrapped(seed, last));
            let mut table = Table::new(&self.game, seed)?;
            answer(&mut table, &mut opponent, cancel).map(|()| table)
        };
        self.games = seeds.iter().zip(&mut self.draws).map(start).collect::<Result<_>>()?;
        Ok(())
    }

    /// Takes an action for the seat that is to move at each table, and lets any opponent answer.
    pub fn step(
        &mut self,
        actions: &[i64],
        mut opponent: Opponent<G>,
        cancel: &Stop,
    ) -> Result<()> {
        self.check_started()?;
        self.check_count("actions", actions.len())?;
        let last = self.layout.actions as i64 - 1;
        if let Some(game) = actions.iter().position(|action| !(0..=last).contains(action)) {
            let cause = format!("must be from 0 to {last}, not {}", actions[game]);
            return Err(Error::new(format!("the action of game {game} {cause}")));
        }
        let mut games = std::mem::take(&mut self.games);
        for ((table, draws), &action) in games.iter_mut().zip(&mut self.draws).zip(actions) {
            match table.log.to_move() {
                Some(seat) => table.act(seat, action as usize)?,
                None => *table = Table::new(&self.game, draw(draws, G::Referee::LAST_SEED))?,
            }
            answer(table, &mut opponent, cancel)?;
        }
        self.games = games;
        Ok(())
    }

    /// What `seat` sees of each game. Panics if they have no such seat.
    pub fn view(&self, seat: usize) -> View {
        let mut view = View::default();
        view.masks.reserve(self.games.len() * self.layout.actions);
        self.games.iter().for_each(|game| view.add(game, seat, &self.layout));
        view
    }

    /// What [`restore`](Self::restore) needs.
    pub fn save(&self) -> Saved {
        let game = |table: &Table<G>| (table.seed, table.log.unfinished(), table.earned);
        let draws = self.draws.iter().map(Rng::state).collect();
        Saved { draws, games: self.games.iter().map(game).collect() }
    }

    /// Goes on from where tables of the same game and count were `saved`.
    pub fn restore(&mut self, saved: &Saved) -> Result<()> {
        self.check_count("tables", saved.draws.len())?;
        let game = |(seed, moves, earned): &(u64, Unfinished, u32)| {
            let mut table = Table::new(&self.game, *seed)?;
            table.log.catch_up(moves).map_err(Error::new)?;
            Ok(Table { earned: *earned, ..table })
        };
        self.games = saved.games.iter().map(game).collect::<Result<_>>()?;
        self.draws = saved.draws.iter().copied().map(Rng::new).collect();
        Ok(())
    }

    fn check_started(&self) -> Result<()> {
        let refusal = || Error::new("no game is in progress: reset first");
        (!self.games.is_empty()).then_some(()).ok_or_else(refusal)
    }

    fn check_count(&self, what: &str, given: usize) -> Result<()> {
        let count = self.draws.len();
        let refusal = || Error::new(format!("{given} {what} are given for {count} games"));
        (given == count).then_some(()).ok_or_else(refusal)
    }
}

fn wrapped(seed: u64, last: u64) -> u64 {
    last.checked_add(1).map_or(seed, |count| seed % count)
}

fn draw(draws: &mut Rng, last_seed: u64) -> u64 {
    FIRST_DRAWN_SEED + wrapped(draws.next_u64(), last_seed - FIRST_DRAWN_SEED)
}

/// Lets the opponent move for as long as it is its turn.
fn answer<G: Learned>(
    table: &mut Table<G>,
    opponent: &mut Opponent<G>,
    cancel: &Stop,
) -> Result<()> {
    while !cancel.is_set() {
        let Some((seat, ai)) = opponent.as_mut().filter(|it| table.log.to_move() == Some(it.0))
        else {
            return Ok(());
        };
        let decision = decide(*ai, &table.log.position(*seat), cancel).map_err(Error::new)?;
        let best = decision.best().ok_or_else(|| Error::new("the opponent has made no move"))?;
        table.play(G::Referee::move_of(best))?;
    }
    Err(Error::new("the call was cancelled"))
}
