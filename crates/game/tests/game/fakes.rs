//! Players with one habit each.

use tumi_game::{Analysis, Entrant, PuyoReferee, PuyoVersus, Record, Recorder, Refereed, Setup};
use tumi_search::puyo::{Puyo, RensaYomi};
use tumi_search::{Ai, Decider, DeciderError, Explanation, Game, Stop, decide};

/// Scores each candidate by a function of the move's number, from 1, and the candidate.
pub struct Fake<G: Game> {
    moves: u32,
    score: fn(u32, &G::Candidate) -> Result<i64, DeciderError>,
    /// Every position that it has been shown.
    pub seen: Vec<G::Position>,
}

impl<G: Game> Fake<G> {
    pub fn new(score: fn(u32, &G::Candidate) -> Result<i64, DeciderError>) -> Self {
        Self { moves: 0, score, seen: Vec::new() }
    }
}

/// One implementation for each game: a generic one would overlap the games' blanket ones.
macro_rules! decider_of {
    ($game:ty) => {
        impl Decider<$game> for Fake<$game> {
            fn last_pass(&mut self) -> Result<u32, DeciderError> {
                Ok(0)
            }

            fn init(
                &mut self,
                at: &<$game as Game>::Position,
                _: &Stop,
            ) -> Result<(), DeciderError> {
                self.moves += 1;
                self.seen.push(at.clone());
                Ok(())
            }

            fn prepare(
                &mut self,
                _: u32,
                _: &<$game as Game>::Position,
                _: &<$game as Game>::Candidate,
            ) -> Result<bool, DeciderError> {
                Ok(true)
            }

            fn evaluate(
                &mut self,
                _: &<$game as Game>::Position,
                candidate: &<$game as Game>::Candidate,
            ) -> Result<i64, DeciderError> {
                (self.score)(self.moves, candidate)
            }

            fn explain(
                &mut self,
                _: &<$game as Game>::Position,
                _: &<$game as Game>::Candidate,
            ) -> Result<Option<Explanation>, DeciderError> {
                Ok(Some(Explanation::new("habit").term("third", 1.0 / 3.0).term("odd", f64::NAN)))
            }
        }
    };
}
decider_of!(Puyo);
decider_of!(tumi_search::tetrix::Tetrix);

/// Piles every pair on the column where pairs appear.
pub fn tower() -> Fake<Puyo> {
    Fake::<Puyo>::new(|_, it| Ok((it.placement.to_string() == "3U").into()))
}

/// Keeps its field flat.
pub fn flat() -> Fake<Puyo> {
    Fake::<Puyo>::new(|_, it| Ok(-((it.landing.axis.row + it.landing.child.row) as i64)))
}

pub fn players(setup: &Setup) -> Vec<Entrant> {
    (0..setup.seats()).map(|seat| Entrant::new(format!("fake-{seat}"))).collect()
}

pub fn record<R: Refereed>(setup: Setup, deciders: &mut [&mut dyn Decider<R::Game>]) -> Record {
    let players = players(&setup);
    play::<R>(Recorder::new(setup, players).unwrap(), deciders, false)
}

pub fn play<R: Refereed>(
    mut game: Recorder<R>,
    deciders: &mut [&mut dyn Decider<R::Game>],
    analyse: bool,
) -> Record {
    while let Some(seat) = game.to_move() {
        let (ai, position) = (&mut *deciders[seat], game.position(seat));
        let decision = match decide(ai, &position, &Stop::never()) {
            Ok(decision) => decision,
            Err(error) => {
                game.forfeit(seat, (&error).into(), error.message);
                break;
            }
        };
        let analysis = analyse.then(|| Analysis::of(ai, &position, &decision).unwrap().into());
        game.step(R::move_of(decision.best().unwrap()), analysis).unwrap();
    }
    game.record().unwrap()
}

/// A game with real chains on both sides.
pub fn fight(setup: PuyoVersus) -> Record {
    let [mut a, mut b] = ["", "width=2"].map(|options| RensaYomi::with_options(options).unwrap());
    record::<PuyoReferee>(Setup::PuyoVersus(setup), &mut [&mut a, &mut b])
}
