//! Playing as an `exec:` AI, for bindings whose deciders are no libraries.

use std::ffi::{CString, c_char};
use std::sync::{Mutex, MutexGuard};

use tumi_plugin::abi::*;
use tumi_plugin::host::{CallError, put, read_text};
use tumi_plugin::pipe::{Request, Server};
use tumi_search::Settings;

/// The server, of which a process has one as it has one standard input, and the text last lent.
struct Serving {
    server: Server,
    text: CString,
}

static SERVING: Mutex<Option<Serving>> = Mutex::new(None);

fn claim() -> Result<MutexGuard<'static, Option<Serving>>, CallError> {
    SERVING.try_lock().map_err(|_| CallError::new(TUMI_ERROR_BUSY, "another thread is serving"))
}

fn serving<T>(work: impl FnOnce(&mut Serving) -> Result<T, CallError>) -> Result<T, CallError> {
    let not_open = || CallError::new(TUMI_ERROR_OUT_OF_ORDER, "call tumi_serve_open first");
    work(claim()?.as_mut().ok_or_else(not_open)?)
}

impl Serving {
    fn lend(&mut self, text: &str) -> *const c_char {
        self.text = CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default();
        self.text.as_ptr()
    }

    fn lend_values(&mut self, settings: &Settings) -> *const c_char {
        let values = self.server.values(settings);
        let text: String =
            values.map(|(option, value)| format!("{}={value}\n", option.name)).collect();
        self.lend(&text)
    }
}

/// Makes this process an AI that `exec:` can name. It may be called once. Whatever the process
/// prints afterwards goes to standard error.
///
/// `options` has a line such as `depth=2 1..8 How far it looks` for each option. `defaults` gets
/// their values as for `TUMI_SERVE_NEW_GAME`. Such text lasts until the next `tumi_serve_` call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_serve_open(
    options: *const c_char,
    defaults: *mut *const c_char,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        put(defaults, c"".as_ptr(), "defaults")?;
        let mut serving = claim()?;
        if serving.is_some() {
            return Err(CallError::new(TUMI_ERROR_OUT_OF_ORDER, "this process serves already"));
        }
        let server = Server::open(read_text(options, "options")?).map_err(CallError::invalid)?;
        let serving = serving.insert(Serving { server, text: CString::default() });
        put(defaults, serving.lend_values(&Settings::default()), "defaults")
    })
}

/// Tells the host the AI's name, its `TUMI_GAME_`, and the rules that it honours, with commas
/// between them. It comes once, after `tumi_serve_open`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_serve_greet(
    name: *const c_char,
    game: u32,
    honoured_rules: *const c_char,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let (name, rules) =
            (read_text(name, "name")?, read_text(honoured_rules, "honoured_rules")?);
        let knows_guideline = rules.split(',').any(|key| ["*", "guideline"].contains(&key.trim()));
        let games = match game {
            TUMI_GAME_PUYO => "puyo",
            TUMI_GAME_TETROMINO if knows_guideline => "guideline tetrix",
            TUMI_GAME_TETROMINO => "tetrix guideline",
            _ => return Err(CallError::unknown_game(game)),
        };
        serving(|it| it.server.greet(name, games, rules).map_err(CallError::invalid))
    })
}

/// Waits for the host. `task` gets a `TUMI_SERVE_` code, and `text` what goes with it. Each task
/// but the end needs one `tumi_serve_answer`. A game starts before the first move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_serve_next(
    task: *mut u32,
    text: *mut *const c_char,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        put(task, TUMI_SERVE_END, "task")?;
        put(text, c"".as_ptr(), "text")?;
        serving(|it| {
            let (code, lent) = match it.server.request() {
                None => return Ok(()),
                Some(Request::NewGame(settings)) => {
                    (TUMI_SERVE_NEW_GAME, it.lend_values(&settings))
                }
                Some(Request::Decide(question)) => {
                    let code =
                        if question.explain { TUMI_SERVE_EXPLAIN } else { TUMI_SERVE_CHOOSE };
                    (code, it.lend(&question.position))
                }
            };
            put(task, code, "task").and(put(text, lent, "text"))
        })
    })
}

/// Answers the last task with `text`, which is "" for a new game. If `has_failed`, it is the cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tumi_serve_answer(
    text: *const c_char,
    has_failed: u32,
    error: *mut c_char,
    error_size: u32,
) -> TumiStatus {
    guarded!(error, error_size, {
        let text = read_text(text, "text")?;
        serving(|it| {
            it.server.answer(if has_failed == 0 { Ok(text) } else { Err(text) });
            Ok(())
        })
    })
}
