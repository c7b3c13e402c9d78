use tumi_arena::stats::{Estimate, Hypothesis, Sample, SeedScores, Sprt, Timings};
use tumi_arena::tally::{MatchGame, MatchTally};
use tumi_arena::{Report, Seeds};
use tumi_rules::rng::Rng;

/// A match game that this seat won.
fn won_by(winner: Option<usize>) -> Report {
    let summary = serde_json::json!({ "ending": "top-out", "winner": winner, "seats": [] });
    serde_json::from_value(serde_json::json!({ "summary": summary, "cpu": [] })).unwrap()
}

#[track_caller]
fn assert_near(estimate: Option<Estimate>, expected: [f64; 3], tolerance: f64) {
    let Estimate { value, low, high } = estimate.unwrap();
    let near = [value, low, high].iter().zip(expected).all(|(a, b)| (a - b).abs() < tolerance);
    assert!(near, "{estimate:?} is not {expected:?}");
}

#[test]
fn a_mean_has_students_interval() {
    // The standard errors are sqrt(0.5) and sqrt(11 / 12), and t is 2.7764 and 2.2622.
    assert_near(Sample::from_iter(1..=5).mean(), [3.0, 1.0368, 4.9632], 1e-3);
    assert_near(Sample::from_iter(1..=10).mean(), [5.5, 3.3341, 7.6659], 1e-3);
    // Among many values t is 1.96, and this standard error is 1.
    let many = Sample::from_iter((0..250_000).map(|index| index % 2 * 1000));
    assert_near(many.mean(), [500.0, 498.04, 501.96], 1e-3);
    assert_eq!(Sample::from_iter([7]).mean().unwrap().high, f64::INFINITY);
    assert_eq!(Sample::default().mean(), None);
}

#[test]
fn a_share_has_wilsons_interval() {
    assert_near(Estimate::share(81, 263), [0.3080, 0.2553, 0.3662], 1e-4);
    assert_near(Estimate::share(0, 20), [0.0, 0.0, 0.1611], 1e-4);
    assert_eq!(Sample::from_iter([99_999, 100_000]).share_from(100_000), Estimate::share(1, 2));
}

#[test]
fn the_spread_is_the_farther_side_of_the_median() {
    let summary = |values: &[u32]| Sample::from_iter(values.to_vec()).median_spread().unwrap();
    assert_eq!(summary(&[27, 30, 24, 31, 34]).to_string(), "30 +/- 6");
    assert_eq!(summary(&[34, 34, 32, 52, 29]).to_string(), "34 +/- 18");
    assert_eq!(summary(&[1, 2, 3, 9]).to_string(), "2.5 +/- 6.5");
}

#[test]
fn timings_keep_the_mean_and_the_percentiles() {
    let mut halves = [Timings::default(), Timings::default()];
    (1..=1000).for_each(|ms| halves[ms % 2].add_nanoseconds(ms as u64 * 1_000_000));
    let [mut all, other] = halves;
    all.merge(&serde_json::from_str(&serde_json::to_string(&other).unwrap()).unwrap());
    assert_eq!((all.count(), all.mean_ms()), (1000, 500.5));
    assert!((981.0..=990.0).contains(&all.percentile_ms(99)));
}

#[test]
fn elo_comes_from_the_variance_between_pairs() {
    // A score of 0.75 is 400 log10(3) Elo. The pairs vary like 300 coin tosses, then like 100.
    assert_near(SeedScores([0, 0, 50, 0, 50]).score(), [0.75, 0.6980, 0.7956], 1e-4);
    assert_near(SeedScores([25, 0, 0, 0, 75]).elo(), [190.85, 112.85, 268.84], 0.1);
    let clean_sweep = SeedScores([0, 0, 0, 0, 20]).elo().unwrap();
    assert_eq!((clean_sweep.value, clean_sweep.low.round()), (f64::INFINITY, 287.0));
    assert_eq!(SeedScores::default().elo(), None);
}

#[test]
fn the_sequential_test_agrees_with_fastchess() {
    // The two logistic pentanomial cases of fastchess's own tests.
    for (bounds, pairs, llr) in [
        ("0.5,2.5", [223, 9863, 21_279, 10_037, 246], -3.07),
        ("0,2", [871, 26_175, 55_983, 26_678, 821], -4.98),
    ] {
        let test: Sprt = bounds.parse().unwrap();
        assert!(
            (test.llr(&SeedScores(pairs)) - llr).abs() < 0.01,
            "{}",
            test.llr(&SeedScores(pairs))
        );
        assert_eq!(test.verdict(&SeedScores(pairs)), Some(Hypothesis::H0));
    }
}

#[test]
fn the_sequential_test_waits_for_enough_pairs() {
    // Each pair won adds ln(0.5288 / 0.5) = 0.0559, and the bound is ln(19) = 2.944.
    let test: Sprt = "0,20".parse().unwrap();
    assert_eq!(test.verdict(&SeedScores([0, 0, 0, 0, 52])), None);
    assert_eq!(test.verdict(&SeedScores([0, 0, 0, 0, 53])), Some(Hypothesis::H1));
    assert_eq!(
        (test.llr(&SeedScores::default()), test.verdict(&SeedScores([0, 0, 1, 0, 0]))),
        (0.0, None)
    );
    assert!(
        ["5,5", "20,0", "0", "0,inf", "nan,1"].iter().all(|text| text.parse::<Sprt>().is_err())
    );
}

#[test]
fn the_sequential_test_of_single_games_keeps_its_error_rates() {
    let test: Sprt = "0,100".parse().unwrap();
    let mut rng = Rng::new(1);
    // 100 Elo are a score of 64.0%. A tenth of the games are draws.
    for (wins_in_1000, wrong) in [(450, Hypothesis::H1), (590, Hypothesis::H0)] {
        let mut verdict = || {
            let mut seeds = SeedScores::default();
            loop {
                let draw = rng.below(1000);
                seeds.0[if draw < wins_in_1000 { 4 } else { 2 * usize::from(draw >= 900) }] += 1;
                if let Some(verdict) = test.verdict(&seeds) {
                    return verdict;
                }
            }
        };
        let errors = (0..300).filter(|_| verdict() == wrong).count();
        assert!((4..=24).contains(&errors), "{errors} of 300 tests accept {wrong:?}");
    }
}

#[test]
fn a_match_tally_follows_each_ai_through_both_seats_in_any_order() {
    let [first_seat_wins, second_seat_wins, draw] = [Some(0), Some(1), None].map(won_by);
    let games = [&first_seat_wins, &second_seat_wins, &draw, &first_seat_wins, &first_seat_wins];
    let tally = |order: [usize; 5], one_sided| {
        let mut tally = MatchTally::new(one_sided);
        order.into_iter().for_each(|index| tally.add(MatchGame(index as u64), games[index]));
        tally
    };
    let forwards = tally([0, 1, 2, 3, 4], false);
    assert_eq!(
        (forwards.wins, forwards.draws, forwards.seeds),
        ([3, 1], 1, SeedScores([0, 1, 0, 0, 1]))
    );
    assert_eq!(tally([3, 0, 4, 2, 1], false), forwards);
    assert_eq!(tally([3, 0, 4, 2, 1], true).seeds, SeedScores([1, 0, 1, 0, 3]));
}

#[test]
fn seeds_are_numbers_and_ranges() {
    let seeds: Seeds = "9, 1-3,5".parse().unwrap();
    assert_eq!(Vec::from_iter(seeds.iter()), [1, 2, 3, 5, 9]);
    assert_eq!((seeds.count(), seeds.last(), seeds.to_string()), (5, 9, "1-3,5,9".into()));
    assert_eq!(format!("0-{}", u64::MAX).parse::<Seeds>().unwrap().count(), u64::MAX);
    for (text, cause) in
        [("5-1", "backwards"), ("1-5,5", "twice"), ("", "neither"), ("-1", "neither")]
    {
        assert!(text.parse::<Seeds>().unwrap_err().to_string().contains(cause));
    }
}
