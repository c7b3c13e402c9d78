//! Stand-ins for the pairs that cannot be seen.

use tumi_rules::puyo::{Color, ColorSet, Pair};
use tumi_rules::rng::Rng;

/// `count` fixed queues of at least `length` pairs: `visible`, then bags of two of each colour.
pub fn queues(visible: &[Pair], colors: ColorSet, count: usize, length: usize) -> Vec<Vec<Pair>> {
    let mut bag: Vec<Color> = colors.iter().flat_map(|color| [color; 2]).collect();
    let mut rng = Rng::new(0);
    let mut draw_bag = || {
        rng.shuffle(&mut bag);
        bag.chunks_exact(2).map(|pair| Pair::new(pair[0], pair[1])).collect::<Vec<_>>()
    };
    // The first guess matters most, so the queues differ there for as long as they can.
    let unordered = |pair: Pair| (pair.axis.min(pair.child), pair.axis.max(pair.child));
    let mut openings = Vec::new();
    let guess = |_| {
        let repeats = |pairs: &Vec<Pair>| {
            let (axis, child) = unordered(pairs[0]);
            let earlier = openings.iter().filter(|&&opening| opening == (axis, child)).count();
            // A pair of one colour is half as likely as a given pair of two.
            (2 * earlier + 1) << u32::from(axis == child)
        };
        let first_bag = (0..16).map(|_| draw_bag()).min_by_key(repeats).unwrap_or_default();
        openings.push(unordered(first_bag[0]));
        let mut queue = [visible, &first_bag].concat();
        while queue.len() < length {
            queue.extend(draw_bag());
        }
        queue
    };
    (0..count).map(guess).collect()
}
