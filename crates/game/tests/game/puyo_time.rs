//! The Puyo referee under a holder that owns time.

use tumi_game::puyo::PuyoEvent;
use tumi_game::{Events, PuyoReferee, PuyoVersus, Referee, Refereed, SeatSight, Setup, State};
use tumi_rules::puyo::Clock;

use crate::fakes::fight;

fn versus(seed: u64) -> PuyoReferee {
    PuyoReferee::start(&Setup::PuyoVersus(PuyoVersus::new(seed))).unwrap()
}

#[test]
fn a_game_run_frame_by_frame_is_the_game_run_move_by_move() {
    let record = fight(PuyoVersus::new(2));
    let moves = || record.moves.iter().map(|it| (it.seat, it.placement.parse().unwrap()));
    let mut stepped = versus(2);
    let expected: Vec<_> = moves().flat_map(|(_, chosen)| stepped.step(chosen).unwrap()).collect();

    let (mut ticked, mut events, mut moves) = (versus(2), Vec::new(), moves());
    loop {
        events.extend(match ticked.state() {
            State::ToMove(_) => {
                moves.next().map(|(seat, it)| ticked.play(seat, it).unwrap()).unwrap()
            }
            State::RunningUntil(_) => ticked.run_to(ticked.now() + 1),
            State::Over(result) => break assert_eq!(result, record.result),
        });
    }
    assert_eq!(events, expected);
    assert!(events.is_sorted_by_key(|event| event.frame));
    assert!(events.iter().any(|event| matches!(event.kind, PuyoEvent::NuisanceFell { .. })));
}

#[test]
fn one_player_goes_on_while_the_other_thinks() {
    let mut referee = versus(0);
    let chosen = "1U".parse().unwrap();
    referee.play(1, chosen).unwrap();
    assert_eq!(referee.play(1, chosen).unwrap_err().to_string(), "seat 0 is to move, not seat 1");
    assert!(referee.play(2, chosen).is_err());

    referee.run_to(1000);
    assert!(referee.now() < 100 && referee.is_to_move(0) && referee.is_to_move(1));
    referee.run_to(1000);
    let late = referee.play_in(0, chosen, 0).unwrap().remove(0);
    assert!(
        matches!(late.kind, PuyoEvent::Placed(it) if (late.frame, it.landed_frame) == (1000, 1000))
    );
    referee.run_to(1000);
    assert_eq!(referee.position(1).enemies[0].field.puyo_count(), 2);
}

#[test]
fn a_game_that_is_over_stays_as_it_ended() {
    let (mut referee, chosen) = (versus(0), "3U".parse().unwrap());
    while referee.step(chosen).is_ok() {}
    let ended = referee.state();
    assert!(matches!(ended, State::Over(_)));
    assert_eq!(referee.run_to(u32::MAX), []);
    assert_eq!(referee.play(0, chosen).unwrap_err().to_string(), "the game is over");
    assert_eq!(referee.state(), ended);
}

fn under(spec: &str) -> PuyoVersus {
    PuyoVersus { rules: spec.parse().unwrap(), ..PuyoVersus::new(2) }
}

/// The events of a whole game of two `rensa-yomi`s.
fn events(setup: PuyoVersus) -> Events<PuyoReferee> {
    let mut referee = PuyoReferee::start(&Setup::PuyoVersus(setup)).unwrap();
    let moves = fight(setup).moves.into_iter().map(|it| it.placement.parse().unwrap());
    moves.flat_map(|chosen| referee.step(chosen).unwrap()).collect()
}

#[test]
fn in_turns_the_players_alternate_and_never_see_a_chain_run() {
    let setup = under("tsu,clock=turns");
    let mut referee = PuyoReferee::start(&Setup::PuyoVersus(setup)).unwrap();
    let mut was_attacked = false;
    for (number, made) in fight(setup).moves.iter().enumerate() {
        assert_eq!(referee.state(), State::ToMove(number % 2));
        assert!(!referee.is_to_move(1 - number % 2));
        let seen = referee.position(made.seat);
        assert_eq!((seen.standing.pending, seen.enemies[0].state.chain), (0, None));
        was_attacked |= seen.standing.committed > 0;
        referee.step(made.placement.parse().unwrap()).unwrap();
    }
    assert!(was_attacked && matches!(referee.state(), State::Over(_)));
}

#[test]
fn moves_and_chain_steps_take_the_frames_of_the_rules() {
    let events = events(under("tsu,move-frames=150,step-frames=40"));
    let own: Vec<_> = events.iter().filter(|event| event.seat == 0).collect();
    let (mut moves, mut steps) = (0, 0);
    for pair in own.windows(2) {
        let (count, frames) = match (&pair[0].kind, &pair[1].kind) {
            (PuyoEvent::Placed(_), PuyoEvent::Placed(_)) => (&mut moves, 150),
            (PuyoEvent::Popped(_), _) => (&mut steps, 40),
            _ => continue,
        };
        assert_eq!(pair[1].frame - pair[0].frame, frames);
        *count += 1;
    }
    assert!(moves > 10 && steps > 2, "{moves} moves, {steps} steps");
}

#[test]
fn the_referee_tells_its_clock_unless_the_sight_hides_the_rules() {
    for (spec, told) in [("tsu", Clock::Frames), ("tsu,clock=turns", Clock::Turns)] {
        let position = PuyoReferee::start(&Setup::PuyoVersus(under(spec))).unwrap().position(0);
        assert_eq!(position.rules.clock, told);
        for sight in [SeatSight::NoRules, SeatSight::Arguments] {
            assert_eq!(PuyoReferee::restrict(position.clone(), sight).rules.clock, Clock::Unknown);
        }
    }
}
