use tumi_rules::tetromino::{
    Board, Garbage, Key, MoveError, Piece, Placement, Script, State, Status,
};

fn game(board: &str, script: &str) -> State {
    State::on_board(board.parse().unwrap(), script.parse().unwrap())
}

fn at(cells: &str) -> Placement {
    cells.parse().unwrap()
}

#[test]
fn separated_rows_clear_and_the_rest_keep_their_shape() {
    let mut game = game("#.#......./#########./#.#######./#########./#########.", "IO");
    let lock = game.place(at("j1j2j3j4")).unwrap();
    assert_eq!((lock.cleared, lock.attacks), (3, 2));
    assert_eq!(game.board().to_string(), "#.#......./#.########");
    let counters = game.counters();
    assert_eq!((counters.placed, counters.lines, counters.attacks), (1, 3, 2));
    assert_eq!((counters.line_counts, counters.last_deleted), ([0, 0, 0, 1, 0], 3));
    game.press(Key::Left);
    assert_eq!(game.counters().last_deleted, 0);
}

#[test]
fn the_top_row_of_the_tallest_board_clears() {
    let mut board = Board::new(4, 64).unwrap();
    assert_eq!(board.lock(at("a64b64c64d64")), 1);
    assert!(board.is_empty());
}

#[test]
fn garbage_is_the_tutorials_and_rises_after_the_clear() {
    let mut game = game("######....", "IO");
    game.receive(2);
    game.receive(1);
    assert_eq!(game.place(at("g1h1i1j1")).unwrap().garbage_rows, 3);
    assert_eq!(game.board().to_string(), "##.##.#.##/...####.#./.....#..#.");
    assert_eq!(game.pending(), 0);
}

#[test]
fn seeds_give_different_garbage_and_scripts() {
    let rows = |seed, seat| {
        [Garbage::seeded(seed, seat)].map(|mut garbage| [garbage.row(10), garbage.row(10)])
    };
    assert_ne!(rows(1, 0), rows(2, 0));
    assert_ne!(rows(1, 0), rows(1, 1));
    let script = Script::seeded(1, 7000);
    assert!(script.pieces().starts_with(Script::seeded(1, 50).pieces()));
    assert_ne!(Script::seeded(2, 50), Script::seeded(1, 50));
    for piece in Piece::ALL {
        let count = script.pieces().iter().filter(|&&other| other == piece).count();
        assert!((900..1100).contains(&count), "{piece} came {count} times");
    }
}

#[test]
fn a_full_garbage_row_goes_at_the_next_lock() {
    let mut game = game("#########./#########./#########./#########./##########", "II");
    assert_eq!(game.place(at("j2j3j4j5")).unwrap().attacks, 4);
    assert_eq!(game.counters().lines, 5);
}

#[test]
fn a_blocked_spawn_loses_and_an_empty_script_finishes() {
    let mut tower = State::new("O".repeat(30).parse().unwrap());
    while tower.status() == Status::Running {
        let fatal = tower.is_fatal(tower.falling().unwrap().landing(tower.board()));
        tower.press(Key::Drop);
        assert_eq!(fatal, tower.status() == Status::Lost);
    }
    assert_eq!((tower.counters().placed, tower.press(Key::Drop)), (11, None));

    let mut short = game("", "T");
    assert_eq!((0..30).filter_map(|_| short.press(Key::Tick)).count(), 1);
    assert_eq!((short.status(), short.queue(3)), (Status::Finished, &[][..]));
    assert_eq!(short.place(at("a1b1c1b2")), Err(MoveError::GameOver));
}

#[test]
fn conceding_counts_the_piece_but_no_clear() {
    let mut game = game("######....", "II");
    game.concede();
    assert_eq!(
        (game.status(), game.counters().placed, game.counters().lines),
        (Status::Lost, 1, 0)
    );
}

#[test]
fn a_floating_or_foreign_placement_changes_nothing() {
    let mut game = game("", "OI");
    for cells in ["a2a3b2b3", "a1b1c1d1", "j1j2k1k2"] {
        let message = game.place(at(cells)).unwrap_err().to_string();
        assert_eq!(message, format!("the falling O cannot land on {cells}"));
    }
    assert_eq!((game.counters().placed, game.queue(5)), (0, &[Piece::O, Piece::I][..]));
}
