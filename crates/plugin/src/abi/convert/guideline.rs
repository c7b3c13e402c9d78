//! Guideline rules, bags and attacks to and from their C forms.

use std::cell::Cell;
use std::mem::offset_of;

use tumi_rules::guideline::{
    Bag, Combo, HalfTurn, Incoming, Kicks, Ladder, LastKick, LockOut, Randomizer, Rules, Spins,
};
use tumi_rules::spec::RulesSpec;
use tumi_rules::tetromino::Piece;
use tumi_search::Game;
use tumi_search::guideline::Guideline;

use super::error::{CallError, Result};
use super::memory::{check_count, read_optional};
use super::rules_twin::{
    RulesTwin, TURN_KEYS, code_of, differing_keys, of_code, set_unless_zero, spawn_column,
};
use super::wire::flag;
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

/// The size of `TumiGuidelineRules` in the first header that had it.
const FIRST_SIZE: u32 = offset_of!(TumiGuidelineRules, turn_keys) as u32;

/// Runs `$each!` on the members that have one name and type in both structs.
macro_rules! alike {
    (first, $each:ident) => {
        $each!(spawn_row spawn_rise previews perfect_clear dig_bonus opener messiness attack
            mini_attack spin_attack garbage_delay move_delay soft_drop_delay hard_drop_delay
            clear_delay perfect_clear_delay spawn_delay)
    };
    (later, $each:ident) => {
        $each!(gravity gravity_margin gravity_growth attack_margin attack_growth score mini_score
            spin_score combo_score back_to_back_score perfect_clear_score)
    };
}

/// Each rule that is a bit of `flags`, with the value that the bit gives it.
fn flags(rules: &mut Rules) -> [(u32, &mut bool, bool); 11] {
    [
        (TUMI_GUIDELINE_CLUTCH, &mut rules.clutch, true),
        (TUMI_GUIDELINE_HOLD, &mut rules.hold, true),
        (TUMI_GUIDELINE_PERFECT_CLEAR_ADDS, &mut rules.perfect_clear_adds, true),
        (TUMI_GUIDELINE_PERFECT_CLEAR_HARD, &mut rules.perfect_clear_hard, true),
        (TUMI_GUIDELINE_PERFECT_CLEAR_APART, &mut rules.perfect_clear_apart, true),
        (TUMI_GUIDELINE_CANCEL, &mut rules.cancel, true),
        (TUMI_GUIDELINE_GARBAGE_ON_CLEAR, &mut rules.garbage_on_clear, true),
        (TUMI_GUIDELINE_NO_SOFT_DROP, &mut rules.soft_drop, false),
        (TUMI_GUIDELINE_NO_HOLD_SAVES, &mut rules.hold_saves, false),
        (TUMI_GUIDELINE_OPENER_EACH_ATTACK, &mut rules.opener_each_attack, true),
        (TUMI_GUIDELINE_HOLE_REPEATS, &mut rules.hole_repeats, true),
    ]
}

/// Reads and checks guideline rules. Null gives none.
///
/// # Safety
/// `given` is null, or has as many bytes as its `struct_size` says.
pub unsafe fn read_guideline_rules(given: *const TumiGuidelineRules) -> Result<Option<Rules>> {
    // SAFETY: `read_optional` needs null or `struct_size` readable bytes, as this function does.
    let given = unsafe { read_optional(given, "rules") }?;
    given.map(|it| it.to_rules().and_then(check).map_err(|error| error.within("rules"))).transpose()
}

impl RulesTwin for TumiGuidelineRules {
    type Rules = Rules;

    fn to_rules(&self) -> Result<Rules> {
        let mut rules =
            Rules::PRESETS.get(usize::from(self.padding[0])).map_or(Rules::PPT, |it| it.1);
        let has = |bit| self.flags & bit != 0;
        macro_rules! copy {
            ($($member:ident)*) => { $(rules.$member = self.$member;)* };
        }
        alike!(first, copy);
        if self.struct_size > FIRST_SIZE {
            alike!(later, copy);
        }
        for (bit, rule, when_set) in flags(&mut rules) {
            *rule = has(bit) == when_set;
        }
        rules.kicks = of_code(&KICKS, self.kicks, "kicks")?;
        rules.half_turn = of_code(&HALF_TURN, self.half_turn, "half-turn")?;
        rules.spins = of_code(&SPINS, self.spins, "spins")?;
        rules.last_kick = of_code(&LAST_KICK, self.last_kick, "last-kick")?;
        rules.randomizer = of_code(&RANDOMIZER, self.randomizer, "randomizer")?;
        rules.turn_keys = of_code(&TURN_KEYS, self.turn_keys, "turn-keys")?;
        rules.lock_out = match (has(TUMI_GUIDELINE_LOCK_OUT_ANY), has(TUMI_GUIDELINE_LOCK_OUT)) {
            (true, _) => LockOut::Any,
            (false, true) => LockOut::Yes,
            (false, false) => LockOut::No,
        };
        rules.spawn_column = spawn_column(self.spawn_mask)?.unwrap_or(rules.spawn_column);
        set_unless_zero(&mut rules.visible_rows, self.visible_rows);
        rules.surge = Some(self.surge).filter(|&run| run > 0);
        rules.garbage_cap = Some(self.garbage_cap).filter(|&rows| rows > 0);
        rules.pace = Some(self.pace).filter(|&frames| frames > 0);
        rules.back_to_back =
            read_ladder(&self.back_to_back, self.back_to_back_count, "back-to-back")?;
        rules.combo = if has(TUMI_GUIDELINE_COMBO_MULTIPLIER) {
            Combo::Multiplier
        } else {
            Combo::Bonus(read_ladder(&self.combo, self.combo_count, "combo")?)
        };
        Ok(rules)
    }

    fn of_rules(rules: &Rules) -> Self {
        let mut twin = Self {
            flags: flag(rules.lock_out != LockOut::No, TUMI_GUIDELINE_LOCK_OUT)
                | flag(rules.lock_out == LockOut::Any, TUMI_GUIDELINE_LOCK_OUT_ANY),
            kicks: code_of(&KICKS, rules.kicks),
            half_turn: code_of(&HALF_TURN, rules.half_turn),
            spins: code_of(&SPINS, rules.spins),
            last_kick: code_of(&LAST_KICK, rules.last_kick),
            randomizer: code_of(&RANDOMIZER, rules.randomizer),
            turn_keys: code_of(&TURN_KEYS, rules.turn_keys),
            spawn_mask: 1_u8.unbounded_shl(rules.spawn_column.into()),
            visible_rows: rules.visible_rows,
            padding: [preset_with_later_members(rules), 0, 0, 0, 0, 0],
            surge: rules.surge.unwrap_or(0),
            garbage_cap: rules.garbage_cap.unwrap_or(0),
            pace: rules.pace.unwrap_or(0),
            ..Self::default()
        };
        macro_rules! copy {
            ($($member:ident)*) => { $(twin.$member = rules.$member;)* };
        }
        alike!(first, copy);
        alike!(later, copy);
        for (bit, rule, when_set) in flags(&mut { *rules }) {
            twin.flags |= flag(*rule == when_set, bit);
        }
        (twin.back_to_back, twin.back_to_back_count) = write_ladder(rules.back_to_back);
        match rules.combo {
            Combo::Bonus(ladder) => (twin.combo, twin.combo_count) = write_ladder(ladder),
            _ => twin.flags |= TUMI_GUIDELINE_COMBO_MULTIPLIER,
        }
        twin
    }
}

/// Naming this preset lets a struct of the first size hold all of `rules`.
fn preset_with_later_members(rules: &Rules) -> u8 {
    let has_them = |(_, preset): &(&str, Rules)| {
        macro_rules! agree {
            ($($member:ident)*) => { $(preset.$member == rules.$member)&&* };
        }
        alike!(later, agree)
    };
    Rules::PRESETS.iter().position(has_them).unwrap_or(0) as u8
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
