//! What a round of duels plays and learns.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tumi_rules::rng::Rng;
use tumi_search::puyo::teacher::{MATCH_INPUTS, Sparring};

use super::episode::Episode;
use super::inputs::{Sample, design};
use super::league::League;
use super::recipe::MatchRecipe;
use crate::course::{Course, Figures, Round};
use crate::model::{Design, Model, chance};

/// The games of one part, which are all that a kill loses.
const GAMES_A_PART: u32 = 8;
const BATCH: usize = 256;
const LEARNING_RATE: f32 = 0.001;
/// How many episodes get their targets and are shuffled together.
const HANDFUL: usize = 1024;
/// The most older networks that are kept as opponents.
const OLDER: u32 = 6;

#[derive(Serialize, Deserialize)]
pub struct Networks {
    model: Model<32, 16>,
    /// The files of some earlier rounds.
    older: Vec<String>,
    /// Checkpoints of version 1 lack this, and go on with their own inputs.
    #[serde(default)]
    has_forecast: bool,
}

impl Networks {
    fn design(&self) -> Design {
        design(!self.has_forecast)
    }
}

impl Course for MatchRecipe {
    const FORMAT: &str = "tumi-match-training";
    const MEMORY: u32 = 16;
    type Networks = Networks;
    type Lesson = Episode;

    fn rounds(&self) -> u32 {
        self.rounds
    }

    fn parts(&self) -> u32 {
        self.games.div_ceil(GAMES_A_PART)
    }

    fn games_in(&self, part: u32) -> u32 {
        self.games_of(part).len() as u32
    }

    /// A network that sees no difference between moves, and so leaves them to the search.
    fn start(&self) -> Networks {
        Networks {
            model: Model::new(MATCH_INPUTS, &mut Rng::new(self.seed)),
            older: Vec::new(),
            has_forecast: true,
        }
    }

    fn is_sound(&self, networks: &Networks) -> bool {
        networks.model.is_sound(networks.design().inputs.len())
            && networks.older.iter().all(|text| Sparring::new("", text).is_ok())
    }

    fn play(&self, networks: &Networks, round: Round, part: u32) -> Vec<Episode> {
        let (newest, older) = (&self.draft(networks), &networks.older);
        let league = League { newest, older, progress: round.progress };
        let play = |game| {
            let game = u64::from(round.number) << 32 | u64::from(game);
            league.play(self, &mut Rng::stream(self.seed, game))
        };
        self.games_of(part).flat_map(play).collect()
    }

    fn learn(&self, networks: &mut Networks, round: Round, mut episodes: Vec<Episode>) -> Figures {
        let (design, mut rng) = (networks.design(), Rng::stream(!self.seed, round.number.into()));
        let (model, rate) = (&mut networks.model, LEARNING_RATE * (1.05 - round.progress));
        if round.number == 0 {
            model.fit_scales(&design, &samples(model, &design, &episodes));
        }
        // The first rounds have few games, and must carry their results back a long way.
        let (mut squares, mut count) = (0.0, 0);
        for _ in 0..1 + u32::from(round.number < Self::MEMORY / 2) {
            rng.shuffle(&mut episodes);
            for handful in episodes.chunks(HANDFUL) {
                let mut samples = samples(model, &design, handful);
                squares += model.pass(&design, &mut samples, (BATCH, rate), &mut rng);
                count += samples.len();
            }
        }
        if (round.number + 1).is_multiple_of(self.rounds.div_ceil(OLDER)) {
            networks.older.push(self.draft(networks));
        }
        vec![("error in the chance of winning", (squares / count as f32).sqrt())]
    }

    fn write(&self, networks: &Networks) -> String {
        networks.model.to_text(&networks.design())
    }

    fn flags(&self) -> String {
        let Self { rules, colors, mixed, rounds, games, seed } = *self;
        let mixed = if mixed { " --mixed" } else { "" };
        let size = format!("--rounds {rounds} --games {games} --seed {seed}");
        format!("--match --rules {rules} --colors {colors}{mixed} {size}")
    }
}

impl MatchRecipe {
    fn games_of(&self, part: u32) -> Range<u32> {
        part * GAMES_A_PART..self.games.min((part + 1) * GAMES_A_PART)
    }
}

fn samples(model: &Model<32, 16>, design: &Design, episodes: &[Episode]) -> Vec<Sample> {
    let chances = |samples: &[_]| model.outputs(design, samples).into_iter().map(chance).collect();
    episodes.iter().flat_map(|episode| episode.lessons(chances)).collect()
}
