//! The rules as a spec, and what makes them unsound.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use thiserror::Error;

use super::rules::{Clock, HiddenRow, MAX_MULTIPLIER, Row13, Rules};
use super::{COLUMNS, Field, Placement, Side, VISIBLE_ROWS};
use crate::TurnKeys;
use crate::spec::{Allowed, RuleKey, RulesSpec, Value, list_text, word_text, yes_no_text};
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
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct RulesError(String);

impl RulesSpec for Rules {
    const PRESETS: &[(&str, Self)] =
        &[("tsu", Self::TSU), ("classic", Self::CLASSIC), ("fever-pairs", Self::FEVER_PAIRS)];

    const KEYS: &[RuleKey<Self>] = &[
        RuleKey {
            name: "pop",
            help: "The smallest group that pops, 2 to 6",
            read: |rules, value| value.number(POP).map(|it| rules.pop = it),
            write: |rules| rules.pop.to_string(),
        },
        RuleKey {
            name: "rows",
            help: "The visible rows, 6 to 12",
            read: |rules, value| value.number(VISIBLE).map(|it| rules.rows = it),
            write: |rules| rules.rows.to_string(),
        },
        RuleKey {
            name: "hidden-row",
            help: "A puyo above those is a ghost, is live, is lost (none) or loses (fatal)",
            read: |rules, value| value.word(&HIDDEN_ROW).map(|it| rules.hidden_row = it),
            write: |rules| word_text(&HIDDEN_ROW, rules.hidden_row),
        },
        RuleKey {
            name: "row-13",
            help: "Nuisance in a ghost row survives or clears when the puyo under it pops",
            read: |rules, value| value.word(&ROW_13).map(|it| rules.row13 = it),
            write: |rules| word_text(&ROW_13, rules.row13),
        },
        RuleKey {
            name: "spawn",
            help: "The column where a pair appears, 1 to 6",
            read: |rules, value| value.number(COLUMN).map(|it| rules.spawn = it - 1),
            write: |rules| (u32::from(rules.spawn) + 1).to_string(),
        },
        RuleKey {
            name: "spawn-side",
            help: "Where the child of a new pair is: up, right, down or left",
            read: |rules, value| value.word(&SIDES).map(|it| rules.spawn_side = it),
            write: |rules| word_text(&SIDES, rules.spawn_side),
        },
        RuleKey {
            name: "death",
            help: "The columns whose top visible cell loses, such as 3+4; that of spawn is one",
            read: read_death,
            write: |rules| match rules.death {
                0 => list_text(rules.death_columns().map(|column| column + 1)),
                bits => list_text((1..=8).filter(|column| bits >> (column - 1) & 1 == 1)),
            },
        },
        RuleKey {
            name: "climb",
            help: "Whether a pair can get onto a column that fills the visible rows: yes or no",
            read: |rules, value| value.yes_no().map(|it| rules.climb = it),
            write: |rules| yes_no_text(rules.climb),
        },
        RuleKey {
            name: "quick-turn",
            help: "Whether a pair between two walls can turn upside down: yes or no",
            read: |rules, value| value.yes_no().map(|it| rules.quick_turn = it),
            write: |rules| yes_no_text(rules.quick_turn),
        },
        RuleKey {
            name: "turn-keys",
            help: "The ways in which a pair can turn: both, right or left",
            read: |rules, value| value.word(&TurnKeys::WORDS).map(|it| rules.turn_keys = it),
            write: |rules| word_text(&TurnKeys::WORDS, rules.turn_keys),
        },
        RuleKey {
            name: "chain-power",
            help: "The bonus of each chain step, from the first; the last entry repeats",
            read: |rules, value| read_table(value).map(|it| rules.chain_power = it),
            write: |rules| table_text(&rules.chain_power),
        },
        RuleKey {
            name: "color-bonus",
            help: "The bonus for the colours popped at once, from one; the last entry repeats",
            read: |rules, value| read_table(value).map(|it| rules.color_bonus = it),
            write: |rules| table_text(&rules.color_bonus),
        },
        RuleKey {
            name: "group-bonus",
            help: "The bonus for each group, from the size of pop; the last entry repeats",
            read: |rules, value| read_table(value).map(|it| rules.group_bonus = it),
            write: |rules| table_text(&rules.group_bonus),
        },
        RuleKey {
            name: "points-per-nuisance",
            help: "The points that make one nuisance puyo",
            read: |rules, value| {
                value.number(1..=u32::MAX).map(|it| rules.points_per_nuisance = it)
            },
            write: |rules| rules.points_per_nuisance.to_string(),
        },
        RuleKey {
            name: "offsetting",
            help: "Whether a chain cancels nuisance: yes, no, or continuous (a pop stops the drop)",
            read: |rules, value| {
                (rules.offsetting, rules.continuous_offsetting) = value.word(&OFFSETTING)?;
                Ok(())
            },
            write: |rules| {
                let is_continuous = rules.offsetting && rules.continuous_offsetting;
                word_text(&OFFSETTING, (rules.offsetting, is_continuous))
            },
        },
        RuleKey {
            name: "drop-cap",
            help: "The most nuisance that falls in one turn, or none",
            read: |rules, value| {
                rules.drop_cap = value.number_or_none(1..=u32::MAX)?.unwrap_or(u32::MAX);
                Ok(())
            },
            write: |rules| match rules.drop_cap {
                u32::MAX => "none".into(),
                cap => cap.to_string(),
            },
        },
        RuleKey {
            name: "all-clear",
            help: "The nuisance that an all clear adds to the next chain",
            read: |rules, value| value.number(ALL_CLEAR).map(|it| rules.all_clear = it),
            write: |rules| rules.all_clear.to_string(),
        },
        RuleKey {
            name: "clock",
            help: "Both players move at once (frames), they alternate (turns), or it is unknown",
            read: |rules, value| value.word(&CLOCK).map(|it| rules.clock = it),
            write: |rules| word_text(&CLOCK, rules.known_clock()),
        },
        RuleKey {
            name: "move-frames",
            help: "The frames of every move, or none for Tsu's times; it implies clock=frames",
            read: |rules, value| {
                rules.move_frames = value.number_or_none(FRAMES)?;
                rules.clock = rules.known_clock();
                Ok(())
            },
            write: |rules| frames_text(rules.move_frames),
        },
        RuleKey {
            name: "step-frames",
            help: "The frames of each chain step, or none for Tsu's times; it implies clock=frames",
            read: |rules, value| {
                rules.step_frames = value.number_or_none(FRAMES)?;
                rules.clock = rules.known_clock();
                Ok(())
            },
            write: |rules| frames_text(rules.step_frames),
        },
    ];

    fn check(&self) -> Result<(), String> {
        Rules::check(self).map_err(|error| error.0)
    }
}

fn read_death(rules: &mut Rules, value: Value<'_>) -> Result<(), Allowed> {
    let columns = value.list(1..=COLUMNS, COLUMN)?;
    let bits = columns.iter().fold(0, |bits, column| bits | 1 << (column - 1));
    rules.death = if bits == rules.spawn_bits() { 0 } else { bits };
    Ok(())
}

fn read_table<const N: usize>(value: Value<'_>) -> Result<[u16; N], Allowed> {
    Ok(Rules::table(&value.list(1..=N, 0..=MAX_MULTIPLIER)?))
}

fn frames_text(frames: Option<u16>) -> String {
    frames.map_or_else(|| "none".into(), |frames| frames.to_string())
}

/// The table without the repeats of its last entry.
fn table_text(table: &[u16]) -> String {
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
    pub fn check_field(&self, field: &Field) -> Result<(), RulesError> {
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
