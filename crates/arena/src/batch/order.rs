//! Putting results back in the order of their jobs.

use std::collections::BTreeMap;

/// Holds back items that arrive early, until those numbered before them have come.
#[derive(Clone, Debug)]
pub struct InOrder<T> {
    next: u64,
    early: BTreeMap<u64, T>,
}

impl<T> Default for InOrder<T> {
    fn default() -> Self {
        Self { next: 0, early: BTreeMap::new() }
    }
}

impl<T> InOrder<T> {
    /// Takes item number `index`, counted from 0.
    pub fn push(&mut self, index: u64, item: T) {
        self.early.insert(index, item);
    }

    /// The next item in order, if it has come.
    pub fn pop(&mut self) -> Option<T> {
        let item = self.early.remove(&self.next)?;
        self.next += 1;
        Some(item)
    }

    /// The items still held back, in order: those after the gaps that a stopped run leaves.
    pub fn into_rest(self) -> impl Iterator<Item = T> {
        self.early.into_values()
    }
}
