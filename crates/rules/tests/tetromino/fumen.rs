//! Fumen codes. The long ones here were made, and their pages listed, by tetris-fumen 1.1.3.

use proptest::prelude::*;
use tumi_rules::tetromino::{Board, Fumen, FumenError, Piece, Placement, Script};

use crate::{pieces, seeded};

const QUIZ: &str = "v115@bhF8NexRYYAFLDmClcJSAVDEHBEooRBUoAVBJ3jFDvhBTpBVwB";
const TRICKS: &str = "v115@bhh0IeI8AINvhBvluVAlvNwBUGEfETIEBCFb85AQo7?8AVAAAAAAA";

/// The board, the placement, the held piece and the queue; or the error.
fn read(text: &str) -> String {
    let shown = |fumen: Fumen| {
        let placement = fumen.placement.map_or("-".into(), |it| it.to_string());
        let hold = fumen.hold.map_or('-', Piece::letter);
        format!("{} {placement} {hold} {:#}", fumen.board, Script::from_iter(fumen.queue))
    };
    text.parse().map_or_else(|error: tumi_rules::text::TextError| error.to_string(), shown)
}

#[test]
fn the_empty_board_is_written_as_the_editor_does() {
    assert_eq!(Fumen::write(&Board::default(), None, &[], &[]).unwrap(), "v115@vhAAgH");
    assert_eq!(read("v110@7eAA4G"), ".......... - - ");
}

#[test]
fn a_page_with_full_rows_gives_the_board_after_the_clear() {
    let board = "#........./##########/##.#######/##########".parse().unwrap();
    let code = Fumen::write(&board, None, &[Piece::O], &["e4e5f4f5".parse().unwrap()]).unwrap();
    assert_eq!(read(&code), "#........./##.####### e2e3f2f3 - O");
}

/// The empty board with this comment.
fn commented(comment: &str) -> String {
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let number =
        |it: usize, count| (0..count).map(move |at| char::from(digits[it >> (6 * at) & 63]));
    let four = |text: &[u8]| text.iter().rfold(0, |sum, &it| sum * 96 + usize::from(it - b' '));
    let text = comment.as_bytes().chunks(4).flat_map(|it| number(four(it), 5));
    "v115@vhAAgW".chars().chain(number(comment.len(), 2)).chain(text).collect()
}

#[test]
fn a_quiz_with_a_letter_that_is_no_piece_is_refused() {
    let refusal = read(&commented("#Q=[](T)OZASLJ"));
    assert!(refusal.ends_with("the quiz of page 1 has 'A', which is not a piece"), "{refusal}");
    assert!(read(&commented("#Q=[X](T)OZ")).contains("has 'X'"));
    assert_eq!(read(&commented("#Q=[I](T)OZ SL look ahead")), ".......... - I TOZSL");
}

#[test]
fn each_page_has_its_board_its_piece_and_what_is_left_of_the_quiz() {
    let pages: Vec<_> = (1..=3).map(|page| read(&format!("{QUIZ}#{page}"))).collect();
    assert_eq!(
        pages,
        [
            "######.... g1h1i1j1 - TIOSZ",
            ".......... a1a2b1b2 T OSZ",
            "##......../##........ d1e1e2f1 T SZ",
        ]
    );
    assert_eq!(Fumen::read(QUIZ, Some(2)).map(|it| (it.page, it.pages)), Ok((2, 3)));
}

#[test]
fn garbage_rises_boards_mirror_and_unlocked_pieces_leave_no_trace() {
    let second = Fumen::read(TRICKS, Some(2)).unwrap();
    assert_eq!(second.board.to_string(), "........##/#########.");
    assert_eq!((&*second.comment, &second.queue[..]), ("積み 100%", &[Piece::S][..]));
    assert_eq!(Fumen::read(TRICKS, Some(3)).unwrap().board, second.board);
}

#[test]
fn a_fumen_is_read_as_people_paste_it() {
    let (head, tail) = QUIZ.split_at(20);
    for text in [
        format!("https://fumen.zui.jp/?{QUIZ}"),
        format!("https://knewjade.github.io/fumen-for-mobile/#?d={QUIZ}&lang=en"),
        format!("https://harddrop.com/fumen/?{}", QUIZ.replace("v115@", "m115%40")),
        format!("[{head}…](https://fumen.zui.jp/?{QUIZ})"),
        format!("Solve this: {QUIZ} and tell me. Thanks"),
        format!("{head}?{tail}\r\n"),
        format!("{head}\n{tail}"),
    ] {
        assert_eq!(read(&text), read(QUIZ), "{text}");
        assert_eq!(text.parse::<Board>().unwrap().to_string(), "######....", "{text}");
    }
    let tall = Board::new(10, 40).unwrap();
    assert_eq!(Board::read(QUIZ, &tall).unwrap().to_string(), "10x40:######....");
    assert_eq!(format!("10x20:{QUIZ}").parse::<Board>().unwrap().height(), 20);
}

#[test]
fn faults_name_the_place_and_the_cause() {
    for (text, message) in [
        ("vhAAgH", "line 1, column 1: expected a fumen"),
        ("v105@7eAA4G", "line 1, column 2: this fumen is of version 105"),
        ("v115@", "line 1, column 6: page 1 of the fumen is cut short"),
        ("v115@vhAAg", "line 1, column 9: page 1 of the fumen is cut short"),
        ("v115@vhBAgH", "line 1, column 12: page 2 of the fumen is cut short"),
        ("v115@AAAAAA", "line 1, column 8: page 1 of the fumen has an unknown cell"),
        ("v115@AevhAAgH", "line 1, column 10: page 1 of the fumen has too many cells"),
        ("v115@vhARAA", "line 1, column 12: page 1 of the fumen has a piece outside"),
        ("v115@vhAAgH#2", "line 1, column 6: there is no page 2: this fumen has pages 1 to 1"),
        (&format!("v115@vhAAgH, {QUIZ}"), "line 1, column 15: this is a second fumen"),
    ] {
        assert!(read(text).starts_with(message), "{text}: {}", read(text));
    }
    let board = |text: String| text.parse::<Board>().unwrap_err().cause;
    assert_eq!(
        board(format!("6x20:{QUIZ}")),
        "the fumen is 10 wide and 1 high, and the board 6x20"
    );
    assert!(board(format!("{QUIZ}\n#########.")).contains("both a fumen and a grid"));
}

#[test]
fn what_a_fumen_cannot_hold_is_refused() {
    let write =
        |board: &str, plan: &[Placement]| Fumen::write(&board.parse().unwrap(), None, &[], plan);
    let flat = "a1b1c1d1".parse().unwrap();
    assert_eq!(write("6x20:", &[]), Err(FumenError::Width(6)));
    assert_eq!(write("10x40:", &["a21a22a23a24".parse().unwrap()]), Err(FumenError::Height(24)));
    assert_eq!(write("10x40:", &[flat, flat]), Err(FumenError::Blocked(flat)));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn every_page_of_a_written_game_reads_back(
        queue in prop::collection::vec(pieces(), 1..140),
        start in prop::sample::select(&["..........", "#.#...####/####.#####"][..]),
    ) {
        let mut boards = vec![start.parse::<Board>().unwrap()];
        let mut plan = Vec::new();
        for &piece in &queue {
            let mut board = boards[plan.len()];
            let Some(lowest) = board.placements(piece).into_iter().min_by_key(|it| it.top()) else { break };
            board.lock(lowest);
            boards.push(board);
            plan.push(lowest);
        }
        let code = Fumen::write(&boards[0], Some(Piece::T), &queue, &plan).unwrap();
        for (index, &placement) in plan.iter().enumerate() {
            let page = Fumen::read(&code, Some(index + 1)).unwrap();
            prop_assert_eq!((page.board, page.placement, page.pages), (boards[index], Some(placement), plan.len()));
            prop_assert_eq!((page.hold, &page.queue[..]), (Some(Piece::T), &queue[index..]));
        }
    }
}
