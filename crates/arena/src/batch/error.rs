//! What ends a batch early.

use thiserror::Error;
use tumi_game::SetupError;

/// Why a run could not go on. The games delivered before it stand.
#[derive(Debug, Error)]
pub enum BatchError {
    /// A job's setup is not playable.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// An AI could not be opened.
    #[error("{0}")]
    Open(String),
    /// A worker could not be started.
    #[error("cannot start a worker process: {0}")]
    Worker(String),
    /// [`Runner::interrupt`](super::Runner::interrupt) was set.
    #[error("interrupted")]
    Interrupted,
}
