//! Joining the logs of a run's shards.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::{Path, PathBuf};

use super::log::{Header, Places, Reader};
use super::{Finished, Run, Shard};
use crate::files::FileError;

/// The logs of one run, read one after another. Their order does not matter.
pub struct Merge {
    first_path: PathBuf,
    header: Header,
    /// The first log, until its games are read.
    first: Option<Reader>,
    seen: Places,
    /// The most games that a log of each shard has had.
    shards: BTreeMap<Shard, u64>,
}

impl Merge {
    /// Learns the run from one of its logs.
    pub fn new(first: &Path) -> Result<Self, FileError> {
        let reader = open(first)?;
        Ok(Self {
            first_path: first.to_owned(),
            header: reader.header.clone(),
            first: Some(reader),
            seen: Places::default(),
            shards: BTreeMap::new(),
        })
    }

    /// The run.
    pub fn run(&self) -> &Run {
        &self.header.run
    }

    /// Hands each game of the first log and the `others` to `each`, once even if logs overlap.
    pub fn read(
        &mut self,
        others: &[PathBuf],
        mut each: impl FnMut(Finished),
    ) -> Result<(), FileError> {
        if let Some(first) = self.first.take() {
            self.read_one(&self.first_path.clone(), first, &mut each)?;
        }
        others.iter().try_for_each(|path| self.read_one(path, open(path)?, &mut each))
    }

    fn read_one(
        &mut self,
        path: &Path,
        mut reader: Reader,
        each: &mut impl FnMut(Finished),
    ) -> Result<(), FileError> {
        if let Some(difference) = reader.header.difference(&self.header) {
            let first = self.first_path.display();
            return Err(FileError::new(path, format!("not the run of {first}: {difference}")));
        }
        let mut own = Places::default();
        while let Some(finished) = reader.next_game().map_err(|it| FileError::new(path, it))? {
            own.insert(finished.place);
            if self.seen.insert(finished.place) {
                each(finished);
            }
        }
        let most = self.shards.entry(reader.header.shard).or_default();
        *most = own.count().max(*most);
        Ok(())
    }

    /// How many of the run's games no log has had.
    pub fn missing(&self) -> u64 {
        self.run().count(Shard::WHOLE) - self.seen.count()
    }

    /// The shards whose logs were absent or unfinished.
    pub fn unfinished_shards(&self) -> Vec<Shard> {
        let splits: BTreeSet<_> = self.shards.keys().flat_map(|it| it.siblings().next()).collect();
        let had = |shard: &Shard| self.shards.get(shard).copied().unwrap_or(0);
        let all = splits.into_iter().flat_map(Shard::siblings);
        all.filter(|shard| had(shard) < self.run().count(*shard)).collect()
    }
}

fn open(path: &Path) -> Result<Reader, FileError> {
    File::open(path).and_then(Reader::new).map_err(|error| FileError::new(path, error))
}
