//! What the search remembers of the way to a field.

use tumi_rules::puyo::Placement;

/// How a field was reached.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    /// One bit for each first move that leads here.
    pub roots: u32,
    pub account: Account,
}

/// What has been fired on the way to a field, and what is still owed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Account {
    /// The points of nuisance that are neither offset nor fallen.
    pub owed: i32,
    /// Whether the player's leftover points have gone into a chain.
    pub has_fired: bool,
    /// The frames that the moves have taken, while nuisance waits for the end of a chain.
    pub frames: u32,
    /// In a duel, the value of its all clears less that of the time that it has lost.
    pub bonus: i32,
    /// In a duel, the polish of the last ply's best field, less that of this field by itself.
    pub roughness: i32,
    /// The cost of the risk that was run at the edge of the known pairs.
    pub peril: i32,
    /// Whether this move has popped something, under rules where nothing then falls.
    pub is_shielded: bool,
    pub all_clear: bool,
    /// The score, length and ply of the largest chain.
    pub score: u32,
    pub steps: u8,
    pub ply: u8,
    /// The first three moves, as their indices plus 1, in five bits each from the lowest.
    pub moves: u16,
}

impl Account {
    /// Notes the next move.
    #[inline]
    pub fn note_move(&mut self, placement: Placement) {
        let shift = (u16::BITS - self.moves.leading_zeros()).next_multiple_of(5);
        self.moves |= ((placement.index() as u32 + 1) << shift) as u16 & 0x7FFF;
    }

    /// The moves that have been noted, up to three.
    pub fn first_moves(&self) -> impl Iterator<Item = Placement> {
        let index = |shift: u32| usize::from(self.moves >> shift & 31).checked_sub(1);
        [0, 5, 10].map(index).into_iter().flatten().map(|index| Placement::ALL[index])
    }

    /// A number that differs between accounts with different futures.
    pub fn salt(&self) -> u64 {
        // Perils within a factor of two count as the same, or few twins would be found.
        let peril = u32::BITS - (self.peril as u32 >> 5).leading_zeros();
        let flags = [self.has_fired, self.all_clear, self.is_shielded];
        let flags = flags
            .into_iter()
            .fold(self.frames / 8 % 256, |bits: u32, it| bits << 1 | u32::from(it));
        u64::from(self.owed as u32 | peril << 27) << 32
            | u64::from((self.bonus as u32) << 11 | flags)
    }
}
