//! The player of Eugene Yokota's *tetrix in Scala*.
//!
//! It needs three visible pieces to play as the original does, since the third tells it whether the
//! second loses. If a host offers none of the tutorial's candidates, or only losing ones, it goes by
//! the utility after one piece.

mod drops;
mod options;
mod utility;

use std::cmp::Ordering;

use tumi_rules::order::sort_by;
use tumi_rules::tetromino::{Board, Piece, Placement, Pose};

use self::utility::{Penalty, Reward};
use super::{Candidate, Position, TetrominoDecider};
use crate::{Ai, Explanation, OptionError, OptionSpec, Options, Stop};

/// The utility of a lost game.
const LOST: f64 = -1000.0;

/// The reference player: it chooses exactly as the tutorial's does.
///
/// Pass 0 prunes all but the tutorial's candidates, and their scores are ranks from 1 for the worst.
/// Any other candidate scores below zero, in the order of its one-piece utility.
///
/// ```
/// use tumi_search::tetromino::Tetrix;
/// use tumi_search::{Ai, Stop, decide};
///
/// let position = "queue: TSZ\nboard: ####..####".parse()?;
/// let decision = decide(&mut Tetrix::with_options("")?, &position, &Stop::never())?;
/// assert!(decision.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tetrix {
    penalty: Penalty,
    reward: Reward,
    divisor: f64,
    /// The tutorial's candidates for this move, best first.
    ranking: Vec<(Placement, Outcome)>,
}

/// The state after one or two pieces.
#[derive(Clone, Copy, Debug)]
struct Outcome {
    board: Board,
    lines: u32,
    reward: u32,
    is_lost: bool,
    utility: f64,
    /// Where the second piece went, if there was one.
    second: Option<Placement>,
}

impl Outcome {
    /// The tutorial keeps the first of equals, and sees every one-piece state before the others.
    fn compare(&self, other: &Self) -> Ordering {
        (other.is_lost.cmp(&self.is_lost))
            .then(self.utility.total_cmp(&other.utility))
            .then(other.second.is_some().cmp(&self.second.is_some()))
    }
}

impl Tetrix {
    fn lock(&self, mut board: Board, lines: u32, at: Placement, next: Option<Piece>) -> Outcome {
        let cleared = board.lock(at);
        let lines = lines.saturating_add(cleared);
        let reward = match self.reward {
            Reward::Lines => lines,
            Reward::Multi if cleared >= 2 => cleared,
            Reward::Multi => 0,
        };
        let is_lost = next.is_some_and(|next| Pose::spawn(&board, next).is_none());
        let utility =
            if is_lost { LOST } else { f64::from(reward) - self.penalty.of(&board) / self.divisor };
        Outcome { board, lines, reward, is_lost, utility, second: None }
    }

    fn one_piece(&self, position: &Position, candidate: Candidate) -> Outcome {
        let board = position.below_ceiling(&position.board, 0);
        self.lock(
            board,
            position.counters.lines,
            candidate.placement,
            position.piece_after(candidate),
        )
    }

    /// The best of `first` and the states that one more piece makes of it.
    fn two_pieces(&self, position: &Position, first: Outcome) -> Outcome {
        let mut best = first;
        if let Some(spawn) = position.queue.get(1).and_then(|&next| Pose::spawn(&first.board, next))
        {
            let third = position.queue.get(2).copied();
            drops::for_each(&first.board, spawn, |at| {
                let outcome = self.lock(first.board, first.lines, at, third);
                if !outcome.is_lost && outcome.utility > best.utility {
                    best = Outcome { second: Some(at), ..outcome };
                }
            });
        }
        best
    }

    fn place_in_ranking(&self, candidate: &Candidate) -> Option<usize> {
        self.ranking.iter().position(|&(at, _)| !candidate.hold && at == candidate.placement)
    }
}

impl Ai for Tetrix {
    const NAME: &'static str = "tetrix";
    const DESCRIPTION: &'static str =
        "The player of the tutorial \"tetrix in Scala\", move for move";
    const HONOURED_RULES: &'static [&'static str] = &["*"];
    const OPTIONS: &'static [OptionSpec] = options::OPTIONS;

    fn create(options: &Options) -> Result<Self, OptionError> {
        let (penalty, reward) = options::penalty_and_reward(options)?;
        Ok(Self { penalty, reward, divisor: options.number("divisor"), ranking: Vec::new() })
    }

    fn values_in_force(&self) -> crate::Settings {
        let Penalty { height, crevasse, depth, cover_weight, .. } = self.penalty;
        let mut values = crate::Settings::default();
        let named = [("h", height), ("c", crevasse), ("depth", depth), ("cw", cover_weight)];
        named.into_iter().for_each(|(name, value)| values.set(name, value));
        values
    }
}

impl TetrominoDecider for Tetrix {
    fn init_evaluator(&mut self, position: &Position, _: &Stop) {
        let mut ranking: Vec<(Placement, Outcome)> = Vec::with_capacity(4 * Board::MAX_WIDTH);
        let board = position.below_ceiling(&position.board, 0);
        if let Some(spawn) = position.piece(false).and_then(|piece| Pose::spawn(&board, piece)) {
            drops::for_each(&board, spawn, |at| {
                if ranking.iter().all(|&(earlier, _)| earlier != at) {
                    ranking
                        .push((at, self.two_pieces(position, self.one_piece(position, at.into()))));
                }
            });
        }
        // A host may offer moves that the tutorial lacks, and one of those beats a certain loss.
        let is_hosted =
            position.candidates.is_some() || position.rules.is_some() || position.hold.is_some();
        if is_hosted && position.moves().into_iter().any(|it| !position.is_fatal(it)) {
            ranking.retain(|&(at, _)| !position.is_fatal(at.into()));
        }
        sort_by(&mut ranking, |(_, a), (_, b)| b.compare(a));
        self.ranking = ranking;
    }

    fn prepare_evaluate(&mut self, _: u32, _: &Position, candidate: &Candidate) -> bool {
        self.place_in_ranking(candidate).is_some()
    }

    fn evaluate_tumi(&mut self, position: &Position, candidate: &Candidate) -> i64 {
        if let Some(place) = self.place_in_ranking(candidate) {
            return (self.ranking.len() - place) as i64;
        }
        // A host may show these one at a time, so they cannot be ranked against each other. The
        // bits of a positive float are in its order.
        let outcome = self.one_piece(position, *candidate);
        let above_any = f64::from(position.counters.lines) + Board::MAX_HEIGHT as f64 + 1.0;
        let is_lost = position.is_fatal(*candidate);
        let shortfall = if is_lost { f64::INFINITY } else { above_any - outcome.utility };
        -(shortfall.to_bits() as i64)
    }

    fn explain_tumi(&mut self, position: &Position, candidate: &Candidate) -> Option<Explanation> {
        let ranked = self.place_in_ranking(candidate).map(|place| self.ranking[place].1);
        let outcome = ranked.unwrap_or_else(|| self.one_piece(position, *candidate));
        if outcome.is_lost {
            return Some(Explanation::new("loses the game").term("utility", LOST));
        }
        let plan = match (ranked, outcome.second) {
            (None, _) => "not one of the tutorial's candidates; judged alone".to_owned(),
            (_, None) => "best as it stands, without the next piece".to_owned(),
            (_, Some(second)) => format!("then {} at {second}", second.piece()),
        };
        let second = outcome.second.filter(|_| ranked.is_some());
        let mut explanation = Explanation::new(plan)
            .with_moves([candidate.placement].into_iter().chain(second))
            .term("utility", outcome.utility)
            .term("reward", outcome.reward)
            .term("penalty", self.penalty.of(&outcome.board));
        self.penalty.for_each_term(&outcome.board, |kind, x, term| {
            if term != 0 {
                let name = format!("{kind} {}", char::from(b'a' + x as u8));
                explanation = std::mem::take(&mut explanation).term(name, term as f64);
            }
        });
        Some(explanation)
    }
}
