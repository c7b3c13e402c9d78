//! Deciders in Java, as `exec:` AIs.

use std::fs;
use std::path::Path;
use std::process::Command;

use ffi_tests::{code_blocks, scratch};
use tumi_arena::batch::open_player;
use tumi_plugin::Playable;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;
use tumi_search::{BoxedDecider, Stop, decide, snapshot};

use super::Kit;
use crate::common::{assert_mentions, open, starters};

/// The AI that `java` serves from the class and arguments in `main`.
fn served<G: Playable>(java: &Command, main: &str, options: &str) -> BoxedDecider<G> {
    let words: String = java.get_args().map(|it| format!("'{}' ", it.display())).collect();
    let program = java.get_program().display();
    let spec = format!("\"exec:{program}\",args=\"{words}{main}\",timeout=120000{options}");
    open_player::<G>(&spec).unwrap().0
}

#[test]
fn a_served_decider_keeps_its_verdicts_whatever_it_prints() {
    fn compare<G: Playable>(java: &Command, ai: &str) {
        let (mut piped, mut own) =
            (served::<G>(java, &format!("hosts.Serving {ai}"), ""), open::<G>(ai).unwrap());
        for (name, position) in starters::<G>() {
            assert_eq!(snapshot(&mut *piped, &position), snapshot(&mut own, &position), "{name}");
        }
    }
    let Some(kit) = Kit::get() else { return };
    for (_, java) in kit.runtimes() {
        compare::<Puyo>(&java, "rensa-yomi");
        compare::<Tetromino>(&java, "tetrix");
    }
}

#[test]
fn the_class_in_the_manual_takes_its_options_and_an_exception_is_told() {
    let Some(kit) = Kit::get() else { return };
    let folder = scratch("java-serving");
    let block = code_blocks("java").into_iter().find(|it| it.page.ends_with("my-ai.md")).unwrap();
    let fragile = block.code.replace(
        "Chain chain =",
        "if (height == 7) throw new ArithmeticException(\"seven\"); Chain chain =",
    );
    fs::write(folder.join("Mine.java"), fragile).unwrap();
    kit.compile(8, [folder.join("Mine.java")].into_iter(), &folder);
    let java = kit.host(kit.newest(), &[Path::new(&folder)]);
    let position = "queue: RG\nB.....".parse().unwrap();
    let scores = |options| {
        let decision =
            decide(&mut *served::<Puyo>(&java, "Mine", options), &position, &Stop::never());
        decision.map(|it| format!("{:?}", it.candidates[0].verdict))
    };
    // 1U puts the pair on rows 1 and 2.
    assert_eq!(scores("").unwrap(), "Scored(-30)");
    assert_eq!(scores(",height=2").unwrap(), "Scored(-6)");
    assert_mentions(scores(",height=7").unwrap_err(), &["java.lang.ArithmeticException: seven"]);
}
