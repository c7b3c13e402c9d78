//! `beam`: a batched beam search over guessed queues, with a learned evaluation.

mod account;
mod children;
mod config;
mod credit;
mod duel;
mod eval;
mod exchange;
mod finish;
mod goal;
mod guess;
mod levels;
mod line;
mod match_inputs;
mod opening;
mod plan;
mod planner;
mod rank;
mod route;
mod scale;
mod scout;
mod search;
mod setting;
mod sparring;
mod strike;
pub mod teacher;
mod think;
mod thought;
mod threat;
mod timing;
mod units;
mod watch;
mod weights;
mod workspace;

use tumi_rules::puyo::PlacementSet;

use self::config::Config;
use self::planner::Planner;
use self::think::think;
use self::thought::Thought;
use self::units::ONE;
use self::watch::Watch;
use super::{Candidate, Position, Puyo, Shown, break_ties};
use crate::notice::note_ignored;
use crate::{Ai, Decider, DeciderError, Explanation, OptionError, OptionSpec, Options, Stop};

/// The last pass prunes the moves that trail the best by more than this.
const HOPELESS: i32 = ONE / 8;

/// The default Puyo AI.
///
/// Pass 0 prunes fatal moves and pass 1 duplicates. Pass 2 searches, and prunes what trails the
/// best by more than 0.125. A score is 81,920,000 times a value, and its last four digits only break
/// ties. In a duel a value is an eighth of the base 2 logit of winning.
///
/// ```
/// use tumi_search::puyo::{Beam, Position};
/// use tumi_search::{Ai, Stop, decide};
///
/// let position: Position = "RRR...\nqueue: RG".parse()?;
/// let decision = decide(&mut Beam::with_options("target=40")?, &position, &Stop::never())?;
/// assert_eq!(position.rules.resolve(&decision.best().unwrap().after).steps, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Beam {
    /// It is large, and a host's thread may have a small stack.
    planner: Box<Planner>,
    watch: Watch,
    stop: Stop,
    shown: Shown,
    /// The placements that the host has shown in this move.
    offered: PlacementSet,
    thought: Option<Thought>,
}

impl Ai for Beam {
    const NAME: &'static str = "beam";
    const DESCRIPTION: &'static str =
        "Vectorised beam search with a learned evaluation; reads its enemy";
    const HONOURED_RULES: &'static [&'static str] = &["*"];
    const OPTIONS: &'static [OptionSpec] = config::OPTIONS;

    fn create(options: &Options) -> Result<Self, OptionError> {
        note_ignored(Self::NAME, &options.retired());
        Ok(Self {
            planner: Box::new(Planner::new(Config::new(options)?)),
            watch: Watch::default(),
            stop: Stop::never(),
            shown: Shown::default(),
            offered: PlacementSet::default(),
            thought: None,
        })
    }
}

impl Beam {
    /// Searches, unless that has been done in this move.
    fn thought(&mut self, position: &Position) -> &Thought {
        self.thought.get_or_insert_with(|| {
            think(&mut self.planner, &self.watch.complete(position), self.offered, &self.stop)
        })
    }
}

type Answer<T> = Result<T, DeciderError>;

impl Decider<Puyo> for Beam {
    fn last_pass(&mut self) -> Answer<u32> {
        Ok(2)
    }

    fn init(&mut self, _: &Position, stop: &Stop) -> Answer<()> {
        self.stop = stop.clone();
        self.shown.clear();
        self.offered = PlacementSet::default();
        self.thought = None;
        Ok(())
    }

    fn prepare(&mut self, pass: u32, position: &Position, it: &Candidate) -> Answer<bool> {
        Ok(match pass {
            0 => {
                self.offered = self.offered.iter().chain([it.placement]).collect();
                !position.rules.is_dead(&position.rules.resolve(&it.after).field)
            }
            1 => !self.shown.is_duplicate(it.placement.index(), &it.landing),
            _ => {
                let thought = self.thought(position);
                let best = thought.best().map_or(i32::MIN / 2, |best| thought.score(best));
                thought.score(it.placement.index()) >= best - HOPELESS
            }
        })
    }

    fn evaluate(&mut self, position: &Position, it: &Candidate) -> Answer<i64> {
        let score = self.thought(position).score(it.placement.index());
        Ok(break_ties(score.into(), &it.landing))
    }

    fn explain(&mut self, position: &Position, it: &Candidate) -> Answer<Option<Explanation>> {
        Ok(self.explanation(position, it))
    }
}

impl Beam {
    fn explanation(&mut self, position: &Position, candidate: &Candidate) -> Option<Explanation> {
        self.thought(position);
        let (thought, root) = (self.thought.as_ref()?, candidate.placement.index());
        let Thought { goal, nodes, is_in_danger, .. } = thought;
        let (worth, opening) = (thought.worth(root), thought.opening(root));
        let chain = goal.setting.rules.resolve(&candidate.after);

        let value = (f64::from(worth.value) * 1000.0 / f64::from(ONE)).round() / 1000.0;
        let mut explanation = Explanation::new(plan::describe(
            goal,
            &position.field,
            &chain,
            &worth.account,
            *is_in_danger,
            opening,
        ))
        .term("value", value);
        if let Some(chance) = thought.chance(root) {
            explanation = explanation.term("win", (chance * 1000.0).round() / 10.0);
        }
        // The last search may have been of another position.
        let evaluator = &mut self.planner.spaces[0].evaluator;
        evaluator.start(&goal.setting);
        for (name, value) in evaluator.terms(&chain.field) {
            explanation = explanation.term(name, value);
        }
        if goal.duel.is_some() || goal.may_drop() {
            explanation = explanation.term("due", goal.puyos(goal.opening_account.owed));
        }
        explanation.chain = plan::planned_chain(&chain, &worth.account);
        let moves = route::route(position, candidate.placement, &worth.account);
        Some(explanation.with_moves(moves).term("nodes", *nodes as f64))
    }
}
