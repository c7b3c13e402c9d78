//! Deadlines and cancellation, and the clock that the driver reads.

use std::fmt;
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

/// The time since any fixed moment.
pub type Clock = fn() -> Duration;

/// Tells a search to return its best so far.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
/// use std::time::Duration;
/// use tumi_search::Stop;
///
/// let cancelled = Arc::new(AtomicBool::new(false));
/// let flag = cancelled.clone();
/// let stop = Stop::after(Duration::from_secs(3600))
///     .or(Stop::when(move || flag.load(Ordering::Relaxed)));
/// assert!(!stop.is_set());
/// cancelled.store(true, Ordering::Relaxed);
/// assert!(stop.is_set());
/// ```
#[derive(Clone, Default)]
pub struct Stop {
    condition: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    clock: Option<Clock>,
    /// The reading of that clock at which it is set for certain.
    deadline: Option<Duration>,
}

impl Stop {
    /// Lets the search finish.
    pub fn never() -> Self {
        Self::default()
    }

    /// Stops once `condition` holds. Any thread of the search may call it, and often.
    pub fn when(condition: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { condition: Some(Arc::new(condition)), ..Self::default() }
    }

    /// Stops once `budget` has passed on the system's clock, counted from now.
    pub fn after(budget: Duration) -> Self {
        Self::after_on(system_clock, budget)
    }

    /// Stops once `budget` has passed on `clock`, which the driver then reads too.
    ///
    /// This is the only deadline that passes where the system has no clock, as in a browser.
    pub fn after_on(clock: Clock, budget: Duration) -> Self {
        let at = |deadline| Self::when(move || clock() >= deadline);
        let deadline = clock().checked_add(budget);
        Self { clock: Some(clock), deadline, ..deadline.map_or_else(Self::never, at) }
    }

    /// Stops when either does.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        let condition = match (self.condition, other.condition) {
            (Some(first), Some(second)) => Self::when(move || first() || second()).condition,
            (first, second) => first.or(second),
        };
        let deadline = self.deadline.into_iter().chain(other.deadline).min();
        Self { condition, clock: self.clock.or(other.clock), deadline }
    }

    /// The time until its deadline, if it has one.
    pub fn time_left(&self) -> Option<Duration> {
        Some(self.deadline?.saturating_sub(self.now()))
    }

    /// Whether the search should stop now.
    pub fn is_set(&self) -> bool {
        self.condition.as_ref().is_some_and(|condition| condition())
    }

    /// Whether this can ever be set.
    pub fn is_armed(&self) -> bool {
        self.condition.is_some()
    }

    /// The time on the clock that was passed in, or else on the system's.
    pub(crate) fn now(&self) -> Duration {
        self.clock.unwrap_or(system_clock)()
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_armed() { "Stop::when(..)" } else { "Stop::never()" })
    }
}

/// Bare WebAssembly has no clock, and asking for one panics, so there this one stands still.
fn system_clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        Duration::ZERO
    } else {
        START.elapsed()
    }
}
