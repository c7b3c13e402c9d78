//! What can be said of a position without an AI.

use serde::Serialize;
use serde_json::{Value, json};
use tumi_game::film::{Shot, Stage};
use tumi_game::learning::{Learned, Observations};
use tumi_game::puyo::Simulation;
use tumi_game::{GameKind, Presented, with_game};
use tumi_rules::Simd;
use tumi_rules::puyo::Site;
use tumi_search::draft::Purpose;
use tumi_search::puyo::Puyo;

use crate::positions::{Given, describe};
use crate::request::{Error, Request, Result, answer};

pub(crate) fn parse(request: &mut Request) -> Result<Value> {
    Given::take(request, None)?.describe()
}

pub(crate) fn moves(request: &mut Request) -> Result<Value> {
    let given = Given::take(request, None)?;
    with_game!(given.game, G => {
        let (position, candidates) = given.playable::<G>()?;
        Ok(candidates.iter().map(|it| json!(Described::with_keys::<G>(&position, it))).collect())
    })
}

/// What a position has beyond its grid and its queue: the `enemies`' grids, and some `numbers`.
pub(crate) fn status(request: &mut Request) -> Result<Value> {
    let given = Given::take(request, None)?;
    with_game!(given.game, G => {
            let (position, _) = given.read::<G>(Purpose::Look)?;
            let names = G::layout(&position).status.iter().copied();
            let mut seen = Observations::default();
    G::observe(&position, &mut seen);
    let numbers: Value = names.zip(seen.status).collect();
            Ok(json!({"enemies": G::face(&position).enemy_grids, "numbers": numbers}))
        })
}

/// A legal move.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Described {
    placement: String,
    piece: String,
    places: Vec<usize>,
    attack: Option<u32>,
    is_fatal: bool,
    /// Finding them takes a search.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<Vec<String>>,
}

impl Described {
    pub fn new<G: Presented>(position: &G::Position, candidate: &G::Candidate) -> Self {
        let placement = G::label(candidate);
        let (piece, places) = G::placed(position, &placement);
        Self {
            piece,
            places,
            placement,
            attack: G::attack(position, candidate),
            is_fatal: G::is_fatal(position, candidate),
            keys: None,
        }
    }

    pub fn with_keys<G: Presented>(position: &G::Position, candidate: &G::Candidate) -> Self {
        Self {
            keys: Some(G::key_names(position, candidate)),
            ..Self::new::<G>(position, candidate)
        }
    }
}

/// The legal move that has this `label`.
pub(crate) fn find_move<G: Presented>(position: &G::Position, label: &str) -> Result<G::Candidate> {
    let candidates = G::candidates(position).map_err(Error::new)?;
    let found = candidates.into_iter().find(|it| G::label(it).eq_ignore_ascii_case(label.trim()));
    found.ok_or_else(|| Error::new(format!("{label:?} is not a legal move here")))
}

fn puyo_position(request: &mut Request) -> Result<tumi_search::puyo::Position> {
    let given = Given::take(request, Some(GameKind::Puyo))?;
    if given.game != GameKind::Puyo {
        return Err(Error::at("position", format!("this is {}, and no Puyo field", given.game)));
    }
    Ok(given.read::<Puyo>(Purpose::Look)?.0)
}

pub(crate) fn simulate(request: &mut Request) -> Result<Value> {
    let position = puyo_position(request)?;
    Ok(json!(Simulation::new(&position.field, &position.rules, Simd::best())))
}

/// Links to a Puyo field in every simulator.
pub(crate) fn links(request: &mut Request) -> Result<Value> {
    let field = puyo_position(request)?.field;
    Ok(Site::ALL.iter().map(|site| site.link(&field)).collect())
}

#[derive(Serialize)]
struct Rehearsal {
    game: GameKind,
    stage: Stage,
    shots: Vec<Shot>,
    after: Option<Value>,
    link: Option<String>,
    notes: Vec<String>,
}

/// Plays some moves from a position, and shows what happens.
pub(crate) fn play(request: &mut Request) -> Result<String> {
    let given = Given::take(request, None)?;
    let (labels, triggers) =
        (request.texts("moves")?.unwrap_or_default(), request.flag("trigger")?);
    request.finish()?;
    with_game!(given.game, G => rehearse::<G>(&given, &labels, triggers))
}

fn rehearse<G: Presented>(given: &Given, labels: &[String], triggers: bool) -> Result<String> {
    let (start, notes) =
        given.read::<G>(if labels.is_empty() { Purpose::Look } else { Purpose::Move })?;
    let (mut line, mut reached) = (Vec::new(), Some(start.clone()));
    for (number, label) in (1..).zip(labels) {
        let at = |cause: Error| Error::at(&format!("move {number}"), cause);
        let unknown = "the queue has run out, or nuisance or garbage has come by chance";
        let position = reached.ok_or_else(|| at(Error::new(unknown)))?;
        let candidate = find_move::<G>(&position, label).map_err(at)?;
        reached = G::after(&position, &candidate);
        line.push((position, candidate));
    }
    let chosen: Vec<_> = line.iter().map(|(_, candidate)| candidate.clone()).collect();
    answer(&Rehearsal {
        game: given.game,
        stage: G::stage(&start),
        shots: G::rehearse(&start, &line, triggers),
        after: reached.map(|position| describe::<G>(given.game, &position)),
        link: G::link(&start, &chosen),
        notes,
    })
}
