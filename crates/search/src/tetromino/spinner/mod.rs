//! `spinner`: a beam search under the exact guideline rules, with a learned evaluation.

mod children;
mod config;
mod eval;
mod goal;
mod guess;
mod limits;
mod line;
mod pay;
mod perfect;
mod plan;
mod search;
mod stand;
mod style;
pub mod teacher;

use tumi_rules::guideline::Rules;
use tumi_rules::order::sort_by_key;

use self::children::Workspace;
use self::config::Config;
use self::limits::Limits;
use self::line::Line;
use self::pay::ROW;
pub use self::perfect::perfect_clear;
use self::search::{Search, Sight};
use self::stand::Stand;
use self::style::WEIGHTS;
use super::stacker::{Stacker, only_hold_saves};
use super::{Candidate, Position, TetrominoDecider};
use crate::{Ai, Explanation, OptionError, OptionSpec, Options, Settings, Stop};

/// What a line loses for each move by which it falls short of the longest: more than any score.
const DEPTH_STEP: i64 = 100_000 * ROW as i64;
/// A score's last six digits only break ties, so that the order of the candidates does not matter.
const TIE_BREAKS: i64 = 1_000_000;

/// The default guideline AI: it plays spins, combos and back-to-back clears as far as the rules pay
/// for them, and minds the garbage that waits for it and for its enemy.
///
/// Pass 0 prunes the candidates that lose at once. It leaves a position without guideline rules to
/// [`Stacker`].
///
/// ```
/// use tumi_search::tetromino::Spinner;
/// use tumi_search::{Ai, Stop, decide};
///
/// let position = "rules: ppt\nqueue: TSZ\nboard: ####..####".parse()?;
/// let decision = decide(&mut Spinner::with_options("level=3")?, &position, &Stop::never())?;
/// assert!(decision.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Spinner {
    config: Config,
    spaces: Vec<Workspace>,
    stand_in: Stacker,
    limits: Limits,
    /// The search of this move, if its position has rules.
    turn: Option<Turn>,
}

struct Turn {
    /// The rules as the host tells them, and as it has been seen to play them.
    told: Rules,
    rules: Rules,
    has_enemy: bool,
    start: Stand,
    sight: Sight,
    stop: Stop,
    /// Each candidate's best line, unless it loses at once.
    lines: Vec<(Candidate, Option<Line>)>,
    deepest: usize,
    nodes: u64,
}

impl Turn {
    fn search(
        &mut self,
        config: &Config,
        spaces: &mut [Workspace],
        moves: &[Candidate],
        budget: u64,
    ) {
        let goal = config.goal(self.rules, &self.start.state, self.has_enemy);
        let search =
            Search { goal: &goal, sight: self.sight, node_budget: budget, stop: &self.stop };
        let found =
            search.run(spaces, &self.start, &goal.timed(&self.told, &self.start.state, moves));
        self.deepest = self.deepest.max(found.best().map_or(0, |line| line.depth));
        self.nodes += found.nodes;
        self.lines.extend(moves.iter().copied().zip(found.lines));
    }

    fn shortfall(&self, line: Option<&Line>) -> i64 {
        (line.map_or(0, |line| line.depth) as i64 - self.deepest as i64) * DEPTH_STEP
    }
}

impl Spinner {
    /// The turn, and the candidate's best line. One that was not searched gets a first look now.
    fn line(&mut self, candidate: &Candidate) -> Option<(&Turn, Option<&Line>)> {
        let turn = self.turn.as_mut()?;
        let known = turn.lines.iter().position(|(other, _)| other == candidate);
        let index = known.unwrap_or_else(|| {
            turn.search(&self.config, &mut self.spaces, &[*candidate], 0);
            turn.lines.len() - 1
        });
        Some((turn, turn.lines[index].1.as_ref()))
    }
}

impl Ai for Spinner {
    const NAME: &'static str = "spinner";
    const DESCRIPTION: &'static str =
        "A beam search with a learned evaluation, for guideline rules; plays spins and combos";
    const HONOURED_RULES: &'static [&'static str] = &["*"];
    const OPTIONS: &'static [OptionSpec] = &config::OPTIONS;

    fn create(options: &Options) -> Result<Self, OptionError> {
        let config = Config::new(options)?;
        let style = if options.text("style") == "attack" { "attack" } else { "survive" };
        let mut settings = Settings::default();
        settings.set("style", style);
        for name in ["level", "hold"].into_iter().filter(|name| options.is_given(name)) {
            settings.set(name, options.text(name));
        }
        let stand_in = Stacker::create(&Options::new(Stacker::OPTIONS, &settings)?)?;
        let spaces = (0..config.threads).map(|_| Workspace::new(config.simd)).collect();
        Ok(Self { config, spaces, stand_in, limits: Limits::default(), turn: None })
    }

    fn values_in_force(&self) -> Settings {
        let mut values = Settings::default();
        WEIGHTS.iter().zip(self.config.weights).for_each(|(it, value)| values.set(it.name, value));
        values
    }
}

impl TetrominoDecider for Spinner {
    fn init_evaluator(&mut self, position: &Position, stop: &Stop) {
        self.turn = None;
        let Some(position) = &position.to_guideline() else {
            return self.stand_in.init_evaluator(position, stop);
        };
        let (told, state) = (position.rules, position.state);
        let (mut moves, mut sight) = (position.moves(), self.config.sight);
        if position.candidates.is_some() {
            let mut allowed = state.moves(&told);
            allowed.retain(|candidate| !(candidate.hold && position.is_hold_used));
            self.limits.learn(&told, &state, &allowed, &moves);
        } else {
            self.limits = Limits::default();
        }
        let (rules, has_enemy) = (self.limits.applied_to(told), !position.enemies.is_empty());
        let fate = |it| (position.is_fatal(it), position.garbage_after(it).1);
        sight.holds = sight.holds || only_hold_saves(&moves, fate);
        moves.retain(|candidate| sight.holds || !candidate.hold);
        // The beam keeps the first of equals, so the host's order must not reach it.
        sort_by_key(&mut moves, order);
        moves.dedup();
        let (start, stop) = (Stand::facing(state, &position.enemies), stop.clone());
        let mut turn = Turn {
            told,
            rules,
            has_enemy,
            start,
            sight,
            stop,
            lines: Vec::new(),
            deepest: 0,
            nodes: 0,
        };
        turn.search(
            &self.config,
            &mut self.spaces,
            &moves,
            position.node_budget.unwrap_or(u64::MAX),
        );
        self.turn = Some(turn);
    }

    fn prepare_evaluate(&mut self, pass: u32, position: &Position, candidate: &Candidate) -> bool {
        match self.line(candidate) {
            Some((turn, line)) => line.is_some() && (turn.sight.holds || !candidate.hold),
            None => self.stand_in.prepare_evaluate(pass, position, candidate),
        }
    }

    fn evaluate_tumi(&mut self, position: &Position, candidate: &Candidate) -> i64 {
        let Some((turn, line)) = self.line(candidate) else {
            return self.stand_in.evaluate_tumi(position, candidate);
        };
        // Of moves that the search gives up, one that the rules let live is still the best.
        let score =
            line.map_or_else(|| -i64::from(position.is_fatal(*candidate)), |it| it.score.into());
        (turn.shortfall(line) + score) * TIE_BREAKS - order(candidate)
    }

    fn explain_tumi(&mut self, position: &Position, candidate: &Candidate) -> Option<Explanation> {
        let Some((_, line)) = self.line(candidate) else {
            return self.stand_in.explain_tumi(position, candidate);
        };
        let Some(&line) = line else { return Some(Explanation::new("loses the game")) };
        let (turn, config) = (self.turn.as_ref()?, &self.config);
        let goal = config.goal(turn.rules, &turn.start.state, turn.has_enemy);
        let explanation = plan::explain(&goal, &turn.start, &line);
        let explanation = explanation.with_moves(line.moves.iter().flatten().map(|it| it.chosen));
        let explanation = match turn.shortfall(Some(&line)) {
            0 => Explanation { worth: Some(plan::in_rows(line.score.into())), ..explanation },
            shortfall => explanation.term("dropped early", plan::in_rows(shortfall)),
        };
        Some(explanation.term("nodes", turn.nodes as f64))
    }
}

/// A number below [`TIE_BREAKS`] that no other move has. Those with hold come last.
fn order(candidate: &Candidate) -> i64 {
    let Candidate { placement, hold, spin, .. } = *candidate;
    i64::from(hold) << 17 | i64::from(placement.code()) << 2 | spin as i64
}
