//! The tetromino game and its built-in AIs.

mod guideline;
mod position;
mod spinner;
mod spinner_hosts;
mod stacker;
mod tetrix;

use std::fmt::Write;

use tumi_rules::tetromino::{Script, State, Status};
use tumi_search::tetromino::{Position, Tetromino, TetrominoDecider};
use tumi_search::{Ai, Decision, Game, Stop, decide};

use crate::starters::starters_of;

fn position(board: &str, queue: &str) -> Position {
    Position::new(board.parse().unwrap(), queue.parse::<Script>().unwrap().pieces())
}

fn decision(ai: &mut impl TetrominoDecider, position: &Position) -> Decision<Tetromino> {
    decide(ai, position, &Stop::never()).unwrap()
}

fn best<A: Ai + TetrominoDecider>(options: &str, position: &Position) -> String {
    decision(&mut A::with_options(options).unwrap(), position).best().unwrap().to_string()
}

fn place_one(ai: &mut impl TetrominoDecider, state: &mut State, visible: usize) {
    let choice =
        *decision(ai, &tumi_search::tetrix::Position::of(state, visible).into()).best().unwrap();
    state.place(choice.placement).unwrap();
}

fn played<A: Ai + TetrominoDecider>(options: &str, script: Script, visible: usize) -> State {
    let mut state = State::new(script);
    let mut ai = A::with_options(options).unwrap();
    while state.status() == Status::Running {
        place_one(&mut ai, &mut state, visible);
    }
    state
}

fn choices<A: Ai + TetrominoDecider>() -> String {
    choices_in::<A>(Tetromino::NAME)
}

/// The choice in each starter position of `game`, with its explanation.
fn choices_in<A: Ai + TetrominoDecider>(game: &str) -> String {
    let mut ai = A::with_options("").unwrap();
    let mut report = String::new();
    for (name, position) in starters_of::<Tetromino>(game) {
        let best = *decision(&mut ai, &position).best().unwrap();
        let explanation = ai.explain_tumi(&position, &best).unwrap();
        let named =
            explanation.plan.split(" at ").skip(1).filter_map(|it| it.split([' ', ',']).next());
        let carried: Vec<_> =
            explanation.moves.iter().filter_map(|it| it.split('+').next()).collect();
        assert!(carried.ends_with(&named.collect::<Vec<_>>()), "{name}: {explanation:?}");
        let terms = explanation
            .terms
            .iter()
            .map(|term| format!("{} {}", term.name, (term.value * 1000.0).round() / 1000.0));
        let terms = terms.collect::<Vec<_>>().join(", ");
        writeln!(report, "{name}: {best}\n  {}\n  {terms}", explanation.plan).unwrap();
    }
    report
}

/// The results of each set of options on two seeded scripts.
fn games<A: Ai + TetrominoDecider>(all_options: &[&str], pieces: usize, visible: usize) -> String {
    let mut report = String::new();
    for options in all_options {
        for seed in 1..=2 {
            let state = played::<A>(options, Script::seeded(seed, pieces), visible);
            let (status, counters) = (state.status(), state.counters());
            writeln!(
                report,
                "{options} seed {seed}: {status:?} after {} pieces, {} lines, {} attacks",
                counters.placed, counters.lines, counters.attacks
            )
            .unwrap();
        }
    }
    report
}
