//! What the commands that ask an AI about single positions share.

use std::time::Duration;

use anyhow::Result;
use tumi_arena::batch::{NoAnswer, Runner};

use crate::batch::{seconds, this_program};
use crate::output::{CheckFailed, warn_once};

/// The hidden command that makes this program answer for a foreign AI.
pub const ADVISER_COMMAND: &str = "adviser";

const USUAL_TIMEOUT: Duration = Duration::from_secs(30);

/// How long a foreign AI is waited for.
#[derive(clap::Args)]
pub struct AdviceArgs {
    /// An AI in a library that takes longer than this over one position has hung [default: 30]
    #[arg(long, visible_alias = "timeout", value_name = "SECONDS", value_parser = seconds)]
    move_timeout: Option<Duration>,
}

impl AdviceArgs {
    /// A runner whose worker is this program. The usual timeout starts after any `thinking_time`.
    pub fn runner(&self, thinking_time: Option<Duration>) -> Result<Runner> {
        let mut runner = Runner::new(this_program()?, vec![ADVISER_COMMAND.into()]);
        let usual = USUAL_TIMEOUT.saturating_add(thinking_time.unwrap_or_default());
        runner.move_timeout = self.move_timeout.or(Some(usual));
        runner.warn = warn_once;
        Ok(runner)
    }
}

/// A failed check that starts with `failure` if the AI is to blame, and otherwise bad input.
pub fn blamed(error: NoAnswer, failure: &str) -> anyhow::Error {
    match error {
        NoAnswer::Failed(how) => CheckFailed(format!("{failure}: {how}")).into(),
        refusal => refusal.into(),
    }
}
