//! The setters of each `RulesSpec` in C++.

use tumi_rules::spec::{Kind, RuleKey, RulesSpec};
use tumi_rules::{guideline, puyo};

use crate::files::check_file;
use crate::names::{literals, pascal, snake};

fn declare_enum<R>(key: &RuleKey<R>) -> Option<String> {
    let Kind::Word(words) = key.kind else { return None };
    let constants: Vec<_> = words.iter().map(|word| snake(word)).collect();
    let (help, name) = (key.help, pascal(key.name));
    Some(format!("/// {help}.\nenum class {name} {{ {} }};\n\n", constants.join(", ")))
}

fn setter<R>(&RuleKey { name, help, kind, .. }: &RuleKey<R>) -> String {
    let (parameter, helper, rest) = match kind {
        Kind::Flag => ("bool".into(), "yes_no", "value".into()),
        Kind::Number | Kind::Optional => ("int64_t".into(), "number", "value".into()),
        Kind::List => ("const std::vector<int>&".into(), "list", "value".into()),
        Kind::Column => ("int".into(), "list", "{value}, 1".into()),
        Kind::Columns => ("const std::vector<int>&".into(), "list", "value, 1".into()),
        Kind::Word(words) => (pascal(name), "word", format!("value, {{{}}}", literals(words))),
    };
    let none = if kind == Kind::Optional { " `tumi::no_value` is none." } else { "" };
    let body = format!("return this->{helper}({name:?}, {rest});");
    format!("    /// {help}.{none}\n    Self& {}({parameter} value) {{ {body} }}\n", snake(name))
}

fn game<R: RulesSpec>(namespace: &str) -> String {
    let enums: String = R::KEYS.iter().filter_map(declare_enum).collect();
    let setters: String = R::KEYS.iter().map(setter).collect();
    format!(
        "namespace {namespace} {{\n\n{enums}/// The setters of `RulesSpec`, one for each key.\n\
         template <class Self>\nclass RuleSetters : public tumi::detail::SpecText<Self> {{\npublic:\n    \
         using tumi::detail::SpecText<Self>::SpecText;\n\n{setters}}};\n\n}}  // namespace {namespace}\n"
    )
}

#[test]
fn the_cpp_setters_are_up_to_date() {
    let games = [game::<puyo::Rules>("puyo"), game::<guideline::Rules>("guideline")].join("\n");
    let guard = "#ifndef TUMI_RULE_SETTERS_HPP\n#define TUMI_RULE_SETTERS_HPP";
    let body = format!("namespace tumi {{\n{games}}}  // namespace tumi");
    let file = format!("\n{guard}\n\n#include \"spec_text.hpp\"\n\n{body}\n\n#endif\n");
    check_file("include/tumi/rule_setters.hpp", &file);
}
