//! What makes a decider into an AI that can be listed and opened by name.

use crate::{OptionError, OptionSpec, Options, Settings};

/// An AI's name, options and constructor.
///
/// ```
/// use tumi_search::{Ai, OptionError, OptionSpec, Options};
///
/// struct Mine(i64);
///
/// impl Ai for Mine {
///     const NAME: &str = "mine";
///     const OPTIONS: &[OptionSpec] = &[OptionSpec::integer("depth", [1, 9], 2, "Moves ahead")];
///
///     fn create(options: &Options) -> Result<Self, OptionError> {
///         Ok(Self(options.integer("depth")))
///     }
/// }
///
/// assert_eq!(Mine::with_options("depth=3")?.0, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Ai: Sized + Send + 'static {
    /// The name in AI specs.
    const NAME: &'static str;
    /// One line for `tumi list`.
    const DESCRIPTION: &'static str = "";
    /// Every option that it takes. Others are refused before [`Ai::create`] runs.
    const OPTIONS: &'static [OptionSpec] = &[];
    /// The keys of a rules spec that it takes into account, or `["*"]` for all of them.
    ///
    /// It plays under other rules too, but its caller is then warned.
    const HONOURED_RULES: &'static [&'static str] = &[];

    /// Makes an instance from checked options.
    fn create(options: &Options) -> Result<Self, OptionError>;

    /// The values of the weights that a preset can move from their declared defaults.
    ///
    /// `tumi tune` starts a built-in from these.
    #[doc(hidden)]
    fn values_in_force(&self) -> Settings {
        Settings::default()
    }

    /// Makes an instance from `key=value,key=value`, which may name a `weights` file.
    fn with_options(text: &str) -> Result<Self, OptionError> {
        let settings = text.parse::<Settings>()?.with_weights_read()?;
        Self::create(&Options::new(Self::OPTIONS, &settings)?)
    }
}
