//! The AI's end of the protocol, on this process's standard streams.

use std::fs::File;
use std::io::Write;

use tumi_rules::text::inert;
use tumi_search::{OptionSpec, Options, Settings};

use super::declared::Declared;
use super::greeting::Greeting;
use super::lines::{TooLong, lines};
use super::request::{END, Question, Request};
use super::streams::{take_input, take_output};

/// Gives its owner each request that is well formed, and sends the owner's answers.
///
/// The owner drives it, so a binding needs no callback.
pub struct Server {
    input: Box<dyn Iterator<Item = Result<String, TooLong>> + Send + Sync>,
    output: File,
    greeting: Greeting,
    options: Vec<OptionSpec>,
    state: State,
}

enum State {
    /// The owner has no AI.
    Closed,
    /// The owner is making one, perhaps for a question that came before any game.
    Opening(Option<Question>),
    /// The owner has one, and this may wait for it.
    Open(Option<Question>),
}

impl Server {
    /// Takes the standard streams for an AI with these [options](Declared), one a line. What the
    /// process prints from now on goes to standard error.
    pub fn open(options: &str) -> Result<Self, String> {
        let mut greeting = Greeting::default();
        for option in options.lines().filter(|line| !line.trim().is_empty()) {
            greeting.take(&format!("option: {option}"))?;
        }
        let output = take_output().map_err(|error| format!("standard output: {error}"))?;
        let options = greeting.options.iter().cloned().map(Declared::leak).collect();
        let input = Box::new(lines(take_input()));
        Ok(Self { input, output, greeting, options, state: State::Closed })
    }

    /// Greets the host, which comes before any request. `games` and `rules` are lists of words.
    pub fn greet(&mut self, name: &str, games: &str, rules: &str) -> Result<(), String> {
        for (key, value) in [("name", name), ("games", games), ("rules", rules)] {
            self.greeting.take(&format!("{key}: {value}"))?;
        }
        // A host that has gone shows in the end of the input.
        _ = self.output.write_all(format!("{}\n", self.greeting).as_bytes());
        Ok(())
    }

    /// The next request, which must be [answered](Self::answer); `None` when the host has gone.
    ///
    /// A game always starts before the first question.
    pub fn request(&mut self) -> Option<Request> {
        if let State::Open(waiting @ Some(_)) = &mut self.state {
            return waiting.take().map(Request::Decide);
        }
        loop {
            let (waiting, settings) = match Request::read(&mut self.input)? {
                Ok(Request::Decide(question)) if matches!(self.state, State::Closed) => {
                    (Some(question), Settings::default())
                }
                Ok(Request::NewGame(settings)) => (None, settings),
                Ok(question) => return Some(question),
                Err(fault) => {
                    self.send(Err(&fault));
                    continue;
                }
            };
            if let Err(fault) = Options::new(&self.options, &settings) {
                self.send(Err(&fault.to_string()));
                continue;
            }
            self.state = State::Opening(waiting);
            return Some(Request::NewGame(settings));
        }
    }

    /// Each declared option, with its value in a game that was started with `settings`.
    pub fn values(&self, settings: &Settings) -> impl Iterator<Item = (&OptionSpec, String)> {
        self.options.iter().map(|option| {
            let given = settings.get(option.name).map(str::to_owned);
            (option, given.unwrap_or_else(|| option.kind.default_text()))
        })
    }

    /// Answers the last request: with a snapshot, with no text for a new game, or with a failure.
    pub fn answer(&mut self, answer: Result<&str, &str>) {
        if let State::Opening(waiting) = &mut self.state {
            self.state = if answer.is_ok() { State::Open(waiting.take()) } else { State::Closed };
            if matches!(self.state, State::Open(Some(_))) {
                // The host did not ask for this game.
                return;
            }
        }
        self.send(answer);
    }

    fn send(&mut self, answer: Result<&str, &str>) {
        let text = match answer {
            Err(cause) => format!("error: {}\n{END}\n", inert(cause)),
            Ok(snapshot) => {
                let after_position = snapshot.rsplit("\ncandidates:\n").next().unwrap_or_default();
                let lines = after_position.lines().map(str::trim).filter(|line| !line.is_empty());
                lines.chain([END]).flat_map(|line| [line, "\n"]).collect()
            }
        };
        // A host that has gone shows in the end of the input.
        _ = self.output.write_all(text.as_bytes());
    }
}
