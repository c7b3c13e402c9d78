//! Deadlines and cancellation.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Tells a search to return its best so far.
#[derive(Clone, Default)]
pub struct Stop(Option<Arc<dyn Fn() -> bool + Send + Sync>>);

impl Stop {
    /// Lets the search finish.
    pub fn never() -> Self {
        Self(None)
    }

    /// Stops once `condition` holds. Any thread of the search may call it, and often.
    pub fn when(condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(condition)))
    }

    /// Stops once `budget` has passed, counted from now.
    pub fn after(budget: Duration) -> Self {
        let deadline = Instant::now().checked_add(budget);
        deadline.map_or_else(Self::never, |deadline| Self::when(move || Instant::now() >= deadline))
    }

    /// Stops when either does.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        match (self.0, other.0) {
            (Some(first), Some(second)) => Self::when(move || first() || second()),
            (first, second) => Self(first.or(second)),
        }
    }

    /// Whether the search should stop now.
    pub fn is_set(&self) -> bool {
        self.0.as_ref().is_some_and(|condition| condition())
    }

    /// Whether this can ever be set.
    pub fn is_armed(&self) -> bool {
        self.0.is_some()
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_armed() { "Stop::when(..)" } else { "Stop::never()" })
    }
}
