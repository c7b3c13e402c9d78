//! AIs that are programs of their own: the processes of `tbp:` bots, and all of `exec:` AIs.

mod launch;
mod peer;
mod program;
mod running;
mod spec;

pub(crate) use launch::Launch;
pub(crate) use peer::{Failure, Peer};
pub(crate) use program::{Program, dismiss_idle};
pub use running::Declarations;
pub use spec::ProgramSpec;
