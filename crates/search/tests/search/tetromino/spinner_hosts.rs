//! `spinner` in hosts whose movement, ceiling, clock or pay are not the usual ones.

use tumi_rules::guideline::{Dealer, Lock, Matrix, Randomizer, Rules, State};
use tumi_rules::rng::Rng;
use tumi_search::tetromino::{Candidate, Position, Spinner, Tetromino, perfect_clear};
use tumi_search::{Ai, Outcome, Stop, decide};

use super::best;

const QUICK: &str = "width=6,guess_width=0";

/// Each lock of a game alone under the `true_rules`, with the stack's height after it. The AI is
/// told the rules `told`, and gets the true moves as its candidates.
fn hosted(told: &str, true_rules: &str, pieces: usize) -> Vec<(Lock, usize)> {
    let [told, rules] = [told, true_rules].map(|spec| spec.parse::<Rules>().unwrap());
    let (mut ai, mut dealer) =
        (Spinner::with_options(QUICK).unwrap(), Dealer::new(Randomizer::Bag, 1));
    let mut state = State::default();
    let mut play = || {
        dealer.by_ref().take(6 - state.queue.len()).for_each(|piece| state.reveal(piece));
        let mut position = Position::of_guideline(told, &state);
        position.candidates = Some(state.moves(&rules));
        let chosen = *decide::<Tetromino, _>(&mut ai, &position, &Stop::never()).unwrap().best()?;
        let lock = state.advance(&rules, chosen, 0, |_| 0);
        (!lock.tops_out).then_some((lock, state.matrix.stack_height()))
    };
    (0..pieces).map_while(|_| play()).collect()
}

fn case(text: &str) -> (Position, Candidate) {
    let position = text.parse().unwrap();
    let chosen = best::<Spinner>("", &position).parse().unwrap();
    (position, chosen)
}

#[test]
fn it_stays_low_in_a_host_that_offers_fewer_moves_than_it_told_of() {
    for rules in ["soft-drop=no,lock-out=any", "kicks=none,spins=none,hold=no,turn-keys=right"] {
        let game = hosted("ppt", rules, 600);
        let highest = game.iter().map(|&(_, height)| height).max().unwrap();
        assert!(game.len() == 600 && highest <= 16, "{rules}: {highest} in {}", game.len());
    }
}

#[test]
fn it_lives_under_heavy_gravity_and_with_slow_keys() {
    for rules in ["gravity=20000", "move-delay=600", "spawn-column=a,soft-drop=no"] {
        assert_eq!(hosted(rules, rules, 200).len(), 200, "{rules}");
    }
}

#[test]
fn it_clears_four_rows_where_only_that_pays() {
    let plain = "soft-drop=no,combo=0,back-to-back=0,perfect-clear=0";
    let fours = |pay: &str| {
        let rules = format!("{plain},{pay}");
        hosted(&rules, &rules, 300).iter().filter(|(lock, _)| lock.cleared == 4).count()
    };
    let counts = ["attack=0+0+0+4", "attack=1+2+3+0,score=40+100+300+1200", "score=100+200+300+0"]
        .map(fours);
    assert!(counts[0] >= 20 && counts[1] >= 20 && counts[2] <= 5, "{counts:?}");
}

#[test]
fn it_raises_no_tower_when_it_is_alone() {
    let (_, chosen) = case(include_str!("cases/towers.position"));
    assert!(chosen.placement.top() < 12, "{chosen}");
}

#[test]
fn it_knows_which_keys_are_too_slow_for_the_garbage() {
    let (position, chosen) = case(include_str!("cases/garbage-before-lock.position"));
    assert!(position.is_fatal("e19f18f19g19".parse().unwrap()) && !position.is_fatal(chosen));
    assert_eq!(position.moves().into_iter().filter(|&it| !position.is_fatal(it)).count(), 13);
}

#[test]
fn a_game_that_the_garbage_ends_is_lost() {
    let position = include_str!("cases/lost-to-garbage.position").parse().unwrap();
    let decision =
        decide::<Tetromino, _>(&mut Spinner::with_options("").unwrap(), &position, &Stop::never());
    assert_eq!(decision.unwrap().outcome, Outcome::OnlyFatal);
}

#[test]
fn it_takes_a_perfect_clear_in_sight_if_the_rules_pay_for_it() {
    let text = include_str!("cases/perfect-clear.position");
    let clears = |rules: &str| {
        let position: Position = format!("{text}\nrules: {rules}").parse().unwrap();
        let (&rules, mut state) = position.state().unwrap();
        (0..3).any(|_| {
            let chosen = best::<Spinner>("", &Position::of_guideline(rules, &state));
            state.advance(&rules, chosen.parse().unwrap(), 0, |_| 0).is_perfect_clear
        })
    };
    assert!(clears("ppt") && clears("jstris") && !clears("perfect-clear=0"));
}

/// Whether some moves empty the board within its lowest `rows`, by trying them all.
fn can_clear(state: &State, rows: usize) -> bool {
    state.moves(&Rules::PPT).into_iter().filter(|it| it.placement.top() < rows).any(|chosen| {
        let mut after = *state;
        let lock = after.advance(&Rules::PPT, chosen, 0, |_| 0);
        lock.is_perfect_clear || can_clear(&after, rows - lock.cleared as usize)
    })
}

#[test]
fn the_search_for_a_perfect_clear_finds_all_that_trying_every_move_does() {
    let (mut rng, mut found) = (Rng::new(1), 0);
    for _ in 0..100 {
        // Six pieces of some perfect clear leave a room, which four of five other pieces may fill.
        let pieces: Vec<_> = Dealer::new(Randomizer::Bag, rng.next_u64()).take(11).collect();
        let mut state = State::new(Matrix::default(), &pieces);
        let moves = perfect_clear(&Rules::PPT, &state, 100_000).unwrap();
        let lock = |&chosen| state.advance(&Rules::PPT, chosen, 0, |_| 0).cleared as usize;
        let rows = 4 - moves.iter().take(6).map(lock).sum::<usize>();
        let others: Vec<_> = Dealer::new(Randomizer::Uniform, rng.next_u64()).take(5).collect();
        let mut state = State::new(state.matrix, &others);
        let moves = perfect_clear(&Rules::PPT, &state, u64::MAX);
        // The search may find more, since it lets the held piece go last.
        assert!(moves.is_some() || !can_clear(&state, rows), "{state:?}");
        for chosen in moves.into_iter().flatten() {
            assert!(state.queue.is_empty() || state.moves(&Rules::PPT).contains(&chosen));
            state.advance(&Rules::PPT, chosen, 0, |_| 0);
            found += u32::from(state.matrix.is_clear());
            assert!(state.matrix.stack_height() <= 4);
        }
    }
    assert!((15..90).contains(&found), "{found}");
}
