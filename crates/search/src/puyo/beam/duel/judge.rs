//! Puts a block of fields and the state of the duel before the match network.

use tumi_rules::Simd;
use tumi_rules::puyo::batch::FIELD_ROWS;
use tumi_rules::puyo::{COLUMNS, Field};
use tumi_rules::vector::LaneTable;

use super::forecast::{ANSWER_SPANS, Attack, Glimpse};
use super::scene::{COUNTER, Scene, Standing, counter, size};
use crate::network::Forward;
use crate::puyo::beam::account::Account;
use crate::puyo::beam::eval::{BLOCK, Evaluator, Inputs};
use crate::puyo::beam::match_inputs::{
    FIELD_NAMES, FORECAST_INPUTS, HOST_INPUTS, MATCH_INPUTS, RETIRED_INPUTS, SIGHT_INPUTS,
    STANDING_INPUTS, TABLE_NAMES,
};
use crate::puyo::beam::scale::{STEPS, Scale};
use crate::puyo::beam::units::{ONE, rate};

/// What a match network is told of one field.
pub type MatchInputs = [u8; MATCH_INPUTS];

const READY: usize = 0;
const ROOM: usize = 8;
const HEADROOM: usize = FIELD_NAMES.len() - 1;
const VALUE: usize = FIELD_NAMES.len();
const LEFT_PUYOS: usize = VALUE + 1;
const POWER: usize = VALUE + 2;
const MY_STANDING: usize = SIGHT_INPUTS;
const ITS_SIGHT: usize = MY_STANDING + STANDING_INPUTS;
const ITS_STANDING: usize = ITS_SIGHT + SIGHT_INPUTS + FORECAST_INPUTS;
const HOST: usize = MATCH_INPUTS - HOST_INPUTS;

/// What the networks say of each field in a block.
pub struct Opinions {
    /// How well it is built: the value network's word, or the answer network's if time runs out.
    pub builds: [i16; BLOCK],
    /// The base 2 logit of winning with it, in 1024ths.
    pub logits: [i16; BLOCK],
}

/// The table of a match network's inputs, for one block of fields at a time.
pub struct Judge {
    simd: Simd,
    inputs: LaneTable<{ TABLE_NAMES.len() }>,
    /// The rows of [`FIELD_NAMES`] among a field's inputs, and that of the first height left.
    field_rows: ([usize; FIELD_NAMES.len()], usize),
    /// The points of each field's best chain.
    powers: [i32; BLOCK],
}

impl Judge {
    pub fn new(simd: Simd) -> Self {
        let row = |name| Inputs::row(name).expect("a match input names a field's input");
        let field_rows = (FIELD_NAMES.map(row), row("left_height_1"));
        let mut inputs = LaneTable::new(BLOCK);
        for (row, (_, usual)) in (MATCH_INPUTS..).zip(RETIRED_INPUTS) {
            inputs.row_mut(row).fill(usual);
        }
        Self { simd, inputs, field_rows, powers: [0; BLOCK] }
    }

    /// Each of a block of `fields`, as an enemy's.
    pub fn glimpses(
        &mut self,
        evaluator: &mut Evaluator,
        fields: &[Field],
        scale: &Scale,
    ) -> Vec<Glimpse> {
        let mut table = LaneTable::<FIELD_ROWS>::new(fields.len());
        fields.iter().for_each(|field| table.push(field.to_entry()));
        self.look(evaluator, (&table, 0), scale);
        let answers = ANSWER_SPANS.map(|moves| {
            let answers = evaluator.answers((&table, 0), std::iter::repeat(moves));
            answers[..fields.len()].to_vec()
        });
        let glimpse = |(at, field): (usize, &Field)| Glimpse {
            sight: self.inputs.get(at),
            steps: self.input(READY, at) as u32,
            power: self.powers[at],
            headroom: self.input(HEADROOM, at),
            room: self.input(ROOM, at),
            puyos: field.colored_count() as i32,
            answers: answers.each_ref().map(|answers| scale.answer_points(answers[at])),
        };
        fields.iter().enumerate().map(glimpse).collect()
    }

    /// Weighs the block of `fields` from `first` on, which their `moves` at `ply` have left.
    pub fn weigh<'a>(
        &mut self,
        evaluator: &mut Evaluator,
        block: (&LaneTable<FIELD_ROWS>, usize),
        (scene, ply): (Scene, usize),
        moves: impl Iterator<Item = (&'a Account, Attack)> + Clone,
    ) -> Opinions {
        let values = self.look(evaluator, block, scene.scale);
        let (glimpse, calm) =
            (scene.enemy.glimpse_at(ply), scene.next_blow(ply, Attack::default()));
        // What the player must be ready for, and the moves that it has for that.
        let test = |account: &Account, attack: Attack| match account.owed {
            1.. => (account.owed, scene.threat.moves_left(account)),
            _ if attack.sent > 0 => scene.next_blow(ply, attack),
            _ => calm,
        };
        let answers = evaluator.answers(block, moves.clone().map(|it| test(it.0, it.1).1));

        self.fill(ITS_SIGHT, glimpse.sight.map(i32::from));
        self.fill(ITS_SIGHT + SIGHT_INPUTS, scene.forecast_inputs(ply));
        self.fill(HOST, scene.host_inputs());
        // Most fields owe nothing and attack nobody, and those differ only in the two counters.
        self.fill(MY_STANDING, scene.standing_inputs(&Standing::default()));
        self.fill(ITS_STANDING, scene.exchange_inputs(ply, Attack::default(), (0, 0)));
        let (calm_blow, mut its_counters) = (scene.size_of(calm.0), [None; STEPS]);
        for (at, (account, attack)) in moves.take(self.inputs.len()).enumerate() {
            let (steps, answer) = (self.input(READY, at), scene.scale.answer_points(answers[at]));
            if account.owed > 0 || account.all_clear || attack.sent > 0 {
                let (blow, moves_left) = test(account, attack);
                let mine = Standing {
                    owed: account.owed,
                    all_clear: account.all_clear,
                    power: self.powers[at],
                    headroom: self.input(HEADROOM, at),
                    time_left: moves_left as u32,
                    blow,
                    answer,
                };
                self.set(MY_STANDING, at, scene.standing_inputs(&mine));
            } else {
                self.set(MY_STANDING + COUNTER, at, counter(scene.size_of(answer), calm_blow));
            }
            if attack.steps > 0 {
                let ready = (steps as u32, self.powers[at]);
                self.set(ITS_STANDING, at, scene.exchange_inputs(ply, attack, ready));
            } else if scene.enemy.debt == 0 {
                let its_counter = *its_counters[steps as usize].get_or_insert_with(|| {
                    scene.size_of(glimpse.answer(scene.enemy.quarters_to_answer(ply, steps as u32)))
                });
                self.set(ITS_STANDING + COUNTER, at, counter(its_counter, self.input(POWER, at)));
            }
        }
        let builds = if scene.is_racing(ply) { answers } else { values };
        let (network, mut outputs) = (scene.network, [0; BLOCK]);
        self.simd.run(Forward { network, inputs: &self.inputs, outputs: &mut outputs });
        Opinions { builds, logits: outputs.map(|output| output as i16) }
    }

    /// What the network was last told of field number `at`.
    pub fn told(&self, at: usize) -> MatchInputs {
        self.inputs.get(at).map(|input: u16| input.min(u8::MAX.into()) as u8)
    }

    /// Fills in what a block's fields alone decide, and gives their values.
    fn look(
        &mut self,
        evaluator: &mut Evaluator,
        (fields, first): (&LaneTable<FIELD_ROWS>, usize),
        scale: &Scale,
    ) -> [i16; BLOCK] {
        let (values, count) = (evaluator.values(fields, first), (fields.len() - first).min(BLOCK));
        let rate = rate(&evaluator.setting().rules);
        self.inputs.set_len(count);
        for (power, (steps, points)) in self.powers.iter_mut().zip(evaluator.best_chains()) {
            *power = scale.rescore(steps, points);
        }
        let (counts, (rows, left_heights)) =
            (evaluator.shape_inputs(fields, first), self.field_rows);
        for (to, from) in rows.into_iter().enumerate() {
            self.inputs.row_mut(to)[..count].copy_from_slice(&counts.row(from)[..count]);
        }
        let left_puyos = &mut self.inputs.row_mut(LEFT_PUYOS)[..count];
        left_puyos.fill(0);
        for heights in (0..COLUMNS).map(|column| counts.row(left_heights + column)) {
            left_puyos.iter_mut().zip(heights).for_each(|(sum, height)| *sum += height);
        }
        for (input, &value) in self.inputs.row_mut(VALUE).iter_mut().zip(&values[..count]) {
            *input = (i32::from(value) * 100 / ONE).clamp(0, 160) as u16;
        }
        for (input, &power) in self.inputs.row_mut(POWER).iter_mut().zip(&self.powers[..count]) {
            *input = size(power / rate) as u16;
        }
        values
    }

    fn input(&self, row: usize, at: usize) -> i32 {
        self.inputs.row(row)[at].into()
    }

    fn fill<const N: usize>(&mut self, first_row: usize, inputs: [i32; N]) {
        let count = self.inputs.len();
        for (row, input) in (first_row..).zip(inputs) {
            self.inputs.row_mut(row)[..count].fill(input as u16);
        }
    }

    #[inline]
    fn set<const N: usize>(&mut self, first_row: usize, at: usize, inputs: [i32; N]) {
        self.inputs.set_from(first_row, at, inputs.map(|input| input as u16));
    }
}
