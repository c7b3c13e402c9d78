//! Listing the moves that are in reach in a host, with and without hold.

use crate::games::Steered;
use crate::key::Key;
use crate::steering::body::Body;
use crate::steering::course::{Controls, Course, TurnFunction, Well};
use crate::steering::pilot::Pilot;
use crate::steering::routes::{Haste, Landing};

/// Enough for the moves of any usual board, so that no list grows during a game.
pub const MOVES: usize = 1024;
/// With no more landings than this in sure reach, a piece takes its chances.
const FEW_LANDINGS: usize = 2;

/// What one frame shows.
pub struct Scene<'a, G: Steered> {
    pub position: &'a G::Position,
    pub well: Well,
    pub lent: Option<TurnFunction<'a>>,
}

impl<'a, G: Steered> Scene<'a, G> {
    /// The board as `body` meets it, by all that `pilot` has learned.
    pub fn course(&self, pilot: &Pilot, body: Body) -> Course<'a> {
        let first_facing = pilot.lookout.movement.spawns[body.kind].map_or(0, |pose| pose.facing);
        let lent = self.lent.map(|function| (function, first_facing));
        let controls = Controls { lent, ..G::controls(self.position, &body) };
        pilot.lookout.movement.course(&self.well, body, controls)
    }
}

pub struct Survey<G: Steered> {
    /// The moves that were found last.
    pub moves: Vec<G::Move>,
    landings: Vec<Landing>,
    /// How far from the rules' spawn the last piece appeared.
    pub spawn_offset: (i32, i32),
}

impl<G: Steered> Survey<G> {
    pub fn new() -> Self {
        let (moves, landings) = (Vec::with_capacity(MOVES), Vec::with_capacity(MOVES));
        Self { moves, landings, spawn_offset: (0, 0) }
    }

    /// Lists the moves of the falling piece, in the first of `hastes` that leaves more than a few.
    pub fn of_falling(
        &mut self,
        scene: &Scene<G>,
        pilot: &mut Pilot,
        course: &Course,
        hastes: &[Haste],
        is_held: bool,
    ) {
        for haste in hastes {
            pilot.survey(course, haste, None, &mut self.landings);
            if self.landings.len() > FEW_LANDINGS {
                break;
            }
        }
        self.moves.clear();
        G::add_moves(scene.position, &course.body, false, &self.landings, &mut self.moves);
        if !is_held {
            self.add_held(scene, pilot);
        }
    }

    /// Lists the moves that a piece will have once it appears.
    pub fn of_next_piece(&mut self, scene: &Scene<G>, pilot: &mut Pilot, body: Body) {
        self.moves.clear();
        self.add_from_spawn(scene, pilot, body, false);
        self.add_held(scene, pilot);
    }

    fn add_held(&mut self, scene: &Scene<G>, pilot: &mut Pilot) {
        if let Some(body) =
            G::piece(scene.position, true).filter(|_| pilot.lookout.movement.has(Key::Hold))
        {
            self.add_from_spawn(scene, pilot, body, true);
        }
    }

    fn add_from_spawn(&mut self, scene: &Scene<G>, pilot: &mut Pilot, body: Body, hold: bool) {
        // A kind that is yet to be seen is off the rules' spawn by as much as the last one was.
        let (dx, dy) = self.spawn_offset;
        let guess = || G::spawn(scene.position, &body).shifted(dx, dy);
        let spawn = pilot.lookout.movement.spawns[body.kind].unwrap_or_else(guess);
        let (course, haste) = (scene.course(pilot, body), pilot.haste_of_next_piece(0));
        pilot.survey(&course, &haste, Some(spawn), &mut self.landings);
        G::add_moves(scene.position, &body, hold, &self.landings, &mut self.moves);
    }
}
