//! The keys that bring a pair to a placement, and whether there is time for them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{COLUMNS, Field, Key, Placement, PlacementSet, Pose, ROWS, Rules};

/// How fast a host's pair falls, against how fast its player may press keys.
///
/// The first key takes effect `key_ms` after the start, and each next one as much later. The pair
/// sinks a row every `row_ms`, before a key of the same instant, and locks when it cannot.
///
/// ```
/// use tumi_rules::puyo::{Field, Pace, Rules};
///
/// // The pair sinks two rows for each key, so it comes too low to pass column 5.
/// let (rules, pace) = (Rules::TSU, Some(Pace::new(100, 200)));
/// let field: Field = ["....O."; 9].join("/").parse()?;
/// let in_time = rules.reachable_from(&field, rules.spawn_pose(), pace);
/// assert!(in_time.contains("1U".parse()?) && !in_time.contains("6U".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pace {
    /// The milliseconds in which a pair sinks one row, at least 1.
    pub row_ms: u32,
    /// The milliseconds from one key press to the next.
    pub key_ms: u32,
}

impl Pace {
    /// A pair that sinks a row in `row_ms`, steered by one key in `key_ms`. Only the ratio counts.
    pub const fn new(row_ms: u32, key_ms: u32) -> Self {
        Self { row_ms, key_ms }
    }

    /// The rows that a pair has sunk by the time of press number `press`, from 1.
    fn rows_by(self, press: u32) -> u64 {
        u64::from(press) * u64::from(self.key_ms) / u64::from(self.row_ms.max(1))
    }
}

/// What makes one route better than another, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    presses: u32,
    /// Moves that go wrong if gravity pulls the pair down a row just before them.
    hurried: u32,
    /// Engines differ most in their kicks.
    kicks: u32,
}

/// The setting in which one pair is steered.
#[derive(Clone, Copy)]
struct Steering<'a> {
    rules: &'a Rules,
    field: &'a Field,
    pace: Option<Pace>,
}

impl Steering<'_> {
    fn press(self, pose: Pose, key: Key) -> Option<Pose> {
        self.rules.press(self.field, pose, key)
    }

    /// Waits for the presses of `key` and makes them, unless the pair locks or the key is in vain.
    fn follow(self, cost: Cost, mut from: Pose, key: Key) -> Option<(Cost, Pose)> {
        let (presses, mut to) = (cost.presses + key.presses(), from);
        for press in cost.presses..presses {
            for _ in 0..self.pace.map_or(0, |pace| pace.rows_by(press + 1) - pace.rows_by(press)) {
                from = self.press(from, Key::Down)?;
            }
            // Both presses of a quick turn must find the pair between two walls.
            to = self.press(from, key)?;
        }
        let goes_wrong = |sunk| self.press(sunk, key).and_then(Pose::placement) != to.placement();
        let is_hurried = self.press(from, Key::Down).is_some_and(goes_wrong);
        let is_kicked = from.side != to.side && (from.column, from.row) != (to.column, to.row);
        let (hurried, kicks) =
            (cost.hurried + u32::from(is_hurried), cost.kicks + u32::from(is_kicked));
        Some((Cost { presses, hurried, kicks }, to))
    }

    /// Every pose that can be reached from `start` with the keys that reach it, cheapest first.
    fn routes(self, start: Pose) -> impl Iterator<Item = (Pose, Vec<Key>)> {
        let mut seen = [[[false; 4]; ROWS]; COLUMNS];
        let mut open = BinaryHeap::new();
        if self.rules.fits(self.field, start) {
            open.push(Reverse((Cost::default(), Vec::new(), start)));
        }
        std::iter::from_fn(move || {
            loop {
                let Reverse((cost, keys, pose)) = open.pop()?;
                if std::mem::replace(&mut seen[pose.column][pose.row][pose.side as usize], true) {
                    continue;
                }
                for key in Key::ALL {
                    if let Some((cost, next)) = self.follow(cost, pose, key) {
                        open.push(Reverse((cost, [keys.as_slice(), &[key]].concat(), next)));
                    }
                }
                return Some((pose, keys));
            }
        })
    }
}

impl Rules {
    /// The keys that steer a pair from `start` to `placement`; `None` if it is out of reach.
    ///
    /// The final drop is not among them. The route has the fewest presses. Among those it leans
    /// least on the pair staying high, and then least on kicks. With a `pace`, it is one that
    /// works while the pair falls; with none, the pair waits for its keys.
    pub fn keys_from(
        &self,
        field: &Field,
        start: Pose,
        placement: Placement,
        pace: Option<Pace>,
    ) -> Option<Vec<Key>> {
        let mut routes = Steering { rules: self, field, pace }.routes(start);
        routes.find(|(pose, _)| pose.placement() == Some(placement)).map(|(_, keys)| keys)
    }

    /// The placements for which [`Rules::keys_from`] has a route.
    pub fn reachable_from(&self, field: &Field, start: Pose, pace: Option<Pace>) -> PlacementSet {
        let routes = Steering { rules: self, field, pace }.routes(start);
        routes.filter_map(|(pose, _)| pose.placement()).collect()
    }
}

impl Field {
    /// The keys that steer a new pair to `placement` in Tsu; `None` if it is out of reach.
    ///
    /// The final drop is not among them. See [`Rules::keys_from`] for how the route is chosen.
    ///
    /// ```
    /// use tumi_rules::puyo::{Field, Key};
    ///
    /// let keys = Field::EMPTY.keys_to("4R".parse()?);
    /// assert_eq!(keys, Some(vec![Key::Right, Key::TurnRight]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn keys_to(&self, placement: Placement) -> Option<Vec<Key>> {
        self.keys_from(Rules::TSU.spawn_pose(), placement)
    }

    /// [`Rules::keys_from`] in Tsu, for a pair that waits for its keys.
    pub fn keys_from(&self, start: Pose, placement: Placement) -> Option<Vec<Key>> {
        Rules::TSU.keys_from(self, start, placement, None)
    }

    /// The placements that a pair can still reach from `start` in Tsu.
    pub fn reachable_from(&self, start: Pose) -> PlacementSet {
        Rules::TSU.reachable_from(self, start, None)
    }
}
