//! The structs that later versions may lengthen.

use super::*;

/// A struct of `tumi.h` that later versions may lengthen.
///
/// # Safety
/// It is `repr(C)`, starts with `struct_size: u32`, and any bytes are a value of it.
pub unsafe trait Growable: Copy + Default {
    /// Its size in this version.
    const SIZE: u32 = size_of::<Self>() as u32;
}

macro_rules! growable {
    ($($name:ident,)*) => {$(
        // SAFETY: it is `repr(C)` and starts with its size, and it holds only numbers, raw pointers
        // and optional function pointers, of which any bytes are a value.
        unsafe impl Growable for $name {}
        const _: () = assert!(std::mem::offset_of!($name, struct_size) == 0);
        // Otherwise a later version that adds a pointer would refuse this one's size.
        const _: () = assert!(size_of::<$name>().is_multiple_of(align_of::<usize>()));

        impl Default for $name {
            fn default() -> Self {
                // SAFETY: all zeros must be a value, and any bytes are a value of a growable struct.
                Self { struct_size: size_of::<Self>() as u32, ..unsafe { std::mem::zeroed() } }
            }
        }
    )*};
}

growable!(
    TumiAiDescriptor,
    TumiAiInfo,
    TumiContextExtension,
    TumiCreateInfo,
    TumiDeciderWithPruning,
    TumiDeciderWithPruning2,
    TumiDecision,
    TumiExplanation,
    TumiExplanationExtension,
    TumiGameSetup,
    TumiGameState,
    TumiGuidelineLock,
    TumiGuidelineRules,
    TumiHostServices,
    TumiLimits,
    TumiMatchResult,
    TumiOption,
    TumiOptionsExtension,
    TumiPlayerReport,
    TumiPositionExtension,
    TumiPuyoChain,
    TumiPuyoContext,
    TumiPuyoEnemyState,
    TumiPuyoMove,
    TumiPuyoPosition,
    TumiPuyoRules,
    TumiRulesExtension,
    TumiTerm,
    TumiTetrominoBoard,
    TumiTetrominoCandidate,
    TumiTetrominoContext,
    TumiTetrominoDecider,
    TumiTetrominoEnemy,
    TumiTetrominoFalling,
    TumiTetrominoIncoming,
    TumiTetrominoMove,
    TumiTetrominoPosition,
    TumiTurn,
);
