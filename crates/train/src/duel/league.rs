//! One training game: who plays it, under what rules, and what the learner tries out.

use tumi_game::{PuyoReferee, PuyoVersus, Referee, Refereed, SeatSight, Setup, State};
use tumi_rules::puyo::Placement;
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
const QUICK: &str = "level=8,width=6,depth=5";
/// The searches of later games, and how many of every 16 each plays. A small search seldom answers
/// a main chain with a longer one, so its games alone would teach a large one to fire too early.
const SEARCHES: [(&str, usize); 4] = [(QUICK, 5), ("level=9", 7), (FRAME, 3), (FULL, 1)];
const FRAME: &str = "effort=frame,caution=10";
const FULL: &str = "level=10";
/// The odds from which a game of the large searches is not played to its end.
const DECIDED: i32 = 5 * BIT;
/// A game this long is a draw.
const MOST_TURNS: u32 = 300;
/// The first moves are made among several good ones, or two like players would mirror each other.
const VARIED_MOVES: usize = 4;
/// An attack is tried out unless it looks worse than the best move by this much.
const WORTH_TRYING: i32 = 3 * BIT / 2;

/// The match networks that play a round, as the texts of their files.
pub(super) struct League<'a> {
    pub newest: &'a str,
    pub older: &'a [String],
    /// Whether the larger searches play too.
    pub has_all_sizes: bool,
}

enum Player {
    /// The network that learns. Its moves are kept, and its odds after the last two.
    Learner {
        sparring: Sparring,
        episode: Episode,
        odds: [i32; 2],
    },
    Trained(Sparring),
    Fixed(BoxedDecider<Puyo>),
}

impl League<'_> {
    /// Plays a game, and gives the episode of each learner in it.
    pub fn play(&self, recipe: &MatchRecipe, rng: &mut Rng) -> Vec<Episode> {
        let search = if self.has_all_sizes { draw_search(rng) } else { QUICK };
        let is_large = [FRAME, FULL].contains(&search);
        let (rules, colors) = recipe.draw_game(rng);
        let seed = (QUEUES.start + rng.below(QUEUES.len())) as u64;
        let visible = pick(&[3, 3, 3, 3, 3, 3, 3, 3, 3, 2], rng);
        let game =
            PuyoVersus { rules, colors, visible, max_turns: MOST_TURNS, ..PuyoVersus::new(seed) };
        let mut referee =
            PuyoReferee::start(&Setup::PuyoVersus(game)).expect("the recipe is checked");
        let mut players = [self.learner(search), self.opponent(search, rng)];
        players.rotate_left(rng.below(2));
        let sights = [(); 2]
            .map(|()| if rng.below(8) == 0 { SeatSight::Arguments } else { SeatSight::Full });

        let winner = loop {
            let seat = match referee.state() {
                State::ToMove(seat) => seat,
                State::Over(summary) => break summary.winner,
                State::RunningUntil(_) => unreachable!("a step runs until a move is due"),
            };
            // The rules are always told, since no network could learn a game that it cannot see.
            let whole = referee.position(seat);
            let (rules, mut position) = (whole.rules, PuyoReferee::restrict(whole, sights[seat]));
            position.rules = rules;
            let chosen = players[seat].choose(&position, rng);
            if chosen.is_none_or(|chosen| referee.step(chosen).is_err()) {
                break Some(1 - seat);
            }
            if let Some(wins) = players[seat].foreseen_win().filter(|_| is_large) {
                break Some(if wins { seat } else { 1 - seat });
            }
        };
        let episode = |(seat, player)| {
            let Player::Learner { episode, .. } = player else { return None };
            let half_points = winner.map_or(1, |winner| 2 * u8::from(winner == seat));
            Some(Episode { half_points, ..episode })
        };
        players.into_iter().enumerate().filter_map(episode).collect()
    }

    fn learner(&self, search: &str) -> Player {
        let sparring = sparring(search, self.newest);
        Player::Learner { sparring, episode: Episode::default(), odds: [0; 2] }
    }

    /// Several kinds of opponent, so that the learner comes to count on no single habit.
    fn opponent(&self, search: &str, rng: &mut Rng) -> Player {
        let fixed = |spec: &str| {
            let opened = spec.parse().ok().and_then(|spec| open_builtin(&spec).ok());
            Player::Fixed(opened.expect("a built-in AI opens"))
        };
        match rng.below(20) {
            0 => fixed("rensa-yomi"),
            1 => Player::Trained(sparring(&format!("{search},style=rusher"), self.newest)),
            2 if !self.older.is_empty() => {
                let older = &self.older[rng.below(self.older.len())];
                Player::Trained(sparring(search, older))
            }
            // One opponent takes its time, as people and many programs do.
            3..6 => fixed(&format!("beam,{search},tactics=weights,haste=0")),
            6..11 => fixed(&format!("beam,{search},tactics=weights")),
            _ => self.learner(search),
        }
    }
}

fn draw_search(rng: &mut Rng) -> &'static str {
    pick(&SEARCHES.map(|(search, games)| vec![search; games]).concat(), rng)
}

fn sparring(options: &str, network: &str) -> Sparring {
    Sparring::new(options, network).expect("a model writes a valid file")
}

impl Player {
    /// Whether it will win, if it is a learner that has been sure for two moves.
    fn foreseen_win(&self) -> Option<bool> {
        let Self::Learner { odds: [before, now], .. } = *self else { return None };
        (before.min(now) > DECIDED || before.max(now) < -DECIDED).then_some(now > 0)
    }

    fn choose(&mut self, position: &Position, rng: &mut Rng) -> Option<Placement> {
        match self {
            Self::Learner { sparring, episode: Episode { steps, .. }, odds } => {
                let moves = sparring.weigh(position);
                let tried = try_out(&moves, steps.len(), rng);
                let (placement, verdict) = moves.get(tried)?;
                let best = Some(moves[0].1.inputs).filter(|best| *best != verdict.inputs);
                steps.push(Step { made: verdict.inputs, best });
                *odds = [odds[1], verdict.odds];
                Some(*placement)
            }
            Self::Trained(sparring) => Some(sparring.weigh(position).first()?.0),
            Self::Fixed(ai) => {
                Some(decide(&mut **ai, position, &Stop::never()).ok()?.best()?.placement)
            }
        }
    }
}

/// Which of `moves`, best first, to make as move number `turn`.
fn try_out(moves: &[(Placement, Verdict)], turn: usize, rng: &mut Rng) -> usize {
    let others = |is_wanted: fn(&Verdict, &Verdict) -> bool, rng: &mut Rng| {
        let is_near = |at: usize| moves[at].1.odds > moves[0].1.odds - WORTH_TRYING;
        let found: Vec<_> = (1..moves.len())
            .filter(|&at| is_near(at) && is_wanted(&moves[at].1, &moves[0].1))
            .collect();
        if found.is_empty() { 0 } else { found[rng.below(found.len().min(3))] }
    };
    match rng.below(100) {
        _ if turn < VARIED_MOVES => rng.below(moves.len().clamp(1, 2)),
        0 => rng.below(moves.len().max(1)),
        1..8 => others(|other, best| other.sent > best.sent + 2, rng),
        8..20 => others(|other, best| other.sent + 2 < best.sent, rng),
        _ => 0,
    }
}
