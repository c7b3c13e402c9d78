//! A match behind a handle: its games, in the seats and on the seeds of `tumi versus`, and its totals.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use tumi_api::Unseeded;
use tumi_arena::tally::{MatchGame, MatchTally};
use tumi_arena::{Report, files};
use tumi_plugin::abi::*;
use tumi_plugin::host::CallError;

use crate::referee::TumiGame;

/// A match of many games between two players. Any thread may call it.
pub struct TumiMatch {
    game: Unseeded,
    first_seed: u64,
    games: u64,
    games_a_seed: u64,
    folder: Option<PathBuf>,
    /// The totals, and the numbers of the games in them.
    counted: Mutex<(MatchTally, BTreeSet<u64>)>,
}

impl TumiMatch {
    pub(crate) fn new(
        (game, first_seed): (Unseeded, u64),
        games: u32,
        one_sided: bool,
        folder: Option<PathBuf>,
    ) -> Result<Self, CallError> {
        let (games, games_a_seed) = (u64::from(games), if one_sided { 1 } else { 2 });
        if game.players.len() != 2 || games == 0 {
            return Err(CallError::invalid("a match needs two seats, and one game or more"));
        }
        let last_seed = game.game().last_seed();
        if first_seed.checked_add((games - 1) / games_a_seed).is_none_or(|it| it > last_seed) {
            let cause = format!("{games} games from seed {first_seed} pass the last, {last_seed}");
            return Err(CallError::invalid(cause));
        }
        folder.as_deref().map(files::make_folder).transpose().map_err(CallError::invalid)?;
        let counted = Mutex::new((MatchTally::new(one_sided), BTreeSet::new()));
        Ok(Self { game, first_seed, games, games_a_seed, folder, counted })
    }

    fn seed(&self, number: u64) -> Result<u64, CallError> {
        if number >= self.games {
            let cause = format!("the match has games 0 to {}, not {number}", self.games - 1);
            return Err(CallError::invalid(cause));
        }
        Ok(self.first_seed + number / self.games_a_seed)
    }

    pub(crate) fn game(&self, number: u64) -> Result<TumiGame, CallError> {
        let players = [0, 1].map(|seat| self.game.players[MatchGame(number).seat(seat)].clone());
        TumiGame::start(self.game.setup(self.seed(number)?), players.into(), number)
    }

    pub(crate) fn add(&self, game: &TumiGame) -> Result<(), CallError> {
        let (number, record) = (game.number, game.log().record()?);
        let (tally, numbers) = &mut *self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        let seed = self.seed(number)?;
        if record.setup != self.game.setup(seed) || numbers.contains(&number) {
            return Err(CallError::invalid("this game is of another match, or is counted already"));
        }
        if let Some(folder) = &self.folder {
            let path = folder.join(MatchGame(number).name(seed) + ".json");
            files::write(&path, record.encode().as_bytes()).map_err(CallError::invalid)?;
        }
        numbers.insert(number);
        tally.add(MatchGame(number), &Report::untimed(record.result));
        Ok(())
    }

    pub(crate) fn result(&self) -> TumiMatchResult {
        let (tally, _) = &*self.counted.lock().unwrap_or_else(PoisonError::into_inner);
        let score = tally.seeds.score().map_or([0.5, 0.0, 1.0], |it| [it.value, it.low, it.high]);
        let [score, score_low, score_high] = score;
        TumiMatchResult {
            draws: tally.draws as u32,
            wins: tally.wins.map(|wins| wins as u32),
            forfeits: tally.sides.each_ref().map(|side| side.faults.values().sum::<u64>() as u32),
            score,
            score_low,
            score_high,
            ..TumiMatchResult::default()
        }
    }
}
