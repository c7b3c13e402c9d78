//! Making what the AI is asked from what the host shows. It takes a search of every route, so it is
//! done where the AI thinks.

use crate::games::{Learned, Steered};
use crate::steering::body::Pose;
use crate::steering::course::TurnFunction;
use crate::steering::routes::Haste;
use crate::survey::{Scene, Survey};

/// The piece whose moves the AI chooses from.
#[derive(Clone, Copy, Default)]
pub enum Subject {
    /// One that the host steers, whose moves are those of the position.
    #[default]
    Unsteered,
    /// One that is yet to appear.
    Next,
    /// One in this pose, with or without a spin, and its races with gravity from the surest on.
    Falling((Pose, bool), [Haste; 4]),
}

pub struct Question<G: Steered> {
    shown: G::Position,
    learned: Learned,
    /// There is none once `told` is made.
    subject: Option<Subject>,
    survey: Survey<G>,
    /// The position for the AI, after [`Question::prepare`].
    pub told: G::Position,
}

impl<G: Steered> Question<G> {
    pub fn new() -> Self {
        let [shown, told] = [(); 2].map(|()| G::Position::default());
        Self { shown, learned: Learned::default(), subject: None, survey: Survey::new(), told }
    }

    pub fn set(&mut self, shown: &G::Position, learned: Learned, subject: Subject) {
        self.shown.clone_from(shown);
        (self.learned, self.subject) = (learned, Some(subject));
    }

    /// Lists the moves in reach, and adds them and all that was learned to the position.
    pub fn prepare(&mut self, lent: Option<TurnFunction>) {
        let Some(subject) = self.subject.take() else { return };
        let (scene, Learned { movement, haste, may_hold, .. }) =
            (Scene::<G>::new(&self.shown, lent), &self.learned);
        let survey = &mut self.survey;
        survey.moves.clear();
        match (subject, G::piece(&self.shown, false)) {
            (Subject::Falling(start, hastes), Some(body)) => {
                survey.add((&self.shown, false), &scene.course(movement, body), start, &hastes);
            }
            (Subject::Next, _) => survey.add_from_spawn(&scene, movement, false, *haste),
            _ => {}
        }
        if *may_hold && !matches!(subject, Subject::Unsteered) {
            survey.add_from_spawn(&scene, movement, true, *haste);
        }
        let moves = Some(&survey.moves[..]).filter(|moves| !moves.is_empty());
        G::tell(&mut self.told, &self.shown, &self.learned, moves);
    }
}
