//! Every check, by name.

use std::time::Duration;

use tumi_plugin::host::Called;
use tumi_search::puyo::Puyo;
use tumi_search::tetromino::Tetromino;

use super::subject::{Finding, Subject};
use super::{descriptor, moves, resize};

/// One property that every AI must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// Reserved members are 0, and `get_extension` and `last_error` take odd arguments.
    Descriptor,
    /// `create` makes an instance, refuses unknown options, and survives a bare host.
    Create,
    /// It decides, and explains, on ordinary and edge positions.
    Positions,
    /// It decides for a host that never sets a context.
    NoContext,
    /// It decides when it is told to stop.
    Stop,
    /// A position gets the same verdicts again, whatever came before.
    Determinism,
    /// It makes the same choice when each candidate goes through all passes before the next.
    LoopOrder,
    /// It makes the same choice from a whole position as from the mirrored arguments.
    WholePosition,
    /// Instances keep apart, whether they take turns or run on several threads.
    Instances,
    /// It ignores the members that a later version adds.
    LongerStructs,
    /// It stays within structs that are short, as an older host's are.
    ShorterStructs,
    /// No move takes longer than the limit.
    Time,
}

impl Check {
    /// Every check, each after the one that it [`needs`](Self::needs).
    pub const ALL: &[Self] = &[
        Self::Descriptor,
        Self::Create,
        Self::Positions,
        Self::NoContext,
        Self::Stop,
        Self::Determinism,
        Self::LoopOrder,
        Self::WholePosition,
        Self::Instances,
        Self::LongerStructs,
        Self::ShorterStructs,
        Self::Time,
    ];

    /// Its name in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Descriptor => "descriptor",
            Self::Create => "create",
            Self::Positions => "positions",
            Self::NoContext => "no-context",
            Self::Stop => "stop",
            Self::Determinism => "determinism",
            Self::LoopOrder => "loop-order",
            Self::WholePosition => "whole-position",
            Self::Instances => "instances",
            Self::LongerStructs => "longer-structs",
            Self::ShorterStructs => "shorter-structs",
            Self::Time => "time",
        }
    }

    /// The check without which this one would only find the same fault again.
    pub fn needs(self) -> Option<Self> {
        match self {
            Self::Descriptor | Self::Create => None,
            Self::Positions => Some(Self::Create),
            Self::NoContext | Self::Stop | Self::Determinism | Self::Time => Some(Self::Positions),
            Self::LoopOrder
            | Self::WholePosition
            | Self::Instances
            | Self::LongerStructs
            | Self::ShorterStructs => Some(Self::Determinism),
        }
    }

    /// Runs the check in this process. `move_limit` is for [`Time`](Self::Time).
    pub fn run(self, subject: &Subject, move_limit: Duration) -> Finding {
        if subject.tables.tetromino.is_some() {
            self.run_for::<Tetromino>(subject, move_limit)
        } else {
            self.run_for::<Puyo>(subject, move_limit)
        }
    }

    fn run_for<G: Called>(self, subject: &Subject, move_limit: Duration) -> Finding {
        match self {
            Self::Descriptor => descriptor::check_descriptor(subject),
            Self::Create => descriptor::check_create::<G>(subject),
            Self::Positions => moves::check_positions::<G>(subject),
            Self::NoContext => moves::check_no_context::<G>(subject),
            Self::Stop => moves::check_stop::<G>(subject),
            Self::Determinism => moves::check_determinism::<G>(subject),
            Self::LoopOrder => moves::check_loop_order::<G>(subject),
            Self::WholePosition => moves::check_whole_position::<G>(subject),
            Self::Instances => moves::check_instances::<G>(subject),
            Self::LongerStructs => resize::check_longer::<G>(subject),
            Self::ShorterStructs => resize::check_shorter::<G>(subject),
            Self::Time => moves::check_time::<G>(subject, move_limit),
        }
    }
}
