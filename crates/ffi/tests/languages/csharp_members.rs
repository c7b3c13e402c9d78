//! The enums of C#, and the properties that are a whole number in a C struct.

use crate::files::check_csharp;
use crate::header::{Declaration, Header};
use crate::names::{pascal, summary};

/// Each enum's name, the prefix of its constants, and its comment.
const ENUMS: [(&str, &str, &str); 7] = [
    ("Cell : byte", "CELL_", "What a cell of a Puyo field holds."),
    ("Side", "SIDE_", "Where the child of a pair is, seen from the axis."),
    ("Piece : byte", "PIECE_", "A tetromino."),
    ("Key : byte", "KEY_", "One press of a key."),
    ("Outcome", "OUTCOME_", "What kind of choice there was."),
    ("Ending", "ENDING_", "Why a game has stopped."),
    ("Failure", "ERROR_", "What has gone wrong."),
];

/// Each type, whose field `raw` is the C struct of its name, and the members that it shows.
const SHOWN: [(&str, &str, &str); 11] = [
    (
        "class PuyoPosition",
        "PuyoPosition",
        "committed_puyos pending_puyos leftover_points row_ms key_ms",
    ),
    ("class PuyoEnemy", "PuyoEnemyState", "committed_puyos pending_puyos leftover_points"),
    (
        "class TetrominoPosition",
        "TetrominoPosition",
        "playable_rows pending_garbage_rows combo placed_pieces cleared_rows attacks \
      back_to_back_count solid_rows garbage_rows sent_rows node_budget frame",
    ),
    (
        "class GameOptions",
        "GameSetup",
        "seats visible max_turns colors margin_seconds target_points",
    ),
    ("struct PuyoMove", "PuyoMove", "chain_steps chain_points"),
    ("struct Chain", "PuyoChain", "steps points"),
    ("struct TetrominoMove", "TetrominoMove", "cleared_rows attack_rows"),
    (
        "struct GuidelineLock",
        "GuidelineLock",
        "cleared_rows attack_rows cancelled_rows sent_rows risen_rows frames",
    ),
    ("struct GameState", "GameState", "frame"),
    ("struct MatchResult", "MatchResult", "draws score score_low score_high"),
    (
        "struct PlayerReport",
        "PlayerReport",
        "pieces astray late unexpected lost_keys move_frames step_frames",
    ),
];

fn declare_enum(header: &Header, (name, prefix, doc): (&str, &str, &str)) -> String {
    let constant = |it: &Declaration| {
        let word = it.name.strip_prefix(prefix).filter(|word| *word != "SIZE")?;
        Some(format!("{}    {} = {},\n", summary("    ", &it.doc), pascal(word), it.kind))
    };
    let mut constants: String = header.constants.iter().filter_map(constant).collect();
    if !constants.contains(" = 0,") {
        constants = summary("    ", "None.") + "    None = 0,\n" + &constants;
    }
    format!("\n{}public enum {name}\n{{\n{constants}}}\n", summary("", doc))
}

/// A class is told its members, and a struct tells them.
fn properties(header: &Header, (owner, twin, shown): (&str, &str, &str)) -> String {
    let (_, members) = header.structs.iter().find(|it| it.0.name == format!("Tumi{twin}")).unwrap();
    let property = |name: &str| {
        let Declaration { doc, kind, .. } = members.iter().find(|it| it.name == name).unwrap();
        let public = pascal(name);
        let (kind, get) = match &**kind {
            "uint32_t" => ("int", format!("Native.ToInt(raw.{name})")),
            "double" => ("double", format!("raw.{name}")),
            _ => ("int", format!("raw.{name}")),
        };
        let body = match owner.starts_with("class") {
            true => format!(
                "{{ get => {get}; set => raw.{name} = Native.ToCount(value, nameof({public})); }}"
            ),
            false => format!("=> {get};"),
        };
        format!("{}    public {kind} {public} {body}\n", summary("    ", doc))
    };
    format!(
        "\npublic partial {owner}\n{{\n{}}}\n",
        shown.split_whitespace().map(property).collect::<String>()
    )
}

#[test]
fn the_csharp_enums_and_properties_are_up_to_date() {
    let header = Header::read();
    let enums = ENUMS.map(|it| declare_enum(&header, it)).concat();
    check_csharp("Members", &(enums + &SHOWN.map(|it| properties(&header, it)).concat()));
}
