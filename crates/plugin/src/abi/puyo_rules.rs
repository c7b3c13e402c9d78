//! The rules of a Puyo match.

/// In `TumiPuyoRules.flags`: a chain does not cancel the nuisance that waits for its own player.
pub const TUMI_RULES_NO_OFFSETTING: u32 = 1;
/// In `TumiPuyoRules.flags`: nuisance in the hidden row goes when the puyo under it pops.
pub const TUMI_RULES_ROW13_CLEARS: u32 = 2;
/// In `TumiPuyoRules.flags`: no nuisance falls in a turn that pops something.
pub const TUMI_RULES_CONTINUOUS_OFFSETTING: u32 = 4;
/// In `TumiPuyoRules.flags`: a column that fills the visible rows is a wall.
pub const TUMI_RULES_NO_CLIMB: u32 = 8;
/// In `TumiPuyoRules.flags`: a pair between two walls cannot turn upside down.
pub const TUMI_RULES_NO_QUICK_TURN: u32 = 16;
/// In `TumiPuyoRules.flags`: an all clear earns nothing.
pub const TUMI_RULES_NO_ALL_CLEAR: u32 = 32;
/// In `TumiPuyoRules.flags`: both players move at once, and a chain takes time.
///
/// With neither clock flag, and no times, the clock is unknown: an AI then plays for any clock.
pub const TUMI_RULES_CLOCK_FRAMES: u32 = 64;
/// In `TumiPuyoRules.flags`: the players alternate, and a chain takes no time.
pub const TUMI_RULES_CLOCK_TURNS: u32 = 128;

/// A puyo just above the visible rows stays, and joins no group until it falls.
pub const TUMI_HIDDEN_ROW_GHOST: u8 = 0;
/// A puyo just above the visible rows stays, and pops like any other.
pub const TUMI_HIDDEN_ROW_LIVE: u8 = 1;
/// A puyo above the visible rows is lost.
pub const TUMI_HIDDEN_ROW_NONE: u8 = 2;
/// A puyo above the visible rows loses the game, before anything pops.
pub const TUMI_HIDDEN_ROW_FATAL: u8 = 3;

/// There is a key for each quarter turn.
pub const TUMI_TURN_KEYS_BOTH: u8 = 0;
/// A piece turns only clockwise.
pub const TUMI_TURN_KEYS_RIGHT: u8 = 1;
/// A piece turns only anticlockwise.
pub const TUMI_TURN_KEYS_LEFT: u8 = 2;

/// The rules of a match, where editions differ. All zeros is Tsu.
///
/// Set the members that differ, or let `tumi_puyo_parse_rules` fill it from a spec. An error names
/// a rule by its key in a spec. The last entry of a table of bonuses holds for all that follows.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiPuyoRules {
    /// `sizeof(TumiPuyoRules)`.
    pub struct_size: u32,
    /// `TUMI_RULES_` bits.
    pub flags: u32,
    /// `1 << code` for each colour that the queue deals. 0 means those in sight, padded to four.
    pub color_mask: u32,
    /// The points that make one nuisance puyo now, with any margin time. 0 means 70.
    pub points_per_nuisance: u32,
    /// The most nuisance puyos that fall in one turn. 0 means 30, and `UINT32_MAX` no limit.
    pub drop_cap_puyos: u32,
    /// 0.
    pub reserved: u32,
    /// The smallest group that pops, 2 to 6. 0 means 4.
    pub pop: u8,
    /// The visible rows, 6 to 12. 0 means 12.
    pub rows: u8,
    /// A `TUMI_HIDDEN_ROW_` code.
    pub hidden_row: u8,
    /// `1 << column` for the one column where a pair appears. 0 means column 2, the third.
    pub spawn_mask: u8,
    /// `1 << column` for each column whose top visible cell loses, those of a new pair among them.
    /// 0 means those alone.
    pub death_mask: u8,
    /// How many entries of `chain_power` are set. 0 means Tsu's table.
    pub chain_power_count: u8,
    /// How many entries of `color_bonus` are set. 0 means Tsu's table.
    pub color_bonus_count: u8,
    /// How many entries of `group_bonus` are set. 0 means Tsu's table.
    pub group_bonus_count: u8,
    /// The nuisance puyos that an all clear adds to the next chain. 0 means 30.
    pub all_clear_puyos: u32,
    /// The bonus of each chain step, from the first: 0 to 999.
    pub chain_power: [u16; 40],
    /// The bonus for each count of colours popped at once, from one.
    pub color_bonus: [u16; 5],
    /// The bonus for each size of group, from `pop`.
    pub group_bonus: [u16; 24],
    /// 0.
    pub padding: [u8; 2],
    /// The time of every move, in frames of 1/60 second. 0 means Tsu's times.
    pub move_frames: u16,
    /// The time of each chain step. 0 means Tsu's times. Either time implies a clock of frames.
    pub step_frames: u16,
    /// A `TUMI_SIDE_` code: where the child of a new pair is.
    pub spawn_side: u8,
    /// A `TUMI_TURN_KEYS_` code.
    pub turn_keys: u8,
    /// 0.
    pub padding2: [u8; 2],
}
