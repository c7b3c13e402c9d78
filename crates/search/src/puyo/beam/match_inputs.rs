//! The inputs of a match network.
//!
//! It sees a duel just after a move of its player, and after the nuisance that then falls. Any
//! chain of the enemy has been played out. Each player's inputs start with `my_` or `its_`. A
//! *size* is three times the root of a count of nuisance puyos, and a *lead* is 80 plus or minus
//! the size of a difference. Every input fits a byte.

macro_rules! names {
    (
        field: $($field:literal)+; sight: $($sight:literal)+; standing: $($standing:literal)+;
        forecast: $($forecast:literal)+; exchange: $($exchange:literal)+; host: $($host:literal)+;
    ) => {
        /// The inputs of a field that are passed on for each player, under their own names.
        pub const FIELD_NAMES: [&str; [$($field),+].len()] = [$($field),+];
        /// How many inputs a player's field alone decides.
        pub const SIGHT_INPUTS: usize = FIELD_NAMES.len() + [$($sight),+].len();
        /// How many tell of its nuisance.
        pub const STANDING_INPUTS: usize = [$($standing),+].len();
        /// How many tell what the enemy can fire.
        pub const FORECAST_INPUTS: usize = [$($forecast),+].len();
        /// How many tell of the move's attack.
        pub const EXCHANGE_INPUTS: usize = [$($exchange),+].len();
        /// How many tell of the host.
        pub const HOST_INPUTS: usize = [$($host),+].len();
        /// Every input's name, in the order of the table's rows. Files use them, so none may change.
        const MATCH_NAMES: [&str; MATCH_INPUTS] = [
            $(concat!("my_", $field),)+ $(concat!("my_", $sight),)+ $(concat!("my_", $standing),)+
            $(concat!("its_", $field),)+ $(concat!("its_", $sight),)+ $($forecast,)+
            $(concat!("its_", $standing),)+ $($exchange,)+ $($host,)+
        ];
    };
}

names! {
    // As a value network has them.
    field:
        "ready" "ready_points" "spare_keys" "trigger_height" "ready_by_1" "ready_by_2"
        "ready_by_other" "triggers" "room" "open_columns" "height_1" "height_2" "height_3"
        "height_4" "height_5" "height_6" "threes" "singles" "nuisance" "bare_threes" "bumps"
        "left_threes" "head_rise" "head_pit" "points_by_1" "points_by_2" "quick_2_by_2" "quick_2"
        "quick_3" "quick_4" "headroom";
    // The value network's opinion in hundredths, the puyos that the best chain would leave, and
    // that chain's size.
    sight: "value" "left_puyos" "power";
    // The nuisance owed as a size, as a count up to 36 and in 16s; whether the player holds an all
    // clear; the lead of its best chain over what it owes; the puyos by which the next drop would
    // come within two rows of killing; and the time before that drop, in moves for the player and
    // in quarter moves for the enemy. Then what the
    // answer network expects it to fire against that nuisance, or else against the other's main
    // chain: the size, the difference of the two sizes from 80, and the lead over what it owes.
    standing:
        "owed" "owed_near" "owed_far" "all_clear" "lead" "flood" "moves_left" "counter"
        "counter_margin" "counter_lead";
    // The enemy's known pairs; the most that it can fire with one, two and three pairs, as a size;
    // the same for chains of one or two steps, and then of up to five, as counts; and the time
    // until it moves again, in 20s of frames.
    forecast:
        "its_pairs" "its_shot_now" "its_shot_1" "its_shot_2" "its_short_now" "its_short_1"
        "its_short_2" "its_side" "its_frames";
    // The attack's steps and size; the most that the enemy is seen to fire in time, with any chain
    // and with a side chain; and by how much each of those falls short.
    exchange: "steps" "sent" "its_reply" "its_side_reply" "reply_lead" "side_lead";
    // The rules; the moves that fit in eight chain steps; and the base 2 logarithm of the size of the
    // player's search, since larger searches answer more attacks.
    host:
        "rate" "colors" "offsetting" "continuous" "deadly_columns" "rows" "pop" "drop_cap"
        "all_clear_bonus" "my_pairs" "in_turns" "unknown_clock" "step_moves" "search";
}

/// How many inputs there are in all.
pub const MATCH_INPUTS: usize =
    2 * (SIGHT_INPUTS + STANDING_INPUTS) + FORECAST_INPUTS + EXCHANGE_INPUTS + HOST_INPUTS;

/// What an input is for yes.
pub const YES: i32 = 4;

/// Inputs that only stored networks have, each with the usual count at which it now stays.
#[rustfmt::skip]
pub const RETIRED_INPUTS: [(&str, u16); 41] = [
    ("my_colors_by_1", 1), ("my_colors_by_2", 2), ("my_chain_colors", 1),
    ("my_loose_nuisance", 0), ("my_risk", 1), ("my_shot_1", 7), ("my_shot_2", 13),
    ("my_shot_far", 3), ("my_short_1", 2), ("my_short_2", 5), ("my_ease_4", 16),
    ("my_ease_10", 11), ("my_ease_20", 7), ("my_ease_owed", 0), ("my_answer", 4),
    ("its_colors_by_1", 1), ("its_colors_by_2", 2), ("its_chain_colors", 1),
    ("its_loose_nuisance", 0), ("its_risk", 1), ("its_shot_far", 3), ("its_ease_4", 20),
    ("its_ease_10", 15), ("its_ease_20", 10), ("its_ease_owed", 1), ("its_answer", 2),
    ("placing", 10), ("fallen", 1), ("is_buried", 0), ("its_debt", 2), ("regret", 1), ("doom", 3),
    ("worth", 38), ("planned", 9), ("planned_moves", 1), ("planned_lead", 75), ("its_best", 56),
    ("lead", 80), ("skill", 3), ("builds_strike", 3), ("builds_answer", 1),
];

/// The name of each row in the table that a match network reads: today's inputs, then the retired.
pub const TABLE_NAMES: [&str; MATCH_INPUTS + RETIRED_INPUTS.len()] = {
    let (mut names, mut row) = ([""; _], 0);
    while row < names.len() {
        names[row] = if row < MATCH_INPUTS {
            MATCH_NAMES[row]
        } else {
            RETIRED_INPUTS[row - MATCH_INPUTS].0
        };
        row += 1;
    }
    names
};
