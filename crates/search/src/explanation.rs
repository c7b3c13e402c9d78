//! An AI's account of a score.

/// One named part of a score.
///
/// ```
/// use tumi_search::Explanation;
///
/// let term = &Explanation::new("").term("links", 3).terms[0];
/// assert_eq!((&*term.name, term.value), ("links", 3.0));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Term {
    /// What is measured.
    pub name: String,
    /// Its value, in the AI's own unit.
    #[cfg_attr(
        feature = "serde",
        serde(default = "not_a_number", deserialize_with = "number_or_null")
    )]
    pub value: f64,
}

#[cfg(feature = "serde")]
fn not_a_number() -> f64 {
    f64::NAN
}

/// JSON has `null` for a number that is not finite.
#[cfg(feature = "serde")]
fn number_or_null<'de, D: serde::Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    serde::Deserialize::deserialize(from)
        .map(|value: Option<f64>| value.unwrap_or_else(not_a_number))
}

/// The chain that a Puyo AI means to fire.
///
/// ```
/// use tumi_search::{Explanation, PlannedChain};
///
/// let explanation = Explanation::new("fire").with_chain(PlannedChain::new(2, 360, 0));
/// assert_eq!(explanation.chain.unwrap().steps, 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct PlannedChain {
    /// Its length.
    pub steps: u32,
    /// Its points.
    pub score: u32,
    /// How many pairs it expects to place first; 0 if this move fires it.
    pub moves_ahead: u32,
}

impl PlannedChain {
    /// A chain of `steps` steps and `score` points, to be fired after `moves_ahead` more pairs.
    pub const fn new(steps: u32, score: u32, moves_ahead: u32) -> Self {
        Self { steps, score, moves_ahead }
    }
}

/// Why a candidate scores as it does.
///
/// ```
/// use tumi_search::Explanation;
///
/// let explanation = Explanation::new("stay low").term("height", -3).with_moves(["3U", "1R"]);
/// assert_eq!(explanation.moves.len(), 2);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Explanation {
    /// What the AI is trying to do and why, in one line.
    #[cfg_attr(feature = "serde", serde(rename = "text"))]
    pub plan: String,
    /// The parts of the score.
    pub terms: Vec<Term>,
    /// The chain that the move fires or builds towards.
    pub chain: Option<PlannedChain>,
    /// The moves that the plan rests on, this one first, as far as their pieces are in sight.
    /// A mark such as `+hold` may be left out.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub moves: Vec<String>,
    /// What the move is worth, in a unit that a player can feel, such as rows of attack. It is
    /// only given where it can be compared with that of the best move.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub worth: Option<f64>,
}

impl Explanation {
    /// An explanation with no terms yet.
    pub fn new(plan: impl Into<String>) -> Self {
        Self { plan: plan.into(), ..Self::default() }
    }

    /// Adds a term.
    #[must_use]
    pub fn term(mut self, name: impl Into<String>, value: impl Into<f64>) -> Self {
        // Adding zero turns -0 into 0.
        self.terms.push(Term { name: name.into(), value: value.into() + 0.0 });
        self
    }

    /// Sets the planned chain.
    #[must_use]
    pub fn with_chain(mut self, chain: PlannedChain) -> Self {
        self.chain = Some(chain);
        self
    }

    /// Sets the moves that the plan rests on.
    #[must_use]
    pub fn with_moves(mut self, moves: impl IntoIterator<Item = impl ToString>) -> Self {
        self.moves = moves.into_iter().map(|chosen| chosen.to_string()).collect();
        self
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_term_shows_as_minus_zero() {
        let explanation = super::Explanation::new("").term("tiny", (-0.4_f64).round());
        assert_eq!(explanation.terms[0].value.to_string(), "0");
    }
}
