//! Listing the moves that are in reach in a host.

use crate::games::{MOVES, Steered};
use crate::steering::body::{Body, Pose};
use crate::steering::course::{Controls, Course, TurnFunction, Well};
use crate::steering::movement::Movement;
use crate::steering::routes::{Haste, Landing, Routes};

/// With no more landings than this in sure reach, a piece takes its chances.
const FEW_LANDINGS: usize = 2;

/// What one frame shows.
pub struct Scene<'a, G: Steered> {
    pub position: &'a G::Position,
    pub well: Well,
    pub lent: Option<TurnFunction<'a>>,
}

impl<'a, G: Steered> Scene<'a, G> {
    pub fn new(position: &'a G::Position, lent: Option<TurnFunction<'a>>) -> Self {
        Self { position, well: G::well(position), lent }
    }

    /// The board as `body` meets it in a host with this `movement`.
    pub fn course(&self, movement: &Movement, body: Body) -> Course<'a> {
        let first_facing = movement.spawns[body.kind].map_or(0, |pose| pose.facing);
        let lent = self.lent.map(|function| (function, first_facing));
        let controls = Controls { lent, ..G::controls(self.position, &body) };
        movement.course(&self.well, body, controls)
    }
}

/// A list of moves, and the memory for finding them.
pub struct Survey<G: Steered> {
    pub moves: Vec<G::Move>,
    landings: Vec<Landing>,
    routes: Routes,
}

impl<G: Steered> Survey<G> {
    pub fn new() -> Self {
        let (moves, landings) = (Vec::with_capacity(MOVES), Vec::with_capacity(MOVES));
        Self { moves, landings, routes: Routes::default() }
    }

    /// Adds the moves of a piece from `start`, in the first of `hastes` that leaves more than a few.
    pub fn add(
        &mut self,
        (position, hold): (&G::Position, bool),
        course: &Course,
        start: (Pose, bool),
        hastes: &[Haste],
    ) {
        self.landings.clear();
        for haste in hastes.iter().filter(|_| course.fits(start.0)) {
            self.landings.clear();
            self.routes.search(course, haste, start, |landing| {
                self.landings.push(landing);
                false
            });
            if self.landings.len() > FEW_LANDINGS {
                break;
            }
        }
        G::add_moves(position, &course.body, hold, &self.landings, &mut self.moves);
    }

    /// Adds the moves that the next piece, or the one that `hold` gives, has once it appears.
    pub fn add_from_spawn(
        &mut self,
        scene: &Scene<G>,
        movement: &Movement,
        hold: bool,
        haste: Haste,
    ) {
        let Some(body) = G::piece(scene.position, hold) else { return };
        // A kind that is yet to be seen is off the rules' spawn by as much as the last one was.
        let (dx, dy) = movement.spawn_offset;
        let guess = || G::spawn(scene.position, &body).shifted(dx, dy);
        let spawn = movement.spawns[body.kind].unwrap_or_else(guess);
        self.add((scene.position, hold), &scene.course(movement, body), (spawn, false), &[haste]);
    }
}
