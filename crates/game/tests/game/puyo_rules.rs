//! Puyo under other rules than Tsu, and in the rain.

use tumi_game::puyo::PuyoEvent;
use tumi_game::{
    Ending, PuyoReferee, PuyoSolo, PuyoVersus, Rain, Record, Referee, Refereed, SeatSight, Setup,
    State,
};
use tumi_rules::puyo::Rules;
use tumi_search::puyo::Position;

use crate::fakes::fight;

fn solo(spec: &str, rain: Option<&str>) -> PuyoReferee {
    let rain = rain.map(|rain| rain.parse().unwrap());
    let setup = PuyoSolo { rules: spec.parse().unwrap(), rain, ..PuyoSolo::new(0) };
    PuyoReferee::start(&Setup::PuyoSolo(setup)).unwrap()
}

/// For each turn of some fights: the position, the offset and sent nuisance, and what fell.
fn turns_of_fights(spec: &str) -> Vec<(Position, Option<[u32; 2]>, u32)> {
    let mut turns = Vec::new();
    for seed in 1..=4 {
        let record = fight(PuyoVersus { rules: spec.parse().unwrap(), ..PuyoVersus::new(seed) });
        assert_eq!(Record::decode(record.encode().as_bytes()).unwrap(), record);
        for turn in record.turns::<PuyoReferee>().unwrap() {
            let (mut attack, mut fallen) = (None, 0);
            for event in turn.events {
                match event.kind {
                    PuyoEvent::Popped(step) => {
                        let [offset, sent] = attack.unwrap_or([0; 2]);
                        attack = Some([offset + step.offset, sent + step.sent]);
                    }
                    PuyoEvent::NuisanceFell { count, after, .. } => {
                        assert_eq!(turn.position.rules.check_field(&after), Ok(()));
                        fallen = count;
                    }
                    _ => {}
                }
            }
            turns.push((turn.position, attack, fallen));
        }
    }
    turns
}

#[test]
fn a_tower_loses_only_in_a_death_column_and_sooner_in_fewer_rows() {
    let moves_until_lost = |spec, placement: &str| {
        let mut game = solo(spec, None);
        while game.step(placement.parse().unwrap()).is_ok() {}
        let State::Over(result) = game.state() else { return None };
        (result.ending == Ending::TopOut).then_some(result.seats[0].moves)
    };
    assert_eq!(moves_until_lost("tsu", "4U"), None);
    assert_eq!(moves_until_lost("fever-pairs", "4U"), Some(6));
    assert_eq!(moves_until_lost("tsu,spawn=4,rows=8", "4U"), Some(4));
}

#[test]
fn without_offsetting_everything_is_sent() {
    let turns = turns_of_fights("classic");
    let answers = turns.iter().filter(|(position, ..)| position.standing.incoming() > 0);
    let attacks: Vec<_> = answers.filter_map(|turn| turn.1).collect();
    assert!(!attacks.is_empty() && attacks.iter().all(|&[offset, _]| offset == 0));
}

#[test]
fn with_continuous_offsetting_nothing_falls_in_a_turn_that_pops() {
    let turns = turns_of_fights("fever-pairs");
    assert_eq!(turns[0].0.rules.points_per_nuisance, 120);
    assert!(turns.iter().all(|(_, attack, fallen)| attack.is_none() || *fallen == 0));
    let is_held_back = |(position, attack, _): &(Position, Option<[u32; 2]>, u32)| {
        attack.is_some_and(|[offset, _]| offset < position.standing.committed)
    };
    assert!(turns.iter().any(is_held_back));
}

#[test]
fn the_drop_cap_is_that_of_the_rules() {
    let most = |spec| turns_of_fights(spec).iter().map(|turn| turn.2).max().unwrap();
    assert_eq!(most("tsu,drop-cap=7,rows=9,hidden-row=none"), 7);
    assert!(most("tsu,drop-cap=none") > 30);
}

#[test]
fn rain_is_shown_for_its_move_and_falls_after_it() {
    let mut game = solo("tsu,pop=6", Some("6/3"));
    let mut seen = Vec::new();
    for placement in ["1U", "2U", "4U", "5U", "6U", "3U", "1U"] {
        let position = game.position(0);
        seen.push((position.standing.committed, position.field.nuisance_count()));
        game.step(placement.parse().unwrap()).unwrap();
    }
    assert_eq!(seen, [(0, 0), (0, 0), (6, 0), (0, 6), (0, 6), (6, 6), (0, 12)]);
    assert_eq!(solo("tsu", Some("2/1")).position(0).standing.committed, 2);
    for text in ["6", "0/6", "6/0", "6/6/6", "-1/6"] {
        assert!(text.parse::<Rain>().is_err(), "{text}");
    }
}

#[test]
fn a_player_who_is_not_told_the_rules_gets_tsu_and_the_true_landings() {
    let mut game = solo("classic,spawn=5", None);
    for _ in 0..6 {
        game.step("4U".parse().unwrap()).unwrap();
    }
    let told = game.position(0);
    assert_eq!(told.legal().len(), 6);
    for sight in [SeatSight::NoRules, SeatSight::Arguments, SeatSight::Blank] {
        let seen = PuyoReferee::restrict(told.clone(), sight);
        assert_eq!((seen.rules.to_string(), seen.legal()), ("tsu".into(), told.legal()));
    }
    let tsu = solo("tsu", None).position(0);
    assert_eq!(PuyoReferee::restrict(tsu.clone(), SeatSight::NoRules), tsu);
}

#[test]
fn a_setup_names_its_rules_only_if_they_are_not_tsu() {
    let json = |rules| serde_json::to_string(&PuyoSolo { rules, ..PuyoSolo::new(0) }).unwrap();
    let plain = r#"{"seed":0,"colors":4,"visible":2,"max_moves":50,"target":80000"#;
    assert_eq!(json(Rules::TSU), format!("{plain}}}"));
    assert_eq!(json(Rules::CLASSIC), format!(r#"{plain},"rules":"classic"}}"#));
    let unsound = serde_json::from_str::<PuyoSolo>(&format!(r#"{plain},"rules":"pop=9"}}"#));
    assert!(unsound.unwrap_err().to_string().starts_with("pop must be"));
}
