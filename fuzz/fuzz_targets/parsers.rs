//! Gives each input to every text parser.
//!
//! None may panic. What one accepts must print as text that reads back the same, and what one
//! refuses must be refused at a place inside the text, in words that are safe for a terminal.
//!
//! ```sh
//! mkdir -p fuzz/corpus/parsers
//! cargo fuzz run -s none -a parsers fuzz/corpus/parsers fuzz/seeds positions -- \
//!     -dict=fuzz/parsers.dict -max_len=1024 -max_total_time=600
//! ```

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use libfuzzer_sys::fuzz_target;
use tumi_arena::Seeds;
use tumi_arena::run::Shard;
use tumi_arena::snapshots::Tolerance;
use tumi_arena::stats::Sprt;
use tumi_arena::sweep::{Axis, Variant};
use tumi_arena::tune::Wish;
use tumi_game::Record;
use tumi_plugin::pipe::{Greeting, Reply, Request, lines};
use tumi_rules::spec::RulesSpec;
use tumi_rules::text::{TextError, decode, inert, normalize};
use tumi_rules::{guideline, puyo, tetromino};
use tumi_search::guideline::Guideline;
use tumi_search::puyo::{Beam, Puyo, RensaYomi};
use tumi_search::tetromino::{Candidate, Stacker, Tetrix, Tetromino};
use tumi_search::{
    Ai, AiSpec, Game, InFamily, Options, Settings, Stop, position_game, read_position,
};
use tumi_tbp::{BotMessage, Frontend, HostMessage, Server};

fuzz_target!(|bytes: &[u8]| {
    position::<Puyo>(bytes);
    position::<Tetromino>(bytes);
    accepted(position_game(bytes));
    rules::<puyo::Rules>(bytes);
    rules::<guideline::Rules>(bytes);
    pipe(bytes);
    weights(bytes);
    network(bytes);
    record(bytes);
    accepted(Variant::decode_list(bytes));
    if let Ok(text) = decode(bytes) {
        assert_eq!(inert(&inert(&text)), inert(&text));
        puyo_notations(&text);
        tetromino_notations(&text);
        fumen(&text);
    }
    if let Ok(text) = str::from_utf8(bytes) {
        spec(text);
        bot_protocol(text);
        round_trip(accepted(text.parse::<Seeds>()));
        accepted(text.parse::<Sprt>());
        round_trip(accepted(text.parse::<Shard>()));
        accepted(text.parse::<Axis>());
        accepted(text.parse::<Wish>());
        accepted(text.parse::<Tolerance>());
    }
});

fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let check = |message: String| assert_eq!(inert(&message), message);
    result.map_err(|error| check(error.to_string())).ok()
}

/// Like [`accepted`], and checks that an error's place is in `text` or just after it.
fn placed<T>(text: &str, result: Result<T, TextError>) -> Option<T> {
    if let Err(error) = &result {
        let length = normalize(text).split('\n').nth(error.line - 1).map(|it| it.chars().count());
        assert!(length.is_some_and(|length| (1..=length + 1).contains(&error.column)), "{error}");
    }
    accepted(result)
}

fn round_trip<T: FromStr<Err: Debug> + Display + Debug + PartialEq>(value: Option<T>) {
    if let Some(value) = value {
        for text in [format!("{value}"), format!("{value:#}")] {
            assert_eq!(text.parse::<T>().unwrap(), value, "{text}");
        }
    }
}

fn puyo_notations(text: &str) {
    round_trip(accepted(text.parse::<puyo::Pair>()));
    round_trip(accepted(text.parse::<puyo::Placement>()));
    if let Some(pairs) = placed(text, puyo::parse_pairs(text)) {
        assert_eq!(puyo::parse_pairs(&puyo::format_pairs(&pairs)), Ok(pairs));
    }
    if let Some(field) = placed(text, text.parse::<puyo::Field>()) {
        round_trip(Some(field));
        puyo::Site::ALL.iter().for_each(|site| assert_eq!(site.link(&field).parse(), Ok(field)));
    }
    if let Some(link) = placed(text, text.parse::<puyo::Link>()) {
        assert_eq!(text.parse(), Ok(link.field));
        assert_eq!(link.site.game_link(&link.field, &link.moves).unwrap().parse(), Ok(link));
    }
}

fn tetromino_notations(text: &str) {
    round_trip(placed(text, text.parse::<tetromino::Board>()));
    round_trip(placed(text, text.parse::<tetromino::Piece>()));
    round_trip(placed(text, text.parse::<tetromino::Placement>()));
    round_trip(placed(text, text.parse::<tetromino::Script>()));
    round_trip(placed(text, text.parse::<Candidate>()));
    round_trip(placed(text, text.parse::<guideline::Bag>()));
    placed(text, text.parse::<guideline::Matrix>());
}

/// The last page is read too, since every page before it shapes it.
fn fumen(text: &str) {
    let Some(named) = placed(text, text.parse::<tetromino::Fumen>()) else { return };
    let last = accepted(tetromino::Fumen::read(text, Some(named.pages)));
    for page in last.into_iter().chain([named]) {
        let plan = Vec::from_iter(page.placement);
        if let Some(code) =
            accepted(tetromino::Fumen::write(&page.board, page.hold, &page.queue, &plan))
        {
            let again: tetromino::Fumen = code.parse().unwrap();
            assert_eq!((again.board, again.placement), (page.board, page.placement), "{code}");
            assert_eq!((again.hold, again.queue), (page.hold, page.queue), "{code}");
        }
    }
}

/// A rules file reads back from both of the forms in which it prints.
fn rules<R: RulesSpec + PartialEq + Debug>(bytes: &[u8]) {
    if let Some(rules) = accepted(R::from_file(bytes)) {
        assert_eq!(R::from_spec(&rules.to_spec()).unwrap(), rules);
        assert_eq!(R::from_file(rules.to_file().as_bytes()).unwrap(), rules);
    }
    if let Ok(text) = str::from_utf8(bytes) {
        accepted(R::from_spec(text));
    }
}

/// A file that is accepted holds a position that can occur.
fn position<G: Game<Position: PartialEq>>(bytes: &[u8]) {
    let position = match decode(bytes) {
        Ok(text) => placed(&text, read_position::<G>(bytes)),
        Err(_) => accepted(read_position::<G>(bytes)),
    };
    if let Some(position) = &position {
        G::candidates(position).unwrap();
    }
    round_trip(position);
}

/// Each line is a message of either direction. Those of a host drive a bot, and every position that
/// they bring it to must be one that can occur.
fn bot_protocol(text: &str) {
    let mut server = Server::new(Default::default());
    let mut ai = InFamily::<Guideline, _>::new(Box::new(Tetrix::with_options("").unwrap()));
    for line in text.lines() {
        let (to_bot, to_host) = (accepted(line.parse::<HostMessage>()), accepted(line.parse()));
        round_trip(to_bot.clone());
        round_trip(to_host.clone());
        // A stop that is set already keeps the search short.
        to_bot.and_then(|it| accepted(server.receive(it, &mut ai, &Stop::when(|| true))));
        if let Some(position) = server.position().filter(|it| !it.state.queue.is_empty()) {
            Guideline::candidates(&position).unwrap();
            if let Some(BotMessage::Suggestion(moves)) = to_host {
                assert_ne!(accepted(Frontend::default().read(&position, &moves)), Some(vec![]));
            }
        }
    }
}

fn spec(text: &str) {
    round_trip(accepted(text.parse::<AiSpec>()));
    let settings = accepted(text.parse::<Settings>());
    if let Some(settings) = &settings {
        create::<RensaYomi>(settings);
        create::<Stacker>(settings);
        create::<Tetrix>(settings);
    }
    round_trip(settings);
}

/// Bypasses [`Ai::with_options`], which would open whatever file the input names as its weights.
fn create<A: Ai>(settings: &Settings) {
    accepted(Options::new(A::OPTIONS, settings).and_then(|options| A::create(&options)));
}

/// The network's parser is reached only through a file.
fn network(bytes: &[u8]) {
    if bytes.starts_with(b"tumi-network") {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        let mut settings = Settings::default();
        settings.set("network", file.path().display());
        create::<Beam>(&settings);
    }
}

/// Reading a record replays it through a referee, and opens none of the AIs that it names.
fn record(bytes: &[u8]) {
    if let Some(record) = accepted(Record::decode(bytes)) {
        // The texts are compared, since a term of a plan may be NaN.
        assert_eq!(Record::decode(record.encode().as_bytes()).unwrap().encode(), record.encode());
    }
}

fn weights(bytes: &[u8]) {
    if let Some(settings) = accepted(Settings::from_weights(bytes, "input")) {
        let text = settings.to_weights("a comment");
        assert_eq!(Settings::from_weights(text.as_bytes(), "output"), Ok(settings), "{text}");
    }
}

/// Each kind of message of `exec:` AIs. A reply that is accepted must make the driver choose its move.
fn pipe(bytes: &[u8]) {
    let mut requests = lines(bytes);
    while let Some(request) = Request::read(&mut requests) {
        if let Some(request) = accepted(request) {
            let text = format!("{request}\n");
            assert!(matches!(Request::read(&mut lines(text.as_bytes())), Some(Ok(_))));
        }
    }
    let position = read_position::<Puyo>(b"RRRGG.\nqueue: RG").unwrap();
    let labels = Puyo::candidates(&position).unwrap().iter().map(Puyo::label).collect::<Vec<_>>();
    let (mut greeting, mut reply, mut choice) = (Greeting::default(), Reply::about(labels), None);
    for line in lines(bytes).flatten() {
        accepted(Greeting::starts_at(&line));
        let mut taken = greeting.clone();
        if accepted(taken.take(&line)).is_some() {
            greeting = taken;
        }
        reply.take(&line);
        choice =
            line.trim_start().strip_prefix("choice:").map(|it| it.trim().to_uppercase()).or(choice);
    }
    let mut again = Greeting::default();
    greeting.to_string().lines().for_each(|line| _ = again.take(line).unwrap());
    assert_eq!(again, greeting);
    if accepted(reply.settle()).is_some() {
        let decision =
            tumi_search::decide::<Puyo, _>(&mut reply, &position, &Stop::never()).unwrap();
        assert_eq!(decision.best().map(Puyo::label), choice);
        tumi_search::snapshot::<Puyo, _>(&mut reply, &position).unwrap();
    }
}
