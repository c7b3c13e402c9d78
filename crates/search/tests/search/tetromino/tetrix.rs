use tumi_rules::tetromino::Script;
use tumi_search::tetromino::{Tetrix, TetrominoDecider};
use tumi_search::{Ai, Verdict};

use super::{best, choices, decision, games, played, position};

#[test]
fn tetrix_choices() {
    insta::assert_snapshot!(choices::<Tetrix>());
}

#[test]
fn tetrix_games() {
    let options = [
        "preset=h11:c10:k1",
        "preset=baseline,divisor=10",
        "preset=h11:c'10:w2",
        "preset=h11:c10:v1",
        "preset=s0:h11:c10:k1",
    ];
    insta::assert_snapshot!(games::<Tetrix>(&options, 1000, 3));
}

#[test]
fn options_say_what_a_preset_says_and_override_it() {
    let result = |options| played::<Tetrix>(options, Script::seeded(3, 1000), 3).counters();
    let spelt_out = result("h=6,c=5,depth=4,cover=w,cw=2,reward=multi");
    assert_eq!(result("preset=h6:c'5:w2:s0"), spelt_out);
    assert_eq!(result("preset=h1:c'5:v2:s0,h=6,cover=w"), spelt_out);
    assert_ne!(result(""), spelt_out);
}

#[test]
fn a_bad_preset_names_its_part() {
    for (label, part) in
        [("h11:x3", "x3"), ("h", "h"), ("h1001", "h1001"), ("v1:k2", "k2"), ("s1", "s1")]
    {
        let message = Tetrix::with_options(&format!("preset={label}")).unwrap_err().to_string();
        assert!(message.contains(&format!("{part:?}: give baseline")), "{message}");
    }
}

#[test]
fn it_prunes_to_the_tutorials_candidates_and_ranks_them() {
    let decision = decision(&mut Tetrix::with_options("").unwrap(), &position("", "IO"));
    let verdicts: Vec<_> = decision.ranked().iter().map(|judged| judged.verdict).collect();
    let expected = (1..=14).rev().map(Verdict::Scored).chain([Verdict::Pruned(0); 3]);
    assert_eq!(verdicts, expected.collect::<Vec<_>>());
}

#[test]
fn the_hosts_order_does_not_change_the_choice() {
    let mut position = position("", "OOO");
    let choice = best::<Tetrix>("", &position);
    position.candidates = Some(position.moves().into_iter().rev().collect());
    assert_eq!(best::<Tetrix>("", &position), choice);
}

#[test]
fn offered_none_of_its_own_it_goes_by_one_piece_utility() {
    let mut position = position("#########./#########.", "IO");
    let mut tetrix = Tetrix::with_options("").unwrap();
    tetrix.init_evaluator(&position, &Default::default());
    let mut others = position.moves();
    others.retain(|candidate| !tetrix.prepare_evaluate(0, &position, candidate));
    position.candidates = Some(others);
    let decision = decision(&mut tetrix, &position);
    assert_eq!(decision.ignored_passes, [0]);
    assert_eq!(decision.best().unwrap().to_string(), "j1j2j3j4");
}
