//! A game as shots on a clock of 60 frames a second.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::Serialize;
use tumi_game::words::{counted, grouped};
use tumi_game::{GameKind, Record, Referee, Refereed, SeatSummary, Summary, Turn};
use tumi_rules::order::sort_by_key;
use tumi_rules::text::inert;
use tumi_search::AiSpec;

use crate::filmed::{Filmed, Stage};
use crate::note::{self, Analyses, Note};
use crate::shot::{Action, Shot};

/// What the players are called.
pub const SEATS: [&str; 2] = ["1P", "2P"];

/// All that is shown of a game. Its texts are [`inert`].
#[derive(Clone, Debug, Serialize)]
pub struct Film {
    /// The game.
    pub game: GameKind,
    /// What its fields look like.
    pub stage: Stage,
    /// What to call it.
    pub title: String,
    /// Who is in each seat.
    pub players: Vec<String>,
    /// How the game ended.
    pub result: String,
    /// What each seat's field says at the end; nothing if the film stops sooner.
    pub verdicts: Vec<String>,
    /// What each seat has done, to stand under its field at the end.
    pub summaries: Vec<String>,
    /// A simulator's link to the game.
    pub link: Option<String>,
    /// How to get the candidates, if there are none.
    pub offer: Option<String>,
    /// The number of moves in the whole game.
    pub length: usize,
    /// The moves that were asked for. The enemy's moves meanwhile are in the film too.
    #[serde(skip)]
    pub chosen: RangeInclusive<usize>,
    /// The first frame.
    pub start: u32,
    /// The last frame.
    pub end: u32,
    /// In order of time.
    pub shots: Vec<Shot>,
    /// The frames at which stepping halts: each choice, chain step, chain's total and drop of nuisance.
    pub steps: Vec<u32>,
    /// The frames of the choices.
    pub moves: Vec<u32>,
    /// The frames at which a chain starts or rows are cleared.
    pub clears: Vec<u32>,
    /// The frames at which rows or a chain have been sent, or nuisance or garbage has arrived.
    pub attacks: Vec<u32>,
    /// Each move, by its number.
    pub notes: BTreeMap<usize, Note>,
}

impl Film {
    /// The `chosen` moves of a game, as yet without notes.
    pub fn new<G: Filmed>(
        record: &Record,
        turns: &[Turn<G::Referee>],
        chosen: RangeInclusive<usize>,
    ) -> Self {
        let referee = G::Referee::start(&record.setup).expect("the turns come from this game");
        let camera = |seat| G::camera(&referee.position(seat), seat);
        let cameras = (0..record.players.len()).map(camera).collect();
        let (mut shots, mut end) = G::shoot(record, turns, cameras);
        let own = || shots.iter().filter(|shot| chosen.contains(&shot.number));
        let start = own().next().map_or(0, |shot| shot.frame);
        let is_finished = *chosen.end() == turns.len();
        if !is_finished {
            end = own().map(Shot::end).fold(start, u32::max).min(end);
            shots.retain(|shot| shot.frame < end || shot.number <= *chosen.end());
        }
        shots.retain(|shot| shot.frame <= end);
        drop_shots_before(&mut shots, start, record.players.len());

        let frames = |pick: &dyn Fn(&Shot) -> Option<u32>| {
            let picked = shots.iter().filter_map(pick).filter(|at| (start..=end).contains(at));
            let mut frames: Vec<_> = picked.collect();
            sort_by_key(&mut frames, |&frame| frame);
            frames.dedup();
            frames
        };
        let game = record.setup.game();
        let starts_clear = |shot: &Shot| !game.has_chains() || shot.size == 1;
        Self {
            game,
            stage: G::stage(&referee.position(0)),
            title: inert(&record.setup.title()),
            players: record.players.iter().map(|player| inert(&player.ai)).collect(),
            result: inert(&result(game, &record.result)),
            verdicts: if is_finished { verdicts(&record.result) } else { Vec::new() },
            summaries: record.result.seats.iter().map(|seat| summary(game, seat)).collect(),
            link: G::game_link(record, turns),
            offer: None,
            length: turns.len(),
            steps: frames(&|shot| match shot.action {
                Action::Place | Action::Pop => Some(shot.frame),
                Action::Nuisance => Some(shot.end()),
                Action::Rest => (shot.number > 0).then_some(shot.frame),
                Action::Fall => None,
            }),
            moves: frames(&|shot| (shot.action == Action::Place).then_some(shot.frame)),
            clears: frames(&|shot| {
                (shot.action == Action::Pop && starts_clear(shot)).then_some(shot.frame)
            }),
            attacks: frames(&|shot| match shot.action {
                Action::Nuisance => Some(shot.end()),
                Action::Pop if !game.has_chains() => (shot.sent > 0).then_some(shot.frame),
                Action::Rest => (shot.sent > 0).then_some(shot.frame),
                _ => None,
            }),
            notes: BTreeMap::new(),
            chosen,
            start,
            end,
            shots,
        }
    }

    /// The numbers of the moves that show.
    pub fn numbers(&self) -> BTreeSet<usize> {
        self.shots.iter().map(|shot| shot.number).filter(|&number| number > 0).collect()
    }

    /// Adds the notes, from `analyses` that the `analysts` made, or else the players.
    pub fn annotate<G: Filmed>(
        &mut self,
        turns: &[Turn<G::Referee>],
        analyses: &Analyses,
        analysts: &[AiSpec],
    ) {
        for number in self.numbers() {
            let turn = &turns[number - 1];
            let analyst = analysts.get(turn.played.seat).or(analysts.first());
            let analysis = analyses.get(&number).map(AsRef::as_ref);
            self.notes.insert(number, Note::new::<G>(turn, analysis, analyst));
        }
        let is_bare = analyses.is_empty() && !self.notes.is_empty();
        self.offer = is_bare.then(|| note::offer(self.game, &self.players));
    }

    /// The shots that have started by `frame`.
    pub fn until(&self, frame: u32) -> &[Shot] {
        &self.shots[..self.shots.partition_point(|shot| shot.frame <= frame)]
    }
}

/// Keeps, of the shots before `start`, only each seat's last.
fn drop_shots_before(shots: &mut Vec<Shot>, start: u32, seats: usize) {
    let later = shots.split_off(shots.partition_point(|shot| shot.frame < start));
    let last_of = |seat| shots.iter().rposition(|shot| shot.seat == seat);
    let mut kept: Vec<_> = (0..seats).filter_map(last_of).collect();
    sort_by_key(&mut kept, |&index| index);
    *shots = kept.into_iter().map(|index| shots[index].clone()).chain(later).collect();
}

fn result(game: GameKind, summary: &Summary) -> String {
    let ending = match &summary.forfeit {
        Some(forfeit) => format!("{}: {}", forfeit.cause, forfeit.message),
        None => summary.ending.to_string(),
    };
    let outcome = match (&summary.seats[..], summary.winner) {
        ([solo], _) if !game.has_chains() => counted(solo.lines, "line"),
        ([solo], _) if solo.chains == 0 => "no chain".into(),
        ([solo], _) => {
            format!("{}-chain, {} points", solo.chains, grouped(solo.score))
        }
        (_, Some(winner)) => format!("{} wins", SEATS[winner]),
        (_, None) => "draw".into(),
    };
    format!("{outcome} ({ending})")
}

fn summary(game: GameKind, seat: &SeatSummary) -> String {
    match seat.chains {
        _ if !game.has_chains() => {
            format!("{}, {} of attack", counted(seat.lines, "line"), counted(seat.attacks, "row"))
        }
        0 => "no chain".into(),
        steps => format!("best: {steps}-chain, {} points", grouped(seat.score)),
    }
}

fn verdicts(summary: &Summary) -> Vec<String> {
    let verdict = |seat| match summary.winner {
        _ if summary.seats.len() == 1 => summary.ending.to_string(),
        Some(winner) if winner == seat => "wins".into(),
        Some(_) => "loses".into(),
        None => "draw".into(),
    };
    (0..summary.seats.len()).map(verdict).collect()
}
