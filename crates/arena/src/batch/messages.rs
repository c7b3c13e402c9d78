//! The lines of JSON between a parent and a child process that runs foreign code.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::{process, thread};

use serde::Serialize;
use serde::de::DeserializeOwned;
use tumi_plugin::pipe::take_input;

use super::family::become_worker;
use crate::outside::dismiss_idle;
use crate::saved::json;

/// Starts each message, to tell it from whatever an AI prints on the same stream.
const MARK: &str = "\u{1e}tumi ";

/// A longer line from a child is taken in parts, and so is no message.
const MAX_LINE_BYTES: u64 = 1 << 24;

/// In the child: the parent's lines. The process ends when the parent is gone.
pub(crate) fn requests() -> Receiver<String> {
    become_worker();
    let (sender, lines) = mpsc::channel();
    let input = take_input();
    // On a thread of its own, the end of input is noticed even while an AI hangs.
    thread::spawn(move || {
        for line in input.lines().map_while(Result::ok) {
            let _ = sender.send(line);
        }
        dismiss_idle();
        process::exit(0);
    });
    lines
}

/// In the child: tells the parent.
pub(crate) fn send(message: &impl Serialize) {
    let line = format!("{MARK}{}\n", json(message));
    if io::stdout().write_all(line.as_bytes()).is_err() {
        process::exit(0);
    }
}

/// Reads up to the next message, and passes what an AI has printed on to standard error.
pub(crate) fn read_message<M: DeserializeOwned>(output: &mut impl BufRead) -> Option<M> {
    let mut line = Vec::new();
    loop {
        line.clear();
        output.take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok().filter(|&read| read > 0)?;
        let mark = line.windows(MARK.len()).position(|window| window == MARK.as_bytes());
        let _ = io::stderr().write_all(&line[..mark.unwrap_or(line.len())]);
        if let Some(mark) = mark {
            return serde_json::from_slice(&line[mark + MARK.len()..]).ok();
        }
    }
}
