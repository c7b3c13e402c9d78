//! Opening AIs and playing games from Rust, to compare other hosts with.

use std::fs;
use std::path::Path;

use ffi_tests::repository;
use tumi_plugin::{Instance, OpenError, Playable};
use tumi_rules::puyo::{Field, Pair, Queue, Row13};
use tumi_rules::tetromino::{Board, Piece, Script};
use tumi_search::puyo::{Position, Puyo};
use tumi_search::tetromino::{self, Tetromino};
use tumi_search::{Game, Stop, decide, read_position};

/// Every built-in Puyo AI, with cheap options.
pub const PUYO_BUILTINS: [&str; 2] = ["beam,width=8,depth=3,guesses=2", "rensa-yomi"];

/// The spec of the library at `path`, followed by `rest`.
pub fn spec(path: &Path, rest: &str) -> String {
    format!("\"{}\"{rest}", path.display())
}

pub fn open<G: Playable>(spec: &str) -> Result<Instance<G>, OpenError> {
    Instance::open(&spec.parse().unwrap())
}

/// The positions in `positions/`, with their file names.
pub fn starters<G: Game>() -> Vec<(String, G::Position)> {
    let folder = fs::read_dir(repository("positions").join(G::NAME)).unwrap();
    let mut paths: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "position"));
    paths.sort();
    assert!(!paths.is_empty());
    let read = |path: &Path| read_position::<G>(&fs::read(path).unwrap()).unwrap();
    paths.iter().map(|path| (path.display().to_string(), read(path))).collect()
}

/// The first pairs of a seed's queue.
pub fn pairs(seed: u16, count: usize) -> Vec<Pair> {
    Queue::new(seed).pairs(0, count)
}

/// Plays with two pairs in sight, and tells each move as `3U steps points`.
pub fn play_puyo(ai: &mut Instance<Puyo>, pairs: &[Pair]) -> Vec<String> {
    let mut field = Field::EMPTY;
    let mut play = |queue: &[Pair]| {
        let decision = decide(ai, &Position::new(field, queue.to_vec()), &Stop::never()).unwrap();
        let best = decision.best()?;
        let chain = best.after.resolve(Row13::default());
        field = chain.field;
        Some(format!("{} {} {}", best.placement, chain.steps, chain.score))
    };
    pairs.windows(2).map_while(&mut play).collect()
}

/// Plays with two pieces in sight, and tells each move as `a1b1c1d1 rows`.
pub fn play_tetromino(ai: &mut Instance<Tetromino>, script: &Script) -> Vec<String> {
    let mut board = Board::default();
    let play = |queue: &[Piece]| {
        let position = tetromino::Position::new(board, queue);
        let best = *decide(ai, &position, &Stop::never()).unwrap().best()?;
        Some(format!("{best} {}", board.lock(best.placement)))
    };
    script.pieces().windows(2).map_while(play).collect()
}

#[track_caller]
pub fn assert_mentions(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    for part in parts {
        assert!(message.contains(part), "{part:?} is not in {message:?}");
    }
}
