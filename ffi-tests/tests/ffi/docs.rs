//! The code that the manual shows is the code that these tests build, and its links lead somewhere.

#[path = "../../hosts/opponent.rs"]
mod opponent;

use std::fs;
use std::path::Path;

use ffi_tests::{CodeBlock, code_blocks, pages_in, repository};

/// The lines of a page that are not code.
fn prose(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split("```").step_by(2).flat_map(str::lines).map(str::to_owned).collect()
}

/// What may follow `#` in a link to the page, as GitHub makes it of each heading.
fn anchors(page: &Path) -> Vec<String> {
    let mut anchors = Vec::new();
    for heading in prose(page).iter().filter(|line| line.starts_with('#')) {
        let mut anchor = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        anchor.retain(|it| it.is_alphanumeric() || "-_".contains(it));
        anchors.push(if anchors.contains(&anchor) { anchor + "-1" } else { anchor });
    }
    anchors
}

#[test]
fn every_link_leads_to_a_file_or_a_heading() {
    let mut broken = Vec::new();
    for name in ["", "docs/", "docs/results/", "ffi-tests/frozen/"].into_iter().flat_map(pages_in) {
        let page = repository(&name);
        let text: String = prose(&page).join("\n").split('`').step_by(2).collect();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (path, anchor) = link.split_once('#').unwrap_or((link, ""));
            let file = if path.is_empty() { page.clone() } else { page.with_file_name(path) };
            if !file.exists() || !anchor.is_empty() && !anchors(&file).contains(&anchor.into()) {
                broken.push(format!("{name}: {link}"));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_rust_host_runs() {
    opponent::main().unwrap();
}

#[test]
fn the_manual_quotes_the_samples_whole() {
    let quotes = [
        ("c.md", "hosts/first_move.c"),
        ("c.md", "hosts/guideline_move.c"),
        ("rust.md", "hosts/opponent.rs"),
        ("writing-an-ai.md", "ais/clump.c"),
        ("writing-an-ai.md", "ais/rust-sample/src/lib.rs"),
    ];
    for (page, file) in quotes {
        let read = |folder, name| fs::read_to_string(repository(folder).join(name)).unwrap();
        assert!(read("docs", page).contains(&read("ffi-tests", file)), "{page} misquotes {file}");
    }
}

#[test]
fn the_cmake_in_the_manual_is_that_of_the_consumer() {
    let projects = ["CMakeLists.txt", "checkout/CMakeLists.txt"];
    let read =
        |project| fs::read_to_string(repository("ffi-tests/consumer").join(project)).unwrap();
    let built = projects.map(read).concat();
    let blocks = code_blocks("cmake");
    assert!(!blocks.is_empty());
    for CodeBlock { page, line, code } in blocks {
        for command in code.lines() {
            assert!(
                built.lines().any(|it| it.trim() == command),
                "{page}:{line}: {command} is untested"
            );
        }
    }
}
