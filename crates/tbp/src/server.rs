//! The bot's end of the protocol.

use thiserror::Error;
use tumi_rules::guideline::Rules;
use tumi_rules::tetromino::Piece;
use tumi_search::guideline::{Guideline, Position};
use tumi_search::{Decider, DeciderError, Game, Stop, decide};

use crate::json::TbpError;
use crate::message::{BotMessage, HostMessage};
use crate::piece_move::PieceMove;
use crate::situation::Situation;

/// Answers a host's messages with the moves of an AI.
///
/// Its holder sends [`BotMessage::Info`] first, and ends at [`HostMessage::Quit`].
///
/// ```
/// use tumi_tbp::{BotMessage, HostMessage, Server, Situation};
/// use tumi_rules::{guideline::Rules, tetromino::Piece};
/// use tumi_search::{Stop, open_builtin};
///
/// let (mut server, mut ai) = (Server::new(Rules::PPT), open_builtin(&"stacker".parse()?)?);
/// let mut send = |message| server.receive(message, &mut *ai, &Stop::never());
/// assert_eq!(send(r#"{"type":"rules"}"#.parse()?)?, Some(BotMessage::Ready));
/// send(HostMessage::Start(Situation::default()))?;
/// send(r#"{"type":"new_piece","piece":"T"}"#.parse()?)?;
/// let Some(BotMessage::Suggestion(moves)) = send(HostMessage::Suggest)? else { panic!() };
/// assert_eq!((moves.len(), moves[0].piece), (34, Piece::T));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Server {
    rules: Rules,
    /// None between games.
    situation: Option<Situation>,
    /// The back-to-back bonuses in a row since `start`, which does not tell of earlier ones.
    back_to_back_count: u16,
    /// The moves for the present situation, if they were found before the host asked.
    prepared: Option<Vec<PieceMove>>,
}

/// Why a message got no answer. The server is as it was before it.
///
/// ```
/// use tumi_search::{Stop, open_builtin};
/// use tumi_tbp::{HostMessage, ServeError, Server};
///
/// let (mut server, mut ai) = (Server::new(Default::default()), open_builtin(&"stacker".parse()?)?);
/// let too_early = server.receive(HostMessage::Suggest, &mut *ai, &Stop::never());
/// assert!(matches!(too_early, Err(ServeError::Host(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ServeError {
    /// The message does not fit the game.
    #[error(transparent)]
    Host(#[from] TbpError),
    /// The AI failed.
    #[error(transparent)]
    Ai(#[from] DeciderError),
}

impl Server {
    /// A bot that takes the game to have these `rules`, since the protocol cannot tell them.
    pub fn new(rules: Rules) -> Self {
        Self { rules, situation: None, back_to_back_count: 0, prepared: None }
    }

    /// What the AI would be shown now; none between games.
    pub fn position(&self) -> Option<Position> {
        let mut position = self.situation.as_ref()?.position(self.rules);
        position.state.hard_clears =
            position.state.hard_clears.saturating_add(self.back_to_back_count);
        Some(position)
    }

    /// Takes one message, and gives the answer if it has one. `limit` bounds the AI's thinking.
    pub fn receive(
        &mut self,
        message: HostMessage,
        ai: &mut dyn Decider<Guideline>,
        limit: &Stop,
    ) -> Result<Option<BotMessage>, ServeError> {
        let mut answer = None;
        match message {
            HostMessage::Rules(randomizer) => {
                self.rules.randomizer = randomizer.unwrap_or(self.rules.randomizer);
                answer = Some(BotMessage::Ready);
            }
            HostMessage::Start(situation) => {
                self.start(situation).map_err(|it| it.within("start"))?
            }
            HostMessage::Play(chosen) => self.play(chosen).map_err(|it| it.within("play"))?,
            HostMessage::NewPiece(piece) => {
                // A host may still be filling its queue when it has ended the game.
                let added = self.situation.as_mut().map(|situation| situation.add_piece(piece));
                added.transpose().map_err(|error| error.within("new_piece"))?;
            }
            HostMessage::Suggest => {
                let position = self.position().ok_or_else(|| not_started().within("suggest"))?;
                let moves =
                    self.prepared.clone().map_or_else(|| ranked(ai, &position, limit), Ok)?;
                return Ok(Some(BotMessage::Suggestion(moves)));
            }
            HostMessage::Stop | HostMessage::Quit => self.stop(),
            HostMessage::Unknown => return Ok(None),
        }
        self.prepared = None;
        Ok(answer)
    }

    /// Forgets the game, as the message `stop` does.
    pub fn stop(&mut self) {
        (self.situation, self.prepared) = (None, None);
    }

    /// Finds the moves before the host asks, since a host's clock may run while it waits for them.
    ///
    /// The holder sets `outdated` once a message has come that changes the game. The search then
    /// ends and is forgotten.
    pub fn think_ahead(
        &mut self,
        ai: &mut dyn Decider<Guideline>,
        limit: &Stop,
        outdated: &Stop,
    ) -> Result<(), DeciderError> {
        if let Some(position) = self.position().filter(|_| self.prepared.is_none()) {
            let moves = ranked(ai, &position, &limit.clone().or(outdated.clone()))?;
            self.prepared = (!outdated.is_set()).then_some(moves);
        }
        Ok(())
    }

    fn start(&mut self, situation: Situation) -> Result<(), TbpError> {
        let mut position = situation.position(self.rules);
        if position.state.queue.is_empty() {
            // The first pieces may follow. Any piece will do to check the board.
            position.set_queue(&[Piece::O], None);
        }
        Guideline::candidates(&position).map_err(TbpError::new)?;
        (self.situation, self.back_to_back_count) = (Some(situation), 0);
        Ok(())
    }

    fn play(&mut self, chosen: PieceMove) -> Result<(), TbpError> {
        let situation = self.situation.as_mut().ok_or_else(not_started)?;
        let was_back_to_back = situation.back_to_back;
        situation.play(chosen)?;
        if situation.combo > 0 {
            let earns_bonus = was_back_to_back && situation.back_to_back;
            self.back_to_back_count =
                if earns_bonus { self.back_to_back_count.saturating_add(1) } else { 0 };
        }
        Ok(())
    }
}

fn not_started() -> TbpError {
    TbpError::new("no game is running: send start first")
}

/// Every legal move, so that a host whose rules forbid the best one can take the next.
fn ranked(
    ai: &mut dyn Decider<Guideline>,
    position: &Position,
    stop: &Stop,
) -> Result<Vec<PieceMove>, DeciderError> {
    let mut moves = Vec::new();
    if !position.state.queue.is_empty() {
        for judged in decide(ai, position, stop)?.ranked() {
            let spelt = PieceMove::new(judged.candidate.placement, judged.candidate.spin);
            // Two equal pieces give the same move with and without hold.
            moves.extend(spelt.filter(|spelt| !moves.contains(spelt)));
        }
    }
    Ok(moves)
}
