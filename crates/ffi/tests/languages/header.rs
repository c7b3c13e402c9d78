//! The constants, structs and functions of `tumi.h`, as a target with 64-bit pointers sees them.

use std::collections::HashSet;

use crate::files;
use crate::names::pascal;

/// A constant, a member, a parameter or a function's result.
pub struct Declaration {
    /// Its comment, on one line.
    pub doc: String,
    /// The type without `const`, and without its stars. That of a function pointer is `void`.
    pub kind: String,
    pub stars: usize,
    pub is_const: bool,
    pub name: String,
    /// How many elements it has, if it is an array.
    pub length: Option<usize>,
}

/// A struct with its members, or a function with its parameters.
pub type Item = (Declaration, Vec<Declaration>);

#[derive(Default)]
pub struct Header {
    /// Each has its name without `TUMI_`, and its value as its `kind`.
    pub constants: Vec<Declaration>,
    pub aliases: Vec<Declaration>,
    /// The names of the structs whose members are hidden.
    pub handles: Vec<String>,
    pub structs: Vec<Item>,
    pub functions: Vec<Item>,
}

/// The last comment at the start of `text`, and what follows it.
fn split_doc(text: &str) -> (String, &str) {
    let Some((comment, rest)) = text.rsplit_once("*/") else { return (String::new(), text.trim()) };
    let words = comment.rsplit_once("/*").unwrap().1.split_whitespace().filter(|it| *it != "*");
    (words.collect::<Vec<_>>().join(" "), rest.trim())
}

/// Reads one such as `uint8_t queue[8][2]` or `void (*destroy)(void *)`.
fn declaration(doc: String, text: &str) -> Declaration {
    let mut parts = text.split(')').next().unwrap().split('[');
    let head = parts.next().unwrap().trim();
    let length = parts.map(|it| it.trim_end_matches(']').parse().unwrap()).reduce(|a, b| a * b);
    let mut words = head.split([' ', '*', '(']).filter(|it| !["", "const"].contains(it));
    let (kind, name) = (words.next().unwrap(), words.next_back().unwrap_or_default().to_owned());
    let (kind, stars) =
        if head.contains('(') { ("void", 1) } else { (kind, head.matches('*').count()) };
    Declaration { doc, kind: kind.into(), stars, is_const: head.starts_with("const"), name, length }
}

fn members(body: &str) -> Vec<Declaration> {
    let body = match body.split_once("#if UINTPTR_MAX == UINT32_MAX") {
        Some((before, rest)) => before.to_owned() + rest.split_once("#endif").unwrap().1,
        None => body.to_owned(),
    };
    let documented = body.split("/**").skip(1).map(|it| format!("/**{it}"));
    let member = |text: String| {
        let (doc, rest) = split_doc(&text);
        declaration(doc, rest.trim_end_matches(';'))
    };
    documented.map(member).collect()
}

impl Header {
    pub fn read() -> Self {
        let mut header = Self::default();
        for item in files::read("include/tumi.h").split("\n\n") {
            if let Some((head, body)) =
                item.split_once(" {\n    ").filter(|_| item.contains("typedef struct"))
            {
                let (doc, head) = split_doc(head);
                let name = declaration(doc, head.trim_start_matches("typedef "));
                header.structs.push((name, members(body.rsplit_once('}').unwrap().0)));
                continue;
            }
            let (doc, text) = split_doc(item);
            let text = text.trim_end_matches(';');
            if let Some((name, value)) =
                text.strip_prefix("#define TUMI_").and_then(|it| it.split_once(' '))
            {
                header.constants.push(Declaration {
                    kind: value.into(),
                    ..declaration(doc, &format!("_ {name}"))
                });
            } else if let Some(names) = text.strip_prefix("typedef struct ") {
                header.handles.push(declaration(doc, names).name);
            } else if let Some(alias) = text.strip_prefix("typedef ") {
                header.aliases.push(declaration(doc, alias));
            } else if let Some((head, list)) =
                text.split_once('(').filter(|it| it.0.contains("tumi_") && !it.0.contains("TUMI_"))
            {
                let parameters = list.split(',').map(|it| declaration(String::new(), it));
                let parameters = parameters.filter(|it| !it.name.is_empty()).collect();
                header.functions.push((declaration(doc, head), parameters));
            }
        }
        header.constants.retain(|it| it.name != "VERSION");
        header
    }
}

impl Header {
    /// Drops what is not among these `words` of a binding, unless what is left needs it.
    pub fn named_by(mut self, mut words: HashSet<String>) -> Self {
        self.constants.retain(|it| words.contains(&it.name));
        self.functions.retain(|(it, _)| {
            words.contains(&it.name) || words.contains(&pascal(&it.name["tumi_".len()..]))
        });
        let parts = |(own, parts): &Item| {
            Vec::from_iter(parts.iter().chain([own]).map(|it| it.kind.clone()))
        };
        words.extend(self.functions.iter().flat_map(parts));
        // A struct's members are declared before it.
        for item in self.structs.iter().rev() {
            if words.contains(&item.0.name) {
                words.extend(parts(item));
            }
        }
        self.structs.retain(|(it, _)| words.contains(&it.name));
        self
    }
}
