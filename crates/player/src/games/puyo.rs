//! Puyo Puyo, as a player meets it.

use tumi_rules::puyo::{COLUMNS, Cell, Clock, Field, Placement, PlacementSet, Side};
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

    fn enemy_cells(position: &Position) -> Option<usize> {
        let [enemy] = &position.enemies[..] else { return None };
        Some(enemy.field.puyo_count() - enemy.field.nuisance_count())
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
        let (rules, movement, watch) = (&mut to.rules, learned.movement, learned.stopwatch);
        if rules.known_clock() == Clock::Unknown && watch.is_in_turns() {
            rules.clock = Clock::Turns;
        } else if rules.clock != Clock::Turns
            && let Some(step) = rules.step_frames.or(watch.step_frames().map(|it| learned.sixtieths(it)))
            && let Some(frames) = watch.move_frames()
            // With `clock=frames` alone, a host says that its times are those of Tsu.
            && (rules.clock == Clock::Unknown || rules.step_frames.is_some())
        {
            rules.move_frames = rules.move_frames.or(Some(learned.sixtieths(frames)));
            rules.step_frames = Some(step);
        }
        if let Some(spawn) = movement.spawns[0].and_then(placement) {
            (rules.spawn, rules.spawn_side) = (spawn.column() as u8, spawn.side());
            rules.death |= if rules.death == 0 { 0 } else { rules.spawn_bits() };
        }
        rules.quick_turn &= movement.quick_turn;
        rules.climb &= movement.trust == Trust::Kicks;
        rules.turn_keys = movement.turn_keys(rules.turn_keys);
    }
}
