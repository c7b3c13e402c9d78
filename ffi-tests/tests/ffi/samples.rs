//! The sample AIs are short, play properly and keep apart in one process.

use std::fs;

use ffi_tests::{built_library, c_ai, repository};
use tumi_rules::tetromino::Script;
use tumi_search::puyo::Puyo;
use tumi_search::snapshot;
use tumi_search::tetromino::Tetromino;

use crate::common::{
    PUYO_BUILTINS, assert_mentions, open, pairs, play_puyo, play_tetromino, spec, starters,
};

#[test]
fn samples_are_short() {
    for (file, limit) in [("clump.c", 30), ("flat.c", 60), ("rust-sample/src/lib.rs", 60)] {
        let text = fs::read_to_string(repository("ffi-tests/ais").join(file)).unwrap();
        assert!(text.lines().count() <= limit, "{file} has over {limit} lines");
    }
}

#[test]
fn the_puyo_samples_survive_and_chain() {
    let Some(clump) = c_ai("clump") else { return };
    for (library, steps) in [(clump, 1), (built_library("rust_sample"), 3)] {
        let moves = play_puyo(&mut open(&spec(&library, "")).unwrap(), &pairs(1, 61));
        let steps_of = |it: &String| it.split(' ').nth(1).unwrap().parse::<u32>().unwrap();
        assert_eq!(moves.len(), 60, "{library:?} died");
        assert!(moves.iter().map(steps_of).max() >= Some(steps), "{library:?}: {moves:?}");
    }
}

#[test]
fn the_tetromino_sample_survives_and_heeds_its_option() {
    let Some(flat) = c_ai("flat") else { return };
    let script = Script::seeded(1, 151);
    let game = |options| play_tetromino(&mut open(&spec(&flat, options)).unwrap(), &script);
    assert_eq!(game("").len(), 150);
    assert_eq!(game(""), game(",hole=8"));
    assert_ne!(game(""), game(",hole=0"));
    let error = open::<Tetromino>(&spec(&flat, ",hole=101")).unwrap_err();
    assert_mentions(error, &["flat", "hole must be a whole number from 0 to 100"]);
}

#[test]
fn libraries_in_one_process_keep_apart() {
    let Some(clump) = c_ai("clump") else { return };
    let specs = [
        spec(&built_library("rust_sample"), ""),
        spec(&built_library("rust_troubled"), ""),
        spec(&clump, ""),
        spec(&built_library("tumi"), "#rensa-yomi"),
        PUYO_BUILTINS[1].to_owned(),
    ];
    let mut ais = specs.each_ref().map(|spec| open::<Puyo>(spec).unwrap());
    let names = ais.each_ref().map(|ai| ai.info().name);
    assert_eq!(names, ["saver", "first", "clump", "rensa-yomi", "rensa-yomi"]);
    for (name, position) in starters::<Puyo>() {
        let together = ais.each_mut().map(|ai| snapshot(ai, &position).unwrap());
        let alone = |spec: &String| snapshot(&mut open::<Puyo>(spec).unwrap(), &position).unwrap();
        assert_eq!(together, specs.each_ref().map(alone), "{name}");
        assert_eq!(together[3], together[4], "{name}");
    }
}
