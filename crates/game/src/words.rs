//! Numbers, verdicts and plans as people read them.

use tumi_search::Explanation;

/// `12,345`
pub fn grouped(number: impl Into<u64>) -> String {
    match number.into() {
        small @ 0..1000 => small.to_string(),
        large => format!("{},{:03}", grouped(large / 1000), large % 1000),
    }
}

/// `1 game`, `1,000 games`
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// What an AI made of a candidate: its score, or why it has none.
pub fn verdict(score: Option<i64>, pruned_in: Option<u32>) -> String {
    match (score, pruned_in) {
        (Some(score), _) => score.to_string(),
        (None, Some(pass)) => format!("pruned in pass {pass}"),
        (None, None) => "not scored".into(),
    }
}

/// A plan, as rows of a heading and a text.
pub fn plan(explanation: &Explanation) -> Vec<Vec<String>> {
    let row = |heading: &str, text: String| vec![heading.to_owned(), text];
    let mut rows = Vec::from_iter(
        (!explanation.plan.is_empty()).then(|| row("Plan", explanation.plan.clone())),
    );
    rows.extend(explanation.chain.map(|chain| {
        let when = match chain.moves_ahead {
            0 => "now".into(),
            moves => format!("in {}", counted(moves, "move")),
        };
        row("Chain", format!("{}-chain, {} points, {when}", chain.steps, grouped(chain.score)))
    }));
    rows.extend(explanation.terms.iter().enumerate().map(|(index, term)| {
        row(
            if index == 0 { "Terms" } else { "" },
            format!("{} = {}", term.name, rounded(term.value)),
        )
    }));
    rows
}

/// `value` to three places.
fn rounded(value: f64) -> String {
    if !value.is_finite() {
        return "not finite".into();
    }
    let rounded = if value.fract() == 0.0 { value } else { (value * 1e3).round() / 1e3 };
    // Adding zero turns -0 into 0.
    (rounded + 0.0).to_string()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_term_has_three_places_and_never_shows_as_minus_zero() {
        let shown = [-1.23456, -0.0004, -0.0, f64::NAN].map(super::rounded);
        assert_eq!(shown, ["-1.235", "0", "0", "not finite"]);
    }
}
