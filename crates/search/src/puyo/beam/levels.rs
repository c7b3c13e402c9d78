//! How much each level sees and plans.

/// How large a search is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub depth: usize,
    pub guesses: usize,
}

/// The defaults that a level or an effort gives the options of the same names.
#[derive(Clone, Copy)]
pub struct Skill {
    pub size: Size,
    /// The width in a duel, where each field takes half as long again.
    pub match_width: usize,
    pub target: usize,
    pub match_target: usize,
    pub overlook: f64,
}

const fn skill([width, depth, guesses]: [usize; 3], targets: [usize; 2], overlook: f64) -> Skill {
    Skill {
        size: Size { width, depth, guesses },
        match_width: if width > 16 { width * 2 / 3 } else { width },
        target: targets[0],
        match_target: targets[1],
        overlook,
    }
}

/// The first to fire gives the other time to build an answer, so a match is worth a longer wait.
const FULL: [usize; 2] = [100_000, 140_000];

pub const LEVELS: [Skill; 10] = [
    skill([1, 1, 1], [300, 40], 0.82),
    skill([2, 2, 1], [2000, 300], 0.76),
    skill([4, 2, 1], [5500, 1000], 0.72),
    skill([4, 2, 1], [12_000, 5000], 0.61),
    skill([4, 3, 2], [33_000, 33_000], 0.53),
    skill([4, 4, 2], [60_000, 60_000], 0.41),
    skill([4, 4, 2], [85_000, 85_000], 0.25),
    skill([4, 4, 2], FULL, 0.11),
    skill([12, 6, 6], FULL, 0.08),
    NORMAL,
];
pub const NORMAL: Skill = skill([56, 8, 12], FULL, 0.0);
pub const FRAME: Skill = skill([28, 8, 6], FULL, 0.0);
pub const DEEP: Skill = skill([512, 10, 48], FULL, 0.0);

impl Size {
    /// The searches of the upper levels that are far smaller than this one, the smallest first.
    pub fn smaller(self) -> impl Iterator<Item = Self> {
        let work = |size: Self| size.width * size.depth * size.guesses;
        let fits = move |&size: &Self| {
            3 * work(size) <= work(self) && size.width <= self.width && size.depth <= self.depth
        };
        LEVELS[7..].iter().map(|level| level.size).filter(fits)
    }
}
