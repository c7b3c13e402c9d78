//! Java's `Abi` and `Layouts`.

use std::collections::HashMap;
use std::fmt::Write;

use crate::files::{self, check_file};

/// The binding runs on 64-bit JVMs only.
const POINTER_SIZE: usize = 8;

/// The header without its comments, and without the members that only 32-bit targets have.
fn bare_header() -> String {
    let without = |text: &str, start, end| -> String {
        let mut parts = text.split(start);
        let first = parts.next();
        first.into_iter().chain(parts.filter_map(|part| Some(part.split_once(end)?.1))).collect()
    };
    let text = files::read("include/tumi.h");
    without(&without(&text, "/*", "*/"), "#if UINTPTR_MAX == UINT32_MAX", "#endif")
}

fn constants(header: &str) -> String {
    let declare = |line: &str| {
        let (name, value) = line.strip_prefix("#define TUMI_")?.split_once(' ')?;
        let (kind, value) = match value.parse::<u32>() {
            Ok(number) => ("int", number.cast_signed().to_string()),
            Err(_) if value.starts_with('"') && name != "VERSION" => ("String", value.to_owned()),
            Err(_) => return None,
        };
        Some(format!("    static final {kind} {name} = {value};\n"))
    };
    header.lines().filter_map(declare).collect::<String>() + "\n"
}

/// The name and the size of a member such as `uint8_t queue[8][2]` or `void (*destroy)(void *)`.
fn member<'a>(declaration: &'a str, sizes: &HashMap<&str, usize>) -> (&'a str, usize) {
    let mut parts = declaration.split(')').next().unwrap().split('[');
    let head = parts.next().unwrap();
    let (kind, name) = head.rsplit_once([' ', '*']).unwrap();
    let each = if head.contains('*') { POINTER_SIZE } else { sizes[kind] };
    let lengths = parts.map(|length| length.trim_end_matches(']').parse::<usize>().unwrap());
    (name, each * lengths.product::<usize>())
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

/// No struct has hidden padding, so each member starts where the last one ends.
fn layouts(header: &str) -> String {
    let mut sizes = HashMap::from([("char", 1), ("double", 8)]);
    sizes.extend([("int8_t", 1), ("int16_t", 2), ("int32_t", 4), ("int64_t", 8)]);
    sizes.extend([("uint8_t", 1), ("uint16_t", 2), ("uint32_t", 4), ("uint64_t", 8)]);
    let mut java = String::new();
    for definition in header.split("typedef ").skip(1) {
        let first = definition.split([';', '{']).next().unwrap();
        let Some(name) = first.strip_prefix("struct ").map(str::trim) else {
            let (alias, size) = member(first, &sizes);
            sizes.insert(alias, size);
            continue;
        };
        let Some(body) = definition[first.len()..].strip_prefix('{') else { continue };
        let declarations = body.split('}').next().unwrap().trim().split_terminator(';');
        let members: Vec<_> = declarations.map(|it| member(it.trim(), &sizes)).collect();
        sizes.insert(name, members.iter().map(|(_, size)| size).sum());

        let constant = constant_name(name);
        write!(java, "    static final Struct {constant} =\n{:12}new Struct(\"{name}\")", "")
            .unwrap();
        for (name, size) in members {
            write!(java, "\n{:20}.member(\"{name}\", {size})", "").unwrap();
        }
        java += ";\n\n";
    }
    java
}

#[test]
fn the_java_constants_and_layouts_are_up_to_date() {
    let header = bare_header();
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
