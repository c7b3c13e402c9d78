//! All that the protocol tells a bot of its game, and how `play` and `new_piece` change it.

use serde_json::{Value, json};
use tumi_rules::guideline::{Bag, Matrix, Randomizer, Rules, State};
use tumi_rules::tetromino::{Board, Piece, Spin};
use tumi_search::guideline::Position;
use tumi_search::tetromino::MAX_QUEUE;

use crate::json::{self, Result, TbpError, list, member, optional, plain};
use crate::piece_move::PieceMove;

const SEVEN_BAG: &str = "seven_bag";
const UNIFORM: &str = "uniform";
/// The most pieces that a host may announce ahead.
const MAX_ANNOUNCED: usize = 10_000;

/// The content of a `start` message. It has no garbage, no opponent and no attack table.
///
/// ```
/// use tumi_tbp::Situation;
///
/// let situation = Situation::of(&"rules: ppt\nqueue: TSZ\nboard: ####..####".parse()?);
/// assert_eq!(situation.queue.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    /// Whether each piece is as likely as any other, whatever came before.
    pub is_uniform: bool,
}

impl Situation {
    /// What a bot is told of `position`.
    pub fn of(position: &Position) -> Self {
        Self {
            matrix: position.state.matrix,
            queue: position.queue(),
            hold: position.state.held,
            combo: position.state.combo.into(),
            back_to_back: position.state.hard_clears > 0,
            bag: position.bag(),
            is_uniform: position.rules.randomizer == Randomizer::Uniform,
        }
    }

    /// The randomizer that its `start` message tells of. A bag counts only if its content is known.
    pub fn randomizer(&self) -> Option<Randomizer> {
        self.bag.map(|_| Randomizer::Bag).or(self.is_uniform.then_some(Randomizer::Uniform))
    }

    /// What an AI is shown of it under `rules`.
    pub fn position(&self, mut rules: Rules) -> Position {
        rules.randomizer = self.randomizer().unwrap_or(rules.randomizer);
        let visible = &self.queue[..self.queue.len().min(MAX_QUEUE)];
        let mut state = State::new(self.matrix, &[]);
        state.held = self.hold.filter(|_| rules.hold);
        state.combo = self.combo.try_into().unwrap_or(u16::MAX);
        state.hard_clears = self.back_to_back.into();
        let mut position = Position::new(rules, state);
        // After a hold, a host's queue may start with a piece of an earlier bag.
        let fits =
            |bag: &Bag| visible.len() == self.queue.len() && bag.check_after(visible).is_ok();
        position.set_queue(visible, self.bag.filter(fits));
        position
    }

    /// Whether it takes a press of hold to place `piece`.
    pub(crate) fn needs_hold(&self, piece: Piece) -> Result<bool> {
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

    /// Adds a piece to the queue, out of the bag. A bag that lacks it is no longer believed.
    pub(crate) fn add_piece(&mut self, piece: Piece) -> Result<()> {
        if self.queue.len() >= MAX_ANNOUNCED {
            return Err(TbpError::new(format!("the queue holds {MAX_ANNOUNCED} pieces already")));
        }
        self.queue.push(piece);
        self.bag = self.bag.filter(|bag| bag.contains(piece)).map(|bag| bag.without(piece));
        Ok(())
    }

    pub(crate) fn read(start: &Value) -> Result<Self> {
        Ok(Self {
            matrix: member(start, "board", read_board)?,
            hold: optional(start, "hold", json::piece)?,
            combo: optional(start, "combo", count)?.unwrap_or(0),
            back_to_back: optional(start, "back_to_back", count)?.is_some_and(|run| run > 0),
            bag: optional(start, "randomizer", read_bag)?.flatten(),
            is_uniform: start["randomizer"]["type"] == UNIFORM,
            queue: member(start, "queue", json::pieces)?,
        })
    }

    pub(crate) fn to_json(&self) -> Value {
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
            "randomizer": { "type": randomizer_name(self.randomizer()) },
        });
        if let Some(bag) = self.bag {
            let left = Vec::from_iter(bag.pieces().map(Piece::letter));
            start["randomizer"]["bag_state"] = json!(left);
        }
        start
    }
}

/// What the protocol calls a randomizer.
pub(crate) fn randomizer_name(randomizer: Option<Randomizer>) -> &'static str {
    match randomizer {
        Some(Randomizer::Bag) => SEVEN_BAG,
        Some(Randomizer::Uniform) => UNIFORM,
        _ => "unknown",
    }
}

/// The length of a run. Hosts send a truth value or a count, and some send -1 for no run.
fn count(value: &Value) -> Result<u32> {
    let count = value.as_bool().map_or_else(|| plain::<i64>(value), |it| Ok(it.into()))?;
    Ok(count.clamp(0, u32::MAX.into()) as u32)
}

/// Rows that are left out are empty. A full row above the floor is about to clear, and so goes.
fn read_board(value: &Value) -> Result<Matrix> {
    let is_filled = |cell: &Value| match cell {
        Value::Null => Ok(false),
        Value::String(letter) => Ok(!letter.trim().is_empty()),
        other => count(other).map(|color| color > 0),
    };
    let rows = list(value, |row| match list(row, is_filled)? {
        cells if cells.len() == Matrix::WIDTH => Ok(cells),
        cells => Err(TbpError::new(format!("it has {} cells, not 10", cells.len()))),
    })?;
    let is_full = |row: &&Vec<bool>| !row.contains(&false);
    let (solid, rest) = rows.split_at(rows.iter().take_while(is_full).count());
    let mut board = Board::from(Matrix::default());
    for (y, row) in solid.iter().chain(rest.iter().filter(|row| !is_full(row))).enumerate() {
        for x in (0..Matrix::WIDTH).filter(|&x| row[x]) {
            if y >= Matrix::HEIGHT {
                return Err(TbpError::new("it has a cell above row 40"));
            }
            board.set(x, y, true);
        }
    }
    Matrix::try_from(&board).map_err(TbpError::new)
}

/// Any other randomizer, or a bag that holds a piece twice, tells an AI nothing that it could use.
fn read_bag(randomizer: &Value) -> Result<Option<Bag>> {
    if randomizer["type"] != SEVEN_BAG {
        return Ok(None);
    }
    Ok(optional(randomizer, "bag_state", json::pieces)?.and_then(|left| Bag::new(&left).ok()))
}
