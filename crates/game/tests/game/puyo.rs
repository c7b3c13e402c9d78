use tumi_game::puyo::{Placing, PuyoEvent, ScoredStep};
use tumi_game::{
    Ending, ForfeitCause, PuyoReferee, PuyoSolo, PuyoVersus, Record, Recorder, Referee, Refereed,
    SeatSight, Setup, State,
};
use tumi_rules::puyo::{Field, MarginTime, Queue, Row13, Rules, frames};
use tumi_search::puyo::{Ledger, Position, Puyo, RensaYomi};
use tumi_search::{Ai, DeciderError, ErrorKind};

use crate::fakes::{Fake, fight, flat, play, players, record, tower};

/// A move with its events sorted by kind. Steps and the drop come with their frames.
struct Turn {
    seat: usize,
    position: Position,
    decided_frame: u32,
    placing: Placing,
    steps: Vec<(u32, ScoredStep)>,
    drop: Option<(u32, u32)>,
}

fn turns_in(record: &Record) -> Vec<Turn> {
    let sorted = |turn: tumi_game::Turn<PuyoReferee>| {
        let (seat, decided_frame) = (turn.played.seat, turn.events[0].frame);
        let PuyoEvent::Placed(placing) = turn.events[0].kind else { panic!("{turn:?}") };
        let (mut steps, mut drop) = (Vec::new(), None);
        for event in turn.events {
            match event.kind {
                PuyoEvent::Popped(step) => steps.push((event.frame, step)),
                PuyoEvent::NuisanceFell { count, .. } => drop = Some((event.frame, count)),
                _ => {}
            }
        }
        Turn { seat, position: turn.position, decided_frame, placing, steps, drop }
    };
    record.turns().unwrap().into_iter().map(sorted).collect()
}

fn versus(seed: u64) -> Setup {
    Setup::PuyoVersus(PuyoVersus::new(seed))
}

fn turns_of(turns: &[Turn], seat: usize) -> impl Iterator<Item = &Turn> {
    turns.iter().filter(move |turn| turn.seat == seat)
}

fn steps_until<'a>(
    now: u32,
    turns: impl Iterator<Item = &'a Turn>,
) -> impl Iterator<Item = &'a ScoredStep> {
    turns.flat_map(|turn| &turn.steps).filter(move |it| it.0 <= now).map(|it| &it.1)
}

fn chain_end(turn: &Turn) -> u32 {
    let durations = turn.steps.iter().map(|(_, it)| frames::chain_step(&it.step));
    turn.placing.landed_frame + durations.sum::<u32>()
}

/// Calls `check` on every turn of some real fights, with all the turns of its game.
fn in_fights(mut check: impl FnMut(&Turn, &[Turn])) {
    for seed in 1..=6 {
        // Margin time comes early in half of them.
        let margin_frame = if seed % 2 == 0 { 600 } else { u32::MAX };
        let record = fight(PuyoVersus { margin_frame, ..PuyoVersus::new(seed) });
        let turns = turns_in(&record);
        turns.iter().for_each(|turn| check(turn, &turns));
    }
}

#[test]
fn a_solo_game_ends_at_the_target_the_limit_or_death() {
    let solo = |setup| {
        let mut ai = RensaYomi::with_options("").unwrap();
        record::<PuyoReferee>(Setup::PuyoSolo(setup), &mut [&mut ai])
    };
    let reached = solo(PuyoSolo { target: 2000, ..PuyoSolo::new(1) });
    let last = turns_in(&reached).pop().unwrap().placing;
    let chain = last.landed.resolve(Row13::default());
    let seat = reached.result.seats[0];
    assert_eq!((reached.result.ending, reached.result.winner), (Ending::Target, None));
    assert_eq!((seat.chains, seat.score), (chain.steps, chain.score));
    assert!(seat.score >= 2000);

    let limited = solo(PuyoSolo { max_moves: 7, ..PuyoSolo::new(1) }).result;
    assert_eq!((limited.ending, limited.seats[0].moves), (Ending::Limit, 7));

    let died = record::<PuyoReferee>(Setup::PuyoSolo(PuyoSolo::new(0)), &mut [&mut tower()]).result;
    assert_eq!((died.ending, died.seats[0].moves), (Ending::TopOut, 6));
}

#[test]
fn a_solo_player_sees_its_pairs_and_the_colors_and_nothing_else() {
    let mut player = flat();
    let setup = PuyoSolo { colors: 3, max_moves: 300, ..PuyoSolo::new(9) };
    let result = record::<PuyoReferee>(Setup::PuyoSolo(setup), &mut [&mut player]).result;
    assert!(result.seats[0].score > 0);
    let queue = Queue::with_colors(9, 3).unwrap();
    for (index, seen) in player.seen.iter().enumerate() {
        let mut expected = Position::new(seen.field, queue.pairs(index, 2));
        expected.rules.colors = queue.colors();
        assert_eq!(*seen, expected);
    }
}

#[test]
fn the_faster_player_moves_first_and_no_move_shows_before_it_lands() {
    let mut referee = PuyoReferee::start(&versus(0)).unwrap();
    assert_eq!(referee.state(), State::ToMove(0));
    let mut events = referee.step("1R".parse().unwrap()).unwrap();
    assert_eq!(referee.state(), State::ToMove(1));
    let enemy = &referee.position(1).enemies[0];
    assert_eq!((enemy.field, &enemy.state.queue), (Field::EMPTY, &Queue::new(0).pairs(0, 3)));
    events.extend(referee.step("3U".parse().unwrap()).unwrap());

    let landings = events.iter().filter_map(|event| match event.kind {
        PuyoEvent::Placed(placing) => Some(placing.landed_frame),
        _ => None,
    });
    assert!(landings.eq([12 + 50, 12 + 44]));
    assert_eq!(referee.state(), State::ToMove(1));
    let enemy = &referee.position(1).enemies[0];
    assert_eq!(enemy.field.to_string(), "RR....");
    assert_eq!(enemy.state.queue, Queue::new(0).pairs(1, 2));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut referee = PuyoReferee::start(&Setup::PuyoSolo(PuyoSolo::new(0))).unwrap();
    (0..6).for_each(|_| drop(referee.step("2U".parse().unwrap()).unwrap()));
    let before = referee.position(0);
    assert!(
        referee.step("1U".parse().unwrap()).unwrap_err().to_string().contains("cannot reach 1U")
    );
    assert!(PuyoReferee::parse_move("7U").unwrap_err().to_string().contains("not a placement"));
    assert_eq!((referee.position(0), referee.seats()[0].moves), (before, 6));
}

#[test]
fn deaths_in_one_frame_and_the_turn_limit_are_draws() {
    let ended = |setup, a: &mut Fake<Puyo>, b: &mut Fake<Puyo>| {
        let result = record::<PuyoReferee>(setup, &mut [a, b]).result;
        (result.ending, result.winner)
    };
    assert_eq!(ended(versus(0), &mut tower(), &mut tower()), (Ending::DoubleTopOut, None));
    assert_eq!(ended(versus(0), &mut tower(), &mut flat()), (Ending::TopOut, Some(1)));
    assert_eq!(ended(versus(0), &mut flat(), &mut tower()), (Ending::TopOut, Some(0)));
    let short = Setup::PuyoVersus(PuyoVersus { max_turns: 5, ..PuyoVersus::new(0) });
    assert_eq!(ended(short, &mut tower(), &mut flat()), (Ending::Limit, None));
}

#[test]
fn steps_of_one_frame_offset_before_they_send() {
    let [mut a, mut b] = [(); 2].map(|()| RensaYomi::with_options("").unwrap());
    let record = record::<PuyoReferee>(versus(3), &mut [&mut a, &mut b]);
    let turns = turns_in(&record);
    let first_attack = |seat| {
        let mut steps = turns_of(&turns, seat).flat_map(|turn| &turn.steps);
        steps.find(|(_, step)| step.offset + step.sent > 0).unwrap()
    };
    assert_eq!(first_attack(0), first_attack(1));
    assert_eq!(first_attack(0).1.offset, 0);
}

#[test]
fn each_turn_takes_the_frames_of_its_phases() {
    in_fights(|turn, turns| {
        let placing = Rules::TSU.placing_frames(&turn.position.field, turn.placing.placement);
        assert_eq!(turn.placing.landed_frame, turn.decided_frame + placing);
        let mut own = turns_of(turns, turn.seat);
        let Some(next) = own.find(|next| next.decided_frame > turn.decided_frame) else { return };
        let popped = turn.placing.landed.resolve(Row13::default()).field;
        let drop = Rules::TSU.drop_frames(&popped, turn.drop.map_or(0, |(_, count)| count));
        assert_eq!(next.decided_frame, chain_end(turn) + drop + frames::NEW_PAIR);
    });
}

#[test]
fn nuisance_is_neither_lost_nor_dropped_before_its_chain_ends() {
    let (mut pending, mut offset, mut full_drops) = (0, 0, 0);
    in_fights(|turn, turns| {
        let (seat, now) = (turn.seat, turn.decided_frame);
        let steps = |seat| steps_until(now, turns_of(turns, seat));
        let received: u32 = steps(1 - seat).map(|step| step.sent).sum();
        let cancelled: u32 = steps(seat).map(|step| step.offset).sum();
        let drops = turns_of(turns, seat).filter_map(|turn| turn.drop);
        let fallen: u32 = drops.filter(|&(frame, _)| frame <= now).map(|(_, count)| count).sum();
        let standing = turn.position.standing;
        assert_eq!(standing.incoming(), received - cancelled - fallen);

        let running = turns_of(turns, 1 - seat).filter(|turn| chain_end(turn) > now);
        let unfinished: u32 = steps_until(now, running).map(|step| step.sent).sum();
        assert_eq!(standing.pending, unfinished.min(standing.incoming()));
        let dropped = turn.drop.map_or(0, |(_, count)| count);
        assert!(dropped <= 30);
        pending += standing.pending;
        offset += cancelled;
        full_drops += u32::from(dropped == 30);
    });
    assert!(pending > 0 && offset > 0 && full_drops > 0);
}

#[test]
fn steps_make_nuisance_at_the_rate_of_their_frame() {
    let margin = MarginTime { start_frame: 600, ..MarginTime::default() };
    let record = fight(PuyoVersus { margin_frame: 600, ..PuyoVersus::new(2) });
    let turns = turns_in(&record);
    for Turn { position, decided_frame, steps, .. } in &turns {
        let rate = margin.points_per_nuisance(*decided_frame);
        assert_eq!(position.rules.points_per_nuisance, rate);
        let mut points = position.standing.leftover_points;
        let mut bonus = if position.standing.all_clear { 30 } else { 0 };
        for (frame, ScoredStep { step, offset, sent, .. }) in steps {
            let rate = margin.points_per_nuisance(*frame);
            assert_eq!(offset + sent, (points + step.score) / rate + bonus);
            (points, bonus) = ((points + step.score) % rate, 0);
        }
    }
    assert!(turns.last().unwrap().position.rules.points_per_nuisance < 70);
}

#[test]
fn an_all_clear_is_shown_to_both_players() {
    let is_four_of_a_color = |&seed: &u16| {
        let queue = Queue::new(seed);
        queue.pair(0) == queue.pair(1) && queue.pair(0).axis == queue.pair(0).child
    };
    let seed = (0..).find(is_four_of_a_color).unwrap();
    let (mut clearer, mut other) = (
        tower(),
        Fake::<Puyo>::new(|turn, it| {
            Ok((it.placement.to_string() == ["1U", "6U"][turn as usize % 2]).into())
        }),
    );
    record::<PuyoReferee>(versus(seed.into()), &mut [&mut clearer, &mut other]);
    let standing = clearer.seen[2].standing;
    assert_eq!((standing.all_clear, standing.leftover_points), (true, 40));
    assert!(!clearer.seen[1].standing.all_clear);
    assert_eq!(other.seen[3].enemies[0].state.standing, standing);
}

#[test]
fn an_enemy_mid_chain_shows_exactly_what_is_left_of_it() {
    let (mut floating, mut chaining) = (0, 0);
    in_fights(|turn, turns| {
        let (now, enemy) = (turn.decided_frame, &turn.position.enemies[0]);
        let mut theirs = turns_of(turns, 1 - turn.seat);
        let Some(chaining_turn) =
            theirs.find(|it| (it.placing.landed_frame..chain_end(it)).contains(&now))
        else {
            // A chain that the end of the game cut short has fewer steps on record.
            let cut_short = turns_of(turns, 1 - turn.seat).last();
            assert!(
                enemy.state.chain.is_none()
                    || cut_short.is_some_and(|it| it.placing.landed_frame <= now)
            );
            return;
        };
        let steps = Rules::TSU.trace(&chaining_turn.placing.landed, 0);
        let chain = enemy.state.chain.unwrap();
        let scored = chaining_turn.steps.iter().filter(|(frame, _)| *frame <= now).count();
        assert_eq!(chain.steps_scored, Some(scored as u32));
        assert_eq!(
            chain.frames_left,
            Some(chaining_turn.placing.landed_frame + Rules::TSU.chain_frames(&steps) - now)
        );
        assert_eq!(Rules::TSU.trace(&enemy.field, scored as u32), steps[scored..]);
        assert!(turn.position.arguments().is_any_enemy_doing_rensa);
        floating += u32::from(enemy.field.check_settled().is_err());
        chaining += 1;
    });
    assert!(0 < floating && floating < chaining);
}

#[test]
fn a_lesser_sight_hides_the_context_or_everything() {
    let mut compared = 0;
    in_fights(|Turn { position, .. }, _| {
        let blank = PuyoReferee::restrict(position.clone(), SeatSight::Blank);
        assert_eq!((blank.standing, blank.enemies.len()), (Ledger::default(), 0));
        assert_eq!((blank.field, &blank.queue), (position.field, &position.queue));

        let told = PuyoReferee::restrict(position.clone(), SeatSight::Arguments);
        let enemy = &told.enemies[0].state;
        assert_eq!((told.rules.colors.len(), told.standing.leftover_points), (0, 0));
        assert!(enemy.queue.is_empty() && enemy.chain.is_none_or(|it| it.frames_left.is_none()));
        assert_eq!(told.arguments(), position.arguments());
        compared += position.standing.incoming();
    });
    assert!(compared > 0);
}

#[test]
fn a_record_gives_back_what_each_player_was_shown() {
    let mut entrants = players(&versus(4));
    entrants[1].sight = SeatSight::Blank;
    let mut players = [flat(), flat()];
    let [a, b] = &mut players;
    let game = Recorder::<PuyoReferee>::new(versus(4), entrants).unwrap();
    let turns = turns_in(&play(game, &mut [a, b], false));
    for (seat, player) in players.iter().enumerate() {
        let own = turns.iter().filter(|turn| turn.seat == seat);
        assert!(own.map(|turn| &turn.position).eq(&player.seen));
        assert_eq!(player.seen[0].enemies.len(), 1 - seat);
    }
}

#[test]
fn an_error_or_a_panic_loses_the_game() {
    let failing = Fake::<Puyo>::new(|turn, _| match turn {
        3 => Err(DeciderError::new(ErrorKind::Failed, "out of ideas")),
        _ => Ok(0),
    });
    let panicking = Fake::<Puyo>::new(|turn, _| {
        if turn == 3 { Err(DeciderError::new(ErrorKind::Panicked, "out of ideas")) } else { Ok(0) }
    });
    for (mut loser, fault) in [(failing, ForfeitCause::Error), (panicking, ForfeitCause::Panic)] {
        let record = record::<PuyoReferee>(versus(1), &mut [&mut flat(), &mut loser]);
        record.verify().unwrap();
        let result = record.result;
        assert_eq!(
            (result.ending, result.winner, result.seats[1].moves),
            (Ending::Forfeit, Some(0), 2)
        );
        let forfeit = result.forfeit.unwrap();
        assert_eq!((forfeit.seat, forfeit.cause, &*forfeit.message), (1, fault, "out of ideas"));
    }
}

#[test]
fn setups_out_of_range_are_refused() {
    let usual = PuyoVersus::new(1);
    for (setup, cause) in [
        (PuyoVersus::new(65_536), "from 0 to 65535, not 65536"),
        (PuyoVersus { colors: 6, ..usual }, "3 to 5 colours"),
        (PuyoVersus { visible: 0, ..usual }, "visible pairs must be from 1 to 8"),
        (PuyoVersus { max_turns: 0, ..usual }, "move limit"),
    ] {
        let error = PuyoReferee::start(&Setup::PuyoVersus(setup)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
