//! Comparing what came of each move with what was meant, and keeping count.

use tumi_rules::puyo::Clock;

use crate::clock::Stopwatch;
use crate::games::{Stage, Steered};
use crate::key::Key;
use crate::report::Report;
use crate::steering::body::Pose;
use crate::steering::course::Trust;
use crate::steering::lookout::Lookout;
use crate::steering::movement::Movement;
use crate::steering::routes::{Haste, Landing, TICKS};
use crate::survey::{Scene, Survey};

/// How many samples are kept that the rules agree with, and how many that they do not.
const SAMPLES: usize = 50;

pub type Board<G> = <G as Stage<<G as tumi_search::Game>::Position, <G as Steered>::Move>>::Board;

/// A move that is over.
pub struct Played<'a, G: Steered> {
    pub position: &'a G::Position,
    /// The AI's choice, if it made one in time.
    pub chosen: Option<G::Move>,
    pub movement: &'a Movement,
    /// Where the piece was last seen.
    pub pose: Pose,
    pub frames: u32,
    pub is_late: bool,
}

impl<G: Steered> Played<'_, G> {
    /// The move that a drop would have made from where the piece was last seen, and the move that
    /// leads to `board`.
    fn moves(&self, board: &Board<G>, survey: &mut Survey<G>) -> [Option<G::Move>; 2] {
        let Self { position, movement, pose, .. } = *self;
        let course = |body| Scene::<G>::new(position, None).course(movement, body);
        let course = G::piece(position, false).map(course).filter(|it| it.fits(pose));
        survey.moves.clear();
        if let Some(course) = &course {
            let below = [Landing::below(course, pose, false)];
            G::add_moves(position, &course.body, false, &below, &mut survey.moves);
        }
        let dropped = survey.moves.first().copied();
        let explains = |&it: &G::Move| G::has_only_garbage_more(&G::after(position, it).0, board);
        let explained = [self.chosen, dropped].into_iter().flatten().find(explains).or_else(|| {
            // A key may have moved the piece in the frame in which it locked.
            survey.add((position, false), course.as_ref()?, (pose, false), &[Haste::NONE]);
            survey.moves.iter().copied().find(explains)
        });
        [dropped, explained]
    }
}

pub struct Journal<G: Steered> {
    counts: Report,
    pub stopwatch: Stopwatch,
    /// Boards with a piece landed and what came of them: first the expected, then the others.
    samples: [Vec<[Board<G>; 2]>; 2],
}

impl<G: Steered> Journal<G> {
    pub fn new() -> Self {
        let samples = [(); 2].map(|()| Vec::with_capacity(SAMPLES));
        Self { counts: Report::default(), stopwatch: Stopwatch::default(), samples }
    }

    /// Notes that `played` has led to the position `next`, and says whether the piece went astray.
    /// Gives `None` if that is the start of another game.
    pub fn review(
        &mut self,
        played: &Played<G>,
        next: &G::Position,
        survey: &mut Survey<G>,
    ) -> Option<bool> {
        let (position, board) = (played.position, G::board(next));
        let [dropped, explained] = played.moves(&board, survey);
        let is_empty = G::well(next).columns.iter().all(|&column| column == 0);
        let made = explained.or(dropped).filter(|_| explained.is_some() || !is_empty)?;
        if explained.is_none() && board == G::board(position) {
            return None;
        }
        let (landed, (expected, steps)) = (G::landed(position, made), G::after(position, made));
        let is_astray = played.chosen.is_none_or(|chosen| G::landed(position, chosen) != landed);
        self.counts.pieces += 1;
        self.counts.astray += u32::from(is_astray);
        self.counts.late += u32::from(played.is_late);
        self.counts.unexpected += u32::from(explained.is_none());

        // Garbage would spoil both a time and a sample.
        let is_clean =
            if explained.is_some() { expected == board } else { G::threat(position).0 == 0 };
        if is_clean && explained.is_some() {
            self.stopwatch.saw_move(played.frames, steps);
        }
        let samples = &mut self.samples[usize::from(explained.is_none())];
        if is_clean && (explained.is_none() || steps > 0) && samples.len() < SAMPLES {
            samples.push([landed, board]);
        }
        Some(is_astray)
    }

    pub fn report(&self, lookout: &Lookout) -> Report {
        let (movement, counts) = (&lookout.movement, &self.counts);
        let missing = Key::ALL.into_iter().filter(|&key| !movement.has(key));
        let mut findings: Vec<_> =
            missing.map(|key| format!("The key {} does nothing.", G::key_name(key))).collect();
        let others = [
            (movement.trust == Trust::InPlace, "Kicks differ from the rules, so none is used."),
            (movement.trust == Trust::Open, "Turns differ from the rules, so no spin is tried."),
            (!movement.quick_turn, "There is no quick turn."),
            (self.stopwatch.clock() == Clock::Turns, "The players move in turns."),
            (
                counts.late > 0,
                "Check that fps is the rate of the frames, or give the AI less to do.",
            ),
            (
                counts.unexpected > 0,
                "The rules mispredict boards. For Puyo, save this text and run `tumi rules --check` on it.",
            ),
        ];
        findings.extend(others.into_iter().filter(|it| it.0).map(|it| it.1.to_owned()));
        let samples = self.samples.iter().rev().flatten().filter(|_| counts.unexpected > 0);
        Report {
            lost_keys: lookout.lost_keys,
            key_frames: lookout.timing.delay(lookout.timing.slowest_key()),
            row_frames: lookout.timing.timed_row_ticks().map(|it| f64::from(it) / f64::from(TICKS)),
            move_frames: self.stopwatch.move_frames(),
            step_frames: self.stopwatch.step_frames(),
            findings,
            samples: samples.map(|[landed, result]| G::sample(landed, result)).collect(),
            ..counts.clone()
        }
    }
}
