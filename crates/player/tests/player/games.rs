//! The boards and queues of the test hosts.

use tumi_player::{Cell, Key};
use tumi_rules::guideline::{self, Falling};
use tumi_rules::puyo::{self, Color, Pair, Placement, Side};
use tumi_rules::rng::Rng;
use tumi_rules::tetromino::{self, Board, Move, Piece};
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use crate::host::{Table, shifted, turned};

pub struct Pairs {
    pub position: tumi_search::puyo::Position,
    /// The rules that are played, which need not be those that are told.
    pub rules: puyo::Rules,
    /// The field as the last pair landed.
    pub landed: puyo::Field,
    rng: Rng,
}

impl Pairs {
    pub fn new(seed: u64) -> Self {
        let mut table = Self {
            position: Default::default(),
            rules: puyo::Rules::TSU,
            landed: puyo::Field::EMPTY,
            rng: Rng::new(seed),
        };
        table.restart();
        table
    }

    fn deal(&mut self) {
        let [axis, child] = [(); 2].map(|()| Color::ALL[self.rng.below(4)]);
        self.position.queue.push(Pair::new(axis, child));
    }

    fn land(&self, placement: Placement) -> puyo::Field {
        self.rules.land(&self.position.field, self.position.queue[0], placement).0
    }
}

fn placement(cells: &[Cell]) -> Placement {
    let offset = (cells[1].row - cells[0].row, cells[1].column - cells[0].column);
    let side = [(1, 0), (0, 1), (-1, 0), (0, -1)].iter().position(|&it| it == offset).unwrap();
    Placement::new(cells[0].column as usize, Side::ALL[side]).unwrap()
}

impl Table for Pairs {
    type Game = Puyo;

    fn position(&self) -> &tumi_search::puyo::Position {
        &self.position
    }

    fn is_free(&self, Cell { row, column }: Cell) -> bool {
        (0..6).contains(&column)
            && (self.position.field.height(column as usize) as i32..15).contains(&row)
    }

    fn piece(&self) -> usize {
        0
    }

    fn spawn(_: usize) -> Vec<Cell> {
        vec![(11, 2).into(), (12, 2).into()]
    }

    fn tests(_: usize, cells: &[Cell], _: usize, key: Key) -> Vec<Vec<Cell>> {
        let after = turned(cells, key);
        let away = (after[0].row - after[1].row, after[0].column - after[1].column);
        vec![after.clone(), shifted(&after, away.0.max(0), away.1)]
    }

    fn hold(&mut self) -> bool {
        false
    }

    fn makes(&self, cells: &[Cell], chosen: Placement) -> bool {
        self.land(placement(cells)) == self.land(chosen)
    }

    fn lock(&mut self, cells: &[Cell]) -> u32 {
        self.landed = self.land(placement(cells));
        let chain = self.rules.resolve(&self.landed);
        self.position.field = chain.field;
        self.position.queue.remove(0);
        self.deal();
        chain.steps
    }

    fn add_garbage(&mut self) {
        self.position.field.push(self.rng.below(6), puyo::Cell::Nuisance);
    }

    fn restart(&mut self) {
        (self.position.field, self.position.queue) = Default::default();
        (0..3).for_each(|_| self.deal());
    }
}

pub struct Tetrominoes {
    pub position: tumi_search::tetromino::Position,
    pub lines: u32,
    bag: Vec<Piece>,
    is_held: bool,
    rng: Rng,
}

impl Tetrominoes {
    /// A game that tells these guideline rules, or none. It never says that hold is used.
    pub fn new(seed: u64, rules: Option<&str>) -> Self {
        let position = match rules {
            Some(rules) => {
                let board = Board::new(10, 40).unwrap();
                tumi_search::tetromino::Position::guideline(rules.parse().unwrap(), board, &[])
            }
            None => Default::default(),
        };
        let mut table =
            Self { position, lines: 0, bag: Vec::new(), is_held: false, rng: Rng::new(seed) };
        table.restart();
        table
    }

    fn deal(&mut self) {
        if self.bag.is_empty() {
            self.bag = Piece::ALL.into();
            self.rng.shuffle(&mut self.bag);
        }
        self.position.queue.extend(self.bag.pop());
    }
}

fn cells_of(cells: &[Cell]) -> tetromino::Placement {
    let cell = |at: usize| tetromino::Cell { x: cells[at].column as u8, y: cells[at].row as u8 };
    tetromino::Placement::from_cells(std::array::from_fn(cell)).unwrap()
}

fn corner(cells: &[Cell]) -> (i32, i32) {
    (cells.iter().map(|it| it.row).min().unwrap(), cells.iter().map(|it| it.column).min().unwrap())
}

impl Table for Tetrominoes {
    type Game = Tetromino;

    fn position(&self) -> &tumi_search::tetromino::Position {
        &self.position
    }

    fn is_free(&self, Cell { row, column }: Cell) -> bool {
        let board = &self.position.board;
        (0..10).contains(&column)
            && (0..board.height() as i32 + 2).contains(&row)
            && !board.is_filled(column as usize, row as usize)
    }

    fn piece(&self) -> usize {
        self.position.queue[0].id().into()
    }

    fn spawn(piece: usize) -> Vec<Cell> {
        let others = match Piece::ALL[piece] {
            Piece::I => [(0, -1), (0, 1), (0, 2)],
            Piece::J => [(0, -1), (0, 1), (1, -1)],
            Piece::L => [(0, -1), (0, 1), (1, 1)],
            Piece::O => [(0, 1), (1, 0), (1, 1)],
            Piece::S => [(0, -1), (1, 0), (1, 1)],
            Piece::T => [(0, -1), (0, 1), (1, 0)],
            Piece::Z => [(0, 1), (1, 0), (1, -1)],
        };
        let cells: Vec<Cell> = [(0, 0)].into_iter().chain(others).map(Into::into).collect();
        shifted(&cells, 19, 4)
    }

    fn tests(piece: usize, cells: &[Cell], facing: usize, key: Key) -> Vec<Vec<Cell>> {
        let (after, rules) = (turned(cells, key), guideline::Rules::PPT);
        let (from, to) = (corner(cells), corner(&after));
        let tests = Falling::new(&rules, Piece::ALL[piece])
            .turn_tests(facing, usize::from(key == Key::TurnLeft));
        let moved = |&(dx, dy): &(i8, i8)| {
            shifted(&after, from.0 - to.0 + i32::from(dy), from.1 - to.1 + i32::from(dx))
        };
        tests.iter().map(moved).collect()
    }

    fn hold(&mut self) -> bool {
        if self.position.hold.is_none() || std::mem::replace(&mut self.is_held, true) {
            return false;
        }
        let piece = self.position.queue.remove(0);
        match self.position.hold.as_mut().and_then(|hold| hold.piece.replace(piece)) {
            Some(held) => self.position.queue.insert(0, held),
            None => self.deal(),
        }
        true
    }

    fn makes(&self, cells: &[Cell], chosen: Move) -> bool {
        cells_of(cells) == chosen.placement
    }

    fn lock(&mut self, cells: &[Cell]) -> u32 {
        let cleared = self.position.board.lock(cells_of(cells));
        (self.lines, self.is_held) = (self.lines + cleared, false);
        self.position.queue.remove(0);
        self.deal();
        cleared.min(1)
    }

    fn add_garbage(&mut self) {
        self.position.board.push_row(!(1 << self.rng.below(10)));
    }

    fn restart(&mut self) {
        self.position.board = Board::new(10, self.position.board.height()).unwrap();
        self.position.hold.iter_mut().for_each(|hold| hold.piece = None);
        self.position.queue.clear();
        self.is_held = false;
        (0..4).for_each(|_| self.deal());
    }
}
