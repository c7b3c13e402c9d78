//! The types and constants of `tumi.h`, which is generated from them.
//!
//! The [`Default`] of a struct is all zeros but for its `struct_size`. Later versions add members,
//! so end every struct expression with `..Default::default()`.
//!
//! ```
//! use tumi_plugin::abi::TumiLimits;
//!
//! let limits = TumiLimits { time_budget_us: 16_000, ..Default::default() };
//! assert_eq!(limits.struct_size as usize, size_of::<TumiLimits>());
//! ```

mod cancel;
pub(crate) mod convert;
mod decision;
mod descriptor;
mod extensions;
mod game;
pub(crate) mod growable;
mod guideline;
mod player;
mod puyo;
mod puyo_deciders;
mod puyo_rules;
mod serving;
mod status;
mod tetromino;

pub use cancel::*;
pub use decision::*;
pub use descriptor::*;
pub use extensions::*;
pub use game::*;
pub use guideline::*;
pub use player::*;
pub use puyo::*;
pub use puyo_deciders::*;
pub use puyo_rules::*;
pub use serving::*;
pub use status::*;
pub use tetromino::*;
