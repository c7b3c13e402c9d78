//! Bonuses that grow with the length of a run.

/// A bonus for each step of a run. The last entry repeats for ever.
///
/// ```
/// use tumi_rules::guideline::Ladder;
///
/// let ladder = Ladder::new(&[0, 1, 2]);
/// assert_eq!((ladder.at(1), ladder.at(9)), (1, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ladder([u8; Self::MAX_STEPS]);

impl Ladder {
    /// The most entries that a ladder holds.
    pub const MAX_STEPS: usize = 32;

    /// The ladder with the first [`MAX_STEPS`](Self::MAX_STEPS) of `entries`; all zeros if there
    /// are none.
    pub const fn new(entries: &[u8]) -> Self {
        let mut steps = [0; Self::MAX_STEPS];
        let (mut step, mut bonus) = (0, 0);
        while step < Self::MAX_STEPS {
            if step < entries.len() {
                bonus = entries[step];
            }
            steps[step] = bonus;
            step += 1;
        }
        Self(steps)
    }

    /// The bonus at `step`, counted from 0.
    #[inline]
    pub fn at(&self, step: usize) -> u8 {
        self.0[step.min(Self::MAX_STEPS - 1)]
    }

    /// The fewest entries that make this ladder.
    pub fn entries(&self) -> &[u8] {
        let last_change = self.0.windows(2).rposition(|pair| pair[0] != pair[1]);
        &self.0[..last_change.map_or(1, |step| step + 2)]
    }
}
