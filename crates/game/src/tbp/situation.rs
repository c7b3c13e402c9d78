//! All that the protocol tells a bot of its game, and how `play` and `new_piece` change it.

use serde_json::{Value, json};
use tumi_rules::guideline::{Bag, Matrix, Randomizer, Rules};
use tumi_rules::tetromino::{Board, Piece, Spin};
use tumi_search::tetromino::{Hold, MAX_QUEUE, Position};

use super::json::{self, Result, TbpError, list, member, optional, plain};
use super::piece_move::PieceMove;

pub(super) const SEVEN_BAG: &str = "seven_bag";
/// The most pieces that a host may announce ahead.
const MAX_ANNOUNCED: usize = 10_000;

/// The content of a `start` message. It has no garbage, no opponent and no attack table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Situation {
    /// The settled cells.
    pub matrix: Matrix,
    /// The piece to place, then the previews.
    pub queue: Vec<Piece>,
    /// The piece in the hold box.
    pub hold: Option<Piece>,
    /// How many locks in a row, up to the last, have cleared something.
    pub combo: u32,
    /// Whether the last clear was four rows or a spin.
    pub back_to_back: bool,
    /// What the bag of seven holds after the whole queue, if the pieces come from one.
    pub bag: Option<Bag>,
}

impl Situation {
    /// What a bot is told of `position`, whose board must be 10 by 40.
    pub fn of(position: &Position) -> Result<Self> {
        Ok(Self {
            matrix: Matrix::try_from(&position.board).map_err(TbpError::new)?,
            queue: position.queue.clone(),
            hold: position.hold.and_then(|hold| hold.piece),
            combo: position.combo,
            back_to_back: position.hard_clears > 0,
            bag: position.bag,
        })
    }

    /// What an AI is shown of it under `rules`.
    pub fn position(&self, mut rules: Rules) -> Position {
        if self.bag.is_some() {
            rules.randomizer = Randomizer::Bag;
        }
        let visible = &self.queue[..self.queue.len().min(MAX_QUEUE)];
        let mut position = Position::guideline(rules, self.matrix.into(), visible);
        position.hold = position.hold.map(|_| Hold { piece: self.hold, used: false });
        position.bag = self.bag.filter(|_| visible.len() == self.queue.len());
        (position.combo, position.hard_clears) = (self.combo, self.back_to_back.into());
        position
    }

    /// Whether it takes a press of hold to place `piece`.
    pub(super) fn needs_hold(&self, piece: Piece) -> Result<bool> {
        let first = *self.queue.first().ok_or_else(|| TbpError::new("the queue is empty"))?;
        match self.hold.or(self.queue.get(1).copied()) {
            _ if piece == first => Ok(false),
            Some(other) if piece == other => Ok(true),
            Some(other) => {
                Err(TbpError::new(format!("the piece is {first}, or {other} with hold")))
            }
            None => Err(TbpError::new(format!("the piece is {first}"))),
        }
    }

    /// Locks a piece wherever it fits: the host's rules, and not ours, say what can be reached.
    pub fn play(&mut self, chosen: PieceMove) -> Result<()> {
        let holds = self.needs_hold(chosen.piece).map_err(|error| error.within(chosen))?;
        let placement = chosen.placement().filter(|&placement| self.matrix.fits(placement));
        let blocked = || TbpError::new("a cell is filled or off the board").within(chosen);
        let cleared = self.matrix.lock(placement.ok_or_else(blocked)?).count_ones();
        let first = self.queue.remove(0);
        if holds && self.hold.replace(first).is_none() {
            self.queue.remove(0);
        }
        self.combo = if cleared == 0 { 0 } else { self.combo.saturating_add(1) };
        if cleared > 0 {
            self.back_to_back = cleared == 4 || chosen.spin != Spin::None;
        }
        Ok(())
    }

    /// Adds a piece to the queue, out of the bag.
    pub fn add_piece(&mut self, piece: Piece) -> Result<()> {
        if let Some(bag) = self.bag.filter(|bag| !bag.contains(piece)) {
            return Err(TbpError::new(format!("{piece} cannot come from a bag that holds {bag}")));
        } else if self.queue.len() >= MAX_ANNOUNCED {
            return Err(TbpError::new(format!("the queue holds {MAX_ANNOUNCED} pieces already")));
        }
        self.queue.push(piece);
        self.bag = self.bag.map(|bag| bag.without(piece));
        Ok(())
    }

    pub(super) fn read(start: &Value) -> Result<Self> {
        let queue = member(start, "queue", json::pieces)?;
        Ok(Self {
            matrix: member(start, "board", read_board)?,
            hold: optional(start, "hold", json::piece)?,
            combo: member(start, "combo", plain)?,
            back_to_back: member(start, "back_to_back", plain)?,
            bag: optional(start, "randomizer", |it| read_bag(it, &queue))?.flatten(),
            queue,
        })
    }

    pub(super) fn to_json(&self) -> Value {
        let board = Board::from(self.matrix);
        let row =
            |y| Vec::from_iter((0..Matrix::WIDTH).map(|x| board.is_filled(x, y).then_some('G')));
        let mut start = json!({
            "type": "start",
            "board": Vec::from_iter((0..Matrix::HEIGHT).map(row)),
            "queue": Vec::from_iter(self.queue.iter().map(|piece| piece.letter())),
            "hold": self.hold.map(Piece::letter),
            "combo": self.combo,
            "back_to_back": self.back_to_back,
        });
        if let Some(bag) = self.bag {
            let left = Vec::from_iter(bag.pieces().map(Piece::letter));
            start["randomizer"] = json!({ "type": SEVEN_BAG, "bag_state": left });
        }
        start
    }
}

fn read_board(value: &Value) -> Result<Matrix> {
    let sized = |count: usize, right: usize, what: &str| match count == right {
        true => Ok(()),
        false => Err(TbpError::new(format!("it has {count} {what}, not {right}"))),
    };
    let rows = list(value, |row| {
        let cells = list(row, plain::<Option<String>>)?;
        sized(cells.len(), Matrix::WIDTH, "cells").map(|()| cells)
    })?;
    sized(rows.len(), Matrix::HEIGHT, "rows")?;
    let mut board = Board::from(Matrix::default());
    for (y, row) in rows.iter().enumerate() {
        row.iter().enumerate().for_each(|(x, cell)| board.set(x, y, cell.is_some()));
    }
    Matrix::try_from(&board).map_err(TbpError::new)
}

/// Any other randomizer tells an AI nothing that it could use.
fn read_bag(randomizer: &Value, queue: &[Piece]) -> Result<Option<Bag>> {
    if member(randomizer, "type", plain::<String>)? != SEVEN_BAG {
        return Ok(None);
    }
    let bag = Bag::new(&member(randomizer, "bag_state", json::pieces)?).map_err(TbpError::new)?;
    bag.check_after(queue).map_err(TbpError::new)?;
    Ok(Some(bag))
}
