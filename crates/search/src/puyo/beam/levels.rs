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
    pub target: usize,
    pub match_target: usize,
    pub overlook: f64,
}

const fn skill([width, depth, guesses]: [usize; 3], targets: [usize; 2], overlook: f64) -> Skill {
    Skill {
        size: Size { width, depth, guesses },
        target: targets[0],
        match_target: targets[1],
        overlook,
    }
}

/// The first to fire gives the other time to build an answer, so a match is worth a longer wait.
const FULL: [usize; 2] = [100_000, 140_000];

pub const LEVELS: [Skill; 10] = [
    skill([1, 1, 1], [300, 40], 0.84),
    skill([2, 2, 1], [2000, 300], 0.805),
    skill([4, 2, 1], [5500, 1000], 0.74),
    skill([4, 2, 1], [12_000, 5000], 0.62),
    skill([4, 3, 2], [33_000, 33_000], 0.48),
    skill([4, 4, 2], [60_000, 60_000], 0.35),
    skill([4, 4, 2], [85_000, 85_000], 0.21),
    skill([4, 4, 2], FULL, 0.08),
    skill([16, 6, 6], FULL, 0.05),
    NORMAL,
];
pub const NORMAL: Skill = skill([96, 8, 6], FULL, 0.0);
pub const FRAME: Skill = skill([48, 8, 6], FULL, 0.0);
pub const DEEP: Skill = skill([768, 10, 12], FULL, 0.0);

impl Size {
    fn work(self) -> usize {
        self.width * self.depth * self.guesses
    }

    /// The width in a duel while the pairs are known. Quick attacks are found there, and every guess
    /// shares those moves.
    pub fn known_width(self) -> usize {
        (3 * self.width).min(256).max(self.width)
    }

    /// What a match network is told of this size: the base 2 logarithm of its work, within that of
    /// the training games.
    pub fn skill(self) -> i32 {
        self.work().ilog2().clamp(5, 9) as i32
    }

    /// The search of an exchange that might start now. Small searches do without.
    pub fn for_exchanges(self) -> Option<Self> {
        let Self { width, depth, guesses } = self;
        let size = Self { width: (width / 3).max(4), depth: depth.min(5), guesses: guesses / 2 };
        (size.guesses >= 2).then_some(size)
    }

    /// The searches of the upper levels that are far smaller than this one, the smallest first.
    pub fn smaller(self) -> impl Iterator<Item = Self> {
        let fits = move |&size: &Self| {
            3 * size.work() <= self.work() && size.width <= self.width && size.depth <= self.depth
        };
        LEVELS[7..].iter().map(|level| level.size).filter(fits)
    }
}
