//! The candidates and the plan of each move: from the record, or worked out again.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressIterator};
use tumi_film::Analyses;
use tumi_game::{Record, Referee, Turn};
use tumi_search::AiSpec;

use crate::advice::{AdviceArgs, blamed};
use crate::figures::counted;

/// The analyses of the moves with these `numbers`: by the `analysts` if there are any, and
/// otherwise those of the record. No AI that the record names is ever opened.
pub fn gather<'a, R: Referee>(
    record: &Record,
    turns: &[Turn<'a, R>],
    numbers: &BTreeSet<usize>,
    analysts: &[AiSpec],
    advice: &AdviceArgs,
) -> Result<Analyses<'a>> {
    let Some(first) = analysts.first() else {
        return Ok(tumi_film::stored_analyses(turns, numbers));
    };
    let (given, seats) = (analysts.len(), record.players.len());
    let players = counted(seats as u64, "player");
    ensure!(given <= seats, "--ai is given {given} times, but the game has {players}");
    let spec_of = |seat: usize| analysts.get(seat).unwrap_or(first);
    let bar = ProgressBar::new(numbers.len() as u64).with_finish(ProgressFinish::AndClear);
    advice.runner(None)?.consult(|consultation| {
        for (seat, player) in record.players.iter().enumerate() {
            let opened = consultation.open(seat, spec_of(seat), record.setup.game(), player.sight);
            opened.map_err(|error| blamed(error, &format!("{} failed to open", spec_of(seat))))?;
        }
        let analyse = |&number: &usize| {
            let Turn { played, position, .. } = &turns[number - 1];
            let thought = consultation.think(played.seat, position, None).map_err(|error| {
                let spec = spec_of(played.seat);
                blamed(
                    error,
                    &format!("{spec} failed at move {number} (--position {number} prints it)"),
                )
            })?;
            Ok((number, Cow::Owned(thought.analysis)))
        };
        numbers.iter().progress_with(bar).map(analyse).collect()
    })
}
