//! `include/tumi.h` is what cbindgen makes of the source. `TUMI_WRITE_HEADER=1` rewrites it.

mod constants;

use std::path::Path;
use std::{env, fs};

use cbindgen::ItemType::{Functions, OpaqueItems, Structs, Typedefs};
use cbindgen::{Builder, Config, DocumentationStyle, Language, Style};

/// In the order of the header.
const SOURCES: &[&str] = &[
    "plugin/src/abi/status.rs",
    "plugin/src/export/handle.rs",
    "plugin/src/abi/cancel.rs",
    "plugin/src/abi/puyo_rules.rs",
    "plugin/src/abi/puyo.rs",
    "plugin/src/abi/puyo_deciders.rs",
    "plugin/src/abi/guideline.rs",
    "plugin/src/abi/tetromino.rs",
    "plugin/src/abi/decision.rs",
    "plugin/src/abi/player.rs",
    "ffi/src/opponent.rs",
    "plugin/src/abi/extensions.rs",
    "plugin/src/abi/descriptor.rs",
    "plugin/src/abi/serving.rs",
    "plugin/src/abi/game.rs",
    "ffi/src/referee.rs",
    "ffi/src/contest.rs",
    "ffi/src/library.rs",
    "ffi/src/player.rs",
    "ffi/src/ai.rs",
    "ffi/src/rules.rs",
    "ffi/src/puyo.rs",
    "ffi/src/puyo_notation.rs",
    "ffi/src/tetromino.rs",
    "ffi/src/tetromino_notation.rs",
    "ffi/src/guideline.rs",
    "ffi/src/honoured.rs",
    "ffi/src/passes.rs",
    "ffi/src/snapshot.rs",
    "ffi/src/game.rs",
    "ffi/src/serve.rs",
];

/// The types that no function mentions.
const UNMENTIONED: &[&str] = &[
    "TumiPositionExtension",
    "TumiRulesExtension",
    "TumiContextExtension",
    "TumiExplanationExtension",
    "TumiAiDescriptor",
    "TumiAiEntry",
];

fn generate(crates: &Path) -> String {
    let mut config = Config {
        language: Language::C,
        cpp_compat: true,
        no_includes: true,
        style: Style::Both,
        documentation_style: DocumentationStyle::Doxy,
        tab_width: 4,
        ..Config::default()
    };
    config.export.include = UNMENTIONED.iter().map(ToString::to_string).collect();
    config.export.item_types = vec![Structs, OpaqueItems, Typedefs, Functions];
    config.export.exclude = vec!["tumi_ai_entry_v1".into()];
    config.defines.insert("target_pointer_width = 32".into(), "NARROW".into());
    let builder = Builder::new().with_config(config);
    let builder = SOURCES.iter().fold(builder, |builder, file| builder.with_src(crates.join(file)));
    let mut body = Vec::new();
    builder.generate().expect("the source parses").write(&mut body);

    // `self` is a keyword in Rust, and C needs no `struct` before a typedef.
    let body = String::from_utf8(body).unwrap().replace("self_", "self");
    let body = body.replace("struct Tumi", "Tumi").replace("typedef Tumi", "typedef struct Tumi");
    let body = body.replace("typedef struct TumiBool", "typedef TumiBool");
    // cbindgen leaves the semicolon of a conditional member outside its condition.
    let body = body.replace("\n#endif\n    ;", ";\n#endif");
    let body = body.replace("defined(NARROW)", "UINTPTR_MAX == UINT32_MAX");
    let source = SOURCES.iter().map(|file| fs::read_to_string(crates.join(file)).unwrap());
    let source: String = source.collect();
    let body = in_source_order(&(constants::defines(&source) + &body), &source);
    let preamble = include_str!("preamble.h").replace("@VERSION@", env!("CARGO_PKG_VERSION"));
    [preamble.trim(), &shorten_comments(body.trim()), include_str!("ending.h")].join("\n\n")
}

/// Puts each constant beside the struct that it belongs to.
fn in_source_order(body: &str, source: &str) -> String {
    let place = |item: &str| {
        let line =
            item.lines().find(|it| it.starts_with("#define") || it.starts_with("typedef"))?;
        let declarator = line.split_once("(*").map_or(line, |parts| parts.1);
        let mut words = declarator.split(|it: char| it != '_' && !it.is_alphanumeric());
        let name = words.find(|word| word.to_lowercase().starts_with("tumi"))?;
        let heads = [format!("const {name}:"), format!("struct {name}"), format!("type {name} ")];
        let is_whole = |(at, head): &(usize, &str)| {
            !source[at + head.len()..].starts_with(char::is_alphanumeric)
        };
        heads.iter().find_map(|head| Some(source.match_indices(head).find(is_whole)?.0))
    };
    let mut items: Vec<_> = body.trim().split("\n\n").collect();
    items.sort_by_cached_key(|item| place(item).unwrap_or(usize::MAX));
    items.join("\n\n")
}

/// Puts a comment of one line on one line.
fn shorten_comments(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines() {
        match &mut lines[..] {
            [.., open, only] if line.trim() == "*/" && open.trim() == "/**" => {
                *open += &format!("{} */", &only.trim()[1..]);
                lines.pop();
            }
            _ => lines.push(line.to_owned()),
        }
    }
    lines.join("\n")
}

#[test]
fn the_header_is_up_to_date() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let (path, generated) = (crates.join("../include/tumi.h"), generate(&crates));
    if env::var_os("TUMI_WRITE_HEADER").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    let committed = fs::read_to_string(&path).unwrap();
    assert!(
        committed.lines().eq(generated.lines()),
        "include/tumi.h is stale: run TUMI_WRITE_HEADER=1 cargo test -p tumi-ffi"
    );
}
