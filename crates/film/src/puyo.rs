//! The shots of a Puyo game, on the referee's clock.

use std::collections::BTreeMap;

use tumi_game::puyo::PuyoEvent;
use tumi_game::{Ending, Event, IllegalMove, PuyoReferee, Record, Setup, Summary, Turn};
use tumi_rules::order::sort_by_key;
use tumi_rules::puyo::{
    COLUMNS, Field, Key, Ledger, LinkMove, Placement, Pose, Rules, Side, Site, frames,
};
use tumi_search::puyo::{Candidate, Position, Puyo};

use crate::filmed::{Filmed, Stage};
use crate::hand::{InHand, key_named};
use crate::puyo_camera::{Camera, place};
use crate::shot::{Action, Incoming, Shot};

/// A falling pair.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pose: Pose,
    /// Whether the last turn was blocked, so that the next one is a quick turn.
    was_blocked: bool,
}

impl Filmed for Puyo {
    type Camera = Camera;
    type Hand = Hand;

    fn stage(position: &Position) -> Stage {
        stage(&position.rules)
    }

    fn camera(position: &Position, seat: usize) -> Camera {
        Camera::new(position.rules, seat, position.field)
    }

    fn see(
        camera: &mut Camera,
        number: usize,
        position: &Position,
        event: &Event<PuyoEvent>,
    ) -> Vec<Shot> {
        camera.see(number, position, event)
    }

    fn shoot(
        record: &Record,
        turns: &[Turn<PuyoReferee>],
        mut cameras: Vec<Camera>,
    ) -> (Vec<Shot>, u32) {
        let mut shots: Vec<_> = cameras.iter().map(|camera| camera.last().clone()).collect();
        for (number, turn) in (1..).zip(turns) {
            let camera = &mut cameras[turn.played.seat];
            shots.extend(turn.events.iter().flat_map(|it| camera.see(number, &turn.position, it)));
        }
        sort_by_key(&mut shots, |shot| (shot.frame, shot.action, shot.seat));
        let mut ledgers = vec![Ledger::default(); cameras.len()];
        for shot in &mut shots {
            book(shot, &mut ledgers);
            shot.incoming = ledgers.iter().map(|it| [it.committed, it.pending]).collect();
        }
        (shots, record.frames.unwrap_or_else(|| last_frame(&record.result, &cameras)))
    }

    fn game_link(record: &Record, turns: &[Turn<PuyoReferee>]) -> Option<String> {
        let events = turns.iter().flat_map(|turn| &turn.events);
        let moves = events.filter_map(|event| match event.kind {
            PuyoEvent::Placed(placing) => Some((placing.pair, placing.placement).into()),
            _ => None,
        });
        let is_plain = matches!(record.setup, Setup::PuyoSolo(solo) if solo.is_plain_tsu());
        let moves: Option<Vec<LinkMove>> = is_plain.then(|| moves.collect());
        Site::Puyop.game_link(&Field::EMPTY, &moves?)
    }

    fn placed(position: &Position, chosen: Option<Placement>) -> (String, Vec<usize>) {
        let landed = chosen.map(|at| position.rules.land(&position.field, position.queue[0], at));
        let puyos = landed.into_iter().flat_map(|(_, landing)| [landing.axis, landing.child]);
        (position.queue[0].to_string(), puyos.map(|puyo| place((puyo.column, puyo.row))).collect())
    }

    fn rehearse(start: &Position, line: &[(Position, Candidate)], triggers: bool) -> Vec<Shot> {
        let mut camera = Self::camera(start, 0);
        let queue = start.queue.iter().map(ToString::to_string).collect();
        let incoming = vec![[start.standing.committed, start.standing.pending]];
        let mut shots = vec![Shot { queue, incoming, ..camera.last().clone() }];
        if line.is_empty() {
            shots.extend(camera.play_out(start.standing));
        }
        for (number, (position, Candidate { placement, .. })) in (1..).zip(line) {
            let frames = start.rules.placing_frames(&position.field, *placement);
            shots.push(camera.place(number, position, *placement, camera.last().end(), frames));
            shots.extend(camera.play_out(position.standing));
        }
        if triggers && shots.iter().all(|shot| shot.size < 2) {
            shots.extend(camera.trigger());
            shots.extend(camera.play_out(Ledger::default()));
        }
        shots
    }

    fn take(position: &Position) -> Option<Hand> {
        Some(Hand { pose: position.rules.spawn_pose(), was_blocked: false })
    }

    fn press(position: &Position, hand: &mut Hand, key: &str) -> Result<bool, IllegalMove> {
        let key = key_named(&Key::ALL, key)?;
        let press = |key| position.rules.press(&position.field, hand.pose, key);
        let is_turn = matches!(key, Key::TurnLeft | Key::TurnRight);
        let quick_turn = || press(Key::QuickTurn).filter(|_| is_turn && hand.was_blocked);
        let reached = press(key).or_else(quick_turn);
        hand.pose = reached.unwrap_or(hand.pose);
        if is_turn {
            hand.was_blocked = reached.is_none();
        }
        Ok(reached.is_some())
    }

    fn show(position: &Position, &Hand { pose, .. }: &Hand) -> Option<InHand> {
        let placement = pose.placement()?;
        let child_row =
            pose.row + usize::from(pose.side == Side::Up) - usize::from(pose.side == Side::Down);
        let cells = [(pose.column, pose.row), (placement.child_column(), child_row)];
        let (piece, ghost) = Self::placed(position, Some(placement));
        Some(InHand {
            piece,
            places: cells.map(place).into(),
            ghost,
            placement: placement.to_string(),
            rests: position.rules.press(&position.field, pose, Key::Down).is_none(),
            queue: position.queue[1..].iter().map(ToString::to_string).collect(),
            held: None,
        })
    }

    fn incoming(position: &Position) -> Incoming {
        [position.standing.committed, position.standing.pending]
    }
}

fn stage(rules: &Rules) -> Stage {
    let top = rules.visible_rows() - 1;
    Stage {
        columns: COLUMNS,
        rows: rules.kept_rows(),
        visible_rows: rules.visible_rows(),
        fatal_places: rules.death_columns().map(|column| place((column, top))).collect(),
        has_hold: false,
        count_names: ["Pairs", "Score", "Sent"],
        incoming_per_row: COLUMNS,
        shapes: BTreeMap::new(),
    }
}

/// Enters what the start of `shot` does to the nuisance accounts.
fn book(shot: &Shot, ledgers: &mut [Ledger]) {
    // What a solo player sends goes nowhere.
    let (seat, mut nobody) = (shot.seat, Ledger::default());
    match shot.action {
        Action::Pop => {
            ledgers[seat].offset(shot.removed);
            ledgers.get_mut(1 - seat).unwrap_or(&mut nobody).receive(shot.sent);
        }
        Action::Rest => ledgers.get_mut(1 - seat).unwrap_or(&mut nobody).commit(),
        Action::Nuisance => _ = ledgers[seat].take_drop(shot.removed),
        Action::Fall | Action::Place => {}
    }
}

/// The game ends with a turn of the loser, or else of the first player to make all its moves.
fn last_frame(result: &Summary, cameras: &[Camera]) -> u32 {
    let most = result.seats.iter().map(|seat| seat.moves).max();
    let ends_it = |&seat: &usize| match result.winner {
        Some(winner) => seat != winner,
        None => Some(result.seats[seat].moves) == most,
    };
    let end = (0..cameras.len()).filter(ends_it).map(|seat| cameras[seat].last().end()).min();
    // An AI fails when it is asked for the next move.
    end.unwrap_or(0) + if result.ending == Ending::Forfeit { frames::NEW_PAIR } else { 0 }
}
