//! The options of `spinner`, and what each level sets them to.

use tumi_rules::Simd;
use tumi_rules::guideline::{Rules, State};

use super::eval::Networks;
use super::goal::Goal;
use super::line::MAX_DEPTH;
use super::pay::{Pay, ROW};
use super::search::Sight;
use super::style::{self, STYLES, WEIGHTS, Weights};
use crate::network::read_option;
use crate::{OptionError, OptionSpec, Options};

/// The options that a level sets.
const SIGHT: [&str; 5] = ["depth", "width", "guess_width", "blur", "perfect"];
const DEEPEST: i64 = MAX_DEPTH as i64 - 1;

/// The values of [`SIGHT`] at each level.
const LEVELS: [[i64; SIGHT.len()]; 10] = [
    [1, 1, 0, 620, 0],
    [1, 1, 0, 425, 0],
    [1, 1, 0, 270, 0],
    [1, 1, 0, 140, 0],
    [1, 1, 0, 20, 0],
    [2, 3, 0, 70, 0],
    [3, 3, 0, 35, 0],
    [4, 5, 0, 0, 0],
    [5, 9, 0, 0, 0],
    [DEEPEST, 48, 7, 0, 3000],
];

const fn sight(index: usize, range: [i64; 2], help: &'static str) -> OptionSpec {
    OptionSpec::integer(SIGHT[index], range, LEVELS[LEVELS.len() - 1][index], help)
}

const SETTINGS: [OptionSpec; 13] = [
    OptionSpec::choice(
        "style",
        STYLES,
        "win duels, stay alive, or clear rows in little time; sets the network and the weights",
    ),
    OptionSpec::integer(
        "level",
        [1, 10],
        10,
        "strength; sets the defaults of the next five options",
    ),
    sight(0, [1, DEEPEST], "the most pieces in sight that it plans, this one included"),
    sight(1, [1, 2048], "the boards kept after each piece in sight"),
    sight(2, [0, 256], "the boards kept with each guess at the pieces that follow"),
    sight(3, [0, 10_000], "the most by which it misjudges a move, in hundredths of a row"),
    sight(4, [0, 10_000_000], "the most boards that the exact search for a perfect clear tries"),
    OptionSpec::integer("guess_depth", [1, 6], 4, "the pieces of a guess"),
    OptionSpec::integer("guesses", [1, 256], 7, "about how many guesses it makes"),
    OptionSpec::choice(
        "hold",
        &["on", "off"],
        "whether it uses hold in a game that has it; with off, only to survive",
    ),
    OptionSpec::integer(
        "threads",
        [1, 64],
        1,
        "threads that share the boards; the move is the same",
    ),
    OptionSpec::choice(
        "simd",
        &["auto", "portable", "avx2", "avx512", "neon"],
        "instruction set; auto is TUMI_SIMD or the fastest",
    ),
    OptionSpec::text("network", "", "a network file to judge boards with, in place of the style's"),
];

pub const OPTIONS: [OptionSpec; SETTINGS.len() + WEIGHTS.len()] = {
    let mut options = [SETTINGS[0]; _];
    let (settings, weights) = options.split_at_mut(SETTINGS.len());
    settings.copy_from_slice(&SETTINGS);
    weights.copy_from_slice(WEIGHTS);
    options
};

pub struct Config {
    pub sight: Sight,
    pub threads: usize,
    pub simd: Simd,
    /// The value of each of [`WEIGHTS`].
    pub weights: [f64; WEIGHTS.len()],
    /// The index in [`STYLES`].
    style: usize,
    /// The user's networks, if any.
    pub own_networks: Option<Networks>,
}

impl Config {
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        let level = LEVELS[options.integer("level") as usize - 1];
        let [depth, width, guess_width, blur, perfect] = std::array::from_fn(|index| {
            let name = SIGHT[index];
            (if options.is_given(name) { options.integer(name) } else { level[index] }) as usize
        });
        let (blur, holds) = (blur as i32 * ROW / 100, options.text("hold") == "on");
        let [guess_depth, guesses] =
            ["guess_depth", "guesses"].map(|it| options.integer(it) as usize);
        let style = STYLES.iter().position(|&it| it == options.text("style")).unwrap_or(0);
        let simd = match &*options.text("simd") {
            "auto" => Simd::from_env(),
            name => name.parse(),
        };
        Ok(Self {
            sight: Sight { depth, width, guess_width, guess_depth, guesses, perfect, blur, holds },
            threads: options.integer("threads") as usize,
            simd: simd.map_err(OptionError::new)?,
            weights: style::values(options, style),
            style,
            own_networks: read_option(&options.text("network"), Networks::parse)?,
        })
    }

    /// What the player of `state` wants under `rules`.
    pub fn goal(&self, rules: Rules, state: &State, has_enemy: bool) -> Goal<'_> {
        let built_in = || style::networks(self.style, &Pay::new(&rules, has_enemy));
        let networks = self.own_networks.as_ref().unwrap_or_else(built_in);
        Goal::new(rules, (state, has_enemy), Weights::new(self.weights), networks)
    }
}
