//! The rules of a match, as one value.

use super::{COLUMNS, Color, ColorSet, SPAWN_COLUMN, Side, VISIBLE_ROWS};
use crate::TurnKeys;

/// The points that make one nuisance puyo in Tsu, until margin time.
pub const POINTS_PER_NUISANCE: u32 = 70;
/// The most nuisance that falls in one turn of Tsu.
pub const DROP_CAP: u32 = 30;
/// The extra nuisance that the first chain step after an all clear makes in Tsu.
pub const ALL_CLEAR_BONUS: u32 = 30;

/// The most that a step's puyos are multiplied by, and so the largest bonus that has any effect.
pub(super) const MAX_MULTIPLIER: u16 = 999;

/// What happens to nuisance in the hidden row when the puyo under it pops.
///
/// ```
/// use tumi_rules::puyo::{Row13, Rules};
///
/// assert_eq!(Rules::TSU.row13, Row13::Survives);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Row13 {
    /// It stays, as in Compile's games.
    #[default]
    Survives,
    /// It goes, as in Sega's games.
    Clears,
}

/// What becomes of a puyo that comes to rest just above the visible rows.
///
/// ```
/// use tumi_rules::puyo::{HiddenRow, Rules};
///
/// assert_eq!("tsu,hidden-row=live".parse::<Rules>()?.hidden_row, HiddenRow::Live);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HiddenRow {
    /// It stays, and joins no group until it falls.
    #[default]
    Ghost,
    /// It stays, and pops like any other.
    Live,
    /// It is lost.
    None,
    /// It loses the game at once, before anything pops. So does nuisance.
    Fatal,
}

/// How time passes in a match.
///
/// ```
/// use tumi_rules::puyo::{Clock, Rules};
///
/// assert_eq!("tsu,clock=turns".parse::<Rules>()?.known_clock(), Clock::Turns);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clock {
    /// The host has not said. An AI then plays so that it does well under any clock, and a referee
    /// plays Tsu's times.
    #[default]
    Unknown,
    /// Both players move at once, and a chain takes time in which the enemy can answer it.
    Frames,
    /// The players alternate, and a chain takes no time.
    Turns,
}

/// The rules of a match, where games differ. The default is Tsu.
///
/// Rules read from and print as a [spec](crate::spec), which holds all but the colours. Their
/// methods play by them; the methods of [`Field`](super::Field) with the same names play Tsu.
/// After setting fields by hand, call [`Rules::check`]. No method panics on rules that fail it.
///
/// ```
/// use tumi_rules::puyo::{Field, Rules};
///
/// let rules: Rules = "tsu,pop=3,spawn=4".parse()?;
/// let field: Field = "RR....".parse()?;
/// let (landed, _) = rules.land(&field, "RG".parse()?, "3R".parse()?);
/// let chain = rules.resolve(&landed);
/// assert_eq!((chain.steps, chain.score), (1, 30));
/// assert_eq!(chain.field.to_string(), "...G..");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The colours that the queue deals; empty if unknown.
    pub colors: ColorSet,
    /// The points that make one nuisance puyo, at least 1. Margin time lowers it.
    pub points_per_nuisance: u32,
    /// The most nuisance that falls in one turn, at least 1; `u32::MAX` for no limit.
    pub drop_cap: u32,
    /// Whether a chain first cancels nuisance waiting for its own player.
    pub offsetting: bool,
    /// Whether no nuisance falls in a turn that pops something. It needs `offsetting`.
    pub continuous_offsetting: bool,
    /// The extra nuisance that the first chain step after an all clear makes.
    pub all_clear: u32,
    /// What happens to nuisance in a [ghost](HiddenRow::Ghost) row, whatever its number.
    pub row13: Row13,
    /// The smallest group that pops, 2 to 6.
    pub pop: u8,
    /// The visible rows, 6 to 12.
    pub rows: u8,
    /// What the row above those is like.
    pub hidden_row: HiddenRow,
    /// The column where a pair appears, from 0.
    pub spawn: u8,
    /// Where the child of a new pair is, seen from the axis.
    pub spawn_side: Side,
    /// Bit `n` is set if the top visible cell of column `n` loses. It must include the columns of
    /// a new pair, or be 0, which stands for those alone.
    pub death: u8,
    /// Whether a pair can get onto and over a column that fills the visible rows.
    pub climb: bool,
    /// Whether a pair between two walls can turn upside down.
    pub quick_turn: bool,
    /// The ways in which a pair can turn.
    pub turn_keys: TurnKeys,
    /// The bonus of each chain step, from the first. See [`Rules::table`].
    pub chain_power: [u16; 40],
    /// The bonus for each count of colours popped at once, from one.
    pub color_bonus: [u16; 5],
    /// The bonus for each size of group, from `pop`.
    pub group_bonus: [u16; 24],
    /// How time passes. See [`Rules::known_clock`].
    pub clock: Clock,
    /// The frames from the start of one move to the next, without chains and nuisance. With none,
    /// each placement takes its time in Tsu.
    pub move_frames: Option<u16>,
    /// The frames of each chain step. With none, each takes its time in Tsu.
    pub step_frames: Option<u16>,
}

impl Default for Rules {
    fn default() -> Self {
        Self::TSU
    }
}

impl Rules {
    /// Puyo Puyo Tsu.
    pub const TSU: Self = Self {
        colors: ColorSet::EMPTY,
        points_per_nuisance: POINTS_PER_NUISANCE,
        drop_cap: DROP_CAP,
        offsetting: true,
        continuous_offsetting: false,
        all_clear: ALL_CLEAR_BONUS,
        row13: Row13::Survives,
        pop: 4,
        rows: VISIBLE_ROWS as u8,
        hidden_row: HiddenRow::Ghost,
        spawn: SPAWN_COLUMN as u8,
        spawn_side: Side::Up,
        death: 0,
        climb: true,
        quick_turn: true,
        turn_keys: TurnKeys::Both,
        chain_power: Self::table(&[
            0, 8, 16, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480, 512,
            544, 576, 608, 640, 672, 704, 736, 768, 800, 832, 864, 896, 928, 960, 992, 999,
        ]),
        color_bonus: [0, 3, 6, 12, 24],
        group_bonus: Self::table(&[0, 2, 3, 4, 5, 6, 7, 10]),
        clock: Clock::Unknown,
        move_frames: None,
        step_frames: None,
    };

    /// The first Puyo Puyo and Mean Bean Machine.
    pub const CLASSIC: Self = Self {
        offsetting: false,
        all_clear: 0,
        quick_turn: false,
        chain_power: Self::table(&[0, 8, 16, 32, 64, 128, 256, 512, 999]),
        ..Self::TSU
    };

    /// Puyo Puyo Fever with pairs only and no fever mode, by the chain powers of Arle.
    pub const FEVER_PAIRS: Self = Self {
        points_per_nuisance: 120,
        continuous_offsetting: true,
        all_clear: 0,
        death: 0b00_1100,
        chain_power: Self::table(&[
            4, 12, 24, 33, 50, 101, 169, 254, 341, 428, 538, 648, 763, 876, 990, 999,
        ]),
        color_bonus: [0, 2, 4, 8, 16],
        group_bonus: Self::table(&[0, 1, 2, 3, 4, 5, 6, 8]),
        ..Self::TSU
    };

    /// A table of bonuses that starts with `entries` and repeats the last of them.
    ///
    /// A table's last entry also holds for everything past its end. No entry may be over 999.
    pub const fn table<const N: usize>(entries: &[u16]) -> [u16; N] {
        let (mut table, mut at) = ([0; N], 0);
        while at < N && !entries.is_empty() {
            table[at] = entries[if at < entries.len() { at } else { entries.len() - 1 }];
            at += 1;
        }
        table
    }

    /// The colours to expect. With none given, those `in_sight`, padded to four from the lowest code.
    pub fn colors_or(&self, in_sight: ColorSet) -> ColorSet {
        if !self.colors.is_empty() {
            return self.colors;
        }
        let pad = |set: ColorSet, color| if set.len() < 4 { set.with(color) } else { set };
        Color::ALL.into_iter().fold(in_sight, pad)
    }

    /// The `clock`, or [`Clock::Frames`] if that is unknown and the time of a move or step is given.
    pub fn known_clock(&self) -> Clock {
        match self.clock {
            Clock::Unknown if self.move_frames.or(self.step_frames).is_some() => Clock::Frames,
            clock => clock,
        }
    }

    /// How many rows are visible.
    #[inline]
    pub fn visible_rows(&self) -> usize {
        usize::from(self.rows).clamp(2, VISIBLE_ROWS)
    }

    /// How many rows can hold a puyo: the visible ones, and the hidden one if there is one.
    #[inline]
    pub fn kept_rows(&self) -> usize {
        self.visible_rows() + usize::from(self.hidden_row != HiddenRow::None)
    }

    /// In how many rows puyos form groups.
    #[inline]
    pub fn grouping_rows(&self) -> usize {
        self.visible_rows() + usize::from(self.hidden_row == HiddenRow::Live)
    }

    /// In how many rows nuisance goes with a popping neighbour.
    #[inline]
    pub(super) fn clearing_rows(&self) -> usize {
        if self.row13 == Row13::Clears { self.kept_rows() } else { self.grouping_rows() }
    }

    /// The column where a pair appears, from 0.
    #[inline]
    pub fn spawn_column(&self) -> usize {
        usize::from(self.spawn).min(COLUMNS - 1)
    }

    /// The columns whose top visible cell loses, from 0.
    #[inline]
    pub fn death_columns(&self) -> impl Iterator<Item = usize> + use<> {
        crate::vector::set_bits(self.death_bits().into())
    }

    #[inline]
    pub(super) fn death_bits(&self) -> u8 {
        self.death & ((1 << COLUMNS) - 1) | self.spawn_bits()
    }

    /// A bit for each column that a new pair takes up.
    #[inline]
    pub fn spawn_bits(&self) -> u8 {
        let axis = 1 << self.spawn_column();
        let child = match self.spawn_side {
            Side::Left => axis >> 1,
            Side::Right => axis << 1,
            Side::Up | Side::Down => axis,
        };
        (axis | child) & ((1 << COLUMNS) - 1)
    }

    /// The smallest group that pops.
    #[inline]
    pub(super) fn pop_size(&self) -> u32 {
        u32::from(self.pop).clamp(2, 6)
    }
}
