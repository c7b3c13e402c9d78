//! The rules of a Puyo match to and from their C struct.

use tumi_rules::puyo::{Clock, Color, HiddenRow, Row13, Rules, Side};

use super::error::{CallError, Result};
use super::memory::{check_count, read_optional};
use super::rules_twin::{
    RulesTwin, TURN_KEYS, code_of, differing_keys, of_code, set_unless_zero, spawn_column,
};
use super::wire::flag;
use crate::abi::*;

const HIDDEN_ROWS: [(u8, HiddenRow); 4] = [
    (TUMI_HIDDEN_ROW_GHOST, HiddenRow::Ghost),
    (TUMI_HIDDEN_ROW_LIVE, HiddenRow::Live),
    (TUMI_HIDDEN_ROW_NONE, HiddenRow::None),
    (TUMI_HIDDEN_ROW_FATAL, HiddenRow::Fatal),
];
const SIDES: [(u8, Side); 4] = [
    (TUMI_SIDE_UP, Side::Up),
    (TUMI_SIDE_RIGHT, Side::Right),
    (TUMI_SIDE_DOWN, Side::Down),
    (TUMI_SIDE_LEFT, Side::Left),
];

/// Reads and checks rules. Null stands for Tsu.
///
/// # Safety
/// `given` is null, or has as many bytes as its `struct_size` says.
pub unsafe fn read_rules(given: *const TumiPuyoRules) -> Result<Rules> {
    // SAFETY: `read_optional` needs null or `struct_size` readable bytes, as this function does.
    let given = unsafe { read_optional(given, "rules") }?;
    let Some(given) = given else { return Ok(Rules::TSU) };
    let check = |rules: Rules| rules.check().map(|()| rules).map_err(CallError::invalid);
    given.to_rules().and_then(check).map_err(|error| error.within("rules"))
}

impl RulesTwin for TumiPuyoRules {
    type Rules = Rules;

    fn to_rules(&self) -> Result<Rules> {
        let (mut rules, has) = (Rules::TSU, |bit| self.flags & bit != 0);
        let mask = self.color_mask;
        rules.colors =
            Color::ALL.into_iter().filter(|color| mask >> color.code() & 1 == 1).collect();
        if rules.colors.len() != mask.count_ones() as usize {
            return Err(CallError::invalid(format!(
                "color_mask is {mask:#x}: set only bits 1 to 5"
            )));
        }
        set_unless_zero(&mut rules.points_per_nuisance, self.points_per_nuisance);
        set_unless_zero(&mut rules.drop_cap, self.drop_cap_puyos);
        set_unless_zero(&mut rules.all_clear, self.all_clear_puyos);
        set_unless_zero(&mut rules.pop, self.pop);
        set_unless_zero(&mut rules.rows, self.rows);
        rules.offsetting = !has(TUMI_RULES_NO_OFFSETTING);
        rules.continuous_offsetting = has(TUMI_RULES_CONTINUOUS_OFFSETTING);
        rules.climb = !has(TUMI_RULES_NO_CLIMB);
        rules.quick_turn = !has(TUMI_RULES_NO_QUICK_TURN);
        rules.row13 = if has(TUMI_RULES_ROW13_CLEARS) { Row13::Clears } else { Row13::Survives };
        if has(TUMI_RULES_NO_ALL_CLEAR) {
            rules.all_clear = 0;
        }

        rules.hidden_row = of_code(&HIDDEN_ROWS, self.hidden_row, "hidden-row")?;
        rules.spawn_side = of_code(&SIDES, self.spawn_side, "spawn-side")?;
        rules.turn_keys = of_code(&TURN_KEYS, self.turn_keys, "turn-keys")?;
        rules.spawn = spawn_column(self.spawn_mask)?.unwrap_or(rules.spawn);
        rules.death = if self.death_mask == rules.spawn_bits() { 0 } else { self.death_mask };

        read_table(
            &mut rules.chain_power,
            &self.chain_power,
            self.chain_power_count,
            "chain-power",
        )?;
        read_table(
            &mut rules.color_bonus,
            &self.color_bonus,
            self.color_bonus_count,
            "color-bonus",
        )?;
        read_table(
            &mut rules.group_bonus,
            &self.group_bonus,
            self.group_bonus_count,
            "group-bonus",
        )?;

        rules.move_frames = Some(self.move_frames).filter(|&frames| frames > 0);
        rules.step_frames = Some(self.step_frames).filter(|&frames| frames > 0);
        rules.clock = match (has(TUMI_RULES_CLOCK_FRAMES), has(TUMI_RULES_CLOCK_TURNS)) {
            (true, true) => {
                return Err(CallError::invalid("the clock cannot be both frames and turns"));
            }
            (true, false) => Clock::Frames,
            (false, true) => Clock::Turns,
            (false, false) => rules.known_clock(),
        };
        Ok(rules)
    }

    fn of_rules(rules: &Rules) -> Self {
        Self {
            flags: flag(!rules.offsetting, TUMI_RULES_NO_OFFSETTING)
                | flag(rules.row13 == Row13::Clears, TUMI_RULES_ROW13_CLEARS)
                | flag(rules.continuous_offsetting, TUMI_RULES_CONTINUOUS_OFFSETTING)
                | flag(!rules.climb, TUMI_RULES_NO_CLIMB)
                | flag(!rules.quick_turn, TUMI_RULES_NO_QUICK_TURN)
                | flag(rules.all_clear == 0, TUMI_RULES_NO_ALL_CLEAR)
                | flag(rules.known_clock() == Clock::Frames, TUMI_RULES_CLOCK_FRAMES)
                | flag(rules.clock == Clock::Turns, TUMI_RULES_CLOCK_TURNS),
            move_frames: rules.move_frames.unwrap_or(0),
            step_frames: rules.step_frames.unwrap_or(0),
            color_mask: rules.colors.iter().map(|color| 1 << color.code()).sum(),
            points_per_nuisance: rules.points_per_nuisance,
            drop_cap_puyos: rules.drop_cap,
            pop: rules.pop,
            rows: rules.rows,
            hidden_row: code_of(&HIDDEN_ROWS, rules.hidden_row),
            spawn_mask: 1 << rules.spawn_column(),
            death_mask: if rules.death == 0 { rules.spawn_bits() } else { rules.death },
            chain_power_count: rules.chain_power.len() as u8,
            color_bonus_count: rules.color_bonus.len() as u8,
            group_bonus_count: rules.group_bonus.len() as u8,
            all_clear_puyos: rules.all_clear,
            chain_power: rules.chain_power,
            color_bonus: rules.color_bonus,
            group_bonus: rules.group_bonus,
            spawn_side: code_of(&SIDES, rules.spawn_side),
            turn_keys: code_of(&TURN_KEYS, rules.turn_keys),
            ..Self::default()
        }
    }
}

fn read_table<const N: usize>(
    table: &mut [u16; N],
    given: &[u16; N],
    count: u8,
    key: &str,
) -> Result<()> {
    if count > 0 {
        *table = Rules::table(&given[..check_count(count.into(), N as u32, key)?]);
    }
    Ok(())
}

/// The keys in which `rules` differ from Tsu, but for those that a context has always told.
pub(super) fn unusual_keys(rules: &Rules) -> Vec<&'static str> {
    let mut usual = Rules::TSU;
    (usual.colors, usual.points_per_nuisance) = (rules.colors, rules.points_per_nuisance);
    (usual.drop_cap, usual.offsetting, usual.row13) =
        (rules.drop_cap, rules.offsetting, rules.row13);
    // An AI that ignores the clock still makes sound moves.
    (usual.clock, usual.move_frames, usual.step_frames) =
        (rules.clock, rules.move_frames, rules.step_frames);
    differing_keys(rules, &usual)
}
