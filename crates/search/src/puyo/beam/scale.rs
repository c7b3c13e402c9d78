//! What a score means under a game's tables and on its field.

use tumi_rules::puyo::{ROWS, Rules};

use super::units::ONE;

/// No chain is this long, even with groups of two.
pub const STEPS: usize = 41;

/// Compares scores by way of *plain* chains, which pop one smallest group in each step.
///
/// Networks count in *standard* points: those of the Tsu chain that would use as much of its field.
/// So a network's values hold under any tables, and 100,000 is always about a whole field.
#[derive(Clone, Debug)]
pub struct Scale {
    /// The score of the plain chain of each length.
    plain: [i32; STEPS],
    /// The same in standard points.
    standard: [i32; STEPS],
    /// What the game's tables pay for each, in 256ths of what Tsu's would.
    premium: [i32; STEPS],
    /// The points that an answer network means by each 32nd of [`ONE`].
    answers: [i32; 49],
}

impl Scale {
    pub fn of(rules: &Rules) -> Self {
        let (plain, tsu) = (plain_scores(rules), plain_scores(&Rules::TSU));
        let by_tsu_tables = plain_scores(&{
            let mut tsu = Rules::TSU;
            tsu.pop = rules.pop;
            tsu
        });
        let standard = |steps: usize| {
            let (puyos, a_step) = (steps * usize::from(rules.pop) * ROWS, 4 * rules.kept_rows());
            let whole = (puyos / a_step).min(STEPS - 2);
            tsu[whole] + (tsu[whole + 1] - tsu[whole]) * (puyos % a_step) as i32 / a_step as i32
        };
        let premium = |steps: usize| 256 * plain[steps] / by_tsu_tables[steps].max(1);
        let standard = std::array::from_fn(standard);
        let answer =
            |root: usize| convert((root * root * 100_000 / 1024) as u32, &standard, &plain);
        let answers = std::array::from_fn(|root| answer(root) as i32);
        Self { plain, standard, premium: std::array::from_fn(premium), answers }
    }

    /// The points that an answer network means by `output`, the root of a share of 100,000.
    #[inline]
    pub fn answer_points(&self, output: i16) -> i32 {
        const STEP: i32 = ONE / 32;
        let output = i32::from(output).clamp(0, 48 * STEP - 1);
        let [low, high] = [0, 1].map(|more| self.answers[(output / STEP) as usize + more]);
        low + (high - low) * (output % STEP) / STEP
    }

    /// The score of a plain chain of `steps`.
    pub fn plain_score(&self, steps: i32) -> i32 {
        self.plain[(steps.max(0) as usize).min(STEPS - 1)]
    }

    /// How many plain steps come to no more than `points`.
    pub fn steps_for(&self, points: i32) -> u32 {
        self.plain[1..].partition_point(|&score| score <= points) as u32
    }

    /// `score` in standard points.
    pub fn standard(&self, score: u32) -> u32 {
        convert(score, &self.plain, &self.standard)
    }

    /// About what a chain of `steps` scores, if Tsu's tables would give it `points`.
    #[inline]
    pub fn rescore(&self, steps: u16, points: i32) -> i32 {
        ((i64::from(points) * i64::from(self.premium[usize::from(steps).min(STEPS - 1)])) >> 8)
            as i32
    }
}

/// `score` on one table of plain chains, as a score on another.
fn convert(score: u32, from: &[i32; STEPS], to: &[i32; STEPS]) -> u32 {
    let score = score.min(from[STEPS - 1] as u32 - 1) as i32;
    let steps = from[1..].partition_point(|&plain| plain <= score);
    let rise = |table: &[i32; STEPS]| i64::from(table[steps + 1] - table[steps]);
    (i64::from(to[steps]) + i64::from(score - from[steps]) * rise(to) / rise(from)).max(0) as u32
}

fn plain_scores(rules: &Rules) -> [i32; STEPS] {
    let bonus = u32::from(rules.color_bonus[0]) + u32::from(rules.group_bonus[0]);
    let puyos = u32::from(rules.pop).clamp(2, 6);
    let mut scores = [0; STEPS];
    for step in 1..STEPS {
        let multiplier = (rules.power_of_step(step as u32) + bonus).clamp(1, 999);
        scores[step] = scores[step - 1] + (10 * puyos * multiplier) as i32;
    }
    scores
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn standard_points_are_those_of_tsu() {
        let scale = Scale::of(&Rules::TSU);
        for score in [0, 39, 40, 361, 85_480, 100_000, 200_000] {
            assert_eq!(scale.standard(score), score);
        }
        assert_eq!((scale.plain_score(5), scale.steps_for(4839)), (4840, 4));
        assert_eq!(scale.rescore(9, 27_000), 27_000);
    }

    #[test]
    fn chains_that_use_as_much_of_the_field_count_the_same() {
        let standard = |spec: &str, steps| {
            let scale = Scale::of(&spec.parse().unwrap());
            scale.standard(scale.plain_score(steps) as u32)
        };
        assert_eq!(standard("classic", 12), standard("tsu", 12));
        assert_eq!(standard("tsu,pop=3", 16), standard("tsu", 12));
        assert_eq!(standard("tsu,rows=10", 11), standard("tsu", 13));
    }
}
