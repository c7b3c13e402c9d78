//! Turning a fumen's pages up to the chosen one.

use std::str::FromStr;

use super::code::{Code, marks};
use super::digits::Reader;
use super::quiz::Quiz;
use super::sheet::Sheet;
use crate::tetromino::{Board, Piece, Placement};
use crate::text::{TextError, check_size, plain};

/// One page of a fumen, the code in which players share boards: `v115@vhAAgH` is the empty one.
///
/// It reads from the code alone, or from a link or a sentence that holds it. The page is the first,
/// unless `#` and another number follow the code.
///
/// ```
/// use tumi_rules::tetromino::{Board, Fumen, Piece};
///
/// let board: Board = "######....".parse()?;
/// let code = Fumen::write(&board, None, &[Piece::I, Piece::T], &["g1h1i1j1".parse()?])?;
/// let fumen: Fumen = format!("{}{code}", Fumen::VIEWER).parse()?;
/// assert_eq!((fumen.board, fumen.queue), (board, vec![Piece::I, Piece::T]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fumen {
    /// The settled cells, 10x23, without the page's piece and after any full rows have cleared.
    pub board: Board,
    /// The piece that the page shows being placed.
    pub placement: Option<Placement>,
    /// The held piece of a quiz comment, as the earlier pages have left it.
    pub hold: Option<Piece>,
    /// The pieces that are left of a quiz comment; without one, the page's piece if it has one.
    pub queue: Vec<Piece>,
    /// The comment that was set last. It is foreign text: see [`inert`](crate::text::inert).
    pub comment: String,
    /// Which page this is, from 1.
    pub page: usize,
    /// How many pages there are.
    pub pages: usize,
}

impl Fumen {
    /// The longest text that is read as a fumen.
    pub(crate) const MAX_BYTES: usize = 1 << 20;
    /// Put before a code, this makes a link that shows it.
    pub const VIEWER: &str = "https://fumen.zui.jp/?";

    /// Whether `text` holds something that starts like a fumen.
    pub fn is_in(text: &str) -> bool {
        marks(&plain(text)).next().is_some()
    }

    /// Reads a page, from 1. Without a number, that which `text` names, or else the first.
    pub fn read(text: &str, page: Option<usize>) -> Result<Self, TextError> {
        check_size(text.len(), Self::MAX_BYTES, "a fumen")?;
        let text = &plain(text);
        // The label of a Markdown link may be shortened, so only its target counts.
        let is_label = |data: &str| data.split(' ').next().is_some_and(|it| it.contains("]("));
        let mut marks = marks(text).take(16).filter(|(_, data)| !is_label(data));
        let missing = || TextError::new(1, 1, "expected a fumen, which starts with v115@");
        let first = Self::read_code(text, marks.next().ok_or_else(missing)?, page)?;
        match marks.find(|&mark| Self::read_code(text, mark, page).as_ref() != Ok(&first)) {
            Some((at, _)) => Err(TextError::at(text, at, "this is a second fumen; keep one")),
            None => Ok(first),
        }
    }

    fn read_code(text: &str, mark: (&str, &str), page: Option<usize>) -> Result<Self, TextError> {
        let code = Code::new(text, mark)?;
        let page = page.or(code.page()).unwrap_or(1);
        let mut reader = Reader { digits: &code.digits, read: 0 };
        let (mut book, mut chosen, mut whole) = (Book::new(code.rows), None, None);
        let fault = loop {
            let is_chosen = book.pages + 1 == page;
            match book.turn(&mut reader, is_chosen) {
                Ok(shown) => chosen = chosen.or(shown),
                Err(cause) => break Some(format!("page {} of the fumen {cause}", book.pages + 1)),
            }
            let is_at_end = reader.read == code.digits.len();
            if book.unchanged == 0 && is_at_end {
                whole = Some(book.pages);
                break None;
            } else if book.unchanged == 0 && code.breaks.binary_search(&reader.read).is_ok() {
                whole = Some(book.pages);
            }
        };
        // What fails to be a page after a space is the rest of a sentence.
        let is_prose = |pages: &usize| fault.is_none() || *pages == book.pages;
        let at = code.places[reader.read];
        let Some(pages) = whole.filter(is_prose) else {
            return Err(TextError::at(text, at, fault.unwrap_or_default()));
        };
        let absent = || format!("there is no page {page}: this fumen has pages 1 to {pages}");
        let chosen = chosen.ok_or_else(|| TextError::at(text, mark.1, absent()))?;
        match book.stray {
            Some(letter) => {
                let cause = format!("the quiz of page {page} has {letter:?}, which is not a piece");
                Err(TextError::at(text, mark.1, cause))
            }
            None => Ok(Self { page, pages, ..chosen }),
        }
    }
}

impl FromStr for Fumen {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Self::read(text, None)
    }
}

/// What one page hands on to the next.
struct Book {
    sheet: Sheet,
    comment: String,
    quiz: Quiz,
    /// The letter of the chosen page's quiz that is no piece.
    stray: Option<char>,
    /// How many pages have been read.
    pages: usize,
    /// How many further pages leave out their cells.
    unchanged: usize,
}

impl Book {
    fn new(rows: usize) -> Self {
        let (comment, quiz) = Default::default();
        Self { sheet: Sheet::empty(rows), comment, quiz, stray: None, pages: 0, unchanged: 0 }
    }

    /// Reads the next page, and gives what it shows if it `is_chosen`.
    fn turn(
        &mut self,
        reader: &mut Reader,
        is_chosen: bool,
    ) -> Result<Option<Fumen>, &'static str> {
        if self.unchanged > 0 {
            self.unchanged -= 1;
        } else if self.sheet.read_changes(reader)? {
            self.unchanged = reader.number(1)?;
        }
        let action = self.sheet.read_action(reader)?;
        if action.has_comment {
            self.comment = reader.comment()?;
            self.quiz = Quiz::of(&self.comment);
        }
        let piece = action.placement.map(Placement::piece);
        if is_chosen {
            self.stray = self.quiz.stray;
        }
        let cleared = is_chosen.then(|| without_full_rows(self.sheet.board(), action.placement));
        let shown = cleared.map(|(board, placement)| Fumen {
            board,
            placement,
            hold: self.quiz.hold,
            queue: match &self.quiz.queue[..] {
                [] => piece.into_iter().collect(),
                queue => queue.to_vec(),
            },
            comment: self.comment.clone(),
            ..Fumen::default()
        });
        if let Some(piece) = piece.filter(|_| action.locks) {
            self.quiz.play(piece);
        }
        self.sheet.apply(action);
        self.pages += 1;
        Ok(shown)
    }
}

/// What `board` and a `placement` on it become when its full rows clear.
fn without_full_rows(board: Board, placement: Option<Placement>) -> (Board, Option<Placement>) {
    let (full, mut cleared) = (board.full_rows(), Board::default());
    for y in (0..board.height()).rev().filter(|y| full >> y & 1 == 0) {
        cleared.push_row((0..board.width()).map(|x| u16::from(board.is_filled(x, y)) << x).sum());
    }
    let fall = |at: Placement| (full & ((1 << at.bottom) - 1)).count_ones() as u8;
    (cleared, placement.map(|at| Placement { bottom: at.bottom - fall(at), ..at }))
}
