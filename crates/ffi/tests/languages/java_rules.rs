//! The getters and setters of Java's `PuyoRules` and `GuidelineRules`.

use tumi_rules::spec::{Kind, RuleKey, RulesSpec};
use tumi_rules::{guideline, puyo};

use crate::files::check_part;
use crate::names::{camel, literals, pascal, snake};

/// The keys whose getter and setter the manual shows under other names.
const IRREGULAR: [(&str, &str, &str); 9] = [
    ("spawn", "spawnColumn", "withSpawnColumn"),
    ("death", "deathColumns", "withDeathColumns"),
    ("climb", "canClimb", "withClimb"),
    ("quick-turn", "canQuickTurn", "withQuickTurn"),
    ("drop-cap", "dropCapPuyos", "withDropCapPuyos"),
    ("all-clear", "allClearPuyos", "withAllClearPuyos"),
    ("perfect-clear-adds", "perfectClearAdds", "withPerfectClearAdds"),
    ("perfect-clear-hard", "isPerfectClearHard", "withPerfectClearHard"),
    ("cancel", "cancels", "withCancel"),
];

fn names<R>(key: &RuleKey<R>) -> (String, String) {
    let (name, with) = (pascal(key.name), format!("with{}", pascal(key.name)));
    match IRREGULAR.iter().find(|it| it.0 == key.name) {
        Some(&(_, getter, setter)) => (getter.into(), setter.into()),
        None if key.kind == Kind::Flag => (format!("has{name}"), with),
        None => (camel(key.name), with),
    }
}

fn declare_enum(name: &str, getter: &str, words: &[&str]) -> String {
    let constant =
        |word| format!("        /** {{@code {word}}} */ {},\n", snake(word).to_uppercase());
    let constants: String = words.iter().copied().map(constant).collect();
    format!(
        "    /** A value of {{@link #{getter}}}. */\n    public enum {name} {{\n{constants}    }}\n\n"
    )
}

fn accessors<R>(class: &str, key: &RuleKey<R>) -> String {
    let (getter, setter) = names(key);
    let none = if key.name == "drop-cap" { "NO_DROP_CAP" } else { "NONE" };
    let (mut declaration, mut help) = (String::new(), format!("{}.", key.help));
    // The type, and the method of `RuleValues` that reads it with what that needs beside the key.
    let (kind, method, rest) = match key.kind {
        Kind::Flag => ("boolean".into(), "flag", String::new()),
        Kind::Number => ("int".into(), "number", ", 0".into()),
        Kind::Column => ("int".into(), "number", ", 1".into()),
        Kind::List => ("int[]".into(), "list", ", 0".into()),
        Kind::Columns => ("int[]".into(), "list", ", 1".into()),
        Kind::Optional => {
            help += &format!(" It may be {{@link #{none}}}.");
            ("int".into(), "optional", format!(", {none}"))
        }
        Kind::Word(words) => {
            let name = pascal(key.name);
            declaration = declare_enum(&name, &getter, words);
            (name.clone(), "word", format!(", {name}.class, {}", literals(words)))
        }
    };
    let get = format!("values.{method}({:?}{rest})", key.name);
    let set = format!("new {class}(values.with{}(value, {:?}{rest}))", pascal(method), key.name);
    let parameter = kind.replace("[]", "...");
    format!(
        "{declaration}    /** {help} */\n    public {kind} {getter}() {{ return {get}; }}\n    \
         /** Sets {{@link #{getter}}}. */\n    \
         public {class} {setter}({parameter} value) {{ return {set}; }}\n\n"
    )
}

fn check<R: RulesSpec>(class: &str) {
    let body: String = R::KEYS.iter().map(|key| accessors(class, key)).collect();
    check_part(&format!("java/src/main/tumi/{class}.java"), &body);
}

#[test]
fn the_java_accessors_are_up_to_date() {
    check::<puyo::Rules>("PuyoRules");
    check::<guideline::Rules>("GuidelineRules");
}
