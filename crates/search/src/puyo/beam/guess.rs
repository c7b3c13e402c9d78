//! Stand-ins for the pairs that cannot be seen.

use tumi_rules::puyo::{Color, ColorSet, Pair};
use tumi_rules::rng::Rng;

/// One wait for a colour in six is this long, with five colours.
const DROUGHT: usize = 4;

/// `count` fixed queues of at least `length` pairs: `visible`, then bags of one of each colour.
///
/// Such even queues never bring luck that a first move could come to depend on. They play far
/// better than random ones.
pub fn queues(visible: &[Pair], colors: ColorSet, count: usize, length: usize) -> Vec<Vec<Pair>> {
    let mut rng = Rng::new(0);
    let colors: Vec<Color> = colors.iter().collect();
    // The first guess matters most, so every pair of two colours takes its turn there.
    let mut openings: Vec<Vec<Color>> = Vec::new();
    for (at, &axis) in colors.iter().enumerate() {
        for &child in &colors[at + 1..] {
            let mut bag = colors.clone();
            bag.sort_by_key(|&color| color != axis && color != child);
            openings.push(bag);
        }
    }
    // A few queues should not all open with the first colour.
    if let [_, second, .., last] = &mut openings[..] {
        std::mem::swap(second, last);
    }
    let guess = |number: usize| {
        let mut puyos = openings.get(number % openings.len().max(1)).unwrap_or(&colors).clone();
        while puyos.len() < 2 * length {
            let mut bag = colors.clone();
            rng.shuffle(&mut bag);
            puyos.extend(bag);
        }
        let guessed = puyos.chunks_exact(2).map(|pair| Pair::new(pair[0], pair[1]));
        visible.iter().copied().chain(guessed).collect()
    };
    (0..count).map(guess).collect()
}

/// For each colour, a queue in which it does not come for `DROUGHT` pairs after the visible ones.
pub fn droughts(visible: &[Pair], colors: ColorSet, length: usize) -> Vec<Vec<Pair>> {
    let without = |(number, missing)| {
        let others: ColorSet = colors.iter().filter(|&color| color != missing).collect();
        let dry_length = visible.len() + DROUGHT;
        let mut dry = queues(visible, others, number + 1, dry_length).swap_remove(number);
        dry.truncate(dry_length);
        queues(&dry, colors, number + 1, length).swap_remove(number)
    };
    if colors.len() > 1 { colors.iter().enumerate().map(without).collect() } else { Vec::new() }
}
