//! Guideline rules, bags and attacks to and from their C forms.

use std::cell::Cell;

use tumi_rules::guideline::{
    Bag, Combo, HalfTurn, Incoming, Kicks, Ladder, LastKick, LockOut, Randomizer, Rules, Spins,
};
use tumi_rules::spec::RulesSpec;
use tumi_rules::tetromino::Piece;
use tumi_search::Game;
use tumi_search::guideline::Guideline;

use super::error::{CallError, Result};
use super::memory::{check_count, read_optional};
use super::wire::{code_of, differing_keys, flag, of_code};
use crate::abi::*;

const KICKS: [(u8, Kicks); 3] = [
    (TUMI_KICKS_SRS, Kicks::Srs),
    (TUMI_KICKS_SRS_PLUS, Kicks::SrsPlus),
    (TUMI_KICKS_NONE, Kicks::None),
];
const HALF_TURN: [(u8, HalfTurn); 3] = [
    (TUMI_HALF_TURN_NONE, HalfTurn::None),
    (TUMI_HALF_TURN_IN_PLACE, HalfTurn::InPlace),
    (TUMI_HALF_TURN_KICKS, HalfTurn::Kicks),
];
const SPINS: [(u8, Spins); 4] = [
    (TUMI_SPINS_NONE, Spins::None),
    (TUMI_SPINS_T, Spins::T),
    (TUMI_SPINS_ALL_MINI, Spins::AllMini),
    (TUMI_SPINS_ALL, Spins::All),
];
const LAST_KICK: [(u8, LastKick); 3] = [
    (TUMI_LAST_KICK_ALWAYS, LastKick::Always),
    (TUMI_LAST_KICK_FROM_FLAT, LastKick::FromFlat),
    (TUMI_LAST_KICK_NEVER, LastKick::Never),
];
const RANDOMIZER: [(u8, Randomizer); 2] =
    [(TUMI_RANDOMIZER_BAG, Randomizer::Bag), (TUMI_RANDOMIZER_UNIFORM, Randomizer::Uniform)];

/// Copies the members that have one name and type in both structs.
macro_rules! copy_alike {
    ($from:ident => $to:ident) => {
        copy_alike!($from => $to: spawn_row spawn_rise previews perfect_clear dig_bonus opener
            messiness attack mini_attack spin_attack garbage_delay move_delay soft_drop_delay
            hard_drop_delay clear_delay perfect_clear_delay spawn_delay)
    };
    ($from:ident => $to:ident: $($member:ident)*) => { $($to.$member = $from.$member;)* };
}

/// Reads and checks guideline rules. Null gives none.
///
/// # Safety
/// `given` is null, or has as many bytes as its `struct_size` says.
pub unsafe fn read_guideline_rules(given: *const TumiGuidelineRules) -> Result<Option<Rules>> {
    // SAFETY: `read_optional` needs null or `struct_size` readable bytes, as this function does.
    let given = unsafe { read_optional(given, "rules") }?;
    given.map(|given| rules_of(&given).map_err(|error| error.within("rules"))).transpose()
}

fn rules_of(given: &TumiGuidelineRules) -> Result<Rules> {
    let (mut rules, has) = (Rules::PPT, |bit| given.flags & bit != 0);
    copy_alike!(given => rules);
    rules.kicks = of_code(&KICKS, given.kicks, "kicks")?;
    rules.half_turn = of_code(&HALF_TURN, given.half_turn, "half-turn")?;
    rules.spins = of_code(&SPINS, given.spins, "spins")?;
    rules.last_kick = of_code(&LAST_KICK, given.last_kick, "last-kick")?;
    rules.randomizer = of_code(&RANDOMIZER, given.randomizer, "randomizer")?;
    rules.clutch = has(TUMI_GUIDELINE_CLUTCH);
    rules.lock_out = if has(TUMI_GUIDELINE_LOCK_OUT) { LockOut::Yes } else { LockOut::No };
    rules.hold = has(TUMI_GUIDELINE_HOLD);
    rules.perfect_clear_adds = has(TUMI_GUIDELINE_PERFECT_CLEAR_ADDS);
    rules.perfect_clear_hard = has(TUMI_GUIDELINE_PERFECT_CLEAR_HARD);
    rules.cancel = has(TUMI_GUIDELINE_CANCEL);
    rules.garbage_on_clear = has(TUMI_GUIDELINE_GARBAGE_ON_CLEAR);
    rules.surge = Some(given.surge).filter(|&run| run > 0);
    rules.garbage_cap = Some(given.garbage_cap).filter(|&rows| rows > 0);
    rules.pace = Some(given.pace).filter(|&frames| frames > 0);
    rules.back_to_back =
        read_ladder(&given.back_to_back, given.back_to_back_count, "back-to-back")?;
    rules.combo = if has(TUMI_GUIDELINE_COMBO_MULTIPLIER) {
        Combo::Multiplier
    } else {
        Combo::Bonus(read_ladder(&given.combo, given.combo_count, "combo")?)
    };
    check(rules)
}

/// Holds `rules` to the ranges of a spec, by reading theirs back.
fn check(rules: Rules) -> Result<Rules> {
    thread_local! {
        /// That is slow beside a simulated move, and a search passes the same rules again and again.
        static LAST_CHECKED: Cell<Rules> = const { Cell::new(Rules::PPT) };
    }
    if LAST_CHECKED.get() != rules {
        Rules::from_spec(&rules.to_spec()).map_err(|error| CallError::invalid(error.cause))?;
        LAST_CHECKED.set(rules);
    }
    Ok(rules)
}

fn read_ladder(entries: &[u8], count: u8, key: &str) -> Result<Ladder> {
    Ok(Ladder::new(&entries[..check_count(count.into(), entries.len() as u32, key)?]))
}

fn write_ladder(ladder: Ladder) -> ([u8; Ladder::MAX_STEPS], u8) {
    (std::array::from_fn(|step| ladder.at(step)), ladder.entries().len() as u8)
}

/// Guideline rules as C sees them.
pub fn write_guideline_rules(rules: &Rules) -> TumiGuidelineRules {
    let mut written = TumiGuidelineRules {
        flags: flag(rules.clutch, TUMI_GUIDELINE_CLUTCH)
            | flag(rules.lock_out != LockOut::No, TUMI_GUIDELINE_LOCK_OUT)
            | flag(rules.hold, TUMI_GUIDELINE_HOLD)
            | flag(rules.perfect_clear_adds, TUMI_GUIDELINE_PERFECT_CLEAR_ADDS)
            | flag(rules.perfect_clear_hard, TUMI_GUIDELINE_PERFECT_CLEAR_HARD)
            | flag(rules.cancel, TUMI_GUIDELINE_CANCEL)
            | flag(rules.garbage_on_clear, TUMI_GUIDELINE_GARBAGE_ON_CLEAR),
        kicks: code_of(&KICKS, rules.kicks),
        half_turn: code_of(&HALF_TURN, rules.half_turn),
        spins: code_of(&SPINS, rules.spins),
        last_kick: code_of(&LAST_KICK, rules.last_kick),
        randomizer: code_of(&RANDOMIZER, rules.randomizer),
        surge: rules.surge.unwrap_or(0),
        garbage_cap: rules.garbage_cap.unwrap_or(0),
        pace: rules.pace.unwrap_or(0),
        ..TumiGuidelineRules::default()
    };
    copy_alike!(rules => written);
    (written.back_to_back, written.back_to_back_count) = write_ladder(rules.back_to_back);
    match rules.combo {
        Combo::Bonus(ladder) => (written.combo, written.combo_count) = write_ladder(ladder),
        _ => written.flags |= TUMI_GUIDELINE_COMBO_MULTIPLIER,
    }
    written
}

/// The name of the game, and then the keys in which `rules` differ from its first preset.
pub(super) fn unusual_keys(rules: &Rules) -> Vec<&'static str> {
    [vec![Guideline::NAME], differing_keys(rules, &Rules::PPT)].concat()
}

pub(super) fn read_bag(mask: u32) -> Result<Option<Bag>> {
    let pieces: Vec<_> = Piece::ALL.into_iter().filter(|it| mask >> it.id() & 1 == 1).collect();
    if pieces.len() != mask.count_ones() as usize {
        return Err(CallError::invalid(format!("bag_mask is {mask:#x}: set only bits 0 to 6")));
    }
    (mask != 0).then(|| Bag::new(&pieces).map_err(CallError::invalid)).transpose()
}

pub(super) fn write_bag(bag: Bag) -> u32 {
    bag.pieces().map(|piece| 1 << piece.id()).sum()
}

pub(super) fn write_incoming(attack: &Incoming) -> TumiTetrominoIncoming {
    let (rows, frames) = (attack.rows.into(), attack.frames.into());
    TumiTetrominoIncoming { rows, frames, ..TumiTetrominoIncoming::default() }
}
