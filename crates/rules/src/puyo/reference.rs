//! The plain simulator, cell by cell. The fast ones are tested against it.

use super::{COLUMNS, Cell, Color, ColorSet, Field, ROWS, Rules};

/// Puyos of one colour that are joined through their edges.
///
/// ```
/// use tumi_rules::puyo::{Color, Rules};
///
/// let groups = Rules::TSU.groups(&"RRR...".parse()?);
/// assert_eq!((groups[0].color, groups[0].cells.len()), (Color::Red, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Their colour.
    pub color: Color,
    /// Each one's `(column, row)`.
    pub cells: Vec<(usize, usize)>,
}

/// Everything that happens in one step of a chain.
///
/// ```
/// use tumi_rules::puyo::Rules;
///
/// let steps = Rules::TSU.trace(&"G...../RGG.../RRRG..".parse()?, 0);
/// let told: Vec<_> = steps.iter().map(|step| (step.groups[0].color.letter(), step.score)).collect();
/// assert_eq!(told, [('R', 40), ('G', 320)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChainStep {
    /// The step's place in its chain, from 1.
    pub number: u32,
    /// The groups that pop.
    pub groups: Vec<Group>,
    /// The `(column, row)` of each nuisance puyo that goes with them.
    pub nuisance: Vec<(usize, usize)>,
    /// The points for this step alone.
    pub score: u32,
    /// The field with those puyos gone, before anything falls.
    pub popped_field: Field,
    /// The longest fall that follows, in rows.
    pub longest_fall: usize,
    /// The field after the fall.
    pub field: Field,
}

impl Rules {
    /// Every group on `field`, of any size.
    pub fn groups(&self, field: &Field) -> Vec<Group> {
        groups_of(field.to_codes(), self, 1)
    }

    /// Lets floating puyos fall, then plays out the chain and tells each step.
    ///
    /// `steps_done` is 0 unless the field was caught in the middle of a chain.
    pub fn trace(&self, field: &Field, steps_done: u32) -> Vec<ChainStep> {
        let first = step(fall(field).0, steps_done.saturating_add(1), self);
        let next = |last: &ChainStep| step(last.field, last.number.saturating_add(1), self);
        std::iter::successors(first, next).collect()
    }
}

impl Field {
    /// [`Rules::groups`] in Tsu.
    pub fn groups(&self) -> Vec<Group> {
        Rules::TSU.groups(self)
    }
}

fn neighbours((column, row): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    let around = [
        (column.wrapping_sub(1), row),
        (column + 1, row),
        (column, row.wrapping_sub(1)),
        (column, row + 1),
    ];
    around.into_iter().filter(|&(column, row)| column < COLUMNS && row < ROWS)
}

/// The groups of `least` puyos or more, among the cell codes of a field.
fn groups_of(mut unseen: [[u8; COLUMNS]; ROWS], rules: &Rules, least: usize) -> Vec<Group> {
    unseen[rules.grouping_rows()..].fill([Cell::Empty.code(); COLUMNS]);
    let (mut groups, mut cells, mut open) = (Vec::new(), Vec::new(), Vec::new());
    for (column, row) in Field::places() {
        let Some(color) = Color::from_code(unseen[row][column]) else { continue };
        cells.clear();
        open.push((column, row));
        while let Some((column, row)) = open.pop() {
            if unseen[row][column] == color.code() {
                unseen[row][column] = Cell::Empty.code();
                cells.push((column, row));
                let joins = |&(x, y): &(usize, usize)| unseen[y][x] == color.code();
                open.extend(neighbours((column, row)).filter(joins));
            }
        }
        if cells.len() >= least {
            groups.push(Group { color, cells: cells.clone() });
        }
    }
    groups
}

fn step(field: Field, number: u32, rules: &Rules) -> Option<ChainStep> {
    let codes = field.to_codes();
    let groups = groups_of(codes, rules, rules.pop_size() as usize);
    if groups.is_empty() || rules.has_overflowed(&field) {
        return None;
    }
    let popped: Vec<_> = groups.iter().flat_map(|group| group.cells.iter().copied()).collect();
    let nuisance: Vec<_> = Field::places()
        .filter(|&(column, row)| codes[row][column] == Cell::Nuisance.code())
        .filter(|&(_, row)| row < rules.clearing_rows())
        .filter(|&place| neighbours(place).any(|next_to| popped.contains(&next_to)))
        .collect();

    let colors: ColorSet = groups.iter().map(|group| group.color).collect();
    let group_bonuses: u32 =
        groups.iter().map(|group| rules.bonus_of_group(group.cells.len() as u32)).sum();
    let bonus = rules.bonus_of_colors(colors.len() as u32) + group_bonuses;
    let score = rules.step_score(number, popped.len() as u32, bonus);

    let mut popped_field = field;
    for &(column, row) in popped.iter().chain(&nuisance) {
        popped_field.set(column, row, Cell::Empty);
    }
    let (field, longest_fall) = fall(&popped_field);
    Some(ChainStep { number, groups, nuisance, score, popped_field, longest_fall, field })
}

/// The field after gravity, and the longest fall.
fn fall(field: &Field) -> (Field, usize) {
    let (codes, mut fallen, mut longest) = (field.to_codes(), *field, 0);
    for column in 0..COLUMNS {
        let is_filled = |cells: &[u8; COLUMNS]| cells[column] != Cell::Empty.code();
        let filled = (0..ROWS).filter(|&row| is_filled(&codes[row]));
        for (rest, row) in filled.enumerate().filter(|(rest, row)| rest < row) {
            fallen.set(column, rest, field.get(column, row));
            fallen.set(column, row, Cell::Empty);
            longest = longest.max(row - rest);
        }
    }
    (fallen, longest)
}
