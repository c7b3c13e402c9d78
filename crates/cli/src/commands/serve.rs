//! `tumi serve`

use std::any::Any;

use anyhow::{Context, Error, Result, ensure};
use tumi_api::{Given, Presented};
use tumi_arena::outside::ProgramSpec;
use tumi_arena::run::games_of;
use tumi_arena::tbp::BotSpec;
use tumi_game::{GameKind, with_game};
use tumi_plugin::pipe::{Declared, Question, Request, Server, plan_lines};
use tumi_plugin::{Instance, Playable, describe};
use tumi_search::{AiSpec, Decider, Stop, decide, snapshot_of};

#[derive(clap::Args)]
pub struct Args {
    /// The player
    #[arg(long, value_name = "SPEC", default_value = GameKind::Puyo.default_ai())]
    ai: AiSpec,
}

pub fn run(args: &Args) -> Result<()> {
    let is_program = BotSpec::is_meant_by(&args.ai) || ProgramSpec::is_meant_by(&args.ai);
    ensure!(!is_program, "--ai: {} is a program already", args.ai);
    let spec = AiSpec::new(args.ai.source.clone(), args.ai.settings.clone().with_weights_read()?);
    let games = games_of(&spec)?;
    // A wrong option shows now, and not in the first reply.
    let mut player = Player::open(spec.clone(), &games)?;
    let mut server = greet(&spec, &games)?;
    while let Some(request) = server.request() {
        let answer = match request {
            Request::NewGame(settings) => {
                let mut spec = spec.clone();
                settings.iter().for_each(|(key, value)| spec.settings.set(key, value));
                Player::open(spec, &games).map(|new| player = new).map(|()| String::new())
            }
            Request::Decide(question) => player.answer(&question),
        };
        let answer = answer.map_err(|error| format!("{error:#}"));
        server.answer(answer.as_deref().map_err(String::as_str));
    }
    Ok(())
}

fn greet(spec: &AiSpec, games: &[GameKind]) -> Result<Server> {
    let info = with_game!(games[0], G => describe::<G>(spec))?;
    let options = info.options.unwrap_or_default().iter().filter_map(|option| {
        let given = spec.settings.get(option.name).map(str::to_owned);
        Declared::of(option, &given.unwrap_or_else(|| option.kind.default_text()))
    });
    let options: String = options.map(|option| format!("{option}\n")).collect();
    let games: Vec<_> = games.iter().map(GameKind::to_string).collect();
    let mut server = Server::open(&options).map_err(Error::msg)?;
    server
        .greet(info.name, &games.join(" "), &info.honoured_rules.join(" "))
        .map_err(Error::msg)?;
    Ok(server)
}

/// The AI of the present game.
struct Player<'a> {
    spec: AiSpec,
    /// The games that it plays, the usual one first.
    games: &'a [GameKind],
    /// Its [`Instance`] for the last game that it was asked about.
    instance: Box<dyn Any>,
}

impl<'a> Player<'a> {
    fn open(spec: AiSpec, games: &'a [GameKind]) -> Result<Self> {
        let instance = with_game!(games[0], G => Box::new(Instance::<G>::open(&spec)?) as _);
        Ok(Self { spec, games, instance })
    }

    fn answer(&mut self, question: &Question) -> Result<String> {
        let game = Given::text(&*question.position).game(Some(self.games[0]))?;
        ensure!(self.games.contains(&game), "{} does not play \"{game}\"", self.spec);
        with_game!(game, G => self.answer_in::<G>(question))
    }

    fn answer_in<G: Playable + Presented>(&mut self, question: &Question) -> Result<String> {
        let stop = question.time.map_or_else(Stop::never, Stop::after);
        let position: G::Position = question.position.parse()?;
        if !self.instance.is::<Instance<G>>() {
            self.instance = Box::new(Instance::<G>::open(&self.spec)?);
        }
        let ai = self.instance.downcast_mut::<Instance<G>>().context("no AI is open")?;
        let decision = decide(ai, &position, &stop)?;
        let mut reply = if question.explain {
            let snapshot = snapshot_of(ai, &position, &decision)?;
            let plan = decision.best().map(|best| ai.explain(&position, best)).transpose()?;
            snapshot + &plan_lines(&plan.flatten().unwrap_or_default())
        } else {
            format!("choice: {}\n", decision.best().map_or("none".to_owned(), G::label))
        };
        if let Some(best) = decision.best().filter(|_| question.keys) {
            reply += &format!("keys: {}\n", G::key_names(&position, best).join(" "));
        }
        Ok(reply)
    }
}
