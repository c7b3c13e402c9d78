//! The searches that `tumi-train` learns from. This is not part of the stable API.

use tumi_rules::guideline::Rules;
use tumi_rules::rng::Rng;
use tumi_rules::tetromino::Move;

use super::children::{View, Workspace};
use super::config::{Config, OPTIONS};
use super::eval::Networks;
pub use super::eval::{BASIC, INPUTS, NAMES, ROLES, RULES, SPINS};
use super::goal::{DEATH, PAR, PATIENCE, WHOLE};
use super::search::{Search, Sight};
use super::stand::Stand;
pub use super::style::STYLES;
use crate::guideline::Position;
use crate::{OptionError, Options, Settings, Stop};

/// One move in so many is chosen at first sight, so that boards which only look good are met.
const WHIMS: usize = 12;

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
    /// The stand after the move, with no piece in sight and with some.
    after: [Stand; 2],
    /// The stand after another likely move.
    rival: Stand,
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
        // The network learns what a board could send, whether or not a player then holds back.
        settings.set("restraint", 0.0);
        let mut config = Config::new(&Options::new(&OPTIONS, &settings)?)?;
        config.own_networks = Some(Networks::parse(network).map_err(OptionError::new)?);
        config.sight = Sight { depth, width, guess_width: 0, perfect: 0, ..config.sight };
        Ok(Self { space: Workspace::new(config.simd), config })
    }

    /// The output by which a network says that a stand is worth `score`.
    pub fn output(score: f32) -> f32 {
        (score - PAR as f32) / 1024.0
    }

    /// Searches `position`. Gives nothing if every move loses.
    pub fn advise(&mut self, position: &Position, rng: &mut Rng) -> Option<Advice> {
        let (rules, state, sight) = (position.rules, position.state, self.config.sight);
        let has_enemy = !position.enemies.is_empty();
        let goal = self.config.goal(rules, &state, has_enemy);
        let search = Search { goal: &goal, sight, node_budget: u64::MAX, stop: &Stop::never() };
        let start = Stand::facing(state, &position.enemies);
        let moves = goal.timed(&rules, &state, &state.moves(&rules));
        let found = search.run(std::slice::from_mut(&mut self.space), &start, &moves);
        let best = found.best()?;
        let mut roots: Vec<_> = found.lines.iter().flatten().map(|line| line.root).collect();
        roots.sort_by_key(|&root| -found.first_looks[root]);
        let [whim, other] = [4, 7].map(|n| roots[rng.below(n) * rng.below(n) % roots.len()]);
        let root = if rng.below(WHIMS) == 0 { whim } else { best.root };

        let (mut after, mut rival) = (start, start);
        let gain = goal.play(&mut after, moves[root])?.1.total() as f32;
        goal.play(&mut rival, moves[other])?;
        let known = [0, 1 + rng.below(usize::from(rules.previews).max(1))];
        Some(Advice {
            chosen: moves[root].chosen,
            is_best: root == best.root,
            score: best.score as f32,
            gain,
            rules,
            has_enemy,
            after: known.map(|known| knowing(after, known)),
            rival: knowing(rival, known[rng.below(2)]),
        })
    }

    /// Two things that the full network may see after each move of one player's `game`.
    pub fn inputs(&mut self, game: &[Advice]) -> Vec<[u16; INPUTS]> {
        let Some(first) = game.first() else { return Vec::new() };
        let goal = self.config.goal(first.rules, &first.rival.state, first.has_enemy);
        let stands: Vec<_> = game.iter().flat_map(|advice| advice.after).collect();
        self.space.views(goal.look(), goal.ceiling, &stands).into_iter().map(|it| it.0).collect()
    }

    /// What a glance, if there is one, sees of a likely stand at each move of `game`, with the
    /// output of the full network for that stand.
    pub fn glimpses(&mut self, game: &[Advice]) -> Vec<View> {
        let Some(first) = game.first() else { return Vec::new() };
        let goal = self.config.goal(first.rules, &first.rival.state, first.has_enemy);
        let Some(glance) = goal.glance() else { return Vec::new() };
        let stands: Vec<_> = game.iter().map(|advice| advice.rival).collect();
        let [seen, said] =
            [glance, goal.look()].map(|it| self.space.views(it, goal.ceiling, &stands));
        seen.into_iter().zip(said).map(|((inputs, _), (_, output))| (inputs, output)).collect()
    }
}

/// `stand` with at most `known` pieces in sight.
fn knowing(mut stand: Stand, known: usize) -> Stand {
    let pieces = std::mem::take(&mut stand.state.queue);
    pieces.iter().take(known).for_each(|piece| stand.state.queue.push(piece));
    for piece in (known..pieces.len()).rev().filter_map(|place| pieces.get(place)) {
        stand.state.bag = stand.state.bag.map(|bag| bag.before(piece));
    }
    stand
}
