//! The networks that a file for `beam` holds.

use std::sync::Arc;

use tumi_rules::text::TextError;

use super::inputs::{Inputs, NAMES};
use crate::network::{Network, Reader};
use crate::puyo::beam::match_inputs::TABLE_NAMES;
use crate::puyo::beam::setting::Aim;

/// The risk of a field that is sure to be lost.
pub const CERTAIN: u32 = 1 << 20;

/// The hidden layers of every network of version 1, whose inputs are [`Inputs::Building`].
const FIRST_VERSION_LAYERS: [usize; 2] = [32, 16];

/// What a network file holds. The built-in networks stand in for those that it lacks.
#[derive(Clone, Debug, Default)]
pub struct Networks {
    /// Predicts the worth of the chain that will be fired.
    pub value: Option<Network>,
    /// The same where only the longest chains count.
    pub long: Option<Network>,
    /// The same where a quick attack counts too.
    pub strike: Option<Network>,
    /// The same with a deadline.
    pub answer: Option<Network>,
    /// Predicts the odds of staying alive; see [`risk_of`].
    pub safety: Option<Network>,
    /// Predicts the odds of winning a duel.
    pub winning: Option<Arc<Network>>,
}

impl Networks {
    /// The network that values fields for `aim`, if the file has it.
    pub fn builder(&self, aim: Aim) -> Option<&Network> {
        match aim {
            Aim::Usual => self.value.as_ref(),
            Aim::Long => self.long.as_ref(),
            Aim::Strike => self.strike.as_ref(),
            Aim::Answer => self.answer.as_ref(),
        }
    }

    /// Reads the text of a network file.
    pub fn parse(text: &str) -> Result<Self, TextError> {
        let (mut reader, mut networks) = (Reader::new(text)?, Self::default());
        if reader.version == 1 {
            let inputs = Inputs::Building.rows().collect();
            networks.value = Some(reader.neurons(inputs, &FIRST_VERSION_LAYERS)?);
            return reader.finish().map(|()| networks);
        }
        let Self { value, long, strike, answer, safety, .. } = &mut networks;
        let mut winning = None;
        let mut roles: [(_, &[&str], _); 6] = [
            (Aim::Usual.role(), &NAMES, value),
            (Aim::Long.role(), &NAMES, long),
            (Aim::Strike.role(), &NAMES, strike),
            (Aim::Answer.role(), &NAMES, answer),
            ("safety", &NAMES, safety),
            ("match", &TABLE_NAMES, &mut winning),
        ];
        while let Some((role, names, network)) =
            roles.iter_mut().find(|(role, _, network)| network.is_none() && reader.is_at(role))
        {
            **network = Some(reader.network(role, names)?);
        }
        if roles.iter().all(|(.., network)| network.is_none()) {
            // This fails, and says what was expected.
            reader.network("value", &NAMES)?;
        }
        networks.winning = winning.map(Arc::new);
        reader.finish().map(|()| networks)
    }
}

/// The risk that a safety network means by `output`, the base 2 logarithm of the odds of living.
pub fn risk_of(output: i16) -> u32 {
    // A straight line between powers of two is near enough, and the trainer uses the same one.
    let raised = (i32::from(output).clamp(-20 << 10, 20 << 10) + (20 << 10)) as u64;
    let odds = (1024 + raised % 1024) << (raised / 1024) >> 10;
    (u64::from(CERTAIN).pow(2) / (u64::from(CERTAIN) + odds)) as u32
}
