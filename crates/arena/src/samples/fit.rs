//! Changing rules a key at a time, until they do what the samples say.

use std::collections::BTreeSet;

use tumi_rules::puyo::{COLUMNS, ChainStep, ColorSet, Rules};
use tumi_rules::spec::{RulesSpec, list_text};

use super::sample::{Claim, Sample};

/// The keys that samples can tell about, and the values to try for each.
const CHOICES: [(&str, &[&str]); 9] = [
    ("pop", &["2", "3", "4", "5", "6"]),
    ("row-13", &["survives", "clears"]),
    ("hidden-row", &["ghost", "live", "none", "fatal"]),
    ("rows", &["12", "11", "10", "9", "8", "7", "6"]),
    ("climb", &["yes", "no"]),
    ("quick-turn", &["yes", "no"]),
    ("spawn", &["3", "4", "2", "5", "1", "6"]),
    ("spawn-side", &["up", "right", "down", "left"]),
    ("turn-keys", &["both", "right", "left"]),
];
const TABLES: [&str; 3] = ["chain-power", "color-bonus", "group-bonus"];
/// How many of the simplest wrong scores suggest table entries in one round.
const SUGGESTING_SAMPLES: usize = 6;
/// Enough to mend each entry of every table, and each other key.
const MOST_ROUNDS: usize = 80;

/// The rules near `rules` that agree best with `samples`. It takes the change that helps most
/// until none helps, so it may miss rules that only several changes together come nearer to.
pub fn fit(mut rules: Rules, samples: &[Sample]) -> Rules {
    let mut least = misses(&rules, samples);
    for _ in 0..MOST_ROUNDS {
        let changes = choices(&rules).into_iter().map(|(_, change)| change);
        let changes = changes.chain(mended_tables(&rules, samples));
        let tried = changes.filter_map(|change| rules.changed(&change).ok());
        match tried.map(|it| (misses(&it, samples), it)).min_by_key(|&(misses, _)| misses) {
            Some(better) if better.0 < least => (least, rules) = better,
            _ => break,
        }
    }
    rules
}

/// The keys that could have another value and still agree with `samples` as well as `rules` do.
pub fn untested_keys(rules: &Rules, samples: &[Sample]) -> Vec<&'static str> {
    let least = misses(rules, samples);
    let is_as_good = |change: &str| {
        rules.changed(change).is_ok_and(|it| it != *rules && misses(&it, samples) <= least)
    };
    let mut keys: Vec<_> =
        choices(rules).into_iter().filter(|it| is_as_good(&it.1)).map(|it| it.0).collect();
    keys.dedup();
    keys
}

fn misses(rules: &Rules, samples: &[Sample]) -> usize {
    samples.iter().map(|sample| sample.misses(rules)).sum()
}

/// Changes that are worth trying on any rules, each with the key that it is about.
fn choices(rules: &Rules) -> Vec<(&'static str, String)> {
    let mut changes = Vec::new();
    for (key, values) in CHOICES {
        changes.extend(values.iter().map(|value| match key {
            "spawn" if rules.death != 0 => (key, format!("spawn={value},death={value}")),
            _ => (key, format!("{key}={value}")),
        }));
    }
    let deaths: BTreeSet<_> = rules.death_columns().map(|column| column + 1).collect();
    let toggled = (1..=COLUMNS).map(|column| &deaths ^ &BTreeSet::from([column]));
    for columns in toggled.chain([(1..=COLUMNS).collect()]) {
        changes.push(("death", format!("death={}", list_text(columns))));
    }
    for key in TABLES {
        let values = Rules::PRESETS.iter().filter_map(|(_, preset)| preset.value(key).ok());
        changes.extend(values.map(|value| (key, format!("{key}={value}"))));
    }
    // A child at the side explains a second death column too, but is the rarer cause.
    changes.sort_by_key(|&(key, _)| key == "spawn-side");
    changes
}

/// Changes to one entry of a table that would give one of the simplest wrong scores its value.
fn mended_tables(rules: &Rules, samples: &[Sample]) -> BTreeSet<String> {
    let mut wrong: Vec<_> = samples.iter().map(|sample| wrong_steps(rules, sample)).collect();
    wrong.retain(|steps| !steps.is_empty());
    wrong.sort_by_key(|steps| (steps.len(), steps[0].0.groups.len(), steps[0].0.number));

    let mut changes = BTreeSet::new();
    for (step, score) in wrong.iter().take(SUGGESTING_SAMPLES).flatten() {
        let sizes = step.groups.iter().map(|group| group.cells.len());
        let colors: ColorSet = step.groups.iter().map(|group| group.color).collect();
        // The key, the table and the place of each entry that the step adds up.
        let mut used = vec![
            (TABLES[0], &rules.chain_power[..], step.number as usize - 1),
            (TABLES[1], &rules.color_bonus[..], colors.len() - 1),
        ];
        let above_pop = sizes.clone().map(|size| size - usize::from(rules.pop));
        used.extend(above_pop.map(|place| (TABLES[2], &rules.group_bonus[..], place)));
        used.iter_mut().for_each(|(_, table, place)| *place = (*place).min(table.len() - 1));

        let sum: i64 = used.iter().map(|&(_, table, place)| i64::from(table[place])).sum();
        let lacking = score / (10 * sizes.sum::<usize>() as i64) - sum;
        for (key, table, place) in used {
            let entries = table.iter().map(|&entry| i64::from(entry)).enumerate();
            let mended = entries.map(|(at, entry)| entry + if at == place { lacking } else { 0 });
            changes.insert(format!("{key}={}", list_text(mended.clone())));
            // The engine's table may also end with this entry.
            changes.insert(format!("{key}={}", list_text(mended.take(place + 1))));
        }
    }
    changes
}

/// The steps of a sample that may be scored wrongly, each with the score that would mend it.
fn wrong_steps(rules: &Rules, sample: &Sample) -> Vec<(ChainStep, i64)> {
    let is_wrong = |claim: &&Claim| claim.under(rules, &sample.field) != **claim;
    let steps = || rules.trace(&sample.field, 0).into_iter();
    match sample.claims.iter().find(is_wrong) {
        Some(Claim::StepScores(scores)) => {
            let differing = steps().zip(scores).filter(|(step, score)| step.score != **score);
            differing.map(|(step, &score)| (step, score.into())).take(1).collect()
        }
        Some(&Claim::Score(total)) => {
            let lacking = i64::from(total) - i64::from(rules.resolve(&sample.field).score);
            let mended = steps().map(|step| i64::from(step.score) + lacking);
            steps().zip(mended).collect()
        }
        _ => Vec::new(),
    }
}
