//! The host's end of the protocol.

use tumi_search::guideline::Position;
use tumi_search::tetromino::Candidate;

use crate::json::{Result, TbpError};
use crate::message::HostMessage;
use crate::piece_move::PieceMove;
use crate::situation::Situation;

/// Tells a bot of each position in which it is to move, and reads its suggestions as moves.
///
/// ```
/// use tumi_tbp::{Frontend, HostMessage};
///
/// let position = "rules: ppt\nqueue: TSZ\nboard: ####..####".parse()?;
/// assert!(matches!(Frontend::default().update(&position)[..], [HostMessage::Start(_)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Frontend {
    /// What the bot was last told.
    told: Option<Situation>,
    /// The first legal move that it suggested there, in its own spelling.
    chosen: Option<PieceMove>,
}

impl Frontend {
    /// The messages that bring the bot to `position`.
    ///
    /// If its last move and new pieces lead there, it is told just those, and keeps its search.
    /// Otherwise, as when garbage has risen, it starts afresh.
    pub fn update(&mut self, position: &Position) -> Vec<HostMessage> {
        let now = Situation::of(position);
        let (before, chosen) = (self.told.replace(now.clone()), self.chosen.take());
        let stop = before.as_ref().map(|_| HostMessage::Stop);
        let steps = before.zip(chosen).and_then(|(before, chosen)| steps(before, chosen, &now));
        steps.unwrap_or_else(|| stop.into_iter().chain([HostMessage::Start(now)]).collect())
    }

    /// The legal ones among the bot's `moves` in `position`, the best first: at least one.
    ///
    /// A move is known by its cells. The bot cannot be told what counts as a spin, so if the spin
    /// that it claims cannot be had there, it gets the greatest that can.
    pub fn read(&mut self, position: &Position, moves: &[PieceMove]) -> Result<Vec<Candidate>> {
        let (situation, legal) = (Situation::of(position), position.moves());
        let find = |suggested: &PieceMove| {
            let (holds, cells) = (situation.needs_hold(suggested.piece)?, suggested.placement());
            let there = legal.iter().filter(|it| Some(it.placement) == cells);
            let found =
                there.max_by_key(|it| (it.hold == holds, it.spin == suggested.spin, it.spin));
            found.copied().ok_or_else(|| match cells {
                Some(cells) if !situation.matrix.fits(cells) => TbpError::new("a cell is filled"),
                Some(_) => TbpError::new("no keys bring the piece to rest there"),
                None => TbpError::new("a cell is off the board"),
            })
        };
        let first = moves.first().ok_or_else(|| TbpError::new("it suggests no move"))?;
        self.chosen = moves.iter().copied().find(|it| find(it).is_ok());
        if self.chosen.is_none() {
            find(first).map_err(|error| error.within(first))?;
        }
        Ok(moves.iter().flat_map(find).collect())
    }
}

/// `play` and `new_piece` messages that lead from `situation` to `goal`, if any do.
fn steps(
    mut situation: Situation,
    chosen: PieceMove,
    goal: &Situation,
) -> Option<Vec<HostMessage>> {
    situation.play(chosen).ok()?;
    let mut messages = vec![HostMessage::Play(chosen)];
    for &piece in goal.queue.get(situation.queue.len()..)? {
        situation.add_piece(piece).ok()?;
        messages.push(HostMessage::NewPiece(piece));
    }
    (situation == *goal).then_some(messages)
}
