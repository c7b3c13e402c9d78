//! The checks of `tumi check`, as they run inside the process that has loaded the AI.
//!
//! A faulty AI may crash or hang in any of them, so each runs in a process of its own.

mod descriptor;
mod list;
mod moves;
mod positions;
mod program;
mod resize;
mod subject;

pub(super) use descriptor::check_library;
pub(super) use list::Check;
pub(super) use program::Served;
pub(super) use subject::{Finding, Subject};
