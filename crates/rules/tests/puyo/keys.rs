//! Key presses, against the closed form of reachability and by replaying them.

use proptest::prelude::*;
use tumi_rules::puyo::{COLUMNS, Field, Key, Pace, Placement, Pose, ROWS, Rules, Side};

use crate::properties::{rules_and_tall_field, seeded};
use crate::vectors::field_of_heights;

fn replay(field: &Field, start: Pose, keys: &[Key]) -> Option<Placement> {
    keys.iter().try_fold(start, |pose, &key| Rules::TSU.press(field, pose, key))?.placement()
}

fn route(heights: [usize; COLUMNS], placement: &str) -> String {
    let keys = field_of_heights(heights).keys_to(placement.parse().unwrap()).unwrap();
    keys.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

fn tall_field() -> impl Strategy<Value = Field> {
    prop::array::uniform6(prop_oneof![0..=ROWS, 10..=ROWS]).prop_map(field_of_heights)
}

#[test]
fn the_search_reaches_what_the_closed_form_says_for_all_heights_from_10() {
    for digits in 0..1 << (2 * COLUMNS) {
        let field = field_of_heights((0..COLUMNS).map(|column| 10 + (digits >> (2 * column) & 3)));
        assert_eq!(field.reachable_from(Rules::TSU.spawn_pose()), field.reachable(), "{field}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn keys_land_on_each_reachable_placement_and_no_other(field in tall_field()) {
        for placement in Placement::ALL {
            let landed = field.keys_to(placement).map(|keys| replay(&field, Rules::TSU.spawn_pose(), &keys));
            prop_assert_eq!(landed, field.reachable().contains(placement).then_some(Some(placement)));
        }
    }

    #[test]
    fn keys_land_from_any_pose(field in tall_field(), column in 0..7_usize, row in 8..14_usize, side in 0..4_usize) {
        let start = Pose { column, row, side: Side::ALL[side] };
        let reachable = field.reachable_from(start);
        prop_assert_eq!(reachable.is_empty(), !Rules::TSU.fits(&field, start));
        for placement in reachable.iter() {
            let keys = field.keys_from(start, placement).unwrap();
            prop_assert_eq!(replay(&field, start, &keys), Some(placement));
        }
    }
}

#[test]
fn an_open_field_needs_only_shifts_and_turns() {
    for placement in Placement::ALL {
        let turns = [0, 1, 2, 1][placement.side() as usize];
        let keys = Field::EMPTY.keys_to(placement).unwrap();
        assert_eq!(keys.len(), placement.column().abs_diff(2) + turns, "{placement}");
    }
}

#[test]
fn the_pair_shifts_before_its_child_hangs_down() {
    assert_eq!(route([0, 0, 0, 10, 10, 0], "6D"), "right right right turn-left turn-left");
}

#[test]
fn kicks_and_quick_turns_are_used_where_they_are_needed() {
    assert_eq!(route([0, 0, 0, 12, 0, 0], "2R"), "turn-right");
    assert_eq!(route([0, 12, 0, 12, 0, 0], "3D"), "quick-turn");
    assert_eq!(route([0, 12, 0, 13, 0, 0], "2R"), "quick-turn turn-left");
    assert_eq!(route([0, 0, 11, 12, 0, 0], "4R"), "turn-left turn-left turn-left right");
}

#[test]
fn a_pair_that_has_sunk_reaches_less() {
    let field = field_of_heights([0, 8, 0, 0, 8, 0]);
    let reachable = field.reachable_from(Pose { row: 5, ..Rules::TSU.spawn_pose() });
    let names: Vec<_> = reachable.iter().map(|placement| placement.to_string()).collect();
    assert_eq!(names, ["3U", "3R", "3D", "4U", "4D", "4L"]);
    assert!(
        !Rules::TSU.fits(&field, Pose { column: usize::MAX, row: usize::MAX, side: Side::Right })
    );
}

/// Plays `keys` a millisecond at a time, as a host would. Gives `None` if the pair locks first.
fn replay_in_time(rules: &Rules, field: &Field, keys: &[Key], pace: Pace) -> Option<Placement> {
    let (mut pose, mut now) = (rules.spawn_pose(), 0);
    for &key in keys {
        for _ in 0..key.presses() * pace.key_ms {
            now += 1;
            if now % pace.row_ms == 0 {
                pose = rules.press(field, pose, Key::Down)?;
            }
        }
        pose = rules.press(field, pose, key)?;
    }
    pose.placement()
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_search_reaches_what_the_closed_form_says_under_any_rules((rules, field) in rules_and_tall_field()) {
        if !rules.is_dead(&field) {
            prop_assert_eq!(rules.reachable_from(&field, rules.spawn_pose(), None), rules.reachable(&field));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn keys_at_a_pace_are_in_time((rules, field) in rules_and_tall_field(), row_ms in 1..40_u32, key_ms in 0..20_u32) {
        let (pace, start) = (Pace::new(row_ms, key_ms), rules.spawn_pose());
        let in_time = rules.reachable_from(&field, start, Some(pace));
        prop_assert_eq!(in_time & rules.reachable_from(&field, start, None), in_time);
        for placement in in_time.iter() {
            let keys = rules.keys_from(&field, start, placement, Some(pace)).unwrap();
            prop_assert_eq!(replay_in_time(&rules, &field, &keys, pace), Some(placement));
        }
    }
}

#[test]
fn a_fast_pair_reaches_less() {
    let count = |row_ms, key_ms| {
        let (field, pace) = (field_of_heights([9; COLUMNS]), Pace::new(row_ms, key_ms));
        Rules::TSU.reachable_from(&field, Rules::TSU.spawn_pose(), Some(pace)).len()
    };
    // With two rows to sink, there is time for no key, for one, and for all.
    assert_eq!([count(1, u32::MAX), count(100, 200), count(500, 200)], [1, 5, 22]);
}
