//! A name of a spec or of `tumi.h`, as each language spells it.

/// `srs_plus` for `srs+`.
pub fn snake(name: &str) -> String {
    name.replace('+', "-plus").replace('-', "_").to_lowercase()
}

/// `HiddenRow` for `hidden-row`.
pub fn pascal(name: &str) -> String {
    snake(name).split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// `hiddenRow` for `hidden-row`.
pub fn camel(name: &str) -> String {
    name[..1].to_lowercase() + &pascal(name)[1..]
}

/// Words as a list of string literals.
pub fn literals(words: &[&str]) -> String {
    words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(", ")
}

/// A comment as C#'s documentation, with this indentation.
pub fn summary(indent: &str, doc: &str) -> String {
    let text = doc.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let mark = |(at, part): (usize, &str)| {
        if at % 2 == 1 { format!("<c>{part}</c>") } else { part.to_owned() }
    };
    format!(
        "{indent}/// <summary>{}</summary>\n",
        text.split('`').enumerate().map(mark).collect::<String>()
    )
}
