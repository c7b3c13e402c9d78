//! What one player met in a game, and what a match network should learn from it.

use tumi_search::puyo::teacher::{MATCH_INPUTS, MatchInputs};

use super::inputs::{FIRST_INPUTS, Sample, from_first, sample};
use crate::stored::Stored;

/// How much of a later surprise is laid at the door of the move before.
const TRACE: f32 = 0.8;

/// One move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// The inputs of the move that was made.
    pub made: MatchInputs,
    /// Those of the move that looked best, if another was tried.
    pub best: Option<MatchInputs>,
}

/// One player's moves in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Episode {
    pub(super) steps: Vec<Step>,
    /// 2 for a win, 1 for a draw and 0 for a loss.
    pub(super) half_points: u8,
}

impl Episode {
    /// A sample for each move. `chances` gives the network's present opinion of some samples.
    ///
    /// A move's target is the chance after the best next move, and a share of every later surprise.
    /// So a move that was only tried out does not count against those before it.
    pub(super) fn lessons(&self, chances: impl Fn(&[Sample]) -> Vec<f32>) -> Vec<Sample> {
        let mut lessons: Vec<_> = self.steps.iter().map(|step| sample(&step.made)).collect();
        let (made, mut target) = (chances(&lessons), f32::from(self.half_points) / 2.0);
        for ((lesson, step), made) in lessons.iter_mut().zip(&self.steps).zip(made).rev() {
            lesson.target = target;
            let best = step.best.as_ref().map_or(made, |best| chances(&[sample(best)])[0]);
            target = best + TRACE * (target - made);
        }
        lessons
    }
}

/// For each step, 3 and its inputs, or 4 and those of both moves; then 0 and the result. Version 1
/// has 1 and 2 for those, and its own inputs.
impl Stored for Episode {
    fn put(&self, bytes: &mut Vec<u8>) {
        for Step { made, best } in &self.steps {
            bytes.push(3 + u8::from(best.is_some()));
            bytes.extend(made.iter().chain(best.iter().flatten()));
        }
        bytes.extend([0, self.half_points]);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let mut steps = Vec::new();
        loop {
            let &count = bytes.split_off_first()?;
            let mut inputs = || match count {
                ..3 => bytes.split_off(..FIRST_INPUTS).map(from_first),
                _ => bytes.split_off(..MATCH_INPUTS)?.try_into().ok(),
            };
            match count {
                0 => break,
                1 | 3 => steps.push(Step { made: inputs()?, best: None }),
                2 | 4 => steps.push(Step { made: inputs()?, best: Some(inputs()?) }),
                _ => return None,
            }
        }
        let half_points = *bytes.split_off_first().filter(|&&half_points| half_points <= 2)?;
        Some(Self { steps, half_points })
    }
}
