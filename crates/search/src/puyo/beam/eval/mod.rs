//! What a quiet field is worth: probe its triggers, measure it, and ask the networks.

mod built_in;
mod evaluator;
mod features;
mod growth;
mod inputs;
mod keys;
mod networks;
mod probe;
mod room;

pub use built_in::{built_in_match_network, has_network_for};
pub use evaluator::Evaluator;
pub use inputs::{INPUTS, Inputs};
pub use networks::{CERTAIN, Networks, risk_of};
pub use probe::BLOCK;
