//! Runs that are split, and merged again.

use std::process::Command;

use ffi_tests::tool;

use crate::support::{Desk, Ran, untimed};

const RUNS: [&str; 6] = [
    "sweep --ai tetrix --vary h=1,5,11 --seeds 1-4 --pieces 60",
    "solo --ai rensa-yomi --seeds 1-4,9 --max-moves 20",
    "script --ai tetrix --seeds 1-2",
    "versus rensa-yomi rensa-yomi,danger=20 --games 5 --seed 3 --max-turns 30",
    "versus tetrix tetrix,c=2 --games 8",
    "versus tetrix tetrix,preset=baseline --games 30 --sprt=0,200",
];

#[test]
fn shards_under_gnu_parallel_give_the_result_of_one_run() {
    let Some(parallel) = tool("parallel") else { return };
    for line in RUNS {
        let desk = Desk::new();
        let mut command = Command::new(&parallel);
        command.args(["--quote", env!("CARGO_BIN_EXE_tumi")]).args(line.split(' '));
        command.args("--jobs 1 --shard {}/3 --log logs/{} ::: 1 2 3".split(' '));
        let command = command.current_dir(desk.path()).env("PARALLEL_HOME", desk.path());
        let ran = Ran::from(command.output().unwrap());
        assert_eq!(ran.code, Some(0), "{line}: {}", ran.stderr);
        let merged = desk.json("merge logs/3 logs/1 logs/2");
        assert_eq!(untimed(merged), untimed(desk.json(line)), "{line}");
    }
}

#[test]
fn a_merge_counts_each_game_once_and_names_what_is_missing() {
    let (desk, line) = (Desk::new(), RUNS[0]);
    let shard = |number| desk.text(&format!("{line} --shard {number}/5 --log {number}"));
    assert_eq!([shard(1), shard(3)], ["shard 1/5: 3 games in 1\n", "shard 3/5: 2 games in 3\n"]);
    let ran = desk.run("merge 1 3 1");
    assert_eq!(ran.code, Some(1));
    let cause = "lacks 7 of 12 games; absent or unfinished: shard 2/5, 4/5, 5/5";
    assert!(ran.stderr.contains(cause), "{}", ran.stderr);

    desk.text(&format!("{line} --log all --chart one.svg"));
    desk.text("merge 3 all 1 --chart merged.svg");
    assert_eq!(desk.read("merged.svg"), desk.read("one.svg"));

    desk.text(&format!("{} --shard 2/5 --log other", line.replace("60", "61")));
    desk.assert_refused("merge 1 other", "other: not the run of 1: it has pieces 61, not 60");
    desk.assert_refused("merge 1 absent", "absent");
    desk.assert_refused("merge 1 3 --csv 3", "named twice");
}
