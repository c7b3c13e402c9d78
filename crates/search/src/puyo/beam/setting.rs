//! The game that a decision is made in, as the evaluation needs to know it.

use tumi_rules::puyo::batch::Shape;
use tumi_rules::puyo::{COLUMNS, ColorSet, HiddenRow, Rules};

/// What a player builds for. Each aim has its own network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A main chain that uses about the whole field.
    Usual,
    /// Only the longest chains.
    Long,
    /// A quick attack with a main chain behind it.
    Strike,
    /// The most that can be fired before the nuisance of a main chain falls.
    Answer,
}

impl Aim {
    /// What its network is called in a file.
    pub fn role(self) -> &'static str {
        match self {
            Self::Usual => "value",
            Self::Long => "long",
            Self::Strike => "strike",
            Self::Answer => "answer",
        }
    }
}

/// What holds for every field of one decision.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub rules: Rules,
    /// The rules as the kernels take them.
    pub shape: Shape,
    /// The colours to expect.
    pub colors: ColorSet,
    /// Whether nuisance is expected to keep falling, from no enemy that could be read.
    pub rain: bool,
    pub aim: Aim,
}

impl Default for Setting {
    fn default() -> Self {
        Self::new(&Rules::TSU, ColorSet::EMPTY, false)
    }
}

impl Setting {
    pub fn new(rules: &Rules, colors: ColorSet, rain: bool) -> Self {
        Self { rules: *rules, shape: Shape::of(rules), colors, rain, aim: Aim::Usual }
    }

    /// Whether a network sees the field in a mirror. It does if pairs appear on the right, so it
    /// has half as many games to learn.
    pub fn is_mirrored(&self) -> bool {
        self.rules.spawn_column() >= COLUMNS / 2
    }

    /// The column that a network takes for its column `place`, and the other way round.
    pub fn column_at(&self, place: usize) -> usize {
        if self.is_mirrored() { COLUMNS - 1 - place } else { place }
    }

    /// Whether the network's column `place` loses the game when it is full.
    pub fn is_deadly(&self, place: usize) -> bool {
        self.rules.death_columns().any(|column| column == self.column_at(place))
    }

    /// The nearest game that the networks know. They take a fatal hidden row for a field that is
    /// one row lower and has walls for full columns, where no puyo can get that high.
    pub fn for_networks(&self) -> Self {
        let mut rules = self.rules;
        if rules.hidden_row == HiddenRow::Fatal {
            (rules.hidden_row, rules.rows, rules.climb) = (HiddenRow::Live, rules.rows - 1, false);
        }
        Self { rules, shape: Shape::of(&rules), ..*self }
    }

    /// Whether the chains of Tsu fit the field, in a mirror or not. The tables do not matter.
    pub fn builds_like_tsu(&self) -> bool {
        let Rules { pop, rows, hidden_row, climb, spawn, .. } = self.rules;
        (pop, rows, hidden_row, climb) == (4, 12, HiddenRow::Ghost, true)
            && matches!(spawn, 2 | 3)
            && self.rules.death_columns().all(|column| matches!(column, 2 | 3))
    }
}
