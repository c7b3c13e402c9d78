//! How the terminal shows the positions of each game.

use tumi_game::Presented;
use tumi_plugin::Playable;
use tumi_search::Game;
use tumi_search::guideline::Guideline;
use tumi_search::puyo::{self, Puyo};
use tumi_search::tetrix::Tetrix;

use crate::paint;

/// A game whose positions can be printed.
pub trait Painted: Playable + Presented {
    /// The field, with `choice` on it, and the queue.
    fn paint(position: &Self::Position, choice: Option<&Self::Candidate>) -> Vec<String>;
}

impl Painted for Puyo {
    fn paint(position: &puyo::Position, choice: Option<&puyo::Candidate>) -> Vec<String> {
        let mut lines = paint::field(choice.map_or(&position.field, |choice| &choice.after));
        lines.push(Self::face(position).queue_line());
        lines
    }
}

impl Painted for Tetrix {
    fn paint(position: &Self::Position, choice: Option<&Self::Candidate>) -> Vec<String> {
        let mut lines = paint::board(&position.board, choice.map(|choice| choice.placement));
        lines.push(Self::face(position).queue_line());
        lines
    }
}

impl Painted for Guideline {
    fn paint(position: &Self::Position, choice: Option<&Self::Candidate>) -> Vec<String> {
        Tetrix::paint(&Self::in_family(position), choice)
    }
}
