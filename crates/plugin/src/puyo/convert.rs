//! Puyo values to and from their C structs. Reading checks them.

use std::fmt::Display;

use tumi_rules::puyo::{Color, Field, LandedPuyo, Landing, Pair, PlacementSet, Row13};
use tumi_search::puyo::{
    Context, Enemy, EnemyState, MAX_ENEMIES, MAX_QUEUE, Position, Rules, RunningChain, Standing,
};

use crate::abi::*;
use crate::fault::{Fault, Result};
use crate::game::flag;
use crate::memory::{Growable, borrow, borrow_all, check_count, read_all, read_optional};
use crate::storage::Storage;

const _: () = assert!(TUMI_PUYO_MAX_QUEUE as usize == MAX_QUEUE);
const _: () = assert!(TUMI_PUYO_MAX_ENEMIES as usize == MAX_ENEMIES);

pub(super) fn bad(what: impl Display, cause: impl Display) -> Fault {
    Fault::invalid(cause).within(what)
}

fn field_of(field: &TumiField, what: impl Display) -> Result<Field> {
    Field::from_codes(&field.cells).map_err(|error| bad(what, error))
}

/// Reads a field, in which puyos may float.
///
/// # Safety
/// `field` is null or valid.
pub unsafe fn read_field(field: *const TumiField, what: &str) -> Result<Field> {
    // SAFETY: the caller's promise.
    field_of(unsafe { borrow(field, what) }?, what)
}

/// A field as C sees it.
pub fn write_field(field: &Field) -> TumiField {
    TumiField { cells: field.to_codes() }
}

/// `fields` is null or points at `count` of them.
pub(super) unsafe fn read_enemy_fields(fields: *const TumiField, count: u32) -> Result<Vec<Field>> {
    // SAFETY: the caller's promise.
    let fields = unsafe { borrow_all(fields, count, TUMI_PUYO_MAX_ENEMIES, "enemy_fields") }?;
    let read = |(index, field)| field_of(field, format_args!("enemy_fields[{index}]"));
    fields.iter().enumerate().map(read).collect()
}

#[inline]
fn read_color(code: u8, what: impl Display) -> Result<Color> {
    Color::ALL.get(usize::from(code).wrapping_sub(1)).copied().ok_or_else(|| {
        let known = match code {
            TUMI_CELL_EMPTY => " (empty)",
            TUMI_CELL_NUISANCE => " (nuisance)",
            _ => "",
        };
        bad(what, format_args!("code {code}{known} is no colour: give 1 to 5"))
    })
}

/// Reads pairs that are given as the codes of axis and child.
pub fn read_pairs(codes: &[[u8; 2]], what: &str) -> impl Iterator<Item = Result<Pair>> {
    codes.iter().enumerate().map(move |(index, &[axis, child])| {
        let color = |code| read_color(code, format_args!("{what}[{index}]"));
        Ok(Pair::new(color(axis)?, color(child)?))
    })
}

/// The codes of axis and child.
#[inline]
pub fn write_pair(pair: &Pair) -> [u8; 2] {
    [pair.axis.code(), pair.child.code()]
}

fn read_queue(queue: &[[u8; 2]], count: u32) -> Result<Vec<Pair>> {
    read_pairs(&queue[..check_count(count, TUMI_PUYO_MAX_QUEUE, "queue")?], "queue").collect()
}

#[inline]
pub(super) fn write_queue(queue: &[Pair]) -> ([[u8; 2]; 8], u32) {
    let codes = std::array::from_fn(|index| queue.get(index).map_or([0; 2], write_pair));
    (codes, queue.len().min(codes.len()) as u32)
}

#[inline]
pub(super) fn read_landing(it: &TumiLanding) -> Result<Landing> {
    let puyo = |column: u8, row: u8, color| -> Result<_> {
        let color = read_color(color, "fallen_tumi")?;
        Ok(LandedPuyo { column: column.into(), row: row.into(), color })
    };
    Ok(Landing {
        axis: puyo(it.axis_column, it.axis_row, it.axis_color)?,
        child: puyo(it.child_column, it.child_row, it.child_color)?,
    })
}

#[inline]
pub(super) fn write_landing(Landing { axis, child }: &Landing) -> TumiLanding {
    TumiLanding {
        axis_column: axis.column as u8,
        axis_row: axis.row as u8,
        axis_color: axis.color.code(),
        child_column: child.column as u8,
        child_row: child.row as u8,
        child_color: child.color.code(),
    }
}

/// `given` is null or valid.
pub(crate) unsafe fn read_rules(given: *const TumiPuyoRules) -> Result<Rules> {
    let mut rules = Rules::default();
    // SAFETY: the caller's promise.
    let Some(given) = unsafe { read_optional(given, "rules") }? else { return Ok(rules) };
    let mask = given.color_mask;
    rules.colors = Color::ALL.into_iter().filter(|color| mask >> color.code() & 1 == 1).collect();
    if rules.colors.len() != mask.count_ones() as usize {
        return Err(bad("rules", format_args!("color_mask is {mask:#x}: set only bits 1 to 5")));
    }
    let or = |value, usual| if value == 0 { usual } else { value };
    rules.points_per_nuisance = or(given.points_per_nuisance, rules.points_per_nuisance);
    rules.drop_cap = or(given.drop_cap_puyos, rules.drop_cap);
    rules.offsetting = given.flags & TUMI_RULES_NO_OFFSETTING == 0;
    if given.flags & TUMI_RULES_ROW13_CLEARS != 0 {
        rules.row13 = Row13::Clears;
    }
    Ok(rules)
}

fn write_rules(rules: &Rules) -> TumiPuyoRules {
    TumiPuyoRules {
        flags: flag(!rules.offsetting, TUMI_RULES_NO_OFFSETTING)
            | flag(rules.row13 == Row13::Clears, TUMI_RULES_ROW13_CLEARS),
        color_mask: rules.colors.iter().map(|color| 1 << color.code()).sum(),
        points_per_nuisance: rules.points_per_nuisance,
        drop_cap_puyos: rules.drop_cap,
        ..TumiPuyoRules::default()
    }
}

/// Reads the members that positions, contexts and enemy states all have.
macro_rules! standing_of {
    ($player:expr) => {{
        let mut standing = Standing::default();
        standing.committed = $player.committed_puyos;
        standing.pending = $player.pending_puyos;
        standing.leftover_points = $player.leftover_points;
        standing.all_clear = $player.flags & TUMI_PUYO_ALL_CLEAR != 0;
        standing
    }};
}

/// Writes them, on top of the others.
macro_rules! with_standing {
    ($standing:expr, $player:expr) => {{
        let (standing, mut player) = ($standing, $player);
        player.committed_puyos = standing.committed;
        player.pending_puyos = standing.pending;
        player.leftover_points = standing.leftover_points;
        player.flags |= flag(standing.all_clear, TUMI_PUYO_ALL_CLEAR);
        player
    }};
}

fn read_enemy_state(given: &TumiPuyoEnemyState) -> Result<EnemyState> {
    let has = |bits| given.flags & bits != 0;
    let mut chain = RunningChain::default();
    chain.steps_scored = has(TUMI_PUYO_HAS_STEPS_SCORED).then_some(given.chain_steps_scored);
    chain.frames_left = has(TUMI_PUYO_HAS_FRAMES_LEFT).then_some(given.chain_frames_left);
    let is_chaining = has(TUMI_PUYO_CHAINING) || chain != RunningChain::default();
    if is_chaining && has(TUMI_PUYO_NOT_CHAINING) {
        return Err(Fault::invalid("its flags say both that a chain is running and that none is"));
    }
    let mut state = EnemyState::default();
    state.queue = read_queue(&given.queue, given.queue_count)?;
    state.standing = standing_of!(given);
    state.chain = is_chaining.then_some(chain);
    Ok(state)
}

fn write_enemy_state(state: &EnemyState) -> TumiPuyoEnemyState {
    let chain = state.chain.unwrap_or_default();
    let (queue, queue_count) = write_queue(&state.queue);
    let written = TumiPuyoEnemyState {
        flags: state.chain.map_or(TUMI_PUYO_NOT_CHAINING, |_| TUMI_PUYO_CHAINING)
            | flag(chain.steps_scored.is_some(), TUMI_PUYO_HAS_STEPS_SCORED)
            | flag(chain.frames_left.is_some(), TUMI_PUYO_HAS_FRAMES_LEFT),
        queue,
        queue_count,
        chain_steps_scored: chain.steps_scored.unwrap_or(0),
        chain_frames_left: chain.frames_left.unwrap_or(0),
        ..TumiPuyoEnemyState::default()
    };
    with_standing!(state.standing, written)
}

/// The pointers in `given` are null or valid.
pub(super) unsafe fn read_context(given: &TumiPuyoContext) -> Result<Context> {
    let shape = (given.enemy_state_size, given.enemy_state_count, TUMI_PUYO_MAX_ENEMIES);
    let mut context = Context::default();
    context.standing = standing_of!(given);
    // SAFETY: the caller's promise.
    unsafe {
        context.rules = read_rules(given.rules)?;
        context.enemies = read_all(given.enemy_states, shape, "enemy_states", read_enemy_state)?;
    }
    Ok(context)
}

pub(super) fn write_context(context: &Context, storage: &mut impl Storage) -> TumiPuyoContext {
    let states: Vec<_> = context.enemies.iter().map(write_enemy_state).collect();
    let written = TumiPuyoContext {
        rules: storage.keep(&[write_rules(&context.rules)]),
        enemy_states: storage.keep(&states),
        enemy_state_size: TumiPuyoEnemyState::SIZE,
        enemy_state_count: states.len() as u32,
        ..TumiPuyoContext::default()
    };
    with_standing!(context.standing, written)
}

/// The pointers in `given` are null or valid.
pub(super) unsafe fn read_position(given: &TumiPuyoPosition) -> Result<Position> {
    let queue = read_queue(&given.queue, given.queue_count)?;
    let mut position = Position::new(field_of(&given.field, "field")?, queue);
    position.standing = standing_of!(given);
    let mask = given.allowed_mask;
    if mask != 0 || given.flags & TUMI_PUYO_HAS_ALLOWED_MASK != 0 {
        position.allowed = Some(PlacementSet::from_bits(mask).ok_or_else(|| {
            Fault::invalid(format_args!("allowed_mask is {mask:#x}: set only bits 0 to 21"))
        })?);
    }
    let state_count = if given.enemy_states.is_null() { 0 } else { given.enemy_count };
    let shape = (given.enemy_state_size, state_count, TUMI_PUYO_MAX_ENEMIES);
    let with_flags = |given: &TumiPuyoEnemyState| Ok((read_enemy_state(given)?, given.flags));
    // SAFETY: the caller's promise.
    let (fields, states) = unsafe {
        position.rules = read_rules(given.rules)?;
        let fields = read_enemy_fields(given.enemy_fields, given.enemy_count)?;
        (fields, read_all(given.enemy_states, shape, "enemy_states", with_flags)?)
    };
    position.enemies = fields.into_iter().map(Enemy::new).collect();
    for (enemy, (mut state, flags)) in position.enemies.iter_mut().zip(states) {
        if flags & TUMI_PUYO_NOT_CHAINING == 0 {
            state.chain = state.chain.or(enemy.state.chain);
        }
        enemy.state = state;
    }
    Ok(position)
}

pub(super) fn write_position(position: &Position, storage: &mut impl Storage) -> TumiPuyoPosition {
    let enemies = position.enemies.iter();
    let (fields, states): (Vec<_>, Vec<_>) =
        enemies.map(|enemy| (write_field(&enemy.field), write_enemy_state(&enemy.state))).unzip();
    let (queue, queue_count) = write_queue(&position.queue);
    let written = TumiPuyoPosition {
        flags: flag(position.allowed.is_some(), TUMI_PUYO_HAS_ALLOWED_MASK),
        field: write_field(&position.field),
        queue,
        queue_count,
        allowed_mask: position.allowed.map_or(0, PlacementSet::bits),
        rules: storage.keep(&[write_rules(&position.rules)]),
        enemy_fields: storage.keep(&fields),
        enemy_states: storage.keep(&states),
        enemy_state_size: TumiPuyoEnemyState::SIZE,
        enemy_count: fields.len() as u32,
        ..TumiPuyoPosition::default()
    };
    with_standing!(position.standing, written)
}
