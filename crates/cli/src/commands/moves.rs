//! `tumi moves`

use anyhow::Result;
use serde::Serialize;
use tumi_api::{Presented, check_playable};
use tumi_game::with_game;
use tumi_search::draft::Purpose;

use crate::output::{Format, row, table};
use crate::position::{Named, PositionArgs};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Json {
    placements: Vec<String>,
    keys: Vec<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    attacks: Option<Vec<u32>>,
    link: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let given = args.position.named()?;
    with_game!(given.game(None)?, G => print::<G>(&given, args.format))
}

fn print<G: Presented>(given: &Named, format: Format) -> Result<()> {
    let mut position = given.read::<G>(Purpose::Move)?;
    let link = G::link(&position, &[]);
    G::assume_a_piece(&mut position);
    let candidates = check_playable::<G>(&position).map_err(|error| given.blame(error))?;
    let attacks: Vec<_> = candidates.iter().filter_map(|it| G::attack(&position, it)).collect();
    let json = Json {
        placements: candidates.iter().map(G::label).collect(),
        keys: candidates.iter().map(|candidate| G::key_names(&position, candidate)).collect(),
        attacks: Some(attacks).filter(|it| !it.is_empty()),
        link,
    };
    format.print(&json, || {
        let line = |(index, placement): (usize, &String)| {
            let attack = json.attacks.as_ref().map(|it| it[index]).filter(|&rows| rows > 0);
            let mut row = row![placement, json.keys[index].join(" ")];
            row.extend(attack.map(|rows| format!("attack {rows}")));
            row
        };
        table(&json.placements.iter().enumerate().map(line).collect::<Vec<_>>())
    })
}
