//! The guideline referee.

use tumi_game::guideline::{GuidelineEvent, StoredRules};
use tumi_game::{
    Ending, Entrant, Events, GuidelineReferee, GuidelineScript, GuidelineVersus, Record, Recorder,
    Referee, Refereed, SeatSight, Setup, State,
};
use tumi_rules::guideline::{Lock, Rules};
use tumi_rules::tetromino::Move;
use tumi_search::guideline::Position;
use tumi_search::tetromino::Stacker;
use tumi_search::{Ai, Stop, decide};

/// Every single sends three rows, so that short games have garbage.
const FIERCE: &str = "attack=3+3+3+4";

fn script(rules: &str, pieces: &str) -> GuidelineReferee {
    let (name, rules) = ("test".into(), StoredRules(rules.parse().unwrap()));
    let game = GuidelineScript {
        name,
        pieces: pieces.into(),
        max_moves: None,
        ..GuidelineScript::seeded(rules.0, 0, 1)
    };
    GuidelineReferee::start(&Setup::GuidelineScript(game)).unwrap()
}

fn versus(rules: &str, seed: u64) -> Setup {
    let game = GuidelineVersus::new(rules.parse().unwrap(), seed);
    Setup::GuidelineVersus(GuidelineVersus { max_turns: 150, ..game })
}

fn choose(position: &Position) -> Move {
    let mut stacker = Stacker::with_options("level=7,style=survive").unwrap();
    *decide(&mut stacker, &position.into(), &Stop::never()).unwrap().best().unwrap()
}

fn played(setup: Setup) -> (Record, Events<GuidelineReferee>) {
    let players = vec![Entrant::new("stacker"); setup.seats()];
    let mut game = Recorder::<GuidelineReferee>::new(setup, players).unwrap();
    let mut events = Vec::new();
    while let Some(seat) = game.to_move() {
        events.extend(game.step(choose(&game.position(seat)), None).unwrap());
    }
    (game.record().unwrap(), events)
}

/// The seat, frame and result of each lock.
fn locks(events: &Events<GuidelineReferee>) -> Vec<(usize, u32, Lock)> {
    let locks = events.iter().filter_map(|event| match event.kind {
        GuidelineEvent::Locked { lock, .. } => Some((event.seat, event.frame, lock)),
        _ => None,
    });
    locks.collect()
}

#[test]
fn a_piece_takes_the_time_of_its_keys_and_of_the_presets_pauses() {
    let lock_frames = |rules| {
        let mut referee = script(rules, "IIOI");
        let moves = ["a1b1c1d1", "e1f1g1h1", "i1i2j1j2", "d1e1f1g1"];
        let events = moves.iter().flat_map(|it| referee.step(it.parse().unwrap()).unwrap());
        locks(&events.collect()).into_iter().map(|(_, frame, _)| frame).collect::<Vec<_>>()
    };
    // The moves shift by 3, 1, 4 and 0 columns, and the third clears a row.
    assert_eq!(lock_frames("ppt"), [6, 6 + 7 + 2, 15 + 7 + 8, 30 + 36 + 7]);
    assert_eq!(lock_frames("tetrio"), [8, 8 + 4, 12 + 10, 22 + 2]);
    assert_eq!(lock_frames("ppt,pace=25"), [25, 50, 75, 100]);
}

#[test]
fn time_spent_on_choosing_counts_and_one_player_does_not_wait_for_the_other() {
    let mut referee = GuidelineReferee::start(&versus("ppt,pace=10", 1)).unwrap();
    for frame in 0..=55 {
        if referee.is_to_move(1) {
            referee.play(1, choose(&referee.position(1))).unwrap();
        }
        referee.run_to(frame);
    }
    assert_eq!(referee.seats().iter().map(|seat| seat.moves).collect::<Vec<_>>(), [0, 5]);
    referee.play(0, choose(&referee.position(0))).unwrap();
    assert_eq!(locks(&referee.run_to(55))[0].1, 55);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut referee = script("ppt,hold=no", "TI");
    for label in ["a1b1b2c1+spin", "a2b2b3c2", "a1b1c1d1", "a1b1c1d1+hold"] {
        assert!(referee.step(label.parse().unwrap()).unwrap_err().to_string().contains(label));
    }
    assert_eq!((referee.state(), referee.seats()[0].moves), (State::ToMove(0), 0));
}

#[test]
fn a_script_tells_the_bag_only_if_it_comes_in_bags_and_ends_with_its_pieces() {
    assert_eq!(script("ppt", "IJLOSTZT").position(0).bag(), "Z".parse().ok());
    assert_eq!(script("ppt", "IJLOSTT").position(0).bag(), None);
    let mut referee = script("ppt", "TI");
    referee.step("a1b1c1d1+hold".parse().unwrap()).unwrap();
    assert!(matches!(referee.state(), State::Over(it) if it.ending == Ending::Limit));
}

#[test]
fn a_seeded_script_shows_every_preview_to_its_last_move() {
    let (record, _) = played(Setup::GuidelineScript(GuidelineScript::seeded(Rules::PPT, 3, 20)));
    let turns = record.turns::<GuidelineReferee>().unwrap();
    assert_eq!((turns.len(), turns[19].position.queue().len()), (20, 6));
}

#[test]
fn every_row_sent_is_cancelled_or_rises_late_enough_or_still_waits() {
    for preset in ["ppt", "jstris", "tetrio", "ppt,pace=20"] {
        let spec = format!("{preset},{FIERCE}");
        let rules: Rules = spec.parse().unwrap();
        let (_, events) = played(versus(&spec, 2));
        // The frame at which each waiting row can rise.
        let mut waiting = [Vec::new(), Vec::new()];
        let (mut cancelled, mut rose) = (0, 0);
        for (seat, frame, lock) in locks(&events) {
            let rows: Vec<u32> =
                waiting[seat].drain(..(lock.cancelled + lock.rose) as usize).collect();
            let latest = frame + rules.pace.map_or(rules.clear_delay[3].into(), |_| 0);
            assert!(rows[lock.cancelled as usize..].iter().all(|&arrival| arrival <= latest));
            let sent = lock.sent.iter().sum::<u32>() as usize;
            waiting[1 - seat].extend(vec![frame + u32::from(rules.garbage_delay); sent]);
            (cancelled, rose) = (cancelled + lock.cancelled, rose + lock.rose);
        }
        assert!(cancelled > 0 && rose > 0, "{preset}");
    }
}

#[test]
fn players_who_top_out_in_one_frame_draw() {
    let setup = versus("ppt,pace=10,spawn-row=4,spawn-rise=0,lock-out=yes,hold=no", 1);
    let ending = |seed| {
        let mut referee = GuidelineReferee::start(&setup.clone().with_seed(seed)).unwrap();
        loop {
            match referee.state() {
                State::ToMove(seat) => drop(referee.step(referee.position(seat).moves()[0])),
                State::Over(result) => return result,
                State::RunningUntil(_) => unreachable!("a step runs until a move is due"),
            }
        }
    };
    let draw = (1..50).map(ending).find(|result| result.ending == Ending::DoubleTopOut).unwrap();
    assert_eq!((draw.winner, draw.seats[0].moves), (None, draw.seats[1].moves));
}

#[test]
fn a_record_keeps_the_rules_and_replays() {
    let (record, _) = played(versus(&format!("tetrio,{FIERCE},pace=30"), 4));
    let text = record.encode();
    assert!(text.contains(r#""rules":"tumi-rules 2,tetrio,attack=3+3+3+4,pace=30""#), "{text}");
    assert_eq!(Record::decode(text.as_bytes()).unwrap(), record);
    assert!(Record::decode(text.replace("3+3+3+4", "0+1+2+4").as_bytes()).is_err());
}

#[test]
fn a_sight_hides_the_garbage_or_the_rules() {
    let (record, _) = played(versus(&format!("tetrio,{FIERCE}"), 2));
    let mut positions =
        record.turns::<GuidelineReferee>().unwrap().into_iter().map(|it| it.position);
    let full = positions.find(|position| position.state.waiting.rows() > 0).unwrap();
    let blank = GuidelineReferee::restrict(full.clone(), SeatSight::Blank);
    assert!(
        blank.state.waiting.rows() == 0 && blank.enemies.is_empty() && blank.rules == full.rules
    );
    let misled = GuidelineReferee::restrict(full.clone(), SeatSight::NoRules);
    assert_eq!((misled.rules, misled.moves()), (Rules::PPT, full.moves()));
}
