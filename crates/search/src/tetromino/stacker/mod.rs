//! The strong tetromino player.

mod features;
mod options;
mod search;

use tumi_rules::order::sort_by_key;

use self::features::WEIGHTS;
use self::search::{Line, Search};
use super::{Candidate, Position, TetrominoDecider};
use crate::{Ai, Explanation, OptionError, OptionSpec, Options, Stop};

/// What a line loses for each piece by which it falls short of the deepest: more than any value.
const DEPTH_STEP: i64 = 100_000_000;

/// A score's last five digits only break ties, so that the order of the candidates does not matter.
const TIE_BREAKS: i64 = 100_000;

/// The default tetrix AI: a beam search over weighted board features.
///
/// Pass 0 prunes the candidates that lose at once. Those that the search followed furthest score
/// highest, and among them those with the best value.
///
/// ```
/// use tumi_search::tetromino::Stacker;
/// use tumi_search::{Ai, Stop, decide};
///
/// let position = "queue: TSZ\nboard: ####..####".parse()?;
/// let decision = decide(&mut Stacker::with_options("level=3")?, &position, &Stop::never())?;
/// assert!(decision.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Stacker {
    search: Search,
    /// Whether the options let it hold by choice. [`Search::hold`] is for the current move.
    likes_hold: bool,
    stop: Stop,
    lines: Vec<(Candidate, Line)>,
    deepest: usize,
}

impl Stacker {
    /// The candidate's best line. One that only the host knew of is searched now, on its own.
    fn line(&mut self, position: &Position, candidate: Candidate) -> &Line {
        let known = self.lines.iter().position(|&(other, _)| other == candidate);
        let index = known.unwrap_or_else(|| {
            self.add_lines(position, &[candidate]);
            self.lines.len() - 1
        });
        &self.lines[index].1
    }

    fn add_lines(&mut self, position: &Position, candidates: &[Candidate]) {
        let lines = self.search.run(position, candidates, &|| self.stop.is_set());
        self.lines.extend(candidates.iter().copied().zip(lines));
    }

    fn shortfall(&self, line: &Line) -> i64 {
        (line.depth as i64 - self.deepest as i64) * DEPTH_STEP
    }

    fn allows(&self, candidate: &Candidate) -> bool {
        self.search.hold || !candidate.hold
    }
}

impl Ai for Stacker {
    const NAME: &'static str = "stacker";
    const DESCRIPTION: &'static str =
        "A beam search that clears four rows at a time and digs out of garbage";
    const HONOURED_RULES: &'static [&'static str] = &["*"];
    const OPTIONS: &'static [OptionSpec] = &options::OPTIONS;

    fn create(options: &Options) -> Result<Self, OptionError> {
        let search = options::search(options);
        Ok(Self {
            likes_hold: search.hold,
            search,
            stop: Stop::never(),
            lines: Vec::new(),
            deepest: 0,
        })
    }

    fn values_in_force(&self) -> crate::Settings {
        let mut values = crate::Settings::default();
        let named = features::WEIGHTS.iter().zip(self.search.weights);
        named.for_each(|(weight, value)| values.set(weight.name, value));
        values
    }
}

impl TetrominoDecider for Stacker {
    fn init_evaluator(&mut self, position: &Position, stop: &Stop) {
        let mut candidates = position.moves();
        let fate = |it| (position.is_fatal(it), position.garbage_after(it).1);
        self.search.hold = self.likes_hold || only_hold_saves(&candidates, fate);
        candidates.retain(|candidate| self.allows(candidate));
        // The beam keeps the first of equals, so the host's order must not reach it.
        sort_by_key(&mut candidates, |it| (it.placement.code(), it.hold, it.spin));
        candidates.dedup();
        self.stop = stop.clone();
        self.lines.clear();
        self.add_lines(position, &candidates);
        self.deepest = self.lines.iter().map(|(_, line)| line.depth).max().unwrap_or(0);
    }

    fn prepare_evaluate(&mut self, _: u32, position: &Position, candidate: &Candidate) -> bool {
        self.allows(candidate) && self.line(position, *candidate).lives()
    }

    fn evaluate_tumi(&mut self, position: &Position, candidate: &Candidate) -> i64 {
        let mut line = *self.line(position, *candidate);
        if !self.allows(candidate) {
            line.depth = 0;
        }
        let value = line.value.clamp(1 - DEPTH_STEP / 2, DEPTH_STEP / 2 - 1);
        let tie_break = 2 * i64::from(candidate.placement.code()) + i64::from(candidate.hold);
        (self.shortfall(&line) + value) * TIE_BREAKS - tie_break
    }

    fn explain_tumi(&mut self, position: &Position, candidate: &Candidate) -> Option<Explanation> {
        let line = *self.line(position, *candidate);
        let worths = line.counts().into_iter().zip(self.search.weights);
        let worths = worths.map(|(count, weight)| count * i64::from(weight));
        let mut terms: Vec<_> = WEIGHTS.iter().map(|weight| weight.name).zip(worths).collect();
        terms.push(("blur", line.blur));
        let in_sight: i64 = terms.iter().map(|(_, worth)| worth).sum();
        terms.extend([
            ("unseen pieces", line.value - in_sight),
            ("dropped early", self.shortfall(&line)),
        ]);
        terms.retain(|&(_, worth)| worth != 0);
        let add = |explanation: Explanation, (name, worth)| explanation.term(name, worth as f64);
        let moves = line.moves().iter().map(|&(placement, _)| placement);
        let explanation = Explanation::new(describe(position, &line)).with_moves(moves);
        Some(terms.into_iter().fold(explanation, add))
    }
}

/// Whether a move with hold lives longer than every move without it. `fate` says whether a move
/// loses at once, and whether the game goes on after the garbage.
pub(super) fn only_hold_saves(
    candidates: &[Candidate],
    fate: impl Fn(Candidate) -> (bool, bool),
) -> bool {
    let longest_life = |hold| {
        let life = |&it: &Candidate| match fate(it) {
            (true, _) => 0,
            (false, goes_on) => 1 + u8::from(goes_on),
        };
        candidates.iter().filter(|it| it.hold == hold).map(life).max()
    };
    longest_life(true).is_some_and(|with_hold| Some(with_hold) > longest_life(false))
}

fn describe(position: &Position, line: &Line) -> String {
    if !line.lives() {
        return "loses the game".to_owned();
    }
    let has_holes = position.board.columns().iter().any(|&column| features::has_holes(column));
    let aim = match line.moves().iter().map(|&(_, cleared)| cleared).max() {
        Some(4..) => "attack",
        _ if has_holes => "dig",
        Some(1..) => "clear",
        _ => "build",
    };
    let moves = line.moves().iter().map(|&(placement, cleared)| match cleared {
        0 => format!("{} at {placement}", placement.piece()),
        _ => format!("{} at {placement} clears {cleared}", placement.piece()),
    });
    format!("{aim}: {}", moves.collect::<Vec<_>>().join(", then "))
}
