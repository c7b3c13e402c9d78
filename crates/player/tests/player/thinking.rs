//! Where and when the AI thinks.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use tumi_player::{Key, Player};
use tumi_rules::puyo::{Clock, Field, Landing, Pair};
use tumi_search::puyo::{DeciderWithPruning2, Enemy, Position, Puyo};
use tumi_search::{Stop, decide, open_builtin};

use crate::games::{Pairs, Tetrominoes};
use crate::host::{Host, Quirks, Table};
use crate::steering::{BEAM, INLINE, SPINNER};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: it hands every call to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's contract is the same.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        // SAFETY: the caller's contract is the same.
        unsafe { System.dealloc(memory, layout) }
    }
}

#[global_allocator]
static COUNTING: Counting = Counting;

#[test]
fn a_warm_frame_allocates_nothing() {
    fn check<T: Table>(table: T, ai: &str) {
        let mut host = Host::new(table, Quirks { gap: 4, ..Quirks::NONE }, ai, "");
        while host.pieces < 60 {
            host.prepare();
            let before = ALLOCATIONS.get();
            let key = host.player.frame(host.table.position(), &host.cells).unwrap();
            assert!(host.pieces < 20 || ALLOCATIONS.get() == before, "at piece {}", host.pieces);
            host.obey(key);
            std::thread::sleep(Duration::from_micros(100));
        }
        assert_eq!(host.astray, 0);
    }
    let mut pairs = Pairs::new(1);
    pairs.position.enemies.push(Enemy::under("RGB...".parse().unwrap(), &pairs.rules));
    pairs.position.enemies[0].state.queue = pairs.position.queue.clone();
    check(pairs, BEAM);
    check(Tetrominoes::new(1, Some("ppt")), SPINNER);
}

#[test]
#[ignore = "a benchmark: run it with --release and --nocapture"]
fn frame_times() {
    fn time<T: Table>(name: &str, table: T, ai: &str) {
        let mut host = Host::new(table, Quirks { row_frames: 16, gap: 7, ..Quirks::NONE }, ai, "");
        let (mut times, mut allocations) = ([Vec::new(), Vec::new()], 0);
        while host.pieces < 500 {
            host.prepare();
            let (before, cpu, wall) = (ALLOCATIONS.get(), ThreadTime::now(), Instant::now());
            let key = host.player.frame(host.table.position(), &host.cells).unwrap();
            let (wall, cpu) = (wall.elapsed(), cpu.elapsed());
            allocations += if host.pieces < 20 { 0 } else { ALLOCATIONS.get() - before };
            times[0].push(wall);
            times[1].push(cpu);
            host.obey(key);
            std::thread::sleep(Duration::from_millis(2));
        }
        println!("{name}: {allocations} allocations once warm, in {} frames", times[0].len());
        for (clock, mut times) in ["wall", "CPU"].into_iter().zip(times) {
            times.sort_unstable();
            let [median, high] = [50, 99].map(|percent| times[times.len() * percent / 100]);
            println!("  {clock} time: median {median:?}, 99th percentile {high:?}");
        }
    }
    time("puyo", Pairs::new(1), BEAM);
    time("guideline", Tetrominoes::new(1, Some("ppt")), SPINNER);
}

/// An AI that answers only when it is let.
struct Stalling(Receiver<()>);

impl DeciderWithPruning2 for Stalling {
    fn evaluate_tumi(
        &mut self,
        index: usize,
        _: &Field,
        _: &Field,
        _: &Landing,
        _: &[Pair],
    ) -> i64 {
        let _ = self.0.recv();
        -(index as i64)
    }
}

#[test]
fn frames_go_on_while_the_ai_hangs() {
    let (gate, waiting) = channel();
    let player = Player::new(Box::new(Stalling(waiting)), &Default::default()).unwrap();
    let mut host = Host::with(Pairs::new(1), Quirks::NONE, player);
    (0..20).for_each(|_| host.step());
    assert!(host.keys.is_empty());
    drop(gate);
    while host.pieces == 0 {
        host.step();
        std::thread::yield_now();
    }
    host.step();
    let report = host.player.report();
    assert_eq!((report.pieces, report.astray, report.late), (1, 0, 1));
}

#[test]
fn a_loop_that_outruns_real_time_gives_the_ai_its_time() {
    let (gate, waiting) = channel();
    let player = Player::new(Box::new(Stalling(waiting)), &Default::default()).unwrap();
    let mut host = Host::with(Pairs::new(1), Quirks { row_frames: 60, ..Quirks::NONE }, player);
    // An answer takes about 50 ms, in which a pair would fall to the floor many times over.
    std::thread::spawn(move || {
        while gate.send(()).is_ok() {
            std::thread::sleep(Duration::from_millis(2));
        }
    });
    assert_eq!(host.play(4).astray, 0);
}

/// A host that answers each question after `delay` frames, and keeps the last one.
struct Answering {
    host: Host<Pairs>,
    delay: u64,
    open: Option<(u64, u64)>,
    last: Position,
}

impl Answering {
    fn new(quirks: Quirks, options: &str, delay: u64) -> Self {
        let player = Player::without_ai(&options.parse().unwrap()).unwrap();
        Self {
            host: Host::with(Pairs::new(2), quirks, player),
            delay,
            open: None,
            last: Position::default(),
        }
    }

    fn play(&mut self, pieces: u32, mut each_frame: impl FnMut(&mut Host<Pairs>)) -> &mut Self {
        let mut ai = open_builtin::<Puyo>(&"beam,level=4,target=400".parse().unwrap()).unwrap();
        while self.host.pieces < pieces {
            self.host.step();
            each_frame(&mut self.host);
            if let Some((number, position)) = self.host.player.question() {
                (self.open, self.last) =
                    (Some((number, self.host.frame + self.delay)), position.clone());
            }
            if let Some((number, _)) = self.open.take_if(|it| it.1 <= self.host.frame) {
                let decision = decide(&mut *ai, &self.last, &Stop::never()).unwrap();
                let ranking: Vec<_> =
                    decision.ranked().iter().map(|it| it.candidate.placement).collect();
                self.host.player.answer(number, &ranking);
            }
        }
        self
    }
}

#[test]
fn a_slow_ai_is_in_time_where_it_can_think_ahead() {
    let late = |gap| {
        let mut game = Answering::new(Quirks { gap, ..Quirks::NONE }, "", 15);
        let report = game.play(30, |_| {}).host.player.report();
        assert_eq!(report.astray, 0);
        report.late
    };
    assert_eq!([late(0), late(12), late(30)], [29, 1, 1]);
}

#[test]
fn the_ai_is_told_the_clock_that_was_measured() {
    let quirks = Quirks { gap: 40, step: 90, ..Quirks::NONE };
    let mut game = Answering::new(quirks.clone(), "fps=120", 0);
    let rules = game.play(60, |_| {}).last.rules;
    let (frames, step) = (rules.move_frames.unwrap(), rules.step_frames.unwrap());
    assert!((21..=25).contains(&frames) && (43..=47).contains(&step), "{rules}");

    let mut game = Answering::new(quirks, "", 0);
    game.host.table.position.rules = "tsu,step-frames=30,move-frames=70".parse().unwrap();
    let rules = game.play(60, |_| {}).last.rules;
    assert_eq!((rules.move_frames, rules.step_frames), (Some(70), Some(30)));
}

#[test]
fn turns_are_told_from_real_time() {
    let clock = |moves_during_ours: bool| {
        let mut game = Answering::new(Quirks { gap: 10, ..Quirks::NONE }, "", 0);
        game.host.table.position.enemies.push(Enemy::default());
        let mut moved = 0;
        game.play(25, |host| {
            if moved < host.pieces && host.cells.is_empty() != moves_during_ours {
                moved = host.pieces;
                let field = &mut host.table.position.enemies[0].field;
                for color in [moved % 2, 2 + moved % 2] {
                    field.push(
                        moved as usize % 6,
                        tumi_rules::puyo::Color::ALL[color as usize].into(),
                    );
                }
            }
        });
        game.last.rules.known_clock()
    };
    assert_eq!([clock(false), clock(true)], [Clock::Turns, Clock::Frames]);
}

#[test]
fn the_ai_is_told_how_high_it_can_build() {
    let rows = |quirks| Answering::new(quirks, "", 0).play(40, |_| {}).last.rules.rows;
    assert_eq!(rows(Quirks { row_frames: 16, ..Quirks::NONE }), 12);
    assert_eq!(rows(Quirks { row_frames: 60, loses: 10, ..Quirks::NONE }), 10);
    assert_eq!(rows(Quirks { row_frames: 4, delay: 2, ..Quirks::NONE }), 9);
}

#[test]
fn an_attack_makes_it_think_again() {
    let mut game = Answering::new(Quirks::NONE, "pace=casual,drop=hard", 0);
    game.play(1, |host| host.table.position.standing.pending = if host.frame < 10 { 0 } else { 7 });
    assert_eq!(game.last.standing.pending, 7);
}

#[test]
fn a_host_that_steers_gets_a_move_and_no_key() {
    let ai = open_builtin::<Puyo>(&"beam,target=40".parse().unwrap()).unwrap();
    let mut player = Player::new(ai, &"think=inline,steer=host".parse().unwrap()).unwrap();
    let mut position: Position = Position::new(Field::EMPTY, vec!["RG".parse().unwrap()]);
    position.landings = Some(["6L".parse().unwrap()].into_iter().collect());
    assert_eq!(player.frame(&position, &[(11, 2).into(), (12, 2).into()]), Ok(None::<Key>));
    assert_eq!(player.goal(), Some("6L".parse().unwrap()));
}

#[test]
fn inline_keys_are_the_same_on_every_instruction_set() {
    let keys = |simd: &str| {
        let ai = format!("{SPINNER},simd={simd}");
        let mut host = Host::new(Tetrominoes::new(3, Some("ppt")), Quirks::random(3), &ai, INLINE);
        host.play(40).keys.clone()
    };
    assert_eq!(keys("auto"), keys("portable"));
}
