//! Cancel tokens and time budgets.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tumi_search::Stop;

use crate::abi::{TUMI_HAS_TIME_BUDGET, TumiLimits};
use crate::fault::Result;
use crate::memory::read_optional;

/// A token that stops a decision. Any thread may set it, and it stays set.
#[derive(Clone, Debug, Default)]
pub struct TumiCancel(Arc<AtomicBool>);

impl TumiCancel {
    /// Stops every decision that has, or will be given, this token.
    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether it has been set.
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Starts the clock. `limits` is null or valid, and its token too.
pub(super) unsafe fn start(limits: *const TumiLimits) -> Result<Stop> {
    // SAFETY: the caller's promise.
    let limits = unsafe { read_optional(limits, "limits") }?.unwrap_or_default();
    let mut stop = Stop::never();
    if limits.time_budget_us > 0 || limits.flags & TUMI_HAS_TIME_BUDGET != 0 {
        stop = Stop::after(Duration::from_micros(limits.time_budget_us));
    }
    // SAFETY: the caller's promise.
    if let Some(token) = unsafe { limits.cancel.as_ref() }.cloned() {
        stop = Stop::when(move || token.is_set()).or(stop);
    }
    Ok(stop)
}
