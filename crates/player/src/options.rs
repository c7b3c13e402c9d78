//! A player's options, and the paces.

use std::str::FromStr;

use tumi_search::{OptionError, OptionSpec, Options, Settings};

use crate::steering::pilot::Fingers;

/// Each pace's name, reaction in milliseconds, keys a second, moves a minute, and drop.
const PACES: [(&str, i64, i64, i64, &str); 5] = [
    ("flat-out", 0, 0, 0, "hard"),
    ("expert", 150, 12, 120, "hard"),
    ("skilled", 300, 8, 55, "hard"),
    ("casual", 550, 5, 28, "soft"),
    ("beginner", 900, 3, 15, "soft"),
];
const PACE_NAMES: [&str; 5] = [PACES[0].0, PACES[1].0, PACES[2].0, PACES[3].0, PACES[4].0];

/// Where a [`Player`](crate::Player) thinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Think {
    /// On a thread of its own, so that no frame of a game in real time waits.
    Thread,
    /// Inside the frame's call, so that a game gives the same keys on every machine.
    Inline,
    /// Wherever the host answers its [questions](crate::Player::question).
    Host,
}

/// How a [`Player`](crate::Player) thinks and how fast it moves.
///
/// It reads from `key=value,key=value` with the keys of [`PlayerOptions::KEYS`].
///
/// ```
/// let options: tumi_player::PlayerOptions = "pace=casual,keys=7,fps=30".parse()?;
/// assert_eq!(options.think, tumi_player::Think::Thread);
/// # Ok::<(), tumi_search::OptionError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct PlayerOptions {
    /// Where it thinks.
    pub think: Think,
    /// Whether it presses keys, or only names its move.
    pub(crate) steers: bool,
    /// The frames for which it looks at a new piece.
    pub(crate) reaction: u32,
    /// The least frames from one move to the next.
    pub(crate) move_frames: u32,
    pub(crate) fingers: Fingers,
}

impl PlayerOptions {
    /// Every option. A part of a pace that is not given is the preset's.
    pub const KEYS: &[OptionSpec] = &[
        OptionSpec::choice("think", &["thread", "inline", "host"], "Where the AI searches"),
        OptionSpec::choice("pace", &PACE_NAMES, "A preset for the next four options"),
        OptionSpec::integer("reaction", [0, 60_000], 0, "Milliseconds to look at a new piece"),
        OptionSpec::integer("keys", [0, 1000], 0, "The most keys a second; 0 for no limit"),
        OptionSpec::integer("moves", [0, 10_000], 0, "The most moves a minute; 0 for no limit"),
        OptionSpec::choice("drop", &["hard", "soft"], "How a piece is sent down"),
        OptionSpec::integer("fps", [1, 10_000], 60, "How often in a second the host calls"),
        OptionSpec::choice("steer", &["keys", "host"], "Whether the host moves the piece itself"),
    ];
}

impl FromStr for PlayerOptions {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let settings: Settings = text.parse()?;
        let is_known = |key: &str| Self::KEYS.iter().any(|option| option.name == key);
        if let Some((key, _)) = settings.iter().find(|(key, _)| !is_known(key)) {
            let names: Vec<_> = Self::KEYS.iter().map(|option| option.name).collect();
            let cause = format!("a player has no option {key:?}: give {}", names.join(", "));
            return Err(OptionError::new(cause));
        }
        let options = Options::new(Self::KEYS, &settings)?;
        let (name, fps) = (options.text("pace"), options.integer("fps"));
        let (_, reaction, keys, moves, drop) =
            PACES.into_iter().find(|pace| pace.0 == name).unwrap_or(PACES[0]);
        let part =
            |name, preset| if options.is_given(name) { options.integer(name) } else { preset };
        let frames_of_each =
            |frames: i64, count: i64| frames.checked_div(count).unwrap_or(0) as u32;
        let key = frames_of_each(fps, part("keys", keys)).max(1);
        let drops_softly = settings.get("drop").unwrap_or(drop) == "soft";
        Ok(Self {
            think: match &*options.text("think") {
                "inline" => Think::Inline,
                "host" => Think::Host,
                _ => Think::Thread,
            },
            steers: options.text("steer") == "keys",
            reaction: frames_of_each(fps * part("reaction", reaction), 1000),
            move_frames: frames_of_each(fps * 60, part("moves", moves)),
            // A held button repeats faster than a finger taps.
            fingers: Fingers { key, down: (key / 4).max(1), drops_softly, fps: fps as u32 },
        })
    }
}

impl Default for PlayerOptions {
    fn default() -> Self {
        "".parse().expect("no options are good options")
    }
}
