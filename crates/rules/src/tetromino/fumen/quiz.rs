//! A quiz comment, `#Q=[HOLD](CURRENT)NEXT`, which the pieces of the following pages use up.

use crate::tetromino::Piece;

#[derive(Clone, Default)]
pub(super) struct Quiz {
    pub hold: Option<Piece>,
    /// The current piece, then the next ones.
    pub queue: Vec<Piece>,
    /// The first of its letters that is no piece.
    pub stray: Option<char>,
    /// The comment after a `;`, which takes over when the pieces run out.
    sequel: String,
}

impl Quiz {
    /// The quiz that `comment` sets. It has no pieces if the comment is something else.
    pub fn of(comment: &str) -> Self {
        let mut parts = comment.split(';');
        // A quiz without pieces is over at once, so the first one with pieces counts.
        let quiz = parts
            .by_ref()
            .map_while(Self::read)
            .find(|it| !it.queue.is_empty() || it.stray.is_some());
        Self { sequel: parts.collect::<Vec<_>>().join(";"), ..quiz.unwrap_or_default() }
    }

    fn read(text: &str) -> Option<Self> {
        let (hold, rest) =
            text.trim().strip_prefix("#Q=")?.trim().strip_prefix('[')?.split_once(']')?;
        let (current, next) = rest.trim().strip_prefix('(')?.split_once(')')?;
        let piece = |letter: char| Piece::from_char(letter).filter(|_| letter.is_alphabetic());
        let pieces = |letters: &str| letters.chars().filter_map(piece).collect::<Vec<_>>();
        // Words may follow the queue. They begin at a mark, or at a later word that is not pieces.
        let is_letter = |it: char| it.is_ascii_alphabetic() || it.is_whitespace();
        let words = next.split(|it| !is_letter(it)).next()?.split_whitespace().enumerate();
        let is_queue =
            |&(index, word): &(usize, &str)| index == 0 || pieces(word).len() == word.len();
        let next: String = words.take_while(is_queue).map(|(_, word)| word).collect();
        let mut letters = [hold, current, &next].into_iter().flat_map(str::chars);
        let stray = letters.find(|&it| !it.is_whitespace() && piece(it).is_none());

        let (mut hold, mut queue) = (pieces(hold).first().copied(), pieces(current));
        if queue.is_empty() {
            queue.extend(hold.take());
        }
        queue.extend(pieces(&next));
        Some(Self { hold, queue, stray, sequel: String::new() })
    }

    /// The comment that sets this hold and queue.
    pub fn comment(hold: Option<Piece>, queue: &[Piece]) -> String {
        let letters = |pieces: &[Piece]| pieces.iter().map(|it| it.letter()).collect::<String>();
        let (current, next) = queue.split_at(queue.len().min(1));
        format!("#Q=[{}]({}){}", letters(hold.as_slice()), letters(current), letters(next))
    }

    /// Uses up `piece`, by way of hold if need be. A piece that is not at hand changes nothing.
    pub fn play(&mut self, piece: Piece) {
        let Some(&current) = self.queue.first() else { return };
        let taken = match self.hold {
            _ if piece == current => 1,
            Some(held) if piece == held => 1,
            None if self.queue.get(1) == Some(&piece) => 2,
            _ => return,
        };
        if piece != current {
            self.hold = Some(current);
        }
        self.queue.drain(..taken);
        if self.queue.is_empty() {
            self.queue.extend(self.hold.take());
        }
        if self.queue.is_empty() {
            *self = Self::of(&self.sequel);
        }
    }
}
