//! Rules other than Tsu: their specs, and what each key does.

use proptest::prelude::*;
use tumi_rules::puyo::{Cell, Field, HiddenRow, Ledger, Rules};
use tumi_rules::rng::Rng;
use tumi_rules::spec::RulesSpec;

use crate::properties::{any_rules, seeded};
use crate::vectors::field_of_heights;

fn rules(spec: &str) -> Rules {
    spec.parse().unwrap()
}

/// The score of each step.
fn scores(spec: &str, field: &str) -> Vec<u32> {
    rules(spec).trace(&field.parse().unwrap(), 0).iter().map(|step| step.score).collect()
}

fn reach(spec: &str, heights: [usize; 6]) -> String {
    let reachable = rules(spec).reachable(&field_of_heights(heights));
    reachable.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" ")
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_spec_and_a_rules_file_read_back(rules in any_rules()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        prop_assert_eq!(Rules::from_file(rules.to_file().as_bytes()), Ok(rules));
    }
}

#[test]
fn a_spec_prints_its_nearest_preset_and_what_differs() {
    for (spec, canonical) in [
        ("tsu,pop=4,death=3,group-bonus=0+2+3+4+5+6+7+10+10", "tsu"),
        ("death=5,spawn=5", "tsu,spawn=5"),
        ("tsu,drop-cap=none,death=4+3", "tsu,death=3+4,drop-cap=none"),
        ("fever-pairs,spawn=4", "fever-pairs,spawn=4"),
        ("classic,all-clear=30", "classic,all-clear=30"),
    ] {
        assert_eq!(rules(spec).to_string(), canonical);
    }
}

#[test]
fn unsound_rules_name_their_keys() {
    for (spec, message) in [
        ("tsu,pop=7", "pop must be a whole number from 2 to 6"),
        ("tsu,rows=13", "rows must be a whole number from 6 to 12"),
        ("tsu,width=8", "unknown key \"width\": the keys are pop, rows, hidden-row"),
        ("tsu,color-bonus=1+2+3+4+5+6", "color-bonus must be 1 to 5 whole numbers"),
        ("tsu,death=4", "death=4 contradicts spawn=3"),
        ("fever-pairs,spawn=1", "so write death=1+3+4"),
        ("tsu,hidden-row=none,row-13=clears", "row-13=clears contradicts hidden-row=none"),
    ] {
        let error = spec.parse::<Rules>().unwrap_err().to_string();
        assert!(error.contains(message), "{spec}: {error}");
    }
    let error = rules("tsu,rows=10").check_field(&field_of_heights([0, 12])).unwrap_err();
    let expected = "the puyo at column 2, row 12 cannot occur with rows=10: the top row is 11";
    assert_eq!(error.to_string(), expected);
}

#[test]
fn fields_set_out_of_range_are_refused_and_panic_nowhere() {
    let field: Field = ["RRGRRB"; 13].join("/").parse().unwrap();
    for extreme in [0, u8::MAX] {
        let mut rules = Rules::TSU;
        (rules.pop, rules.rows, rules.spawn, rules.death) = (extreme, extreme, extreme, extreme);
        rules.group_bonus = [u16::MAX; 24];
        let expected = format!("pop must be 2 to 6, not {extreme}");
        assert_eq!(rules.check().unwrap_err().to_string(), expected);
        assert_eq!(rules.resolve(&field).steps as usize, rules.trace(&field, 0).len());
        assert_eq!(rules.reachable_from(&field, rules.spawn_pose(), None), rules.reachable(&field));
    }
}

#[test]
fn the_presets_score_by_their_tables() {
    assert_eq!(scores("tsu", "G...../RGG.../RRRG.."), [40, 320]);
    assert_eq!(scores("fever-pairs", "G...../RGG.../RRRG.."), [160, 480]);
    assert_eq!([Rules::TSU, Rules::CLASSIC].map(|it| it.power_of_step(7)), [128, 256]);
    assert_eq!([Rules::TSU, Rules::CLASSIC].map(|it| it.power_of_step(99)), [999, 999]);
    // Five red and four green: the power, a colour bonus and a group bonus.
    assert_eq!(scores("fever-pairs", "GGGG../RRRRR."), [90 * (4 + 2 + 1)]);
}

#[test]
fn the_group_bonus_counts_from_the_size_that_pops() {
    assert_eq!(scores("tsu,pop=3", "RRR..."), [30]);
    assert_eq!(scores("tsu,pop=3", "RRRR.."), [80]);
    assert_eq!(scores("tsu,pop=5", "RRRR.."), []);
    assert_eq!(scores("tsu,pop=5", "RRRRR."), [50]);
    assert_eq!(scores("tsu,pop=2,color-bonus=5+7", "RR...."), [100]);
}

#[test]
fn the_hidden_row_is_a_ghost_or_live_or_missing() {
    let field: Field = "R...../R...../R...../O...../O...../O.....".parse().unwrap();
    let after = |hidden_row| {
        let mut rules = rules("tsu,rows=6");
        rules.hidden_row = hidden_row;
        let (landed, _) = rules.land(&field, "RG".parse().unwrap(), "1U".parse().unwrap());
        let mut buried = field;
        rules.drop_nuisance(&mut buried, 30, &mut Rng::new(0));
        rules.push(&mut buried, 0, Cell::Nuisance);
        (landed.height(0), rules.resolve(&landed).steps, buried.height(0))
    };
    assert_eq!(after(HiddenRow::Ghost), (7, 0, 7));
    assert_eq!(after(HiddenRow::Live), (7, 1, 7));
    assert_eq!(after(HiddenRow::None), (6, 0, 6));
}

#[test]
fn a_puyo_in_a_fatal_hidden_row_loses_before_anything_pops() {
    let field: Field = "R...../R...../RR..../OO..../OO..../OO....".parse().unwrap();
    let after = |spec, placement: &str| {
        let (landed, _) =
            rules(spec).land(&field, "GB".parse().unwrap(), placement.parse().unwrap());
        let chain = rules(spec).resolve(&landed);
        (chain.steps, rules(spec).is_dead(&chain.field))
    };
    assert_eq!(after("tsu,rows=6", "1R"), (1, false));
    assert_eq!(after("tsu,rows=6,hidden-row=fatal", "1R"), (0, true));
    assert_eq!(after("tsu,rows=6,hidden-row=fatal", "2U"), (1, false));
}

#[test]
fn a_pair_is_steered_from_its_spawn_side_with_the_keys_that_there_are() {
    let route = |spec, placement: &str| {
        let (rules, goal) = (rules(spec), placement.parse().unwrap());
        let keys = rules.keys_from(&Field::EMPTY, rules.spawn_pose(), goal, None).unwrap();
        keys.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(route("tsu,spawn-side=right", "3R"), "");
    assert_eq!(route("tsu,spawn-side=down", "3L"), "turn-right");
    assert_eq!(route("tsu,turn-keys=right", "3L"), "turn-right turn-right turn-right");
    assert_eq!(route("tsu,turn-keys=left,spawn-side=left", "3U"), "turn-left turn-left turn-left");
    assert_eq!(reach("tsu,spawn-side=right", [0, 0, 0, 12, 0, 0]), "");
    assert_eq!(reach("classic,spawn-side=down", [0, 13, 0, 13, 0, 0]), "3D");
    let refusal = "tsu,spawn=6,spawn-side=right".parse::<Rules>().unwrap_err().cause;
    assert_eq!(refusal, "spawn-side=right contradicts spawn=6: the child is in the wall");
}

#[test]
fn walls_and_death_follow_the_rules() {
    assert_eq!(reach("tsu,spawn=6", [0, 0, 0, 12, 0, 0]), "5U 5R 5D 6U 6D 6L");
    assert_eq!(reach("tsu", [0, 12, 11, 13, 0, 0]), "1U 1R 1D 2U 2R 2L 3U 3D 3L");
    assert_eq!(reach("tsu,climb=no", [0, 12, 11, 13, 0, 0]), "3U 3D");
    assert_eq!(reach("classic", [0, 12, 11, 13, 0, 0]), "3U");
    assert_eq!(reach("tsu,rows=8,climb=no", [0, 8, 0, 8, 0, 0]), "3U 3D");
    assert_eq!(reach("fever-pairs", [0, 0, 0, 12, 0, 0]), "");
    let field = field_of_heights([0, 0, 0, 12]);
    assert_eq!([Rules::TSU, Rules::FEVER_PAIRS].map(|it| it.is_dead(&field)), [false, true]);
}

#[test]
fn nuisance_is_offset_and_dropped_by_the_rules() {
    let turn = |spec| {
        let mut ledger = Ledger { committed: 100, all_clear: true, ..Ledger::default() };
        (rules(spec).attack(&mut ledger, 700), rules(spec).take_drop(&mut ledger, true))
    };
    assert_eq!(turn("tsu"), ((40, 0), 30));
    assert_eq!(turn("tsu,drop-cap=none,all-clear=5"), ((15, 0), 85));
    assert_eq!(turn("classic"), ((0, 10), 30));
    assert_eq!(turn("fever-pairs"), ((5, 0), 0));
}
