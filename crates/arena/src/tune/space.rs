//! The options that are tuned, and the map from the optimiser's points to their values.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tumi_game::SetupError;
use tumi_search::tetromino::{Spinner, Stacker, Tetrix};
use tumi_search::{Ai, AiSource, AiSpec, OptionKind, OptionSpec, Settings};

/// An option to tune: `name`, or `name=MIN..MAX`.
///
/// An AI that declares no options needs the range. Its option is then a whole number if both ends
/// are written as whole numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Wish {
    name: String,
    range: Option<[f64; 2]>,
    is_whole: bool,
}

/// An option that is being tuned.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parameter {
    /// Its key.
    pub name: String,
    /// Its value before tuning.
    pub start: f64,
    /// The least value that is tried.
    pub min: f64,
    /// The greatest.
    pub max: f64,
    /// The standard deviation of the first generation's values.
    pub step: f64,
    /// Whether it is a whole number.
    pub is_whole: bool,
}

impl FromStr for Wish {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Self, SetupError> {
        let Some((name, range)) = text.split_once('=') else {
            return Ok(Self { name: text.trim().into(), range: None, is_whole: false });
        };
        let (min, max) = range.split_once("..").unwrap_or_default();
        let is_whole = [min, max].iter().all(|end| end.trim().parse::<i64>().is_ok());
        match [min, max].map(|end| end.trim().parse::<f64>()) {
            [Ok(min), Ok(max)] if min < max && (max - min).is_finite() => {
                Ok(Self { name: name.trim().into(), range: Some([min, max]), is_whole })
            }
            _ => Err(SetupError::new("give an option, alone or with a rising range: h or h=0..50")),
        }
    }
}

/// The parameters for `wishes`, or without any for the options that the AI marks as weights.
pub(super) fn parameters(
    spec: &AiSpec,
    declared: Option<&[OptionSpec]>,
    wishes: &[Wish],
) -> Result<Vec<Parameter>, SetupError> {
    let weights = declared.unwrap_or_default().iter().filter(|option| option.is_weight);
    let weights = weights.map(|it| Wish { name: it.name.into(), range: None, is_whole: false });
    let wishes = if wishes.is_empty() { weights.collect() } else { wishes.to_vec() };
    if wishes.is_empty() {
        return Err(SetupError::new("this AI marks no option as a weight: name some with --vary"));
    }
    let in_force = values_in_force(spec);
    let parameter = |(index, wish): (usize, &Wish)| {
        let is_repeated = wishes[..index].iter().any(|earlier| earlier.name == wish.name);
        let given = spec.settings.get(&wish.name).or(in_force.get(&wish.name));
        let made =
            if is_repeated { Err("it is named twice".into()) } else { wish.grant(declared, given) };
        made.map_err(|cause| SetupError::new(format!("cannot tune {:?}: {cause}", wish.name)))
    };
    wishes.iter().enumerate().map(parameter).collect()
}

/// The C ABI has no call for this, so only the built-ins with presets of their weights can tell.
fn values_in_force(spec: &AiSpec) -> Settings {
    fn ask<A: Ai>(spec: &AiSpec) -> Option<Settings> {
        let is_this_ai = spec.source == AiSource::Builtin(A::NAME.into());
        let ai = is_this_ai.then(|| A::with_options(&spec.settings.to_string()))?;
        Some(ai.ok()?.values_in_force())
    }
    [ask::<Tetrix>, ask::<Stacker>, ask::<Spinner>]
        .iter()
        .find_map(|it| it(spec))
        .unwrap_or_default()
}

impl Wish {
    fn grant(
        &self,
        declared: Option<&[OptionSpec]>,
        given: Option<&str>,
    ) -> Result<Parameter, String> {
        let (allowed, default, is_whole) = match declared {
            Some(declared) => numeric_option(declared, &self.name)?,
            None => {
                let range = self.range.ok_or("the AI declares no options, so give =MIN..MAX")?;
                (range, f64::midpoint(range[0], range[1]), self.is_whole)
            }
        };
        let [min, max] = self.range.unwrap_or(allowed);
        if min < allowed[0] || max > allowed[1] {
            return Err(format!("the AI allows only {} to {}", allowed[0], allowed[1]));
        }
        let [min, max] = if is_whole { [min.ceil(), max.floor()] } else { [min, max] };
        if min >= max {
            return Err("its range leaves no choice".into());
        }
        let start =
            given.map_or(Some(default), |it| it.parse().ok().filter(|it: &f64| it.is_finite()));
        let start = start.ok_or("its value in the spec is not a number")?.clamp(min, max);
        // A declared range is often far wider than the useful one, so the start sets the scale.
        let fifth = max / 5.0 - min / 5.0;
        let near_start = (start.abs() / 2.0).max((fifth / 20.0).min(10.0 * start.abs().max(20.0)));
        let step = if self.range.is_some() { fifth } else { near_start.min(fifth) };
        let step = if is_whole { step.max(1.0) } else { step };
        Ok(Parameter { name: self.name.clone(), start, min, max, step, is_whole })
    }
}

/// An option's range, its default, and whether it is whole.
fn numeric_option(declared: &[OptionSpec], name: &str) -> Result<([f64; 2], f64, bool), String> {
    // Beyond this a float does not hold every whole number, and could round out of the range.
    let exact = |whole: i64| whole.clamp(-(1 << 52), 1 << 52) as f64;
    let numeric = |option: &OptionSpec| match option.kind {
        OptionKind::Integer { min, max, default } => {
            Some(([exact(min), exact(max)], exact(default), true))
        }
        OptionKind::Number { min, max, default } => Some(([min, max], default, false)),
        _ => None,
    };
    declared.iter().find(|option| option.name == name).and_then(numeric).ok_or_else(|| {
        let names = declared.iter().filter(|it| numeric(it).is_some()).map(|option| option.name);
        match names.collect::<Vec<_>>().join(", ") {
            names if names.is_empty() => "the AI has no numeric option".into(),
            names => format!("the numeric options are {names}"),
        }
    })
}

impl Parameter {
    /// The value at `steps` from the start, as it is written.
    ///
    /// What would pass a bound is mirrored in it. Clamping would make a plateau there, on which
    /// the search gets lost.
    pub(super) fn value(&self, steps: f64) -> String {
        let (raw, width) = (self.start + steps * self.step, self.max - self.min);
        let mirrored = if (self.min..=self.max).contains(&raw) {
            raw
        } else {
            self.max - ((raw - self.min).rem_euclid(2.0 * width) - width).abs()
        };
        let decimals = if self.is_whole { 0.0 } else { 3.0 - self.step.log10().floor() };
        let decimals = decimals.max(0.0) as usize;
        let rounded = format!("{mirrored:.decimals$}").parse().unwrap_or(self.start);
        // Adding zero turns -0 into 0.
        (rounded.max(self.min).min(self.max) + 0.0).to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weight_starts_at_the_value_of_the_style() {
        let (spec, wish) = ("spinner,style=sprint".parse().unwrap(), "clear".parse().unwrap());
        assert_eq!(parameters(&spec, Some(Spinner::OPTIONS), &[wish]).unwrap()[0].start, 2.5);
    }

    #[test]
    fn values_are_mirrored_into_range_and_rounded() {
        let grant = |wish: &str, given| wish.parse::<Wish>().unwrap().grant(None, given).unwrap();
        let whole = grant("h=0..10", Some("1"));
        let values = [0.0, -0.7, -2.0, 6.0, 10.0].map(|steps| whole.value(steps));
        assert_eq!(values, ["1", "0", "3", "7", "1"]);
        let decimal = grant("x=0..1.0", None);
        assert_eq!(
            [0.0, 1.0 / 3.0, 3.0].map(|steps| decimal.value(steps)),
            ["0.5", "0.5667", "0.9"]
        );
    }
}
