//! Games in real time, against their own records.

use tumi_film::{Action, DROP, Film, Filmed, Live};
use tumi_game::{Entrant, MatchOptions, Record};
use tumi_rules::rng::Rng;
use tumi_search::guideline::Guideline;
use tumi_search::puyo::Puyo;

const PUYO_KEYS: &[&str] = &["left", "right", "turn-left", "turn-right", "down"];
const PIECE_KEYS: &[&str] =
    &["left", "right", "rotate", "rotate-back", "rotate-180", "tick", "hold"];

fn players() -> Vec<Entrant> {
    vec![Entrant::new(Entrant::PERSON), Entrant::new("random")]
}

fn start<G: Filmed>(rules: &str, seed: u64) -> Live<G> {
    let mut options = MatchOptions::default();
    options.rules = Some(rules.into());
    let setup = G::KIND.versus(&options).unwrap();
    Live::new(setup.with_seed(seed), players()).unwrap()
}

/// Seat 0 mashes `keys`, and seat 1 makes any move after a while. Gives what each saw at its moves.
fn mash<G: Filmed>(game: &mut Live<G>, keys: &[&str], seed: u64) -> Vec<String> {
    let (mut rng, mut seen) = (Rng::stream(seed, 0), Vec::new());
    let mut below = |count: usize| rng.next_u64() as usize % count;
    while game.log().result().is_none() {
        for _ in 0..below(12) {
            game.press(0, keys[below(keys.len())]).unwrap();
        }
        if below(3) == 0 && game.scene().seats[0].is_to_move {
            seen.push(game.position(0).unwrap().to_string());
            assert!(game.press(0, DROP).unwrap());
        }
        if below(3) == 0 && game.scene().seats[1].is_to_move {
            let position = game.position(1).unwrap();
            let moves = G::candidates(&position).unwrap();
            game.play(1, &G::label(&moves[below(moves.len())])).unwrap();
            seen.push(position.to_string());
        }
        let frame = game.scene().frame + below(20) as u32;
        game.run_to(frame).unwrap();
    }
    seen
}

fn replays_and_resumes<G: Filmed>(rules: &str, keys: &[&str]) {
    for seed in 1..=8 {
        let mut game = start::<G>(rules, seed);
        let seen = mash(&mut game, keys, seed);
        let text = game.log().record().unwrap().encode();
        assert!(text.contains(r#""version":2"#));
        let record = Record::decode(text.as_bytes()).unwrap();
        let turns = record.turns::<G::Referee>().unwrap();
        assert_eq!(Vec::from_iter(turns.iter().map(|it| it.position.to_string())), seen, "{rules}");
        let film = Film::new::<G>(&record, &turns, 1..=turns.len());
        assert_eq!(film.shots.iter().filter(|it| it.action == Action::Place).count(), seen.len());
        for risen in film.shots.iter().filter(|it| it.action == Action::Nuisance) {
            let shown = film.until(risen.end()).iter().rfind(|it| it.seat == risen.seat);
            assert_eq!(shown.unwrap().caption, risen.caption, "{rules}");
        }
        let cut = Record::decode(&text.as_bytes()[..text.len() / 2]).unwrap_err().to_string();
        assert!(cut.contains("it is cut off in line "), "{cut}");

        let number = seen.len() / 2;
        let (next, mut resumed) =
            (&record.moves[number - 1], Live::<G>::resume(&record, number, players()).unwrap());
        assert!(resumed.scene().seats[next.seat].is_to_move);
        resumed.run_to(next.frame.unwrap()).unwrap();
        assert_eq!(resumed.position(next.seat).unwrap().to_string(), seen[number - 1]);
        let mut left = resumed.clone();
        left.resign(0).unwrap();
        let left = Live::<G>::resume(&left.log().record().unwrap(), number, players()).unwrap();
        let sight = |game: &Live<G>| [0, 1].map(|seat| game.position(seat).unwrap().to_string());
        assert_eq!((sight(&left), left.log().result()), (sight(&resumed), None));
        assert!(Live::<G>::resume(&record, seen.len() + 1, players()).is_err());
        mash(&mut resumed, keys, seed + 100);
        resumed.log().record().unwrap().verify().unwrap();
    }
}

#[test]
fn a_puyo_game_of_any_keys_replays_and_resumes() {
    for rules in ["tsu,pop=3", "fever-pairs,rows=8", "classic"] {
        replays_and_resumes::<Puyo>(rules, PUYO_KEYS);
    }
}

#[test]
fn a_guideline_game_of_any_keys_replays_and_resumes() {
    for rules in ["ppt", "tetrio", "jstris,pace=9"] {
        replays_and_resumes::<Guideline>(rules, PIECE_KEYS);
    }
}

#[test]
fn a_piece_kicks_off_the_wall_and_holds_once() {
    let mut game = start::<Guideline>("ppt", 1);
    let hand = |game: &mut Live<_>| game.scene().seats.swap_remove(0).hand.unwrap();
    let first = hand(&mut game);
    assert!(game.press(0, "hold").unwrap() && !game.press(0, "hold").unwrap());
    assert_eq!(hand(&mut game).held.map(String::from), Some(first.piece));

    game.press(0, "rotate").unwrap();
    while game.press(0, "left").unwrap() {}
    assert!(game.press(0, "rotate-back").unwrap());
    assert_eq!(hand(&mut game).places.iter().map(|place| place % 10).min(), Some(0));
    assert!(game.press(0, "up").unwrap_err().to_string().contains("give left, right"));
}

#[test]
fn a_player_may_give_up_at_any_moment_but_time_never_runs_back() {
    let mut game = start::<Puyo>("tsu", 1);
    game.run_to(50).unwrap();
    game.press(0, DROP).unwrap();
    assert!(game.run_to(49).unwrap_err().to_string().contains("must be from 50"));
    game.resign(0).unwrap();
    let text = game.log().record().unwrap().encode();
    assert_eq!(Record::decode(text.as_bytes()).unwrap().result.winner, Some(1));
    let early = Record::decode(text.replace(r#""frame":50"#, r#""frame":5"#).as_bytes());
    assert!(early.unwrap_err().to_string().starts_with("move 1: the frame must be from 12"));
}
