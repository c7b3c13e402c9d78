//! What the search needs against an enemy: a forecast of its next moves, and the network that
//! tells the chance of winning.

mod forecast;
mod judge;
mod scene;
mod style;

pub use forecast::{Attack, Forecast, Shots};
pub use judge::{Judge, MatchInputs, Opinions};
pub use scene::Scene;
pub use style::{STYLES, Style};
