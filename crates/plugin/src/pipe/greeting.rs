//! What an AI says of itself before it is asked anything.

use std::fmt;

use tumi_rules::text::inert;

use super::declared::Declared;
use super::request::END;

const HEADER: &str = "tumi-ai ";
const VERSION: &str = "1";
const GAMES: [&str; 3] = ["puyo", "tetrix", "guideline"];

/// An AI's name, games, rules and options.
#[derive(Clone, Debug, PartialEq)]
pub struct Greeting {
    /// Its name in messages.
    pub name: String,
    /// The games that it plays, the usual one first. There is at least one.
    pub games: Vec<String>,
    /// The keys of a rules spec that it takes into account.
    pub rules: Vec<String>,
    /// Its options.
    pub options: Vec<Declared>,
}

impl Greeting {
    /// Whether `line` starts a greeting. What was printed before it may lack its line end.
    pub fn starts_at(line: &str) -> Result<bool, String> {
        let version = line.rsplit_once(HEADER).map(|(_, version)| version);
        match version.filter(|it| it.parse::<u32>().is_ok()) {
            Some(VERSION) => Ok(true),
            Some(other) => Err(format!("this Tumi speaks version {VERSION}, not {other:.20}")),
            None => Ok(false),
        }
    }

    /// Takes one of the lines between the first and the last, and tells whether it means anything.
    pub fn take(&mut self, line: &str) -> Result<bool, String> {
        let (key, value) = line.split_once(':').unwrap_or_default();
        let words = || value.replace(',', " ").split_whitespace().map(inert).collect::<Vec<_>>();
        match key {
            "name" => self.name = inert(value.trim()),
            "rules" => self.rules = words(),
            "games" => {
                self.games = words();
                if self.games.is_empty() || !self.games.iter().all(|it| GAMES.contains(&&**it)) {
                    return Err(format!("games: choose from {}", GAMES.join(", ")));
                }
            }
            "option" => {
                let option: Declared = value.trim().parse()?;
                if self.options.iter().any(|earlier| earlier.name() == option.name()) {
                    return Err(format!("option {:?} is declared twice", option.name()));
                }
                self.options.push(option);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// That of an AI which sends only the first and the last line.
impl Default for Greeting {
    fn default() -> Self {
        let games = vec![GAMES[0].to_owned()];
        Self { name: "the program".into(), games, rules: Vec::new(), options: Vec::new() }
    }
}

impl fmt::Display for Greeting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}{VERSION}\nname: {}", self.name)?;
        writeln!(f, "games: {}\nrules: {}", self.games.join(" "), self.rules.join(" "))?;
        self.options.iter().try_for_each(|option| writeln!(f, "option: {option}"))?;
        f.write_str(END)
    }
}
