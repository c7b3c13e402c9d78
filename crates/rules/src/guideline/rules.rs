//! The rules as a value, and the presets.

use super::ladder::Ladder;
use crate::TurnKeys;

/// The shifts that a quarter turn tries when the piece does not fit in place.
///
/// ```
/// use tumi_rules::guideline::{Kicks, Rules};
///
/// assert_eq!("ppt,kicks=none".parse::<Rules>()?.kicks, Kicks::None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kicks {
    /// Those of the Super Rotation System.
    Srs,
    /// The same, except that the I piece kicks alike to the left and to the right.
    SrsPlus,
    /// None.
    None,
}

/// The key that turns a piece by 180 degrees.
///
/// ```
/// use tumi_rules::guideline::{HalfTurn, Rules};
///
/// assert_eq!("tetrio,half-turn=none".parse::<Rules>()?.half_turn, HalfTurn::None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HalfTurn {
    /// There is no such key.
    None,
    /// It works where the piece fits without a shift.
    InPlace,
    /// It has kicks of its own.
    Kicks,
}

/// Which turns into a tight place count as spins.
///
/// ```
/// use tumi_rules::guideline::{Rules, Spins};
///
/// assert_eq!("ppt,spins=all".parse::<Rules>()?.spins, Spins::All);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Spins {
    /// None.
    None,
    /// A T with three of its four corners filled.
    T,
    /// Those, and as a mini any other piece or T that cannot shift in any direction.
    AllMini,
    /// The same, but a piece other than T gets a full spin.
    All,
}

/// When the last of a quarter turn's five tests makes a mini T-spin a full one.
///
/// ```
/// use tumi_rules::guideline::{LastKick, Rules};
///
/// assert_eq!("ppt,last-kick=never".parse::<Rules>()?.last_kick, LastKick::Never);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LastKick {
    /// On every turn.
    Always,
    /// When the T pointed up or down before the turn.
    FromFlat,
    /// Never.
    Never,
}

/// Which cells near the top lose the game.
///
/// ```
/// use tumi_rules::guideline::{LockOut, Rules};
///
/// assert_eq!("ppt,lock-out=any".parse::<Rules>()?.lock_out, LockOut::Any);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LockOut {
    /// None.
    No,
    /// Those of a piece that locks wholly above the spawn row.
    Yes,
    /// Any one that locks above the visible rows, or that garbage pushes there.
    Any,
}

/// What a combo adds to an attack.
///
/// ```
/// use tumi_rules::guideline::{Combo, Rules};
///
/// assert_eq!(Rules::TETRIO.combo, Combo::Multiplier);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Combo {
    /// Rows for each clear of the combo, from the first.
    Bonus(Ladder),
    /// A quarter more for each earlier clear, with a slowly rising least amount.
    Multiplier,
}

/// How the pieces are drawn.
///
/// ```
/// use tumi_rules::guideline::{Randomizer, Rules};
///
/// assert_eq!("ppt,randomizer=uniform".parse::<Rules>()?.randomizer, Randomizer::Uniform);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Randomizer {
    /// In shuffled bags of all seven.
    Bag,
    /// Each with equal chance, whatever came before.
    Uniform,
}

/// The rules of one guideline game. It reads from, and prints as, a [rules spec](crate::spec).
///
/// Times are in frames of 1/60 second. Lists of four are for clears of one to four rows.
///
/// ```
/// use tumi_rules::guideline::Rules;
///
/// let rules: Rules = "jstris,previews=1".parse()?;
/// assert_eq!((rules.previews, rules.to_string()), (1, "jstris,previews=1".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The kicks of a quarter turn.
    pub kicks: Kicks,
    /// The keys for quarter turns.
    pub turn_keys: TurnKeys,
    /// Whether a piece can be lowered without locking. If not, it is only dropped straight.
    pub soft_drop: bool,
    /// The 180 key.
    pub half_turn: HalfTurn,
    /// What counts as a spin.
    pub spins: Spins,
    /// When the last kick makes a full spin.
    pub last_kick: LastKick,
    /// The row, counted from 1, of a new piece's lowest cells.
    pub spawn_row: u8,
    /// The leftmost column, counted from 0, of a new T.
    pub spawn_column: u8,
    /// How many rows higher a blocked piece may appear.
    pub spawn_rise: u8,
    /// Whether, right after a clear, a blocked piece rises until it fits.
    pub clutch: bool,
    /// Whether hold can swap a piece that has no room to appear.
    pub hold_saves: bool,
    /// Which cells near the top lose.
    pub lock_out: LockOut,
    /// The rows that the game shows.
    pub visible_rows: u8,
    /// How fast a piece falls, in thousandths of a row a frame.
    pub gravity: u16,
    /// The frame from which gravity grows.
    pub gravity_margin: u16,
    /// What gravity then gains in a minute.
    pub gravity_growth: u16,

    /// How the pieces are drawn.
    pub randomizer: Randomizer,
    /// Whether there is a hold box.
    pub hold: bool,
    /// The pieces in sight after the falling one.
    pub previews: u8,

    /// The rows that a clear without a spin sends.
    pub attack: [u8; 4],
    /// The rows that a mini spin sends.
    pub mini_attack: [u8; 4],
    /// The rows that a full spin sends.
    pub spin_attack: [u8; 4],
    /// What a combo adds.
    pub combo: Combo,
    /// The rows added to a hard clear that follows another, from the first such bonus of a run.
    pub back_to_back: Ladder,
    /// The shortest run of back-to-back bonuses that sends its length in rows when it ends.
    pub surge: Option<u8>,
    /// The rows for emptying the board.
    pub perfect_clear: u8,
    /// Whether those are added to the clear's own attack, rather than replacing it.
    pub perfect_clear_adds: bool,
    /// Whether emptying the board is a hard clear.
    pub perfect_clear_hard: bool,
    /// Whether its rows are an attack of their own, so that it earns no dig bonus by itself.
    pub perfect_clear_apart: bool,
    /// The rows added to a hard clear that removes garbage.
    pub dig_bonus: u8,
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
    /// The percent added to the points of a hard clear that follows another.
    pub back_to_back_score: u16,
    /// The points added for emptying the board.
    pub perfect_clear_score: u16,

    /// Whether an attack first cancels the garbage that waits.
    pub cancel: bool,
    /// For how many pieces an attack cancels double, while no more was sent than now waits.
    pub opener: u8,
    /// Whether that is tested for each attack of a clear, and not once for all.
    pub opener_each_attack: bool,
    /// How long an attack travels before it can rise.
    pub garbage_delay: u16,
    /// The most rows that rise after one lock.
    pub garbage_cap: Option<u8>,
    /// Whether garbage also rises after a lock that clears.
    pub garbage_on_clear: bool,
    /// The chance, in percent, that the hole moves between two rows of one attack.
    pub messiness: u8,
    /// Whether a hole that moves is drawn from all ten columns, and so may stay where it was.
    pub hole_repeats: bool,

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
    /// The time of every piece, in place of the six delays above.
    pub pace: Option<u16>,
}

impl Rules {
    /// The rules that open bots use to stand for Puyo Puyo Tetris.
    pub const PPT: Self = Self {
        kicks: Kicks::Srs,
        turn_keys: TurnKeys::Both,
        soft_drop: true,
        half_turn: HalfTurn::None,
        spins: Spins::T,
        last_kick: LastKick::Always,
        spawn_row: 20,
        spawn_column: 3,
        spawn_rise: 1,
        clutch: false,
        hold_saves: true,
        lock_out: LockOut::No,
        visible_rows: 20,
        gravity: 0,
        gravity_margin: 0,
        gravity_growth: 0,
        randomizer: Randomizer::Bag,
        hold: true,
        previews: 5,
        attack: [0, 1, 2, 4],
        mini_attack: [0, 1, 2, 4],
        spin_attack: [2, 4, 6, 10],
        combo: Combo::Bonus(Ladder::new(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5])),
        back_to_back: Ladder::new(&[1]),
        surge: None,
        perfect_clear: 10,
        perfect_clear_adds: false,
        perfect_clear_hard: false,
        perfect_clear_apart: false,
        dig_bonus: 0,
        attack_margin: 0,
        attack_growth: 0,
        score: [0; 4],
        mini_score: [0; 4],
        spin_score: [0; 4],
        combo_score: 0,
        back_to_back_score: 0,
        perfect_clear_score: 0,
        cancel: true,
        opener: 0,
        opener_each_attack: false,
        garbage_delay: 30,
        garbage_cap: None,
        garbage_on_clear: true,
        messiness: 30,
        hole_repeats: false,
        move_delay: 2,
        soft_drop_delay: 2,
        hard_drop_delay: 0,
        clear_delay: [36, 41, 41, 46],
        perfect_clear_delay: 1,
        spawn_delay: 7,
        pace: None,
    };

    /// After the default rules of Jstris.
    pub const JSTRIS: Self = Self {
        half_turn: HalfTurn::InPlace,
        combo: Combo::Bonus(Ladder::new(&[0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5])),
        perfect_clear_adds: true,
        ..Self::WITHOUT_PAUSES
    };

    /// After the league rules of TETR.IO.
    pub const TETRIO: Self = Self {
        hold_saves: false,
        gravity: 20,
        gravity_margin: 7200,
        gravity_growth: 210,
        perfect_clear_apart: true,
        attack_margin: 10_800,
        attack_growth: 48,
        opener_each_attack: true,
        hole_repeats: true,
        ..Self::FIRST_TETRIO
    };

    /// What `tetrio` means in version 1 of the rules format.
    pub(super) const FIRST_TETRIO: Self = Self {
        kicks: Kicks::SrsPlus,
        half_turn: HalfTurn::Kicks,
        spins: Spins::AllMini,
        last_kick: LastKick::FromFlat,
        spawn_row: 22,
        spawn_rise: 0,
        clutch: true,
        combo: Combo::Multiplier,
        surge: Some(4),
        perfect_clear: 5,
        perfect_clear_adds: true,
        perfect_clear_hard: true,
        dig_bonus: 1,
        opener: 14,
        garbage_delay: 20,
        garbage_cap: Some(8),
        ..Self::WITHOUT_PAUSES
    };

    /// What the two browser games share: only key presses take time, and a clear holds garbage off.
    const WITHOUT_PAUSES: Self = Self {
        garbage_on_clear: false,
        messiness: 0,
        soft_drop_delay: 1,
        hard_drop_delay: 2,
        clear_delay: [0; 4],
        perfect_clear_delay: 0,
        spawn_delay: 0,
        ..Self::PPT
    };
}

impl Default for Rules {
    fn default() -> Self {
        Self::PPT
    }
}
