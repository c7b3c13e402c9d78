//! A training that is saved after each round, so that the same command resumes it.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use tumi_arena::files::{self, FileError};
use tumi_arena::saved::{Stamp, first_difference};
use tumi_train::{Course, Training};

const MAX_BYTES: u64 = 1 << 28;

#[derive(Serialize)]
#[serde(bound = "")]
struct Checkpoint<'a, C: Course> {
    #[serde(flatten)]
    stamp: Stamp,
    #[serde(flatten)]
    training: &'a Training<C>,
}

fn stamp<C: Course>() -> Stamp {
    Stamp::new(C::FORMAT, 1)
}

pub fn save<C: Course>(path: &Path, training: &Training<C>) -> Result<()> {
    Ok(files::write(path, &serde_json::to_vec(&Checkpoint { stamp: stamp::<C>(), training })?)?)
}

/// The training at `path`, which must be of `recipe`.
pub fn load<C: Course>(path: &Path, recipe: &C) -> Result<Training<C>> {
    let fault = |cause: String| FileError::new(path, cause);
    let bytes = files::read(path, MAX_BYTES)?;
    let saved: Training<C> =
        stamp::<C>().read(&bytes, "a checkpoint of tumi train").map_err(fault)?;
    let [there, here] = [saved.recipe(), recipe].map(serde_json::to_value);
    if let Some(difference) = first_difference("", &there?, &here?) {
        let advice = "remove it, or name another with --checkpoint";
        Err(fault(format!("it is of another training: {difference}; {advice}")))?;
    } else if !saved.is_sound() {
        Err(fault("its networks are damaged; remove it to start again".into()))?;
    }
    Ok(saved)
}
