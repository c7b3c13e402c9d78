//! What a round of fields plays and learns.

use serde::{Deserialize, Serialize};
use tumi_rules::rng::Rng;
use tumi_search::puyo::teacher::{Aim, Teacher};

use super::recipe::{FieldRecipe, Sample};
use super::{answerer, builder, survivor};
use crate::course::{Course, Figures, Round};
use crate::model::{Design, Model};
use crate::stored::Stored;

/// A round's games are split among this many players.
const PLAYERS: u32 = 16;
const BATCH: usize = 192;
/// How often each sample is learned from.
const USES: usize = 5;
const LEARNING_RATE: f32 = 0.002;
/// What a death counts for when it is one look ahead further away, once training is under way.
const FORESIGHT: f32 = 0.98;

#[derive(Serialize, Deserialize)]
pub struct Networks {
    value: Model<32, 16>,
    safety: Model<32, 16>,
}

/// One player's samples for each network.
pub struct Lesson {
    built: Vec<Sample>,
    survived: Vec<Sample>,
}

impl Stored for Lesson {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.built.put(bytes);
        self.survived.put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self { built: Stored::take(bytes)?, survived: Stored::take(bytes)? })
    }
}

impl Course for FieldRecipe {
    const FORMAT: &str = "tumi-training";
    type Networks = Networks;
    type Lesson = Lesson;

    fn rounds(&self) -> u32 {
        self.rounds
    }

    fn parts(&self) -> u32 {
        PLAYERS
    }

    fn start(&self) -> Networks {
        let mut rng = Rng::new(self.seed);
        let [value, safety] = [self.value_design(), self.safety_design()]
            .map(|design| Model::new(design.inputs.len(), &mut rng));
        Networks { value, safety }
    }

    fn is_sound(&self, Networks { value, safety }: &Networks) -> bool {
        value.is_sound(self.value_design().inputs.len())
            && safety.is_sound(self.safety_design().inputs.len())
    }

    fn play(&self, networks: &Networks, round: Round, player: u32) -> Vec<Lesson> {
        let (progress, rng) =
            (round.progress, &mut Rng::stream(round.seed(self.seed), player.into()));
        // Early rounds are short, since values travel back only a few moves in each.
        let count = ((self.samples as f32 * (0.3 + 1.4 * progress)) as u32 / PLAYERS + 1) as usize;
        let teacher =
            &mut Teacher::new(&self.draft(networks)).expect("a model writes a valid file");
        let (mut built, fields) = match self.aim {
            Aim::Answer => (answerer::play(self, teacher, count, rng), Vec::new()),
            _ => builder::play(self, teacher, count, rng),
        };
        let mut survived = Vec::new();
        if self.aim == Aim::Long {
            // A random start promises more than small chains give, so none would be fired.
            built.iter_mut().for_each(|it| it.target *= (0.7 + 2.0 * progress).min(1.0));
        } else if self.aim == Aim::Usual {
            // A short sight at first lets the safety network forget its random start.
            let foresight = FORESIGHT.min(0.6 + 2.0 * progress);
            // Safety is the quicker to learn, unless it is for many fields at once.
            let count = count.div_ceil(if self.mixed { 3 } else { 6 });
            survived = survivor::play(&fields, teacher, (count, foresight), rng);
        }
        vec![Lesson { built, survived }]
    }

    fn learn(&self, networks: &mut Networks, round: Round, lessons: Vec<Lesson>) -> Figures {
        let (mut built, mut survived) = (Vec::new(), Vec::new());
        for lesson in lessons {
            built.extend(lesson.built);
            survived.extend(lesson.survived);
        }
        let study = |model: &mut Model<32, 16>, design: Design, samples: &mut [Sample]| {
            if round.number == 0 {
                model.fit_scales(&design, samples);
            }
            let rate = LEARNING_RATE * (1.01 - round.progress);
            let rng = &mut Rng::new(round.seed(self.seed));
            let errors = [(); USES].map(|()| model.pass(&design, samples, (BATCH, rate), rng));
            (errors[0] / samples.len() as f32).sqrt()
        };
        let mut figures = vec![
            ("mean value", built.iter().map(|it| it.target).sum::<f32>() / built.len() as f32),
            ("error in value", study(&mut networks.value, self.value_design(), &mut built)),
        ];
        if self.aim == Aim::Usual {
            let error = study(&mut networks.safety, self.safety_design(), &mut survived);
            figures.push(("error in risk", error));
        }
        figures
    }

    fn write(&self, Networks { value, safety }: &Networks) -> String {
        let value = value.to_text(&self.value_design());
        if self.aim == Aim::Usual { value + &safety.to_text(&self.safety_design()) } else { value }
    }

    fn flags(&self) -> String {
        let Self { rules, colors, mixed, aim, rounds, samples, seed } = *self;
        let game = if mixed { "--mixed".into() } else { format!("--colors {colors}") };
        let aim = if aim == Aim::Usual { String::new() } else { format!(" --aim {}", aim.role()) };
        format!("--rules {rules} {game}{aim} --rounds {rounds} --samples {samples} --seed {seed}")
    }
}
