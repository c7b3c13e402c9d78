//! The shots of a guideline game. A film follows the referee's clock, which stands still wherever it
//! would leave a shot too little time to be seen.

use tumi_game::guideline::GuidelineEvent;
use tumi_game::{Event, GuidelineReferee, IllegalMove, Rain, Record, Setup, Turn};
use tumi_rules::guideline::{Falling, Matrix, Pose};
use tumi_rules::order::sort_by_key;
use tumi_rules::tetromino::{Key, Move};
use tumi_search::guideline::{Guideline, Position};
use tumi_search::{Game, tetrix};

use crate::filmed::{Filmed, Stage};
use crate::hand::{InHand, key_named};
use crate::shot::{Action, Incoming, Shot, in_a_row};
use crate::well::{self, PLACE_FRAMES, Well};

const LEAST_PLACE_FRAMES: u32 = 12;
/// Garbage that has risen stays in view for this long, before the next piece takes over.
const RISEN_FRAMES: u32 = 12;
/// The rows above the spawn row that show too.
const HIDDEN_ROWS: usize = 3;
const KEYS: [Key; 7] =
    [Key::Left, Key::Right, Key::Rotate, Key::RotateBack, Key::Rotate180, Key::Tick, Key::Hold];

/// A falling piece.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pose: Pose,
    /// Whether it came from pressing hold.
    hold: bool,
}

impl Filmed for Guideline {
    type Camera = Well;
    type Hand = Hand;

    fn stage(Position { rules, state, .. }: &Position) -> Stage {
        let visible_rows = usize::from(rules.spawn_row);
        let rows = state.matrix.stack_height().max(visible_rows + HIDDEN_ROWS);
        let spawn = |piece| Falling::new(rules, piece).spawn(&Matrix::default());
        Stage { has_hold: rules.hold, ..well::stage(Matrix::WIDTH, rows, visible_rows, spawn) }
    }

    fn camera(position: &Position, seat: usize) -> Well {
        Well::new(seat, Self::stage(position).rows, &position.state.matrix.into())
    }

    fn placed(Position { state, .. }: &Position, chosen: Option<Move>) -> (String, Vec<usize>) {
        well::placed(&state.matrix.into(), state.queue.get(0), chosen.map(|it| it.placement))
    }

    fn incoming(position: &Position) -> Incoming {
        [position.state.waiting.rows(), 0]
    }

    fn see(
        well: &mut Well,
        number: usize,
        position: &Position,
        event: &Event<GuidelineEvent>,
    ) -> Vec<Shot> {
        let shots = match event.kind {
            GuidelineEvent::Chose { chosen, frames } => {
                vec![well.place(number, &plain(position), chosen, frames)]
            }
            GuidelineEvent::Locked { lock, matrix } => {
                let mut shots = well.lock(&lock);
                shots.extend((lock.rose > 0).then(|| well.raise(lock.rose, &matrix.into())));
                shots
            }
        };
        in_a_row(shots, event.frame)
    }

    fn shoot(
        record: &Record,
        turns: &[Turn<GuidelineReferee>],
        mut wells: Vec<Well>,
    ) -> (Vec<Shot>, u32) {
        let mut shots: Vec<_> = wells.iter().map(Well::rest).collect();
        let numbered = (1..).zip(turns);
        let mut events: Vec<_> = numbered
            .flat_map(|(number, turn)| turn.events.iter().map(move |event| (number, turn, event)))
            .collect();
        sort_by_key(&mut events, |(_, _, event)| event.frame);

        // When each player's latest shot ends, and for how long the referee's clock has stood still.
        let (mut ends, mut delay) = (vec![0_u32; wells.len()], 0);
        for (number, turn, event) in events {
            delay = ends[event.seat].saturating_sub(event.frame).max(delay);
            let start = event.frame.saturating_add(delay);
            let mut seen = Self::see(&mut wells[event.seat], number, &turn.position, event);
            for shot in seen.iter_mut().filter(|shot| shot.action == Action::Place) {
                shot.frames = shot.frames.max(LEAST_PLACE_FRAMES);
            }
            let seen = in_a_row(seen, start);
            ends[event.seat] = seen.last().map_or(start, |shot| match shot.action {
                Action::Nuisance => shot.end().saturating_add(RISEN_FRAMES),
                _ => shot.end(),
            });
            shots.extend(seen);
        }
        sort_by_key(&mut shots, |shot| shot.frame);
        let rain = if let Setup::GuidelineScript(game) = &record.setup { game.rain } else { None };
        book(&mut shots, wells.len(), rain);
        (shots, ends.into_iter().max().unwrap_or(0))
    }

    fn rehearse(start: &Position, line: &[(Position, Move)], _: bool) -> Vec<Shot> {
        let mut well = Self::camera(start, 0);
        let mut shots = vec![well.opening(&plain(start))];
        for (number, (position, chosen)) in (1..).zip(line) {
            shots.push(well.place(number, &plain(position), *chosen, PLACE_FRAMES));
            shots.extend(well.lock(&position.play(*chosen).0));
        }
        in_a_row(shots, 0)
    }

    fn take(position: &Position) -> Option<Hand> {
        // A piece with no room to appear loses only if hold does not help.
        appear(position, false).or_else(|| appear(position, true))
    }

    fn press(position: &Position, hand: &mut Hand, key: &str) -> Result<bool, IllegalMove> {
        let reached = moved(position, *hand, key_named(&KEYS, key)?);
        *hand = reached.unwrap_or(*hand);
        Ok(reached.is_some())
    }

    fn show(position: &Position, hand: &Hand) -> Option<InHand> {
        let falling = position.state.falling(&position.rules, hand.hold)?;
        let (landing, spin) = falling.landing(&position.state.matrix, hand.pose)?;
        let (queue, held) = well::waiting_pieces(&plain(position), hand.hold);
        Some(InHand {
            piece: falling.piece().to_string(),
            places: well::places(falling.cells(hand.pose), Matrix::WIDTH),
            ghost: well::places(landing, Matrix::WIDTH),
            placement: Move::new(landing, hand.hold, spin).to_string(),
            rests: falling.cells(hand.pose) == landing,
            queue,
            held,
        })
    }
}

/// The board and the pieces, which are all that a [`Well`] draws.
fn plain(position: &Position) -> tetrix::Position {
    Guideline::in_family(position).into_owned().plain
}

fn appear(Position { rules, state, .. }: &Position, hold: bool) -> Option<Hand> {
    Some(Hand { pose: state.falling(rules, hold)?.start(&state.matrix)?, hold })
}

fn moved(position: &Position, hand: Hand, key: Key) -> Option<Hand> {
    if key == Key::Hold {
        return appear(position, true).filter(|_| !hand.hold);
    }
    let falling = position.state.falling(&position.rules, hand.hold)?;
    Some(Hand { pose: falling.press(&position.state.matrix, hand.pose, key)?, ..hand })
}

/// Tells each of `shots` the garbage that waits.
fn book(shots: &mut [Shot], seats: usize, rain: Option<Rain>) {
    let (mut waiting, mut moves) = (vec![0_u32; seats], 0);
    for shot in shots {
        if let Some(rain) = rain.filter(|_| shot.action == Action::Place) {
            moves += 1;
            waiting[shot.seat] = waiting[shot.seat].saturating_add(rain.on_move(moves));
        }
        waiting[shot.seat] = waiting[shot.seat].saturating_sub(shot.removed);
        if let Some(rows) = waiting.get_mut(1 - shot.seat).filter(|_| shot.action == Action::Pop) {
            *rows += shot.sent;
        }
        shot.incoming = waiting.iter().map(|&rows| [rows, 0]).collect();
    }
}
