//! The moves that a falling piece can still make, for a host that steers it itself.

use tumi_rules::puyo::Pace;
use tumi_search::DeciderError;

use crate::games::Steered;
use crate::key::Key;
use crate::steering::body::{Body, Cell, Pose, ROWS};
use crate::steering::course::{Course, Well};
use crate::steering::movement::Movement;
use crate::steering::routes::{Haste, Routes, Step, TICKS};

/// The piece to place in `position`, and the pose in which it has `cells`.
pub fn locate<G: Steered>(
    position: &G::Position,
    well: &Well,
    cells: &[Cell],
    likely_facing: usize,
) -> Result<(Body, Pose), DeciderError> {
    let body =
        G::piece(position, false).ok_or_else(|| DeciderError::invalid("the queue is empty"))?;
    let is_outside = |cell: &Cell| {
        !(0..well.width as i32).contains(&cell.column) || !(0..61).contains(&cell.row)
    };
    match body.locate(cells, likely_facing) {
        _ if cells.iter().any(is_outside) => {
            let last = well.width - 1;
            Err(fault(cells, &format!("are not all in rows 0 to 60 and columns 0 to {last}")))
        }
        Some(pose) => Ok((body, pose)),
        None => Err(fault(cells, &format!("are not {}", G::piece_name(position)))),
    }
}

/// Whether all `cells` are in the well, and none in its stack.
pub fn is_clear(well: &Well, cells: &[Cell]) -> bool {
    cells.iter().all(|&Cell { row, column }| {
        (0..well.width as i32).contains(&column)
            && (0..ROWS).contains(&row)
            && well.columns[column as usize] >> row & 1 == 0
    })
}

/// `cells` a row higher, if they have sunk just that far into the stack or the floor. A host whose
/// pieces fall smoothly may let one overshoot, and still wait for the soft drop to lock it.
pub fn lifted(well: &Well, cells: &[Cell]) -> Option<[Cell; 4]> {
    let mut lifted = [Cell::default(); 4];
    let higher = lifted.get_mut(..cells.len())?;
    for (to, cell) in higher.iter_mut().zip(cells) {
        *to = Cell { row: cell.row.saturating_add(1), ..*cell };
    }
    (!is_clear(well, cells) && is_clear(well, higher)).then_some(lifted)
}

/// The error for `cells` that lie in the stack.
pub fn overlap(cells: &[Cell]) -> DeciderError {
    fault(cells, "overlap the stack: leave the piece off the board, and count rows from the floor")
}

fn fault(cells: &[Cell], what: &str) -> DeciderError {
    let named = cells.iter().take(8).map(|cell| format!("({}, {})", cell.row, cell.column));
    let named = named.collect::<Vec<_>>().join(", ");
    DeciderError::invalid(format!("the falling cells (row, column) {named} {what}"))
}

/// Where a piece can go from where it is now, by the position's rules and under gravity.
///
/// ```
/// use tumi_player::{Key, Reach};
/// use tumi_rules::puyo::Pace;
/// use tumi_search::tetromino::{Position, Tetromino};
///
/// let position: Position = "rules: ppt\nqueue: O\nboard: ..#......./..#.......".parse()?;
/// let cells = [(3, 5), (3, 6), (4, 5), (4, 6)].map(Into::into);
/// let mut reach = Reach::<Tetromino>::new(&position, &cells, 0, None)?;
/// assert_eq!(reach.keys("a1a2b1b2".parse()?).unwrap()[4..], [Key::Left, Key::Drop]);
///
/// // At a row for each key, it comes too low to pass column c.
/// let mut reach = Reach::<Tetromino>::new(&position, &cells, 0, Some(Pace::new(50, 50)))?;
/// assert!(!reach.moves().contains(&"a1a2b1b2".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reach<'a, G: Steered> {
    position: &'a G::Position,
    course: Course<'static>,
    start: Pose,
    haste: Haste,
    routes: Routes,
}

impl<'a, G: Steered> Reach<'a, G> {
    /// For the piece with these `cells`, which has made `turns` clockwise quarter turns since it
    /// appeared; that matters for I, S and Z. With no `pace`, it waits for its keys. A piece that
    /// has touched down can be steered for half a second more.
    pub fn new(
        position: &'a G::Position,
        cells: &[Cell],
        turns: usize,
        pace: Option<Pace>,
    ) -> Result<Self, DeciderError> {
        G::check(position)?;
        let (well, mut movement) = (G::well(position), Movement::default());
        let (body, start) = locate::<G>(position, &well, cells, turns % 4)?;
        movement.saw_pose(&well, &body, start);
        let course = movement.course(&well, body, G::controls(position, &body));
        if !course.fits(start) {
            return Err(overlap(cells));
        }
        // The search's frames are milliseconds here.
        let (row_ms, key) = pace.map_or((0, 0), |pace| (pace.row_ms.max(1), pace.key_ms));
        let (row_ticks, key) = (row_ms.min(1 << 20) * TICKS, key.min(1 << 20));
        let haste = Haste { row_ticks, first_key: key, key, on_ground: 500, ..Haste::default() };
        Ok(Self { position, course, start, haste, routes: Routes::default() })
    }

    /// The moves in reach without hold, the nearest first.
    pub fn moves(&mut self) -> Vec<G::Move> {
        let (mut landings, mut moves) = (Vec::new(), Vec::new());
        self.routes.search(&self.course, &self.haste, (self.start, false), |landing| {
            landings.push(landing);
            false
        });
        G::add_moves(self.position, &self.course.body, false, &landings, &mut moves);
        moves
    }

    /// The keys that make `chosen`, ending in [`Key::Drop`], if it is in reach. Each row of soft
    /// drop is one [`Key::Down`].
    pub fn keys(&mut self, chosen: G::Move) -> Option<Vec<Key>> {
        let (goal, start) = (G::goal(&self.course, chosen)?, (self.start, false));
        self.routes.search(&self.course, &self.haste, start, |it| it.meets(goal)).then_some(())?;
        let presses = |step| match step {
            Step::Press(key) => std::iter::repeat_n(key, 1),
            Step::QuickTurn(key) => std::iter::repeat_n(key, 2),
            Step::Sink(rows) => std::iter::repeat_n(Key::Down, rows as usize),
        };
        let mut keys = vec![Key::Drop];
        keys.extend(self.routes.steps_back().flat_map(presses));
        keys.reverse();
        Some(keys)
    }
}
