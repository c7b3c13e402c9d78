//! The counts that a network may see of a field.
//!
//! *Keys* are up to three puyos of one colour, dropped in one column that can be reached. The *best
//! chain* is the richest one of two or more steps that keys would start. Columns count from 1, in a
//! mirror if pairs appear in columns 4 to 6.

use std::ops::Range;

/// A group of inputs that are measured together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inputs {
    /// The chains within reach, the field's shape, and the shape that its best chain leaves.
    Building,
    /// Where more puyos fit.
    Room,
    /// What could pop at all, chain or not.
    Pops,
    /// How the best chain could grow, what it wastes, and the short chains beside it.
    Growth,
    /// The moves that are left to fire in.
    Deadline,
    /// The numbers of the rules that a network for one set of rules need not be told.
    Rules,
    /// Whether nuisance is expected.
    Rain,
}

pub const CHAIN_INPUTS: usize = 18;
pub const SHAPE_INPUTS: usize = 17;
const BUILDING_INPUTS: usize = CHAIN_INPUTS + 2 * SHAPE_INPUTS;
pub const ROOM_INPUTS: usize = 11;
pub const POP_INPUTS: usize = 9;
pub const GROWTH_INPUTS: usize = 33;
pub const RULE_INPUTS: usize = 12;
/// How many inputs there are in all.
pub const INPUTS: usize =
    BUILDING_INPUTS + ROOM_INPUTS + POP_INPUTS + GROWTH_INPUTS + 1 + RULE_INPUTS + 1;

/// Every input's name, in the order of the table's rows. Files use them, so none may change.
#[rustfmt::skip]
pub const NAMES: [&str; INPUTS] = [
    // The best chain's steps, its points in units of 1,280, and the keys that it does not need.
    "ready", "ready_points", "spare_keys",
    // Where its keys go: the height, the column from 0, and the distance from a wall.
    "trigger_height", "trigger_column", "trigger_inset",
    // The longest chain by one key, by up to two, and by the second best colour.
    "ready_by_1", "ready_by_2", "ready_by_other",
    // The columns and colours that start a chain; the empty cells and the columns within reach.
    "triggers", "room", "open_columns",
    // The longest chain from each column.
    "ready_1", "ready_2", "ready_3", "ready_4", "ready_5", "ready_6",

    "height_1", "height_2", "height_3", "height_4", "height_5", "height_6",
    // Links each way, puyos with two or more links, and puyos with none.
    "vertical", "horizontal", "threes", "singles",
    // Same colours that one fall would join: corner to corner, a knight's move apart, or over one.
    "diagonal", "knight", "sandwich",
    // Nuisance; linked puyos and those in threes with an open side; steps between columns.
    "nuisance", "bare_linked", "bare_threes", "bumps",

    // The same after the best chain.
    "left_height_1", "left_height_2", "left_height_3", "left_height_4", "left_height_5",
    "left_height_6", "left_vertical", "left_horizontal", "left_threes", "left_singles",
    "left_diagonal", "left_knight", "left_sandwich", "left_nuisance", "left_bare_linked",
    "left_bare_threes", "left_bumps",

    // Puyos that each column within reach can safely take, and all such cells that form groups.
    "room_1", "room_2", "room_3", "room_4", "room_5", "room_6", "live_room",
    // Empty visible cells in the fullest death column, the spawn column, and its two neighbours.
    "headroom", "spawn_room", "outer_room", "inner_room",

    // The colours, and the columns and colours, that pop with so many keys or fewer.
    "colors_by_1", "colors_by_2", "colors_by_3", "pops_by_1", "pops_by_2", "pops_by_3",
    // Colours that start a chain; nuisance with an open side; nuisance that two keys would clear.
    "chain_colors", "bare_nuisance", "loose_nuisance",

    // How far the trigger lies below and above its lower neighbour, and below its higher one; the
    // empty visible cells of those three; its rise over the lowest column; the hidden row's puyos.
    "head_pit", "head_peak", "head_wall", "head_room", "head_rise", "hidden",
    // The best chain's last step: its lowest row, its first and last column, its distance from the
    // trigger, and the empty cells in its columns.
    "tail_row", "tail_first", "tail_last", "tail_distance", "tail_room",
    // Those of its columns in which one more puyo would fall beside a three, or beside a linked
    // puyo; the puyos left above it; the puyos left in threes near it.
    "tail_by_1", "tail_by_2", "tail_cover", "tail_threes",
    // The puyos under the chain that it does not move; the two largest counts of a colour that it
    // leaves, and the fours that all those counts would make.
    "left_floor", "left_first_color", "left_second_color", "left_color_fours",
    // Puyos in groups that a short fall would join into four, and those with an open side; singles
    // that no such fall would link, and singles with an open side. Then the same after the chain.
    "fours", "bare_fours", "lonely", "bare_singles",
    "left_fours", "left_bare_fours", "left_lonely", "left_bare_singles",
    // The richest chain by one key and by up to two, in units of 1,280.
    "points_by_1", "points_by_2",
    // The richest chain of just so many steps, in units of 80, 80, 160 and 320; the first by two keys.
    "quick_2_by_2", "quick_2", "quick_3", "quick_4",

    // For an answer, the moves in which it may still be fired, up to 20.
    "moves_left",

    // The rules, with 1 for yes, and `spawn` from 0.
    "colors", "rows", "hidden_row", "live_hidden_row", "climb", "spawn",
    "death_1", "death_2", "death_3", "death_4", "death_5", "death_6",

    // 1 if more nuisance is expected.
    "rain",
];

impl Inputs {
    /// The rows of the group's inputs.
    pub const fn rows(self) -> Range<usize> {
        const POPS: usize = BUILDING_INPUTS + ROOM_INPUTS;
        const GROWTH: usize = POPS + POP_INPUTS;
        const DEADLINE: usize = GROWTH + GROWTH_INPUTS;
        const RULES: usize = DEADLINE + 1;
        match self {
            Self::Building => 0..BUILDING_INPUTS,
            Self::Room => BUILDING_INPUTS..POPS,
            Self::Pops => POPS..GROWTH,
            Self::Growth => GROWTH..DEADLINE,
            Self::Deadline => DEADLINE..RULES,
            Self::Rules => RULES..INPUTS - 1,
            Self::Rain => INPUTS - 1..INPUTS,
        }
    }

    /// The name of the input in `row`.
    pub fn name(row: usize) -> &'static str {
        NAMES[row]
    }

    /// The row of the input called `name`.
    pub fn row(name: &str) -> Option<usize> {
        NAMES.iter().position(|&known| known == name)
    }
}
