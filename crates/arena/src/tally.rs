//! Running totals over the games of a run. They are the same in whatever order games are added.

use std::collections::BTreeMap;

use tumi_game::{Ending, Entrant, ForfeitCause, Setup};

use crate::stats::{Sample, SeedScores, Timings};
use crate::{Job, Report};

/// The totals of one player, over solo games, scripts or one side of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The pairs or pieces placed in each game.
    pub moves: Sample,
    /// Puyo: the length of each game's best chain.
    pub chains: Sample,
    /// Puyo: the score of each game's best chain.
    pub score: Sample,
    /// Tetromino games: the rows removed in each game.
    pub lines: Sample,
    /// The nuisance or garbage made in each game.
    pub attacks: Sample,
    /// How many games ended in each way.
    pub endings: BTreeMap<Ending, u64>,
    /// How many games this player lost by each kind of failure.
    pub faults: BTreeMap<ForfeitCause, u64>,
    /// The CPU time of its decisions.
    pub cpu: Timings,
}

impl Tally {
    /// Adds a game in which the player had this `seat`.
    pub fn add(&mut self, report: &Report, seat: usize) {
        let played = report.summary.seats.get(seat).copied().unwrap_or_default();
        self.moves.add(played.moves);
        self.chains.add(played.chains);
        self.score.add(played.score);
        self.lines.add(played.lines);
        self.attacks.add(played.attacks);
        *self.endings.entry(report.summary.ending).or_default() += 1;
        if let Some(forfeit) = report.summary.forfeit.as_ref().filter(|it| it.seat == seat) {
            *self.faults.entry(forfeit.cause).or_default() += 1;
        }
        report.cpu.get(seat).into_iter().for_each(|cpu| self.cpu.merge(cpu));
    }

    /// How many games there are.
    pub fn games(&self) -> u64 {
        self.moves.count()
    }

    /// How many of them ended in this way.
    pub fn ended_by(&self, ending: Ending) -> u64 {
        self.endings.get(&ending).copied().unwrap_or(0)
    }
}

/// A game's place in a match, from 0. The first AI has seat 0 in the even games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MatchGame(pub u64);

impl MatchGame {
    /// The seat of the first AI (`side` 0) or the second. It also turns a seat into a side.
    pub fn seat(self, side: usize) -> usize {
        side ^ (self.0 % 2) as usize
    }

    /// Its name in messages and as a file. The letter is the AI in seat 0.
    pub fn name(self, seed: u64) -> String {
        format!("versus-{seed}{}", ["a", "b"][self.seat(0)])
    }

    /// The job that seats `sides` for this game.
    pub fn job(self, setup: Setup, sides: &[Entrant; 2]) -> Job {
        Job::new(setup, vec![sides[self.seat(0)].clone(), sides[self.seat(1)].clone()])
    }
}

/// The totals of a match. Index 0 is the first AI, whichever seat it had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchTally {
    /// The games that each AI won.
    pub wins: [u64; 2],
    /// The games that neither won.
    pub draws: u64,
    /// The seeds whose games are all finished.
    pub seeds: SeedScores,
    /// What each AI did.
    pub sides: [Tally; 2],
    games_a_seed: u64,
    /// The first AI's half points in the seeds that lack their other game.
    unpaired: BTreeMap<u64, u64>,
}

impl MatchTally {
    /// No games yet of a match that plays each seed once, or else from both sides.
    pub fn new(one_sided: bool) -> Self {
        let (wins, draws, seeds, sides, unpaired) = Default::default();
        Self { wins, draws, seeds, sides, games_a_seed: if one_sided { 1 } else { 2 }, unpaired }
    }

    /// Adds a game.
    pub fn add(&mut self, game: MatchGame, report: &Report) {
        for (side, tally) in self.sides.iter_mut().enumerate() {
            tally.add(report, game.seat(side));
        }
        let (count, half_points) = match report.summary.winner {
            Some(seat) if seat == game.seat(0) => (&mut self.wins[0], 2),
            Some(_) => (&mut self.wins[1], 0),
            None => (&mut self.draws, 1),
        };
        *count += 1;
        let seed = game.0 / self.games_a_seed;
        match self.unpaired.remove(&seed) {
            None if self.games_a_seed == 2 => drop(self.unpaired.insert(seed, half_points)),
            other => self.seeds.add(other.unwrap_or(0) + half_points, self.games_a_seed),
        }
    }

    /// How many games there are.
    pub fn games(&self) -> u64 {
        self.sides[0].games()
    }
}
