//! Two players in a real-time Puyo match, to see what it costs not to be told the clock.

use std::collections::VecDeque;

use tumi_rules::puyo::{ChainStep, Rules};
use tumi_rules::rng::Rng;
use tumi_search::puyo::{Enemy, RunningChain};

use crate::games::Pairs;
use crate::host::{Host, Quirks};
use crate::steering::INLINE;

struct Seat {
    host: Host<Pairs>,
    /// The steps that its chain has yet to score, with their frames.
    chain: VecDeque<(u64, ChainStep)>,
    shown: Enemy,
    /// Whether it has placed a pair, and nuisance has yet to fall.
    has_moved: bool,
}

impl Seat {
    /// Runs one frame against `other`.
    fn step(&mut self, other: &mut Self, rng: &mut Rng) {
        let (rules, host) = (Rules::TSU, &mut self.host);
        if self.has_moved && self.chain.is_empty() {
            self.has_moved = false;
            other.host.table.position.standing.commit();
            let position = &mut host.table.position;
            position.standing.end_chain(&position.field);
            let count = rules.take_drop(&mut position.standing, false);
            rules.drop_nuisance(&mut position.field, count, rng);
            (self.shown.field, self.shown.state.chain) = (position.field, None);
        }
        host.table.position.enemies = vec![other.shown.clone()];
        let pieces = host.pieces;
        host.step();
        if host.pieces > pieces {
            let frames = (1..).map(|step| host.frame + step * u64::from(host.quirks.step));
            self.chain = frames.zip(rules.trace(&host.table.landed, 0)).collect();
            self.shown = Enemy::under(host.table.landed, &rules);
            self.has_moved = true;
        }
        if let Some((_, step)) = self.chain.pop_front_if(|it| it.0 <= host.frame) {
            let sent = rules.attack(&mut host.table.position.standing, step.score).1;
            other.host.table.position.standing.receive(sent);
            let mut running = RunningChain::default();
            running.steps_scored = Some(step.number);
            (self.shown.field, self.shown.state.chain) = (step.field, Some(running));
        }
        self.shown.state.standing = host.table.position.standing;
        self.shown.state.queue.clone_from(&host.table.position.queue);
    }
}

/// The games that `beam` wins after its first, when it is told these `rules`.
fn wins(rules: &str, quirks: &Quirks, opponent: &str, games: u64) -> usize {
    let mut seats = ["beam", opponent].map(|ai| Seat {
        host: Host::new(Pairs::new(0), quirks.clone(), ai, INLINE),
        chain: VecDeque::new(),
        shown: Enemy::default(),
        has_moved: false,
    });
    let mut play = |seed| {
        let [first, second] = &mut seats;
        for seat in [&mut *first, &mut *second] {
            seat.host.table = Pairs::new(seed);
            seat.host.restart();
            (seat.host.deaths, seat.chain, seat.shown, seat.has_moved) = Default::default();
        }
        first.host.table.position.rules = rules.parse().unwrap();
        let mut rng = Rng::new(seed);
        while first.host.deaths + second.host.deaths == 0 {
            first.step(second, &mut rng);
            second.step(first, &mut rng);
        }
        first.host.deaths == 0
    };
    play(0);
    (1..=games).filter(|&seed| play(seed)).count()
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn an_untold_clock() {
    let games = std::env::var("TUMI_GAMES").map_or(100, |count| count.parse().unwrap());
    // The keys of a move take about five frames.
    for (gap, step) in [(45, 80), (45, 20)] {
        let quirks = Quirks { gap, step, ..Quirks::NONE };
        let told = format!("tsu,move-frames={},step-frames={step}", gap + 5);
        let [told, untold] =
            [&told, "tsu"].map(|it| wins(it, &quirks, "greedy,plies=2,fire=4", games));
        println!("steps of {step} frames: told, won {told} of {games}; not told, {untold}");
    }
}
