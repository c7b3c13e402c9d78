//! The names that one file defines, imports and uses.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The words of `a::b::c`.
pub type Path = Vec<String>;

const DEFINERS: [&str; 8] = ["struct", "enum", "union", "trait", "type", "fn", "const", "static"];

#[derive(Default)]
pub struct Source {
    /// The items at its top level.
    pub defined: Vec<String>,
    /// What each `use` binds: the new name, or `*`, and its path.
    pub bound: Vec<(String, Path)>,
    /// The paths in its code, and those that it imports for itself, as it must a trait's.
    pub used: Vec<Path>,
}

impl Source {
    pub fn new(text: &str) -> Self {
        let mut source = Self::default();
        source.read(text.parse().expect("the file is Rust"), true);
        source
    }

    fn read(&mut self, stream: TokenStream, is_top: bool) {
        let tokens: Vec<_> = stream.into_iter().collect();
        let words: Vec<_> = tokens.iter().map(word).collect();
        let word_at = |at: usize| words.get(at).map_or("", String::as_str);
        let mut at = 0;
        while at < tokens.len() {
            let before = |back: usize| word_at(at.wrapping_sub(back));
            match &tokens[at] {
                TokenTree::Group(_) if [before(2), before(1)] == ["mod", "tests"] => {}
                TokenTree::Group(group) if before(1) != "#" => self.read(group.stream(), false),
                TokenTree::Ident(_) if words[at] == "use" && word_at(at + 1) != "<" => {
                    let end = (at..words.len()).find(|&end| words[end] == ";").unwrap_or(at + 1);
                    let is_public = before(1) == "pub" || [before(2), before(1)] == ["pub", "("];
                    self.read_use(Path::new(), &tokens[at + 1..end], is_public);
                    at = end;
                }
                TokenTree::Ident(_) if DEFINERS.contains(&before(1)) && before(2) != "'" => {
                    self.defined.extend(is_top.then(|| words[at].clone()));
                }
                TokenTree::Ident(_) if before(1) != "." || before(2) == "." => {
                    let is_qualified = [before(2), before(1)] == [":", ":"];
                    let mut path = vec![words[at].clone()];
                    while word_at(at + 1) == ":"
                        && word_at(at + 2) == ":"
                        && is_name(word_at(at + 3))
                    {
                        at += 3;
                        path.push(words[at].clone());
                    }
                    let is_field =
                        path.len() == 1 && word_at(at + 1) == ":" && word_at(at + 2) != ":";
                    let is_module = word_at(at.wrapping_sub(1)) == "mod";
                    self.used.extend((!is_field && !is_module && !is_qualified).then_some(path));
                }
                _ => {}
            }
            at += 1;
        }
    }

    /// Reads one branch of a `use`, which continues `path`.
    fn read_use(&mut self, mut path: Path, tokens: &[TokenTree], is_public: bool) {
        let mut parts = tokens.split(|token| word(token) == "as");
        for token in parts.next().unwrap_or_default() {
            match token {
                TokenTree::Group(list) => {
                    let list: Vec<_> = list.stream().into_iter().collect();
                    let branches = list.split(|it| word(it) == ",").filter(|it| !it.is_empty());
                    return branches.for_each(|it| self.read_use(path.clone(), it, is_public));
                }
                _ if word(token) == "*" => return self.bound.push(("*".into(), path)),
                TokenTree::Ident(name) if name != "self" || path.is_empty() => {
                    path.push(word(token))
                }
                _ => {}
            }
        }
        let alias = parts.next().and_then(<[_]>::first).map(word);
        self.bound.extend(alias.or(path.last().cloned()).map(|name| (name, path.clone())));
        self.used.extend((!is_public).then_some(path));
    }
}

/// A token's text. A group in parentheses is `(`, and any other `{`.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Parenthesis => "(".into(),
        TokenTree::Group(_) => "{".into(),
        token => token.to_string(),
    }
}

fn is_name(word: &str) -> bool {
    word.starts_with(|it: char| it == '_' || it.is_alphabetic())
}
