//! Colours, cells and pairs.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::text::{plain, to_ascii_width};

/// The colour of a puyo. The discriminant is its cell code.
///
/// ```
/// use tumi_rules::puyo::Color;
///
/// assert_eq!((Color::Red.letter(), Color::from_code(2)), ('R', Some(Color::Green)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Color {
    /// `R`
    Red = 1,
    /// `G`
    Green = 2,
    /// `B`
    Blue = 3,
    /// `Y`
    Yellow = 4,
    /// `P`
    Purple = 5,
}

impl Color {
    /// Every colour, in order of code.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    /// The cell code, 1 to 5.
    pub const fn code(self) -> u8 {
        self as u8
    }

    /// The colour with this cell code, if it is one.
    pub fn from_code(code: u8) -> Option<Self> {
        Cell::from_code(code)?.color()
    }

    /// The letter that notations use.
    pub fn letter(self) -> char {
        Cell::Color(self).letter()
    }
}

/// What one place in a field holds.
///
/// ```
/// use tumi_rules::puyo::{Cell, Field};
///
/// assert_eq!("RO....".parse::<Field>()?.get(1, 0), Cell::Nuisance);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing: code 0, written `.`.
    #[default]
    Empty,
    /// A coloured puyo: codes 1 to 5.
    Color(Color),
    /// A nuisance puyo: code 6, written `O`.
    Nuisance,
}

const LETTERS: [char; 7] = ['.', 'R', 'G', 'B', 'Y', 'P', 'O'];
/// The kanji and emoji that players write for each cell code.
const SIGNS: [&str; 7] =
    ["空", "赤紅红🔴🟥❤", "緑綠绿🟢🟩💚", "青藍蓝🔵🟦💙", "黄黃🟡🟨💛", "紫🟣🟪💜", "邪お"];

impl Cell {
    /// The code that the C and Java interfaces use.
    pub const fn code(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Color(color) => color.code(),
            Self::Nuisance => 6,
        }
    }

    /// The cell with this code, if there is one.
    pub const fn from_code(code: u8) -> Option<Self> {
        match code {
            0 => Some(Self::Empty),
            1..=5 => Some(Self::Color(Color::ALL[code as usize - 1])),
            6 => Some(Self::Nuisance),
            _ => None,
        }
    }

    /// The letter that notations use.
    pub fn letter(self) -> char {
        LETTERS[usize::from(self.code())]
    }

    /// The cell with this letter, in either case and either width, or with this kanji or emoji.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = to_ascii_width(letter).to_ascii_uppercase();
        let code = LETTERS.iter().position(|&known| known == letter);
        Self::from_code(code.or_else(|| SIGNS.iter().position(|it| it.contains(letter)))? as u8)
    }

    /// The colour, if this is a coloured puyo.
    pub const fn color(self) -> Option<Color> {
        match self {
            Self::Color(color) => Some(color),
            _ => None,
        }
    }
}

impl From<Color> for Cell {
    fn from(color: Color) -> Self {
        Self::Color(color)
    }
}

/// A set of colours.
///
/// ```
/// use tumi_rules::puyo::{Color, ColorSet};
///
/// let colors: ColorSet = [Color::Red, Color::Blue].into_iter().collect();
/// assert!(colors.contains(Color::Blue) && colors.len() == 2);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ColorSet(u8);

impl ColorSet {
    /// The set with no colour.
    pub const EMPTY: Self = Self(0);

    /// Whether `color` is in the set.
    pub fn contains(self, color: Color) -> bool {
        self.0 >> color.code() & 1 == 1
    }

    /// The set with `color` added.
    #[must_use]
    pub fn with(self, color: Color) -> Self {
        Self(self.0 | 1 << color.code())
    }

    /// How many colours the set holds.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no colour.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The colours, in order of code.
    pub fn iter(self) -> impl Iterator<Item = Color> {
        Color::ALL.into_iter().filter(move |&color| self.contains(color))
    }
}

impl FromIterator<Color> for ColorSet {
    fn from_iter<I: IntoIterator<Item = Color>>(colors: I) -> Self {
        colors.into_iter().fold(Self::default(), Self::with)
    }
}

/// The two puyos that fall together, written axis first: `RG`.
///
/// ```
/// use tumi_rules::puyo::{Color, Pair};
///
/// assert_eq!("RG".parse::<Pair>()?, Pair::new(Color::Red, Color::Green));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    /// The puyo that the pair turns about.
    pub axis: Color,
    /// The other puyo, which starts above the axis.
    pub child: Color,
}

impl Pair {
    /// A pair of these colours.
    pub const fn new(axis: Color, child: Color) -> Self {
        Self { axis, child }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.axis.letter(), self.child.letter())
    }
}

/// A text that is not a pair.
///
/// ```
/// use tumi_rules::puyo::Pair;
///
/// assert!("RO".parse::<Pair>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0:?} is not a pair: write two of the letters R, G, B, Y and P")]
pub struct ParsePairError(String);

impl FromStr for Pair {
    type Err = ParsePairError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = plain(text);
        let mut colors = letters.trim().chars().map(|letter| Cell::from_letter(letter)?.color());
        match (colors.next(), colors.next(), colors.next()) {
            (Some(Some(axis)), Some(Some(child)), None) => Ok(Self { axis, child }),
            _ => Err(ParsePairError(text.chars().take(16).collect())),
        }
    }
}
