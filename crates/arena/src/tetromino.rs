//! The tetrix referee, and what it tells of each move.

use tumi_rules::tetromino::{Board, Garbage, Lock, Placement, Script, State, Status};
use tumi_search::tetromino::{Enemy, MAX_QUEUE, Position, Tetromino};

use crate::referee::wrong_game;
use crate::setup::check_range;
use crate::{Ending, Referee, Refereed, SeatSummary, Setup, SetupError, Sight, Summary};

/// What followed from one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// Where the piece went.
    pub placement: Placement,
    /// Its clears and the garbage that rose; none if the move blocked the next piece, which ends
    /// the game without them.
    pub lock: Option<Lock>,
    /// The board afterwards.
    pub board: Board,
}

/// A game for one or two players, who place one piece a turn each.
struct Table {
    states: Vec<State>,
    visible: usize,
    max_turns: usize,
    effects: Vec<Effect>,
}

impl Refereed for Tetromino {
    type Effect = Effect;

    fn referee(setup: &Setup) -> Result<Box<dyn Referee<Self>>, SetupError> {
        let check_visible = |visible: usize| {
            check_range("the number of visible pieces", visible as u64, 1..=MAX_QUEUE as u64)
        };
        let (states, visible, max_turns) = match setup {
            Setup::TetrixScript(game) => {
                check_visible(game.visible)?;
                let script = Script::decode(game.pieces.as_bytes())
                    .map_err(|error| SetupError::new(format!("the script: {error}")))?;
                let length = script.pieces().len();
                (vec![State::new(script)], game.visible, length)
            }
            Setup::TetrixVersus(game) => {
                check_visible(game.visible)?;
                check_range("the move limit", game.max_turns.into(), 1..=Setup::MAX_MOVES.into())?;
                let turns = game.max_turns as usize;
                // With pieces to spare, the previews do not betray the last turn.
                let script = Script::seeded(game.seed, turns + game.visible);
                let state = |seat| {
                    State::new(script.clone()).with_garbage(Garbage::seeded(game.seed, seat))
                };
                (vec![state(0), state(1)], game.visible, turns)
            }
            _ => return Err(wrong_game::<Self>(setup)),
        };
        Ok(Box::new(Table { states, visible, max_turns, effects: Vec::new() }))
    }

    fn restrict(mut position: Position, sight: Sight) -> Position {
        if sight == Sight::Blank {
            position.enemies.clear();
            position.pending_garbage = 0;
        }
        position
    }
}

impl Referee<Tetromino> for Table {
    fn turn(&self) -> Result<usize, Summary> {
        let loser = self.states.iter().position(|state| state.status() == Status::Lost);
        match loser {
            Some(_) => Err(Summary::new(Ending::TopOut, loser, self.seats())),
            None if self.effects.len() == self.max_turns * self.states.len() => {
                Err(Summary::new(Ending::Limit, None, self.seats()))
            }
            None => Ok(self.effects.len() % self.states.len()),
        }
    }

    fn position(&self, seat: usize) -> Position {
        let mut position = Position::of(&self.states[seat], self.visible);
        if let Some(enemy) = self.states.get(1 - seat) {
            position.enemies.push(Enemy::new(*enemy.board(), enemy.pending()));
        }
        position
    }

    fn play(&mut self, label: &str) -> Result<(), String> {
        let seat = self.turn().map_err(|_| "the game is over")?;
        let state = &mut self.states[seat];
        let placement = label.parse::<Placement>().map_err(|error| error.cause)?;
        let is_legal = |state: &State| state.clone().place(placement).is_ok();
        let lock = if state.is_fatal(placement) && is_legal(state) {
            state.concede();
            None
        } else {
            Some(state.place(placement).map_err(|error| error.to_string())?)
        };
        self.effects.push(Effect { placement, lock, board: *state.board() });
        if let (Some(lock), Some(enemy)) = (lock, self.states.get_mut(1 - seat)) {
            enemy.receive(lock.attacks);
        }
        Ok(())
    }

    fn seats(&self) -> Vec<SeatSummary> {
        let counters = self.states.iter().map(State::counters);
        let summaries = counters.map(|counters| SeatSummary {
            moves: counters.placed,
            lines: counters.lines,
            attacks: counters.attacks,
            ..SeatSummary::default()
        });
        summaries.collect()
    }

    fn effects(&self) -> &[Effect] {
        &self.effects
    }
}
