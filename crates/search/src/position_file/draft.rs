//! A position that is put together from a file and a command's flags.

use std::cell::{Cell, RefCell};

/// What a position is read for, which decides what it may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is a whole position file.
    File,
    /// A move is to be made in it. Its queue may come later.
    Move,
    /// Its field is to be looked at, so it may be caught mid-chain.
    Look,
}

/// Something that was read in one of several ways, or left out, and that a person should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A grid's 14th row was dropped.
    Row14,
    /// A link's field was taken before this many moves.
    Unplayed(usize),
    /// The first of this many pages of a fumen was taken.
    FirstPage(usize),
    /// A fumen's queue was cut to this many pieces.
    QueueCut(usize),
}

/// The text of a position file, and values that take the place of its entries.
pub struct Draft<'a> {
    pub(crate) text: &'a str,
    pub(crate) purpose: Purpose,
    pub(super) replaced: &'a [(&'static str, String)],
    pub(super) blamed: Cell<Option<&'static str>>,
    pub(super) remarks: RefCell<Vec<Remark>>,
}

impl<'a> Draft<'a> {
    /// `text`, in which each key of `replaced` has that value instead of any of its own.
    pub fn new(text: &'a str, replaced: &'a [(&'static str, String)], purpose: Purpose) -> Self {
        Self { text, purpose, replaced, blamed: Cell::default(), remarks: RefCell::default() }
    }

    pub(crate) fn file(text: &'a str) -> Self {
        Self::new(text, &[], Purpose::File)
    }

    pub(crate) fn replacement(&self, key: &str) -> Option<&str> {
        self.replaced.iter().find(|entry| entry.0 == key).map(|entry| &*entry.1)
    }

    /// After an error: the replaced key in whose value it lies, or `None` if it lies in the text.
    pub fn blamed(&self) -> Option<&'static str> {
        self.blamed.get()
    }

    /// After reading: what a person should be told.
    pub fn remarks(&self) -> Vec<Remark> {
        self.remarks.take()
    }
}
