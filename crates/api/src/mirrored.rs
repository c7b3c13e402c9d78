//! What a decider in a binding's own language is told at the start of a move.

use serde_json::{Value, json};
use tumi_game::GameKind;
use tumi_game::Presented;
use tumi_rules::puyo::LandedPuyo;
use tumi_search::guideline::Guideline;
use tumi_search::puyo::{self, Puyo};
use tumi_search::tetrix::Tetrix;
use tumi_search::tetromino::{self, Tetromino};

use crate::looks::Described;
use crate::positions::describe;

/// A game whose four calls a binding can mirror.
pub trait Mirrored: Presented {
    /// As JSON: the `position`, the arguments of `init_evaluator`, and those of the later calls for
    /// each of the `candidates`, which its `placement` names.
    fn arguments(position: &Self::Position) -> String;
}

impl Mirrored for Puyo {
    fn arguments(position: &puyo::Position) -> String {
        let puyo = |it: LandedPuyo| json!([it.row, it.column, it.color.code()]);
        let candidate = |placement| {
            let (after, landing) =
                position.rules.land(&position.field, position.queue[0], placement);
            json!({
                "placement": placement.to_string(),
                "index": placement.index(),
                "after": after.to_string(),
                "fallen": [puyo(landing.axis), puyo(landing.child)],
            })
        };
        let told = position.arguments();
        let pairs = position.next_tumos().iter().map(|it| json!([it.axis.code(), it.child.code()]));
        let arguments = json!({
            "position": describe::<Self>(GameKind::Puyo, position),
            "enemyFields": told.enemy_fields.iter().map(ToString::to_string).collect::<Value>(),
            "isAnyEnemyDoingRensa": told.is_any_enemy_doing_rensa,
            "enemyJamas": told.enemy_jamas,
            "nextFallMyJama": told.next_fall_my_jama,
            "myJama": told.my_jama,
            "nextTumos": pairs.collect::<Value>(),
            "candidates": position.legal().iter().map(candidate).collect::<Value>(),
        });
        arguments.to_string()
    }
}

impl Mirrored for Tetrix {
    fn arguments(position: &Self::Position) -> String {
        tetromino_arguments::<Self>(position)
    }
}

impl Mirrored for Guideline {
    fn arguments(position: &Self::Position) -> String {
        tetromino_arguments::<Self>(position)
    }
}

fn tetromino_arguments<G>(position: &G::Position) -> String
where
    G: Presented<Family = Tetromino, Candidate = tetromino::Candidate>,
{
    let shared = G::in_family(position);
    let candidate = |candidate| {
        let (after, cleared) = shared.after(candidate);
        let mut told = json!(Described::new::<G>(position, &candidate));
        (told["after"], told["cleared"]) = (after.to_string().into(), cleared.into());
        told
    };
    let candidates: Value = shared.moves().into_iter().map(candidate).collect();
    json!({"position": describe::<G>(G::KIND, position), "candidates": candidates}).to_string()
}
