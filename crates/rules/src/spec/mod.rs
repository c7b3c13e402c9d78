//! Rules specs: the one string, or file, that names the rules of any game.
//!
//! A spec is `PRESET[,key=value...]`, with lists joined by `+`. A rules file says the same with
//! one item a line, and may have comments after `#` or `//`:
//!
//! ```text
//! tumi-rules 1
//! preset = ppt
//! previews = 3   # as in our game
//! ```
//!
//! A game's rules get all of this by listing their presets and keys in [`RulesSpec`].

mod items;
mod key;
mod rules;
mod value;

pub use key::{Kind, RuleKey};
pub(crate) use key::{key, words};
pub use rules::{MAX_SPEC_BYTES, RulesSpec};
pub use value::{Allowed, Value, list_text, word_text, yes_no_text};

#[cfg(test)]
mod tests;
