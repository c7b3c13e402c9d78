//! Position files of both games.

use tumi_search::puyo::{self, Puyo};
use tumi_search::tetromino::{self, Spin, Tetromino};
use tumi_search::{Game, MAX_POSITION_BYTES, position_game, read_position};

use crate::starters::starters;

const EVERY_PUYO_KEY: &str = "\
tumi-position 1
game: puyo
field:
  .G....
  RRO..Y
queue: RG,BY
allowed: 1U,6L
committed: 1
pending: 2
leftover-points: 3
all-clear: yes
colors: RGBY
points-per-nuisance: 52
drop-cap: 24
offsetting: no
row-13: clears
enemy:
  R.....
  ......
enemy-queue: PP
enemy-committed: 4
enemy-pending: 5
enemy-leftover-points: 6
enemy-all-clear: yes
enemy-chain: yes
enemy-steps-scored: 7
enemy-frames-left: 8
enemy:
  BBBB..
enemy-chain: no
";

const EVERY_TETROMINO_KEY: &str = "\
tumi-position 1
game: tetrix
board:
  6x30:
  ...###
queue: TI
hold: empty
playable-rows: 22
garbage: 1
combo: 2
back-to-back: yes
placed: 3
lines: 4
attacks: 5
line-counts: 6,7,8,9
last-deleted: 1
candidates: a1b1b2c1+mini,a1a2a3a4+hold
enemy:
  #.########
enemy-garbage: 10
";

/// The position as it prints, or the error.
fn reprint<G: Game>(text: impl AsRef<[u8]>) -> String {
    read_position::<G>(text.as_ref()).map_or_else(|error| error.to_string(), |it| it.to_string())
}

#[test]
fn every_puyo_key_is_read_and_printed() {
    let position: puyo::Position = EVERY_PUYO_KEY.parse().unwrap();
    assert_eq!(position.to_string(), EVERY_PUYO_KEY);
    let told = position.arguments();
    assert_eq!((told.my_jama, told.enemy_jamas), (3 * 52, vec![9 * 52, 0]));
    assert_eq!(position.enemies[0].state.chain.unwrap().frames_left, Some(8));
    assert_eq!(position.enemies[1].state.chain, None);
    assert_eq!(Puyo::candidates(&position).unwrap().len(), 2);
}

#[test]
fn every_tetromino_key_is_read_and_printed() {
    let position: tetromino::Position = EVERY_TETROMINO_KEY.parse().unwrap();
    assert_eq!(position.to_string(), EVERY_TETROMINO_KEY);
    assert_eq!(position.counters.line_counts, [0, 6, 7, 8, 9]);
    let moves = Tetromino::candidates(&position).unwrap();
    assert_eq!((moves[0].spin, moves[0].hold, moves[1].hold), (Spin::Mini, false, true));
    let used =
        reprint::<Tetromino>("..........\nqueue: 5\nhold: z\nhold-used: true\ncandidates: none");
    assert!(used.ends_with("queue: T\nhold: Z\nhold-used: yes\ncandidates: none\n"), "{used}");
}

#[test]
fn starter_positions_are_valid_and_round_trip() {
    fn check<G: Game<Position: PartialEq>>() {
        for (name, position) in starters::<G>() {
            assert!(!G::candidates(&position).unwrap().is_empty(), "{name}");
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
    check::<Puyo>();
    check::<Tetromino>();
}

#[test]
fn a_pasted_grid_or_link_and_a_queue_are_enough() {
    let expected = "tumi-position 1\ngame: puyo\nfield:\n  .G....\n  RRO..Y\nqueue: RG,BY\n";
    for text in [
        " G\nRR#  Y\nqueue: RG,BY",
        "# From a match.\n#\nqueue rg by // next\n\n|.G....|\n|RR@..Y|\n",
        "Queue = RG,BY # next\nhttps://www.puyop.com/s/2009M4",
        "field: .G..../RRO..Y\n# a comment: with a colon\nｑｕｅｕｅ：ＲＧ、ＢＹ",
        "https://ishikawapuyo.net/simu/pn.html?2009M4_c1E1__u03",
    ] {
        assert_eq!(reprint::<Puyo>(text), expected, "{text}");
        assert_eq!(position_game(text.as_bytes()), Ok(None));
    }
    assert_eq!(position_game(b"board: ..........").unwrap().as_deref(), Some("tetrix"));
    let board = reprint::<Tetromino>("queue: T\n# note: a well\n#########. # the floor\n");
    assert!(board.ends_with("board:\n  #########.\nqueue: T\n"), "{board}");
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    fn check<G: Game>(clean: &str) {
        let windows = format!("\u{FEFF}{}", clean.trim_end().replace('\n', " \r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let shift_jis_comment = [b"# \x82\xD5\x82\xE6\n", clean.as_bytes()].concat();
        let shouted = clean.to_uppercase().replace("  ", "\t").replace('\n', "\r");
        for bytes in [windows.into_bytes(), utf16, shift_jis_comment, shouted.into_bytes()] {
            assert_eq!(reprint::<G>(&bytes), clean);
            assert_eq!(position_game(&bytes).unwrap().as_deref(), Some(G::NAME));
        }
    }
    check::<Puyo>(EVERY_PUYO_KEY);
    check::<Tetromino>(EVERY_TETROMINO_KEY);
}

fn assert_faults<G: Game>(start: &str, faults: &[(&str, &str)]) {
    for (rest, expected) in faults {
        let message = reprint::<G>(format!("{start}{rest}"));
        assert!(message.starts_with(expected), "{rest:?} gave {message:?}");
    }
}

#[test]
fn puyo_faults_name_line_column_and_cause() {
    assert_faults::<Puyo>(
        "",
        &[
            ("", "line 1, column 1: the position has no field"),
            ("......\n", "line 1, column 7: the position has no queue"),
            (
                "new-key: 1\ntumi-position 2",
                "line 2, column 15: this tumi-position file is of version 2, and",
            ),
            ("queue: \u{1B}[31mRR", "line 1, column 8: a terminal's colour code"),
            ("tumi-position one", "line 1, column 15: expected the version after"),
            ("game: tetrix", "line 1, column 7: this is a position of \"tetrix\", not of puyo"),
            ("queue: RG\nfield:\n  R.....\n  RX....", "line 4, column 4: 'X' is not a cell"),
            (
                "queue: RG\nfield: R...../......",
                "line 2, column 8: the puyo at column 1, row 2 floats",
            ),
            (
                "......\nqueue: RGRGRGRGRGRGRGRGRG",
                "line 2, column 8: a queue holds 1 to 8 pairs, not 9",
            ),
        ],
    );
    assert_faults::<Puyo>(
        "......\nqueue: RG\n",
        &[
            ("queue: BY", "line 3, column 1: this is a second queue; the first is at line 2"),
            ("\nRRGG..", "line 4, column 1: this is a second field; the first is at line 1"),
            (
                "  pendng: 3",
                "line 3, column 3: unknown key \"pendng\"; for puyo they are game, field,",
            ),
            ("pending: -3", "line 3, column 10: expected a whole number from 0 to 4294967295"),
            ("drop-cap: 0", "line 3, column 11: expected a whole number from 1 to"),
            ("all-clear: maybe", "line 3, column 12: expected yes or no, not \"maybe\""),
            ("allowed: 1U, 1L", "line 3, column 14: \"1L\" is not a placement"),
            ("colours: RGO", "line 3, column 12: 'O' is not a colour"),
            ("enemy-queue: RG", "line 3, column 1: enemy-queue must come after an enemy"),
            ("enemy: RR", "line 3, column 8: a row has 6 cells"),
            (
                "enemy: ......\nenemy-chain: no\nenemy-frames-left: 1",
                "line 4, column 14: an enemy with",
            ),
            (&"enemy: ......\n".repeat(17), "line 19, column 1: a position has at most 16 enemies"),
            (
                &"\n".repeat(MAX_POSITION_BYTES),
                "line 1, column 1: too long: a position takes at most",
            ),
        ],
    );
}

#[test]
fn tetromino_faults_name_line_column_and_cause() {
    assert_faults::<Tetromino>(
        "..........\nqueue: TI\n",
        &[
            ("hold: TT", "line 3, column 7: expected one piece or empty"),
            ("hold-used: yes", "line 3, column 12: hold-used needs a hold line"),
            ("playable-rows: 24", "line 3, column 16: expected a whole number from 4 to 23"),
            ("line-counts: 1,2", "line 3, column 14: expected four numbers"),
            ("candidates: a1b1b2c1 a2b2b3c2", "line 3, column 22: candidate a2b2b3c2: it floats"),
            ("candidates: a1b1b2c1+twist", "line 3, column 22: expected hold or mini or spin"),
            ("enemy:\n  ####", "line 4, column 3: this row has 4 cells, not 10"),
        ],
    );
}
