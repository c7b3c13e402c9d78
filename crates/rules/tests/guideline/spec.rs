//! The presets and keys.

use tumi_rules::guideline::Rules;
use tumi_rules::spec::RulesSpec;

#[test]
fn the_keys_turn_any_preset_into_any_other() {
    for (name, rules) in Rules::PRESETS {
        assert_eq!(rules.to_string(), *name);
        for (other, _) in Rules::PRESETS {
            let file = rules.to_file().replace(&format!("preset = {name}"), other);
            assert_eq!(file.parse::<Rules>().as_ref(), Ok(rules));
        }
    }
}

#[test]
fn a_list_prints_without_its_repeats() {
    let rules: Rules = "tetrio,back-to-back=1+1+2+2+2,pace=30,garbage-cap=none".parse().unwrap();
    assert_eq!(rules.to_string(), "tetrio,back-to-back=1+1+2,garbage-cap=none,pace=30");
}

#[test]
fn a_bad_value_is_refused_with_what_is_allowed() {
    let cause = |spec: &str| spec.parse::<Rules>().unwrap_err().cause;
    assert_eq!(cause("kicks=ars"), "kicks must be one of srs, srs+, none, not \"ars\"");
    assert!(cause("combo=fast").starts_with("combo must be multiplier, or 1 to 32 whole numbers"));
    assert!(cause("attack=1+2").starts_with("attack must be 4 whole numbers from 0 to 100"));
}

#[test]
fn stored_rules_keep_the_tetrio_that_they_were_played_under() {
    let first = Rules::from_stored("tetrio,pace=30").unwrap();
    assert!(first.hold_saves && first.attack_growth == 0 && !Rules::TETRIO.hold_saves);
    assert_eq!(Rules::from_file(b"tumi-rules 1\npreset = tetrio\npace = 30"), Ok(first));
    for (rules, stored) in [
        (first, "tetrio,pace=30"),
        (Rules::TETRIO, "tumi-rules 2,tetrio"),
        (Rules::JSTRIS, "jstris"),
    ] {
        assert_eq!((rules.to_stored(), Rules::from_stored(stored)), (stored.into(), Ok(rules)));
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}
