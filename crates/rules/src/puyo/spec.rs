//! The rules as a spec, and what makes them unsound.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

use super::field::lowest_rows;
use super::rules::{Clock, HiddenRow, MAX_MULTIPLIER, Row13, Rules};
use super::{COLUMNS, Field, Placement, Side, VISIBLE_ROWS};
use crate::TurnKeys;
use crate::spec::{Allowed, Kind, RuleKey, RulesSpec, Value, key, list_text, word_text, words};
use crate::text::TextError;

const POP: RangeInclusive<u8> = 2..=6;
const VISIBLE: RangeInclusive<u8> = 6..=VISIBLE_ROWS as u8;
const COLUMN: RangeInclusive<u8> = 1..=COLUMNS as u8;
const ALL_CLEAR: RangeInclusive<u32> = 0..=9999;
const FRAMES: RangeInclusive<u16> = 1..=3600;

const HIDDEN_ROW: [(&str, HiddenRow); 4] = [
    ("ghost", HiddenRow::Ghost),
    ("live", HiddenRow::Live),
    ("none", HiddenRow::None),
    ("fatal", HiddenRow::Fatal),
];
const SIDES: [(&str, Side); 4] =
    [("up", Side::Up), ("right", Side::Right), ("down", Side::Down), ("left", Side::Left)];
const CLOCK: [(&str, Clock); 3] =
    [("unknown", Clock::Unknown), ("frames", Clock::Frames), ("turns", Clock::Turns)];
const ROW_13: [(&str, Row13); 2] = [("survives", Row13::Survives), ("clears", Row13::Clears)];
/// Whether a chain offsets, and whether it also holds the drop back.
const OFFSETTING: [(&str, (bool, bool)); 3] =
    [("yes", (true, false)), ("no", (false, false)), ("continuous", (true, true))];

/// Why some rules are unsound, or a field cannot occur under them. The message names the key.
///
/// ```
/// use tumi_rules::puyo::Rules;
///
/// let mut rules = Rules::TSU;
/// rules.pop = 0;
/// assert!(rules.check().unwrap_err().to_string().contains("pop"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct RulesError(String);

impl RulesSpec for Rules {
    const PRESETS: &[(&str, Self)] =
        &[("tsu", Self::TSU), ("classic", Self::CLASSIC), ("fever-pairs", Self::FEVER_PAIRS)];

    #[rustfmt::skip]
    const KEYS: &[RuleKey<Self>] = &[
        key!("pop", pop, number(POP), "The smallest group that pops"),
        key!("rows", rows, number(VISIBLE), "The visible rows"),
        key!("hidden-row", hidden_row, word(HIDDEN_ROW), "Whether a puyo above those joins no group, pops, is lost, or loses the game"),
        key!("row-13", row13, word(ROW_13), "What nuisance in a ghost row does when the puyo under it pops"),
        RuleKey { name: "spawn", kind: Kind::Column, read: read_spawn, write: spawn_text, help: "The column where a pair appears" },
        key!("spawn-side", spawn_side, word(SIDES), "Where the child of a new pair is"),
        RuleKey { name: "death", kind: Kind::Columns, read: read_death, write: death_text, help: "The columns whose top visible cell loses, those of a new pair among them" },
        key!("climb", climb, flag(), "Whether a pair can get onto a column that fills the visible rows"),
        key!("quick-turn", quick_turn, flag(), "Whether a pair between two walls can turn upside down"),
        key!("turn-keys", turn_keys, word(TurnKeys::WORDS), "The ways in which a pair can turn"),
        key!("chain-power", chain_power, list(read_table, table_text), "The bonus of each chain step, from the first; the last entry repeats"),
        key!("color-bonus", color_bonus, list(read_table, table_text), "The bonus for the colours popped at once, from one; the last entry repeats"),
        key!("group-bonus", group_bonus, list(read_table, table_text), "The bonus for each group, from the size of pop; the last entry repeats"),
        key!("points-per-nuisance", points_per_nuisance, number(1..=u32::MAX), "The points that make one nuisance puyo"),
        RuleKey { name: "offsetting", kind: Kind::Word(&words(&OFFSETTING)), read: read_offsetting, write: offsetting_text, help: "Whether a chain cancels nuisance; if continuous, none falls in a turn that pops" },
        RuleKey { name: "drop-cap", kind: Kind::Optional, read: read_drop_cap, write: drop_cap_text, help: "The most nuisance that falls in one turn" },
        key!("all-clear", all_clear, number(ALL_CLEAR), "The nuisance that an all clear adds to the next chain"),
        RuleKey {
            write: |rules| word_text(&CLOCK, rules.known_clock()),
            ..key!("clock", clock, word(CLOCK), "Whether both players move at once, in frames, or alternate in turns")
        },
        RuleKey {
            read: |rules, value| read_time(rules, value, |rules| &mut rules.move_frames),
            ..key!("move-frames", move_frames, optional(FRAMES), "The frames of every move, in place of Tsu's times; it implies clock=frames")
        },
        RuleKey {
            read: |rules, value| read_time(rules, value, |rules| &mut rules.step_frames),
            ..key!("step-frames", step_frames, optional(FRAMES), "The frames of each chain step, in place of Tsu's times; it implies clock=frames")
        },
    ];

    fn check(&self) -> Result<(), String> {
        Rules::check(self).map_err(|error| error.0)
    }
}

fn read_spawn(rules: &mut Rules, value: Value<'_>) -> Result<(), Allowed> {
    value.number(COLUMN).map(|column| rules.spawn = column - 1)
}

fn spawn_text(rules: &Rules) -> String {
    (u32::from(rules.spawn) + 1).to_string()
}

fn read_death(rules: &mut Rules, value: Value<'_>) -> Result<(), Allowed> {
    let columns = value.list(1..=COLUMNS, COLUMN)?;
    let bits = columns.iter().fold(0, |bits, column| bits | 1 << (column - 1));
    rules.death = if bits == rules.spawn_bits() { 0 } else { bits };
    Ok(())
}

fn death_text(rules: &Rules) -> String {
    let bits = if rules.death == 0 { rules.spawn_bits() } else { rules.death };
    list_text((1..=8).filter(|column| bits >> (column - 1) & 1 == 1))
}

fn read_offsetting(rules: &mut Rules, value: Value<'_>) -> Result<(), Allowed> {
    value.word(&OFFSETTING).map(|it| (rules.offsetting, rules.continuous_offsetting) = it)
}

fn offsetting_text(rules: &Rules) -> String {
    word_text(&OFFSETTING, (rules.offsetting, rules.offsetting && rules.continuous_offsetting))
}

fn read_drop_cap(rules: &mut Rules, value: Value<'_>) -> Result<(), Allowed> {
    value.number_or_none(1..=u32::MAX).map(|cap| rules.drop_cap = cap.unwrap_or(u32::MAX))
}

fn drop_cap_text(rules: &Rules) -> String {
    if rules.drop_cap == u32::MAX { "none".into() } else { rules.drop_cap.to_string() }
}

fn read_time(
    rules: &mut Rules,
    value: Value<'_>,
    time: fn(&mut Rules) -> &mut Option<u16>,
) -> Result<(), Allowed> {
    *time(rules) = value.number_or_none(FRAMES)?;
    rules.clock = rules.known_clock();
    Ok(())
}

fn read_table<const N: usize>(value: Value<'_>) -> Result<[u16; N], Allowed> {
    Ok(Rules::table(&value.list(1..=N, 0..=MAX_MULTIPLIER)?))
}

/// The table without the repeats of its last entry.
fn table_text<const N: usize>(table: [u16; N]) -> String {
    let changes = table.windows(2).rposition(|pair| pair[0] != pair[1]);
    list_text(&table[..changes.map_or(1, |at| at + 2)])
}

impl Rules {
    /// Checks that every value is in range, and that no two contradict each other.
    pub fn check(&self) -> Result<(), RulesError> {
        let fault = |cause: String| Err(RulesError(cause));
        let value = |key| self.value(key).unwrap_or_default();
        let bonuses =
            |table: &[u16]| table.iter().fold(0, |most, &it| it.max(most)) <= MAX_MULTIPLIER;
        let ranges = [
            ("pop", POP.contains(&self.pop), "2 to 6"),
            ("rows", VISIBLE.contains(&self.rows), "6 to 12"),
            ("spawn", usize::from(self.spawn) < COLUMNS, "a column from 1 to 6"),
            ("death", self.death >> COLUMNS == 0, "columns from 1 to 6"),
            ("chain-power", bonuses(&self.chain_power), "numbers from 0 to 999"),
            ("color-bonus", bonuses(&self.color_bonus), "numbers from 0 to 999"),
            ("group-bonus", bonuses(&self.group_bonus), "numbers from 0 to 999"),
            ("points-per-nuisance", self.points_per_nuisance > 0, "at least 1"),
            ("drop-cap", self.drop_cap > 0, "at least 1"),
            ("all-clear", ALL_CLEAR.contains(&self.all_clear), "0 to 9999"),
            ("move-frames", self.move_frames.is_none_or(|it| FRAMES.contains(&it)), "1 to 3600"),
            ("step-frames", self.step_frames.is_none_or(|it| FRAMES.contains(&it)), "1 to 3600"),
        ];
        if let Some((key, _, allowed)) = ranges.into_iter().find(|&(_, is_in, _)| !is_in) {
            fault(format!("{key} must be {allowed}, not {}", value(key)))
        } else if Placement::new(self.spawn_column(), self.spawn_side).is_none() {
            let (side, spawn) = (value("spawn-side"), value("spawn"));
            fault(format!("spawn-side={side} contradicts spawn={spawn}: the child is in the wall"))
        } else if self.death != 0 && self.death != self.death_bits() {
            fault(format!(
                "death={} contradicts spawn={}: no pair can appear in a full column, so write death={}",
                value("death"),
                value("spawn"),
                list_text(self.death_columns().map(|column| column + 1)),
            ))
        } else if self.row13 == Row13::Clears && self.hidden_row == HiddenRow::None {
            fault("row-13=clears contradicts hidden-row=none: there is no such row".into())
        } else if self.continuous_offsetting && !self.offsetting {
            fault("offsetting cannot be both no and continuous".into())
        } else if self.clock == Clock::Turns && self.move_frames.or(self.step_frames).is_some() {
            fault("clock=turns contradicts move-frames and step-frames: turns take no time".into())
        } else {
            Ok(())
        }
    }

    /// Checks that `field` holds nothing higher than these rules keep a puyo.
    #[inline]
    pub fn check_field(&self, field: &Field) -> Result<(), RulesError> {
        if field.occupied() & !lowest_rows(self.kept_rows()) == 0 {
            return Ok(());
        }
        self.name_highest_puyo(field)
    }

    #[cold]
    fn name_highest_puyo(&self, field: &Field) -> Result<(), RulesError> {
        let heights = field.heights();
        let Some(column) = heights.iter().position(|&height| height > self.kept_rows()) else {
            return Ok(());
        };
        let keys = match (self.visible_rows(), self.hidden_row) {
            (VISIBLE_ROWS, _) => "hidden-row=none".into(),
            (rows, HiddenRow::None) => format!("rows={rows},hidden-row=none"),
            (rows, _) => format!("rows={rows}"),
        };
        Err(RulesError(format!(
            "the puyo at column {}, row {} cannot occur with {keys}: the top row is {}",
            column + 1,
            heights[column],
            self.kept_rows()
        )))
    }
}

/// Reads a spec, such as `tsu,pop=5,death=3+4`, or the text of a rules file.
impl FromStr for Rules {
    type Err = TextError;

    fn from_str(spec: &str) -> Result<Self, TextError> {
        Self::from_spec(spec)
    }
}

/// Prints the spec: the nearest preset, and the keys that differ from it.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_spec())
    }
}
