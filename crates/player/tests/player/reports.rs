//! What the developer of a host is told.

use tumi_player::{Cell, Key, Player, PlayerOptions};
use tumi_rules::puyo::Field;
use tumi_search::open_builtin;
use tumi_search::tetromino::{Position, Tetromino};

use crate::games::Pairs;
use crate::host::{Host, Quirks};
use crate::steering::{BEAM, INLINE, STACKER};

#[test]
fn fields_that_the_rules_do_not_predict_become_samples() {
    let mut table = Pairs::new(1);
    table.rules.pop = 3;
    let mut host = Host::new(table, Quirks::NONE, BEAM, INLINE);
    let report = host.play(30).player.report();
    assert!(report.unexpected > 3 && report.astray == 0, "{report}");
    assert!(report.samples.len() as u32 >= report.unexpected);
    for line in report.to_string().lines().filter(|line| !line.starts_with('#')) {
        let (landed, result) = line.split_once(" - - ").unwrap();
        let [landed, result]: [Field; 2] = [landed, result].map(|it| it.parse().unwrap());
        assert_eq!(host.table.rules.resolve(&landed).field, result);
    }
}

#[test]
fn pieces_astray_are_counted() {
    let mut host = Host::new(Pairs::new(1), Quirks::NONE, BEAM, INLINE);
    while host.pieces < 12 {
        host.prepare();
        let key = host.player.frame(&host.table.position, &host.cells).unwrap();
        // Every third pair is dropped at once, whatever the player presses.
        host.obey(if host.pieces.is_multiple_of(3) { Some(Key::Drop) } else { key });
    }
    host.step();
    assert!(host.astray >= 2);
    assert_eq!(host.player.report().astray, host.astray);
}

#[test]
fn bad_frames_name_their_cause_and_leave_the_player_usable() {
    let ai = open_builtin::<Tetromino>(&STACKER.parse().unwrap()).unwrap();
    let mut player = Player::new(ai, &INLINE.parse().unwrap()).unwrap();
    let position: Position = "queue: OT\nboard: ####..####".parse().unwrap();
    let mut frame = |position: &Position, cells: &[(i32, i32)]| {
        let cells: Vec<Cell> = cells.iter().map(|&it| it.into()).collect();
        player.frame(position, &cells).map_err(|error| error.to_string())
    };
    let square =
        |row, column| [(row, column), (row, column + 1), (row + 1, column), (row + 1, column + 1)];
    let faults: [(&Position, &[_], &str); 6] = [
        (
            &position,
            &[(9, 1), (9, 2), (9, 3), (9, 4)],
            "(9, 4) are not the O with which the queue starts",
        ),
        (&position, &square(9, 1)[..3], "are not the O"),
        (&position, &square(9, 9), "columns 0 to 9"),
        (&position, &[(i32::MIN, i32::MAX); 4], "rows 0 to 60"),
        (&position, &square(0, 1), "overlap the stack"),
        (&Position::default(), &square(9, 1), "0 pieces in the queue"),
    ];
    for (position, cells, cause) in faults {
        let error = frame(position, cells).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert!(frame(&position, &square(20, 4)).unwrap().is_some());
}

#[test]
fn any_frames_at_all_are_survived() {
    let mut rng = tumi_rules::rng::Rng::new(1);
    let ai = open_builtin::<Tetromino>(&"stacker,level=1".parse().unwrap()).unwrap();
    let mut player = Player::new(ai, &INLINE.parse().unwrap()).unwrap();
    let (mut position, mut keys) = (Position::default(), 0);
    for frame in 0..20_000 {
        if frame % 20 == 0 {
            let (width, height) = [(4, 4), (10, 23), (16, 64), (10, 40)][rng.below(4)];
            let columns: Vec<_> =
                (0..width).map(|_| rng.next_u64() >> (40 + rng.below(24)) & !1).collect();
            let board = tumi_rules::tetromino::Board::from_columns(&columns, height).unwrap();
            position = Position::new(board, &["T".parse().unwrap(), "I".parse().unwrap()]);
            position.hold = Some(Default::default());
        }
        let (row, column, up) = (rng.below(64) as i32, rng.below(16) as i32, [1, -1][rng.below(2)]);
        let cells = [(row, column - 1), (row, column), (row, column + 1), (row + up, column)]
            .map(Cell::from);
        let shown = if rng.below(8) == 0 { &[][..] } else { &cells };
        keys += u32::from(matches!(player.frame(&position, shown), Ok(Some(_))));
    }
    assert!(keys > 100, "{keys}");
}

#[test]
fn bad_options_name_the_good_ones() {
    let error = |text: &str| text.parse::<PlayerOptions>().unwrap_err().to_string();
    assert!(error("pace=slow").contains("one of flat-out, expert, skilled, casual, beginner"));
    assert!(error("speed=3").contains("give think, pace, reaction"));
    assert!(error("fps=0").contains("from 1 to 10000"));
}
