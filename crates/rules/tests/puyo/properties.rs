//! Seeded property tests of the single-field paths.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use tumi_rules::TurnKeys;
use tumi_rules::puyo::{
    COLUMNS, Cell, Color, Field, FieldError, HiddenRow, LandingError, Pair, Placement, ROWS, Row13,
    Rules, Side,
};

use crate::vectors::field_of_heights;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Fields of 1 to 5 colours, with and without nuisance, that may have floating puyos.
pub fn any_field() -> impl Strategy<Value = Field> {
    let cells = (1..=5_u8, 0..3_u32, 0..3_u32).prop_flat_map(|(colors, empty, nuisance)| {
        let code = prop_oneof![10 => 1..=colors, empty + 1 => Just(0), nuisance => Just(6)];
        prop::array::uniform13(prop::array::uniform6(code))
    });
    cells.prop_map(|codes| Field::from_codes(&codes).unwrap())
}

pub fn any_rule() -> impl Strategy<Value = Row13> {
    prop_oneof![Just(Row13::Survives), Just(Row13::Clears)]
}

/// Sound rules, with every key that bears on a field drawn at random.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let hidden_row = prop::sample::select(vec![
        HiddenRow::Ghost,
        HiddenRow::Live,
        HiddenRow::None,
        HiddenRow::Fatal,
    ]);
    let shape = (2..=6_u8, 6..=12_u8, hidden_row, any_rule());
    let steering =
        (0..6_u8, prop_oneof![Just(0), 0..64_u8], any::<[bool; 2]>(), 0..4_usize, 0..3_usize);
    let tables = prop::array::uniform3(prop::collection::vec(0..400_u16, 1..12));
    (shape, steering, tables).prop_map(|(shape, (spawn, death, turns, side, keys), tables)| {
        let mut rules = Rules::TSU;
        (rules.pop, rules.rows, rules.hidden_row, rules.row13) = shape;
        if rules.hidden_row == HiddenRow::None {
            rules.row13 = Row13::Survives;
        }
        rules.spawn = spawn;
        rules.spawn_side =
            Placement::new(spawn.into(), Side::ALL[side]).map_or(Side::Up, Placement::side);
        rules.turn_keys = [TurnKeys::Both, TurnKeys::Right, TurnKeys::Left][keys];
        rules.death = if death & !rules.spawn_bits() == 0 { 0 } else { death | rules.spawn_bits() };
        [rules.climb, rules.quick_turn] = turns;
        rules.chain_power = Rules::table(&tables[0]);
        rules.color_bonus = Rules::table(&tables[1]);
        rules.group_bonus = Rules::table(&tables[2]);
        rules
    })
}

/// `field` without the puyos that `rules` have no room for.
pub fn within(rules: &Rules, mut field: Field) -> Field {
    for (column, row) in Field::places().filter(|&(_, row)| row >= rules.kept_rows()) {
        field.set(column, row, Cell::Empty);
    }
    field
}

/// Rules, and a field of nuisance whose columns end near their top row.
pub fn rules_and_tall_field() -> impl Strategy<Value = (Rules, Field)> {
    (any_rules(), prop::array::uniform6(0..5_usize)).prop_map(|(rules, room)| {
        let mut heights = room.map(|room| rules.kept_rows() - room);
        if rules.hidden_row == HiddenRow::Fatal && room[1] != room[4] {
            heights = heights.map(|height| height.min(rules.visible_rows()));
        }
        // Most fields should be alive.
        for column in rules.death_columns().filter(|_| room[0] != room[5]) {
            heights[column] = heights[column].min(rules.visible_rows() - 1);
        }
        (rules, field_of_heights(heights))
    })
}

pub fn any_pair() -> impl Strategy<Value = Pair> {
    (0..5_usize, 0..5_usize).prop_map(|(a, b)| Pair::new(Color::ALL[a], Color::ALL[b]))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_fast_chain_is_the_plain_one(field in any_field(), row13 in any_rule()) {
        let mut rules = Rules::TSU;
        rules.row13 = row13;
        let (chain, steps) = (field.resolve(row13), rules.trace(&field, 0));
        prop_assert_eq!(chain.steps as usize, steps.len());
        prop_assert_eq!(chain.score, steps.iter().map(|step| step.score).sum::<u32>());
        prop_assert_eq!(chain.field, steps.last().map_or(field.settled(), |step| step.field));
        prop_assert_eq!(chain.field.check_settled(), Ok(()));
    }

    #[test]
    fn so_it_is_under_any_rules(field in any_field(), rules in any_rules(), done in 0..50_u32) {
        let field = within(&rules, field);
        let (chain, steps) = (rules.resolve_from(&field, done), rules.trace(&field, done));
        prop_assert_eq!(chain.steps as usize, steps.len());
        prop_assert_eq!(chain.score, steps.iter().map(|step| step.score).sum::<u32>());
        prop_assert_eq!(chain.field, steps.last().map_or(field.settled(), |step| step.field));
    }

    #[test]
    fn codes_round_trip(field in any_field()) {
        let codes = field.to_codes();
        for (column, row) in Field::places() {
            prop_assert_eq!(codes[row][column], field.get(column, row).code());
        }
        prop_assert_eq!(Field::from_codes(&codes), Ok(field));
    }

    #[test]
    fn a_landing_tells_its_placement_and_its_field(field in any_field(), pair in any_pair()) {
        let field = field.settled();
        for placement in Placement::ALL {
            let Some((after, landing)) = field.land(pair, placement) else {
                prop_assert!(!field.reachable().contains(placement));
                continue;
            };
            prop_assert_eq!(landing.placement(), Some(placement));
            prop_assert_eq!(Rules::TSU.with_landing(&field, &landing), Ok(after));
        }
    }
}

#[test]
fn placements_are_numbered_as_the_interfaces_say() {
    let names: Vec<_> = Placement::ALL.iter().map(ToString::to_string).collect();
    assert_eq!(
        names.join(" "),
        "1U 1R 1D 2U 2R 2D 2L 3U 3R 3D 3L 4U 4R 4D 4L 5U 5R 5D 5L 6U 6D 6L"
    );
}

#[test]
fn faults_name_their_place() {
    for code in [7, 8, 255] {
        let mut codes = [[0; COLUMNS]; ROWS];
        codes[12][4] = code;
        assert_eq!(
            Field::from_codes(&codes),
            Err(FieldError::UnknownCode { code, column: 4, row: 12 })
        );
    }
    let mut field = Field::EMPTY;
    field.set(1, 3, Cell::Nuisance);
    let message = field.check_settled().unwrap_err().to_string();
    assert_eq!(message, "the puyo at column 2, row 4 floats over an empty cell");

    let (_, mut landing) = Field::EMPTY.land("RG".parse().unwrap(), Placement::ALL[1]).unwrap();
    landing.child.row = 1;
    let not_resting = LandingError::NotResting { puyo: landing.child, resting_row: 0 };
    assert_eq!(Rules::TSU.with_landing(&Field::EMPTY, &landing), Err(not_resting));
    landing.child.column = 3;
    assert_eq!(Rules::TSU.with_landing(&Field::EMPTY, &landing), Err(LandingError::Apart(0, 3)));
}
