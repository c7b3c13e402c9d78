//! A Puyo position as a file.

use std::fmt;
use std::str::FromStr;

use tumi_rules::puyo::{
    Cell, ColorSet, Field, Pace, Pair, Pasted, PlacementSet, Row13, format_pairs, parse_pairs,
};
use tumi_rules::text::TextError;

use super::{Enemy, Ledger, MAX_ENEMIES, MAX_PAIRS, MAX_QUEUE, Position, Rules, RunningChain};
use crate::position_file::draft::{Draft, Purpose, Remark};
use crate::position_file::{Format, Section, Writer, flag, list, number, one_of, yes_or_no};

#[rustfmt::skip]
pub(super) const FORMAT: Format = Format {
    game: "puyo",
    grid: "field",
    keys: &[
        "queue", "allowed", "committed", "pending", "leftover-points", "all-clear",
        "colors", "points-per-nuisance", "drop-cap", "offsetting", "row-13",
        "rules", "landings", "row-ms", "key-ms", "after",
    ],
    enemy_keys: &[
        "queue", "committed", "pending", "leftover-points", "all-clear",
        "chain", "steps-scored", "frames-left",
    ],
    max_enemies: MAX_ENEMIES,
};

const ROW_13: [(&str, Row13); 2] = [("survives", Row13::Survives), ("clears", Row13::Clears)];

/// Reads a position file.
impl FromStr for Position {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        read(&Draft::file(text))
    }
}

pub(super) fn read(draft: &Draft) -> Result<Position, TextError> {
    FORMAT.read(draft, |own, enemies| {
        let rules = rules(own)?;
        let (field, in_link) = own_field(own, &rules)?;
        let queue = own.queue(queue, in_link)?;
        Ok(Position {
            allowed: own.get("allowed", placements)?,
            landings: own.get("landings", placements)?,
            pace: pace(own)?,
            rules,
            standing: standing(own)?,
            enemies: enemies.iter().map(|it| enemy(it, &rules)).collect::<Result<_, _>>()?,
            ..Position::new(field, queue)
        })
    })
}

/// The field that `section` holds, which must be able to occur under `rules`.
fn pasted(section: &Section, rules: &Rules, may_float: bool) -> Result<Pasted, TextError> {
    let pasted = section.require("field", |text| {
        let pasted: Pasted = text.parse()?;
        let fault = |cause: String| TextError::at(text, text.trim_start(), cause);
        if !may_float {
            pasted.field.check_settled().map_err(|error| fault(error.to_string()))?;
        }
        rules.check_field(&pasted.field).map_err(|error| fault(error.to_string()))?;
        Ok(pasted)
    })?;
    if pasted.dropped_row_14 {
        section.remark(Remark::Row14);
    }
    Ok(pasted)
}

/// The field after as many of a link's moves as `after` asks for, and the link's next pairs.
fn own_field(own: &Section, rules: &Rules) -> Result<(Field, Vec<Pair>), TextError> {
    let is_looked_at = own.purpose() == Purpose::Look;
    let Pasted { mut field, moves, .. } = pasted(own, rules, is_looked_at)?;
    let placed: Vec<_> = moves.iter().map_while(|it| Some((it.pair, it.placement?))).collect();
    let after = own.get("after", |text| match text {
        _ if text.eq_ignore_ascii_case("all") => Ok(placed.len()),
        _ => number(0..=placed.len())(text).map_err(|mut error| {
            error.cause += "; it counts the moves of a link to play, or is all";
            error
        }),
    })?;
    if after.is_none() && !placed.is_empty() {
        own.remark(Remark::Unplayed(placed.len()));
    }
    let after = after.unwrap_or(0);
    for &(pair, placement) in &placed[..after] {
        field = rules.land(&rules.resolve(&field).field, pair, placement).0;
    }
    if after > 0 && !is_looked_at {
        field = rules.resolve(&field).field;
    }
    // A puzzle shows all its pairs, while the player of a game saw only the next few.
    let seen = if after < placed.len() { MAX_QUEUE } else { MAX_PAIRS };
    Ok((field, moves[after..].iter().take(seen).map(|it| it.pair).collect()))
}

fn queue(text: &str) -> Result<Vec<Pair>, TextError> {
    let pairs = parse_pairs(text)?;
    if pairs.len() > MAX_PAIRS {
        let cause = format!("a queue holds 1 to {MAX_PAIRS} pairs, not {}", pairs.len());
        return Err(TextError::new(1, 1, cause));
    }
    Ok(pairs)
}

fn placements(text: &str) -> Result<PlacementSet, TextError> {
    list(text, |word| word.parse().map_err(|error| TextError::new(1, 1, error)))
}

fn colors(text: &str) -> Result<ColorSet, TextError> {
    let color = |(at, letter): (usize, char)| {
        let cause = || format!("{letter:?} is not a colour; list them as in RGBY");
        let color = Cell::from_letter(letter).and_then(Cell::color);
        color.ok_or_else(|| TextError::at(text, &text[at..], cause()))
    };
    text.char_indices().filter(|(_, letter)| !", ".contains(*letter)).map(color).collect()
}

fn rules(section: &Section) -> Result<Rules, TextError> {
    let mut rules: Rules = section.get("rules", str::parse)?.unwrap_or_default();
    section.update(&mut rules.colors, "colors", colors)?;
    if section.is_replaced("rules") {
        return Ok(rules);
    }
    section.update(&mut rules.points_per_nuisance, "points-per-nuisance", number(1..=u32::MAX))?;
    section.update(&mut rules.drop_cap, "drop-cap", number(1..=u32::MAX))?;
    if let Some(offsetting) = section.get("offsetting", flag)? {
        (rules.offsetting, rules.continuous_offsetting) = (offsetting, false);
    }
    section.get("row-13", |text| {
        rules.row13 = one_of(&ROW_13)(text)?;
        rules.check().map_err(|error| TextError::new(1, 1, error))
    })?;
    Ok(rules)
}

fn pace(section: &Section) -> Result<Option<Pace>, TextError> {
    if section.get("row-ms", |_| Ok(()))?.or(section.get("key-ms", |_| Ok(()))?).is_none() {
        return Ok(None);
    }
    let row_ms = section.require("row-ms", number(1..=u32::MAX))?;
    Ok(Some(Pace::new(row_ms, section.require("key-ms", number(0..=u32::MAX))?)))
}

fn standing(section: &Section) -> Result<Ledger, TextError> {
    Ok(Ledger {
        committed: section.count("committed")?,
        pending: section.count("pending")?,
        leftover_points: section.count("leftover-points")?,
        all_clear: section.get("all-clear", flag)?.unwrap_or_default(),
    })
}

fn enemy(section: &Section, rules: &Rules) -> Result<Enemy, TextError> {
    let mut enemy = Enemy::under(pasted(section, rules, true)?.field, rules);
    let state = &mut enemy.state;
    section.update(&mut state.queue, "queue", queue)?;
    state.standing = standing(section)?;

    let chain = RunningChain {
        steps_scored: section.get("steps-scored", number(0..=u32::MAX))?,
        frames_left: section.get("frames-left", number(0..=u32::MAX))?,
    };
    let is_described = chain != RunningChain::default();
    let mut is_running = is_described || state.chain.is_some();
    section.update(&mut is_running, "chain", |text| match flag(text)? {
        false if is_described => {
            Err(TextError::new(1, 1, "an enemy with steps-scored or frames-left has a chain"))
        }
        told => Ok(told),
    })?;
    state.chain = is_running.then_some(chain);
    Ok(enemy)
}

/// Prints a position file, without the entries that have their usual values.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut file = FORMAT.write(f, self.field)?;
        file.entry("queue", format_pairs(&self.queue))?;
        file.list("allowed", self.allowed.map(PlacementSet::iter))?;
        file.list("landings", self.landings.map(PlacementSet::iter))?;
        file.optional("row-ms", self.pace.map(|pace| pace.row_ms))?;
        file.optional("key-ms", self.pace.map(|pace| pace.key_ms))?;
        write_standing(&mut file, &self.standing)?;
        write_rules(&mut file, &self.rules)?;

        for Enemy { field, state } in &self.enemies {
            file.enemy(field)?;
            file.unusual("queue", format_pairs(&state.queue).as_str(), "")?;
            write_standing(&mut file, &state.standing)?;
            if state.chain.is_some() || Enemy::under(*field, &self.rules).state.chain.is_some() {
                file.entry("chain", yes_or_no(state.chain.is_some()))?;
            }
            file.optional("steps-scored", state.chain.and_then(|chain| chain.steps_scored))?;
            file.optional("frames-left", state.chain.and_then(|chain| chain.frames_left))?;
        }
        Ok(())
    }
}

/// Rules that have entries of their own are written so, and any others as a spec.
fn write_rules(file: &mut Writer, rules: &Rules) -> fmt::Result {
    let colors: String = rules.colors.iter().map(|color| color.letter()).collect();
    file.unusual("colors", colors.as_str(), "")?;

    let (usual, mut rest) = (Rules::TSU, *rules);
    (rest.colors, rest.points_per_nuisance) = (usual.colors, usual.points_per_nuisance);
    (rest.drop_cap, rest.offsetting, rest.row13) = (usual.drop_cap, usual.offsetting, usual.row13);
    if rest != usual {
        return file.entry("rules", rules);
    }
    file.unusual("points-per-nuisance", rules.points_per_nuisance, usual.points_per_nuisance)?;
    file.unusual("drop-cap", rules.drop_cap, usual.drop_cap)?;
    file.unusual("offsetting", yes_or_no(rules.offsetting), yes_or_no(usual.offsetting))?;
    file.unusual("row-13", ROW_13[rules.row13 as usize].0, ROW_13[usual.row13 as usize].0)
}

fn write_standing(file: &mut Writer, standing: &Ledger) -> fmt::Result {
    file.unusual("committed", standing.committed, 0)?;
    file.unusual("pending", standing.pending, 0)?;
    file.unusual("leftover-points", standing.leftover_points, 0)?;
    file.unusual("all-clear", yes_or_no(standing.all_clear), "no")
}
