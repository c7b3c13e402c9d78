//! One tetromino player's board, as the shots of both tetromino games show it.

use tumi_game::words::counted;
use tumi_rules::guideline::Lock;
use tumi_rules::tetromino::{Board, Cell, Move, Piece, Placement, Spin};
use tumi_search::tetrix::Position;

use crate::filmed::Stage;
use crate::shot::{Action, EMPTY, Shot, spell};

/// The letter of a cell of garbage.
pub const GARBAGE: char = '#';
/// More previews than this do not fit beside a board.
const PREVIEWS: usize = 5;

/// The time of a piece where no clock gives one.
pub const PLACE_FRAMES: u32 = 24;
const POP_FRAMES: u32 = 20;
const FALL_FRAMES: u32 = 8;
const GARBAGE_FRAMES: u32 = 8;

/// One player's board, with the letter of the piece that each cell came from.
///
/// Its shots come without their starts, which each game sets.
#[derive(Clone, Debug)]
pub struct Well {
    rows: Vec<Vec<char>>,
    /// How many rows its shots hold.
    shown_rows: usize,
    columns: usize,
    /// How many full rows on the floor stay.
    solid_rows: usize,
    /// The piece and the spin of the latest move, and the combo before it.
    latest: (Piece, Spin, u32),
    last: Shot,
}

/// The previews and the held piece of `position`, once its piece is in hand with or without `hold`.
pub fn waiting_pieces(position: &Position, hold: bool) -> (Vec<String>, Option<char>) {
    let held = position.hold.and_then(|hold| hold.piece);
    let previews = position.queue.iter().skip(1 + usize::from(hold && held.is_none()));
    let previews = previews.take(PREVIEWS).map(|piece| piece.letter().into());
    (
        previews.collect(),
        if hold { position.queue.first().copied() } else { held }.map(Piece::letter),
    )
}

/// The places of the cells of `placement`, on a board of this `width`.
pub fn places(placement: Placement, width: usize) -> Vec<usize> {
    placement.cells().map(|cell| usize::from(cell.y) * width + usize::from(cell.x)).into()
}

/// A stage on which the queue shows each piece as `spawn` lays it.
pub fn stage(
    columns: usize,
    rows: usize,
    visible_rows: usize,
    spawn: impl Fn(Piece) -> Option<Placement>,
) -> Stage {
    let shape = |piece: Piece| {
        let cells = spawn(piece)?.cells();
        let left = cells.iter().map(|cell| cell.x).min()?;
        let bottom = cells.iter().map(|cell| cell.y).min()?;
        Some((piece.letter(), cells.map(|cell| [cell.x - left, cell.y - bottom]).to_vec()))
    };
    Stage {
        columns,
        rows,
        visible_rows,
        fatal_places: Vec::new(),
        has_hold: false,
        count_names: ["Pieces", "Lines", "Attacks"],
        incoming_per_row: 1,
        shapes: Piece::ALL.into_iter().filter_map(shape).collect(),
    }
}

/// What [`Filmed::placed`](crate::Filmed::placed) gives where `first` is the piece to place.
pub fn placed(
    board: &Board,
    first: Option<Piece>,
    placement: Option<Placement>,
) -> (String, Vec<usize>) {
    let piece = placement.map(Placement::piece).or(first).map(Piece::letter);
    let cells = placement.filter(|&it| board.fits(it)).map(|it| places(it, board.width()));
    (piece.into_iter().collect(), cells.unwrap_or_default())
}

impl Well {
    /// A well with the cells of `board` as garbage.
    pub fn new(seat: usize, shown_rows: usize, board: &Board) -> Self {
        Self {
            rows: garbage(board, board.height()).collect(),
            shown_rows,
            columns: board.width(),
            solid_rows: 0,
            latest: (Piece::I, Spin::None, 0),
            last: Shot { seat, ..Shot::default() },
        }
    }

    /// The board at rest.
    pub fn rest(&self) -> Shot {
        self.shot(Action::Rest)
    }

    /// The board at rest, with all the pieces of `position` still waiting.
    pub fn opening(&self, position: &Position) -> Shot {
        let (mut queue, held) = waiting_pieces(position, false);
        queue.splice(..0, position.queue.first().map(Piece::to_string));
        Shot { queue, held, incoming: vec![[position.pending_garbage, 0]], ..self.rest() }
    }

    /// The piece of move `number` on its way to the `chosen` place.
    pub fn place(&mut self, number: usize, position: &Position, chosen: Move, frames: u32) -> Shot {
        let (board, placement) = (&position.board, chosen.placement);
        self.rows.resize(board.height(), vec![EMPTY; board.width()]);
        for Cell { x, y } in placement.cells() {
            self.rows[usize::from(y)][usize::from(x)] = placement.piece().letter();
        }
        self.solid_rows = position.solid_rows;
        self.latest = (placement.piece(), chosen.spin, position.combo);
        self.last.number = number;
        (self.last.queue, self.last.held) = waiting_pieces(position, chosen.hold);
        self.last.counts[0] += 1;

        // A piece that was tucked in starts under the overhang.
        let is_free = |&rows: &u8| {
            let cells = placement.cells().map(|cell| Cell { y: cell.y + rows, ..cell });
            Placement::from_cells(cells)
                .is_some_and(|lifted| board.fits(lifted) && lifted.top() < self.shown_rows)
        };
        let drop = (1..).take_while(is_free).count();
        let mut shot = Shot { frames, ..self.shot(Action::Place) };
        for place in places(placement, self.columns) {
            shot.marked.push(place);
            shot.lift(place, drop as isize);
        }
        shot
    }

    /// What a guideline `lock` clears, if anything.
    pub fn lock(&mut self, lock: &Lock) -> Vec<Shot> {
        if lock.cleared == 0 {
            return Vec::new();
        }
        let ((piece, spin, combo), sent) = (self.latest, lock.sent.iter().sum::<u32>());
        let remarks = [
            (spin == Spin::Full, format!("{piece}-spin")),
            (spin == Spin::Mini, format!("mini {piece}-spin")),
            (lock.is_back_to_back, "back-to-back".to_owned()),
            (combo > 0, format!("combo {combo}")),
            (lock.is_perfect_clear, "perfect clear".to_owned()),
            (lock.cancelled > 0, format!("cancels {}", lock.cancelled)),
        ];
        let remarks = remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark));
        let [pop, fall] = self.clear(lock.cleared, [lock.attack, sent], remarks.collect());
        vec![Shot { removed: lock.cancelled, ..pop }, fall]
    }

    /// The full rows going, and the rest falling. The caption goes on with `remarks`.
    pub fn clear(
        &mut self,
        cleared: u32,
        [attacks, sent]: [u32; 2],
        mut remarks: Vec<String>,
    ) -> [Shot; 2] {
        remarks.extend((sent > 0).then(|| format!("sends {sent}")));
        let columns = self.columns;
        self.last.counts[1] += u64::from(cleared);
        self.last.counts[2] += u64::from(attacks);
        let mut pop = Shot { frames: POP_FRAMES, sent, ..self.shot(Action::Pop) };
        let (kept, full): (Vec<_>, Vec<_>) = (0..self.rows.len())
            .partition(|&y| y < self.solid_rows || self.rows[y].contains(&EMPTY));
        pop.marked = full.iter().flat_map(|y| y * columns..(y + 1) * columns).collect();
        pop.size = cleared;
        pop.caption = format!("clears {}", counted(cleared, "line"));
        pop.caption.extend(remarks.iter().map(|remark| format!(", {remark}")));

        self.rows = kept.iter().map(|&y| std::mem::take(&mut self.rows[y])).collect();
        let mut fall = Shot { frames: FALL_FRAMES, sent, ..self.shot(Action::Fall) };
        (fall.size, fall.caption) = (pop.size, pop.caption.clone());
        for place in 0..fall.cells.len() {
            fall.lift(place, (kept[place / columns] - place / columns) as isize);
        }
        [pop, fall]
    }

    /// The lowest `count` rows of `after` rising as garbage.
    pub fn raise(&mut self, count: u32, after: &Board) -> Shot {
        let rows = (count as usize).min(after.height());
        self.rows.splice(..0, garbage(after, rows));
        self.rows.truncate(after.height());
        let mut shot =
            Shot { frames: GARBAGE_FRAMES, removed: count, ..self.shot(Action::Nuisance) };
        shot.caption = format!("takes {}", counted(count, "garbage row"));
        shot.rise = vec![-(rows as i8); shot.cells.len()];
        shot
    }

    fn shot(&self, action: Action) -> Shot {
        let cells = self.rows.iter().take(self.shown_rows).flatten().copied();
        self.last.then(action, 0, 0, spell(cells))
    }
}

/// The lowest `rows` of `board`.
fn garbage(board: &Board, rows: usize) -> impl Iterator<Item = Vec<char>> {
    let letter = |x, y| if board.is_filled(x, y) { GARBAGE } else { EMPTY };
    (0..rows).map(move |y| (0..board.width()).map(|x| letter(x, y)).collect())
}
