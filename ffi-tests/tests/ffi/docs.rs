//! The code that the manual shows is the code that these tests build.

use std::fs;

use ffi_tests::repository;

#[test]
fn the_manual_quotes_the_samples_whole() {
    let quotes = [
        ("embedding.md", "hosts/first_move.c"),
        ("writing-an-ai.md", "ais/clump.c"),
        ("writing-an-ai.md", "ais/rust-sample/src/lib.rs"),
    ];
    for (page, file) in quotes {
        let read = |folder, name| fs::read_to_string(repository(folder).join(name)).unwrap();
        assert!(read("docs", page).contains(&read("ffi-tests", file)), "{page} misquotes {file}");
    }
}
