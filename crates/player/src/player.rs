//! The frame loop: noticing pieces, asking the AI, and handing its choice to the pilot.

use tumi_rules::rng::Rng;
use tumi_search::{BoxedDecider, DeciderError, OptionError};

use crate::games::{Learned, MOVES, Queue, Steered};
use crate::journal::{Journal, Played};
use crate::key::Key;
use crate::mind::Mind;
use crate::options::PlayerOptions;
use crate::question::Subject;
use crate::reach::{is_clear, lifted, locate, overlap};
use crate::report::Report;
use crate::steering::body::{Body, Cell, Pose};
use crate::steering::course::{Course, TurnFunction};
use crate::steering::movement::Movement;
use crate::steering::pilot::{OutOfReach, Pilot};
use crate::steering::routes::{Haste, Landing};
use crate::survey::{Scene, Survey};

/// One piece, from its appearance until the next one's.
#[derive(Clone, Copy)]
struct Turn<M> {
    appeared: u64,
    /// When the look at it is over.
    acts_from: u64,
    /// When the AI was last asked, and in which row the piece then was.
    asked: (u64, i32),
    /// Whether the ranking is for this piece on this board.
    is_ranked: bool,
    /// Whether it is instead one that was made ahead, to fall back on.
    has_spare: bool,
    /// The AI's choice, and the move that is steered to, which differs if that went out of reach.
    chosen: Option<M>,
    target: Option<M>,
    /// Whether the target seems too late to reach, and is tried because all the others lose.
    is_desperate: bool,
    is_held: bool,
    is_late: bool,
    /// Whether the last frame showed no piece.
    is_hidden: bool,
}

/// A computer opponent. The [crate](crate) has an example.
pub struct Player<G: Steered> {
    options: PlayerOptions,
    mind: Mind<G>,
    pilot: Pilot,
    journal: Journal<G>,
    turn: Option<Turn<G::Move>>,
    /// The position of the turn, as the host last changed it.
    seen: G::Position,
    /// The next position as it is expected, and since when the AI has been thinking of it.
    foreseen: G::Position,
    foreseen_at: Option<u64>,
    /// The AI's moves, from best to worst.
    ranking: Vec<G::Move>,
    survey: Survey<G>,
    /// How long the last answer took.
    thinking_frames: u32,
    /// The pace lets no piece be sent down before this frame.
    next_lock: u64,
    rng: Rng,
}

impl<G: Steered> Player<G> {
    /// A player that thinks with `ai`, which [`tumi_search::open_builtin`] or `tumi-plugin` opens.
    pub fn new(ai: BoxedDecider<G>, options: &PlayerOptions) -> Result<Self, OptionError> {
        Ok(Self::with(Mind::new(Some(ai), options)?, options))
    }

    /// A player with no AI, whose host [answers](Self::answer) its [questions](Self::question).
    pub fn without_ai(options: &PlayerOptions) -> Result<Self, OptionError> {
        Ok(Self::with(Mind::new(None, options)?, options))
    }

    fn with(mind: Mind<G>, options: &PlayerOptions) -> Self {
        Self {
            options: *options,
            mind,
            pilot: Pilot::new(options.fingers),
            journal: Journal::new(),
            turn: None,
            seen: Default::default(),
            foreseen: Default::default(),
            foreseen_at: None,
            ranking: Vec::with_capacity(MOVES),
            survey: Survey::new(),
            thinking_frames: 0,
            next_lock: 0,
            rng: Rng::new(0),
        }
    }

    /// Takes what is on the screen in one frame, and gives the key to press in it.
    ///
    /// `position` is as for a decision: the board is without the falling piece, and the queue
    /// starts with it. `falling` has that piece's cells, a pair's axis first, and is empty while
    /// no piece can be steered. After an error, the next frame may be given as usual.
    pub fn frame(
        &mut self,
        position: &G::Position,
        falling: &[Cell],
    ) -> Result<Option<Key>, DeciderError> {
        self.frame_with(position, falling, None)
    }

    /// Like [`frame`](Self::frame), for a host that says itself what its turn keys do.
    pub fn frame_with(
        &mut self,
        position: &G::Position,
        falling: &[Cell],
        lent: Option<TurnFunction>,
    ) -> Result<Option<Key>, DeciderError> {
        self.pilot.lookout.now += 1;
        self.mind.tick();
        if falling.is_empty() {
            self.wait(position);
            return Ok(None);
        }
        G::check(position)?;
        let scene = Scene::new(position, lent);
        let is_same_piece = self.turn.is_some()
            && G::board(position) == G::board(&self.seen)
            && G::queue(&self.seen, position) == Queue::Same;
        let lifted = lifted(&scene.well, falling).filter(|_| is_same_piece);
        let falling = lifted.as_ref().map_or(falling, |cells| &cells[..falling.len()]);
        let (body, pose) = locate::<G>(position, &scene.well, falling, self.pose().facing)?;
        if !is_clear(&scene.well, falling) {
            // A lost game shows its last piece in the stack, and some hosts one that has just locked.
            let has_locked = self.turn.is_some() && pose.x == self.pose().x;
            let is_lost = pose.y + 4 >= G::spawn(position, &body).y;
            self.wait(position);
            return if has_locked || is_lost { Ok(None) } else { Err(overlap(falling)) };
        }

        let (mut turn, course) = self.notice(&scene, body, falling, pose);
        let key = self.listen(&mut turn).map(|()| self.act(&scene, &course, &mut turn));
        self.turn = Some(turn);
        key
    }

    /// The move that the piece is being brought to, once the AI has chosen and the pace allows.
    ///
    /// With `steer=host` no keys come, and the host makes this move by its own means.
    pub fn goal(&self) -> Option<G::Move> {
        let is_due = |turn: &Turn<_>| !turn.is_hidden && self.now() >= turn.acts_from;
        self.turn.filter(is_due)?.target
    }

    /// With `think=host`, a position to think about, and its number. Each is given once, and makes
    /// the earlier ones needless.
    pub fn question(&mut self) -> Option<(u64, &G::Position)> {
        self.mind.take_question()
    }

    /// Answers the question with this number: its moves, from best to worst.
    pub fn answer(&mut self, number: u64, ranking: &[G::Move]) {
        self.mind.give_answer(number, ranking);
    }

    /// What has gone wrong so far, and what has been measured of the host.
    pub fn report(&self) -> Report {
        self.journal.report(&self.pilot.lookout)
    }

    fn now(&self) -> u64 {
        self.pilot.lookout.now
    }

    fn movement(&self) -> &Movement {
        &self.pilot.lookout.movement
    }

    /// Where the piece was last seen.
    fn pose(&self) -> Pose {
        self.pilot.lookout.flight.pose
    }

    /// How long an answer may take before it is late.
    fn grace(&self) -> u32 {
        self.options.fingers.fps.div_ceil(10).max(2)
    }

    fn watch_rival(&mut self, position: &G::Position, is_falling: bool) {
        if let Some((field, rules)) = G::rival(position) {
            self.journal.stopwatch.saw_enemy_later(field, rules, self.now(), is_falling);
        }
    }

    /// A frame with no piece, in which the AI can think ahead.
    fn wait(&mut self, position: &G::Position) {
        self.watch_rival(position, false);
        let now = self.now();
        let Some(turn) = &mut self.turn else { return };
        turn.is_hidden = true;
        self.pilot.lookout.saw_nothing();
        let has_locked =
            self.pilot.lookout.flight.is_sent || G::board(position) != G::board(&self.seen);
        let is_needed = has_locked && !self.mind.is_inline();
        let Some(made) = turn.target.filter(|&it| is_needed && G::after_hold(it).is_none()) else {
            return;
        };
        turn.is_ranked = false;
        let (expected, shown) = (G::after(&self.seen, made).0, G::board(position));
        let board = if G::has_only_garbage_more(&expected, &shown) { shown } else { expected };
        let is_news =
            board != G::board(&self.foreseen) || G::threat(position) != G::threat(&self.foreseen);
        if self.foreseen_at.is_none() || is_news {
            self.foreseen.clone_from(position);
            G::foresee(&mut self.foreseen, &self.seen, made, board);
            self.foreseen_at = Some(now);
            self.ranking.clear();
            self.mind.forget();
            // Garbage that still falls, or a game with no preview, leaves nothing to think about.
            if G::can_think_of(&self.foreseen) {
                let (learned, subject) = (self.learned(false), self.subject(Subject::Next));
                self.mind.question.set(&self.foreseen, learned, subject);
                self.mind.ask(None);
            }
        }
        // An error in a position that was only a guess is none of the host's.
        let _ = self.mind.collect(&mut self.ranking);
    }

    /// Works out what has happened since the last frame, and asks the AI if that calls for it.
    fn notice<'a>(
        &mut self,
        scene: &Scene<'a, G>,
        body: Body,
        cells: &[Cell],
        pose: Pose,
    ) -> (Turn<G::Move>, Course<'a>) {
        let (position, board) = (scene.position, G::board(scene.position));
        let (old_board, queue) = (G::board(&self.seen), G::queue(&self.seen, position));
        let is_back_up = pose.y > self.pose().y + 3 && board == old_board;
        let goes_on = G::has_only_garbage_more(&old_board, &board)
            && (queue == Queue::Held || queue == Queue::Same && !is_back_up);
        self.pilot.lookout.timing.told_row_ticks =
            G::row_ticks(position).saturating_mul(self.options.fingers.fps) / 60;
        self.pilot.lookout.movement.saw_pose(&scene.well, &body, pose);

        let Some(mut turn) = self.turn.filter(|_| goes_on) else {
            self.review(position);
            if let Some((field, rules)) = G::rival(position) {
                self.journal.stopwatch.saw_enemy_at_spawn(field, rules, self.now());
            }
            let course = self.spawn(scene, body, cells);
            return (self.begin(scene), course);
        };
        turn.is_hidden = false;
        self.watch_rival(position, true);
        let is_stale = board != old_board || self.foreseen_at.take().is_some();
        let is_made =
            if self.options.steers { self.pilot.lookout.flight.is_sent } else { turn.is_ranked };
        let is_threatened = G::threat(position) != G::threat(&self.seen) && !is_made;
        let course = if queue == Queue::Held {
            turn.is_held = true;
            self.ranking.retain_mut(|it| G::after_hold(*it).map(|rest| *it = rest).is_some());
            turn.chosen = turn.chosen.map(|it| G::after_hold(it).unwrap_or(it));
            turn.target = turn.target.and_then(G::after_hold);
            self.spawn(scene, body, cells)
        } else {
            let course = scene.course(self.movement(), body);
            if board != old_board {
                self.pilot.lookout.saw_push(pose);
            }
            if course.fits(pose) && self.options.steers {
                self.pilot.lookout.watch(&course, pose);
            } else {
                self.pilot.lookout.saw_push(pose);
            }
            // What the pilot has just learned counts at once.
            scene.course(self.movement(), body)
        };
        let is_lost = queue == Queue::Held && (turn.target.is_none() || self.mind.is_thinking());
        if is_stale || is_lost {
            (turn.is_ranked, turn.has_spare, turn.target) = (false, false, None);
        }
        if is_stale || is_lost || is_threatened {
            self.ask(scene, &mut turn);
        } else if queue == Queue::Held {
            self.seen.clone_from(position);
        }
        (turn, course)
    }

    fn spawn<'a>(&mut self, scene: &Scene<'a, G>, body: Body, cells: &[Cell]) -> Course<'a> {
        let pose = body.locate(cells, 0).unwrap_or_default();
        let by_rules = G::spawn(scene.position, &body);
        self.pilot.lookout.movement.spawn_offset = (pose.x - by_rules.x, pose.y - by_rules.y);
        self.pilot.lookout.saw_spawn(&body, pose);
        let course = scene.course(self.movement(), body);
        if course.fits(pose) {
            self.pilot.lookout.watch(&course, pose);
        }
        course
    }

    /// Books the piece before, now that `next` shows what came of it.
    fn review(&mut self, next: &G::Position) {
        let Some(turn) = self.turn.take() else { return };
        let played = Played {
            position: &self.seen,
            chosen: turn.chosen,
            movement: &self.pilot.lookout.movement,
            pose: self.pose(),
            frames: (self.now() - turn.appeared).min(1 << 20) as u32,
            is_late: turn.is_late || turn.chosen.is_none() && self.mind.is_thinking(),
        };
        if let Some(is_astray) = self.journal.review(&played, next, &mut self.survey) {
            self.pilot.lookout.saw_lock(is_astray);
        }
    }

    fn begin(&mut self, scene: &Scene<G>) -> Turn<G::Move> {
        let (position, now, reaction) = (scene.position, self.now(), self.options.reaction);
        // A person's pause varies from piece to piece.
        let reaction = reaction * 3 / 4 + self.rng.below(reaction as usize / 2 + 1) as u32;
        let mut turn = Turn {
            appeared: now,
            acts_from: now + u64::from(reaction),
            asked: (now, self.pose().y),
            is_ranked: false,
            has_spare: false,
            chosen: None,
            target: None,
            is_desperate: false,
            is_held: false,
            is_late: false,
            is_hidden: false,
        };
        let foreseen_at = self.foreseen_at.take().filter(|_| {
            G::board(&self.foreseen) == G::board(position)
                && G::queue(&self.foreseen, position) == Queue::Same
                && G::threat(&self.foreseen) == G::threat(position)
        });
        // A fresh look sees one more piece, unless a slow AI has no time for one.
        if foreseen_at.is_some_and(|at| self.mind.is_thinking() && now - at > self.grace().into()) {
            self.seen.clone_from(position);
        } else {
            turn.has_spare = foreseen_at.is_some() && !self.ranking.is_empty();
            self.ask(scene, &mut turn);
        }
        turn
    }

    /// Has the AI choose among the moves with most time to spare, unless those are few.
    fn ask(&mut self, scene: &Scene<G>, turn: &mut Turn<G::Move>) {
        let wait = (turn.acts_from.saturating_sub(self.now()) as u32).max(self.thinking_frames);
        let [sure, likely, tight] = [2, 1, 0].map(|losses| self.pilot.haste(wait, losses));
        let start = (self.pose(), self.pilot.lookout.flight.is_spun);
        let subject = self.subject(Subject::Falling(start, [sure, likely, tight, Haste::NONE]));
        self.seen.clone_from(scene.position);
        self.mind.question.set(scene.position, self.learned(turn.is_held), subject);
        self.mind.ask(scene.lent);
        turn.asked = (self.now(), self.pose().y);
    }

    fn subject(&self, steered: Subject) -> Subject {
        if self.options.steers { steered } else { Subject::Unsteered }
    }

    fn learned(&self, is_held: bool) -> Learned {
        let timing = &self.pilot.lookout.timing;
        Learned {
            movement: self.movement().clone(),
            stopwatch: self.journal.stopwatch,
            may_hold: !is_held && self.movement().has(Key::Hold),
            row_ticks: timing.timed_row_ticks().unwrap_or(0),
            haste: self.pilot.haste_of_next_piece(self.options.reaction),
            loses_keys: timing.loses_keys(),
            fps: self.options.fingers.fps,
        }
    }

    /// Takes the AI's answer if it has come, and does without it if the piece cannot wait.
    fn listen(&mut self, turn: &mut Turn<G::Move>) -> Result<(), DeciderError> {
        let (now, (asked_at, asked_row)) = (self.now(), turn.asked);
        let answered = self.mind.collect(&mut self.ranking);
        let mut is_fresh = answered != Ok(false);
        if is_fresh {
            self.thinking_frames = (now - asked_at).min(self.grace().into()) as u32;
        } else if self.mind.is_thinking() {
            let waited = now.saturating_sub(asked_at.max(turn.acts_from));
            let is_overdue = waited > self.grace().into();
            let is_pressed = waited >= 2
                && (self.pose().y + 2 <= asked_row || self.pilot.lookout.rested().is_some());
            if (is_overdue || is_pressed) && (turn.has_spare || turn.is_ranked) {
                self.mind.forget();
                is_fresh = turn.has_spare;
            } else if is_pressed {
                self.mind.hurry();
            }
            turn.is_late |= self.mind.is_thinking() && (is_overdue || is_pressed);
        }
        if is_fresh {
            (turn.is_ranked, turn.has_spare) = (true, false);
            (turn.chosen, turn.target) =
                (self.ranking.first().copied(), self.ranking.first().copied());
        }
        answered.map(drop)
    }

    fn act(&mut self, scene: &Scene<G>, course: &Course, turn: &mut Turn<G::Move>) -> Option<Key> {
        let (now, pose) = (self.now(), self.pose());
        if !self.options.steers || !turn.is_ranked || now < turn.acts_from || !course.fits(pose) {
            return None;
        }
        let was_sent = self.pilot.lookout.flight.is_sent;
        let may_lock = was_sent || now >= self.next_lock && !self.mind.is_thinking();
        let key = self.steer(course, turn, may_lock).unwrap_or_else(|OutOfReach| {
            self.fall_back(scene, course, turn);
            self.steer(course, turn, may_lock).unwrap_or(None)
        });
        if self.pilot.lookout.flight.is_sent && !was_sent {
            self.next_lock = now + u64::from(self.options.move_frames);
        }
        key
    }

    /// Aims at the best move that is left, since the target has gone out of reach.
    fn fall_back(&mut self, scene: &Scene<G>, course: &Course, turn: &mut Turn<G::Move>) {
        let Learned { movement, may_hold, haste, .. } = self.learned(turn.is_held);
        let start = (self.pose(), self.pilot.lookout.flight.is_spun);
        let races = [(self.pilot.haste(0, 0), false), (Haste::NONE, !turn.is_desperate)];
        let [in_time, at_all] = races.map(|(race, may_keep_target)| {
            self.survey.moves.clear();
            self.survey.add((scene.position, false), course, start, &[race]);
            if may_hold {
                self.survey.add_from_spawn(scene, &movement, true, haste);
            }
            let is_open = |it: &_| {
                (may_keep_target || Some(*it) != turn.target) && self.survey.moves.contains(it)
            };
            self.ranking.iter().copied().find(is_open)
        });
        // The times are the slowest of late, so a move that they rule out often works.
        let lives = |it: Option<G::Move>| it.is_some_and(|it| !G::loses(scene.position, it));
        turn.is_desperate = !lives(in_time) && lives(at_all);
        turn.target = if turn.is_desperate { at_all } else { in_time };
    }

    fn steer(
        &mut self,
        course: &Course,
        turn: &Turn<G::Move>,
        may_lock: bool,
    ) -> Result<Option<Key>, OutOfReach> {
        let goal = match turn.target {
            None => Landing::below(course, self.pose(), false),
            Some(target) if G::after_hold(target).is_none() => {
                G::goal(course, target).ok_or(OutOfReach)?
            }
            Some(_) if turn.is_held || !self.movement().has(Key::Hold) => {
                return Err(OutOfReach);
            }
            Some(_) if self.mind.is_thinking() => return Ok(None),
            Some(_) => return Ok(self.pilot.hold(course)),
        };
        let haste = if turn.is_desperate { Haste::NONE } else { self.pilot.haste(0, 0) };
        self.pilot.steer(course, goal, haste, may_lock)
    }
}
