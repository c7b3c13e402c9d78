//! AIs exported from Rust: what reaches them, and what happens when they panic.

use std::process::Command;
use std::{env, fs};

use ffi_tests::{built_library, repository, scratch, tool};
use tumi_plugin::host::open_tables;
use tumi_plugin::{AiInfo, builtins, library_ais};
use tumi_search::puyo::{Beam, Puyo, RensaYomi};
use tumi_search::tetromino::{Stacker, Tetrix, Tetromino};
use tumi_search::{Ai, Decider, ErrorKind, Game, OptionSpec, Stop, decide, snapshot};

use crate::common::{PUYO_BUILTINS, assert_mentions, open, spec, starters};

fn troubled(rest: &str) -> String {
    spec(&built_library("rust_troubled"), rest)
}

/// An AI of `libtumi`, which gets its positions only through the context and `init_evaluator`.
fn mirrored<G: tumi_plugin::host::Called>(
    info: &AiInfo,
    options: &str,
) -> impl Decider<G> + use<G> {
    let mut tables = info.tables().clone();
    tables.position = Default::default();
    let (tables, settings) = (Box::leak(Box::new(tables)), options.parse().unwrap());
    // SAFETY: the slots must keep to the ABI and stay loaded, and they are `libtumi`'s own.
    unsafe { open_tables::<G>(tables, &settings, info.name.into()) }.unwrap()
}

#[test]
fn a_built_in_chooses_alike_by_every_route() {
    fn compare<G: tumi_plugin::host::Called, A: Ai + Decider<G>>(builtin: &str) {
        let options = builtin.split_once(',').unwrap_or_default().1;
        let mut direct = A::with_options(options).unwrap();
        let mut opened = open::<G>(builtin).unwrap();
        let mut loaded = open::<G>(&spec(&built_library("tumi"), &format!("#{builtin}"))).unwrap();
        let mut mirrored = mirrored::<G>(loaded.info(), options);
        assert_eq!((opened.info().name, opened.info().options), (A::NAME, Some(A::OPTIONS)));
        for (name, at) in starters::<G>() {
            let expected = snapshot(&mut direct, &at).unwrap();
            assert_eq!(snapshot(&mut opened, &at).unwrap(), expected, "{builtin} on {name}");
            assert_eq!(snapshot(&mut loaded, &at).unwrap(), expected, "{builtin} on {name}");
            let choice = decide(&mut mirrored, &at, &Stop::never()).unwrap().choice;
            let expected = decide(&mut direct, &at, &Stop::never()).unwrap().choice;
            assert_eq!(choice, expected, "{builtin} by the mirrored calls on {name}");
        }
    }
    compare::<Puyo, Beam>(PUYO_BUILTINS[0]);
    compare::<Puyo, RensaYomi>(PUYO_BUILTINS[1]);
    compare::<Tetromino, Stacker>("stacker");
    compare::<Tetromino, Tetrix>("tetrix");
    for (game, default) in
        [(Puyo::NAME, Puyo::DEFAULT_AI), (Tetromino::NAME, Tetromino::DEFAULT_AI)]
    {
        assert_eq!(builtins().iter().find(|ai| ai.games == [game]).unwrap().name, default);
    }
}

/// The plan of the troubled AI, which repeats what it was told.
fn told<G: tumi_plugin::host::Called>(ai: &mut impl Decider<G>, position: &G::Position) -> String {
    ai.init(position, &Stop::never()).unwrap();
    ai.explain(position, &G::candidates(position).unwrap()[0]).unwrap().unwrap().plan
}

#[test]
fn a_whole_position_crosses_the_boundary() {
    let mut ai = open::<Puyo>(&troubled("#second")).unwrap();
    let mut blind = open::<Puyo>(&troubled("#second")).unwrap().without_context();
    for (name, at) in starters::<Puyo>() {
        let it = at.arguments();
        let (fields, rensa, jamas) = (it.enemy_fields, it.is_any_enemy_doing_rensa, it.enemy_jamas);
        let (own, falls, jama) = (at.field, it.next_fall_my_jama, it.my_jama);
        let arguments = format!("{own} {fields:?} {rensa} {jamas:?} {falls} {jama}");
        let enemies: Vec<_> =
            at.enemies.iter().map(|it| (&it.state.queue, it.state.chain)).collect();
        let whole =
            format!("{arguments} {} {:?} {:?} {enemies:?}", at.rules, at.rules.colors, at.standing);
        assert_eq!(told(&mut ai, &at), whole[..whole.len().min(511)], "{name}");
        let plan = told(&mut blind, &at);
        assert!(
            plan.starts_with(&arguments)
                && plan.contains("committed: 0")
                && plan.contains("pending: 0"),
            "{plan}"
        );
    }
    let mut ai = open::<Tetromino>(&troubled("")).unwrap();
    for (name, at) in starters::<Tetromino>() {
        assert_eq!(told(&mut ai, &at), format!("{at} "), "{name}");
    }

    // An AI that declares no rules is given their moves as candidates.
    let mut at: <Tetromino as Game>::Position =
        "rules: tetrio,hold=no\nboard: ###.######\nqueue: OT\n\
        bag: IL\nincoming: 2@9\nback-to-back-count: 3\ngarbage-rows: 1\nsent: 4\nnode-budget: 5"
            .parse()
            .unwrap();
    assert_eq!(ai.info().ignored_rules::<Tetromino>(&at)[..2], ["guideline", "kicks"]);
    let plan = told(&mut ai, &at);
    at.candidates = Some(at.moves());
    assert_eq!(plan, format!("{at} "));
}

#[test]
fn a_library_lists_its_ais_and_their_options() {
    let ais = library_ais(&built_library("rust_troubled")).unwrap();
    let listed: Vec<_> = ais.iter().map(|ai| (ai.name, ai.games[0])).collect();
    assert_eq!(listed, [("first", "puyo"), ("second", "puyo"), ("blocks", "tetrix")]);
    assert_eq!(ais[0].version, env!("CARGO_PKG_VERSION"));
    let last_two = [
        OptionSpec::number("unused", [-0.5, 0.5], 0.25, "Only declared").weight(),
        OptionSpec::text("note", "a, b", "Only declared"),
    ];
    assert_eq!(ais[0].options.unwrap()[2..], last_two);
}

#[test]
fn a_weights_file_reaches_an_ai_in_a_library() {
    let file = scratch("weights").join("own.weights");
    let with_file = troubled(&format!(",weights=\"{}\"", file.display()));
    fs::write(&file, "wait = 0\n").unwrap();
    let mut ai = open::<Puyo>(&with_file).unwrap();
    fs::write(&file, "panic = create\n").unwrap();
    assert_mentions(ai.reload().unwrap_err(), &["trouble in create"]);
    fs::write(&file, "\nwait = 5\n").unwrap();
    assert_mentions(ai.reload().unwrap_err(), &["own.weights: line 2", "from 0 to 1"]);
}

#[test]
fn a_panic_in_any_slot_poisons_only_its_instance() {
    fn check<G: tumi_plugin::host::Called>(name: &str, slots: &[&str]) {
        let opened = |slot| open::<G>(&troubled(&format!("#{name},panic={slot}")));
        let position = starters::<G>().remove(0).1;
        let mut healthy = opened("destroy").unwrap();
        for slot in ["create", "max_pass"] {
            assert_mentions(opened(slot).unwrap_err(), &["rust_troubled", "trouble in", slot]);
        }
        for slot in slots {
            let mut ai = opened(slot).unwrap();
            let error = snapshot(&mut ai, &position).unwrap_err();
            assert_eq!(error.kind, ErrorKind::Panicked);
            assert_mentions(&error, &["rust_troubled", &format!("trouble in {slot}")]);
            assert_eq!(ai.init(&position, &Stop::never()).as_ref(), Err(&error));
            assert_eq!(ai.last_pass(), Err(error));
            snapshot(&mut healthy, &position).unwrap();
        }
    }
    let slots = ["context", "init", "prepare", "evaluate", "explain"];
    check::<Puyo>("first", &slots);
    check::<Puyo>("second", &slots);
    check::<Tetromino>("blocks", &slots[1..]);
}

#[test]
fn the_macro_refuses_panic_abort() {
    let named = env::var_os("RUSTC").map(Into::into);
    let Some(compiler) = named.or_else(|| tool("rustc")) else { return };
    let (folder, macros) =
        (scratch("panic-abort"), repository("crates/plugin/src/export/macros.rs"));
    // The macro alone is enough, since it refuses before any name in it is looked up.
    let source =
        format!("#[path = {macros:?}] #[macro_use] mod macros; export_ais!(pruning2: Ai);");
    fs::write(folder.join("lib.rs"), source).unwrap();
    let is_refused = |strategy| {
        let mut rustc = Command::new(&compiler);
        rustc.args(["--edition=2024", "--crate-type=lib", "--emit=metadata", strategy, "lib.rs"]);
        let errors = rustc.current_dir(&folder).output().unwrap().stderr;
        String::from_utf8_lossy(&errors).contains("must be built with panic")
    };
    assert_eq!(["-Cpanic=unwind", "-Cpanic=abort"].map(is_refused), [false, true]);
}
