//! Java's `Abi` and `Layouts`, with what the binding names.

use std::collections::HashMap;

use crate::files::{check_file, words_in};
use crate::header::{Declaration, Header};

/// The binding runs on 64-bit JVMs only.
const POINTER_SIZE: usize = 8;

fn constants(header: &Header) -> String {
    let declare = |Declaration { name, kind: value, .. }: &Declaration| match value.parse::<u32>() {
        Ok(number) => format!("    static final int {name} = {};\n", number.cast_signed()),
        Err(_) => format!("    static final String {name} = {value};\n"),
    };
    header.constants.iter().map(declare).collect::<String>() + "\n"
}

/// `PUYO_RULES` for `TumiPuyoRules`.
fn constant_name(type_name: &str) -> String {
    let mut name = String::new();
    for letter in type_name.trim_start_matches("Tumi").chars() {
        name.extend((letter.is_uppercase() && !name.is_empty()).then_some('_'));
        name.push(letter.to_ascii_uppercase());
    }
    name
}

fn size(member: &Declaration, sizes: &HashMap<&str, usize>) -> usize {
    let each = if member.stars > 0 { POINTER_SIZE } else { sizes[&*member.kind] };
    each * member.length.unwrap_or(1)
}

/// No struct has hidden padding, so each member starts where the last one ends.
fn layouts(header: &Header) -> String {
    let mut sizes = HashMap::from([("char", 1), ("double", 8)]);
    sizes.extend([("int8_t", 1), ("int16_t", 2), ("int32_t", 4), ("int64_t", 8)]);
    sizes.extend([("uint8_t", 1), ("uint16_t", 2), ("uint32_t", 4), ("uint64_t", 8)]);
    for alias in &header.aliases {
        sizes.insert(&alias.name, size(alias, &sizes));
    }
    let mut java = String::new();
    for (Declaration { name, .. }, members) in &header.structs {
        sizes.insert(name, members.iter().map(|member| size(member, &sizes)).sum());
        let constant = constant_name(name);
        java += &format!("    static final Struct {constant} =\n{:12}new Struct({name:?})", "");
        for member in members {
            java += &format!("\n{:20}.member({:?}, {})", "", member.name, size(member, &sizes));
        }
        java += ";\n\n";
    }
    java
}

#[test]
fn the_java_constants_and_layouts_are_up_to_date() {
    let (header, mut words) = (Header::read(), words_in("java/src", &["Abi.java", "Layouts.java"]));
    let names = header.structs.iter().map(|(it, _)| it.name.clone());
    words.extend(names.filter(|it| words.contains(&constant_name(it))).collect::<Vec<_>>());
    let header = header.named_by(words);
    let classes = [
        ("Abi", "The constants of {@code tumi.h}, less their prefix.", constants(&header)),
        ("Layouts", "The structs of {@code tumi.h}, with each member's size.", layouts(&header)),
    ];
    for (class, summary, body) in classes {
        let members = format!("{body}    private {class}() {{}}\n");
        let file =
            format!("package tumi;\n\n/** {summary} */\nfinal class {class} {{\n{members}}}\n");
        check_file(&format!("java/src/main/tumi/{class}.java"), &file);
    }
}
