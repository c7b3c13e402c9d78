//! One training game under the referee, and the lessons that it gives.

use tumi_game::{
    GuidelineReferee, GuidelineScript, GuidelineVersus, Referee, Refereed, Setup, State,
};
use tumi_rules::rng::Rng;
use tumi_search::tetromino::teacher::{Advice, INPUTS, Teacher};

use super::hosts;
use super::recipe::GuidelineRecipe;
use crate::layer::CLIP;
use crate::model::Sample;
use crate::stored::Stored;

/// How far a position's worth is taken from what really followed, and not from its search, which
/// foresees no new attack.
const HINDSIGHT: f32 = 0.8;
/// A game is broken off after so many pieces, so that openings are learned too.
const LONGEST_GAME: u32 = 300;

/// What came of one player's game.
pub struct Career {
    pub samples: Vec<Sample<INPUTS>>,
    /// What a glance saw, with what the full network said.
    pub glimpses: Vec<Sample<INPUTS>>,
    pub pieces: u32,
    pub attack: u32,
    pub losses: u32,
}

impl Stored for Career {
    fn put(&self, bytes: &mut Vec<u8>) {
        [self.pieces, self.attack, self.losses].put(bytes);
        self.samples.put(bytes);
        self.glimpses.put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let [pieces, attack, losses] = Stored::take(bytes)?;
        let (samples, glimpses) = (Stored::take(bytes)?, Stored::take(bytes)?);
        Some(Self { samples, glimpses, pieces, attack, losses })
    }
}

/// Plays a game of at most about `pieces` pieces: alone for a sprint or for points, and else against itself.
pub fn play(
    recipe: &GuidelineRecipe,
    teacher: &mut Teacher,
    pieces: u32,
    rng: &mut Rng,
) -> Vec<Career> {
    // The top bit keeps the seed clear of those that reports use.
    let seed = rng.next_u64() | 1 << 63;
    let rules = if recipe.mixed { hosts::draw(rng) } else { recipe.rules };
    let setup = if recipe.style == "sprint" || rules.score != [0; 4] {
        Setup::GuidelineScript(GuidelineScript::seeded(rules, seed, LONGEST_GAME.min(pieces + 1)))
    } else {
        let max_turns = LONGEST_GAME.min(pieces / 2 + 2);
        Setup::GuidelineVersus(GuidelineVersus { max_turns, ..GuidelineVersus::new(rules, seed) })
    };
    let mut referee = GuidelineReferee::start(&setup).expect("the limit of moves is in range");
    let mut steps: [Vec<Advice>; 2] = Default::default();
    let loser = loop {
        let seat = match referee.state() {
            State::ToMove(seat) => seat,
            State::Over(summary) => break summary.winner.map(|winner| 1 - winner),
            State::RunningUntil(_) => unreachable!("a step runs until a move is due"),
        };
        let Some(advice) = teacher.advise(&referee.position(seat), rng) else {
            break Some(seat);
        };
        referee.step(advice.chosen).expect("the teacher's moves are legal");
        steps[seat].push(advice);
    };
    let seats = referee.seats().into_iter().zip(steps).enumerate();
    let careers = seats.map(|(seat, (summary, steps))| {
        let has_lost = loser == Some(seat);
        let (pieces, attack) = (summary.moves, summary.attacks);
        let glimpse = |(inputs, output)| Sample { inputs, target: output / CLIP };
        let glimpses = teacher.glimpses(&steps).into_iter().map(glimpse).collect();
        Career {
            samples: teach(teacher, steps, has_lost),
            glimpses,
            pieces,
            attack,
            losses: has_lost.into(),
        }
    });
    careers.collect()
}

/// The samples of one player's `steps`. Unless it lost, its last search says what was left.
fn teach(teacher: &mut Teacher, mut steps: Vec<Advice>, has_lost: bool) -> Vec<Sample<INPUTS>> {
    let last = if has_lost { None } else { steps.pop() };
    let mut worth = last.map_or(Teacher::DEATH, |advice| advice.score);
    let mut samples = Vec::with_capacity(2 * steps.len());
    for (advice, views) in steps.iter().zip(teacher.inputs(&steps).chunks(2)).rev() {
        let target = Teacher::output(worth) / CLIP;
        samples.extend(views.iter().map(|&inputs| Sample { inputs, target }));
        let surprise = advice.gain + Teacher::PATIENCE * worth - advice.score;
        worth = advice.score + if advice.is_best { HINDSIGHT * surprise } else { 0.0 };
    }
    samples
}
