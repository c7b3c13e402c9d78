//! Vectors that were checked against other engines.

use tumi_rules::puyo::{Cell, Field, PlacementSet, Queue, Row13, Rules};

pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// Checks both single-field simulators against the columns `chains`, `score` and `result`.
fn check_chain(field: &str, row13: Row13, expected: &[&str]) {
    let field: Field = field.parse().unwrap();
    let chain = field.resolve(row13);
    let fast = [chain.steps.to_string(), chain.score.to_string(), chain.field.to_string()];
    assert_eq!(fast, expected, "{field}");

    let mut rules = Rules::TSU;
    rules.row13 = row13;
    let steps = rules.trace(&field, 0);
    let score: u32 = steps.iter().map(|step| step.score).sum();
    let result = steps.last().map_or(field, |step| step.field);
    assert_eq!(
        [steps.len().to_string(), score.to_string(), result.to_string()],
        expected,
        "{field}"
    );
}

#[test]
fn chains_under_both_rules() {
    let table: Vec<_> = rows(include_str!("../data/chains.tsv")).collect();
    assert_eq!(table.len(), 2000);
    for row in table {
        check_chain(row[0], Row13::Survives, &row[1..]);
        check_chain(row[0], Row13::Clears, &row[1..]);
    }
}

#[test]
fn chains_where_the_rules_differ() {
    for row in rows(include_str!("../data/chains-row13.tsv")) {
        check_chain(row[0], Row13::Survives, &row[1..4]);
        check_chain(row[0], Row13::Clears, &row[4..7]);
    }
}

pub fn field_of_heights(heights: impl IntoIterator<Item = usize>) -> Field {
    let mut field = Field::EMPTY;
    for (column, height) in heights.into_iter().enumerate() {
        (0..height).for_each(|row| field.set(column, row, Cell::Nuisance));
    }
    field
}

#[test]
fn reachable_placements() {
    let set =
        |list: &str| list.split(',').map(|name| name.parse().unwrap()).collect::<PlacementSet>();
    for row in rows(include_str!("../data/moves.tsv")) {
        let reachable = field_of_heights(row[0].split(',').map(|h| h.parse().unwrap())).reachable();
        assert!(set(row[1]).iter().all(|must| reachable.contains(must)), "{}", row[0]);
        assert_eq!(reachable, set(row[2]), "{}", row[0]);
    }
}

#[test]
fn queues() {
    for row in rows(include_str!("../data/queues.tsv")) {
        let queue = Queue::new(row[0].parse().unwrap());
        let pairs: Vec<_> = queue.pairs(0, Queue::PERIOD).iter().map(ToString::to_string).collect();
        assert_eq!(pairs.join(","), row[1]);
        assert_eq!(queue.pair(Queue::PERIOD + 5), queue.pair(5));
    }
}

#[test]
fn queues_of_other_colour_counts() {
    for colors in 3..=5 {
        let queue = Queue::with_colors(7, colors).unwrap();
        assert_eq!(queue.colors().len(), colors);
        assert_eq!(queue.pairs(0, 2), Queue::new(7).pairs(0, 2));
    }
    let error = Queue::with_colors(7, 6).unwrap_err();
    assert_eq!(error.to_string(), "a match uses 3 to 5 colours, not 6");
}
