//! One training game: who plays it, what they are told, and what the learner tries out.

use tumi_game::{PuyoReferee, PuyoVersus, Referee, Refereed, SeatSight, Setup, State};
use tumi_rules::puyo::{Clock, Placement};
use tumi_rules::rng::Rng;
use tumi_search::puyo::teacher::{BIT, Sparring, Verdict};
use tumi_search::puyo::{Position, Puyo};
use tumi_search::{BoxedDecider, Stop, decide, open_builtin};

use super::episode::{Episode, Step};
use super::recipe::MatchRecipe;
use crate::course::pick;

/// Queues below this are kept for reports, and those from the end on for comparisons.
const QUEUES: std::ops::Range<usize> = 10_000..60_000;
/// The search of the first rounds, whose games teach the most for their time.
const QUICK: &str = "width=4,depth=4,guesses=2";
/// The searches of later games. A small search seldom answers a main chain with a longer one, so
/// its games alone would teach a large one to fire too early.
const SEARCHES: [&str; 5] =
    [QUICK, "width=8,depth=5,guesses=3", "width=12,depth=5,guesses=4", LARGE, LARGE];
const LARGE: &str = "width=24,depth=6,guesses=4";
/// The weights of every search, which stay as they are when the defaults are tuned for a network.
const WEIGHTS: &str = "polish=0.9,foresight=0.9,doubt=0.2,trust=0.85,match_caution=1.2,\
    turn_trust=0.85,all_clear=0.3,defence=0.5,reply=0.6";
/// What lost time costs, to a player that minds it.
const HASTE: &str = "haste=0.07";
/// The logit from which most games are not played to their end.
const DECIDED: i32 = 7 * BIT;
/// A game this long is a draw.
const MOST_TURNS: u32 = 200;
/// The first moves are made among several good ones, or two like players would mirror each other.
const VARIED_MOVES: usize = 4;
/// An attack is tried out, or held back, unless that looks worse than the best move by this much.
const WORTH_TRYING: i32 = 2 * BIT;

/// The match networks that play a round, as the texts of their files.
pub(super) struct League<'a> {
    pub newest: &'a str,
    pub older: &'a [String],
    /// The share of the training that is done.
    pub progress: f32,
}

enum Player {
    /// The network that learns. Its moves are kept, and its logits after the last two.
    Learner {
        sparring: Sparring,
        episode: Episode,
        logits: [i32; 2],
    },
    Trained(Sparring),
    Fixed(BoxedDecider<Puyo>),
}

/// What a host keeps from a player.
#[derive(Clone, Copy)]
struct Secrets {
    clock: bool,
    /// All of the enemy that the mirrored arguments do not carry.
    context: bool,
}

impl League<'_> {
    /// Plays a game, and gives the episode of each learner in it.
    pub fn play(&self, recipe: &MatchRecipe, rng: &mut Rng) -> Vec<Episode> {
        let search = if self.progress >= 0.55 { pick(&SEARCHES, rng) } else { QUICK };
        let seed = (QUEUES.start + rng.below(QUEUES.len())) as u64;
        let game = PuyoVersus { seed, max_turns: MOST_TURNS, ..recipe.draw_host(rng) };
        let mut referee =
            PuyoReferee::start(&Setup::PuyoVersus(game)).expect("the recipe is checked");
        let mut players = [self.learner(search, rng), self.opponent(search, rng)];
        // Hosts that tell no clock are mostly hobby engines with plain players, or follow Tsu. So an
        // enemy's skill is a sign of the clock, which the network can learn to read.
        let is_tsu = game.rules.clock == Clock::Frames && game.rules.step_frames.is_none();
        let clock_odds = match players[1] {
            Player::Fixed(_) => 2,
            _ if is_tsu => 4,
            _ => 24,
        };
        players.rotate_left(rng.below(2));
        let secrets = [(); 2]
            .map(|()| Secrets { clock: rng.below(clock_odds) == 0, context: rng.below(6) == 0 });
        // Some decided games go on, or nothing would show a network that it was wrong to be sure.
        let may_end_early = self.progress >= 0.3 && rng.below(4) > 0;

        let winner = loop {
            let seat = match referee.state() {
                State::ToMove(seat) => seat,
                State::Over(summary) => break summary.winner,
                State::RunningUntil(_) => unreachable!("a step runs until a move is due"),
            };
            let chosen = players[seat].choose(&secrets[seat].keep(referee.position(seat)), rng);
            referee.step(chosen.expect("a live player has a move")).expect("that move is legal");
            if may_end_early && players[seat].is_sure_to_lose() {
                break Some(1 - seat);
            }
        };
        let episode = |(seat, player)| {
            let Player::Learner { episode, .. } = player else { return None };
            let half_points = winner.map_or(1, |winner| 2 * u8::from(winner == seat));
            Some(Episode { half_points, ..episode })
        };
        players.into_iter().enumerate().filter_map(episode).collect()
    }

    fn learner(&self, search: &str, rng: &mut Rng) -> Player {
        // Left to itself, a new network fires early, and so never learns what a long chain is worth.
        let is_led = (rng.below(100) as f32) < 80.0 - 400.0 * self.progress;
        let habit = if is_led { one_way(rng) } else { String::new() };
        let options = format!("{search},{HASTE}{habit}");
        let sparring = sparring(&options, self.newest);
        Player::Learner { sparring, episode: Episode::default(), logits: [0; 2] }
    }

    /// Several kinds of opponent, so that the learner comes to count on no single habit.
    fn opponent(&self, search: &str, rng: &mut Rng) -> Player {
        let fixed = |spec: &str| {
            let opened = spec.parse().ok().and_then(|spec| open_builtin(&spec).ok());
            Player::Fixed(opened.expect("a built-in AI opens"))
        };
        // Some take their time, as people and many programs do.
        let haste = pick(&[HASTE, HASTE, "haste=0.01"], rng);
        let with = |habit: &str, network| {
            Player::Trained(sparring(&format!("{search},{haste}{habit}"), network))
        };
        match rng.below(40) {
            0..8 => {
                fixed(&format!("greedy,plies={},fire={}", pick(&[1, 2, 2], rng), 2 + rng.below(4)))
            }
            8 => fixed("rensa-yomi,width=4,finalists=1"),
            // Exploiters know all that the learner does, but have one fixed way to attack.
            9..13 => with(&one_way(rng), self.newest),
            13..17 => with(
                pick(&[",style=rusher", ",style=builder", ",style=counter", ""], rng),
                self.newest,
            ),
            17..19 if !self.older.is_empty() => with("", &self.older[rng.below(self.older.len())]),
            _ => self.learner(search, rng),
        }
    }
}

/// The options of a player that attacks only with a chain of some size.
fn one_way(rng: &mut Rng) -> String {
    let target = pick(&[1000, 2300, 5000, 9000, 20_000, 40_000, 60_000, 80_000, 80_000], rng);
    format!(",style=counter,match_target={target}")
}

fn sparring(options: &str, network: &str) -> Sparring {
    Sparring::new(&format!("{options},{WEIGHTS}"), network).expect("a model writes a valid file")
}

impl Secrets {
    /// What is left of `whole`. The other rules are always told, since no network could learn a
    /// game that it cannot see.
    fn keep(self, whole: Position) -> Position {
        let mut rules = whole.rules;
        if self.clock {
            (rules.clock, rules.move_frames, rules.step_frames) = (Clock::Unknown, None, None);
        }
        let sight = if self.context { SeatSight::Arguments } else { SeatSight::Full };
        let mut position = PuyoReferee::restrict(whole, sight);
        position.rules = rules;
        position
    }
}

impl Player {
    /// Whether it is a learner that has seen no hope for two moves.
    fn is_sure_to_lose(&self) -> bool {
        matches!(*self, Self::Learner { logits: [before, now], .. } if before.max(now) < -DECIDED)
    }

    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Option<Placement> {
        match self {
            Self::Learner { sparring, episode: Episode { steps, .. }, logits } => {
                let moves = sparring.weigh(position);
                let made = moves.get(try_out(&moves, steps.len(), rng))?;
                let best = Some(moves[0].inputs).filter(|best| *best != made.inputs);
                steps.push(Step { made: made.inputs, best });
                *logits = [logits[1], made.logit];
                Some(made.placement)
            }
            Self::Trained(sparring) => Some(sparring.weigh(position).first()?.placement),
            Self::Fixed(ai) => {
                Some(decide(&mut **ai, position, &Stop::never()).ok()?.best()?.placement)
            }
        }
    }
}

/// Which of `moves`, best first, to make as move number `turn`.
fn try_out(moves: &[Verdict], turn: usize, rng: &mut Rng) -> usize {
    let Some(best) = moves.first() else { return 0 };
    let near = moves.partition_point(|other| other.score > best.score - WORTH_TRYING);
    let other_kind = || moves[..near].iter().position(|other| other.is_attack != best.is_attack);
    match rng.below(100) {
        _ if turn < VARIED_MOVES => rng.below(near.min(2)),
        0..2 => rng.below(near),
        2..4 => rng.below(near.min(4)),
        4..9 => other_kind().unwrap_or(0),
        9..20 if best.is_attack => other_kind().unwrap_or(0),
        _ => 0,
    }
}
