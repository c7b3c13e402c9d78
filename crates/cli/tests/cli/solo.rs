use tumi_rules::puyo::{Field, Link, Row13};

use crate::support::{Desk, untimed};

#[test]
fn the_result_does_not_depend_on_the_workers() {
    let run = |jobs| Desk::new().json(&format!("solo --ai rensa-yomi --seeds 1-5,9 --jobs {jobs}"));
    let result = run(1);
    assert!(result["cpu_ms_per_move"].as_f64().unwrap() > 0.0);
    let games = result["games"].as_array().unwrap();
    let column =
        |key: &str| games.iter().map(|game| game[key].as_u64().unwrap()).collect::<Vec<_>>();
    assert_eq!(column("seed"), [1, 2, 3, 4, 5, 9]);
    assert_eq!(result["mean_score"]["value"], column("score").iter().sum::<u64>() as f64 / 6.0);
    assert_eq!(untimed(run(3)), untimed(result));
}

#[test]
fn the_link_of_one_game_plays_its_chain() {
    let desk = Desk::new();
    let text = desk.text("solo --ai rensa-yomi --seeds 2");
    let link: Link = text.split_whitespace().last().unwrap().parse().unwrap();
    let (mut field, mut best) = (Field::EMPTY, 0);
    for played in link.moves {
        let (landed, _) = field.land(played.pair, played.placement.unwrap()).unwrap();
        let chain = landed.resolve(Row13::default());
        (field, best) = (chain.field, best.max(chain.score));
    }
    assert_eq!(desk.json("solo --ai rensa-yomi --seeds 2")["games"][0]["score"], best);
    let shown: Field = text.split("\nAI").next().unwrap().parse().unwrap();
    assert_eq!(shown.resolve(Row13::default()).score, best);
}

#[test]
fn many_games_get_a_summary() {
    let text = Desk::new().text("solo --ai rensa-yomi --seeds 1-3 --colors 3 --visible 3");
    for part in ["Mean score", "95% interval", "100,000 or more", "99th percentile", "Chain  Games"]
    {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn games_are_saved_with_or_without_their_analysis() {
    let desk = Desk::new();
    let result = desk.json("solo --ai rensa-yomi --seeds 7-8 --save games");
    assert_eq!(desk.names_in("games"), ["solo-7.json", "solo-8.json"]);
    let plain = desk.record("games/solo-8.json");
    assert_eq!(result["games"][1]["score"], plain.result.seats[0].score);
    assert!(plain.moves[0].analysis.is_none());

    desk.text("solo --ai rensa-yomi --seeds 8 --save one.json --analysis");
    let analysed = desk.record("one.json");
    assert_eq!(analysed.result, plain.result);
    assert!(analysed.moves.iter().all(|it| it.analysis.as_ref().unwrap().plan.is_some()));
}

#[test]
fn bad_arguments_are_refused() {
    let desk = Desk::new();
    desk.write("file", "");
    desk.assert_refused("solo --ai nobody", "rensa-yomi");
    desk.assert_refused("solo --ai stacker", "puyo");
    desk.assert_refused("solo --ai rensa-yomi,wdith=2", "width");
    desk.assert_refused("solo --ai rensa-yomi --seeds 65535-65536", "no 65536");
    desk.assert_refused("solo --ai rensa-yomi --seeds 9-1", "backwards");
    desk.assert_refused("solo --ai rensa-yomi --visible 9", "from 1 to 8");
    desk.assert_refused("solo --ai rensa-yomi --jobs 0", "--jobs");
    desk.assert_refused("solo --ai rensa-yomi --seeds 1-2 --save one.json", "name a folder");
    desk.assert_refused("solo --ai rensa-yomi --save file/games", "file/games");
}

#[test]
fn deaths_are_counted_against_the_moves() {
    let desk = Desk::new();
    let flood = desk.json("solo --ai rensa-yomi --seeds 1-4 --rain 30/2");
    let moves = flood["games"].as_array().unwrap().iter().map(|it| it["moves"].as_f64().unwrap());
    assert_eq!(flood["deaths"], 4);
    assert_eq!(flood["moves_per_death"], moves.sum::<f64>() / 4.0);

    let calm = "solo --ai rensa-yomi --seeds 1-2 --max-moves 9";
    assert!(desk.json(calm)["moves_per_death"].is_null());
    assert!(desk.text(calm).contains("none in 18 moves"));
    desk.assert_refused("solo --rain 6", "give N/M");
}

#[test]
fn the_games_that_reach_the_target_are_counted() {
    let desk = Desk::new();
    let played = desk.json("solo --ai rensa-yomi --seeds 1-8 --target 30000");
    let scores = played["games"].as_array().unwrap().iter().map(|it| it["score"].as_u64().unwrap());
    let reached = scores.filter(|&score| score >= 30_000).count();
    assert!((1..8).contains(&reached), "{reached}");
    assert_eq!(played["share_target"]["value"], reached as f64 / 8.0);
    let high = desk.text("solo --ai rensa-yomi --seeds 1-2 --max-moves 5 --target 130000");
    assert!(high.contains("130,000 or more"), "{high}");
}

#[test]
fn a_record_keeps_the_rules_of_a_file_that_is_gone() {
    let desk = Desk::new();
    desk.write("our.rules", "classic\npop = 3  # threes pop\n");
    let played = desk.json("solo --ai rensa-yomi --rules our.rules,spawn=4 --save game.json");
    assert!(played["link"].is_null());
    std::fs::remove_file(desk.path().join("our.rules")).unwrap();
    let position = desk.text("replay game.json --position 9");
    assert!(position.contains("\nrules: classic,pop=3,spawn=4\n"), "{position}");
    desk.assert_refused("solo --rules tsu,pop=1", "--rules: pop must be");
    desk.assert_refused("versus tetrix tetrix --rules tsu", "--rules");
}
