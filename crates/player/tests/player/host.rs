//! A game loop with its own movement, written without the player's.

use std::collections::VecDeque;

use tumi_player::{Cell, Key, Player, Steered, Turning};
use tumi_rules::rng::Rng;
use tumi_search::open_builtin;

/// How a piece turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turns {
    /// As the game's rules say, with their kicks or without.
    ByRules { kicks: bool },
    /// About one of its cells, trying these shifts as `(row, column)`.
    AboutCell(&'static [(i32, i32)]),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drop {
    Locks,
    /// The piece lands, and locks as if it had fallen.
    Lands,
    Missing,
}

#[derive(Clone, Debug)]
pub struct Quirks {
    pub spawn: (i32, i32),
    pub spawn_turns: usize,
    pub turns: Turns,
    pub turn_keys: &'static [Key],
    /// The frames of a row; 0 if a piece waits.
    pub row_frames: u32,
    pub lock_delay: u32,
    pub drop: Drop,
    pub down_locks: bool,
    /// One key in so many is lost; 0 for none.
    pub loses: usize,
    pub delay: u64,
    /// The frames between two pieces, and for each chain step.
    pub gap: u32,
    pub step: u32,
    /// Whether a key counts only if it was not pressed in the frame before.
    pub needs_release: bool,
    /// The frames for which a turning piece is on no cells.
    pub turn_frames: u64,
    /// Whether a resting piece shows a row too low, as one that falls smoothly may.
    pub sinks: bool,
}

impl Quirks {
    pub const NONE: Self = Self {
        spawn: (0, 0),
        spawn_turns: 0,
        turns: Turns::ByRules { kicks: true },
        turn_keys: &[Key::TurnRight, Key::TurnLeft],
        row_frames: 0,
        lock_delay: 30,
        drop: Drop::Locks,
        down_locks: false,
        loses: 0,
        delay: 0,
        gap: 0,
        step: 0,
        needs_release: false,
        turn_frames: 0,
        sinks: false,
    };

    pub fn random(seed: u64) -> Self {
        fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
            choices[rng.below(choices.len())]
        }
        let rng = &mut Rng::stream(seed, 1);
        let turns = [
            Turns::ByRules { kicks: true },
            Turns::ByRules { kicks: false },
            Turns::AboutCell(&[(0, 0)]),
            Turns::AboutCell(&[(0, 0), (0, 1), (0, -1), (1, 0)]),
        ];
        let keys: [&[Key]; 3] = [Self::NONE.turn_keys, &[Key::TurnRight], &[Key::TurnLeft]];
        Self {
            spawn: (pick(rng, &[0, 0, 1]), pick(rng, &[-1, 0, 1])),
            spawn_turns: pick(rng, &[0, 0, 1, 2]),
            turns: pick(rng, &turns),
            turn_keys: pick(rng, &keys),
            row_frames: pick(rng, &[4, 4, 8, 16, 60]),
            lock_delay: pick(rng, &[15, 30]),
            drop: pick(rng, &[Drop::Locks, Drop::Locks, Drop::Lands, Drop::Missing]),
            down_locks: rng.below(2) == 0,
            loses: 20,
            delay: pick(rng, &[0, 0, 1, 2]),
            gap: pick(rng, &[0, 6, 12]),
            step: pick(rng, &[0, 30]),
            needs_release: rng.below(2) == 0,
            ..Self::NONE
        }
    }
}

/// The board and the queue of one of the games.
pub trait Table {
    type Game: Steered;

    fn position(&self) -> &<Self::Game as tumi_search::Game>::Position;
    fn is_free(&self, cell: Cell) -> bool;
    /// The id of the falling piece.
    fn piece(&self) -> usize;
    /// The cells of a new piece by the rules, the one that it turns about first.
    fn spawn(piece: usize) -> Vec<Cell>;
    /// The places that a turn tries by the rules, for a piece that has made `facing` quarter turns.
    fn tests(piece: usize, cells: &[Cell], facing: usize, key: Key) -> Vec<Vec<Cell>>;
    /// Swaps the piece for the held one, if it may.
    fn hold(&mut self) -> bool;
    /// Whether locking at `cells` makes this move.
    fn makes(&self, cells: &[Cell], chosen: <Self::Game as Steered>::Move) -> bool;
    /// Locks the piece, and gives the steps of its chain.
    fn lock(&mut self, cells: &[Cell]) -> u32;
    fn add_garbage(&mut self);
    fn restart(&mut self);
}

pub fn shifted(cells: &[Cell], rows: i32, columns: i32) -> Vec<Cell> {
    cells.iter().map(|it| (it.row + rows, it.column + columns).into()).collect()
}

/// `cells` after a quarter turn about the first.
pub fn turned(cells: &[Cell], key: Key) -> Vec<Cell> {
    let (axis, sign) = (cells[0], if key == Key::TurnRight { 1 } else { -1 });
    let turn = |it: &Cell| {
        (axis.row - sign * (it.column - axis.column), axis.column + sign * (it.row - axis.row))
    };
    cells.iter().map(|it| turn(it).into()).collect()
}

pub struct Host<T: Table> {
    pub table: T,
    pub quirks: Quirks,
    pub player: Player<T::Game>,
    pub lends_turns: bool,
    pub is_paused: bool,
    pub cells: Vec<Cell>,
    facing: usize,
    pub frame: u64,
    in_row: u32,
    rested: u32,
    idle: u32,
    on_the_way: VecDeque<(u64, Key)>,
    last_key: Option<Key>,
    was_blocked: bool,
    turning_until: u64,
    rng: Rng,
    /// The first move that the player named for this piece.
    pub goal: Option<<T::Game as Steered>::Move>,
    pub pieces: u32,
    pub astray: u32,
    last_astray: Option<u32>,
    pub deaths: u32,
    /// The deaths within five pieces of one that went astray.
    pub deaths_by_steering: u32,
    pub keys: Vec<(u64, Key)>,
    /// What has happened to this piece, which is printed if it goes astray.
    trace: String,
}

impl<T: Table> Host<T> {
    pub fn new(table: T, quirks: Quirks, ai: &str, options: &str) -> Self {
        let ai = open_builtin(&ai.parse().unwrap()).unwrap();
        Self::with(table, quirks, Player::new(ai, &options.parse().unwrap()).unwrap())
    }

    pub fn with(table: T, quirks: Quirks, player: Player<T::Game>) -> Self {
        Self {
            table,
            quirks,
            player,
            lends_turns: false,
            is_paused: false,
            cells: Vec::new(),
            facing: 0,
            frame: 0,
            in_row: 0,
            rested: 0,
            idle: 0,
            on_the_way: VecDeque::new(),
            last_key: None,
            was_blocked: false,
            turning_until: 0,
            rng: Rng::new(7),
            goal: None,
            pieces: 0,
            astray: 0,
            last_astray: None,
            deaths: 0,
            deaths_by_steering: 0,
            keys: Vec::new(),
            trace: String::new(),
        }
    }

    pub fn play(&mut self, pieces: u32) -> &mut Self {
        let (end, last_frame) = (self.pieces + pieces, self.frame + 2000 * u64::from(pieces));
        while self.pieces < end {
            assert!(self.frame < last_frame, "stuck in {:?}", self.quirks);
            self.step();
        }
        self
    }

    pub fn step(&mut self) {
        self.prepare();
        let (table, quirks) = (&self.table, &self.quirks);
        let own = |it: &Turning| {
            let facing = it.turns + quirks.spawn_turns;
            let cells = in_order(T::spawn(it.piece), it.cells, facing);
            let cells = turn(table, quirks, (it.piece, &cells), facing, it.key)?;
            Some(std::array::from_fn(|at| cells[at % cells.len()]))
        };
        let lent = self.lends_turns.then_some(&own as _);
        let lower = shifted(&self.cells, -1, 0);
        let cells = if quirks.sinks && !fits(table, &lower) { &lower } else { &self.cells };
        let shown = if self.frame < self.turning_until { &[][..] } else { cells };
        let key = self.player.frame_with(table.position(), shown, lent).unwrap();
        self.obey(key);
    }

    /// Brings in a piece if it is time for one.
    pub fn prepare(&mut self) {
        self.frame += 1;
        if self.cells.is_empty() && self.idle == 0 {
            self.appear();
        }
    }

    /// Runs the rest of a frame in which the player pressed `key`.
    pub fn obey(&mut self, key: Option<Key>) {
        self.keys.extend(key.map(|key| (self.frame, key)));
        self.goal = self.goal.or(self.player.goal());
        let is_held = std::mem::replace(&mut self.last_key, key) == key && key != Some(Key::Down);
        if self.is_paused {
            return;
        }
        let is_lost =
            key.is_some() && self.quirks.loses > 0 && self.rng.below(self.quirks.loses) == 0;
        if let (Some(key), Some(Cell { row, column })) = (key, self.cells.first()) {
            let mark = if is_lost { " lost" } else { "" };
            self.trace += &format!("{}: {key:?} at {row},{column}{mark}; ", self.frame);
        }
        if let Some(key) = key.filter(|_| !(is_lost || is_held && self.quirks.needs_release)) {
            self.on_the_way.push_back((self.frame + self.quirks.delay, key));
        }
        let arrived = self.on_the_way.pop_front_if(|it| it.0 <= self.frame);
        self.idle = self.idle.saturating_sub(1);
        if let Some((_, key)) = arrived.filter(|_| !self.cells.is_empty()) {
            self.press(key);
        }
        if !self.cells.is_empty() && self.quirks.row_frames > 0 {
            self.fall();
        }
    }

    /// Lets garbage come under the falling piece, which it may push up.
    pub fn raise(&mut self) {
        self.table.add_garbage();
        while !self.cells.is_empty() && !fits(&self.table, &self.cells) {
            self.cells = shifted(&self.cells, 1, 0);
        }
        self.goal = None;
    }

    pub fn restart(&mut self) {
        self.table.restart();
        (self.cells, self.goal, self.idle) = (Vec::new(), None, 0);
    }

    fn appear(&mut self) {
        let (rows, columns) = self.quirks.spawn;
        let spawn = T::spawn(self.table.piece());
        self.cells = shifted(&spawn, rows, columns);
        for _ in 0..self.quirks.spawn_turns {
            self.cells = turned(&self.cells, Key::TurnRight);
        }
        let sunk = self.cells.iter().map(|it| it.row).min().unwrap() - spawn[0].row - rows;
        self.cells = shifted(&self.cells, -sunk.min(0), 0);
        (self.facing, self.in_row, self.rested) = (self.quirks.spawn_turns, 0, 0);
        if !fits(&self.table, &self.cells) || !fits(&self.table, &shifted(&self.cells, -rows, 0)) {
            println!("Died at piece {} in\n{}", self.pieces, self.table.position());
            self.deaths += 1;
            self.deaths_by_steering +=
                u32::from(self.last_astray.is_some_and(|at| at + 5 > self.pieces));
            self.restart();
            self.appear();
        }
    }

    fn go(&mut self, rows: i32, columns: i32) -> bool {
        let moved = shifted(&self.cells, rows, columns);
        fits(&self.table, &moved) && {
            self.cells = moved;
            self.rested = if rows < 0 { 0 } else { self.rested };
            true
        }
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Left => _ = self.go(0, -1),
            Key::Right => _ = self.go(0, 1),
            Key::Down if !self.go(-1, 0) && self.quirks.down_locks => self.lock(),
            Key::Drop if self.quirks.drop != Drop::Missing => {
                while self.go(-1, 0) {}
                if self.quirks.drop == Drop::Locks {
                    self.lock();
                }
            }
            Key::Hold if self.table.hold() => self.appear(),
            Key::TurnRight | Key::TurnLeft if self.quirks.turn_keys.contains(&key) => {
                let piece = (self.table.piece(), &self.cells[..]);
                let after = turn(&self.table, &self.quirks, piece, self.facing, key);
                let is_quick =
                    self.cells.len() == 2 && self.quirks.turns == Turns::ByRules { kicks: true };
                if let Some(cells) = after.clone() {
                    self.facing += if key == Key::TurnRight { 1 } else { 3 };
                    (self.cells, self.turning_until) =
                        (cells, self.frame + self.quirks.turn_frames);
                } else if is_quick
                    && self.was_blocked
                    && self.cells[0].column == self.cells[1].column
                {
                    self.cells.reverse();
                }
                self.was_blocked = after.is_none() && !self.was_blocked;
            }
            _ => {}
        }
    }

    fn fall(&mut self) {
        self.in_row += 1;
        if self.in_row >= self.quirks.row_frames && self.go(-1, 0) {
            self.in_row = 0;
        } else if !fits(&self.table, &shifted(&self.cells, -1, 0)) {
            (self.rested, self.in_row) = (self.rested + 1, 0);
            if self.rested >= self.quirks.lock_delay {
                self.lock();
            }
        }
    }

    fn lock(&mut self) {
        let cells = std::mem::take(&mut self.cells);
        self.pieces += 1;
        let (goal, trace) = (self.goal.take(), std::mem::take(&mut self.trace));
        if !goal.is_some_and(|goal| self.table.makes(&cells, goal)) {
            let (piece, position) = (self.pieces, self.table.position());
            println!("Piece {piece} missed {goal:?} in frame {}: {trace}\n{position}", self.frame);
            (self.astray, self.last_astray) = (self.astray + 1, Some(self.pieces));
        }
        self.idle = self.quirks.gap + self.table.lock(&cells) * self.quirks.step;
    }
}

fn fits(table: &impl Table, cells: &[Cell]) -> bool {
    cells.iter().all(|&cell| table.is_free(cell))
}

/// The same cells, with the one that the piece turns about first.
fn in_order(spawn: Vec<Cell>, cells: &[Cell], facing: usize) -> Vec<Cell> {
    let model = (0..facing).fold(spawn, |model, _| turned(&model, Key::TurnRight));
    let placed =
        cells.iter().map(|it| shifted(&model, it.row - model[0].row, it.column - model[0].column));
    placed
        .into_iter()
        .find(|it| it.iter().all(|cell| cells.contains(cell)))
        .unwrap_or(cells.to_vec())
}

fn turn<T: Table>(
    table: &T,
    quirks: &Quirks,
    (piece, cells): (usize, &[Cell]),
    facing: usize,
    key: Key,
) -> Option<Vec<Cell>> {
    let tests = match quirks.turns {
        Turns::ByRules { kicks } => T::tests(piece, cells, facing, key)
            .into_iter()
            .take(if kicks { 9 } else { 1 })
            .collect(),
        Turns::AboutCell(shifts) => shifts
            .iter()
            .map(|&(rows, columns)| shifted(&turned(cells, key), rows, columns))
            .collect::<Vec<_>>(),
    };
    tests.into_iter().find(|cells| fits(table, cells))
}
