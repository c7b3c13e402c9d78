//! Every key of a rules spec has a member in C, so a key that is added later is not lost there.

use std::fmt::Debug;

use tumi_plugin::abi::{TumiGuidelineRules, TumiPuyoRules};
use tumi_plugin::host::{RulesTwin, give_rules, read_guideline_rules};
use tumi_rules::guideline;
use tumi_rules::spec::{Kind, RulesSpec};

const VALUES: [&str; 9] = ["yes", "no", "none", "1", "5", "6", "3+4", "1+2+3+4", "multiplier"];

fn every_key_survives<T: RulesTwin<Rules: Debug>>() {
    let through_c = |rules: &T::Rules| assert_eq!(T::of_rules(rules).to_rules().unwrap(), *rules);
    for key in T::Rules::KEYS {
        let usual = T::Rules::PRESETS[0].1;
        let values = if let Kind::Word(words) = key.kind { words } else { &VALUES };
        let change = |value| usual.changed(&format!("{}={value}", key.name)).ok();
        let changed: Vec<_> = values.iter().filter_map(change).filter(|it| *it != usual).collect();
        assert!(!changed.is_empty(), "add another value of {} to VALUES", key.name);
        changed.iter().for_each(through_c);
    }
    T::Rules::PRESETS.iter().for_each(|(_, rules)| through_c(rules));
}

#[test]
#[cfg_attr(miri, ignore = "slow, and mostly text")]
fn every_rule_crosses_the_boundary() {
    every_key_survives::<TumiPuyoRules>();
    every_key_survives::<TumiGuidelineRules>();
}

#[test]
fn a_struct_of_the_first_size_holds_every_preset_and_refuses_what_it_would_lose() {
    let through_short = |rules: &guideline::Rules| {
        let mut short = TumiGuidelineRules { struct_size: 128, ..Default::default() };
        // SAFETY: both pointers must lead to `struct_size` bytes, and the struct has more.
        unsafe { give_rules(&mut short, rules).and_then(|()| read_guideline_rules(&short)) }
    };
    for (_, preset) in guideline::Rules::PRESETS {
        assert_eq!(through_short(preset).unwrap(), Some(*preset));
    }
    let refusal = through_short(&"ppt,gravity=7".parse().unwrap()).unwrap_err();
    assert!(format!("{refusal:?}").contains("no room for gravity"));
}
