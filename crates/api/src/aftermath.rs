//! What a move leaves behind, read off its shots. Places are those of the field as the piece lands.

use tumi_film::{Action, EMPTY, Shot, Stage};

use crate::presented::Presented;

/// Cells that go in one chain or one clear.
#[derive(Default)]
pub(crate) struct Burst {
    /// The steps of the chain, or the rows of the clear.
    pub size: u32,
    pub sent: u32,
    pub cancelled: u32,
    pub places: Vec<usize>,
    /// Those that go first.
    pub trigger: Vec<usize>,
}

/// The field after a move.
pub(crate) struct Aftermath {
    pub stage: Stage,
    /// Where the piece has landed.
    pub piece: Vec<usize>,
    /// What it sets off.
    pub fired: Burst,
    /// The chain that a few more puyos would then set off.
    pub ready: Burst,
    landed: Vec<char>,
    settled: Vec<char>,
}

impl Aftermath {
    /// That of `chosen`; without one, the field as it is.
    pub fn of<G: Presented>(position: &G::Position, chosen: Option<&G::Candidate>) -> Self {
        let line = Vec::from_iter(chosen.map(|chosen| (position.clone(), chosen.clone())));
        let (stage, shots) = (G::stage(position), G::rehearse(position, &line, true));
        let shots = &shots[line.len()..];
        let trigger = shots.iter().skip(1).position(|shot| shot.action == Action::Place);
        let (own, later) = shots.split_at(trigger.map_or(shots.len(), |index| index + 1));
        let landed: Vec<_> = own[0].cells.chars().collect();
        // Each cell's place at the landing, followed as the cells under it go.
        let counts = |place: &usize| !G::KIND.has_chains() || landed[*place] != EMPTY;
        let column = |x| (x..landed.len()).step_by(stage.columns).filter(counts).collect();
        let mut origins: Vec<_> = (0..stage.columns).map(column).collect();
        Self {
            piece: own[0].marked.clone(),
            fired: burst(own, &mut origins),
            ready: burst(later, &mut origins),
            settled: own[own.len() - 1].cells.chars().collect(),
            landed,
            stage,
        }
    }

    /// The empty cells that have a block over them, which no clear takes away.
    pub fn holes(&self) -> Vec<usize> {
        let is_covered = |&place: &usize| self.over(place).any(|it| self.stays(it));
        (0..self.landed.len()).filter(|&it| self.landed[it] == EMPTY).filter(is_covered).collect()
    }

    /// The cells of the piece that lie over one of `holes`.
    pub fn lids(&self, holes: &[usize]) -> Vec<usize> {
        let is_lid = |place| holes.iter().any(|&hole| self.over(hole).any(|it| it == place));
        self.piece.iter().copied().filter(|&place| self.stays(place) && is_lid(place)).collect()
    }

    /// The puyos that the pair touches and shares a colour with.
    pub fn partners(&self) -> Vec<usize> {
        let is_partner = |&other: &usize| {
            let is_alike = |&own: &usize| self.landed.get(own) == Some(&self.landed[other]);
            self.piece.iter().any(|own| self.touch(*own, other) && is_alike(own))
        };
        (0..self.landed.len()).filter(|it| !self.piece.contains(it)).filter(is_partner).collect()
    }

    /// Whether two places are side by side, or one is on the other.
    pub fn touch(&self, one: usize, other: usize) -> bool {
        let columns = self.stage.columns;
        (one % columns).abs_diff(other % columns) + (one / columns).abs_diff(other / columns) == 1
    }

    /// The free rows under the top once all has settled, in the columns where the top loses.
    pub fn headroom(&self) -> usize {
        let Stage { columns, visible_rows, fatal_places, .. } = &self.stage;
        let counts = |x: &usize| {
            fatal_places.is_empty() || fatal_places.iter().any(|place| place % columns == *x)
        };
        let highest = (0..*columns).filter(counts).map(|x| self.height(x)).max();
        visible_rows.saturating_sub(highest.unwrap_or(0))
    }

    /// The sum of the steps between neighbouring columns.
    pub fn roughness(&self) -> usize {
        (1..self.stage.columns).map(|x| self.height(x).abs_diff(self.height(x - 1))).sum()
    }

    fn height(&self, x: usize) -> usize {
        let mut column = self.settled.iter().skip(x).step_by(self.stage.columns);
        column.rposition(|&cell| cell != EMPTY).map_or(0, |row| row + 1)
    }

    fn over(&self, place: usize) -> impl Iterator<Item = usize> {
        (place..self.landed.len()).step_by(self.stage.columns).skip(1)
    }

    fn stays(&self, place: usize) -> bool {
        self.landed.get(place).is_some_and(|&it| it != EMPTY) && !self.fired.places.contains(&place)
    }
}

/// Sums up the pops among `shots`, and takes their cells out of `origins`.
fn burst(shots: &[Shot], origins: &mut [Vec<usize>]) -> Burst {
    let (mut burst, columns) = (Burst::default(), origins.len());
    for pop in shots.iter().filter(|shot| shot.action == Action::Pop) {
        let origin = |place: &usize| origins[place % columns].get(place / columns).copied();
        let places: Vec<_> = pop.marked.iter().filter_map(origin).collect();
        origins.iter_mut().for_each(|column| column.retain(|place| !places.contains(place)));
        if burst.size == 0 {
            burst.trigger.clone_from(&places);
        }
        burst.size = pop.size;
        burst.sent += pop.sent;
        burst.cancelled += pop.removed;
        burst.places.extend(places);
    }
    burst
}
