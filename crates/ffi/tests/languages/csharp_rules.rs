//! The properties and `With` methods of C#'s `PuyoRules` and `GuidelineRules`.

use std::collections::BTreeSet;

use tumi_rules::spec::{Kind, RuleKey, RulesSpec};
use tumi_rules::{guideline, puyo};

use crate::files::check_csharp;
use crate::names::{literals, pascal, summary};

fn declare_enum<R>(key: &RuleKey<R>) -> Option<String> {
    let Kind::Word(words) = key.kind else { return None };
    let constant =
        |word: &&str| format!("{}    {},\n", summary("    ", &format!("`{word}`")), pascal(word));
    let doc = summary("", &format!("A value of the rules key `{}`.", key.name));
    let constants: String = words.iter().map(constant).collect();
    Some(format!("\n{doc}public enum {}\n{{\n{constants}}}\n", pascal(key.name)))
}

fn accessors<R>(class: &str, key: &RuleKey<R>) -> String {
    let name = pascal(key.name);
    // The type, and the method of `Rules` that reads it with what that needs beside the key.
    let (kind, method, rest) = match key.kind {
        Kind::Flag => ("bool", "Flag", String::new()),
        Kind::Number => ("int", "Number", ", 0".into()),
        Kind::Column => ("int", "Number", ", 1".into()),
        Kind::Optional => ("int?", "Optional", String::new()),
        Kind::List => ("int[]", "List", ", 0".into()),
        Kind::Columns => ("int[]", "List", ", 1".into()),
        Kind::Word(words) => (&*name, "Word", format!(", {}", literals(words))),
    };
    let (cast, uncast) =
        if method == "Word" { (format!("({name})"), "(int)") } else { (String::new(), "") };
    let parameter = kind.replace("int[]", "params int[]");
    format!(
        "{0}    public {kind} {name} => {cast}{method}({1:?}{rest});\n{2}    \
         public {class} With{name}({parameter} value) => With{method}({uncast}value, {1:?}{rest});\n",
        summary("    ", &format!("{}.", key.help)),
        key.name,
        summary("    ", &format!("A copy with another `{name}`.")),
    )
}

fn class<R: RulesSpec>(name: &str) -> String {
    let members: String = R::KEYS.iter().map(|key| accessors(name, key)).collect();
    format!("\npublic partial class {name}\n{{\n{members}}}\n")
}

#[test]
fn the_csharp_accessors_are_up_to_date() {
    // Both games have some keys.
    let mut enums: BTreeSet<_> = puyo::Rules::KEYS.iter().filter_map(declare_enum).collect();
    enums.extend(guideline::Rules::KEYS.iter().filter_map(declare_enum));
    let classes = class::<puyo::Rules>("PuyoRules") + &class::<guideline::Rules>("GuidelineRules");
    check_csharp("Rules", &(enums.into_iter().collect::<String>() + &classes));
}
