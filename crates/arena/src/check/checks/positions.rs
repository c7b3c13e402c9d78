//! The positions that the checks use, as position files.

use tumi_search::Game;
use tumi_search::puyo::{MAX_ENEMIES, Puyo};

/// A position, and how a report names it.
pub(super) struct Case<G: Game> {
    pub(super) name: &'static str,
    pub(super) position: G::Position,
}

/// Every position of the game.
pub(super) fn all<G: Game>() -> Vec<Case<G>> {
    let case = |(name, text): (_, String)| {
        let position = text.parse().unwrap_or_else(|error| panic!("{name}: {error}"));
        Case { name, position }
    };
    if G::NAME == Puyo::NAME { puyo() } else { tetromino() }.into_iter().map(case).collect()
}

/// So many come first for the checks that decide each many times. Between them they have every array.
pub(super) const USUAL: usize = 4;

pub(super) fn usual<G: Game>() -> Vec<Case<G>> {
    all().into_iter().take(USUAL).collect()
}

fn puyo() -> Vec<(&'static str, String)> {
    let middle = "field: .GB.../.GB.../RRGB../RGYBYY\n";
    let chaining = "enemy: ..BY../....../...Y../..BY../.BBYRR\nenemy-steps-scored: 2\n";
    let checkered = "RGBYRG/BYRGBY/".repeat(5);
    vec![
        ("a middle game with no enemies", format!("{middle}queue: RY,GB,BB")),
        (
            "a position with an enemy mid-chain",
            format!(
                "field: Y...../YBB..R/GGRBRR\nqueue: GR,YB\npending: 5\nenemy: RG....\n\
                 enemy-queue: RB\n{chaining}enemy-frames-left: 90\nenemy-queue: GG,BY\n"
            ),
        ),
        (
            "a position with nuisance about to fall",
            "field: OO.O.O/RROGOB/RGGYBB\nqueue: RG,BB\ncommitted: 40\nenemy: B....R".to_owned(),
        ),
        ("an empty field with one pair", "field: ....../......\nqueue: RR".to_owned()),
        (
            "a full field, where a child is lost over the top",
            format!("field: RG.YRG/BY.GBY/{}\nqueue: RG,BY", checkered.trim_end_matches('/')),
        ),
        (
            "a full field, where every move loses",
            format!("field: .O.O../OO.OO.{}\nqueue: RG,BY", "/OOOOOO".repeat(11)),
        ),
        ("a position with one move allowed", format!("{middle}queue: RY,GB\nallowed: 6L")),
        (
            "a position with five colours and other rules",
            "field: PP..../RGBYPO\nqueue: PY,GB\ncolors: RGBYP\npoints-per-nuisance: 1\n\
             drop-cap: 6\noffsetting: no\nrow-13: clears\nall-clear: yes"
                .to_owned(),
        ),
        (
            "a low field with no hidden row, under other rules",
            format!(
                "field: {}RGBYRG\nqueue: RG,BY\nrules: fever-pairs,pop=5,rows=6,hidden-row=none,spawn=4",
                "RG..../BYRGBY/RGBYRG/BYRGBY/OOOOOO/"
            ),
        ),
        ("a position with eight pairs", format!("{middle}queue: RY,GB,BB,RG,YY,BR,GG,YB")),
        (
            "a position with the most enemies and a flood of nuisance",
            format!("{middle}queue: RY\ncommitted: 50000\n{}", chaining.repeat(MAX_ENEMIES)),
        ),
    ]
}

fn tetromino() -> Vec<(&'static str, String)> {
    let middle = "###......./##...#####/###.######";
    let slot = "##......../#...######/##.#######";
    let rows = |row: &str, count| vec![row; count].join("/");
    vec![
        ("a middle game with no enemies", format!("board: {middle}\nqueue: TIL")),
        (
            "a position with enemies and garbage",
            format!(
                "board: ####..##.#/#.########\nqueue: SL\ngarbage: 3\ncombo: 2\n\
                 enemy: {middle}\nenemy: #########.\nenemy-garbage: 4"
            ),
        ),
        (
            "a position with the host's own candidates",
            format!("board: {middle}\nqueue: TI\ncandidates: c2d1d2e2+spin,d1d2d3e2,f3g3g4h3"),
        ),
        (
            "a guideline position with a spin, a bag and garbage on its way",
            format!(
                "rules: ppt\nboard: {slot}\nqueue: TIL\nhold: S\nbag: JO\ngarbage: 1\n\
                 incoming: 2@5 4@90\nback-to-back: yes"
            ),
        ),
        ("an empty board with one piece", "board: ..........\nqueue: O".to_owned()),
        ("a full board", format!("board: {}\nqueue: ZSO", rows(".#########", 20))),
        (
            "a 10x40 board with hold and the longest queue",
            format!(
                "board: 10x40:{}\nqueue: {}I\nhold: I\nplayable-rows: 22\nback-to-back: yes",
                rows("#########.", 4),
                "SZTOLJI".repeat(9)
            ),
        ),
        ("an empty hold box", format!("board: {middle}\nqueue: SO\nhold: empty")),
        ("the narrowest board", "board: 4x8:#.../##.#\nqueue: LJ".to_owned()),
        (
            "a guideline position with solid rows, half turns and a node budget",
            format!(
                "rules: tetrio\nboard: {slot}/{}\nqueue: ZT\nnode-budget: 1",
                rows("##########", 2)
            ),
        ),
        (
            "a guideline position without hold, where the stack is over the spawn row",
            format!(
                "rules: jstris,hold=no\nboard: {}/{}\nqueue: IO",
                rows("##........", 5),
                rows("#########.", 19)
            ),
        ),
        ("the largest board", format!("board: 16x64:{}\nqueue: IT", rows(".###############", 40))),
    ]
}

#[cfg(test)]
mod tests {
    use tumi_search::tetromino::Tetromino;

    use super::*;

    fn have_moves<G: Game>() {
        for Case { name, position } in all::<G>() {
            assert!(!G::candidates(&position).unwrap().is_empty(), "{name} tests nothing");
        }
    }

    #[test]
    fn every_position_has_a_move() {
        have_moves::<Puyo>();
        have_moves::<Tetromino>();
    }
}
