//! The tutorial's published results, played on its own five scripts.

use std::path::PathBuf;

use tumi_rules::tetromino::Script;
use tumi_search::tetromino::Tetrix;

use super::played;

const TABLE: &str = include_str!("../../data/tetrix-published.tsv");

#[test]
fn tetrix_reproduces_every_published_row() {
    let Some(folder) = std::env::var_os("TUMI_TETRIX_SCRIPTS").map(PathBuf::from) else {
        eprintln!("skipped: TUMI_TETRIX_SCRIPTS does not name a folder with 0.txt to 4.txt");
        return;
    };
    let read = |number| std::fs::read(folder.join(format!("{number}.txt"))).unwrap();
    let scripts = [0, 1, 2, 3, 4].map(|number| Script::decode(&read(number)).unwrap());
    let rows = TABLE.lines().filter(|line| !line.starts_with('#'));
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 1 + 18);
    for row in &rows[1..] {
        let cell = |name| row[rows[0].iter().position(|&heading| heading == name).unwrap()];
        let label = cell("label").trim_end_matches("-ratio100");
        let options = format!("preset={label},divisor={}", cell("divisor"));
        let games = scripts.clone().map(|script| played::<Tetrix>(&options, script, 3).counters());
        let vector = |values: [u32; 5]| values.map(|value| value.to_string()).join(",");
        assert_eq!(vector(games.map(|game| game.lines)), cell("published_lines"), "{options}");
        assert_eq!(vector(games.map(|game| game.attacks)), cell("reproduced_attacks"), "{options}");
        assert_eq!(vector(games.map(|game| game.placed)), cell("reproduced_placed"), "{options}");
    }
}
