//! A whole position, and its translation to and from the mirrored arguments.

use tumi_rules::puyo::{ColorSet, Field, Key, Landing, Pace, Pair, Placement, PlacementSet};

use super::{Context, EnemyState, Ledger, Rules};
use crate::Stop;

/// The most pairs that the mirrored calls are shown, the one being placed included.
pub const MAX_QUEUE: usize = 3;
/// The most pairs that a position may hold, the one being placed included.
pub const MAX_PAIRS: usize = 8;
/// The most enemies in a position.
pub const MAX_ENEMIES: usize = 16;

/// Another player.
///
/// ```
/// use tumi_search::puyo::Enemy;
///
/// assert!(Enemy::under("RRRR..".parse()?, &Default::default()).state.chain.is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Enemy {
    /// Its field, which may be caught mid-chain.
    pub field: Field,
    /// What else is known of it.
    pub state: EnemyState,
}

clone_reusing!(Enemy: state);

impl Enemy {
    /// An enemy known by its field alone. It is chaining if puyos float or are about to pop.
    pub fn under(field: Field, rules: &Rules) -> Self {
        let is_chaining = rules.resolve(&field).field != field;
        Self {
            field,
            state: EnemyState { chain: is_chaining.then(Default::default), ..Default::default() },
        }
    }
}

/// Everything that a player can see when it is to move.
///
/// ```
/// use tumi_search::puyo::Position;
///
/// let mut position = Position::new("RRR...".parse()?, vec!["RG".parse()?]);
/// position.rules = "tsu,pop=5".parse()?;
/// assert_eq!(position.to_string().parse::<Position>()?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The player's own field, with nothing floating.
    pub field: Field,
    /// The pair to place, then up to seven more.
    pub queue: Vec<Pair>,
    /// If set, only the reachable placements that are also in this set are legal.
    pub allowed: Option<PlacementSet>,
    /// If set, the host's own list of where this pair can go. It replaces what Tumi thinks
    /// reachable, and so may add to it.
    pub landings: Option<PlacementSet>,
    /// If set, and there are no `landings`, only what can be steered to in time is reachable.
    pub pace: Option<Pace>,
    /// The rules of the match.
    pub rules: Rules,
    /// The player's own nuisance account.
    pub standing: Ledger,
    /// The other players.
    pub enemies: Vec<Enemy>,
}

clone_reusing!(Position: queue, enemies);

/// One way to put the pair down.
///
/// ```
/// use tumi_search::puyo::Puyo;
/// use tumi_search::Game;
///
/// let first = Puyo::candidates(&"RRR...\nqueue: RG".parse()?)?[0];
/// assert_eq!((first.placement.to_string(), first.after.puyo_count()), ("1U".into(), 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate {
    /// Where the pair is steered. Its index is the `tumiIndex`.
    pub placement: Placement,
    /// Where the puyos come to rest.
    pub landing: Landing,
    /// The field with the pair landed and nothing popped yet.
    pub after: Field,
}

/// The arguments of `initEvaluator` after the player's own field. Nuisance is in score points.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InitArguments {
    /// Each enemy's field.
    pub enemy_fields: Vec<Field>,
    /// Whether some enemy's chain is running.
    pub is_any_enemy_doing_rensa: bool,
    /// The nuisance due to each enemy.
    pub enemy_jamas: Vec<u32>,
    /// Whether some of `my_jama` falls after this move.
    pub next_fall_my_jama: bool,
    /// The nuisance due to the player.
    pub my_jama: u32,
}

/// The nuisance due in score points, cut to what Java's `int` holds.
fn jama(standing: &Ledger, rules: &Rules) -> u32 {
    standing.incoming().saturating_mul(rules.points_per_nuisance).min(i32::MAX as u32)
}

impl Position {
    /// A solo position under the usual rules.
    pub fn new(field: Field, queue: Vec<Pair>) -> Self {
        Self { field, queue, ..Self::default() }
    }

    /// Gathers what `set_context` and `init_evaluator` were told. The queue is left empty.
    ///
    /// The mirrored arguments say how much nuisance is due, and the context how it is split.
    pub fn from_arguments(field: Field, arguments: &InitArguments, context: &Context) -> Self {
        let rules = context.rules;
        let account = |known: Ledger, jama: u32, falls: bool| {
            let due = jama / rules.points_per_nuisance.max(1);
            let committed = match known.incoming() {
                0 if falls => due,
                _ => known.committed.min(due),
            };
            Ledger { committed, pending: due - committed, ..known }
        };
        let enemy = |(index, &field): (usize, &Field)| {
            let mut state = context.enemies.get(index).cloned().unwrap_or_default();
            let jama = arguments.enemy_jamas.get(index).copied().unwrap_or(0);
            state.standing = account(state.standing, jama, true);
            if arguments.is_any_enemy_doing_rensa && state.chain.is_none() {
                let is_alone = arguments.enemy_fields.len() == 1;
                state.chain =
                    Enemy::under(field, &rules).state.chain.or(is_alone.then(Default::default));
            }
            Enemy { field, state }
        };
        Self {
            rules,
            standing: account(context.standing, arguments.my_jama, arguments.next_fall_my_jama),
            enemies: arguments.enemy_fields.iter().enumerate().map(enemy).collect(),
            ..Self::new(field, Vec::new())
        }
    }

    /// What `init_evaluator` is told of this position.
    pub fn arguments(&self) -> InitArguments {
        let states = || self.enemies.iter().map(|enemy| &enemy.state);
        InitArguments {
            enemy_fields: self.enemies.iter().map(|enemy| enemy.field).collect(),
            is_any_enemy_doing_rensa: states().any(|state| state.chain.is_some()),
            enemy_jamas: states().map(|state| jama(&state.standing, &self.rules)).collect(),
            next_fall_my_jama: self.standing.committed > 0,
            my_jama: jama(&self.standing, &self.rules),
        }
    }

    /// The pairs that the mirrored calls are shown: the first [`MAX_QUEUE`] of the queue.
    pub fn next_tumos(&self) -> &[Pair] {
        &self.queue[..self.queue.len().min(MAX_QUEUE)]
    }

    /// What `set_context` is told of this position. Queues are cut to [`MAX_QUEUE`] pairs.
    pub fn context(&self, stop: &Stop) -> Context {
        let mut enemies: Vec<_> = self.enemies.iter().map(|enemy| enemy.state.clone()).collect();
        enemies.iter_mut().for_each(|state| state.queue.truncate(MAX_QUEUE));
        Context { rules: self.rules, standing: self.standing, enemies, stop: stop.clone() }
    }

    /// The colours to expect from the queue.
    pub fn colors(&self) -> ColorSet {
        let fields = self.enemies.iter().map(|enemy| enemy.field).chain([self.field]);
        let on_fields = fields.flat_map(|field| field.colors().iter());
        let in_queue = self.queue.iter().flat_map(|pair| [pair.axis, pair.child]);
        self.rules.colors_or(on_fields.chain(in_queue).collect())
    }

    /// The legal placements of the pair to place.
    pub fn legal(&self) -> PlacementSet {
        let Self { field, rules, .. } = self;
        let reachable = self.landings.unwrap_or_else(|| match self.pace {
            Some(_) if !rules.is_dead(field) => {
                rules.reachable_from(field, rules.spawn_pose(), self.pace)
            }
            _ => rules.reachable(field),
        });
        reachable & self.allowed.unwrap_or(PlacementSet::ALL)
    }

    /// The keys that steer the pair to `placement`, at the position's pace if it has one.
    ///
    /// There are none for what is out of Tumi's reach, even if the host lists it as a landing.
    pub fn keys_to(&self, placement: Placement) -> Option<Vec<Key>> {
        self.rules.keys_from(&self.field, self.rules.spawn_pose(), placement, self.pace)
    }

    /// Says why the position cannot occur, if it cannot.
    pub fn check(&self) -> Result<(), String> {
        self.rules.check().map_err(|error| format!("rules: {error}"))?;
        self.field.check_settled().map_err(|error| format!("own field: {error}"))?;
        self.rules.check_field(&self.field).map_err(|error| format!("own field: {error}"))?;
        for (number, enemy) in (1..).zip(&self.enemies) {
            let checked = self.rules.check_field(&enemy.field);
            checked.map_err(|error| format!("the field of enemy {number}: {error}"))?;
        }
        let long_queue = self.enemies.iter().position(|enemy| enemy.state.queue.len() > MAX_PAIRS);
        if !(1..=MAX_PAIRS).contains(&self.queue.len()) {
            Err(format!("the queue holds {} pairs: give 1 to {MAX_PAIRS}", self.queue.len()))
        } else if self.enemies.len() > MAX_ENEMIES {
            Err(format!("{} enemies: give at most {MAX_ENEMIES}", self.enemies.len()))
        } else if let Some(index) = long_queue {
            Err(format!("the queue of enemy {} holds more than {MAX_PAIRS} pairs", index + 1))
        } else if self.pace.is_some_and(|pace| pace.row_ms == 0) {
            Err("the pace: a pair takes at least 1 ms to sink a row".into())
        } else {
            Ok(())
        }
    }
}
