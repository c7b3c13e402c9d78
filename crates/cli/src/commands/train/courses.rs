//! The recipe that the flags ask for, and the games that its network is tried in.

use anyhow::{Result, ensure};
use tumi_arena::Measure;
use tumi_arena::run::Games;
use tumi_game::{GuidelineVersus, PuyoSolo, Setup};
use tumi_search::tetromino::teacher::STYLES;
use tumi_train::{Aim, FieldRecipe, GuidelineRecipe, MatchRecipe};

use super::args::Args;
use super::comparison::{Trial, matches};
use super::rounds::train;

const COMPARED_MOVES: u32 = 100;
/// The player of the comparison in each of [`STYLES`]. The first is the opponent of all.
const SPINNERS: [&str; STYLES.len()] =
    ["spinner,level=8", "spinner,level=8,style=survive", "spinner,level=8,style=sprint"];

pub fn run(args: &Args) -> Result<()> {
    if args.duel {
        duel(args)
    } else if args.style.is_some() || args.rules.implied_game().is_some() {
        guideline(args)
    } else {
        fields(args)
    }
}

fn duel(args: &Args) -> Result<()> {
    let Args { mixed, games, seed, .. } = *args;
    let (rules, colors) = (args.rules.open()?.unwrap_or_default(), args.colors.into());
    let recipe =
        MatchRecipe { rules, colors, mixed, rounds: args.rounds.unwrap_or(20), games, seed };
    train(args, recipe, Trial::duels(args, rules, colors))
}

fn fields(args: &Args) -> Result<()> {
    let Args { mixed, samples, seed, .. } = *args;
    let (rules, colors) = (args.rules.open()?.unwrap_or_default(), args.colors.into());
    let (aim, rounds) = (args.aim(), args.rounds.unwrap_or(200));
    let recipe = FieldRecipe { rules, colors, mixed, aim, rounds, samples, seed };
    if matches!(aim, Aim::Strike | Aim::Answer) {
        return train(args, recipe, Trial::duels(args, rules, colors));
    }
    // No chain ends these games, so that a death shows as fewer moves.
    let (max_moves, target) = (COMPARED_MOVES, 100_000_000);
    let rules = PuyoSolo { rules, colors, max_moves, target, ..PuyoSolo::new(0) };
    let trial = Trial {
        player: if aim == Aim::Long { "beam,level=9,target=130000" } else { "beam,level=9" },
        games: Games::Solo { seeds: args.validate.clone(), rules },
        measures: &[Measure::Score, Measure::Chains, Measure::Moves],
        detail: format!(" of {COMPARED_MOVES} moves"),
    };
    train(args, recipe, trial)
}

fn guideline(args: &Args) -> Result<()> {
    let Args { mixed, samples, seed, .. } = *args;
    ensure!(args.aim() == Aim::Usual && args.colors == 4, "--aim and --colors are for Puyo");
    ensure!(!mixed || args.rules.spec.is_none(), "--mixed draws its own rules: leave out --rules");
    let style = STYLES.iter().position(|&it| Some(it) == args.style.as_deref()).unwrap_or(0);
    let (rules, rounds) = (args.rules.open()?.unwrap_or_default(), args.rounds.unwrap_or(100));
    let recipe =
        GuidelineRecipe { rules, mixed, style: STYLES[style].into(), rounds, samples, seed };
    let rules = Setup::GuidelineVersus(GuidelineVersus::new(rules, 0));
    let trial = Trial {
        player: SPINNERS[style],
        games: matches(args, rules, SPINNERS[0]),
        measures: &[Measure::WinRate, Measure::Attacks, Measure::Moves],
        detail: format!(" against {}", SPINNERS[0]),
    };
    train(args, recipe, trial)
}
