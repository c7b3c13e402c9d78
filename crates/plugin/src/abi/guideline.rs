//! The rules of a guideline game, and what a move does under them.

/// A quarter turn has the kicks of the Super Rotation System.
pub const TUMI_KICKS_SRS: u8 = 0;
/// The same, but the I piece kicks alike to the left and to the right.
pub const TUMI_KICKS_SRS_PLUS: u8 = 1;
/// A quarter turn has no kicks.
pub const TUMI_KICKS_NONE: u8 = 2;

/// There is no key for a half turn.
pub const TUMI_HALF_TURN_NONE: u8 = 0;
/// A half turn works where the piece fits without a shift.
pub const TUMI_HALF_TURN_IN_PLACE: u8 = 1;
/// A half turn has kicks of its own.
pub const TUMI_HALF_TURN_KICKS: u8 = 2;

/// Nothing counts as a spin.
pub const TUMI_SPINS_NONE: u8 = 0;
/// A T that turns into a place with three of its four corners filled is a spin.
pub const TUMI_SPINS_T: u8 = 1;
/// So is that, and any other turn into a place with no room to shift is a mini spin.
pub const TUMI_SPINS_ALL_MINI: u8 = 2;
/// The same, but a piece other than T gets a full spin.
pub const TUMI_SPINS_ALL: u8 = 3;

/// The last kick of a quarter turn makes a mini T-spin a full one.
pub const TUMI_LAST_KICK_ALWAYS: u8 = 0;
/// It does so only if the T pointed up or down before.
pub const TUMI_LAST_KICK_FROM_FLAT: u8 = 1;
/// It never does.
pub const TUMI_LAST_KICK_NEVER: u8 = 2;

/// Pieces come in shuffled bags of all seven.
pub const TUMI_RANDOMIZER_BAG: u8 = 0;
/// Each piece is as likely as any other, whatever came before.
pub const TUMI_RANDOMIZER_UNIFORM: u8 = 1;

/// In `TumiGuidelineRules.flags`: right after a clear, a blocked piece rises until it fits.
pub const TUMI_GUIDELINE_CLUTCH: u32 = 1;
/// In `TumiGuidelineRules.flags`: a lock wholly above the spawn row loses.
pub const TUMI_GUIDELINE_LOCK_OUT: u32 = 2;
/// In `TumiGuidelineRules.flags`: there is a hold box.
pub const TUMI_GUIDELINE_HOLD: u32 = 4;
/// In `TumiGuidelineRules.flags`: `perfect_clear` adds to the attack, and does not replace it.
pub const TUMI_GUIDELINE_PERFECT_CLEAR_ADDS: u32 = 8;
/// In `TumiGuidelineRules.flags`: emptying the board counts towards back-to-back.
pub const TUMI_GUIDELINE_PERFECT_CLEAR_HARD: u32 = 16;
/// In `TumiGuidelineRules.flags`: an attack first cancels the garbage that waits.
pub const TUMI_GUIDELINE_CANCEL: u32 = 32;
/// In `TumiGuidelineRules.flags`: garbage also rises after a lock that clears.
pub const TUMI_GUIDELINE_GARBAGE_ON_CLEAR: u32 = 64;
/// In `TumiGuidelineRules.flags`: a combo multiplies the attack, and `combo` is not read.
pub const TUMI_GUIDELINE_COMBO_MULTIPLIER: u32 = 128;
/// In `TumiGuidelineRules.flags`: any cell above the visible rows loses, as with `lock-out=any`.
pub const TUMI_GUIDELINE_LOCK_OUT_ANY: u32 = 256;
/// In `TumiGuidelineRules.flags`: a piece can only be dropped straight.
pub const TUMI_GUIDELINE_NO_SOFT_DROP: u32 = 512;
/// In `TumiGuidelineRules.flags`: hold cannot swap a piece that has no room to appear.
pub const TUMI_GUIDELINE_NO_HOLD_SAVES: u32 = 1024;
/// In `TumiGuidelineRules.flags`: the rows of `perfect_clear` are an attack of their own.
pub const TUMI_GUIDELINE_PERFECT_CLEAR_APART: u32 = 2048;
/// In `TumiGuidelineRules.flags`: `opener` is tested for each attack of a clear.
pub const TUMI_GUIDELINE_OPENER_EACH_ATTACK: u32 = 4096;
/// In `TumiGuidelineRules.flags`: a new hole may be in the same column.
pub const TUMI_GUIDELINE_HOLE_REPEATS: u32 = 8192;

/// The rules of a guideline game: wall kicks, hold, spins, combos and garbage, on a board of 10x40.
///
/// No game is the usual one, so here 0 is a value like any other: let `tumi_guideline_parse_rules`
/// fill the struct from a preset, then change what differs. Each member is the key of a rules spec
/// with the same name, and errors name that key. Times are in frames of 1/60 second, and an array
/// of four is for clears of one to four rows.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiGuidelineRules {
    /// `sizeof(TumiGuidelineRules)`.
    pub struct_size: u32,
    /// `TUMI_GUIDELINE_` bits.
    pub flags: u32,
    /// A `TUMI_KICKS_` code.
    pub kicks: u8,
    /// A `TUMI_HALF_TURN_` code.
    pub half_turn: u8,
    /// A `TUMI_SPINS_` code.
    pub spins: u8,
    /// A `TUMI_LAST_KICK_` code.
    pub last_kick: u8,
    /// A `TUMI_RANDOMIZER_` code.
    pub randomizer: u8,
    /// The row of a new piece's lowest cells, counted from 1 as in a spec.
    pub spawn_row: u8,
    /// How many rows higher a blocked piece may appear.
    pub spawn_rise: u8,
    /// The pieces in sight after the falling one.
    pub previews: u8,
    /// The shortest back-to-back run that sends its length in rows when it ends; 0 for none.
    pub surge: u8,
    /// The rows sent for emptying the board.
    pub perfect_clear: u8,
    /// The rows added to a spin or a clear of four that removes garbage.
    pub dig_bonus: u8,
    /// For how many pieces an attack may cancel double.
    pub opener: u8,
    /// The most rows that rise after one lock; 0 for no limit.
    pub garbage_cap: u8,
    /// The chance, in percent, that the hole moves between two rows of one attack.
    pub messiness: u8,
    /// How many entries of `combo` are set. The last one repeats.
    pub combo_count: u8,
    /// How many entries of `back_to_back` are set. The last one repeats.
    pub back_to_back_count: u8,
    /// The rows that a clear without a spin sends.
    pub attack: [u8; 4],
    /// The rows that a mini spin sends.
    pub mini_attack: [u8; 4],
    /// The rows that a full spin sends.
    pub spin_attack: [u8; 4],
    /// The rows added to each clear of a combo, from the first.
    pub combo: [u8; 32],
    /// The rows added by each back-to-back bonus of a run, from the first.
    pub back_to_back: [u8; 32],
    /// How long an attack travels before it can rise.
    pub garbage_delay: u16,
    /// The time of one shift or turn.
    pub move_delay: u16,
    /// The time of one row of soft drop.
    pub soft_drop_delay: u16,
    /// The time of the hard drop.
    pub hard_drop_delay: u16,
    /// The time of a clear.
    pub clear_delay: [u16; 4],
    /// The time of a clear that empties the board.
    pub perfect_clear_delay: u16,
    /// The time before each new piece.
    pub spawn_delay: u16,
    /// The time of every piece, in place of the six delays above; 0 to use those.
    pub pace: u16,
    /// 0, or as it was parsed: it then says which preset has the members past `struct_size`.
    pub padding: [u8; 6],
    /// A `TUMI_TURN_KEYS_` code.
    pub turn_keys: u8,
    /// `1 << column` for the leftmost column of a new T. 0 means column 3, the fourth.
    pub spawn_mask: u8,
    /// The rows that the game shows. 0 means 20.
    pub visible_rows: u8,
    /// 0.
    pub padding2: [u8; 5],
    /// How fast a piece falls, in thousandths of a row a frame.
    pub gravity: u16,
    /// The frame from which gravity grows.
    pub gravity_margin: u16,
    /// What gravity then gains in a minute.
    pub gravity_growth: u16,
    /// The frame from which attacks grow.
    pub attack_margin: u16,
    /// The percent that they then gain in a minute.
    pub attack_growth: u16,
    /// The points for a clear without a spin.
    pub score: [u16; 4],
    /// The points for a mini spin.
    pub mini_score: [u16; 4],
    /// The points for a full spin.
    pub spin_score: [u16; 4],
    /// The points added for each earlier clear of a combo.
    pub combo_score: u16,
    /// The percent added to the points of a back-to-back clear.
    pub back_to_back_score: u16,
    /// The points added for emptying the board.
    pub perfect_clear_score: u16,
}

/// An attack that is still on its way.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiTetrominoIncoming {
    /// `sizeof(TumiTetrominoIncoming)`.
    pub struct_size: u32,
    /// Its rows of garbage.
    pub rows: u32,
    /// The frames, from when the falling piece appeared, until it can rise.
    pub frames: u32,
    /// 0.
    pub reserved: u32,
}

/// In `TumiGuidelineLock.flags`, beside `TUMI_MOVE_FATAL`: the move emptied the board.
pub const TUMI_LOCK_PERFECT_CLEAR: u32 = 2;
/// In `TumiGuidelineLock.flags`: the move earned the back-to-back bonus.
pub const TUMI_LOCK_BACK_TO_BACK: u32 = 4;

/// What one move did under guideline rules. The caller sets `struct_size`.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct TumiGuidelineLock {
    /// `sizeof(TumiGuidelineLock)`.
    pub struct_size: u32,
    /// `TUMI_LOCK_` bits, and `TUMI_MOVE_FATAL` if the game is lost, by garbage too.
    pub flags: u32,
    /// The rows removed.
    pub cleared_rows: u32,
    /// The rows of attack, before cancelling.
    pub attack_rows: u32,
    /// The waiting rows that the attack removed.
    pub cancelled_rows: u32,
    /// The rows that go on to the opponent.
    pub sent_rows: u32,
    /// The garbage that rose afterwards.
    pub risen_rows: u32,
    /// The time from this piece's appearance to the next one's, with the fewest key presses.
    pub frames: u32,
}
