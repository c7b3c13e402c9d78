//! How a game's positions and moves look in C. The C functions are written once over this.

use std::ffi::c_void;

use tumi_search::{Game, MAX_PASS, Verdict};

use super::error::Result;
use super::memory::{own_size, read, write};
use super::storage::{Lent, Storage};
use crate::abi::growable::Growable;
use crate::abi::{TUMI_VERDICT_NONE, TUMI_VERDICT_PRUNED, TUMI_VERDICT_SCORED};

/// A game whose positions and moves have C twins.
pub trait Wire: Game<Family = Self, Position: Default> {
    /// Its `TUMI_GAME_` code.
    const CODE: u32;
    /// The twin of a position.
    type CPosition: Growable;
    /// The twin of a judged candidate.
    type CMove: Growable;

    /// Replaces `position`, and keeps the memory of its lists.
    ///
    /// # Safety
    /// The pointers in `given` are null, or valid as `tumi.h` describes them.
    unsafe fn read_into(given: &Self::CPosition, position: &mut Self::Position) -> Result<()>;
    /// `position` must be within the limits that [`Game::candidates`] checks.
    fn to_c(position: &Self::Position, storage: &mut impl Storage) -> Self::CPosition;
    /// The `index` that hosts know a candidate by, given its `place` among the legal ones.
    fn index(place: usize, candidate: &Self::Candidate) -> usize;
    /// A candidate with its verdict.
    fn write_move(position: &Self::Position, it: &Self::Candidate, mark: Mark) -> Self::CMove;
    /// The verdict in such a move.
    fn read_mark(given: &Self::CMove) -> Mark;
    /// The `TUMI_KEY_` presses from the spawn position.
    fn keys(position: &Self::Position, candidate: &Self::Candidate) -> Option<Vec<u8>>;
    /// The keys of the rules that an AI does not expect here, unless it says so.
    fn unusual_rules(position: &Self::Position) -> Vec<&'static str>;
    /// Takes out what lies higher than the rules keep anything.
    fn lose_overflow(_: &mut Self::Position) {}
}

/// Reads a position. [`Game::candidates`] checks that it can occur.
///
/// # Safety
/// `position` is null, or it and the pointers in it are valid as `tumi.h` describes them.
pub unsafe fn read_position<G: Wire>(position: *const G::CPosition) -> Result<G::Position> {
    let mut copy = G::Position::default();
    // SAFETY: `read` needs the struct to be valid and `read_into` its pointers; the caller gives both.
    unsafe { G::read_into(&read(position, "position")?, &mut copy) }?;
    Ok(copy)
}

/// Writes a position, with what it points at in `storage`. Its queue may be empty, but it must
/// otherwise be one that can occur.
///
/// # Safety
/// `to` is null or has `struct_size` writable bytes, and `storage` null or `storage_size` of them.
pub unsafe fn write_unchecked<G: Wire>(
    position: &G::Position,
    to: *mut G::CPosition,
    storage: *mut c_void,
    storage_size: u32,
) -> Result<()> {
    // A host may be reusing the storage of `to`, so nothing is written unless all of it can be.
    let mut rehearsal = Lent::counting(storage.cast(), storage_size);
    G::to_c(position, &mut rehearsal);
    rehearsal.finish()?;
    // SAFETY: by this function's contract both are null or writable for their sizes.
    unsafe {
        own_size(to, "position")?;
        write(to, &G::to_c(position, &mut Lent::new(storage.cast(), storage_size)), "position")
    }
}

/// The members that the moves of both games have.
#[derive(Clone, Copy)]
pub struct Mark {
    pub(crate) index: i32,
    pub(crate) score: i64,
    pub(crate) verdict: u32,
    pub(crate) pruned_in_pass: u32,
    pub(crate) flags: u32,
}

impl Mark {
    pub(crate) fn new(index: usize, verdict: Verdict, flags: u32) -> Self {
        let (verdict, score, pruned_in_pass) = match verdict {
            Verdict::Pruned(pass) => (TUMI_VERDICT_PRUNED, 0, pass),
            Verdict::Skipped => (TUMI_VERDICT_NONE, 0, 0),
            Verdict::Scored(score) => (TUMI_VERDICT_SCORED, score, 0),
        };
        Self { index: index as i32, score, verdict, pruned_in_pass, flags }
    }

    /// Its verdict. A code or a pass that does not exist counts as none.
    pub(crate) fn verdict(self) -> Verdict {
        match self.verdict {
            TUMI_VERDICT_SCORED => Verdict::Scored(self.score),
            TUMI_VERDICT_PRUNED if self.pruned_in_pass <= MAX_PASS => {
                Verdict::Pruned(self.pruned_in_pass)
            }
            _ => Verdict::Skipped,
        }
    }
}

/// `bit` if `condition` holds, or else 0.
pub(crate) fn flag(condition: bool, bit: u32) -> u32 {
    if condition { bit } else { 0 }
}
