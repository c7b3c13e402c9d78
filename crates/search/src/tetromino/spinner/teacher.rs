//! The searches that `tumi-train` learns from. This is not part of the stable API.

use tumi_rules::guideline::{Queue, Rules};
use tumi_rules::tetromino::Move;

use super::children::Workspace;
use super::config::{Config, OPTIONS};
use super::eval::parse_network;
pub use super::eval::{BASIC, INPUTS, NAMES, ROLE, RULES};
use super::goal::{DEATH, PAR, PATIENCE, WHOLE};
use super::search::{Search, Sight};
use super::stand::{Stand, Step};
pub use super::style::STYLES;
use crate::guideline::Position;
use crate::{OptionError, Options, Settings, Stop};

/// A player that says what it thinks its positions are worth.
pub struct Teacher {
    config: Config,
    space: Workspace,
}

/// A move, and what the search made of the position before it.
#[derive(Clone, Copy)]
pub struct Advice {
    /// The move.
    pub chosen: Move,
    /// Whether it is the best one.
    pub is_best: bool,
    /// The score of the best one.
    pub score: f32,
    /// What the move is paid.
    pub gain: f32,
    rules: Rules,
    has_enemy: bool,
    after: Stand,
}

impl Teacher {
    /// What a lost game is worth.
    pub const DEATH: f32 = DEATH as f32;
    /// The share of its worth that anything keeps for each move of waiting.
    pub const PATIENCE: f32 = PATIENCE as f32 / WHOLE as f32;

    /// A player of `style` with the text of a `network` file, and a search of this size.
    pub fn new(
        style: &str,
        network: &str,
        [depth, width]: [usize; 2],
    ) -> Result<Self, OptionError> {
        let mut settings = Settings::default();
        settings.set("style", style);
        let mut config = Config::new(&Options::new(&OPTIONS, &settings)?)?;
        config.own_network = Some(parse_network(network).map_err(OptionError::new)?);
        config.sight = Sight { depth, width, guess_width: 0, perfect: 0, ..config.sight };
        Ok(Self { space: Workspace::new(config.simd), config })
    }

    /// The output by which a network says that a stand is worth `score`.
    pub fn output(score: f32) -> f32 {
        (score - PAR as f32) / 1024.0
    }

    /// Searches `position`. With a `whim`, it chooses the move of that rank at first sight instead
    /// of the best. Gives nothing if every move loses.
    pub fn advise(&mut self, position: &Position, whim: Option<usize>) -> Option<Advice> {
        let (rules, state, sight) = (position.rules, position.state, self.config.sight);
        let has_enemy = !position.enemies.is_empty();
        let goal = self.config.goal(rules, &state, has_enemy);
        let search = Search { goal: &goal, sight, node_budget: u64::MAX, stop: &Stop::never() };
        let mut after = Stand::facing(state, &position.enemies);
        let moves = Step::timed(&rules, &state, &state.moves(&rules));
        let found = search.run(std::slice::from_mut(&mut self.space), &after, &moves);
        let best = found.best()?;
        let root = whim.map_or(best.root, |rank| {
            let mut roots: Vec<_> = found.lines.iter().flatten().map(|line| line.root).collect();
            roots.sort_by_key(|&root| -found.first_looks[root]);
            roots[rank % roots.len()]
        });
        let gain = goal.play(&mut after, moves[root])?.1.total() as f32;
        let (is_best, score) = (root == best.root, best.score as f32);
        Some(Advice { chosen: moves[root].chosen, is_best, score, gain, rules, has_enemy, after })
    }

    /// What a network sees after the move of `advice`, with at most `known` pieces in sight.
    pub fn inputs(&mut self, advice: &Advice, known: usize) -> [u16; INPUTS] {
        let (mut after, pieces) = (advice.after, advice.after.state.queue);
        after.state.queue = Queue::default();
        pieces.iter().take(known).for_each(|piece| after.state.queue.push(piece));
        for piece in (known..pieces.len()).rev().filter_map(|place| pieces.get(place)) {
            after.state.bag = after.state.bag.map(|bag| bag.before(piece));
        }
        let goal = self.config.goal(advice.rules, &after.state, advice.has_enemy);
        self.space.inputs(&goal, &after)
    }
}
