//! Telling that an AI plays under rules which it does not say it honours.

use tumi_game::{Refereed, with_referee};
use tumi_plugin::host::unhonoured;
use tumi_plugin::{Playable, describe};
use tumi_search::{AiSource, AiSpec};

use super::play::start;
use crate::Job;
use crate::outside::ProgramSpec;

/// The warning for the AI called `name`, which honours these rules, if `position` needs one.
pub fn rules_warning<G: Playable>(
    name: &str,
    honoured: &[&str],
    position: &G::Position,
) -> Option<String> {
    let keys = unhonoured::<G>(position, honoured);
    let list = keys.join(", ");
    (!keys.is_empty()).then(|| {
        format!("{name} does not say that it honours these rules, and may play poorly: {list}")
    })
}

/// The libraries and programs that a run has looked at. All its games have the same rules.
#[derive(Default)]
pub(super) struct Screened(Vec<(AiSource, Option<String>)>);

impl Screened {
    /// The warnings for those players of `job` that are new. Its other faults are the worker's.
    pub(super) fn warnings(&mut self, job: &Job) -> Vec<String> {
        let screen = |(seat, spec): (usize, Option<AiSpec>)| {
            let spec = spec?;
            let code = (spec.source.clone(), spec.settings.get("args").map(str::to_owned));
            let is_library = matches!(spec.source, AiSource::Library { .. });
            if !is_library && !ProgramSpec::is_meant_by(&spec) || self.0.contains(&code) {
                return None;
            }
            self.0.push(code);
            with_referee!(job.setup.game(), R => opening_warning::<R>(job, seat, &spec))
        };
        job.players
            .iter()
            .map(|player| player.ai.parse().ok())
            .enumerate()
            .filter_map(screen)
            .collect()
    }
}

fn opening_warning<R>(job: &Job, seat: usize, spec: &AiSpec) -> Option<String>
where
    R: Refereed<Game: Playable>,
{
    let position = start::<R>(job).ok()?.position(seat);
    if let Some(program) = ProgramSpec::of(spec).ok()? {
        let declared = program.declarations().ok()?;
        return rules_warning::<R::Game>(declared.name, &declared.honoured_rules, &position);
    }
    let info = describe::<R::Game>(spec).ok()?;
    rules_warning::<R::Game>(info.name, &info.honoured_rules, &position)
}
