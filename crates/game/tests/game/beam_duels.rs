//! Whole duels of `beam`: its strength on each clock, its chance of winning, its styles and levels.

use tumi_game::{PuyoReferee, PuyoVersus, Referee, Refereed, SeatSight, Setup, State};
use tumi_search::puyo::Puyo;
use tumi_search::{Stop, decide, open_builtin};

const STYLES: [&str; 4] = ["rusher", "balanced", "builder", "counter"];

/// What the first player did in a game.
#[derive(Default)]
struct Duel {
    has_won: bool,
    /// Its chance of winning before each move, in per cent.
    chances: Vec<f64>,
    /// The move of its first chain that made 4 nuisance or more, or else its last move.
    first_attack: u32,
    /// The steps of each such chain.
    attacks: Vec<u32>,
}

fn duels(specs: [&str; 2], count: u64) -> Vec<Duel> {
    duels_in(("tsu", SeatSight::Full), specs, count)
}

fn wins(duels: &[Duel]) -> usize {
    duels.iter().filter(|duel| duel.has_won).count()
}

/// Duels under `rules`, of which the first player has this `sight`.
fn duels_in((rules, sight): (&str, SeatSight), specs: [&str; 2], count: u64) -> Vec<Duel> {
    let mut players = specs.map(|spec| open_builtin::<Puyo>(&spec.parse().unwrap()).unwrap());
    let play = |seed| {
        let setup = PuyoVersus { rules: rules.parse().unwrap(), ..PuyoVersus::new(seed) };
        let mut referee = PuyoReferee::start(&Setup::PuyoVersus(setup)).unwrap();
        let mut duel = Duel::default();
        while let State::ToMove(seat) = referee.state() {
            let (sight, ai) = ([sight, SeatSight::Full][seat], &mut *players[seat]);
            let position = PuyoReferee::restrict(referee.position(seat), sight);
            let best = *decide(ai, &position, &Stop::never()).unwrap().best().unwrap();
            if seat == 0 {
                let terms = ai.explain(&position, &best).unwrap().unwrap().terms;
                duel.chances.extend(terms.iter().filter(|it| it.name == "win").map(|it| it.value));
                duel.first_attack += u32::from(duel.attacks.is_empty());
                let chain = position.rules.resolve(&best.after);
                duel.attacks.extend((chain.score >= 280).then_some(chain.steps));
            }
            referee.step(best.placement).unwrap();
        }
        duel.has_won = matches!(referee.state(), State::Over(end) if end.winner == Some(0));
        duel
    };
    (61_000..61_000 + count).map(play).collect()
}

#[test]
fn the_chance_of_winning_comes_true_about_as_often_as_it_says() {
    // The chance is that against its equal. One more field in the beam keeps the two from mirroring.
    let duels = duels(["beam,level=8,overlook=0", "beam,level=8,overlook=0,width=5"], 60);
    for band in [0.0..30.0, 30.0..75.0, 75.0..101.0] {
        let moves = duels.iter().flat_map(|duel| duel.chances.iter().map(|&it| (it, duel.has_won)));
        let moves: Vec<_> = moves.filter(|(chance, _)| band.contains(chance)).collect();
        let said = moves.iter().map(|it| it.0).sum::<f64>() / moves.len() as f64;
        let won = 100.0 * moves.iter().filter(|it| it.1).count() as f64 / moves.len() as f64;
        // The moves of a game share its result, so 60 games tell a share to about 13 points.
        assert!((said - won).abs() < 15.0, "it said {said:.0}% and won {won:.0}%");
    }
}

// A coin wins 16 of 20 once in 170 tries, and 32 of 40 once in 11,000.
#[test]
fn each_style_beats_rensa_yomi() {
    for style in STYLES {
        let duels =
            duels([&format!("beam,level=8,overlook=0,style={style}"), "rensa-yomi,width=6"], 20);
        assert!(wins(&duels) >= 16, "{style} won {}", wins(&duels));
    }
}

#[test]
fn it_beats_a_plain_player_on_any_clock_whether_told_or_not() {
    for rules in ["tsu", "tsu,clock=turns", "tsu,step-frames=30", "tsu,move-frames=150"] {
        for sight in [SeatSight::Full, SeatSight::NoRules] {
            let won = wins(&duels_in((rules, sight), ["beam,level=8,overlook=0", "greedy"], 40));
            assert!(won >= 32, "{won} under {rules} with the sight {sight:?}");
        }
    }
}

#[test]
fn a_beginner_beats_level_1_but_not_level_4() {
    assert!(wins(&duels(["greedy,fire=1", "beam,level=1"], 60)) >= 38);
    assert!(wins(&duels(["beam,level=4", "greedy,fire=1"], 200)) >= 160);
}

#[test]
fn against_a_patient_enemy_each_style_shows_its_character() {
    let [rusher, balanced, builder, counter] = STYLES.map(|style| {
        let player = format!("beam,level=8,overlook=0,style={style}");
        duels([&player, "beam,level=8,overlook=0,style=counter,width=5"], 16)
    });
    let wait = |duels: &[Duel]| duels.iter().map(|duel| duel.first_attack).sum::<u32>();
    assert!(wait(&rusher) < wait(&balanced));
    assert!(wait(&balanced) < wait(&builder).min(wait(&counter)));
    let mean_steps = |duels: &[Duel]| {
        let steps = duels.iter().flat_map(|duel| &duel.attacks);
        f64::from(steps.clone().sum::<u32>()) / steps.count() as f64
    };
    assert!(mean_steps(&builder) > mean_steps(&counter) + 1.0);
}
