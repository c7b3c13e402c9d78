//! Nuisance and the frame clock.

use tumi_rules::puyo::{DROP_CAP, Field, Ledger, MarginTime, Rules, frames};
use tumi_rules::rng::Rng;

use crate::vectors::field_of_heights;

#[test]
fn a_plain_five_chain_makes_69_and_leaves_10_points() {
    let mut ledger = Ledger::default();
    assert_eq!(
        [40, 320, 640, 1280, 2560].map(|score| Rules::TSU.attack(&mut ledger, score).1),
        [0, 5, 9, 18, 37]
    );
    assert_eq!(ledger.leftover_points, 10);
    assert_eq!(Rules::TSU.attack(&mut ledger, 60).1, 1);
}

#[test]
fn an_all_clear_is_spent_on_the_next_step_only() {
    let mut ledger = Ledger::default();
    ledger.end_chain(&"O.....".parse().unwrap());
    assert!(!ledger.all_clear);
    ledger.end_chain(&Field::EMPTY);
    assert_eq!([40, 320].map(|score| Rules::TSU.attack(&mut ledger, score).1), [30, 5]);
}

#[test]
fn offsetting_takes_committed_nuisance_first_and_sends_the_excess() {
    let mut ledger = Ledger { committed: 5, pending: 10, ..Ledger::default() };
    assert_eq!((ledger.offset(7), ledger.committed, ledger.pending), (0, 0, 8));
    assert_eq!((ledger.offset(11), ledger.incoming()), (3, 0));
}

#[test]
fn only_committed_nuisance_falls_and_at_most_the_cap() {
    let mut ledger = Ledger::default();
    ledger.receive(40);
    assert_eq!(ledger.take_drop(DROP_CAP), 0);
    ledger.commit();
    ledger.receive(3);
    assert_eq!([(); 3].map(|()| ledger.take_drop(DROP_CAP)), [30, 10, 0]);
    assert_eq!(ledger.pending, 3);
}

#[test]
fn huge_counts_saturate() {
    let most = u32::MAX;
    let mut ledger = Ledger { leftover_points: 1, all_clear: true, pending: most, committed: most };
    ledger.receive(most);
    ledger.commit();
    let mut rules = Rules::CLASSIC;
    (rules.points_per_nuisance, rules.all_clear) = (0, 30);
    assert_eq!((rules.attack(&mut ledger, most).1, ledger.incoming()), (most, most));
    let mut field = Field::EMPTY;
    Rules::TSU.drop_nuisance(&mut field, most, &mut Rng::new(1));
    assert_eq!(field.nuisance_count(), 78);
}

#[test]
fn a_drop_is_level_and_favours_no_column() {
    let mut rng = Rng::new(1);
    let mut extras = [0; 6];
    for _ in 0..3000 {
        let mut field = Field::EMPTY;
        Rules::TSU.drop_nuisance(&mut field, 14, &mut rng);
        assert_eq!(field.nuisance_count(), 14);
        for (extra, height) in extras.iter_mut().zip(field.heights()) {
            assert!(height == 2 || height == 3);
            *extra += height - 2;
        }
    }
    assert!(extras.iter().all(|extra| (900..1100).contains(extra)), "{extras:?}");
}

#[test]
fn nuisance_over_the_top_is_lost() {
    let mut field = field_of_heights([13, 12, 0, 0, 0, 0]);
    Rules::TSU.drop_nuisance(&mut field, 12, &mut Rng::new(1));
    assert_eq!(field.heights(), [13, 13, 2, 2, 2, 2]);
}

#[test]
fn margin_time_cuts_the_rate_every_16_seconds_from_96() {
    let at = |frame| MarginTime::default().points_per_nuisance(frame);
    let rates: Vec<_> = (0..13).map(|cut| at((96 + 16 * cut) * 60)).collect();
    assert_eq!(rates, [52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1, 1, 1]);
    assert_eq!([0, 96 * 60 - 1, 112 * 60 - 1, u32::MAX].map(at), [70, 70, 52, 1]);
}

#[test]
fn placing_takes_longer_far_away_low_down_and_with_a_split() {
    let placing = |heights, name: &str| {
        Rules::TSU.placing_frames(&field_of_heights(heights), name.parse().unwrap())
    };
    assert_eq!(placing([0; 6], "3U"), 44);
    assert_eq!(placing([0; 6], "1R"), 50);
    assert_eq!(placing([0, 0, 2, 0, 0, 0], "3R"), 76);
    assert_eq!(placing([0; 6], "6D"), 8 + 22 + 20);
    assert_eq!(["2U", "3U", "3D"].map(|name| placing([0, 12, 11, 0, 0, 0], name)), [30, 22, 32]);
    assert_eq!(placing([11; 6], "3L"), 26);
}

#[test]
fn a_chain_step_waits_for_its_longest_fall() {
    let field: Field = "G...../R...../R...../RRGGG.".parse().unwrap();
    let steps = Rules::TSU.trace(&field, 0);
    assert_eq!(steps.iter().map(frames::chain_step).collect::<Vec<_>>(), [76]);
    let field: Field = ".G..../RR..../RRGGG.".parse().unwrap();
    assert_eq!(Rules::TSU.chain_frames(&Rules::TSU.trace(&field, 0)), 74 + 50);
}

#[test]
fn a_drop_takes_longer_when_it_is_large_or_falls_far() {
    let times = [0, 1, 3, 4, 18, 19, 30].map(|count| Rules::TSU.drop_frames(&Field::EMPTY, count));
    assert_eq!(times, [0, 54, 54, 70, 70, 78, 78]);
    assert_eq!(Rules::TSU.drop_frames(&field_of_heights([13, 13, 11, 13, 13, 13]), 1), 18);
}
