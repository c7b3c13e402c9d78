//! Which inputs a match network in training has.

use tumi_search::puyo::teacher::{MATCH_INPUTS, MatchInputs, RETIRED_INPUTS, TABLE_NAMES};

use crate::model::{self, Design, Input, Loss};

/// Every input that a stored network may have, and what it should say of them.
pub(super) type Sample = model::Sample<{ TABLE_NAMES.len() }>;

/// How many inputs the checkpoints and games of version 1 have.
pub(super) const FIRST_INPUTS: usize = 121;

/// Those inputs, in their order.
fn first_names() -> Vec<String> {
    const PLAYER: &str = "ready ready_points trigger_height ready_by_1 ready_by_2 ready_by_other \
        triggers room open_columns height_1 height_2 height_3 height_4 height_5 height_6 threes \
        singles nuisance bare_threes bumps headroom colors_by_1 colors_by_2 chain_colors \
        loose_nuisance left_threes points_by_2 quick_2 quick_3 value risk left_puyos all_clear pairs \
        owed owed_near owed_far shot_1 shot_2 shot_far short_1 short_2 ease_4 ease_10 ease_20 \
        ease_owed answer";
    const SHARED: &str = "steps placing sent fallen is_buried my_moves_left its_moves_left \
        its_frames its_debt its_shot_now rate colors offsetting continuous deadly_columns regret \
        doom worth planned planned_moves planned_lead its_reply its_best lead skill builds_strike \
        builds_answer";
    let groups = [("my_", PLAYER), ("its_", PLAYER), ("", SHARED)].into_iter();
    let names = |(start, names): (&'static str, &'static str)| {
        names.split_whitespace().map(move |name| format!("{start}{name}"))
    };
    groups.flat_map(names).collect()
}

fn first_rows() -> impl Iterator<Item = usize> {
    let row = |name: String| TABLE_NAMES.iter().position(|&known| known == name);
    first_names().into_iter().map(move |name| row(name).expect("no input is ever forgotten"))
}

/// The design of a network with today's inputs, or with those of version 1 if it `is_first`.
pub(super) fn design(is_first: bool) -> Design {
    let rows: Vec<_> = if is_first { first_rows().collect() } else { (0..MATCH_INPUTS).collect() };
    let inputs = rows.into_iter().map(|row| Input { row, name: TABLE_NAMES[row], spread: 1.5 });
    Design { role: "match", loss: Loss::Odds, inputs: inputs.collect() }
}

/// Today's inputs for a move of a stored game of version 1.
pub(super) fn from_first(stored: &[u8]) -> MatchInputs {
    let mut inputs = [0; MATCH_INPUTS];
    for (row, &count) in first_rows().zip(stored).filter(|&(row, _)| row < MATCH_INPUTS) {
        inputs[row] = count;
    }
    inputs
}

/// The sample for `inputs`, with no target yet.
pub(super) fn sample(inputs: &MatchInputs) -> Sample {
    let mut sample = Sample { inputs: [0; _], target: 0.0 };
    let (told, retired) = sample.inputs.split_at_mut(MATCH_INPUTS);
    told.copy_from_slice(&inputs.map(u16::from));
    retired.copy_from_slice(&RETIRED_INPUTS.map(|(_, usual)| usual));
    sample
}
