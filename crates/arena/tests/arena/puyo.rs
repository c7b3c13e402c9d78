use tumi_arena::puyo::{Effect, ScoredStep};
use tumi_arena::{Ending, Fault, PuyoSolo, PuyoVersus, Refereed, Setup, Sight, Turn, play};
use tumi_rules::puyo::{Field, MarginTime, Queue, Row13, frames};
use tumi_search::puyo::{Position, Puyo, RensaYomi, Standing};
use tumi_search::{Ai, DeciderError, ErrorKind};

use crate::fakes::{Fake, fight, flat, job, record, tower};

fn versus(seed: u64) -> Setup {
    Setup::PuyoVersus(PuyoVersus::new(seed))
}

fn effects_of<'a>(turns: &'a [Turn<Puyo>], seat: usize) -> impl Iterator<Item = &'a Effect> {
    turns.iter().filter(move |turn| turn.played.seat == seat).map(|turn| &turn.effect)
}

fn chain_end(effect: &Effect) -> u32 {
    effect.landed_frame + effect.steps.iter().map(|it| frames::chain_step(&it.step)).sum::<u32>()
}

/// Calls `check` on every turn of some real fights, with all the turns of its game.
fn in_fights(mut check: impl FnMut(&Turn<Puyo>, &[Turn<Puyo>])) {
    for seed in 1..=6 {
        // Margin time comes early in half of them.
        let margin_frame = if seed % 2 == 0 { 600 } else { u32::MAX };
        let record = fight(PuyoVersus { margin_frame, ..PuyoVersus::new(seed) });
        let turns = record.turns::<Puyo>().unwrap();
        turns.iter().for_each(|turn| check(turn, &turns));
    }
}

#[test]
fn a_solo_game_ends_at_the_target_the_limit_or_death() {
    let solo = |setup| {
        let mut ai = RensaYomi::with_options("").unwrap();
        record::<Puyo>(Setup::PuyoSolo(setup), &mut [&mut ai])
    };
    let reached = solo(PuyoSolo { target: 2000, ..PuyoSolo::new(1) });
    let last = reached.turns::<Puyo>().unwrap().pop().unwrap().effect;
    let chain = last.landed.resolve(Row13::default());
    let seat = reached.result.seats[0];
    assert_eq!((reached.result.ending, reached.result.winner), (Ending::Target, None));
    assert_eq!((seat.chains, seat.score), (chain.steps, chain.score));
    assert!(seat.score >= 2000);

    let limited = solo(PuyoSolo { max_moves: 7, ..PuyoSolo::new(1) }).result;
    assert_eq!((limited.ending, limited.seats[0].moves), (Ending::Limit, 7));

    let died = record::<Puyo>(Setup::PuyoSolo(PuyoSolo::new(0)), &mut [&mut tower()]).result;
    assert_eq!((died.ending, died.seats[0].moves), (Ending::TopOut, 6));
}

#[test]
fn a_solo_player_sees_its_pairs_and_the_colors_and_nothing_else() {
    let mut player = flat();
    let setup = PuyoSolo { colors: 3, max_moves: 300, ..PuyoSolo::new(9) };
    let result = record::<Puyo>(Setup::PuyoSolo(setup), &mut [&mut player]).result;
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
    let mut referee = Puyo::referee(&versus(0)).unwrap();
    assert_eq!(referee.turn(), Ok(0));
    referee.play("1R").unwrap();
    assert_eq!(referee.turn(), Ok(1));
    let enemy = &referee.position(1).enemies[0];
    assert_eq!((enemy.field, &enemy.state.queue), (Field::EMPTY, &Queue::new(0).pairs(0, 3)));
    referee.play("3U").unwrap();

    let landings: Vec<_> = referee.effects().iter().map(|it| it.landed_frame).collect();
    assert_eq!(landings, [12 + 50, 12 + 44]);
    assert_eq!(referee.turn(), Ok(1));
    let enemy = &referee.position(1).enemies[0];
    assert_eq!(enemy.field.to_string(), "RR....");
    assert_eq!(enemy.state.queue, Queue::new(0).pairs(1, 2));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut referee = Puyo::referee(&Setup::PuyoSolo(PuyoSolo::new(0))).unwrap();
    (0..6).for_each(|_| referee.play("2U").unwrap());
    let before = referee.position(0);
    assert!(referee.play("1U").unwrap_err().contains("cannot reach 1U"));
    assert!(referee.play("7U").unwrap_err().contains("not a placement"));
    assert_eq!((referee.position(0), referee.effects().len()), (before, 6));
}

#[test]
fn deaths_in_one_frame_and_the_turn_limit_are_draws() {
    let ended = |setup, a: &mut Fake<Puyo>, b: &mut Fake<Puyo>| {
        let result = record::<Puyo>(setup, &mut [a, b]).result;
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
    let record = record::<Puyo>(versus(3), &mut [&mut a, &mut b]);
    let turns = record.turns::<Puyo>().unwrap();
    let first_attack = |seat| {
        let mut steps = effects_of(&turns, seat).flat_map(|effect| &effect.steps);
        steps.find(|step| step.offset + step.sent > 0).unwrap()
    };
    assert_eq!(first_attack(0), first_attack(1));
    assert_eq!(first_attack(0).offset, 0);
}

#[test]
fn each_turn_takes_the_frames_of_its_phases() {
    in_fights(|turn, turns| {
        let effect = &turn.effect;
        let placing = frames::placing(&turn.position.field, effect.placement);
        assert_eq!(effect.landed_frame, effect.decided_frame + placing);
        let mut own = effects_of(turns, turn.played.seat);
        let Some(next) = own.find(|next| next.decided_frame > effect.decided_frame) else { return };
        let popped = effect.landed.resolve(Row13::default()).field;
        let drop = frames::nuisance_drop(&popped, effect.drop.map_or(0, |drop| drop.count));
        assert_eq!(next.decided_frame, chain_end(effect) + drop + frames::NEW_PAIR);
    });
}

#[test]
fn nuisance_is_neither_lost_nor_dropped_before_its_chain_ends() {
    let (mut pending, mut offset, mut full_drops) = (0, 0, 0);
    in_fights(|turn, turns| {
        let (seat, now) = (turn.played.seat, turn.effect.decided_frame);
        let steps =
            |seat| effects_of(turns, seat).flat_map(|it| &it.steps).filter(|it| it.frame <= now);
        let received: u32 = steps(1 - seat).map(|step| step.sent).sum();
        let cancelled: u32 = steps(seat).map(|step| step.offset).sum();
        let drops = effects_of(turns, seat).filter_map(|effect| effect.drop);
        let fallen: u32 = drops.filter(|drop| drop.frame <= now).map(|drop| drop.count).sum();
        let standing = turn.position.standing;
        assert_eq!(standing.due(), received - cancelled - fallen);

        let running = effects_of(turns, 1 - seat).filter(|effect| chain_end(effect) > now);
        let unfinished = running.flat_map(|effect| &effect.steps).filter(|step| step.frame <= now);
        assert_eq!(
            standing.pending,
            unfinished.map(|step| step.sent).sum::<u32>().min(standing.due())
        );
        let dropped = turn.effect.drop.map_or(0, |drop| drop.count);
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
    let turns = record.turns::<Puyo>().unwrap();
    for Turn { position, effect, .. } in &turns {
        let rate = margin.points_per_nuisance(effect.decided_frame);
        assert_eq!(position.rules.points_per_nuisance, rate);
        let mut points = position.standing.leftover_points;
        let mut bonus = if position.standing.all_clear { 30 } else { 0 };
        for ScoredStep { frame, step, offset, sent, .. } in &effect.steps {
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
    record::<Puyo>(versus(seed.into()), &mut [&mut clearer, &mut other]);
    let standing = clearer.seen[2].standing;
    assert_eq!((standing.all_clear, standing.leftover_points), (true, 40));
    assert!(!clearer.seen[1].standing.all_clear);
    assert_eq!(other.seen[3].enemies[0].state.standing, standing);
}

#[test]
fn an_enemy_mid_chain_shows_exactly_what_is_left_of_it() {
    let (mut floating, mut chaining) = (0, 0);
    in_fights(|turn, turns| {
        let (now, enemy) = (turn.effect.decided_frame, &turn.position.enemies[0]);
        let mut effects = effects_of(turns, 1 - turn.played.seat);
        let Some(effect) = effects.find(|it| (it.landed_frame..chain_end(it)).contains(&now))
        else {
            // A chain that the end of the game cut short has fewer steps on record.
            let cut_short = effects_of(turns, 1 - turn.played.seat).last();
            assert!(
                enemy.state.chain.is_none() || cut_short.is_some_and(|it| it.landed_frame <= now)
            );
            return;
        };
        let steps = effect.landed.trace(0, Row13::default());
        let chain = enemy.state.chain.unwrap();
        let scored = effect.steps.iter().filter(|step| step.frame <= now).count();
        assert_eq!(chain.steps_scored, Some(scored as u32));
        assert_eq!(chain.frames_left, Some(effect.landed_frame + frames::chain(&steps) - now));
        assert_eq!(enemy.field.trace(scored as u32, Row13::default()), steps[scored..]);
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
        let blank = Puyo::restrict(position.clone(), Sight::Blank);
        assert_eq!((blank.standing, blank.enemies.len()), (Standing::default(), 0));
        assert_eq!((blank.field, &blank.queue), (position.field, &position.queue));

        let told = Puyo::restrict(position.clone(), Sight::Arguments);
        let enemy = &told.enemies[0].state;
        assert_eq!((told.rules.colors.len(), told.standing.leftover_points), (0, 0));
        assert!(enemy.queue.is_empty() && enemy.chain.is_none_or(|it| it.frames_left.is_none()));
        assert_eq!(told.arguments(), position.arguments());
        compared += position.standing.due();
    });
    assert!(compared > 0);
}

#[test]
fn a_record_gives_back_what_each_player_was_shown() {
    let mut job = job(versus(4));
    job.players[1].sight = Sight::Blank;
    let mut players = [flat(), flat()];
    let [a, b] = &mut players;
    let played = play::<Puyo>(&job, &mut [a, b]).unwrap();
    let turns = played.record.turns::<Puyo>().unwrap();
    for (seat, player) in players.iter().enumerate() {
        let own = turns.iter().filter(|turn| turn.played.seat == seat);
        assert!(own.map(|turn| &turn.position).eq(&player.seen));
        assert_eq!(player.seen[0].enemies.len(), 1 - seat);
        assert_eq!(played.cpu[seat].count(), player.seen.len() as u64);
    }
}

#[test]
fn an_error_or_a_panic_loses_the_game() {
    let failing = Fake::<Puyo>::new(|turn, _| match turn {
        3 => Err(DeciderError::new(ErrorKind::Failed, "out of ideas")),
        _ => Ok(0),
    });
    let panicking =
        Fake::<Puyo>::new(|turn, _| if turn == 3 { panic!("out of ideas") } else { Ok(0) });
    for (mut loser, fault) in [(failing, Fault::Error), (panicking, Fault::Panic)] {
        let record = record::<Puyo>(versus(1), &mut [&mut flat(), &mut loser]);
        record.verify().unwrap();
        let result = record.result;
        assert_eq!(
            (result.ending, result.winner, result.seats[1].moves),
            (Ending::Forfeit, Some(0), 2)
        );
        let forfeit = result.forfeit.unwrap();
        assert_eq!((forfeit.seat, forfeit.fault, &*forfeit.message), (1, fault, "out of ideas"));
    }
}

#[test]
fn setups_out_of_range_are_refused() {
    let usual = PuyoVersus::new(1);
    for (setup, cause) in [
        (PuyoVersus::new(65_536), "from 0 to 65535, not 65536"),
        (PuyoVersus { colors: 6, ..usual }, "3 to 5 colours"),
        (PuyoVersus { visible: 0, ..usual }, "visible pairs must be from 1 to 3"),
        (PuyoVersus { max_turns: 0, ..usual }, "move limit"),
    ] {
        let error = Puyo::referee(&Setup::PuyoVersus(setup)).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
