//! The tutorial's published results, played on its own five scripts through the C vtable.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::Value;

use crate::support::{Desk, Ran};

const TABLE: &str = include_str!("../data/tetrix-published.tsv");

#[test]
fn tetrix_reproduces_every_published_row() {
    let Some(folder) = std::env::var_os("TUMI_TETRIX_SCRIPTS").map(PathBuf::from) else {
        // Written past the test harness, which hides what a passing test prints.
        let note = "skipped: TUMI_TETRIX_SCRIPTS does not name a folder with 0.txt to 4.txt";
        return writeln!(io::stderr(), "{note}").unwrap();
    };
    let scripts = [0, 1, 2, 3, 4].map(|number| folder.join(format!("{number}.txt")));
    // Cargo runs a test in its crate's folder, but people name folders from the workspace's.
    let workspace = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
    let rows = TABLE.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 1 + 18);
    // The command that the manual gives.
    let log = Desk::new();
    let mut sweep = log.command("sweep --json --ai tetrix --list sweeps/tetrix-tutorial.txt --log");
    let sweep = sweep.arg(log.path().join("log")).current_dir(workspace).args(&scripts).output();
    let sweep = Ran::from(sweep.unwrap()).json();
    for (row, swept) in rows[1..].iter().zip(0..) {
        let cell = |name: &str| row[rows[0].iter().position(|&heading| heading == name).unwrap()];
        let label = cell("label").trim_end_matches("-ratio100");
        let line = format!("script --json --ai tetrix,preset={label},divisor={}", cell("divisor"));
        let output = Desk::new().command(&line).current_dir(workspace).args(&scripts).output();
        let result = Ran::from(output.unwrap()).json();

        let swept = &sweep["rows"][swept];
        assert_eq!(swept["label"], cell("label"));
        assert_eq!(swept["series"][0]["summary"], result["lines_summary"], "{line}");
        assert_eq!(swept["series"][1]["mean"], result["mean_attacks"], "{line}");

        let vector = |column| format!("[{}]", cell(column)).parse::<Value>().unwrap();
        assert_eq!(result["lines"], vector("published_lines"), "{line}");
        assert_eq!(result["attacks"], vector("reproduced_attacks"), "{line}");
        assert_eq!(result["placed"], vector("reproduced_placed"), "{line}");
        if cell("published_attacks") != "-" {
            assert_eq!(result["attacks"], vector("published_attacks"), "{line}");
        }
        for figure in ["lines", "attacks"] {
            let part = |name| result[format!("{figure}_summary")][name].as_f64().unwrap();
            let summary = format!("{}+/-{}", part("median"), part("spread"));
            assert_eq!(summary, cell(&format!("correct_{figure}_summary")), "{line}");
        }
    }
}
