use tumi_search::puyo::{Context, Enemy, Position, Puyo};
use tumi_search::{Game, Stop};

fn under_attack() -> Position {
    let mut position = Position::new("RG....".parse().unwrap(), Vec::new());
    position.standing.committed = 3;
    position.standing.pending = 4;
    position.enemies.push(Enemy::under("BBBB..".parse().unwrap(), &position.rules));
    position.enemies[0].state.standing.pending = 2;
    position
}

#[test]
fn the_mirrored_arguments_count_nuisance_in_points_and_saturate() {
    let mut position = under_attack();
    let told = position.arguments();
    assert_eq!((told.my_jama, told.next_fall_my_jama, told.enemy_jamas), (490, true, vec![140]));
    assert!(told.is_any_enemy_doing_rensa);
    position.standing.pending = u32::MAX;
    assert_eq!(position.arguments().my_jama, i32::MAX as u32);
}

#[test]
fn the_context_restores_the_whole_position() {
    let position = under_attack();
    let (told, context) = (position.arguments(), position.context(&Stop::never()));
    assert_eq!(Position::from_arguments(position.field, &told, &context), position);

    let guessed = Position::from_arguments(position.field, &told, &Context::default());
    assert_eq!((guessed.standing.committed, guessed.standing.pending), (7, 0));
    assert!(guessed.enemies[0].state.chain.is_some());
}

#[test]
fn unknown_colours_are_padded_to_four() {
    let position = Position::new("P.....".parse().unwrap(), vec!["YY".parse().unwrap()]);
    assert_eq!(position.colors().iter().map(|color| color.letter()).collect::<String>(), "RGYP");
}

#[test]
fn a_position_holds_eight_pairs_and_the_mirrored_calls_see_three() {
    let mut position = under_attack();
    position.queue = vec!["RG".parse().unwrap(); 8];
    position.enemies[0].state.queue = position.queue.clone();
    assert_eq!(Puyo::candidates(&position).unwrap().len(), 22);
    assert_eq!(position.next_tumos().len(), 3);
    assert_eq!(position.context(&Stop::never()).enemies[0].queue.len(), 3);

    position.queue.push(position.queue[0]);
    let error = Puyo::candidates(&position).unwrap_err();
    assert_eq!(error.message, "the queue holds 9 pairs: give 1 to 8");
}

/// A position with a column of 12 to the right of the spawn, and these further entries.
fn beside_a_wall(entries: &str) -> Result<Position, String> {
    let text = format!("field: {}\nqueue: BY\n{entries}", ["...O.."; 12].join("/"));
    text.parse().map_err(|error| format!("{error}"))
}

#[test]
fn the_rules_the_pace_and_the_host_say_what_is_legal() {
    for (entries, expected) in [
        ("allowed: 5U,6U", ""),
        ("allowed: 5U,6U\nrules: tsu,spawn=5", "5U 6U"),
        ("landings: 1U,4D,6U", "1U 4D 6U"),
        ("landings: 1U,6U\nallowed: 2U,6U\nrules: fever-pairs", "6U"),
        ("row-ms: 30\nkey-ms: 200", "2U 2R 3U 3L"),
        ("row-ms: 30\nkey-ms: 200\nrules: fever-pairs", ""),
    ] {
        let position = beside_a_wall(entries).unwrap();
        let labels: Vec<_> = Puyo::candidates(&position).unwrap().iter().map(Puyo::label).collect();
        assert_eq!(labels.join(" "), expected, "{entries}");
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn what_cannot_occur_under_the_rules_is_refused_by_key() {
    for (entries, message) in [
        (
            "rules: tsu,rows=10",
            "line 1, column 8: the puyo at column 4, row 12 cannot occur with rows=10",
        ),
        ("rules: tsu,pop=9", "line 3, column 16: pop must be"),
        ("rules: hidden-row=none\nrow-13: clears", "line 4, column 9: row-13=clears contradicts"),
        ("key-ms: 200", "has no row-ms"),
    ] {
        let error = beside_a_wall(entries).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    let mut position = beside_a_wall("").unwrap();
    position.rules.rows = 10;
    assert!(Puyo::candidates(&position).unwrap_err().message.contains("rows=10"));
}
