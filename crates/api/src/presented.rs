//! What commands and bindings need of each game's positions.

use tumi_film::Filmed;
use tumi_rules::guideline::Matrix;
use tumi_rules::puyo::{COLUMNS, Color, Field, LinkMove, Pair, Site, format_pairs};
use tumi_rules::tetromino::{Fumen, Move};
use tumi_rules::text::{plain, strip_comment};
use tumi_search::Game;
use tumi_search::guideline::{self, Guideline};
use tumi_search::puyo::{self, Puyo};
use tumi_search::tetrix::{self, Tetrix};

/// The main entries of a position, as its file has them.
#[derive(Clone, Debug)]
pub struct Face {
    /// The player's own grid, in one line.
    pub grid: String,
    /// The grid of each enemy, likewise.
    pub enemy_grids: Vec<String>,
    /// The pieces in sight.
    pub queue: String,
    /// The hold box, if there is one.
    pub hold: Option<String>,
    /// The spec of the rules, in a game that has variants.
    pub rules: Option<String>,
}

impl Face {
    /// The queue and any held piece, in words.
    pub fn queue_line(&self) -> String {
        let held = self.hold.iter().filter(|hold| *hold != EMPTY_BOX);
        held.fold(format!("queue {}", self.queue), |line, piece| format!("{line}, hold {piece}"))
    }
}

const EMPTY_BOX: &str = "empty";

/// What commands and bindings need of a game beyond its moves.
pub trait Presented: Filmed {
    /// The grid with nothing on it.
    const EMPTY: &str;

    /// The main entries of `position`.
    fn face(position: &Self::Position) -> Face;
    /// The width of its grid.
    fn columns(position: &Self::Position) -> usize;
    /// Whether there is a piece to place.
    fn has_queue(position: &Self::Position) -> bool;
    /// Leaves `candidate` as the only legal move.
    fn force(position: &mut Self::Position, candidate: &Self::Candidate);
    /// Fills an empty queue, in a game whose moves do not depend on the piece.
    fn assume_a_piece(_position: &mut Self::Position) {}
    /// Makes the players of `others` the enemies.
    fn set_enemies(position: &mut Self::Position, others: &[Self::Position]);
    /// Sets the nuisance or garbage that comes after this move.
    fn set_nuisance(position: &mut Self::Position, count: u32);
    /// The key presses that make a move.
    fn key_names(position: &Self::Position, candidate: &Self::Candidate) -> Vec<String>;
    /// The rows that a move sends, under rules with an attack table.
    fn attack(_position: &Self::Position, _candidate: &Self::Candidate) -> Option<u32> {
        None
    }
    /// Whether a move is sure to lose the game, at once or with the garbage that rises after it.
    fn loses(position: &Self::Position, candidate: &Self::Candidate) -> bool {
        Self::is_fatal(position, candidate)
    }
    /// The next position, unless it depends on chance or on a piece that is not in sight.
    fn after(position: &Self::Position, choice: &Self::Candidate) -> Option<Self::Position>;
    /// A link that shows the position and then the moves of `line`, if a site can hold them.
    fn link(position: &Self::Position, line: &[Self::Candidate]) -> Option<String>;

    /// The position file, which reads back even if there is no queue yet.
    fn text(position: &Self::Position) -> String {
        let file = position.to_string();
        if Self::has_queue(position) { file } else { file.replacen("\nqueue: \n", "\n", 1) }
    }

    /// Whether `text` is meant as a position file, and not as a field alone.
    fn is_position(text: &str) -> bool {
        // A mistyped key is a word before a colon. So is the start of a sentence with a link.
        let has_key = |line: &str| {
            strip_comment(line, |_| false).split_once(':').is_some_and(|(key, _)| {
                !key.trim().is_empty()
                    && key.trim().chars().all(|it| it.is_alphabetic() || "-_".contains(it))
            })
        };
        let is_shared = text.contains("://") || text.parse::<Field>().is_ok() || Fumen::is_in(text);
        Self::FORMAT.has_entries(text) || !is_shared && plain(text).lines().any(has_key)
    }
}

fn names(keys: Option<Vec<impl ToString>>) -> Vec<String> {
    keys.iter().flatten().map(ToString::to_string).collect()
}

impl Presented for Puyo {
    const EMPTY: &str = "......";

    fn face(position: &puyo::Position) -> Face {
        Face {
            grid: position.field.to_string(),
            enemy_grids: position.enemies.iter().map(|enemy| enemy.field.to_string()).collect(),
            queue: format_pairs(&position.queue),
            hold: None,
            rules: Some(position.rules.to_string()),
        }
    }

    fn columns(_: &puyo::Position) -> usize {
        COLUMNS
    }

    fn has_queue(position: &puyo::Position) -> bool {
        !position.queue.is_empty()
    }

    fn force(position: &mut puyo::Position, candidate: &puyo::Candidate) {
        position.allowed = Some([candidate.placement].into_iter().collect());
    }

    fn assume_a_piece(position: &mut puyo::Position) {
        if position.queue.is_empty() {
            position.queue.push(Pair::new(Color::Red, Color::Green));
        }
    }

    fn set_enemies(position: &mut puyo::Position, others: &[puyo::Position]) {
        let enemy = |other: &puyo::Position| puyo::Enemy::under(other.field, &position.rules);
        position.enemies = others.iter().map(enemy).collect();
    }

    fn set_nuisance(position: &mut puyo::Position, count: u32) {
        position.standing.committed = count;
    }

    fn key_names(position: &puyo::Position, candidate: &puyo::Candidate) -> Vec<String> {
        names(position.keys_to(candidate.placement))
    }

    fn after(position: &puyo::Position, choice: &puyo::Candidate) -> Option<puyo::Position> {
        let mut next = position.clone();
        let chain = position.rules.resolve(&choice.after);
        next.field = chain.field;
        next.queue.remove(0);
        (next.allowed, next.landings) = (None, None);
        if chain.steps > 0 {
            next.standing.all_clear = chain.field.is_empty();
        }
        (!next.queue.is_empty() && next.standing.incoming() == 0).then_some(next)
    }

    fn link(position: &puyo::Position, line: &[puyo::Candidate]) -> Option<String> {
        let pair = |(index, &pair)| LinkMove {
            pair,
            placement: line.get(index).map(|it: &puyo::Candidate| it.placement),
        };
        Site::Puyop.game_link(
            &position.field,
            &position.queue.iter().enumerate().map(pair).collect::<Vec<_>>(),
        )
    }
}

impl Presented for Tetrix {
    const EMPTY: &str = "..........";

    fn face(position: &tetrix::Position) -> Face {
        let held = |hold: tetrix::Hold| hold.piece.map_or(EMPTY_BOX.into(), |it| it.to_string());
        Face {
            grid: position.board.to_string(),
            enemy_grids: position.enemies.iter().map(|enemy| enemy.board.to_string()).collect(),
            queue: position.queue.iter().map(|piece| piece.letter()).collect(),
            hold: position.hold.map(held),
            rules: None,
        }
    }

    fn columns(position: &tetrix::Position) -> usize {
        position.board.width()
    }

    fn has_queue(position: &tetrix::Position) -> bool {
        !position.queue.is_empty()
    }

    fn force(position: &mut tetrix::Position, candidate: &Move) {
        position.candidates = Some(vec![*candidate]);
    }

    fn set_enemies(position: &mut tetrix::Position, others: &[tetrix::Position]) {
        position.enemies = others.iter().map(|it| tetrix::Enemy::new(it.board, 0)).collect();
    }

    fn set_nuisance(position: &mut tetrix::Position, count: u32) {
        position.pending_garbage = count;
    }

    fn key_names(position: &tetrix::Position, candidate: &Move) -> Vec<String> {
        // A host with its own moves or spawn row has its own keys.
        let is_hosts = position.candidates.is_some() || position.playable_rows.is_some();
        if is_hosts { Vec::new() } else { names(position.keys(*candidate)) }
    }

    fn loses(position: &tetrix::Position, candidate: &Move) -> bool {
        !position.garbage_after(*candidate).1
    }

    fn after(position: &tetrix::Position, choice: &Move) -> Option<tetrix::Position> {
        position.piece_after(*choice)?;
        if position.pending_garbage > 0 || position.candidates.is_some() {
            return None;
        }
        let mut next = position.clone();
        next.board = position.after(*choice).0;
        let current = next.queue.remove(0);
        if let Some(hold) = &mut next.hold {
            hold.used = false;
            if choice.hold && hold.piece.replace(current).is_none() {
                next.queue.remove(0);
            }
        }
        Some(next)
    }

    fn link(position: &tetrix::Position, line: &[Move]) -> Option<String> {
        // A viewer would clear solid rows, so it can show only the first page rightly.
        let pages = if position.board.full_rows() == 0 { line.len() } else { 1 };
        let plan: Vec<_> = line.iter().take(pages).map(|choice| choice.placement).collect();
        let held = position.hold.and_then(|hold| hold.piece);
        let code = Fumen::write(&position.board, held, &position.queue, &plan).ok()?;
        Some(format!("{}{code}", Fumen::VIEWER))
    }
}

impl Presented for Guideline {
    const EMPTY: &str = Tetrix::EMPTY;

    fn face(position: &guideline::Position) -> Face {
        Face { rules: Some(position.rules.to_string()), ..Tetrix::face(&Self::in_family(position)) }
    }

    fn columns(_: &guideline::Position) -> usize {
        Matrix::WIDTH
    }

    fn has_queue(position: &guideline::Position) -> bool {
        !position.state.queue.is_empty()
    }

    fn force(position: &mut guideline::Position, candidate: &Move) {
        position.candidates = Some(vec![*candidate]);
    }

    fn set_enemies(position: &mut guideline::Position, others: &[guideline::Position]) {
        let enemy = |it: &guideline::Position| tetrix::Enemy::new(it.state.matrix.into(), 0);
        position.enemies = others.iter().map(enemy).collect();
    }

    fn set_nuisance(position: &mut guideline::Position, count: u32) {
        let mut shared = Self::in_family(position).into_owned();
        shared.pending_garbage = count;
        *position = shared.to_guideline().expect("it has rules");
    }

    fn key_names(position: &guideline::Position, candidate: &Move) -> Vec<String> {
        names(position.keys(*candidate))
    }

    fn attack(position: &guideline::Position, candidate: &Move) -> Option<u32> {
        Some(position.attack(*candidate))
    }

    fn loses(position: &guideline::Position, candidate: &Move) -> bool {
        !position.garbage_after(*candidate).1
    }

    fn after(position: &guideline::Position, choice: &Move) -> Option<guideline::Position> {
        let mut next = position.clone();
        let is_certain = next.advance(*choice, 0).rose == 0 && position.candidates.is_none();
        (is_certain && Self::has_queue(&next)).then_some(next)
    }

    fn link(position: &guideline::Position, line: &[Move]) -> Option<String> {
        Tetrix::link(&Self::in_family(position), line)
    }
}
