//! The rules that the games of a mixed training draw from.

use tumi_rules::guideline::Rules;
use tumi_rules::rng::Rng;

use crate::course::pick;

/// Some rules. They have a pace, so that a lesson does not depend on the time of its keys.
pub fn draw(rng: &mut Rng) -> Rules {
    // Games under `ppt` are the shortest, so it is drawn the most.
    let choices: &[&[&str]] = match rng.below(44) {
        0..10 => &[&["tetrio"]],
        10..34 => &[&["ppt"]],
        34..37 => &[&["jstris"]],
        37 => &[&["ppt", "jstris", "tetrio"], SPINS, SIGHTS, HOLDS, TOPS],
        38..42 => &[MOVEMENTS, ATTACKS, BONUSES, CANCELS, GARBAGE, SIGHTS, HOLDS, TOPS],
        _ => &[&["", "soft-drop=no"], SCORES, SIGHTS, HOLDS],
    };
    let keys: Vec<_> = choices.iter().map(|choices| pick(choices, rng)).collect();
    format!("{},pace=30", keys.join(",")).parse().expect("every choice is a valid key")
}

const SPINS: &[&str] = &["spins=t", "spins=all-mini", "spins=all", "surge=none"];
const MOVEMENTS: &[&str] = &["soft-drop=no", "soft-drop=no", "spins=none", "spins=none,kicks=none"];
const ATTACKS: &[&str] =
    &["", "", "", "attack=0+0+0+4", "attack=0+0+0+2", "attack=0+1+2+3", "attack=1+2+3+4"];
const BONUSES: &[&str] = &["", "", "combo=0", "combo=0,back-to-back=0,perfect-clear=0"];
const CANCELS: &[&str] = &["", "", "cancel=no"];
const GARBAGE: &[&str] = &["", "", "messiness=0", "messiness=100", "garbage-on-clear=no"];
const SIGHTS: &[&str] = &["", "", "", "previews=3", "previews=1"];
const HOLDS: &[&str] = &["", "", "", "hold=no"];
const TOPS: &[&str] = &["", "lock-out=any"];
const SCORES: &[&str] = &[
    "score=100+300+500+800,mini-score=200+400+0+0,spin-score=800+1200+1600+0,combo-score=50,back-to-back-score=50",
    "score=100+300+500+800,spins=none,back-to-back-score=50",
    "score=100+300+500+800,spins=none",
    "score=40+100+300+1200,spins=none",
    "score=100+200+300+400,spins=none",
];
