//! The types and constants of `tumi.h`, which is generated from them.
//!
//! The [`Default`] of a struct is all zeros but for its `struct_size`. Later versions add members,
//! so end every struct expression with `..Default::default()`.

mod decision;
mod descriptor;
mod extensions;
mod puyo;
mod puyo_deciders;
mod status;
mod tetromino;

pub use decision::*;
pub use descriptor::*;
pub use extensions::*;
pub use puyo::*;
pub use puyo_deciders::*;
pub use status::*;
pub use tetromino::*;

crate::memory::growable!(
    TumiAiDescriptor,
    TumiAiInfo,
    TumiContextExtension,
    TumiCreateInfo,
    TumiDeciderWithPruning,
    TumiDeciderWithPruning2,
    TumiDecision,
    TumiExplanation,
    TumiExplanationExtension,
    TumiHostServices,
    TumiLimits,
    TumiOption,
    TumiOptionsExtension,
    TumiPuyoChain,
    TumiPuyoContext,
    TumiPuyoEnemyState,
    TumiPuyoMove,
    TumiPuyoPosition,
    TumiPuyoRules,
    TumiTerm,
    TumiTetrominoBoard,
    TumiTetrominoCandidate,
    TumiTetrominoContext,
    TumiTetrominoDecider,
    TumiTetrominoEnemy,
    TumiTetrominoMove,
    TumiTetrominoPosition,
);
