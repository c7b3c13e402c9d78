//! Where a host's pieces move otherwise than its rules say.

use tumi_rules::TurnKeys;

use super::body::{Body, FACINGS, KINDS, Pose, ROWS};
use super::course::{Controls, Course, Trust, Turn, Well};
use crate::key::{KEY_SLOTS, Key};

/// For each turn key, a shift to the right and up.
type Offsets = [Option<(i8, i8)>; Key::TURNS.len()];

/// What has been seen of a host's keys. It starts by believing the rules.
#[derive(Clone, Debug)]
pub struct Movement {
    pub trust: Trust,
    pub quick_turn: bool,
    /// Whether a turn has lifted a pair's axis as the rules say.
    pub has_climbed: bool,
    /// The clockwise quarters of each turn key.
    quarters: [usize; Key::TURNS.len()],
    /// By kind, facing and key, where a free turn has been seen to move the corner.
    offsets: [[Offsets; FACINGS]; KINDS],
    /// Where each kind last appeared.
    pub spawns: [Option<Pose>; KINDS],
    /// How far from the rules' spawn the last piece appeared.
    pub spawn_offset: (i32, i32),
    /// The highest row in which a piece has been.
    highest: i32,
    /// By how many rows one has been above the rules' ceiling.
    lift: i32,
    /// The lowest row into which one could not turn.
    ceiling: i32,
    has_worked: [bool; KEY_SLOTS],
    is_missing: [bool; KEY_SLOTS],
    /// The presses that this piece has been refused.
    refused: [Option<(Key, Pose)>; 4],
}

impl Default for Movement {
    fn default() -> Self {
        Self {
            trust: Trust::Kicks,
            quick_turn: true,
            has_climbed: false,
            quarters: Key::TURNS.map(|(_, quarters)| quarters),
            offsets: Default::default(),
            spawns: Default::default(),
            spawn_offset: (0, 0),
            highest: 0,
            lift: 0,
            ceiling: ROWS,
            has_worked: Default::default(),
            is_missing: Default::default(),
            refused: Default::default(),
        }
    }
}

impl Movement {
    pub fn has(&self, key: Key) -> bool {
        !self.is_missing[key as usize]
    }

    pub fn has_worked(&self, key: Key) -> bool {
        self.has_worked[key as usize]
    }

    /// The turn keys that there are, of those that the rules name.
    pub fn turn_keys(&self, by_rules: TurnKeys) -> TurnKeys {
        let has = [
            by_rules.has_right() || !self.has(Key::TurnLeft),
            by_rules.has_left() || !self.has(Key::TurnRight),
        ];
        let turns = |quarters| {
            (0..2).any(|at| has[at] && self.has(Key::TURNS[at].0) && self.quarters[at] == quarters)
        };
        match (turns(1), turns(3)) {
            (true, false) => TurnKeys::Right,
            (false, true) => TurnKeys::Left,
            _ => by_rules,
        }
    }

    /// The board as `body` meets it in this host, from the `controls` that the rules give.
    pub fn course<'a>(&self, well: &Well, body: Body, mut controls: Controls<'a>) -> Course<'a> {
        let by_rules = controls.turns;
        for (index, (key, _)) in Key::TURNS.into_iter().enumerate() {
            let like = Key::TURNS.iter().position(|it| it.1 == self.quarters[index]);
            for (facing, by_rules) in by_rules.iter().enumerate() {
                let turn = &mut controls.turns[facing][index];
                // A game whose only turn key is not the one in the rules has the opposite one.
                if turn.count == 0 && index < 2 && !self.has(Key::TURNS[1 - index].0) {
                    *turn = Turn::new(&[(0, 0)]);
                }
                if turn.count == 0 || !self.has(key) {
                    *turn = Turn::default();
                } else if let Some(offset) = self.offsets[body.kind][facing][index] {
                    *turn = Turn::new(&[offset]);
                } else if let Some(other) = like.filter(|&it| by_rules[it].count > 0) {
                    *turn = by_rules[other];
                }
            }
        }
        controls.quick_turn &= self.quick_turn;
        controls.soft_drop &= self.has(Key::Down);
        let controls = Controls {
            quarters: self.quarters,
            trust: self.trust,
            refused: self.refused,
            ..controls
        };
        let ceilings = well.ceilings.map(|ceiling| (ceiling + self.lift).min(self.ceiling));
        Course::new(&Well { ceilings, ..*well }, body, controls)
    }

    pub fn saw_spawn(&mut self, body: &Body, pose: Pose) {
        self.spawns[body.kind] = Some(pose);
        self.refused = Default::default();
    }

    pub fn saw_pose(&mut self, well: &Well, body: &Body, pose: Pose) {
        self.lift = self.lift.max(body.top(pose) + 1 - well.ceilings[pose.facing]);
        self.highest = self.highest.max(body.top(pose));
        self.ceiling = self.ceiling.max(self.highest + 1);
    }

    pub fn saw_work(&mut self, key: Key) {
        (self.has_worked[key as usize], self.is_missing[key as usize]) = (true, false);
    }

    /// Learns from a turn that led from `before` to `after`, in a frame in which the piece may
    /// also have fallen `fall` rows. Gives the facing that it has now.
    pub fn saw_turn(
        &mut self,
        course: &Course,
        key: Key,
        [before, after]: [Pose; 2],
        fall: i32,
    ) -> usize {
        let Some(index) = key.turn_index() else { return after.facing };
        let facing = (before.facing + self.quarters[index]) % FACINGS;
        if !course.body.look_alike(facing, after.facing) {
            self.quarters[index] = (after.facing + FACINGS - before.facing) % FACINGS;
            // A host that has one quarter turn the other way round has both so.
            if index < 2 && self.quarters[index] != 2 && !self.has_worked(Key::TURNS[1 - index].0) {
                self.quarters[1 - index] = FACINGS - self.quarters[index];
            }
            return after.facing;
        }
        let explains =
            |(to, _): (Pose, bool)| to.x == after.x && (0..=fall).contains(&(to.y - after.y));
        let mut expected =
            (0..=fall).filter_map(|rows| course.press(course.sunk(before, rows), key));
        if course.controls.lent.is_some() || expected.any(explains) {
            let axis_row = |pose| course.body.cells(pose)[0].row;
            self.has_climbed |= axis_row(after) > axis_row(before);
        } else {
            match course.press(before, key) {
                Some((_, true)) => self.trust = self.trust.min(Trust::InPlace),
                Some((_, false)) => {
                    let offset = ((after.x - before.x) as i8, (after.y - before.y) as i8);
                    self.offsets[course.body.kind][before.facing][index] = Some(offset);
                    self.trust = Trust::Open;
                }
                None => {}
            }
        }
        facing
    }

    /// Learns from a key that does nothing in `pose`, time after time, in a game that runs.
    pub fn saw_refusal(&mut self, course: &Course, key: Key, pose: Pose) {
        let is_shift = matches!(key, Key::Left | Key::Right);
        match course.press(pose, key).filter(|_| !is_shift) {
            Some((_, true)) => self.trust = self.trust.min(Trust::InPlace),
            Some((to, _)) if course.body.top(to) > self.highest => {
                self.ceiling = course.body.top(to)
            }
            None if key.turn_index().is_some() => self.quick_turn = false,
            _ if !is_shift && !self.has_worked(key) => {
                // It was not a ceiling that stopped this key before.
                (self.is_missing[key as usize], self.ceiling) = (true, ROWS);
            }
            turned => {
                if turned.is_some_and(|(to, _)| !course.is_open(to)) {
                    self.trust = Trust::Open;
                }
                self.refused.rotate_right(1);
                self.refused[0] = Some((key, pose));
            }
        }
    }
}
