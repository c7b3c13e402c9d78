//! Reads network files. Each AI says which networks its file holds, and what their inputs are.

use std::iter::Peekable;
use std::vec::IntoIter;

use tumi_rules::Header;
use tumi_rules::text::{TextError, parse_file};

use super::forward::{Network, Neuron, WIDEST};
use crate::OptionError;
use crate::spec::read_file;

const HEADER: Header = Header { name: "tumi-network", newest: 2 };
const MAX_BYTES: usize = 1 << 20;
const MOST_HIDDEN_LAYERS: usize = 4;

/// Reads the network file that an option names, unless the option is empty.
pub fn read_option<T>(
    path: &str,
    parse: fn(&str) -> Result<T, TextError>,
) -> Result<Option<T>, OptionError> {
    if path.is_empty() {
        return Ok(None);
    }
    let parsed = parse_file(&read_file(path, MAX_BYTES)?, parse);
    parsed.map(Some).map_err(|error| OptionError::new(format!("{path}: {error}")))
}

fn is_neuron(line: &str) -> bool {
    !line.starts_with(char::is_alphabetic)
}

/// The lines of a network file that hold more than a comment.
pub struct Reader<'a> {
    text: &'a str,
    lines: Peekable<IntoIter<&'a str>>,
    /// The file's version, 1 or 2.
    pub version: u32,
}

impl<'a> Reader<'a> {
    /// Reads the first line of `text`.
    pub fn new(text: &'a str) -> Result<Self, TextError> {
        let content = text.lines().map(|line| line.split('#').next().unwrap_or_default().trim());
        let lines: Vec<_> = content.filter(|line| !line.is_empty()).collect();
        let mut reader = Self { text, lines: lines.into_iter().peekable(), version: 0 };
        let line = reader.line();
        let version =
            HEADER.read(line).unwrap_or_else(|| Err(format!("expected \"{}\"", HEADER.name)));
        reader.version = version.map_err(|cause| TextError::at(text, line, cause))?;
        Ok(reader)
    }

    /// Whether the network for `role` comes next.
    pub fn is_at(&mut self, role: &str) -> bool {
        self.lines.peek().is_some_and(|line| line.split_whitespace().eq(["network", role]))
    }

    /// Checks that nothing is left.
    pub fn finish(mut self) -> Result<(), TextError> {
        let Some(line) = self.lines.next() else { return Ok(()) };
        let cause =
            if is_neuron(line) { "a neuron too many" } else { "expected the end of the file" };
        Err(TextError::at(self.text, line, cause))
    }

    /// The next line, or the empty end of the text.
    fn line(&mut self) -> &'a str {
        self.lines.next().unwrap_or(&self.text[self.text.len()..])
    }

    /// The rest of the next line, which must start with `heading`.
    fn words_after(&mut self, heading: &str) -> Result<Vec<&'a str>, TextError> {
        let line = self.line();
        let mut words = line.split_whitespace();
        if !heading.split(' ').all(|expected| words.next() == Some(expected)) {
            return Err(TextError::at(self.text, line, format!("expected \"{heading}\"")));
        }
        Ok(words.collect())
    }

    /// A network that describes itself. Row `n` of its table of inputs is called `names[n]`.
    pub fn network(&mut self, role: &str, names: &[&str]) -> Result<Network, TextError> {
        let text = self.text;
        let heading = self.lines.peek().copied().unwrap_or(text);
        self.words_after(&format!("network {role}"))?;

        let mut inputs = Vec::new();
        for name in self.words_after("inputs")? {
            match names.iter().position(|&known| known == name) {
                Some(row) if !inputs.contains(&row) => inputs.push(row),
                Some(_) => return Err(TextError::at(text, name, "this input is named twice")),
                None => return Err(TextError::at(text, name, "this Tumi has no such input")),
            }
        }
        if inputs.len() > WIDEST {
            return Err(TextError::at(text, heading, format!("it has over {WIDEST} inputs")));
        }
        let size = |word: &str| {
            let size = word.parse().ok().filter(|size| (1..=WIDEST).contains(size));
            size.ok_or_else(|| TextError::at(text, word, format!("expected 1 to {WIDEST} neurons")))
        };
        let sizes = self.words_after("layers")?.into_iter().map(size);
        match &sizes.collect::<Result<Vec<_>, _>>()?[..] {
            [hidden @ .., 1] if (1..=MOST_HIDDEN_LAYERS).contains(&hidden.len()) => {
                self.neurons(inputs, hidden)
            }
            _ => Err(TextError::at(
                text,
                heading,
                format!("its layers must be 1 to {MOST_HIDDEN_LAYERS} hidden ones, and then 1"),
            )),
        }
    }

    /// A line for each neuron, layer by layer.
    pub fn neurons(&mut self, inputs: Vec<usize>, sizes: &[usize]) -> Result<Network, TextError> {
        let (mut hidden, mut weights) = (Vec::new(), inputs.len());
        for &size in sizes {
            hidden.push((0..size).map(|_| self.neuron(weights)).collect::<Result<_, _>>()?);
            weights = size;
        }
        Ok(Network::new(inputs, &hidden, self.neuron(weights)?))
    }

    fn neuron(&mut self, weights: usize) -> Result<Neuron, TextError> {
        let (text, line) = (self.text, self.line());
        if line.is_empty() || line.starts_with("network") {
            return Err(TextError::at(text, line, "a neuron is missing"));
        }
        let number = |word: &str| match word.parse::<i16>() {
            Ok(number) if number > i16::MIN => Ok(number),
            _ => Err(TextError::at(text, word, "expected a whole number from -32767 to 32767")),
        };
        let numbers = line.split_whitespace().map(number).collect::<Result<Neuron, _>>()?;
        if numbers.len() != weights + 1 {
            let message = format!("expected {} numbers, not {}", weights + 1, numbers.len());
            return Err(TextError::at(text, line, message));
        }
        Ok(numbers)
    }
}
