//! The results log: a line of JSON that describes a run, then a line for each finished game.

mod reader;

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh64::xxh64;

use super::{Finished, Place, Run, Shard, fingerprint};
use crate::files::{self, FileError};
use crate::record::json;
use crate::saved::{Stamp, difference};
use crate::{Record, Report, SetupError};
pub(super) use reader::Reader;

/// A killed program loses no finished game. A power cut may lose those of this much time.
const SYNC_INTERVAL: Duration = Duration::from_secs(5);

/// The first line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Header {
    #[serde(flatten)]
    stamp: Stamp,
    pub shard: Shard,
    fingerprint: String,
    pub run: Run,
}

/// Each other line.
#[derive(Serialize, Deserialize)]
struct Entry {
    row: usize,
    game: u64,
    report: Report,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    record: Option<String>,
}

/// A set of places, at a bit each.
#[derive(Clone, Debug, Default)]
pub(super) struct Places(BTreeMap<(usize, u64), u64>);

/// A results log that is open for more games. No other process can open it so meanwhile.
#[derive(Debug)]
pub struct Log {
    path: PathBuf,
    file: File,
    synced: Instant,
    earlier: Places,
}

impl Header {
    fn stamp() -> Stamp {
        Stamp::new("tumi-results", 1)
    }

    fn new(run: &Run, shard: Shard) -> Result<Self, SetupError> {
        let fingerprint = fingerprint(run.players(), run.games.game())?;
        Ok(Self { stamp: Self::stamp(), shard, fingerprint, run: run.clone() })
    }

    /// How its run differs from that of `other`, whatever their shards.
    pub fn difference(&self, other: &Self) -> Option<String> {
        difference((&self.run, &self.fingerprint), (&other.run, &other.fingerprint))
    }
}

impl Places {
    pub fn contains(&self, Place { row, game }: Place) -> bool {
        self.0.get(&(row, game / 64)).is_some_and(|bits| bits >> (game % 64) & 1 == 1)
    }

    /// Whether the place is new.
    pub fn insert(&mut self, place: Place) -> bool {
        let is_new = !self.contains(place);
        *self.0.entry((place.row, place.game / 64)).or_default() |= 1 << (place.game % 64);
        is_new
    }

    pub fn count(&self) -> u64 {
        self.0.values().map(|bits| u64::from(bits.count_ones())).sum()
    }
}

impl Log {
    /// A file name that only this run gets.
    pub fn name_for(run: &Run) -> Result<PathBuf, SetupError> {
        let hash = xxh64(json(&Header::new(run, Shard::WHOLE)?).as_bytes(), 0);
        Ok(format!("tumi-{:012x}.jsonl", hash >> 16).into())
    }

    /// Opens or starts the log of one shard of `run`, and hands each game in it to `earlier`.
    ///
    /// A last line that was cut short is dropped. Any other fault, and a log with games of another
    /// run, is an error that leaves the file as it was.
    pub fn open(
        path: &Path,
        run: &Run,
        shard: Shard,
        earlier: impl FnMut(Finished),
    ) -> Result<Self, FileError> {
        let header = Header::new(run, shard).map_err(|error| FileError::new(path, error))?;
        path.parent().map_or(Ok(()), files::make_folder)?;
        let file = lock(path).map_err(|error| FileError::new(path, error))?;
        let (synced, path) = (Instant::now(), path.to_owned());
        let mut log = Self { path, file, synced, earlier: Places::default() };
        log.resume(&header, earlier).map_err(|error| FileError::new(&log.path, error))?;
        Ok(log)
    }

    fn resume(&mut self, header: &Header, mut earlier: impl FnMut(Finished)) -> io::Result<()> {
        let first_line = json(header) + "\n";
        let mut start = Vec::new();
        (&self.file).take(first_line.len() as u64).read_to_end(&mut start)?;
        if !first_line.as_bytes().starts_with(&start) || start.len() == first_line.len() {
            let mut reader = Reader::new(self.file.try_clone()?)?;
            let shard = reader.header.shard;
            let other_shard = || format!("it has shard {shard}, not {}", header.shard);
            let difference = reader.header.difference(header);
            let difference = difference.or_else(|| (shard != header.shard).then(other_shard));
            while let Some(finished) = reader.next_game()? {
                if let Some(difference) = &difference {
                    return Err(io::Error::other(format!(
                        "this is the log of a different run: {difference}; name another file"
                    )));
                } else if self.earlier.insert(finished.place) {
                    earlier(finished);
                }
            }
            if self.earlier.count() > 0 {
                return self.mend(reader.into_ending());
            }
        }
        // With no game in it there is nothing to lose, as after a run with a misspelt option.
        self.file.set_len(0)?;
        self.file.write_all(first_line.as_bytes())
    }

    /// Leaves the file as whole lines of UTF-8.
    fn mend(&mut self, ending: reader::Ending) -> io::Result<()> {
        if let Some(text) = ending.recoded {
            // The lock is on the old file, which lasts until the new one is locked too.
            files::write(&self.path, text.as_bytes()).map_err(io::Error::other)?;
            self.file = lock(&self.path)?;
        }
        self.file.set_len(ending.good_bytes)?;
        self.file.write_all(if ending.lacks_newline { b"\n" } else { b"" })
    }

    /// How many games it had when it was opened.
    pub fn earlier_count(&self) -> u64 {
        self.earlier.count()
    }

    /// Tells whether it lacked a game when it was opened.
    pub fn lacks(&self) -> impl Fn(&Place) -> bool + Send + use<> {
        let earlier = self.earlier.clone();
        move |&place| !earlier.contains(place)
    }

    /// Adds a game.
    pub fn append(&mut self, finished: &Finished) -> Result<(), FileError> {
        let Finished { place: Place { row, game }, report, record } = finished;
        let record = record.as_ref().map(Record::encode);
        let line = json(&Entry { row: *row, game: *game, report: report.clone(), record }) + "\n";
        let mut written = self.file.write_all(line.as_bytes());
        if self.synced.elapsed() > SYNC_INTERVAL {
            written = written.and_then(|()| self.file.sync_data());
            self.synced = Instant::now();
        }
        written.map_err(|error| FileError::new(&self.path, error))
    }
}

fn lock(path: &Path) -> io::Result<File> {
    if fs::metadata(path).is_ok_and(|it| !it.is_file()) {
        return Err(io::Error::other("a results log must be a plain file"));
    }
    let file = File::options().read(true).append(true).create(true).open(path)?;
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is writing this log")),
        // Some network file systems have no locks.
        _ => Ok(file),
    }
}
