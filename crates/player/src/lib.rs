//! A whole computer opponent for a falling-block game.
//!
//! A host shows a [`Player`] its screen once a frame, and presses the [`Key`] that it gets back.
//! The player notices new pieces, thinks without stopping the game, steers by what it sees, and
//! learns how the host differs from the rules that it was told.
//!
//! ```
//! use tumi_player::{Key, Player};
//! use tumi_search::open_builtin;
//! use tumi_search::puyo::{Position, Puyo};
//!
//! let ai = open_builtin::<Puyo>(&"beam,target=40".parse()?)?;
//! let mut player = Player::new(ai, &"think=inline".parse()?)?;
//! let position: Position = "R...../R...../R.....\nqueue: RR,BY".parse()?;
//! let key = player.frame(&position, &[(11, 4).into(), (12, 4).into()])?;
//! assert!(matches!(key, Some(Key::Left | Key::TurnLeft | Key::TurnRight)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod games;
mod journal;
mod key;
mod mind;
mod options;
mod player;
mod question;
mod reach;
mod report;
mod steering;
mod survey;
mod tempo;

pub use games::Steered;
pub use key::Key;
pub use options::{PlayerOptions, Think};
pub use player::Player;
pub use reach::Reach;
pub use report::Report;
pub use steering::body::Cell;
pub use steering::course::{TurnFunction, Turning};
