//! The Tetris Bot Protocol's messages and both of its ends.

use serde_json::{Value, json};
use tumi_rules::guideline::{Bag, Dealer, Incoming, Matrix, Randomizer, Rules, State};
use tumi_rules::tetromino::{Board, Piece, Spin};
use tumi_search::guideline::{Guideline, Position};
use tumi_search::tetromino::{self, Candidate, TetrominoDecider};
use tumi_search::{InFamily, Stop};
use tumi_tbp::{BotMessage, Frontend, HostMessage, Orientation, PieceMove, Server, Situation};

/// Stays low, and counts its searches.
struct Low(usize);

impl TetrominoDecider for Low {
    fn init_evaluator(&mut self, _: &tetromino::Position, _: &Stop) {
        self.0 += 1;
    }

    fn evaluate_tumi(&mut self, _: &tetromino::Position, candidate: &Candidate) -> i64 {
        -(candidate.placement.top() as i64)
    }
}

fn low() -> InFamily<Guideline, Low> {
    InFamily::new(Box::new(Low(0)))
}

fn columns(position: &Position) -> Vec<u64> {
    Board::from(position.state.matrix).columns().to_vec()
}

fn at(piece: Piece, orientation: Orientation, x: i32, y: i32) -> PieceMove {
    PieceMove { piece, orientation, x, y, spin: Spin::None }
}

/// A `start` with two cells on the floor, and `changes`.
fn start(changes: Value) -> String {
    let mut board = vec![vec![None; 10]; 40];
    (board[0][0], board[0][1]) = (Some("G"), Some("L"));
    let mut start = json!({
        "type": "start", "board": board, "queue": ["T", "I", "O"], "hold": null, "combo": 2,
        "back_to_back": true, "randomizer": { "type": "seven_bag", "bag_state": ["S", "Z"] },
        "a_later_extension": [1],
    });
    start.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    start.to_string()
}

fn play(piece: char, x: i64) -> String {
    let location = json!({ "type": piece, "orientation": "north", "x": x, "y": 0 });
    json!({ "type": "play", "move": { "location": location, "spin": "none" } }).to_string()
}

fn tell(
    server: &mut Server,
    ai: &mut InFamily<Guideline, Low>,
    line: &str,
) -> Result<Option<BotMessage>, String> {
    let message = line.parse::<HostMessage>().map_err(|error| error.to_string())?;
    server.receive(message, ai, &Stop::never()).map_err(|error| error.to_string())
}

#[test]
fn centres_are_those_of_the_specification() {
    use Orientation::{East, North, South, West};
    for (piece, orientation, cells) in [
        (Piece::O, North, "e5e6f5f6"),
        (Piece::O, East, "e4e5f4f5"),
        (Piece::O, South, "d4d5e4e5"),
        (Piece::O, West, "d5d6e5e6"),
        (Piece::I, North, "d5e5f5g5"),
        (Piece::I, East, "e3e4e5e6"),
        (Piece::I, South, "c5d5e5f5"),
        (Piece::I, West, "e4e5e6e7"),
        (Piece::T, East, "e4e5e6f5"),
        (Piece::J, North, "d5d6e5f5"),
        (Piece::L, South, "d4d5e5f5"),
        (Piece::S, North, "d5e5e6f6"),
        (Piece::Z, West, "d4d5e5e6"),
    ] {
        assert_eq!(at(piece, orientation, 4, 4).placement(), cells.parse().ok(), "{cells}");
    }
    for x in [-1, 0, 9, 256 + 4, i32::MAX, i32::MIN] {
        assert_eq!(at(Piece::T, North, x, 0).placement(), None);
    }
    for piece in Piece::ALL {
        for legal in State::new(Matrix::default(), &[piece]).moves(&Rules::PPT) {
            let spelt = PieceMove::new(legal.placement, legal.spin).unwrap();
            assert_eq!((spelt.piece, spelt.placement()), (piece, Some(legal.placement)));
        }
    }
}

#[test]
fn a_start_becomes_a_position_and_moves_advance_it() {
    let (mut server, mut ai) = (Server::new(Rules::PPT), low());
    let mut after = |line: &str| {
        assert_eq!(tell(&mut server, &mut ai, line), Ok(None));
        server.position().unwrap()
    };
    let first = after(&format!("\u{feff}{}\r\n", start(json!({}))));
    assert_eq!(
        (columns(&first)[..3].to_vec(), first.state.combo, first.state.hard_clears > 0),
        (vec![1, 1, 0], 2, true)
    );
    assert_eq!(after(r#"{"type":"weather","move":7}"#), first);

    let held = after(&play('I', 3));
    assert_eq!(
        (held.state.held, &held.queue()[..], held.state.combo),
        (Some(Piece::T), &[Piece::O][..], 0)
    );
    assert_eq!(after(r#"{"type":"new_piece","piece":"Z"}"#).bag(), "S".parse().ok());
    assert_eq!(after(r#"{"type":"new_piece","piece":"S"}"#).bag(), Some(Bag::FULL));
}

#[test]
fn a_bad_message_is_refused_with_its_cause_and_changes_nothing() {
    let (mut server, mut ai) = (Server::new(Rules::PPT), low());
    assert!(
        tell(&mut server, &mut ai, r#"{"type":"suggest"}"#)
            .unwrap_err()
            .contains("send start first")
    );
    tell(&mut server, &mut ai, &start(json!({}))).unwrap();
    let before = server.position();
    for (line, cause) in [
        (r#"{"type":"start""#.into(), "not JSON: EOF while parsing an object at column 15"),
        ("[]".into(), "not a JSON object"),
        ("{}".into(), "type is missing"),
        (start(json!({ "board": vec![[(); 9]; 40] })), "board: item 1: it has 9 cells, not 10"),
        (
            start(json!({ "queue": ["T", "\u{1b}"] })),
            "queue: item 2: give one of I, J, L, O, S, T, Z",
        ),
        (start(json!({ "combo": "two" })), "start: combo: invalid type"),
        (play('O', 4), "play: O north at x=4, y=0: the piece is T, or I with hold"),
        (play('T', 2), "a cell is filled or off the board"),
        (play('T', 1 << 40), "play: move: location: x: invalid value"),
    ] {
        let error = tell(&mut server, &mut ai, &line).unwrap_err();
        assert!(error.contains(cause) && !error.contains('\u{1b}'), "{error}");
        assert_eq!(server.position(), before);
    }
}

#[test]
fn thinking_ahead_saves_the_search_unless_it_is_outdated() {
    let (mut server, mut ai, never) = (Server::new(Rules::PPT), low(), Stop::never());
    tell(&mut server, &mut ai, &start(json!({}))).unwrap();
    server.think_ahead(&mut ai, &never, &Stop::when(|| true)).unwrap();
    let searched = tell(&mut server, &mut ai, r#"{"type":"suggest"}"#);
    assert_eq!(ai.ai.0, 2);
    server.think_ahead(&mut ai, &never, &never).unwrap();
    assert_eq!(
        (tell(&mut server, &mut ai, r#"{"type":"suggest"}"#), ai.ai.0),
        (searched.clone(), 3)
    );
    tell(&mut server, &mut ai, &play('T', 4)).unwrap();
    assert_ne!(tell(&mut server, &mut ai, r#"{"type":"suggest"}"#), searched);
}

#[test]
fn a_bot_follows_a_whole_game_and_starts_again_only_after_garbage() {
    let rules = Rules::PPT;
    let (mut dealer, mut game) = (Dealer::new(Randomizer::Bag, 1), State::default());
    game.bag = Some(Bag::FULL);
    let (mut frontend, mut server) = (Frontend::default(), Server::new(rules));
    let mut ai = tumi_search::open_builtin::<Guideline>(&"stacker".parse().unwrap()).unwrap();
    let (mut starts, mut rises, mut lines) = (0, 0, 0);
    for turn in 0..100 {
        while game.queue.len() < 6 {
            game.reveal(dealer.next().unwrap());
        }
        let position = Position::new(rules, game);
        let mut answer = None;
        for message in frontend.update(&position).into_iter().chain([HostMessage::Suggest]) {
            starts += u32::from(matches!(message, HostMessage::Start(_)));
            let read = message.to_string().parse().unwrap();
            answer = server.receive(read, &mut *ai, &Stop::never()).unwrap();
        }
        assert_eq!(Situation::of(&server.position().unwrap()), Situation::of(&position));
        let Ok(BotMessage::Suggestion(moves)) = answer.unwrap().to_string().parse() else {
            panic!()
        };
        if turn % 40 == 20 {
            game.waiting.push(Incoming::new(5, 0));
        }
        let lock = game.advance(&rules, frontend.read(&position, &moves).unwrap()[0], 0, |_| 3);
        (rises, lines) = (rises + u32::from(lock.rose > 0), lines + lock.cleared);
    }
    assert!(rises > 0 && lines > 30 && game.held.is_some());
    assert_eq!(starts, 1 + rises);
}

#[test]
fn a_suggestion_is_read_by_its_cells_and_illegal_moves_are_skipped() {
    let board = "10x40:##......../#...######/##.#######".parse().unwrap();
    let position = Position::new(Rules::PPT, State::new(board, &[Piece::T, Piece::I]));
    let read = |moves: &[PieceMove]| match Frontend::default().read(&position, moves) {
        Ok(legal) => legal[0].to_string(),
        Err(error) => error.to_string(),
    };
    let floating = at(Piece::T, Orientation::North, 4, 9);
    assert_eq!(read(&[floating]), "T north at x=4, y=9: no keys bring the piece to rest there");
    assert_eq!(read(&[floating, at(Piece::I, Orientation::South, 8, 2)]), "g3h3i3j3+hold");
    assert_eq!(read(&[at(Piece::T, Orientation::South, 2, 1)]), "b2c1c2d2+spin");
    let boast = PieceMove { spin: Spin::Full, ..at(Piece::T, Orientation::North, 7, 2) };
    assert_eq!(read(&[boast]), "g3h3h4i3");
    assert_eq!(read(&[]), "it suggests no move");
}

#[test]
fn a_start_that_bends_the_protocol_is_understood() {
    let bag = |left: &[&str]| json!({ "randomizer": { "type": "seven_bag", "bag_state": left } });
    let mut floating = vec![vec![None; 10]; 40];
    floating[2] = vec![Some("G"); 10];
    floating[3][0] = Some("T");
    let shown = |lines: &[String]| {
        let (mut server, mut ai) = (Server::new(Rules::PPT), low());
        lines.iter().for_each(|line| drop(tell(&mut server, &mut ai, line).unwrap()));
        assert!(tell(&mut server, &mut ai, r#"{"type":"suggest"}"#).is_ok());
        server.position().unwrap()
    };
    let counted = shown(&[start(json!({ "back_to_back": 3, "combo": -1 }))]);
    assert_eq!((counted.state.hard_clears, counted.state.combo), (1, 0));
    assert_eq!(shown(&[start(json!({ "back_to_back": 0 }))]).state.hard_clears, 0);
    assert_eq!(columns(&shown(&[start(json!({ "board": floating }))]))[..2], [4, 0]);
    assert_eq!(columns(&shown(&[start(json!({ "board": vec![[0; 10]; 20] }))])), [0; 10]);
    let stranger = r#"{"type":"new_piece","piece":"T"}"#.into();
    for lines in [
        vec![start(bag(&["S", "S"]))],
        vec![start(bag(&["T", "Z", "L"]))],
        vec![start(json!({})), stranger],
    ] {
        assert_eq!(shown(&lines).bag(), None);
    }
}

#[test]
fn a_start_names_the_randomizer_that_was_announced() {
    for (entries, name) in
        [("bag: SZ", "seven_bag"), ("rules: randomizer=uniform", "uniform"), ("", "unknown")]
    {
        let position =
            format!("game: guideline\nboard: ..........\nqueue: T\n{entries}").parse().unwrap();
        let situation = Situation::of(&position);
        let [rules, start] =
            [HostMessage::Rules(situation.randomizer()), HostMessage::Start(situation)]
                .map(|message| message.to_string().parse::<Value>().unwrap());
        assert_eq!([&rules["randomizer"], &start["randomizer"]["type"]], [name; 2]);
    }
}
