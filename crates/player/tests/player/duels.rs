//! Two players in a real-time Puyo match, to see what it costs not to be told the clock.

use std::collections::VecDeque;

use tumi_rules::puyo::{ChainStep, Rules};
use tumi_rules::rng::Rng;
use tumi_search::puyo::{Enemy, RunningChain};

use crate::games::Pairs;
use crate::host::{Host, Quirks};
use crate::steering::{INLINE, seeds};

struct Seat {
    host: Host<Pairs>,
    /// The steps that its chain has yet to score, with their frames.
    chain: VecDeque<(u64, ChainStep)>,
    shown: Enemy,
    /// Whether it has placed a pair, and nuisance has yet to fall.
    has_moved: bool,
}

impl Seat {
    fn new(quirks: &Quirks) -> Self {
        let ai = std::env::var("TUMI_AI").unwrap_or("beam,level=8,overlook=0".into());
        Self {
            host: Host::new(Pairs::new(0), quirks.clone(), &ai, INLINE),
            chain: VecDeque::new(),
            shown: Enemy::default(),
            has_moved: false,
        }
    }

    fn start(&mut self, seed: u64, rules: &str) {
        self.host.table = Pairs::new(seed);
        self.host.table.position.rules = rules.parse().unwrap();
        self.host.restart();
        self.host.keys.clear();
        (self.host.deaths, self.chain, self.shown, self.has_moved) = Default::default();
    }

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

/// Whether the first seat wins the game of `seed`.
fn wins([first, second]: [&mut Seat; 2], rules: [&str; 2], seed: u64) -> bool {
    // Two equal players who were dealt the same pairs would only mirror each other.
    first.start(seed, rules[0]);
    second.start(!seed, rules[1]);
    let mut rng = Rng::new(seed);
    while first.host.deaths + second.host.deaths == 0 {
        first.step(second, &mut rng);
        second.step(first, &mut rng);
    }
    first.host.deaths == 0
}

#[test]
fn the_enemys_first_chain_times_the_clock() {
    let quirks = Quirks { gap: 45, step: 80, ..Quirks::NONE };
    for seed in seeds(5) {
        let [mut first, mut second] = [(); 2].map(|()| Seat::new(&quirks));
        first.start(seed, "tsu");
        second.start(!seed, "tsu");
        let mut rng = Rng::new(seed);
        let steps = |seat: &Seat| seat.shown.state.chain.and_then(|it| it.steps_scored);
        while steps(&first).max(steps(&second)) < Some(4) {
            first.step(&mut second, &mut rng);
            second.step(&mut first, &mut rng);
        }
        let watching = if steps(&first) < Some(4) { &first } else { &second };
        let report = watching.host.player.report();
        let is_timed = report.step_frames.is_some_and(|frames| frames.abs_diff(80) <= 4);
        assert!(is_timed && report.findings.is_empty(), "seed {seed}\n{report}");
    }
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn an_untold_clock() {
    for step in [80, 20] {
        let quirks = Quirks { gap: 45, step, ..Quirks::NONE };
        // The keys of a move take about five frames.
        let told = format!("tsu,move-frames=50,step-frames={step}");
        let won = |(rules, is_new_each_game): (&str, bool)| {
            let [mut seat, mut enemy] = [(); 2].map(|()| Seat::new(&quirks));
            wins([&mut seat, &mut enemy], [rules, &told], 0);
            let play = |&seed: &u64| {
                if is_new_each_game {
                    seat = Seat::new(&quirks);
                }
                wins([&mut seat, &mut enemy], [rules, &told], seed)
            };
            seeds(400).filter(play).count()
        };
        let [told, later, first] = [(&*told, false), ("tsu", false), ("tsu", true)].map(won);
        let games = seeds(400).count();
        println!(
            "steps of {step} frames: of {games} games it won {told} told, {later} untold, \
             and {first} untold in its first game"
        );
    }
}
