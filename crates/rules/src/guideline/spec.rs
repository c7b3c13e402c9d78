//! The keys of a guideline rules spec.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::ladder::Ladder;
use super::rules::{Combo, HalfTurn, Kicks, LastKick, LockOut, Randomizer, Rules, Spins};
use crate::TurnKeys;
use crate::spec::{Allowed, RuleKey, RulesSpec, Value, key, list_text};
use crate::text::TextError;

const ROWS: RangeInclusive<u8> = 0..=100;
const FRAMES: RangeInclusive<u16> = 0..=3600;
const MUCH: RangeInclusive<u16> = 0..=60_000;
const MULTIPLIER: &str = "multiplier";

const KICKS: [(&str, Kicks); 3] =
    [("srs", Kicks::Srs), ("srs+", Kicks::SrsPlus), ("none", Kicks::None)];
const HALF_TURNS: [(&str, HalfTurn); 3] =
    [("none", HalfTurn::None), ("in-place", HalfTurn::InPlace), ("kicks", HalfTurn::Kicks)];
const SPINS: [(&str, Spins); 4] =
    [("none", Spins::None), ("t", Spins::T), ("all-mini", Spins::AllMini), ("all", Spins::All)];
const LAST_KICKS: [(&str, LastKick); 3] =
    [("always", LastKick::Always), ("from-flat", LastKick::FromFlat), ("never", LastKick::Never)];
const SPAWN_COLUMNS: [(&str, u8); 8] =
    [("a", 0), ("b", 1), ("c", 2), ("d", 3), ("e", 4), ("f", 5), ("g", 6), ("h", 7)];
const LOCK_OUTS: [(&str, LockOut); 3] =
    [("no", LockOut::No), ("yes", LockOut::Yes), ("any", LockOut::Any)];
const RANDOMIZERS: [(&str, Randomizer); 2] =
    [("bag", Randomizer::Bag), ("uniform", Randomizer::Uniform)];

impl RulesSpec for Rules {
    const PRESETS: &[(&str, Self)] =
        &[("ppt", Self::PPT), ("jstris", Self::JSTRIS), ("tetrio", Self::TETRIO)];
    const FIRST_PRESETS: Option<&[(&str, Self)]> =
        Some(&[("ppt", Self::PPT), ("jstris", Self::JSTRIS), ("tetrio", Self::FIRST_TETRIO)]);

    #[rustfmt::skip]
    const KEYS: &[RuleKey<Self>] = &[
        key!("kicks", kicks, word(KICKS), "The shifts that a blocked quarter turn tries"),
        key!("turn-keys", turn_keys, word(TurnKeys::WORDS), "The keys for quarter turns"),
        key!("soft-drop", soft_drop, flag(), "Whether a piece can be lowered, or only dropped straight"),
        key!("half-turn", half_turn, word(HALF_TURNS), "The 180 key"),
        key!("spins", spins, word(SPINS), "Which turns into a tight place count as spins"),
        key!("last-kick", last_kick, word(LAST_KICKS), "When the last kick makes a mini T-spin a full one"),
        key!("spawn-row", spawn_row, number(4..=36), "The row of a new piece's lowest cells"),
        key!("spawn-column", spawn_column, word(SPAWN_COLUMNS), "The leftmost column of a new T"),
        key!("spawn-rise", spawn_rise, number(0..=36), "How many rows higher a blocked piece may appear"),
        key!("clutch", clutch, flag(), "Whether, after a clear, a blocked piece rises until it fits"),
        key!("hold-saves", hold_saves, flag(), "Whether hold can swap a piece that has no room to appear"),
        key!("lock-out", lock_out, word(LOCK_OUTS), "Whether a lock wholly above the spawn row loses, or any cell above the visible rows"),
        key!("visible-rows", visible_rows, number(4..=40), "The rows that the game shows"),
        key!("gravity", gravity, number(MUCH), "How fast a piece falls, in thousandths of a row a frame"),
        key!("gravity-margin", gravity_margin, number(MUCH), "The frame from which gravity grows"),
        key!("gravity-growth", gravity_growth, number(MUCH), "What gravity then gains in a minute"),
        key!("randomizer", randomizer, word(RANDOMIZERS), "How the pieces are drawn"),
        key!("hold", hold, flag(), "Whether there is a hold box"),
        key!("previews", previews, number(0..=20), "The pieces in sight after the falling one"),
        key!("attack", attack, four(ROWS), "The rows sent for clearing one to four"),
        key!("mini-attack", mini_attack, four(ROWS), "The same with a mini spin"),
        key!("spin-attack", spin_attack, four(ROWS), "The same with a full spin"),
        key!("combo", combo, list(read_combo, combo_text), "The rows added to each clear of a combo, or multiplier"),
        key!("back-to-back", back_to_back, list(read_ladder, ladder_text), "The rows added by each back-to-back bonus of a run"),
        key!("surge", surge, optional(1..=100), "The shortest run of those bonuses that sends its length when it ends"),
        key!("perfect-clear", perfect_clear, number(ROWS), "The rows sent for emptying the board"),
        key!("perfect-clear-adds", perfect_clear_adds, flag(), "Whether they add to the attack, or else replace it"),
        key!("perfect-clear-hard", perfect_clear_hard, flag(), "Whether emptying the board is a hard clear"),
        key!("perfect-clear-apart", perfect_clear_apart, flag(), "Whether its rows are an attack of their own, with no dig bonus"),
        key!("dig-bonus", dig_bonus, number(ROWS), "The rows added to a hard clear that removes garbage"),
        key!("attack-margin", attack_margin, number(MUCH), "The frame from which attacks grow"),
        key!("attack-growth", attack_growth, number(MUCH), "The percent that they then gain in a minute"),
        key!("score", score, four(MUCH), "The points for clearing one to four rows"),
        key!("mini-score", mini_score, four(MUCH), "The same with a mini spin"),
        key!("spin-score", spin_score, four(MUCH), "The same with a full spin"),
        key!("combo-score", combo_score, number(MUCH), "The points added for each earlier clear of a combo"),
        key!("back-to-back-score", back_to_back_score, number(0..=1000), "The percent added to the points of a back-to-back clear"),
        key!("perfect-clear-score", perfect_clear_score, number(MUCH), "The points added for emptying the board"),
        key!("cancel", cancel, flag(), "Whether an attack first cancels waiting garbage"),
        key!("opener", opener, number(0..=100), "For how many pieces an attack may cancel double"),
        key!("opener-each-attack", opener_each_attack, flag(), "Whether that is tested for each attack of a clear"),
        key!("garbage-delay", garbage_delay, number(FRAMES), "The frames before an attack can rise"),
        key!("garbage-cap", garbage_cap, optional(1..=40), "The most rows that rise after one lock"),
        key!("garbage-on-clear", garbage_on_clear, flag(), "Whether garbage also rises after a clear"),
        key!("messiness", messiness, number(0..=100), "The chance in percent that the hole moves within an attack"),
        key!("hole-repeats", hole_repeats, flag(), "Whether a new hole may be in the same column"),
        key!("move-delay", move_delay, number(FRAMES), "The frames of one shift or turn"),
        key!("soft-drop-delay", soft_drop_delay, number(FRAMES), "The frames of one row of soft drop"),
        key!("hard-drop-delay", hard_drop_delay, number(FRAMES), "The frames of the hard drop"),
        key!("clear-delay", clear_delay, four(FRAMES), "The frames of clearing one to four rows"),
        key!("perfect-clear-delay", perfect_clear_delay, number(FRAMES), "The frames of a clear that empties the board"),
        key!("spawn-delay", spawn_delay, number(FRAMES), "The frames before each new piece"),
        key!("pace", pace, optional(1..=3600), "The frames of every piece, in place of the six delays before this key"),
    ];
}

fn read_ladder(value: Value) -> Result<Ladder, Allowed> {
    value.list(1..=Ladder::MAX_STEPS, ROWS).map(|entries| Ladder::new(&entries))
}

fn ladder_text(ladder: Ladder) -> String {
    list_text(ladder.entries())
}

fn read_combo(value: Value) -> Result<Combo, Allowed> {
    if value.text() == MULTIPLIER {
        return Ok(Combo::Multiplier);
    }
    let bonus = read_ladder(value).map(Combo::Bonus);
    bonus.map_err(|list| Allowed(format!("{MULTIPLIER}, or {}", list.0)))
}

fn combo_text(combo: Combo) -> String {
    match combo {
        Combo::Bonus(ladder) => ladder_text(ladder),
        Combo::Multiplier => MULTIPLIER.to_owned(),
    }
}

impl FromStr for Rules {
    type Err = TextError;

    fn from_str(spec: &str) -> Result<Self, TextError> {
        Self::from_spec(spec)
    }
}

impl Display for Rules {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_spec())
    }
}
