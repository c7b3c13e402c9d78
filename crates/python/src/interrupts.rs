//! Long work that leaves the GIL free and stops at Ctrl-C.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use tumi_search::Stop;

const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// That of a main thread, which an AI in a library may count on.
const STACK_BYTES: usize = 8 << 20;

/// Does `work` in this thread, and sets its stop if a signal's handler raises meanwhile. That
/// exception then wins. The handlers run when this thread looks at the stop, and in no other.
pub fn interruptible_here<T: Send>(
    py: Python,
    work: impl FnOnce(&Stop) -> T + Send,
) -> PyResult<T> {
    let raised = Arc::new(OnceLock::new());
    let (seen, caller, polled) =
        (raised.clone(), thread::current().id(), Mutex::new(Instant::now()));
    let stop = Stop::when(move || {
        if thread::current().id() == caller
            && let Ok(mut polled) = polled.lock()
            && polled.elapsed() >= POLL_INTERVAL
        {
            // A daemon thread may still be here while the interpreter shuts down.
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                seen.get_or_init(|| error);
            }
            *polled = Instant::now();
        }
        seen.get().is_some()
    });
    let done = py.detach(|| work(&stop));
    raised.get().map_or(Ok(done), |error: &PyErr| Err(error.clone_ref(py)))
}

/// The same for work that may leave its stop to threads of its own. It goes to another thread,
/// which costs some tens of microseconds, and this one watches.
pub fn interruptible<T: Send>(py: Python, work: impl FnOnce(&Stop) -> T + Send) -> PyResult<T> {
    interruptible_here(py, |stop| {
        thread::scope(|scope| {
            // Nothing is sent: the sender goes when the work ends, also by a panic.
            let (working, end) = mpsc::channel::<()>();
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
                    let _working = working;
                    work(stop)
                })?;
            while end.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout)
                && !stop.is_set()
            {}
            Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    })?
}
