//! Why one move is better than another, in a player's words.

use serde::Serialize;
use tumi_film::Action;
use tumi_game::words::counted;

use crate::aftermath::{Aftermath, Burst};
use crate::moves::Line;
use crate::presented::Presented;

/// More would bury the weightiest.
const MOST_REASONS: usize = 2;
/// With no more free rows than this, a stack is in danger.
const DANGER_ROWS: usize = 4;
/// A smaller difference between two surfaces does not show.
const ROUGHER: usize = 2;

/// One thing in which the results of two moves differ.
#[derive(Serialize)]
pub(crate) struct Reason {
    /// What the played move does wrong, in a few words.
    name: &'static str,
    played: Remark,
    best: Remark,
}

/// A sentence about a move, and the cells that it speaks of.
#[derive(Serialize)]
struct Remark {
    text: String,
    places: Vec<usize>,
}

fn say(text: impl Into<String>, places: &[usize]) -> Remark {
    Remark { text: text.into(), places: places.to_vec() }
}

/// The field before a move, and after each of two choices.
struct Contrast {
    has_chains: bool,
    before: Aftermath,
    played: Aftermath,
    best: Aftermath,
}

/// At least one reason why the first move of `best` beats that of `played`, the weightiest first.
pub(crate) fn reasons<G: Presented>(played: &Line<G>, best: &Line<G>) -> Vec<Reason> {
    let position = &played[0].0;
    let after = |line: &Line<G>| Aftermath::of::<G>(position, Some(&line[0].1));
    let both = Contrast {
        has_chains: G::KIND.has_chains(),
        before: Aftermath::of::<G>(position, None),
        played: after(played),
        best: after(best),
    };
    let is_lost = G::loses(position, &played[0].1) && !G::loses(position, &best[0].1);
    if is_lost {
        return vec![both.loss(G::is_fatal(position, &played[0].1))];
    }
    let found = [both.defence(), both.attack(), both.danger()];
    let of_game = if both.has_chains {
        let later = later_chain::<G>(played, best);
        vec![both.chain().or(later), both.pop(), both.partners(), both.surface()]
    } else {
        let later = later_attack::<G>(played, best);
        vec![both.holes(), both.lids(), both.clear(), later, both.surface()]
    };
    let mut reasons: Vec<_> = found.into_iter().chain(of_game).flatten().collect();
    reasons.truncate(MOST_REASONS);
    reasons.extend(reasons.is_empty().then(|| Reason {
        name: "weaker shape",
        played: say("No flaw shows yet, but the next pieces do less here.", &[]),
        best: say("Leaves better places for the next pieces.", &[]),
    }));
    reasons
}

/// What the plan after the best move sends, if that after the played one sends less.
fn later_attack<G: Presented>(played: &Line<G>, best: &Line<G>) -> Option<Reason> {
    let [own, other] = [played, best].map(|line| G::rehearse(&line[0].0, line, false));
    let [own, other] = [&own, &other].map(|it| it.iter().filter(|it| it.action == Action::Pop));
    let [less, more] =
        [&own, &other].map(|it| it.clone().map(|it| it.sent + it.removed).sum::<u32>());
    let peak = other.max_by_key(|pop| pop.sent + pop.removed)?;
    let moves = counted(peak.number as u64 - 1, "move");
    let fewer =
        if less == 0 { "no attack".into() } else { format!("only {}", counted(less, "row")) };
    (more > less && peak.number > 1 && played.len() >= peak.number).then(|| Reason {
        name: "missed setup",
        played: say(format!("The pieces in sight then make {fewer}."), &[]),
        best: say(format!("Sets up an attack: in {moves} it {}.", peak.caption), &[]),
    })
}

/// The chain that the plan after the best move reaches, if that after the played one is shorter.
fn later_chain<G: Presented>(played: &Line<G>, best: &Line<G>) -> Option<Reason> {
    let steps = |line: &Line<G>| G::rehearse(&line[0].0, line, true).iter().map(|it| it.size).max();
    let (fewer, more) = (steps(played)?, steps(best)?);
    let reach = if fewer < 2 { "no chain".into() } else { format!("only a {fewer}-chain") };
    (more > fewer.max(1) && played.len() >= best.len()).then(|| Reason {
        name: "missed setup",
        played: say(format!("The pairs in sight then build {reach}."), &[]),
        best: say(format!("Lets the pairs in sight build a {more}-chain."), &[]),
    })
}

impl Contrast {
    /// `count` nuisance puyos or garbage rows.
    fn load(&self, count: u32) -> String {
        if self.has_chains { format!("{count} nuisance") } else { counted(count, "garbage row") }
    }

    fn deed(&self, burst: &Burst) -> String {
        match burst.size {
            rows if !self.has_chains => format!("Clears {}", counted(rows, "line")),
            1 => format!("Pops {}", counted(burst.places.len() as u64, "puyo")),
            steps => format!("Fires a {steps}-chain"),
        }
    }

    fn loss(&self, is_at_once: bool) -> Reason {
        let cause = match is_at_once {
            true if self.has_chains => "a puyo stays where the next pair must appear",
            true => "the stack reaches the top",
            false => "the garbage pushes the stack to the top",
        };
        Reason {
            name: "lost the game",
            played: say(format!("Loses the game: {cause}."), &self.played.piece),
            best: say("Keeps the game going.", &[]),
        }
    }

    fn defence(&self) -> Option<Reason> {
        let (own, other) = (&self.played.fired, &self.best.fired);
        let more = other.cancelled.checked_sub(own.cancelled).filter(|&it| it > 0)?;
        let cancels = format!("{} and cancels {}.", self.deed(other), self.load(other.cancelled));
        Some(Reason {
            name: "missed defence",
            played: say(format!("Lets {} through.", self.load(more)), &[]),
            best: say(cancels, &other.places),
        })
    }

    fn attack(&self) -> Option<Reason> {
        let (own, other) = (&self.played.fired, &self.best.fired);
        // Less than a row of nuisance is no reason to pop.
        let least = own.sent + self.best.stage.incoming_per_row as u32;
        let sends = if own.sent == 0 { "nothing".into() } else { format!("only {}", own.sent) };
        (other.sent >= least).then(|| Reason {
            name: "missed attack",
            played: say(format!("Sends {sends}."), &[]),
            best: say(
                format!("{} and sends {}.", self.deed(other), self.load(other.sent)),
                &other.places,
            ),
        })
    }

    fn danger(&self) -> Option<Reason> {
        let (less, more) = (self.played.headroom(), self.best.headroom());
        let top = if self.has_chains { "the cross" } else { "the top" };
        let rows = |count: usize| match count {
            0 => "no free row".into(),
            _ => counted(count as u64, "free row"),
        };
        (less < more && less <= DANGER_ROWS).then(|| Reason {
            name: "danger",
            played: say(format!("Leaves {} up to {top}.", rows(less)), &self.played.piece),
            best: say(format!("Stays lower, with {}.", rows(more)), &[]),
        })
    }

    fn chain(&self) -> Option<Reason> {
        let Self { before, played, best, .. } = self;
        let (had, left, kept) = (before.ready.size, played.ready.size, best.ready.size);
        if kept <= left {
            return None;
        }
        let is_on_trigger =
            |&place: &usize| before.ready.trigger.iter().any(|&it| played.touch(place, it));
        let covers: Vec<_> = played.piece.iter().copied().filter(is_on_trigger).collect();
        let rest = if left == 0 { "no chain".into() } else { format!("only a {left}-chain") };
        let (name, text, places) = match played.fired.size {
            2.. => {
                let text = format!("{} too soon, and uses it up.", self.deed(&played.fired));
                ("fired too soon", text, &played.fired.places)
            }
            1 => {
                let text = format!("{}, which leaves {rest} to fire.", self.deed(&played.fired));
                ("broken chain", text, &played.fired.places)
            }
            _ if left >= had => ("shorter chain", format!("Leaves {rest} to fire."), &Vec::new()),
            _ if covers.is_empty() => {
                ("broken chain", format!("Breaks the {had}-chain: {rest} is left."), &played.piece)
            }
            _ => {
                let text = format!("Covers the trigger of the {had}-chain: {rest} is left.");
                ("covered trigger", text, &before.ready.trigger)
            }
        };
        let verb = if kept > had { "Builds" } else { "Keeps" };
        let best = say(format!("{verb} a {kept}-chain, ready to fire."), &best.ready.places);
        Some(Reason { name, played: say(text, places), best })
    }

    /// A pop that harms no chain that is ready, which [`chain`](Self::chain) would tell.
    fn pop(&self) -> Option<Reason> {
        let (own, is_told) = (&self.played.fired, self.best.ready.size > self.played.ready.size);
        (own.size > 0 && self.best.fired.size == 0 && !is_told).then(|| Reason {
            name: "fired too soon",
            played: say(format!("{}, for too little gain.", self.deed(own)), &own.places),
            best: say("Keeps those puyos for a longer chain.", &[]),
        })
    }

    fn partners(&self) -> Option<Reason> {
        let (fewer, more) = (self.played.partners(), self.best.partners());
        let puyos = |places: &[usize]| counted(places.len() as u64, "puyo");
        let own =
            if fewer.is_empty() { "no puyo".into() } else { format!("only {}", puyos(&fewer)) };
        (fewer.len() < more.len()).then(|| Reason {
            name: "scattered colours",
            played: say(format!("Touches {own} of its own colours."), &[]),
            best: say(format!("Joins {} of its own colours.", puyos(&more)), &more),
        })
    }

    fn holes(&self) -> Option<Reason> {
        let old = self.before.holes();
        let [more, fewer] = [&self.played, &self.best].map(|after| {
            after.holes().into_iter().filter(|hole| !old.contains(hole)).collect::<Vec<_>>()
        });
        let cells = counted(more.len() as u64, "empty cell");
        let other = if fewer.is_empty() { "no new hole" } else { "fewer holes" };
        (more.len() > fewer.len()).then(|| Reason {
            name: "hole",
            played: say(format!("Covers {cells}, which must be dug out."), &more),
            best: say(format!("Makes {other}."), &[]),
        })
    }

    fn lids(&self) -> Option<Reason> {
        // Only the highest holes can be reached soon.
        let (mut holes, columns) = (self.before.holes(), self.before.stage.columns);
        let row = holes.last()? / columns;
        holes.retain(|hole| hole / columns == row);
        let (more, fewer) = (self.played.lids(&holes), self.best.lids(&holes));
        let other = if fewer.is_empty() { "nothing" } else { "less" };
        (more.len() > fewer.len()).then(|| Reason {
            name: "buried hole",
            played: say("Piles onto the hole that must be opened next.", &holes),
            best: say(format!("Puts {other} over that hole."), &[]),
        })
    }

    fn clear(&self) -> Option<Reason> {
        let (own, other) = (&self.played.fired, &self.best.fired);
        if other.size > own.size {
            let less = if own.size == 0 { "Clears nothing".into() } else { self.deed(own) };
            let best = say(format!("{}.", self.deed(other)), &other.places);
            return Some(Reason { name: "missed clear", played: say(less + ".", &[]), best });
        }
        (own.size > 0 && other.size == 0 && own.sent + own.cancelled == 0).then(|| Reason {
            name: "wasted clear",
            played: say(format!("{}, which sends nothing.", self.deed(own)), &own.places),
            best: say("Saves its rows for a clear that attacks.", &[]),
        })
    }

    fn surface(&self) -> Option<Reason> {
        let text = if self.has_chains {
            "Builds a tower, which few puyos can touch."
        } else {
            "Leaves steps that few pieces fit."
        };
        (self.played.roughness() >= self.best.roughness() + ROUGHER).then(|| Reason {
            name: "rough stack",
            played: say(text, &self.played.piece),
            best: say("Keeps the stack flatter.", &[]),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fmt::Debug;
    use std::str::FromStr;

    use tumi_search::guideline::Guideline;
    use tumi_search::puyo::Puyo;

    use super::*;
    use crate::moves::find_move;

    /// The first reason: its name, both sentences, and the places of the played side.
    fn first<G: Presented<Position: FromStr<Err: Debug>>>(text: &str, moves: [&str; 2]) -> String {
        let position: G::Position = text.parse().unwrap();
        let [played, best] =
            moves.map(|it| [(position.clone(), find_move::<G>(&position, it).unwrap())]);
        let Reason { name, played, best } = reasons::<G>(&played, &best).remove(0);
        format!("{name}: {} {} {:?}", played.text, best.text, played.places)
    }

    #[test]
    fn a_puyo_lesson_says_what_differs() {
        let stairs = "field: G...../R...../RG..../RGG...";
        let reachable = "field: .G..../.R..../.RG.../.RGG..";
        let tall = format!("field: {}\nqueue: BY", ["..R...", "..G..."].repeat(5).join("/"));
        for (text, moves, reason) in [
            (
                format!("{stairs}\nqueue: BY"),
                ["2U", "6U"],
                "covered trigger: Covers the trigger of the 2-chain: no chain is left. Keeps a 2-chain, ready to fire. [0, 6, 12]",
            ),
            (
                format!("{reachable}\nqueue: RB\npoints-per-nuisance: 10"),
                ["6U", "1U"],
                "missed attack: Sends nothing. Fires a 2-chain and sends 36 nuisance. []",
            ),
            (
                format!("{reachable}\nqueue: RB\ncommitted: 9"),
                ["6U", "1U"],
                "missed defence: Lets 5 nuisance through. Fires a 2-chain and cancels 5 nuisance. []",
            ),
            (
                format!("{reachable}\nqueue: RB"),
                ["1U", "6U"],
                "fired too soon: Fires a 2-chain too soon, and uses it up. Keeps a 2-chain, ready to fire. [0, 1, 7, 13, 19, 2, 8, 3]",
            ),
            (
                "field: RRR...\nqueue: RB".into(),
                ["4U", "6U"],
                "fired too soon: Pops 4 puyos, for too little gain. Keeps those puyos for a longer chain. [0, 1, 2, 3]",
            ),
            (
                "field: R.....\nqueue: RB".into(),
                ["6U", "2U"],
                "scattered colours: Touches no puyo of its own colours. Joins 1 puyo of its own colours. []",
            ),
            (
                tall.clone(),
                ["3U", "1U"],
                "lost the game: Loses the game: a puyo stays where the next pair must appear. Keeps the game going. [62, 68]",
            ),
            (
                tall,
                ["3R", "1U"],
                "danger: Leaves 1 free row up to the cross. Stays lower, with 2 free rows. [62, 3]",
            ),
        ] {
            assert_eq!(first::<Puyo>(&text, moves), reason);
        }
    }

    #[test]
    fn a_tetromino_lesson_says_what_differs() {
        let well = ["#########."; 4].join("/");
        for (board, moves, reason) in [
            (
                "#.........",
                ["a2b2c2d2", "b1c1d1e1"],
                "hole: Covers 3 empty cells, which must be dug out. Makes no new hole. [1, 2, 3]",
            ),
            (
                "##......../.#........",
                ["a3a4a5a6", "c1d1e1f1"],
                "buried hole: Piles onto the hole that must be opened next. Puts nothing over that hole. [0]",
            ),
            (
                &well,
                ["a5b5c5d5", "j1j2j3j4"],
                "missed attack: Sends nothing. Clears 4 lines and sends 10 garbage rows. []",
            ),
            (
                "#........./######....",
                ["g1h1i1j1", "b2c2d2e2"],
                "wasted clear: Clears 1 line, which sends nothing. Saves its rows for a clear that attacks. [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]",
            ),
            (
                "..........",
                ["e1e2e3e4", "a1b1c1d1"],
                "rough stack: Leaves steps that few pieces fit. Keeps the stack flatter. [4, 14, 24, 34]",
            ),
        ] {
            assert_eq!(
                first::<Guideline>(&format!("rules: ppt\nqueue: IO\nboard: {board}"), moves),
                reason
            );
        }
    }
}
