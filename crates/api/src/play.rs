//! The game loop.

use tumi_game::{Analysis, ForfeitCause, Record, Recorder, Refereed};

/// What a player says when it is asked for a move.
#[derive(Clone, Debug)]
pub enum Answer<R: Refereed> {
    /// Its move, with any analysis for the record.
    Move(R::Move, Option<Box<Analysis>>),
    /// It has failed in this way, and loses.
    Forfeit(ForfeitCause, String),
}

/// Plays `game` to its end. `ask` is told the seat that is to move, and its error ends the loop.
/// An illegal move loses.
pub fn play_out<R: Refereed, E>(
    mut game: Recorder<R>,
    mut ask: impl FnMut(&Recorder<R>, usize) -> Result<Answer<R>, E>,
) -> Result<Record, E> {
    while let Some(seat) = game.to_move() {
        match ask(&game, seat)? {
            Answer::Forfeit(cause, message) => game.forfeit(seat, cause, message),
            Answer::Move(chosen, analysis) => {
                if let Err(reason) = game.step(chosen, analysis) {
                    game.forfeit(seat, ForfeitCause::IllegalMove, reason.to_string());
                }
            }
        }
    }
    Ok(game.record().expect("no move is due, so the game is over"))
}
