use tumi_game::{
    Ending, Referee, Refereed, SeatSight, Setup, State, TetrixReferee, TetrixScript, TetrixVersus,
};
use tumi_rules::tetromino::Garbage;
use tumi_search::open_builtin;
use tumi_search::tetrix::Tetrix;

use crate::fakes::{Fake, record};

pub fn script(pieces: &str) -> Setup {
    Setup::TetrixScript(TetrixScript { name: "test".into(), pieces: pieces.into(), visible: 2 })
}

pub fn low() -> Fake<Tetrix> {
    Fake::<Tetrix>::new(|_, it| Ok(-(it.placement.top() as i64)))
}

fn high() -> Fake<Tetrix> {
    Fake::<Tetrix>::new(|_, it| Ok(it.placement.top() as i64))
}

#[test]
fn a_script_is_finished_or_lost() {
    let mut player = low();
    let finished = record::<TetrixReferee>(script("OOOOO"), &mut [&mut player]).result;
    let seat = finished.seats[0];
    assert_eq!((finished.ending, seat.moves, seat.lines, seat.attacks), (Ending::Limit, 5, 2, 1));
    let queues: Vec<_> = player.seen.iter().map(|position| position.queue.len()).collect();
    assert_eq!(queues, [2, 2, 2, 2, 1]);

    let lost = record::<TetrixReferee>(script(&"O".repeat(100)), &mut [&mut high()]).result;
    assert_eq!((lost.ending, lost.winner), (Ending::TopOut, None));
}

#[test]
fn a_move_that_blocks_the_next_piece_clears_nothing() {
    // The last O completes the bottom row. Then a J would meet the tower, and another O would not.
    let lines_before = |next: char| {
        let pieces = format!("OI{}{next}", "O".repeat(12));
        let mut referee = TetrixReferee::start(&script(&pieces)).unwrap();
        let tower = (1..22).step_by(2).map(|row| format!("g{row}h{row}g{0}h{0}", row + 1));
        ["i1j1i2j2", "a1b1c1d1"]
            .iter()
            .for_each(|cells| drop(referee.step(cells.parse().unwrap()).unwrap()));
        tower.for_each(|cells| drop(referee.step(cells.parse().unwrap()).unwrap()));
        referee.step("e1f1e2f2".parse().unwrap()).unwrap();
        let seat = referee.seats()[0];
        let ending =
            if let State::Over(result) = referee.state() { Some(result.ending) } else { None };
        (ending, seat.moves, seat.lines)
    };
    assert_eq!(lines_before('J'), (Some(Ending::TopOut), 14, 0));
    assert_eq!(lines_before('O'), (None, 14, 1));
}

#[test]
fn a_move_that_no_keys_reach_is_refused() {
    let mut referee = TetrixReferee::start(&script("OO")).unwrap();
    // The second would block the spawn, which must not make it count as a move.
    for floating in ["a5a6b5b6", "e21e22f21f22"] {
        assert!(
            referee
                .step(floating.parse().unwrap())
                .unwrap_err()
                .to_string()
                .contains("cannot land")
        );
    }
    assert_eq!(referee.state(), State::ToMove(0));
}

#[test]
fn a_match_is_lost_by_topping_out_or_drawn_at_the_limit() {
    let ended = |max_turns| {
        let setup = Setup::TetrixVersus(TetrixVersus { max_turns, ..TetrixVersus::new(1) });
        record::<TetrixReferee>(setup, &mut [&mut low(), &mut high()]).result
    };
    assert_eq!((ended(1000).ending, ended(1000).winner), (Ending::TopOut, Some(0)));
    let drawn = ended(3);
    assert_eq!((drawn.ending, drawn.winner), (Ending::Limit, None));
    assert!(drawn.seats.iter().all(|seat| seat.moves == 3));
}

#[test]
fn attacks_rise_at_the_enemys_next_lock_from_its_own_stream() {
    let [mut a, mut b] = [(); 2].map(|()| open_builtin(&"stacker".parse().unwrap()).unwrap());
    let setup = Setup::TetrixVersus(TetrixVersus { max_turns: 80, ..TetrixVersus::new(5) });
    let record = record::<TetrixReferee>(setup, &mut [&mut *a, &mut *b]);
    let turns = record.turns::<TetrixReferee>().unwrap();
    let mut streams = [0, 1].map(|seat| Garbage::seeded(5, seat));
    let mut risen = 0;
    for [before, turn] in turns.array_windows() {
        assert_eq!(turn.played.seat, 1 - before.played.seat);
        let attacks = before.events[0].kind.lock.unwrap().attacks;
        assert_eq!(turn.position.pending_garbage, attacks);
        assert_eq!(turn.position.enemies[0].board, before.events[0].kind.board);
        let (mut board, _) = turn.position.after(turn.events[0].kind.placement.into());
        (0..attacks).for_each(|_| board.push_row(streams[turn.played.seat].row(10)));
        assert!(turn.events[0].kind.lock.is_none() || turn.events[0].kind.board == board);
        risen += attacks;

        let blank = TetrixReferee::restrict(turn.position.clone(), SeatSight::Blank);
        assert_eq!((blank.pending_garbage, blank.enemies.len()), (0, 0));
    }
    assert!(risen > 0);
}

#[test]
fn pieces_that_are_dealt_as_needed_are_those_of_the_record() {
    let pieces = tumi_game::Pieces::Seeded { seed: 4, count: 400, randomizer: None };
    let setup = Setup::TetrixScript(TetrixScript { name: "test".into(), pieces, visible: 64 });
    let mut ai = open_builtin(&"stacker,level=7,style=survive".parse().unwrap()).unwrap();
    let dealt = record::<TetrixReferee>(setup, &mut [&mut *ai]);
    let read = tumi_game::Record::decode(dealt.encode().as_bytes()).unwrap();
    let seen = |record: &tumi_game::Record| {
        Vec::from_iter(record.turns::<TetrixReferee>().unwrap().into_iter().map(|it| it.position))
    };
    assert_eq!((seen(&dealt), dealt.moves.len()), (seen(&read), 400));
}
