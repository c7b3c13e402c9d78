use proptest::prelude::*;
use tumi_rules::tetromino::{Board, Piece, Placement, Script};

use crate::{boards, pieces, seeded};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_printed_reads_back(board in boards(), piece in pieces(), seed: u64) {
        prop_assert_eq!(board.to_string().parse(), Ok(board));
        prop_assert_eq!(format!("{board:#}").parse(), Ok(board));
        prop_assert_eq!(piece.to_string().parse(), Ok(piece));
        for placement in board.placements(piece) {
            prop_assert_eq!(placement.to_string().parse(), Ok(placement));
            prop_assert_eq!(placement.piece(), piece);
        }
        let script = Script::seeded(seed, 20);
        prop_assert_eq!(script.to_string().parse(), Ok(script.clone()));
        prop_assert_eq!(format!("{script:#}").parse(), Ok(script));
    }

    #[test]
    fn stray_text_is_refused_without_a_panic(text in "[a-q0-9x:#./ \r\né]{0,12}") {
        let text = text + "積";
        prop_assert!(text.parse::<Board>().is_err());
        prop_assert!(text.parse::<Placement>().is_err());
        prop_assert!(text.parse::<Script>().is_err());
    }
}

#[test]
fn scripts_take_digits_letters_and_separators() {
    let script: Script = "\u{feff}0, j\r\n\tL3 s,,5z\n".parse().unwrap();
    assert_eq!(script.pieces(), Piece::ALL);
}

#[test]
fn script_errors_give_line_and_column_whatever_the_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        let error = format!("012{end}{end}3 7").parse::<Script>().unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 3, column 3: '7' is not a piece; use 0 to 6 or I, J, L, O, S, T, Z"
        );
    }
    assert_eq!("\u{feff}x".parse::<Script>().unwrap_err().column, 1);
}

#[test]
fn board_and_placement_errors_name_the_fault() {
    let board = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(board("........../###"), "line 1, column 12: this row has 3 cells, not 10");
    assert_eq!(
        board("4x4:\n.?.."),
        "line 2, column 2: '?' is not a cell; use '#' or '.', or a fumen (v115@...)"
    );
    assert!(board("https://example.com/board").contains("or a fumen"));
    assert!(board("#  #\n⬜⬜").contains("cells, not 10"));
    assert!(board("4x4:\n⬜⬛⬛⬛").contains("the empty cells may be ⬜ or ⬛"));
    assert!(board("4x4:\n# #\n# #").contains("4x4:##../##.. or 4x4:#.#./#.#."));
    assert!(board("#\n##  ##").contains("a lone # may be a comment or a cell"));
    assert_eq!(
        board("4x4:..../..../..../..../...."),
        "line 1, column 25: the board has only 4 rows"
    );
    assert!(board("17x20:").ends_with("not 17x20"));
    assert!(board("wide:").contains("a size such as 10x20"));

    let placement = |text: &str| text.parse::<Placement>().unwrap_err().to_string();
    assert_eq!(placement("a1b1c0d1"), "line 1, column 5: expected a cell from a1 to p64");
    assert_eq!(placement("a1b1c1e1"), "line 1, column 1: the cells are not a tetromino");
    assert_eq!(placement("a1b1c1d1e1"), "line 1, column 9: a placement has only four cells");
}

#[test]
fn script_files_read_the_same_however_they_were_saved() {
    let utf16: Vec<u8> = "\u{feff}０12\r\n3456".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Script::decode(&utf16).unwrap().pieces(), Piece::ALL);
    assert_eq!(Script::decode(b" \n").unwrap_err().cause, "the script has no pieces");
}

#[test]
fn a_script_may_reach_the_size_limit_but_not_pass_it() {
    let longest = "0".repeat(Script::MAX_PIECES);
    assert_eq!(longest.parse::<Script>().unwrap().pieces().len(), Script::MAX_PIECES);
    let error = (longest + "\n1").parse::<Script>().unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 1: a script has at most 1000000 pieces");
}

#[test]
fn pasted_grids_read_as_the_plain_notation() {
    let plain: Board = "#.......##/###.######".parse().unwrap();
    for grid in [
        "\u{feff}\r\n  T_______oo\r\n  GGG_XXXXXX\r\n\r\n",
        "1,0,0,0,0,0,0,0,1,1\n1,1,1,0,1,1,1,1,1,1",
        "| # . . . . . . . # # |\n| # # # . # # # # # # |\n+---------------------+",
        "|          |\n|#       ##|\n|### ######|\n============",
        "#       ##\n### ######",
        "    #       ##\n    ### ######",
        "#       ##/### ######",
        "#               # #\n# # #   # # # # # #",
        "#-------##\n###-######\n----------",
        "■□□□□□□□■■\n■■■□■■■■■■",
        "🟪⬛⬛⬛⬛⬛⬛⬛🟨🟨\n🟪🟪🟪⬛🟦🟦🟦🟦🟨🟨",
        "⬜・・・・・・・⬜⬜\n⬜⬜⬜・⬜⬜⬜⬜⬜⬜",
        "[] . . . . . . .[][]\n[][][] .[][][][][][]",
        "[[1,0,0,0,0,0,0,0,1,1],\n [1,1,1,0,1,1,1,1,1,1]]",
        "X,,,,,,,,X,X\nX,X,X,,X,X,X,X,X,X",
        " 2 │#.......##│\n 1 │###.######│\n   └──────────┘\n    0123456789",
        "```text\n# ------\n#.......##\n###.######\n```",
    ] {
        assert_eq!(grid.parse(), Ok(plain), "{grid}");
    }
}

#[test]
fn a_first_line_that_holds_a_height_is_skipped() {
    let board = "3\nXX____XXXX\nXXX___XXXX\nXXXX_XXXXX\n".parse::<Board>();
    assert_eq!(board, "##....####/###...####/####.#####".parse());
    assert!("XX____XXXX\n3\nXXX___XXXX".parse::<Board>().is_err());
}
