//! The styles of play: what each is paid for, and the network that it learned from that.

use std::sync::OnceLock;

use super::eval::Networks;
use super::pay::{Pay, ROW};
use crate::{OptionSpec, Options};

/// The names of the styles, of which the first is the default.
pub const STYLES: &[&str] = &["attack", "survive", "sprint"];

/// The file of each style, and then the first style's for games in which only four rows pay, which
/// are unlike any other. The second line of each is the command that made it.
const FILES: [&str; STYLES.len() + 1] = [
    include_str!("networks/attack.network"),
    include_str!("networks/survive.network"),
    include_str!("networks/sprint.network"),
    include_str!("networks/fours.network"),
];

/// The built-in networks of the style with this index, which are read when they are first needed.
pub fn networks(style: usize, pay: &Pay) -> &'static Networks {
    static READ: [OnceLock<Networks>; FILES.len()] = [const { OnceLock::new() }; _];
    let file = if style == 0 && pay.is_for_fours() { STYLES.len() } else { style };
    READ[file].get_or_init(|| Networks::parse(FILES[file]).expect("every built-in file is valid"))
}

/// Declares [`Weights`] and their options from one table, with a default for each style.
macro_rules! weights {
    ($($name:ident $range:tt $defaults:tt $help:literal)*) => {
        /// What moves are paid and charged, each over [`ROW`].
        #[derive(Clone, Copy)]
        pub struct Weights {
            $(#[doc = $help] pub $name: i32,)*
        }

        pub const WEIGHTS: &[OptionSpec] =
            &[$(OptionSpec::number(stringify!($name), $range, $defaults[0], $help).weight(),)*];

        /// The value of each of [`WEIGHTS`]: as it is given, or else that of `style`.
        pub fn values(options: &Options, style: usize) -> [f64; WEIGHTS.len()] {
            let given = |name| options.is_given(name).then(|| options.number(name));
            [$(given(stringify!($name)).unwrap_or($defaults[style]),)*]
        }

        impl Weights {
            pub fn new([$($name,)*]: [f64; WEIGHTS.len()]) -> Self {
                Self { $($name: ($name * f64::from(ROW)).round() as i32,)* }
            }
        }
    };
}

weights! {
    attack [0.0, 4.0] [0.55, 0.15, 0.0] "the worth of sending a row to an enemy whose board is clear"
    restraint [0.0, 1.0] [0.62, 0.0, 0.0] "the share of that which it forgoes in a duel with spins, to save up for a burst"
    burst [0.0, 0.5] [0.035, 0.0, 0.0] "what that gains for each row that the enemy has yet to dig"
    cancel [0.0, 4.0] [0.3, 0.15, 0.0] "the worth of cancelling a row, besides being spared it"
    clear [0.0, 4.0] [0.0, 1.0, 2.5] "the worth of clearing a row"
    tempo [0.0, 1.0] [0.012, 0.0, 0.04] "the cost of a frame, where moves differ in their time"
    caution [0.0, 20.0] [3.0, 8.0, 2.0] "the cost of a move that leaves no headroom; it halves with every two rows"
    doubt [0.0, 1.0] [0.06, 0.1, 0.0] "the chance in each move that a plan has to be given up"
}
