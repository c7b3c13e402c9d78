//! Puyo Puyo, as a player meets it.

use tumi_rules::puyo::{
    COLUMNS, Cell, Clock, Field, HiddenRow, Placement, PlacementSet, Rules, Side,
};
use tumi_search::DeciderError;
use tumi_search::puyo::{Candidate, Position, Puyo};

use super::game::{Learned, Queue, Stage, Steered};
use crate::key::Key;
use crate::steering::body::{Body, FACINGS, Pose};
use crate::steering::course::{Controls, Course, Trust, Turn, Well};
use crate::steering::routes::{Landing, TICKS};

/// A pair's facing is the side of its child.
const PAIR: Body = Body::new(0, [(0, 0), (0, 1), (0, 0), (0, 1)], FACINGS);
/// Where the axis lies in the bounding box of each facing.
const AXES: [(i8, i8); FACINGS] = [(0, 0), (0, 0), (0, 1), (1, 0)];
/// A blocked child pushes the pair away from itself, but never down.
const KICKS: [(i8, i8); FACINGS] = [(0, 0), (-1, 0), (0, 1), (1, 0)];
/// The keys of a long route.
const ROUTE_KEYS: u32 = 4;
/// The fewest rows that rules can have.
const LEAST_ROWS: i32 = 6;

impl Steered for Puyo {
    type Move = Placement;

    fn move_of(candidate: &Candidate) -> Placement {
        candidate.placement
    }

    fn key_name(key: Key) -> &'static str {
        match key {
            Key::Left => "left",
            Key::Right => "right",
            Key::TurnRight => "turn-right",
            Key::TurnLeft => "turn-left",
            Key::Down => "down",
            Key::Drop => "drop",
            Key::Hold => "hold",
            Key::HalfTurn => "quick-turn",
        }
    }
}

fn placement(Pose { facing, x, .. }: Pose) -> Option<Placement> {
    Placement::new(x as usize + AXES[facing].0 as usize, Side::ALL[facing])
}

impl Stage<Position, Placement> for Puyo {
    type Board = Field;

    fn check(position: &Position) -> Result<(), DeciderError> {
        position.check().map_err(DeciderError::invalid)
    }

    fn board(position: &Position) -> Field {
        position.field
    }

    fn well(Position { field, rules, .. }: &Position) -> Well {
        // The axis can be in the hidden row, and the child above it.
        let rows = rules.visible_rows();
        let ceilings = [2, 1, 1, 1].map(|above| (rows + above) as i32);
        let mut well = Well { width: COLUMNS, ceilings, ..Well::default() };
        for (column, height) in well.columns.iter_mut().zip(field.heights()) {
            *column = (1 << if height >= rows && !rules.climb { rows + 2 } else { height }) - 1;
        }
        well
    }

    fn piece(position: &Position, hold: bool) -> Option<Body> {
        let pair = position.queue.first().filter(|_| !hold)?;
        let mut body = PAIR;
        body.landing_period = if pair.axis == pair.child { 2 } else { FACINGS };
        Some(body)
    }

    fn piece_name(_: &Position) -> String {
        "a pair: give two cells side by side or one above the other, the axis first".into()
    }

    fn spawn(position: &Position, _: &Body) -> Pose {
        let axis = position.rules.spawn_pose();
        let (x, y) = AXES[axis.side as usize];
        let facing = axis.side as usize;
        Pose { facing, x: axis.column as i32 - i32::from(x), y: axis.row as i32 - i32::from(y) }
    }

    fn controls<'a>(Position { rules, .. }: &Position, _: &Body) -> Controls<'a> {
        let has_key = [rules.turn_keys.has_right(), rules.turn_keys.has_left(), false];
        let turn = |facing: usize, key: usize| {
            let to = (facing + Key::TURNS[key].1) % FACINGS;
            let (dx, dy) = (AXES[facing].0 - AXES[to].0, AXES[facing].1 - AXES[to].1);
            let tests = [(dx, dy), (dx + KICKS[to].0, dy + KICKS[to].1)];
            Turn::new(if has_key[key] { &tests } else { &[] })
        };
        let turns = std::array::from_fn(|facing| std::array::from_fn(|key| turn(facing, key)));
        Controls { turns, quick_turn: rules.quick_turn, soft_drop: true, ..Controls::default() }
    }

    fn row_ticks(position: &Position) -> u32 {
        position.pace.map_or(0, |pace| (pace.row_ms.saturating_mul(60 * TICKS) / 1000).max(1))
    }

    fn add_moves(
        at: &Position,
        body: &Body,
        _: bool,
        landings: &[Landing],
        to: &mut Vec<Placement>,
    ) {
        let everything = PlacementSet::ALL;
        let allowed = at.allowed.unwrap_or(everything) & at.landings.unwrap_or(everything);
        for Landing { pose, .. } in landings {
            let alike = (pose.facing..FACINGS).step_by(body.landing_period);
            let placements = alike.filter_map(|facing| placement(Pose { facing, ..*pose }));
            to.extend(placements.filter(|&it| allowed.contains(it)));
        }
    }

    fn goal(course: &Course, chosen: Placement) -> Option<Landing> {
        let facing = chosen.side() as usize % course.body.landing_period;
        let x = chosen.column().min(chosen.child_column()) as i32;
        Some(Landing { pose: course.on_top(facing, x), is_spun: false })
    }

    fn after_hold(_: Placement) -> Option<Placement> {
        None
    }

    fn after(position: &Position, chosen: Placement) -> (Field, u32) {
        let chain = position.rules.resolve(&Self::landed(position, chosen));
        (chain.field, chain.steps)
    }

    fn loses(position: &Position, chosen: Placement) -> bool {
        position.rules.is_dead(&Self::after(position, chosen).0)
    }

    fn has_only_garbage_more(field: &Field, later: &Field) -> bool {
        let is_kept = |(column, row)| match (field.get(column, row), later.get(column, row)) {
            (Cell::Empty, Cell::Nuisance) => true,
            (was, is) => was == is,
        };
        field == later || Field::places().all(is_kept)
    }

    fn queue(earlier: &Position, position: &Position) -> Queue {
        if earlier.queue.first() == position.queue.first() { Queue::Same } else { Queue::Other }
    }

    fn threat(position: &Position) -> (u32, bool) {
        (position.standing.incoming(), position.enemies.iter().any(|it| it.state.chain.is_some()))
    }

    fn rival(position: &Position) -> Option<(&Field, &Rules)> {
        Some((&position.enemies.first()?.field, &position.rules))
    }

    fn landed(position: &Position, chosen: Placement) -> Field {
        position.rules.land(&position.field, position.queue[0], chosen).0
    }

    fn sample(landed: &Field, result: &Field) -> String {
        format!("{landed} - - {result}")
    }

    fn foresee(next: &mut Position, earlier: &Position, _: Placement, field: Field) {
        if !next.queue.starts_with(&earlier.queue[1..]) {
            next.queue.clear();
            next.queue.extend_from_slice(&earlier.queue[1..]);
        }
        (next.field, next.landings, next.allowed) = (field, None, None);
    }

    fn can_think_of(next: &Position) -> bool {
        !next.queue.is_empty() && next.field.check_settled().is_ok()
    }

    fn tell(
        to: &mut Position,
        position: &Position,
        learned: &Learned,
        moves: Option<&[Placement]>,
    ) {
        to.clone_from(position);
        to.landings = moves.map(|moves| moves.iter().copied().collect()).or(position.landings);
        let (rules, movement) = (&mut to.rules, &learned.movement);
        tell_clock(rules, learned);
        if let Some(spawn) = movement.spawns[0].and_then(placement) {
            (rules.spawn, rules.spawn_side) = (spawn.column() as u8, spawn.side());
            rules.death |= if rules.death == 0 { 0 } else { rules.spawn_bits() };
        }
        rules.quick_turn &= movement.quick_turn;
        rules.turn_keys = movement.turn_keys(rules.turn_keys);
        if moves.is_some() {
            rules.climb &= movement.trust == Trust::Kicks && movement.has_climbed;
            tell_room(to, learned);
        }
    }
}

/// Fills in what `rules` leave open of the clock.
fn tell_clock(rules: &mut Rules, learned: &Learned) {
    let watch = &learned.stopwatch;
    let is_open = match rules.known_clock() {
        Clock::Unknown if watch.clock() == Clock::Turns => return rules.clock = Clock::Turns,
        Clock::Unknown => watch.clock() == Clock::Frames,
        // With `clock=frames` alone, a host says that its times are those of Tsu.
        Clock::Frames => rules.clock == Clock::Unknown || rules.step_frames.is_some(),
        _ => false,
    };
    let [frames, step] =
        [watch.move_frames(), watch.step_frames()].map(|it| Some(learned.sixtieths(it?)));
    if let Some((frames, step)) = frames.zip(rules.step_frames.or(step)).filter(|_| is_open) {
        rules.move_frames.get_or_insert(frames);
        rules.step_frames = Some(step);
    }
}

/// Ends the field at the height up to which pairs can surely be steered.
///
/// An AI that is only told which moves are in reach now builds a chain whose trigger will not be.
/// The rules are the enemy's too, so this is only for a player who is alone.
fn tell_room(Position { rules, field, enemies, .. }: &mut Position, learned: &Learned) {
    let (haste, movement) = (learned.haste, &learned.movement);
    let Some(spawn) = movement.spawns[0].filter(|_| enemies.is_empty()) else { return };
    let sunk = haste.rows_by(haste.first_key + (ROUTE_KEYS - 1) * haste.key);
    // With two rows clear under a new pair, no turn needs a kick and no key is urgent.
    let is_shaky = learned.loses_keys || movement.trust < Trust::Kicks;
    let room = (spawn.y + 1 - sunk.max(2 * i32::from(is_shaky))).max(LEAST_ROWS) as usize;
    rules.climb &= room >= rules.visible_rows();
    let heights = field.heights();
    let in_use = rules.death_columns().map(|column| heights[column] + 1).chain(heights);
    let rows = in_use.fold(room, usize::max);
    if rows < rules.visible_rows() {
        (rules.rows, rules.hidden_row) = (rows as u8, HiddenRow::Fatal);
    }
}
