//! What has moved over a whole suite, in a few figures.

use std::collections::BTreeMap;

use serde::Serialize;

use super::finding::{Finding, Status};
use super::scores::SCORE;

/// The changes of the positions whose choice or scores have changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Review {
    /// The score, then each term that moved: those in the most positions first.
    pub terms: Vec<MovedTerm>,
    /// The positions in which other candidates are pruned, or in another pass.
    pub pruning_changed: u64,
    /// The positions that keep their choice and have another plan, chain or note.
    pub plan_changed: u64,
    /// The choices that stand but have lost at least half of their lead, the most endangered first.
    pub close_calls: Vec<CloseCall>,
}

/// How one term has moved, over every candidate that has a score in both snapshots.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct MovedTerm {
    /// The term's name, or `(score)`.
    pub name: String,
    /// In how many positions it moved.
    pub positions: u64,
    /// For how many candidates it moved.
    pub candidates: u64,
    /// The median of those changes; none if the term was never finite in both snapshots.
    pub median: Option<f64>,
    /// The change that is furthest from zero.
    pub largest: Option<f64>,
    /// The position of that change.
    pub position: String,
    /// Its candidate.
    pub candidate: String,
}

/// A choice whose lead over the next best move has shrunk.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct CloseCall {
    /// The position.
    pub name: String,
    /// The move that is still chosen.
    pub choice: String,
    /// The move that is now next best.
    pub runner_up: String,
    /// The lead in the stored snapshot.
    pub old_gap: u64,
    /// The lead now.
    pub gap: u64,
}

impl Review {
    /// Sums up `findings`.
    pub fn of(findings: &[Finding]) -> Self {
        let mut review = Self::default();
        let mut by_term = BTreeMap::<&str, Vec<_>>::new();
        for finding in findings {
            let differences = &finding.differences;
            for movement in &differences.movements {
                by_term.entry(&movement.term).or_default().push((&*finding.name, movement));
            }
            review.pruning_changed += u64::from(differences.pruning);
            review.plan_changed +=
                u64::from(differences.plan && finding.status == Status::ScoresChanged);
            let lead = differences.lead.as_ref().filter(|lead| 2 * lead.new <= lead.old);
            review.close_calls.extend(lead.map(|lead| CloseCall {
                name: finding.name.clone(),
                choice: finding.choice.clone().unwrap_or_default(),
                runner_up: lead.runner_up.clone(),
                old_gap: lead.old as u64,
                gap: lead.new as u64,
            }));
        }
        for (name, moved) in by_term {
            let mut changes: Vec<f64> = moved.iter().filter_map(|it| it.1.change).collect();
            changes.sort_by(f64::total_cmp);
            let size = |index: &usize| moved[*index].1.change.map_or(-1.0, f64::abs);
            let largest = (0..moved.len()).rev().max_by(|a, b| size(a).total_cmp(&size(b)));
            let (position, movement) = moved[largest.unwrap_or(0)];
            review.terms.push(MovedTerm {
                name: name.to_owned(),
                positions: moved.chunk_by(|a, b| a.0 == b.0).count() as u64,
                candidates: moved.len() as u64,
                median: changes.get(changes.len() / 2).copied(),
                largest: movement.change,
                position: position.to_owned(),
                candidate: movement.candidate.clone(),
            });
        }
        review
            .terms
            .sort_by_key(|it| std::cmp::Reverse((it.name == SCORE, it.positions, it.candidates)));
        let left = |call: &CloseCall| call.gap as f64 / call.old_gap as f64;
        review.close_calls.sort_by(|a, b| left(a).total_cmp(&left(b)));
        review
    }
}
