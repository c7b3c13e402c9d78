//! The numeric options, as whole numbers.

use super::units::{BIT, ONE};
use crate::Options;

/// The longest chains fill the field to the brim, which the usual caution would never allow.
const DARING: i32 = ONE * 3 / 10;

/// The options of the same names. Those for duels count in [`BIT`]s or are shares of [`ONE`], and
/// the others count a chain of 100,000 points as [`ONE`].
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    pub patience: i32,
    pub caution: i32,
    /// What takes the place of `caution` for the longest chains.
    pub long_caution: i32,
    pub eagerness: i32,
    pub match_caution: i32,
    pub haste: i32,
    pub doubt: i32,
    pub trust: i32,
    pub turn_trust: i32,
    pub foresight: i32,
    pub polish: i32,
    pub all_clear: i32,
    pub defence: i32,
    pub reply: i32,
}

impl Weights {
    /// The weights for the longest chains. Waiting costs double, or it would polish for ever.
    pub fn aiming_high(self) -> Self {
        Self { caution: self.long_caution, patience: 2 * self.patience - ONE, ..self }
    }

    pub fn new(options: &Options) -> Self {
        let scaled = |name, unit: i32| (options.number(name) * f64::from(unit)).round() as i32;
        let fixed = |name| scaled(name, ONE);
        Self {
            patience: fixed("patience"),
            caution: fixed("caution"),
            long_caution: if options.is_given("caution") { fixed("caution") } else { DARING },
            eagerness: fixed("eagerness"),
            match_caution: fixed("match_caution"),
            haste: fixed("haste"),
            doubt: scaled("doubt", BIT),
            trust: fixed("trust"),
            turn_trust: fixed("turn_trust"),
            foresight: fixed("foresight"),
            polish: fixed("polish"),
            all_clear: fixed("all_clear"),
            defence: fixed("defence"),
            reply: fixed("reply"),
        }
    }
}
