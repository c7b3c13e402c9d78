//! The options of `beam`.

use std::sync::Arc;

use tumi_rules::Simd;

use super::duel::{STYLES, Style};
use super::eval::Networks;
use super::levels::{DEEP, FRAME, LEVELS, NORMAL, Size};
use super::units::{MAX_DEPTH, ONE};
use super::weights::Weights;
use crate::network::read_option;
use crate::{OptionError, OptionSpec, Options};

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec::integer("level", [1, 10], 10, "difficulty: lower levels see and plan less"),
    OptionSpec::choice(
        "effort",
        &["normal", "frame", "deep"],
        "search size at level 10: frame fits 60 Hz, deep takes fifteen times as long as normal",
    ),
    OptionSpec::integer(
        "width",
        [1, 2048],
        NORMAL.size.width as i64,
        "fields kept after the last known pair, and fewer after each guessed one",
    ),
    OptionSpec::integer(
        "depth",
        [1, MAX_DEPTH as i64],
        NORMAL.size.depth as i64,
        "moves searched, this one included",
    ),
    OptionSpec::integer(
        "guesses",
        [1, 64],
        NORMAL.size.guesses as i64,
        "queues guessed for the pairs that cannot be seen; multiples of 6 suit four colours",
    ),
    OptionSpec::integer(
        "target",
        [1, 1_000_000],
        NORMAL.target as i64,
        "the score at which it fires",
    ),
    OptionSpec::integer(
        "match_target",
        [1, 1_000_000],
        NORMAL.match_target as i64,
        "the same against an enemy; a target that is given sets this too",
    ),
    OptionSpec::number(
        "overlook",
        [0.0, 0.95],
        0.0,
        "the share of its moves that it overlooks in a duel",
    ),
    OptionSpec::choice("style", &STYLES, "its character in a duel"),
    OptionSpec::integer(
        "threads",
        [1, 64],
        1,
        "threads that share the guessed queues; the move is the same",
    ),
    OptionSpec::choice(
        "simd",
        &["auto", "portable", "avx2", "avx512", "neon"],
        "instruction set; auto is TUMI_SIMD or the fastest",
    ),
    OptionSpec::text(
        "network",
        "",
        "a network file to evaluate fields with, in place of the built-in one",
    ),
    OptionSpec::number(
        "patience",
        [0.5, 1.0],
        0.985,
        "the share of its value that a chain keeps for each move of waiting",
    )
    .weight(),
    OptionSpec::number(
        "eagerness",
        [0.0, 2.0],
        0.05,
        "what reaching the target adds to a chain's value",
    )
    .weight(),
    OptionSpec::number(
        "caution",
        [0.0, 200.0],
        4.0,
        "the cost of dying alone, charged by the risk that is run; it counts fourfold with five colours, and sixteenfold if there is no preview either",
    ),
    OptionSpec::number(
        "match_caution",
        [0.0, 20.0],
        1.5,
        "the same against an enemy that it reads",
    )
    .weight(),
    OptionSpec::number(
        "doubt",
        [0.0, 8.0],
        0.05,
        "in a duel, the logit that an attack loses if it is only planned",
    )
    .weight(),
    OptionSpec::number(
        "haste",
        [0.0, 0.2],
        0.07,
        "in a duel, the value that is lost with the time of one move",
    )
    .weight(),
    OptionSpec::number(
        "trust",
        [0.3, 1.0],
        0.85,
        "in a duel, the share of a foreseen gain or loss that is kept for each move until then",
    )
    .weight(),
    OptionSpec::number(
        "turn_trust",
        [0.3, 1.0],
        0.6,
        "the same in a game of turns, where any attack of the enemy cuts a plan short",
    )
    .weight(),
    OptionSpec::number(
        "foresight",
        [0.1, 1.0],
        0.9,
        "in a duel, the share of a move's score that comes from the search",
    )
    .weight(),
    OptionSpec::number(
        "polish",
        [0.0, 16.0],
        0.65,
        "in a duel, how much a well built field adds to the match network's opinion",
    )
    .weight(),
    OptionSpec::number(
        "all_clear",
        [0.0, 2.0],
        0.3,
        "in a duel, the value of an all clear that is in sight",
    )
    .weight(),
    OptionSpec::number(
        "defence",
        [0.0, 1.0],
        0.5,
        "in a duel, the share that counts of what a move would lose to an attack that is in sight",
    )
    .weight(),
    OptionSpec::number(
        "reply",
        [0.0, 1.0],
        0.6,
        "in a duel, the share of an attack's score that comes from a search of the enemy's reply",
    )
    .weight(),
    OptionSpec::retired("tactics"),
    OptionSpec::retired("fresh_start"),
    OptionSpec::retired("kill"),
    OptionSpec::retired("hurt"),
    OptionSpec::retired("looming"),
    OptionSpec::retired("respect"),
    OptionSpec::retired("harass"),
    OptionSpec::retired("readiness"),
    OptionSpec::retired("step_cost"),
    OptionSpec::retired("headroom"),
    OptionSpec::retired("side_points"),
    OptionSpec::retired("puyos_a_step"),
];

pub struct Config {
    pub size: Size,
    /// Whether each pair that is known beyond the usual three adds a move to the depth.
    pub follows_queue: bool,
    /// Whether a deeper search is made narrower, so that every move takes about as long.
    pub is_steady: bool,
    pub target: u32,
    pub match_target: u32,
    /// Whether the user named the target.
    pub is_target_given: bool,
    pub style: Style,
    /// The share of its moves that it overlooks in a duel, of [`ONE`].
    pub overlook: i32,
    pub threads: usize,
    pub simd: Simd,
    /// The user's networks, if any.
    pub networks: Option<Arc<Networks>>,
    pub weights: Weights,
}

impl Config {
    pub fn new(options: &Options) -> Result<Self, OptionError> {
        let skill = match (options.integer("level"), &*options.text("effort")) {
            (level, "normal") => LEVELS[level as usize - 1],
            (10, "frame") => FRAME,
            (10, _) => DEEP,
            _ => {
                return Err(OptionError::new(
                    "option effort is for level 10: give a level or an effort",
                ));
            }
        };
        let or_skill = |name, value| {
            if options.is_given(name) { options.integer(name) as usize } else { value }
        };
        let size = Size {
            width: or_skill("width", skill.size.width),
            depth: or_skill("depth", skill.size.depth),
            guesses: or_skill("guesses", skill.size.guesses),
        };
        let target = or_skill("target", skill.target);
        let simd = match &*options.text("simd") {
            "auto" => Simd::from_env(),
            name => name.parse(),
        };
        let match_target = if options.is_given("target") { target } else { skill.match_target };
        let overlook =
            if options.is_given("overlook") { options.number("overlook") } else { skill.overlook };
        Ok(Self {
            size,
            overlook: (overlook * f64::from(ONE)) as i32,
            style: Style::named(&options.text("style")),
            follows_queue: !options.is_given("depth") && options.integer("level") == 10,
            is_steady: options.text("effort") == "frame" && !options.is_given("width"),
            target: target as u32,
            match_target: or_skill("match_target", match_target) as u32,
            is_target_given: options.is_given("target"),
            threads: size.guesses.min(options.integer("threads") as usize),
            simd: simd.map_err(OptionError::new)?,
            networks: read_option(&options.text("network"), Networks::parse)?.map(Arc::new),
            weights: Weights::new(options),
        })
    }
}
