//! The tetrix referee, its setups, and what it tells.

use serde::{Deserialize, Serialize};
use tumi_rules::tetromino::{self, Board, Garbage, Lock, Placement, Script, Status};
use tumi_search::tetrix::{Enemy, Position, Tetrix};
use tumi_search::tetromino::{Candidate, MAX_QUEUE};

use crate::entrant::SeatSight;
use crate::pieces::Pieces;
use crate::referee::{Event, Events, IllegalMove, Referee, State};
use crate::setup::{MATCH_TURNS, MatchOptions, SetupError, check_move_limit, check_range};
use crate::summary::{Ending, SeatSummary, Summary};

/// How many seeded pieces are dealt at the start. It is more than can be in sight.
const FIRST_DEAL: usize = 2 * MAX_QUEUE;

/// A scripted game of tetrix.
///
/// ```
/// use tumi_game::{Setup, TetrixScript};
///
/// let game = TetrixScript { name: "mine".into(), pieces: "IOT".into(), visible: 2 };
/// Setup::TetrixScript(game).check()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TetrixScript {
    /// What to call the script: its file or its seed.
    pub name: String,
    /// The pieces.
    pub pieces: Pieces,
    /// How many pieces the player sees, the falling one included.
    pub visible: usize,
}

/// A tetrix match game.
///
/// ```
/// use tumi_game::{Setup, TetrixVersus};
///
/// Setup::TetrixVersus(TetrixVersus { visible: 3, ..TetrixVersus::new(1) }).check()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TetrixVersus {
    /// Fixes the pieces, and each seat's garbage.
    pub seed: u64,
    /// How many pieces each player sees, the falling one included.
    pub visible: usize,
    /// The game is a draw when both players have placed this many pieces.
    pub max_turns: u32,
}

/// The one event of a move of tetrix.
///
/// ```
/// use tumi_game::{Referee, Refereed, Setup, TetrixReferee, TetrixVersus};
///
/// let mut referee = TetrixReferee::start(&Setup::TetrixVersus(TetrixVersus::new(1)))?;
/// let events = referee.step(referee.position(0).moves()[0].placement)?;
/// assert!(!events[0].kind.board.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked {
    /// Where the piece went.
    pub placement: Placement,
    /// Its clears and the garbage that rose; none if the move blocked the next piece, which ends
    /// the game without them.
    pub lock: Option<Lock>,
    /// The board afterwards.
    pub board: Board,
}

/// A game of tetrix for one or two players, who place one piece a turn each. It has no clock.
///
/// ```
/// use tumi_game::{Referee, Refereed, Setup, State, TetrixReferee, TetrixVersus};
///
/// let mut referee = TetrixReferee::start(&Setup::TetrixVersus(TetrixVersus::new(1)))?;
/// referee.step(referee.position(0).moves()[0].placement)?;
/// assert_eq!(referee.state(), State::ToMove(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct TetrixReferee {
    players: Vec<tetromino::State>,
    visible: usize,
    max_turns: usize,
    /// The seed and the number of the pieces, if the players' scripts hold only the first.
    undealt: Option<(u64, usize)>,
    /// The moves of all players so far.
    moves: usize,
}

impl TetrixVersus {
    /// The usual settings: one preview, 1,000 turns.
    pub const fn new(seed: u64) -> Self {
        Self { seed, visible: 2, max_turns: MATCH_TURNS }
    }

    pub(crate) fn with_options(options: &MatchOptions) -> Result<Self, SetupError> {
        let usual = Self::new(0);
        Ok(Self {
            visible: options.visible.unwrap_or(usual.visible),
            max_turns: options.max_turns.unwrap_or(usual.max_turns),
            ..usual
        })
    }
}

fn check_visible(visible: usize) -> Result<usize, SetupError> {
    check_range("the number of visible pieces", visible as u64, 1..=MAX_QUEUE as u64)?;
    Ok(visible)
}

impl TetrixScript {
    pub(crate) fn start(&self) -> Result<TetrixReferee, SetupError> {
        let visible = check_visible(self.visible)?;
        let (script, undealt) = match self.pieces {
            Pieces::Seeded { seed, count: count @ 1.., randomizer: None } => {
                (Script::seeded(seed, count.min(FIRST_DEAL)), Some((seed, count)))
            }
            _ => (self.pieces.script()?, None),
        };
        let max_turns = undealt.map_or(script.pieces().len(), |(_, count)| count);
        let players = vec![tetromino::State::new(script)];
        Ok(TetrixReferee { players, visible, max_turns, undealt, moves: 0 })
    }

    pub(crate) fn title(&self) -> String {
        format!("Tetrix script, {}", self.name)
    }

    pub(crate) fn seed_mut(&mut self) -> Option<&mut u64> {
        None
    }
}

impl TetrixVersus {
    pub(crate) fn start(&self) -> Result<TetrixReferee, SetupError> {
        let (visible, max_turns) = (check_visible(self.visible)?, self.max_turns as usize);
        check_move_limit(self.max_turns)?;
        // With pieces to spare, the previews do not betray the last turn.
        let count = max_turns + visible;
        let script = Script::seeded(self.seed, count.min(FIRST_DEAL));
        let player = |seat| {
            tetromino::State::new(script.clone()).with_garbage(Garbage::seeded(self.seed, seat))
        };
        let (players, undealt) = (vec![player(0), player(1)], Some((self.seed, count)));
        Ok(TetrixReferee { players, visible, max_turns, undealt, moves: 0 })
    }

    pub(crate) fn title(&self) -> String {
        format!("Tetrix versus, seed {}", self.seed)
    }

    pub(crate) fn seed_mut(&mut self) -> Option<&mut u64> {
        Some(&mut self.seed)
    }
}

impl TetrixReferee {
    /// Doubles the players' scripts before a move could bring their ends into sight.
    fn deal(&mut self) {
        let Some((seed, count)) = self.undealt else { return };
        for player in
            self.players.iter_mut().filter(|it| it.queue(MAX_QUEUE + 1).len() <= MAX_QUEUE)
        {
            let length = count.min(2 * (player.counters().placed as usize + MAX_QUEUE));
            if length > player.counters().placed as usize + player.queue(usize::MAX).len() {
                player.lengthen(Script::seeded(seed, length));
            }
        }
    }
}

impl Referee for TetrixReferee {
    const HAS_CLOCK: bool = false;
    type Game = Tetrix;
    type Move = Placement;
    type EventKind = Locked;

    fn move_of(candidate: &Candidate) -> Placement {
        candidate.placement
    }

    fn parse_move(text: &str) -> Result<Placement, IllegalMove> {
        text.parse::<Placement>().map_err(|error| IllegalMove::new(error.cause))
    }

    fn restrict(mut position: Position, sight: SeatSight) -> Position {
        if sight == SeatSight::Blank {
            position.enemies.clear();
            position.pending_garbage = 0;
        }
        position
    }

    fn state(&self) -> State {
        let loser = self.players.iter().position(|player| player.status() == Status::Lost);
        if loser.is_none() && self.moves < self.max_turns * self.players.len() {
            return State::ToMove(self.moves % self.players.len());
        }
        let ending = if loser.is_some() { Ending::TopOut } else { Ending::Limit };
        State::Over(Summary::new(ending, loser, self.seats()))
    }

    fn position(&self, seat: usize) -> Position {
        let mut position = Position::of(&self.players[seat], self.visible);
        if let Some(enemy) = self.players.get(1 - seat) {
            position.enemies.push(Enemy::new(*enemy.board(), enemy.pending()));
        }
        position
    }

    fn seats(&self) -> Vec<SeatSummary> {
        let counters = self.players.iter().map(tetromino::State::counters);
        let summaries = counters.map(|counters| SeatSummary {
            moves: counters.placed,
            lines: counters.lines,
            attacks: counters.attacks,
            ..SeatSummary::default()
        });
        summaries.collect()
    }

    fn play(&mut self, seat: usize, placement: Placement) -> Result<Events<Self>, IllegalMove> {
        if !self.is_to_move(seat) {
            return Err(IllegalMove::out_of_turn(&self.state(), seat));
        }
        self.deal();
        let player = &mut self.players[seat];
        let lock = if player.is_fatal(placement) && player.clone().place(placement).is_ok() {
            player.concede();
            None
        } else {
            Some(player.place(placement).map_err(IllegalMove::new)?)
        };
        let kind = Locked { placement, lock, board: *player.board() };
        if let (Some(lock), Some(enemy)) = (lock, self.players.get_mut(1 - seat)) {
            enemy.receive(lock.attacks);
        }
        self.moves += 1;
        Ok(vec![Event { seat, frame: self.moves as u32, kind }])
    }
}
