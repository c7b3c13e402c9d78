//! The order of a decider's calls: prune in passes, then score the survivors.

use crate::{DeciderError, ErrorKind, MAX_PASS};

/// What became of a candidate. Better verdicts compare greater.
///
/// ```
/// use tumi_search::Verdict;
///
/// assert!(Verdict::Scored(-5) > Verdict::Pruned(0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The AI pruned it in this pass.
    Pruned(u32),
    /// The decision was stopped before the AI scored it.
    Skipped,
    /// The AI gave it this score.
    Scored(i64),
}

impl Verdict {
    /// The score, if it got one.
    pub fn score(self) -> Option<i64> {
        if let Self::Scored(score) = self { Some(score) } else { None }
    }

    /// The pass that pruned it, if one did.
    pub fn pruned_in(self) -> Option<u32> {
        if let Self::Pruned(pass) = self { Some(pass) } else { None }
    }
}

/// Fills in `verdicts`, which start as [`Verdict::Skipped`], and gives the passes that would have
/// pruned everything. It is the part of [`decide`](crate::decide) that knows no game.
///
/// `ask` gets a candidate's place and a pass, and gives 0 to prune it. With no pass, it gives the
/// score. It gives `None` to end early.
///
/// ```
/// use tumi_search::{Verdict, run_passes};
///
/// let mut verdicts = [Verdict::Skipped; 2];
/// run_passes(&mut verdicts, 0, |place, _| Ok(Some(7 * place as i64)))?;
/// assert_eq!(verdicts, [Verdict::Pruned(0), Verdict::Scored(7)]);
/// # Ok::<(), tumi_search::DeciderError>(())
/// ```
pub fn run_passes(
    verdicts: &mut [Verdict],
    last_pass: u32,
    mut ask: impl FnMut(usize, Option<u32>) -> Result<Option<i64>, DeciderError>,
) -> Result<Vec<u32>, DeciderError> {
    if last_pass > MAX_PASS {
        let message =
            format!("the AI's last pass is {last_pass}, but at most {MAX_PASS} is allowed");
        return Err(DeciderError::new(ErrorKind::Failed, message));
    }
    let mut ignored_passes = Vec::new();
    for pass in (0..=last_pass).map(Some).chain([None]) {
        let survivors = verdicts.iter_mut().enumerate().filter(|it| *it.1 == Verdict::Skipped);
        for (place, verdict) in survivors {
            match (ask(place, pass)?, pass) {
                (None, _) => return Ok(ignored_passes),
                (Some(score), None) => *verdict = Verdict::Scored(score),
                (Some(0), Some(pass)) => *verdict = Verdict::Pruned(pass),
                _ => {}
            }
        }
        if let Some(pass) = pass.filter(|_| !verdicts.contains(&Verdict::Skipped)) {
            ignored_passes.push(pass);
            let pruned_now = verdicts.iter_mut().filter(|it| **it == Verdict::Pruned(pass));
            pruned_now.for_each(|verdict| *verdict = Verdict::Skipped);
        }
    }
    Ok(ignored_passes)
}
