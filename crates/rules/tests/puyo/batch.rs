//! The vector kernels against the plain simulator, on every instruction set that the CPU has.

use proptest::prelude::*;
use tumi_rules::puyo::batch::{FIELD_ROWS, Fields, Shape};
use tumi_rules::puyo::{Batch, Cell, Color, Field, Pair, Placement, Row13, Rules, Side};
use tumi_rules::vector::{Backend, Kernel, LaneTable, Lanes};
use tumi_rules::{Simd, TurnKeys};

use crate::properties::{any_field, any_pair, any_rules, rules_and_tall_field, seeded, within};
use crate::vectors::rows;

fn check_chains(fields: &[Field], rules: &Rules) {
    let plain = |field: &Field| {
        let steps = rules.trace(field, 0);
        let score: u32 = steps.iter().map(|step| step.score).sum();
        (steps.len() as u32, score, steps.last().map_or(field.settled(), |step| step.field))
    };
    let expected: Vec<_> = fields.iter().map(plain).collect();
    let batch = Batch::new(fields);
    for simd in Simd::available() {
        let chains = batch.resolve(rules, simd);
        let results: Vec<_> = chains.iter().map(|it| (it.steps, it.score, it.field)).collect();
        assert_eq!(results, expected, "{simd}");
        let steps: Vec<_> = expected.iter().map(|chain| chain.0 as u8).collect();
        assert_eq!(batch.count_steps(rules, simd), steps, "{simd}");
    }
}

/// The fields that each reachable placement gives; `None` if the field has lost.
struct Children(Field, Pair, Shape);

impl Kernel for Children {
    type Output = Option<Vec<Field>>;

    #[inline(always)]
    fn run<B: Backend>(self, zero: Lanes<B>) -> Option<Vec<Field>> {
        let mut table = LaneTable::<FIELD_ROWS>::new(Placement::COUNT);
        table.set(0, self.0.to_entry());
        let parent = Fields::from_rows(&table.load::<B, FIELD_ROWS>(zero, 0));
        let (shape, open) = (self.2, self.2.open_columns(&parent));
        for placement in Placement::ALL {
            let mut child = parent;
            shape.land(&mut child, self.1, placement);
            table.push_lanes(
                &child.to_rows::<FIELD_ROWS>(&[]),
                shape.reaches(&parent, &open, placement) & 1,
            );
        }
        let children = (0..table.len()).map(|at| Field::from_entry(table.get(at))).collect();
        (shape.dead(&parent).nonzero_lanes() & 1 == 0).then_some(children)
    }
}

#[test]
fn the_chain_vectors() {
    let tables = [include_str!("../data/chains.tsv"), include_str!("../data/chains-row13.tsv")];
    let fields: Vec<Field> =
        tables.into_iter().flat_map(rows).map(|row| row[0].parse().unwrap()).collect();
    let mut rules = Rules::TSU;
    for row13 in [Row13::Survives, Row13::Clears] {
        rules.row13 = row13;
        check_chains(&fields, &rules);
    }
}

/// Groups of five and six are found by patterns, so try every shape in boxes that hold them.
#[test]
fn every_shape_of_group_pops_from_the_right_size() {
    for (width, height) in [(4, 4), (6, 2), (2, 6), (5, 3), (3, 5)] {
        let field = |cells: u32| {
            let mut field = Field::EMPTY;
            for at in 0..width * height {
                let cell = if cells >> at & 1 == 1 { Color::Red.into() } else { Cell::Nuisance };
                field.push(at % width, cell);
            }
            field
        };
        let shapes = (0..1_u32 << (width * height)).filter(|cells| cells.count_ones() <= 8);
        let fields: Vec<_> = shapes.map(field).collect();
        let (batch, mut rules) = (Batch::new(&fields), Rules::TSU);
        for pop in [5, 6] {
            rules.pop = pop;
            for simd in Simd::available() {
                for (field, chain) in fields.iter().zip(batch.resolve(&rules, simd)) {
                    assert_eq!(chain, rules.resolve(field), "{field} with pop={pop} on {simd}");
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn batch_chains_are_the_plain_ones(fields in prop::collection::vec(any_field(), 0..80), rules in any_rules()) {
        let fields: Vec<_> = fields.into_iter().map(|field| within(&rules, field)).collect();
        check_chains(&fields, &rules);
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn batch_placements_are_the_plain_ones((rules, field) in rules_and_tall_field(), pair in any_pair()) {
        let land = |placement| rules.land(&field, pair, placement).0;
        let children: Vec<_> = rules.reachable(&field).iter().map(land).collect();
        let expected = (!rules.is_dead(&field)).then_some(children);
        for simd in Simd::available() {
            let found = simd.run(Children(field, pair, Shape::of(&rules)));
            if let (TurnKeys::Right | TurnKeys::Left, Some(found), Some(expected)) = (rules.turn_keys, &found, &expected) {
                prop_assert!(found.iter().all(|child| expected.contains(child)), "{}", simd);
                prop_assert!(!found.is_empty() || rules.spawn_side == Side::Down, "{}", simd);
            } else {
                prop_assert_eq!(&found, &expected, "{}", simd);
            }
        }
    }
}
