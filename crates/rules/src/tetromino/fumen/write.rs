//! A position and a plan as a fumen.

use super::digits::{write_comment, write_number};
use super::quiz::Quiz;
use super::read::Fumen;
use super::sheet::{ROWS, Sheet, WIDTH};
use crate::tetromino::{Board, Piece, Placement};

/// A comment's length has two digits, and the signs of a quiz take up to 19 of its characters.
const MAX_QUEUE: usize = 4000;
/// One digit counts the pages that share an unchanged sheet after the first of them.
const PAGES_PER_SHEET: usize = 64;

/// Why something cannot be written as a fumen.
///
/// ```
/// use tumi_rules::tetromino::{Board, Fumen};
///
/// assert!(Fumen::write(&Board::new(6, 12)?, None, &[], &[]).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    /// The board is not ten columns wide.
    #[error("a fumen is 10 columns wide, not {0}")]
    Width(usize),
    /// A cell of the board or of the plan is above row 23.
    #[error("a fumen has 23 rows, and this reaches row {0}")]
    Height(usize),
    /// A placement of the plan overlaps the board as the earlier ones have left it.
    #[error("{0} does not fit on the board")]
    Blocked(Placement),
    /// The queue is too long for a comment.
    #[error("a fumen holds a queue of at most {MAX_QUEUE} pieces, not {0}")]
    Queue(usize),
}

impl Fumen {
    /// The code of a position, with a page for each placement of `plan`, or one page without any.
    ///
    /// `hold` and `queue` become a quiz comment, unless the queue is empty.
    pub fn write(
        board: &Board,
        hold: Option<Piece>,
        queue: &[Piece],
        plan: &[Placement],
    ) -> Result<String, FumenError> {
        check(board, queue, plan)?;
        let mut text = "v115@".to_owned();
        let (sheet, unchanged) = (Sheet::of(board), Sheet::empty(ROWS));
        let pages: Vec<_> = (0..plan.len().max(1)).map(|page| plan.get(page).copied()).collect();
        // The pieces lock by themselves, so only the first page can differ from the one before.
        let changed = usize::from(!board.is_empty());
        for (page, &placement) in pages.iter().enumerate() {
            if page < changed {
                sheet.write_changes(&mut text);
            } else if (page - changed).is_multiple_of(PAGES_PER_SHEET) {
                unchanged.write_changes(&mut text);
                write_number(&mut text, (pages.len() - page).min(PAGES_PER_SHEET) - 1, 1);
            }
            let has_comment = page == 0 && !queue.is_empty();
            sheet.write_action(&mut text, placement, has_comment);
            if has_comment {
                write_comment(&mut text, &Quiz::comment(hold, queue));
            }
        }
        Ok(text)
    }
}

fn check(board: &Board, queue: &[Piece], plan: &[Placement]) -> Result<(), FumenError> {
    let height = plan.iter().map(|it| it.top() + 1).fold(board.stack_height(), usize::max);
    if board.width() != WIDTH {
        return Err(FumenError::Width(board.width()));
    } else if height > ROWS {
        return Err(FumenError::Height(height));
    } else if queue.len() > MAX_QUEUE {
        return Err(FumenError::Queue(queue.len()));
    }
    let mut board = *board;
    for &placement in plan {
        if !board.fits(placement) {
            return Err(FumenError::Blocked(placement));
        }
        board.lock(placement);
    }
    Ok(())
}
