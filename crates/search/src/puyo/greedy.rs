//! `greedy`: the player that a hobby engine has.

use tumi_rules::puyo::{COLUMNS, Field, Pair, Rules};

use super::{Candidate, Position, Puyo, break_ties};
use crate::{Ai, Decider, DeciderError, Explanation, OptionError, OptionSpec, Options, Stop};

/// The score of a move that loses.
const DEAD: i64 = -(1 << 40);
/// What firing adds to a chain's points, so that no quiet field comes near it.
const FIRED: i64 = 1 << 30;
/// What two neighbours of one colour are worth, where a puyo costs 1 for each row up.
const NEIGHBOURS: i64 = 10;
/// A field is high once a death column has this few empty cells.
const HEADROOM: usize = 3;

/// The `greedy` AI. It likes neighbours of one colour and a low field, and fires the first chain
/// that is long enough. Once nuisance is due or the field is high, any chain is.
///
/// ```
/// use tumi_search::puyo::{Greedy, Position};
/// use tumi_search::{Ai, Stop, decide};
///
/// let position: Position = "RRR...\nqueue: RG".parse()?;
/// let decision = decide(&mut Greedy::with_options("fire=1")?, &position, &Stop::never())?;
/// assert_eq!(position.rules.resolve(&decision.best().unwrap().after).steps, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Greedy {
    plies: usize,
    fire: u32,
    /// The steps that are enough in this move.
    enough: u32,
}

impl Ai for Greedy {
    const NAME: &'static str = "greedy";
    const DESCRIPTION: &'static str =
        "A hobby engine's player: joins colours, and fires the first chain that is long enough";
    const HONOURED_RULES: &'static [&'static str] = &["*"];
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec::integer("plies", [1, 3], 2, "pairs that it looks at, this one included"),
        OptionSpec::integer("fire", [1, 19], 4, "the steps of a chain that it fires unprovoked"),
    ];

    fn create(options: &Options) -> Result<Self, OptionError> {
        let (plies, fire) = (options.integer("plies") as usize, options.integer("fire") as u32);
        Ok(Self { plies, fire, enough: fire })
    }
}

impl Greedy {
    /// The score of a field on which a pair has just `landed`, with the pairs `next` to come.
    fn score(&self, rules: &Rules, landed: &Field, next: &[Pair]) -> i64 {
        let chain = rules.resolve(landed);
        if rules.is_dead(&chain.field) {
            return DEAD;
        }
        if chain.steps >= self.enough {
            return FIRED * (1 + next.len() as i64) + i64::from(chain.score);
        }
        let Some((&pair, rest)) = next.split_first() else { return liking(&chain.field) };
        let score = |at| self.score(rules, &rules.land(&chain.field, pair, at).0, rest);
        // Living one move longer is better than not.
        rules.reachable(&chain.field).iter().map(score).max().unwrap_or(DEAD) + 1
    }
}

fn liking(field: &Field) -> i64 {
    let entry = field.to_entry();
    let planes = |column: usize| [0, 1, 2].map(|plane| entry[plane * COLUMNS + column]);
    let alike = |[a, b, c]: [u16; 3], [x, y, z]: [u16; 3]| {
        let colored = (a | b | c) & !(b & c);
        i64::from((colored & !(a ^ x | b ^ y | c ^ z)).count_ones())
    };
    let column = |at: usize| {
        let above = alike(planes(at), planes(at).map(|plane| plane >> 1));
        let beside = if at > 0 { alike(planes(at), planes(at - 1)) } else { 0 };
        let height = field.height(at) as i64;
        NEIGHBOURS * (above + beside) - height * (height + 1) / 2
    };
    (0..COLUMNS).map(column).sum()
}

impl Decider<Puyo> for Greedy {
    fn last_pass(&mut self) -> Result<u32, DeciderError> {
        Ok(0)
    }

    fn init(&mut self, position: &Position, _: &Stop) -> Result<(), DeciderError> {
        let Position { field, rules, standing, .. } = position;
        let is_high = |column| field.height(column) + HEADROOM >= rules.visible_rows();
        let is_pressed = standing.incoming() > 0 || rules.death_columns().any(is_high);
        self.enough = if is_pressed { 1 } else { self.fire };
        Ok(())
    }

    fn prepare(&mut self, _: u32, _: &Position, _: &Candidate) -> Result<bool, DeciderError> {
        Ok(true)
    }

    fn evaluate(&mut self, position: &Position, it: &Candidate) -> Result<i64, DeciderError> {
        let next = &position.queue[1..self.plies.min(position.queue.len())];
        Ok(break_ties(self.score(&position.rules, &it.after, next), &it.landing))
    }

    fn explain(
        &mut self,
        position: &Position,
        it: &Candidate,
    ) -> Result<Option<Explanation>, DeciderError> {
        let chain = position.rules.resolve(&it.after);
        let plan = match chain.steps {
            steps if steps >= self.enough => format!("fire: a chain of {steps} is long enough"),
            _ => format!("build: it waits for a chain of {}", self.enough),
        };
        Ok(Some(Explanation::new(plan).term("liking", liking(&chain.field) as f64)))
    }
}
