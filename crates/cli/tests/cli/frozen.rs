//! This build reads the files of each release in `ffi-tests/frozen`, and runs its AI.
//!
//! Nothing here depends on the moves of a built-in AI.

use std::fs;
use std::path::Path;

use ffi_tests::{Compiler, frozen_releases};
use serde_json::{Value, json};
use tumi_rules::guideline;
use tumi_rules::spec::RulesSpec;

use crate::support::Desk;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// For each release that has `file`, a desk with all its files, and with its AI as `low.so` if `cc`
/// is given.
fn desks_with(file: &str, cc: Option<&Compiler>) -> impl Iterator<Item = Desk> {
    let mut releases = frozen_releases();
    releases.retain(|release| release.join("files").join(file).exists());
    assert!(!releases.is_empty(), "no release has {file}");
    releases.into_iter().map(move |release| {
        let desk = Desk::new();
        copy_folder(&release.join("files"), desk.path());
        if let Some(cc) = cc {
            desk.compile(cc, release.join("ai.c"), "low");
        }
        desk
    })
}

/// The same for every release.
fn desks(cc: Option<&Compiler>) -> impl Iterator<Item = Desk> {
    desks_with(".", cc)
}

/// The names of a desk's files that end so. There are some.
fn names_ending(desk: &Desk, ending: &str) -> Vec<String> {
    let mut names = desk.names_in(".");
    names.retain(|name| name.ends_with(ending));
    assert!(!names.is_empty(), "no file ends in {ending}");
    names
}

/// Objects may have gained keys.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(then)) => {
            for (key, then) in then {
                assert_keeps(&now[key], then, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            for (now, then) in now.iter().zip(then) {
                assert_keeps(now, then, place);
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn stored(desk: &Desk, name: &str) -> Value {
    desk.read(name).parse().unwrap()
}

/// The snapshots repeat each position, and hold what the AI was told of it and of its weights.
#[test]
fn positions_weights_and_snapshots_mean_the_same() {
    let Some(cc) = Compiler::c() else { return };
    for desk in desks(Some(&cc)) {
        let has_weights = desk.path().join("low.weights").exists();
        let options = if has_weights { ",weights=low.weights" } else { "" };
        let ran = desk.run(&format!("snapshot . --ai ./low.so{options} --check"));
        assert_eq!(ran.stdout, "2 unchanged\n", "{}", ran.stderr);
    }
}

#[test]
fn the_old_ai_passes_the_conformance_test() {
    let Some(cc) = Compiler::c() else { return };
    for desk in desks(Some(&cc)) {
        let ran = desk.run("check ./low.so");
        assert_eq!(ran.code, Some(0), "{}", ran.stdout);
    }
}

#[test]
fn the_network_is_read() {
    for desk in desks(None) {
        let think = "think puyo.position --ai beam,width=8,depth=3,network=beam.network";
        assert!(desk.json(think)["best"].is_string());
        desk.write("beam.network", desk.read("beam.network") + "0\n");
        desk.assert_refused(think, "a neuron too many");
    }
}

/// Reading a record plays it again, and fails unless that gives the recorded result.
#[test]
fn records_of_every_kind_replay() {
    for desk in desks(None) {
        let names = names_ending(&desk, ".json");
        for name in names.iter().filter(|name| !name.ends_with(".results.json")) {
            let record = desk.record(name);
            let then = stored(&desk, name);
            assert_keeps(&json!(record.setup), &then["setup"], name);
            assert_keeps(&json!(record.moves), &then["moves"], name);
            desk.text(&format!("replay {name} --html page.html"));
        }
    }
}

#[test]
fn logs_merge_to_the_same_results() {
    for desk in desks(None) {
        for log in names_ending(&desk, ".jsonl") {
            let then = stored(&desk, &log.replace(".jsonl", ".results.json"));
            assert_keeps(&desk.json(&format!("merge {log}")), &then, &log);
        }
    }
}

#[test]
fn a_sweep_list_and_a_script_give_the_same_tables() {
    let Some(cc) = Compiler::c() else { return };
    for desk in desks_with("rows.list", Some(&cc)) {
        let flags = "--ai ./low.so --list rows.list pieces.script --game tetrix --csv now.csv";
        let table = desk.json(&format!("sweep {flags}"));
        assert_keeps(&table, &stored(&desk, "sweep.results.json"), "sweep");
        let [now, then] = ["now.csv", "sweep.csv"].map(|name| desk.read(name));
        let columns: Vec<_> = now.lines().next().unwrap().split(',').collect();
        for column in then.lines().next().unwrap().split(',') {
            assert!(columns.contains(&column), "{column}");
        }
    }
}

#[test]
fn the_checkpoint_resumes() {
    const TUNE: &str = "tune --ai tetrix,h=9,c=4 --vary h=0..30,c=0..30 --pieces 30 --sample 2 \
                        --validate 1-2 --generations 1";
    for desk in desks_with("tune.checkpoint", None) {
        // A new version of the AI is rightly refused, so pass the old one off as this one.
        desk.text(&format!("{TUNE} -o fresh"));
        let mut old = stored(&desk, "tune.checkpoint");
        old["fingerprint"] = stored(&desk, "fresh.checkpoint")["fingerprint"].take();
        // No game gives this, so it can only come from the file.
        old["results"][0][1] = json!(1e6);
        desk.write("tune.checkpoint", old.to_string());
        assert_eq!(desk.json(&format!("{TUNE} -o tune"))["generations"][0]["best"], 1e6);
    }
}

#[test]
fn rules_files_mean_the_same() {
    for desk in desks_with("puyo.rules", None) {
        for name in names_ending(&desk, ".rules") {
            let mut then = stored(&desk, &format!("{name}.results.json"));
            // The spec of that day names the presets of that day.
            if let Ok(rules) = guideline::Rules::from_stored(then["rules"].as_str().unwrap()) {
                then["rules"] = rules.to_spec().into();
            }
            assert_keeps(&desk.json(&format!("rules ./{name}")), &then, &name);
        }
    }
}

#[test]
fn the_networks_of_duels_and_of_spinner_are_read() {
    for desk in desks_with("match.network", None) {
        for think in [
            "think --queue RG --ai beam,level=8,network=match.network",
            "think guideline.position --ai spinner,level=3,network=spinner.network",
        ] {
            assert!(desk.json(think)["best"].is_string(), "{think}");
        }
    }
}

/// With its rounds done, a training only writes out the network that its checkpoint holds.
#[test]
fn training_checkpoints_resume() {
    const DUEL: &str = "--match --rules tsu,rows=6,pop=3 --rounds 2 --games 2";
    let neurons = |text: String| text.lines().skip(2).collect::<Vec<_>>().join("\n");
    for desk in desks_with("beam.network.checkpoint", None) {
        for (ai, flags) in [
            ("beam", "--rules tsu,pop=3,rows=7 --colors 3 --samples 200 --rounds 1"),
            ("spinner", "--rules ppt --samples 100 --rounds 1"),
            ("match", &format!("{DUEL} --stop-after 1")),
        ] {
            let files = format!("-o now --checkpoint {ai}.network.checkpoint");
            let ran = desk.run(&format!("train {flags} --validate 1 {files}"));
            assert!(ran.code == Some(0) && !ran.stderr.contains("round 1/"), "{}", ran.stderr);
            assert_eq!(neurons(desk.read("now")), neurons(desk.read(&format!("{ai}.network"))));
        }
        // The second round also learns from the stored games of the first.
        let resumed = desk.json(&format!("train {DUEL} --stop-after 2 -o match.network"));
        assert_eq!(resumed["rounds_done"], 2);
    }
}
