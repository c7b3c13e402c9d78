//! Tetrix and guideline as the driver sees them, and the form that they share.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use tumi_rules::text::TextError;

use super::file::{self, GUIDELINE_FORMAT, TETRIX_FORMAT};
use super::{Candidate, Position};
use crate::guideline::{self, Guideline};
use crate::position_file::draft::Draft;
use crate::position_file::{Format, named_game};
use crate::tetrix::{self, Tetrix};
use crate::{DeciderError, Game};

/// [`Tetrix`] and [`Guideline`] as one vtable serves them: each position says which it is of.
///
/// ```
/// use tumi_search::tetromino::Tetromino;
/// use tumi_search::{Stop, decide, open_builtin};
///
/// let mut ai = open_builtin::<Tetromino>(&"stacker".parse()?)?;
/// for file in ["queue: T\nboard: #.........", "rules: ppt\nqueue: T\nboard: #........."] {
///     assert!(decide(&mut *ai, &file.parse()?, &Stop::never())?.best().is_some());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tetromino;

/// The parts of a [`Game`] that read the same for each of these positions.
macro_rules! alike {
    ($position:ty) => {
        type Position = $position;
        type Candidate = Candidate;
        type Family = Tetromino;

        fn candidates(position: &$position) -> Result<Vec<Candidate>, DeciderError> {
            Self::in_family(position).check()?;
            Ok(position.moves())
        }

        fn is_fatal(position: &$position, candidate: &Candidate) -> bool {
            position.is_fatal(*candidate)
        }

        fn label(candidate: &Candidate) -> String {
            candidate.to_string()
        }
    };
}

impl Game for Tetrix {
    const NAME: &'static str = TETRIX_FORMAT.game;
    const DEFAULT_AI: &'static str = "stacker";
    const FORMAT: Format = TETRIX_FORMAT;
    alike!(tetrix::Position);

    fn in_family(position: &tetrix::Position) -> Cow<'_, Position> {
        Cow::Owned(position.clone().into())
    }

    fn read_draft(draft: &Draft) -> Result<tetrix::Position, TextError> {
        Ok(file::read(&TETRIX_FORMAT, draft)?.plain)
    }
}

impl Game for Guideline {
    const NAME: &'static str = GUIDELINE_FORMAT.game;
    const DEFAULT_AI: &'static str = "spinner";
    const FORMAT: Format = GUIDELINE_FORMAT;
    alike!(guideline::Position);

    fn in_family(position: &guideline::Position) -> Cow<'_, Position> {
        Cow::Owned(position.into())
    }

    fn read_draft(draft: &Draft) -> Result<guideline::Position, TextError> {
        let position = file::read(&GUIDELINE_FORMAT, draft)?.to_guideline();
        Ok(position.expect("this format gives rules and a board of their size"))
    }
}

impl Game for Tetromino {
    const NAME: &'static str = Tetrix::NAME;
    const DEFAULT_AI: &'static str = Tetrix::DEFAULT_AI;
    const FORMAT: Format = GUIDELINE_FORMAT;
    alike!(Position);

    fn in_family(position: &Position) -> Cow<'_, Position> {
        Cow::Borrowed(position)
    }

    fn read_draft(draft: &Draft) -> Result<Position, TextError> {
        let named = named_game(draft.text);
        let is_guideline = draft.replacement("game").or(named.as_deref()) == Some(Guideline::NAME);
        file::read(if is_guideline { &GUIDELINE_FORMAT } else { &TETRIX_FORMAT }, draft)
    }
}

/// Makes a position file the text of each game's position.
macro_rules! as_file {
    ($($game:ty: $position:ty),+) => {$(
        impl FromStr for $position {
            type Err = TextError;

            fn from_str(text: &str) -> Result<Self, TextError> {
                <$game>::read_draft(&Draft::file(text))
            }
        }

        impl fmt::Display for $position {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                file::write(&<$game>::in_family(self), f)
            }
        }
    )+};
}

as_file!(Tetrix: tetrix::Position, Guideline: guideline::Position, Tetromino: Position);
