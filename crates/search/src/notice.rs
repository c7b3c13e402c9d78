//! Tells a user, once in a process, of options that no longer do anything.

use std::io::Write;
use std::sync::Once;

static NOTICE: Once = Once::new();

/// Says on standard error that the AI called `ai` ignores the options `names`, if there are any.
pub(crate) fn note_ignored(ai: &str, names: &[&str]) {
    if !names.is_empty() {
        let names = names.join(", ");
        // A host may have closed its standard error, which is no reason to fail.
        NOTICE.call_once(|| _ = writeln!(std::io::stderr(), "tumi: {ai} no longer uses {names}"));
    }
}

/// Keeps this process from giving that notice, for a worker whose parent has given it.
#[doc(hidden)]
pub fn silence_notice() {
    NOTICE.call_once(|| ());
}
