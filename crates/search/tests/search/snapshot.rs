//! The snapshot text.

use tumi_rules::puyo::{Field, Landing, Pair};
use tumi_search::puyo::DeciderWithPruning2;
use tumi_search::tetromino::{self, TetrominoDecider};
use tumi_search::{Explanation, PlannedChain, snapshot, snapshot_choice};

/// Prunes index 0, then everything, and explains itself in text that would forge lines.
struct Unruly;

impl DeciderWithPruning2 for Unruly {
    fn max_pass(&self) -> u32 {
        1
    }

    fn prepare_evaluate(
        &mut self,
        pass: u32,
        index: usize,
        _: &Field,
        _: &Field,
        _: &Landing,
        _: &[Pair],
    ) -> bool {
        pass == 0 && index > 0
    }

    fn evaluate_tumi(
        &mut self,
        index: usize,
        _: &Field,
        _: &Field,
        _: &Landing,
        _: &[Pair],
    ) -> i64 {
        -(index as i64)
    }

    fn explain_tumi(
        &mut self,
        _: usize,
        _: &Field,
        _: &Field,
        _: &Landing,
        _: &[Pair],
    ) -> Option<Explanation> {
        let explanation = Explanation::new("\u{1B}[2J\u{202E}win")
            .term("a\nchoice: 6L", 0.1 + 0.2)
            .term("round", 100)
            .term("tiny", -1e-9)
            .term("odd", f64::NAN);
        Some(explanation.with_chain(PlannedChain::new(2, 360, 1)))
    }
}

#[test]
fn a_snapshot_tells_the_whole_decision_and_keeps_an_ais_text_inert() {
    let position = "RG....\nqueue: BY\nallowed: 1U,1R,6L".parse().unwrap();
    let text = snapshot(&mut Unruly, &position).unwrap();
    insta::assert_snapshot!(text, @r"
    tumi-snapshot 1
    game: puyo
    field:
      RG....
    queue: BY
    allowed: 1U,1R,6L

    candidates:
      1U  pruned in pass 0
      1R  -1  a\nchoice: 6L=0.3  round=100  tiny=0  odd=NaN
      6L  -21  a\nchoice: 6L=0.3  round=100  tiny=0  odd=NaN

    note: pass 1 would have pruned everything, and was ignored
    choice: 1R
    plan: \u{1b}[2J\u{202e}win
    chain: steps=2  score=360  moves-ahead=1
    ");
    assert_eq!(snapshot_choice(&text.replace('\n', "\r\n")), Some("1R"));
    assert_eq!(snapshot_choice("RG...."), None);
}

#[test]
fn having_no_move_is_a_snapshot_too() {
    let text = snapshot(&mut Unruly, &"......\nqueue: BY\nallowed: none".parse().unwrap()).unwrap();
    assert!(
        text.ends_with("candidates:\n\nnote: there is no legal move\nchoice: none\n"),
        "{text}"
    );
}

struct StayLow;

impl TetrominoDecider for StayLow {
    fn evaluate_tumi(&mut self, _: &tetromino::Position, candidate: &tetromino::Candidate) -> i64 {
        -(candidate.placement.top() as i64)
    }
}

#[test]
fn a_tetromino_snapshot_has_the_same_form() {
    let position = "4x8: #...\nqueue: O".parse().unwrap();
    insta::assert_snapshot!(snapshot(&mut StayLow, &position).unwrap(), @r"
    tumi-snapshot 1
    game: tetrix
    board:
      4x8:
      #...
    queue: O

    candidates:
      a2a3b2b3  -2
      b1b2c1c2  -1
      c1c2d1d2  -1

    choice: b1b2c1c2
    ");
}
