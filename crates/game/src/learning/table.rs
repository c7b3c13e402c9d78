//! One game that is played by actions.

use super::observed::{Learned, MoveOf};
use crate::{
    Ending, Entrant, Forfeit, ForfeitCause, IllegalMove, Record, Recorder, Referee, Refereed,
    Setup, SetupError, State, Summary,
};

/// A game in progress, with what its last step has earned.
#[derive(Clone, Debug)]
pub struct Table<G: Learned> {
    setup: Setup,
    referee: G::Referee,
    /// Only a game that someone asks for is made into a record.
    moves: Vec<MoveOf<G>>,
    /// That of the referee, or the end that an illegal action has made.
    state: State,
    earned: u32,
}

impl<G: Learned> Table<G> {
    pub(super) fn new(setup: Setup) -> Result<Self, SetupError> {
        let referee = G::Referee::start(&setup)?;
        Ok(Self { state: referee.state(), setup, referee, moves: Vec::new(), earned: 0 })
    }

    /// Its referee.
    pub fn referee(&self) -> &G::Referee {
        &self.referee
    }

    /// The seat that is to move; none once the game is over.
    pub fn to_move(&self) -> Option<usize> {
        if let State::ToMove(seat) = self.state { Some(seat) } else { None }
    }

    /// How the game ended, if it has.
    pub fn result(&self) -> Option<&Summary> {
        if let State::Over(result) = &self.state { Some(result) } else { None }
    }

    /// What the last step has earned `seat`. A match pays only at its end: 1, -1, or 0 for a draw.
    pub fn reward(&self, seat: usize) -> f64 {
        if self.setup.seats() == 1 {
            return self.earned.into();
        }
        let winner = self.result().and_then(|result| result.winner);
        winner.map_or(0.0, |winner| if winner == seat { 1.0 } else { -1.0 })
    }

    /// Whether it has ended only because its turns ran out.
    pub fn is_truncated(&self) -> bool {
        self.result().is_some_and(|result| result.ending == Ending::Limit)
    }

    /// The record of the game, if it is over. `players` has one for each seat.
    pub fn record(&self, players: Vec<Entrant>) -> Option<Record> {
        let result = self.result()?.clone();
        let mut recorder = Recorder::<G::Referee>::new(self.setup.clone(), players).ok()?;
        self.moves.iter().try_for_each(|&it| recorder.step(it, None).map(drop)).ok()?;
        match result.forfeit {
            Some(Forfeit { cause, message, .. }) => Some(recorder.forfeit(cause, message)),
            None => recorder.into_record(),
        }
    }

    /// Makes the move of `action` for `seat`, which loses the game if that is no legal move.
    pub(super) fn act(&mut self, seat: usize, action: usize) -> Result<(), IllegalMove> {
        let position = self.referee.position(seat);
        if let Some((_, chosen)) = G::actions(&position).find(|it| it.0 == action) {
            return self.play(chosen);
        }
        let message = format!("action {action} is no legal move");
        let forfeit = Forfeit { seat, cause: ForfeitCause::IllegalMove, message };
        self.state = State::Over(Summary::forfeited(forfeit, self.referee.seats()));
        self.earned = 0;
        Ok(())
    }

    pub(super) fn play(&mut self, chosen: MoveOf<G>) -> Result<(), IllegalMove> {
        let events = self.referee.step(chosen)?;
        self.earned = events.iter().map(|event| G::reward(&event.kind)).sum();
        self.moves.push(chosen);
        self.state = self.referee.state();
        Ok(())
    }
}
