//! The manual's Java compiles, runs, and prints what the manual says.

use std::fs;

use ffi_tests::{CodeBlock, code_blocks, repository, run, scratch};

use super::Kit;

const IMPORTS: &str = "import java.nio.file.*; import java.time.*; import java.util.*; import java.util.concurrent.*;";
const MAIN: &str = "public static void main(String[] arguments) throws Exception";

/// The block's class and its source, in a package of its own. Bare statements get a `main`.
fn program(package: &str, CodeBlock { code, .. }: &CodeBlock) -> (String, String) {
    let declared = code.lines().find_map(|line| line.strip_prefix("public ")?.split_once("class "));
    let (name, source) = match declared {
        Some((_, rest)) => (rest.split(' ').next().unwrap(), code.clone()),
        None => (
            "Main",
            format!("{IMPORTS} import tumi.*; public class Main {{ {MAIN} {{ {code} }} }}"),
        ),
    };
    (name.to_owned(), format!("package {package}; {source}"))
}

/// The `text` block that follows with no words between.
fn shown_output(CodeBlock { page, code, .. }: &CodeBlock) -> Option<String> {
    let text = fs::read_to_string(repository(page)).unwrap();
    let rest = text.split_once(&format!("{code}```\n\n```text\n"))?.1;
    Some(rest.split_once("```")?.0.to_owned())
}

#[test]
fn the_java_in_the_manual_runs() {
    let Some(kit) = Kit::get() else { return };
    let (folder, blocks) = (scratch("java-manual"), code_blocks("java"));
    assert!(!blocks.is_empty());
    let (mut sources, mut calls) = (Vec::new(), String::new());
    for block in &blocks {
        let page = block.page.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "_");
        let package = format!("{page}_{}", block.line);
        let (class, source) = program(&package, block);
        fs::create_dir(folder.join(&package)).unwrap();
        sources.push((folder.join(format!("{package}/{class}.java")), source));
        // One that serves takes over the streams, and has a test of its own.
        if !block.code.contains("Deciders.serve(") {
            calls += &format!("{package}.{class}.main(arguments);");
        }
        calls += "System.out.print('\\f');";
    }
    let all = format!("public class All {{ {MAIN} {{ {calls} System.out.flush(); }} }}");
    sources.push((folder.join("All.java"), all));
    for (path, source) in &sources {
        fs::write(path, source).unwrap();
    }
    kit.compile(8, sources.into_iter().map(|(path, _)| path), &folder);

    let printed = run(kit.host(kit.newest(), &[&folder]).arg("All"));
    assert_eq!(printed.matches('\x0c').count(), blocks.len());
    for (block, printed) in blocks.iter().zip(printed.split('\x0c')) {
        if let Some(expected) = shown_output(block) {
            assert_eq!(printed, expected, "{}:{}", block.page, block.line);
        }
    }
}
