//! A game played in the terminal.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use console::{Key, Term, style};
use signal_hook::consts::{SIGINT, SIGTERM};
use tumi_film::{Film, SEATS};
use tumi_rules::puyo::frames::PER_SECOND;

use super::screen::{self, beside, fit};

/// How many times faster than life a game can play.
pub const SPEEDS: RangeInclusive<f64> = 0.25..=16.0;

const TICK: Duration = Duration::from_millis(33);
const HELP: &str = "space play  ←→ step  ↑↓ move  n p chain  [ ] attack  + - speed  q quit";
/// Switch to the other screen and hide the cursor, and back.
const ENTER: &str = "\x1b[?1049h\x1b[?25l";
const LEAVE: &str = "\x1b[?25h\x1b[?1049l";

struct Player<'a> {
    film: &'a Film,
    clock: f64,
    speed: f64,
    is_playing: bool,
}

/// Plays `film` until the viewer quits, or to its end if there is no keyboard.
pub fn play(film: &Film, speed: f64) -> Result<()> {
    let caught = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    let mut player = Player { film, clock: film.start.into(), speed, is_playing: true };
    send(ENTER)?;
    let outcome = player.run(&caught);
    send(LEAVE)?;
    if let signal @ 1.. = caught.load(Ordering::Relaxed) {
        // The keyboard is still in raw mode, which a shell mends after a death by signal.
        signal_hook::low_level::emulate_default_handler(signal as i32)?;
    }
    Ok(outcome?)
}

fn send(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

fn quits(key: &Key) -> bool {
    matches!(key, Key::Char('q' | 'Q') | Key::Escape | Key::CtrlC)
}

/// The keys up to one that quits. Reading no further leaves the terminal in its usual mode.
fn keys() -> Receiver<Key> {
    let (sender, keys) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(key) = Term::stdout().read_key_raw() {
            let is_last = quits(&key);
            if sender.send(key).is_err() || is_last {
                break;
            }
        }
    });
    keys
}

impl Player<'_> {
    fn run(&mut self, caught_signal: &AtomicUsize) -> io::Result<()> {
        let keys = keys();
        let (mut shown, mut then) = (String::new(), Instant::now());
        while caught_signal.load(Ordering::Relaxed) == 0 {
            let (rows, columns) = Term::stdout().size();
            let picture = self.picture(rows.into(), columns.into());
            if picture != shown {
                send(&picture)?;
                shown = picture;
            }
            match keys.recv_timeout(TICK) {
                Ok(key) if quits(&key) => break,
                Ok(key) => self.press(&key),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) if self.is_playing => thread::sleep(TICK),
                Err(RecvTimeoutError::Disconnected) => break,
            }
            let elapsed = std::mem::replace(&mut then, Instant::now()).elapsed();
            if self.is_playing {
                let frames = elapsed.as_secs_f64() * f64::from(PER_SECOND) * self.speed;
                self.clock = (self.clock + frames).min(self.film.end.into());
                self.is_playing = self.frame() < self.film.end;
            }
        }
        Ok(())
    }

    fn frame(&self) -> u32 {
        self.clock as u32
    }

    fn press(&mut self, key: &Key) {
        let (film, now) = (self.film, self.frame());
        let next = |stops: &[u32]| stops.iter().copied().find(|&at| at > now).unwrap_or(film.end);
        let back =
            |stops: &[u32]| stops.iter().copied().rfind(|&at| at < now).unwrap_or(film.start);
        let frame = match key {
            Key::ArrowRight => next(&film.steps),
            Key::ArrowLeft => back(&film.steps),
            Key::ArrowDown => next(&film.moves),
            Key::ArrowUp => back(&film.moves),
            Key::Char('n') => next(&film.clears),
            Key::Char('p') => back(&film.clears),
            Key::Char(']') => next(&film.attacks),
            Key::Char('[') => back(&film.attacks),
            Key::Home => film.start,
            Key::End => film.end,
            Key::Char('+' | '=') => return self.scale_speed(2.0),
            Key::Char('-') => return self.scale_speed(0.5),
            Key::Char(' ') => {
                self.is_playing = !self.is_playing;
                if now == film.end {
                    self.clock = film.start.into();
                }
                return;
            }
            _ => return,
        };
        (self.clock, self.is_playing) = (frame.into(), false);
    }

    fn scale_speed(&mut self, factor: f64) {
        self.speed = (self.speed * factor).clamp(*SPEEDS.start(), *SPEEDS.end());
    }

    /// The escape codes and text that fill a terminal of this size.
    fn picture(&self, rows: usize, columns: usize) -> String {
        let film = self.film;
        let shots = film.until(self.frame());
        let seats = 0..film.players.len();
        let number =
            seats.clone().map(|seat| screen::latest(shots, seat).number).fold(0, usize::max);
        let state = match self.is_playing {
            true => format!("{}x", self.speed),
            false if self.frame() == film.end && !film.verdicts.is_empty() => film.result.clone(),
            false => "paused".into(),
        };
        let title = format!("Move {number} of {}  {state}  {}", film.length, film.title);

        // Around a field go the title, the name, the floor, the caption, the plans and the help.
        let field_rows = film.stage.rows.min(rows.saturating_sub(5 + seats.len())).max(1);
        let blocks: Vec<_> = seats.clone().map(|seat| self.seat(seat, field_rows)).collect();
        let mut lines = vec![style(title).bold().to_string()];
        lines.extend(beside(&blocks, Some(((columns + 1) / seats.len()).clamp(2, 50) - 1)));
        lines.extend(seats.map(|seat| {
            let note = film.notes.get(&screen::latest(shots, seat).number);
            let rows = note.iter().flat_map(|note| &note.plan);
            let plan: Vec<_> = rows.filter_map(|row| row.last().map(String::as_str)).collect();
            match &film.offer {
                Some(offer) if seat == 0 => offer.clone(),
                _ if plan.is_empty() => String::new(),
                _ => format!("{} {}", SEATS[seat], plan.join("; ")),
            }
        }));
        lines.push(style(HELP).dim().to_string());
        let lines = lines.iter().take(rows).map(|line| fit(line, columns.saturating_sub(1)));
        format!("\x1b[H{}\x1b[0m\x1b[J", lines.collect::<Vec<_>>().join("\x1b[0m\x1b[K\r\n"))
    }

    fn seat(&self, seat: usize, rows: usize) -> Vec<String> {
        let shots = self.film.until(self.frame());
        let shot = screen::latest(shots, seat);
        let done = (self.clock - f64::from(shot.frame)) / f64::from(shot.frames.max(1));
        let mut side = screen::status(self.film, shots, seat);
        if let Some(note) = self.film.notes.get(&shot.number) {
            side.extend([String::new(), format!("Move {} {}", shot.number, note.played)]);
            side.extend(screen::ranking(note));
        }
        side.truncate(rows + 1);
        let field =
            screen::field(self.film, shot, done.min(1.0), rows, &self.film.stage.fatal_places);
        let name = screen::player(self.film, seat);
        [vec![name], beside(&[field, side], None), vec![shot.words()]].concat()
    }
}
