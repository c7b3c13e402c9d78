//! What holds for every command, and `list`.

use std::io;

use crate::support::{Desk, Ran};

#[test]
fn list_names_the_built_in_ais_and_their_options() {
    let desk = Desk::new();
    let all = desk.text("list");
    assert!(
        ["rensa-yomi", "stacker", "divisor=1000"].iter().all(|word| all.contains(word)),
        "{all}"
    );
    let one = &desk.json("list tetrix")["ais"];
    assert_eq!((one.as_array().unwrap().len(), one[0]["games"][0].as_str()), (1, Some("tetrix")));
    desk.assert_refused("list nobody", "rensa-yomi");
    desk.assert_refused("list ./missing.so", "missing.so");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    for line in ["list", "queue --seed 1 --json", "solo --ai rensa-yomi --max-moves 2"] {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let ran = Ran::from(Desk::new().command(line).stdout(writer).output().unwrap());
        assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{line}");
    }
}

#[test]
fn fields_are_colored_only_when_asked_or_in_a_terminal() {
    let desk = Desk::new();
    assert!(desk.text("simulate --field RG....").starts_with("|RG....|\n+------+\n"));
    let forced = desk.command("simulate --field RG....").env("CLICOLOR_FORCE", "1").output();
    assert!(Ran::from(forced.unwrap()).stdout.contains("\x1b[41mR "));
}

#[test]
fn text_from_outside_cannot_steer_the_terminal() {
    let ran = Desk::new().run("simulate \x1b[2Jname");
    assert!(ran.stderr.contains("[2Jname") && !ran.stderr.contains('\x1b'), "{}", ran.stderr);
}
