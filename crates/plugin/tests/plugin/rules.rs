//! Every key of a rules spec has a member in C, so a key that is added later is not lost there.

use std::fmt::Debug;

use tumi_plugin::host::{read_guideline_rules, read_rules, write_guideline_rules, write_rules};
use tumi_rules::spec::RulesSpec;

const VALUES: &str = "yes no none 1 5 6 3+4 1+2+3+4 live clears continuous srs+ in-place kicks \
    all all-mini from-flat never uniform multiplier";

/// The guideline keys that C cannot hold yet.
const RUST_ONLY: &str = "turn-keys soft-drop spawn-column hold-saves visible-rows gravity \
    gravity-margin gravity-growth perfect-clear-apart attack-margin attack-growth score mini-score \
    spin-score combo-score back-to-back-score perfect-clear-score opener-each-attack hole-repeats";

fn every_key_survives<R: RulesSpec + PartialEq + Debug>(through_c: impl Fn(&R) -> R) {
    for key in R::KEYS.iter().filter(|key| !RUST_ONLY.split(' ').any(|it| it == key.name)) {
        let usual = R::PRESETS[0].1;
        let change = |value| usual.changed(&format!("{}={value}", key.name)).ok();
        let changed: Vec<_> =
            VALUES.split(' ').filter_map(change).filter(|it| *it != usual).collect();
        assert!(!changed.is_empty(), "add another value of {} to VALUES", key.name);
        changed.iter().for_each(|rules| assert_eq!(through_c(rules), *rules));
    }
    R::PRESETS.iter().for_each(|(_, rules)| assert_eq!(through_c(rules), *rules));
}

#[test]
#[cfg_attr(miri, ignore = "slow, and mostly text")]
fn every_rule_crosses_the_boundary() {
    // SAFETY: the pointer must lead to a whole struct, and it is a reference to one.
    every_key_survives(|rules| unsafe { read_rules(&write_rules(rules)) }.unwrap());
    every_key_survives(|it| {
        // SAFETY: the pointer must lead to a whole struct, and it is a reference to one.
        unsafe { read_guideline_rules(&write_guideline_rules(it)) }.unwrap().unwrap()
    });
}
