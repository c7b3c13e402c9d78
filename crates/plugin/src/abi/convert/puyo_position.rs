//! Puyo positions, contexts and moves to and from their C structs.

use tumi_rules::puyo::{Pace, Pair, PlacementSet};
use tumi_search::puyo::{
    Candidate, Context, Enemy, EnemyState, Ledger, Position, Puyo, RunningChain,
};

use super::error::{CallError, Result};
use super::memory::{borrow_all, read_all, read_each};
use super::puyo::{
    field_of, key_codes, read_queue, without_overflow, write_field, write_landing, write_queue,
};
use super::puyo_rules::{read_rules, unusual_keys};
use super::rules_twin::RulesTwin;
use super::storage::Storage;
use super::wire::{Mark, Wire, flag};
use crate::abi::growable::Growable;
use crate::abi::*;

/// Reads the members that positions, contexts and enemy states all have.
macro_rules! standing_of {
    ($player:expr) => {{
        let mut standing = Ledger::default();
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

fn read_enemy_state(given: &TumiPuyoEnemyState, old_queue: &mut Vec<Pair>) -> Result<EnemyState> {
    let has = |bits| given.flags & bits != 0;
    let mut chain = RunningChain::default();
    chain.steps_scored = has(TUMI_PUYO_HAS_STEPS_SCORED).then_some(given.chain_steps_scored);
    chain.frames_left = has(TUMI_PUYO_HAS_FRAMES_LEFT).then_some(given.chain_frames_left);
    let is_chaining = has(TUMI_PUYO_CHAINING) || chain != RunningChain::default();
    if is_chaining && has(TUMI_PUYO_NOT_CHAINING) {
        return Err(CallError::invalid(
            "its flags say both that a chain is running and that none is",
        ));
    }
    let mut state = EnemyState::default();
    state.queue = read_queue(&given.queue, given.queue_count, old_queue)?;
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
pub(crate) unsafe fn read_context(given: &TumiPuyoContext) -> Result<Context> {
    let shape = (given.enemy_state_size, given.enemy_state_count, TUMI_PUYO_MAX_ENEMIES);
    let mut context = Context::default();
    context.standing = standing_of!(given);
    // SAFETY: the rules and the states are null or valid, like every pointer in `given`.
    unsafe {
        context.rules = read_rules(given.rules)?;
        context.enemies = read_all(given.enemy_states, shape, "enemy_states", |state| {
            read_enemy_state(state, &mut Vec::new())
        })?;
    }
    Ok(context)
}

pub(crate) fn write_context(context: &Context, storage: &mut impl Storage) -> TumiPuyoContext {
    let states: Vec<_> = context.enemies.iter().map(write_enemy_state).collect();
    let written = TumiPuyoContext {
        rules: storage.keep(&[TumiPuyoRules::of_rules(&context.rules)]),
        enemy_states: storage.keep(&states),
        enemy_state_size: TumiPuyoEnemyState::SIZE,
        enemy_state_count: states.len() as u32,
        ..TumiPuyoContext::default()
    };
    with_standing!(context.standing, written)
}

/// A set of placements, which is given if it has any or is flagged.
fn read_mask(mask: u32, is_flagged: bool, what: &str) -> Result<Option<PlacementSet>> {
    let set = PlacementSet::from_bits(mask).ok_or_else(|| {
        CallError::invalid(format_args!("{what} is {mask:#x}: set only bits 0 to 21"))
    })?;
    Ok((mask != 0 || is_flagged).then_some(set))
}

fn read_pace(given: &TumiPuyoPosition) -> Result<Option<Pace>> {
    match (given.row_ms, given.key_ms) {
        (0, 0) => Ok(None),
        (0, _) => Err(CallError::invalid("key_ms is set, but row_ms is 0: set both or neither")),
        (row_ms, key_ms) => Ok(Some(Pace::new(row_ms, key_ms))),
    }
}

impl Wire for Puyo {
    const CODE: u32 = TUMI_GAME_PUYO;
    type CPosition = TumiPuyoPosition;
    type CMove = TumiPuyoMove;

    unsafe fn read_into(given: &TumiPuyoPosition, position: &mut Position) -> Result<()> {
        let queue = read_queue(&given.queue, given.queue_count, &mut position.queue)?;
        let mut enemies = std::mem::take(&mut position.enemies);
        *position = Position::new(field_of(&given.field, "field")?, queue);
        position.standing = standing_of!(given);
        let has = |bit| given.flags & bit != 0;
        position.allowed =
            read_mask(given.allowed_mask, has(TUMI_PUYO_HAS_ALLOWED_MASK), "allowed_mask")?;
        position.landings =
            read_mask(given.landing_mask, has(TUMI_PUYO_HAS_LANDING_MASK), "landing_mask")?;
        position.pace = read_pace(given)?;
        let state_count = if given.enemy_states.is_null() { 0 } else { given.enemy_count };
        let shape = (given.enemy_state_size, state_count, TUMI_PUYO_MAX_ENEMIES);
        // SAFETY: the rules, fields and states are null or valid, like every pointer in `given`, and
        // each array is read with the count and the size that come with it.
        let (fields, mut states) = unsafe {
            position.rules = read_rules(given.rules)?;
            let fields =
                borrow_all(given.enemy_fields, given.enemy_count, shape.2, "enemy_fields")?;
            (fields, read_each(given.enemy_states, shape, "enemy_states", |state| Ok(*state))?)
        };
        enemies.resize_with(fields.len(), Enemy::default);
        for (index, (enemy, field)) in enemies.iter_mut().zip(fields).enumerate() {
            let field = field_of(field, format_args!("enemy_fields[{index}]"))?;
            let given = states.next().transpose()?.unwrap_or_default();
            let state = read_enemy_state(&given, &mut enemy.state.queue);
            let mut state = state.map_err(|it| it.within(format_args!("enemy_states[{index}]")))?;
            if given.flags & TUMI_PUYO_NOT_CHAINING == 0 {
                state.chain = state.chain.or(Enemy::under(field, &position.rules).state.chain);
            }
            (enemy.field, enemy.state) = (field, state);
        }
        position.enemies = enemies;
        Ok(())
    }

    fn to_c(position: &Position, storage: &mut impl Storage) -> TumiPuyoPosition {
        let enemies = position.enemies.iter();
        let (fields, states): (Vec<_>, Vec<_>) = enemies
            .map(|enemy| (write_field(&enemy.field), write_enemy_state(&enemy.state)))
            .unzip();
        let (queue, queue_count) = write_queue(&position.queue);
        let written = TumiPuyoPosition {
            // A struct that ends before `landing_mask` must not be left with its flag alone.
            flags: flag(position.allowed.is_some(), TUMI_PUYO_HAS_ALLOWED_MASK)
                | flag(
                    position.landings.is_some_and(|it| it.bits() == 0),
                    TUMI_PUYO_HAS_LANDING_MASK,
                ),
            field: write_field(&position.field),
            queue,
            queue_count,
            allowed_mask: position.allowed.map_or(0, PlacementSet::bits),
            rules: storage.keep(&[TumiPuyoRules::of_rules(&position.rules)]),
            enemy_fields: storage.keep(&fields),
            enemy_states: storage.keep(&states),
            enemy_state_size: TumiPuyoEnemyState::SIZE,
            enemy_count: fields.len() as u32,
            landing_mask: position.landings.map_or(0, PlacementSet::bits),
            row_ms: position.pace.map_or(0, |pace| pace.row_ms),
            key_ms: position.pace.map_or(0, |pace| pace.key_ms),
            ..TumiPuyoPosition::default()
        };
        with_standing!(position.standing, written)
    }

    fn index(_: usize, candidate: &Candidate) -> usize {
        candidate.placement.index()
    }

    fn write_move(position: &Position, it: &Candidate, mark: Mark) -> TumiPuyoMove {
        let Mark { index, score, verdict, pruned_in_pass, flags } = mark;
        let chain = position.rules.resolve(&it.after);
        TumiPuyoMove {
            index,
            score,
            verdict,
            pruned_in_pass,
            flags,
            chain_steps: chain.steps,
            chain_points: chain.score,
            column: it.placement.column() as u8,
            side: it.placement.side() as u8,
            landing: write_landing(&it.landing),
            after_field: write_field(&it.after),
            ..TumiPuyoMove::default()
        }
    }

    fn read_mark(given: &TumiPuyoMove) -> Mark {
        let TumiPuyoMove { index, score, verdict, pruned_in_pass, flags, .. } = *given;
        Mark { index, score, verdict, pruned_in_pass, flags }
    }

    fn keys(position: &Position, candidate: &Candidate) -> Option<Vec<u8>> {
        position.keys_to(candidate.placement).map(key_codes)
    }

    fn unusual_rules(position: &Position) -> Vec<&'static str> {
        unusual_keys(&position.rules)
    }

    fn lose_overflow(position: &mut Position) {
        position.field = without_overflow(position.field, &position.rules);
    }
}
