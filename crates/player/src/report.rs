//! What a player has to tell the developer of its host.

use std::fmt;

/// What has gone wrong so far, and what has been measured. Times are in the host's frames.
///
/// Its text is also a file of samples for `tumi rules --check`.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
pub struct Report {
    /// The pieces that have locked.
    pub pieces: u32,
    /// Those that locked elsewhere than the AI chose.
    pub astray: u32,
    /// Those for which the AI's answer did not come in time.
    pub late: u32,
    /// Those after which the board was not what the rules predict.
    pub unexpected: u32,
    /// The presses that had no effect.
    pub lost_keys: u32,
    /// From a press to the frame that shows it.
    pub key_frames: u32,
    /// The time in which a piece falls a row.
    pub row_frames: Option<f64>,
    /// The time of a move without a chain or a clear.
    pub move_frames: Option<u32>,
    /// The time of a chain step or a clear.
    pub step_frames: Option<u32>,
    /// Each way in which the host was found to differ from its rules, in a sentence.
    pub findings: Vec<String>,
    /// Boards with a piece landed, and what the host made of them, one sample to a line.
    pub samples: Vec<String>,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { pieces, astray, late, unexpected, lost_keys, key_frames, .. } = self;
        write!(f, "# {pieces} pieces: {astray} astray, {late} answered late, ")?;
        writeln!(f, "{unexpected} left an unexpected board; {lost_keys} keys had no effect.")?;
        write!(f, "# Frames: {key_frames} for a key")?;
        let times = [
            (self.row_frames.map(|frames| frames.round() as u32), "a row"),
            (self.move_frames, "a move"),
            (self.step_frames, "a chain step or clear"),
        ];
        for (frames, what) in times {
            frames.map_or(Ok(()), |frames| write!(f, ", {frames} for {what}"))?;
        }
        writeln!(f, ".")?;
        self.findings.iter().try_for_each(|finding| writeln!(f, "# {finding}"))?;
        self.samples.iter().try_for_each(|sample| writeln!(f, "{sample}"))
    }
}
