//! `tumi replay`

use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use console::Term;
use serde::Serialize;
use tumi_arena::files;
use tumi_film::{Film, Filmed};
use tumi_game::{Analysis, Record, Summary, Turn, with_game};
use tumi_search::AiSpec;

use crate::advice::AdviceArgs;
use crate::figures::counted;
use crate::input::{self, is_dash};
use crate::output::{self, Format};
use crate::replay::{analysis, page, player, transcript};

/// A page takes about 3.6 kB of memory for each move while it is made.
const MOST_MOVES_OF_A_PAGE: usize = 100_000;

#[derive(clap::Args)]
pub struct Args {
    /// A game that solo, script or versus wrote with --save; - for standard input
    record: PathBuf,
    /// Write one self-contained web page; - for standard output
    #[arg(long, value_name = "FILE", conflicts_with_all = ["plain", "json", "speed"])]
    html: Option<PathBuf>,
    /// Print the position before this move as a position file
    #[arg(long, value_name = "MOVE")]
    #[arg(conflicts_with_all = ["html", "ai", "from", "to", "plain", "json", "speed"])]
    position: Option<usize>,
    /// Work out the candidates and plans with this AI; give it twice for one in each seat
    #[arg(long, value_name = "SPEC")]
    ai: Vec<AiSpec>,
    #[command(flatten)]
    advice: AdviceArgs,
    /// The first move to show; the moves of both players count, from 1
    #[arg(long, value_name = "MOVE")]
    from: Option<usize>,
    /// The last move to show
    #[arg(long, value_name = "MOVE")]
    to: Option<usize>,
    /// Print the moves as text even in a terminal
    #[arg(long, conflicts_with_all = ["json", "speed"])]
    plain: bool,
    /// How many times faster than life the terminal plays, 0.25 to 16
    #[arg(long, default_value = "1", value_parser = parse_speed)]
    speed: f64,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json<'a> {
    result: &'a Summary,
    link: Option<&'a str>,
    moves: Vec<JsonMove<'a>>,
}

#[derive(Serialize)]
struct JsonMove<'a> {
    number: usize,
    seat: usize,
    placement: &'a str,
    analysis: Option<&'a Analysis>,
}

fn parse_speed(text: &str) -> Result<f64, String> {
    let (slowest, fastest) = player::SPEEDS.into_inner();
    let speed = text.parse().ok().filter(|speed| player::SPEEDS.contains(speed));
    speed.ok_or(format!("give a number from {slowest} to {fastest}"))
}

pub fn run(args: &Args) -> Result<()> {
    let record = if is_dash(&args.record) {
        Record::decode(&input::read(&args.record, Record::MAX_BYTES as usize)?)
            .context("standard input")?
    } else {
        files::read_record(&args.record)?
    };
    with_game!(record.setup.game(), G => replay::<G>(args, &record))
}

fn replay<G: Filmed>(args: &Args, record: &Record) -> Result<()> {
    let moves = counted(record.moves.len() as u64, "move");
    ensure!(
        args.html.is_none() || record.moves.len() <= MOST_MOVES_OF_A_PAGE,
        "--html: the game has {moves}, and a page holds at most 100,000; replay it in the terminal"
    );
    let turns = record.turns::<G::Referee>()?;
    if let Some(number) = args.position {
        check_move("--position", number, turns.len())?;
        let file = turns[number - 1].position.to_string();
        return output::print(&[file.trim_end().to_owned()]);
    }
    if let Some(page) = args.html.as_deref().and_then(|path| fs::canonicalize(path).ok()) {
        let is_record = fs::canonicalize(&args.record).is_ok_and(|record| record == page);
        ensure!(!is_record, "--html: the page would replace the record");
    }

    let mut film = Film::new::<G>(record, &turns, chosen_moves(args, turns.len())?);
    let analyses = analysis::gather(record, &turns, &film.numbers(), &args.ai, &args.advice)?;
    film.annotate::<G>(&turns, &analyses, &args.ai);
    if let Some(offer) = &film.offer {
        output::note(offer);
    }

    match &args.html {
        Some(path) if is_dash(path) => output::print(&[page::render(&film)?]),
        Some(path) => {
            files::write(path, page::render(&film)?.as_bytes())?;
            output::print(&transcript::conclusion(&film))
        }
        None if args.format.json => {
            let describe = |number: usize| {
                let Turn { played, .. } = turns[number - 1];
                let analysis = analyses.get(&number).map(AsRef::as_ref);
                JsonMove { number, seat: played.seat, placement: &played.placement, analysis }
            };
            let moves = film.chosen.clone().map(describe).collect();
            let json = Json { result: &record.result, link: film.link.as_deref(), moves };
            args.format.print(&json, Vec::new)
        }
        None if args.plain || !can_animate() => transcript::print_film(&film),
        None => {
            player::play(&film, args.speed)?;
            output::print(&transcript::conclusion(&film))
        }
    }
}

fn chosen_moves(args: &Args, count: usize) -> Result<RangeInclusive<usize>> {
    for (flag, number) in [("--from", args.from), ("--to", args.to)] {
        number.map_or(Ok(()), |number| check_move(flag, number, count))?;
    }
    let (from, to) = (args.from.unwrap_or(1), args.to.unwrap_or(count));
    ensure!(from <= to || count == 0, "--from {from} comes after --to {to}");
    Ok(from..=to)
}

fn check_move(flag: &str, number: usize, count: usize) -> Result<()> {
    let moves = counted(count as u64, "move");
    ensure!(
        (1..=count).contains(&number),
        "{flag}: there is no move {number}: the game has {moves}, counted from 1"
    );
    Ok(())
}

fn can_animate() -> bool {
    let terminal = Term::stdout();
    // On Windows this question also turns escape sequences on, if the console has them.
    let takes_escapes = !cfg!(windows) || terminal.features().colors_supported();
    terminal.is_term()
        && takes_escapes
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
