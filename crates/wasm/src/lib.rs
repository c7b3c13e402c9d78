//! The WebAssembly module of the npm package: it passes text between JavaScript and `tumi-api`.
//!
//! `web/package/engine.js` is the other side. For any other target this crate is empty.

#![cfg(target_family = "wasm")]

use std::cell::RefCell;
use std::time::Duration;

use tumi_api::json::Session;

// SAFETY: `engine.js` supplies each with its signature. They only read their texts, and `turn`
// writes eight numbers.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The milliseconds since any fixed moment.
    safe fn now() -> f64;
    /// Takes the UTF-8 of an answer, or of the cause of a failure.
    safe fn answer(text: *const u8, length: usize);
    /// Asks a game what the turn with this JSON does, and stores the cells if it moves any.
    safe fn turn(text: *const u8, length: usize, cells: &mut [[i32; 2]; 4]) -> bool;
}

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static SESSION: RefCell<Session> = RefCell::new(start());
}

fn start() -> Session {
    // A panic ends in a trap, after which the host starts the module afresh.
    std::panic::set_hook(Box::new(|panic| tell(&panic.to_string())));
    let mut session = Session::new(|| Duration::from_micros((now() * 1000.0) as u64));
    session.ask_turn = |text| {
        let mut cells = Default::default();
        turn(text.as_ptr(), text.len(), &mut cells).then_some(cells)
    };
    session
}

fn tell(text: &str) {
    answer(text.as_ptr(), text.len());
}

/// Makes room for the next request: an operation, a space and its JSON, in UTF-8.
// SAFETY: no other symbol of the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn tumi_reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        request.resize(length, 0);
        request.as_mut_ptr()
    })
}

/// Answers the request of `length` bytes that the host has written, and says whether it succeeded.
// SAFETY: no other symbol of the module has this name.
#[unsafe(no_mangle)]
pub extern "C" fn tumi_call(length: usize) -> bool {
    let bytes = REQUEST.take();
    let text = bytes.get(..length).and_then(|it| str::from_utf8(it).ok()).unwrap_or_default();
    let (operation, request) = text.split_once(' ').unwrap_or((text, "{}"));
    let outcome = SESSION.with_borrow_mut(|session| session.call(operation, request));
    let has_succeeded = outcome.is_ok();
    tell(&outcome.unwrap_or_else(|error| error.to_string()));
    has_succeeded
}
