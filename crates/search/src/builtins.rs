//! Tumi's own AIs, and a way to open one without the C layer.

use std::any::Any;

use crate::puyo::{DeciderWithPruning2, Puyo};
use crate::tetromino::{Tetromino, TetrominoDecider};
use crate::{Ai, AiSource, AiSpec, Decider, Game, InFamily, OptionError, Options, Settings};

/// Calls `$then!` with each built-in AI as `interface: Type`. Each game's default comes first.
#[doc(hidden)]
#[macro_export]
macro_rules! builtin_ais {
    ($($then:ident)::+) => {
        $($then)::+![
            pruning2: $crate::puyo::Gathered<$crate::puyo::Beam>,
            pruning2: $crate::puyo::RensaYomi,
            pruning2: $crate::puyo::Gathered<$crate::puyo::Greedy>,
            tetromino: $crate::tetromino::Stacker,
            tetromino: $crate::tetromino::Spinner,
            tetromino: $crate::tetromino::Tetrix,
        ]
    };
}

/// An open AI of game `G`.
pub type BoxedDecider<G> = Box<dyn Decider<G> + Send>;

/// Makes an instance from settings whose weights file has been read.
type Create<G> = fn(&Settings) -> Result<BoxedDecider<G>, OptionError>;

/// An AI's name, with the [`Create`] of its game.
struct Builtin(&'static str, Box<dyn Any>);

impl Builtin {
    fn pruning2<A: Ai + DeciderWithPruning2>() -> Self {
        Self::of::<Puyo, A>()
    }

    fn tetromino<A: Ai + TetrominoDecider>() -> Self {
        Self::of::<Tetromino, A>()
    }

    fn of<G: Game, A: Ai + Decider<G>>() -> Self {
        let create: Create<G> =
            |settings| Ok(Box::new(A::create(&Options::new(A::OPTIONS, settings)?)?));
        Self(A::NAME, Box::new(create))
    }
}

macro_rules! list {
    ($($interface:ident: $ai:ty,)+) => { [$(Builtin::$interface::<$ai>()),+] };
}

/// Opens the built-in AI that `spec` names, for game `G`. `tumi-plugin` opens libraries too.
///
/// ```
/// use tumi_search::puyo::{Position, Puyo};
/// use tumi_search::{Stop, decide, open_builtin};
///
/// let mut ai = open_builtin::<Puyo>(&"beam,target=40".parse()?)?;
/// let position = Position::new("RRR...".parse()?, vec!["RG".parse()?]);
/// let decision = decide(&mut *ai, &position, &Stop::never())?;
/// assert_eq!(decision.best().unwrap().after.resolve(Default::default()).steps, 1);
///
/// let error = open_builtin::<Puyo>(&"stacker".parse()?).err().unwrap();
/// assert_eq!(error.to_string(), "no built-in puyo AI is called \"stacker\": try beam, rensa-yomi, greedy");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn open_builtin<G: Game>(spec: &AiSpec) -> Result<BoxedDecider<G>, OptionError> {
    let AiSource::Builtin(name) = &spec.source else {
        return Err(OptionError::new(format!("{spec} is a library, not a built-in AI")));
    };
    let all = builtin_ais!(list);
    let of_game =
        all.iter().filter_map(|ai| Some((ai.0, ai.1.downcast_ref::<Create<G::Family>>()?)));
    match of_game.clone().find(|(known, _)| known == name) {
        Some((_, create)) => {
            let ai = create(&spec.settings.clone().with_weights_read()?)?;
            Ok(Box::new(InFamily::<G, _>::new(ai)))
        }
        None => Err(OptionError::new(format!(
            "no built-in {} AI is called {name:?}: try {}",
            G::NAME,
            of_game.map(|(known, _)| known).collect::<Vec<_>>().join(", ")
        ))),
    }
}
