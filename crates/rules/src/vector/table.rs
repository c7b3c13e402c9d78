//! Lists stored sideways, so that a vector holds one number of many entries.

use super::{Backend, Lanes, MAX_LANES};

/// A list of entries of `N` numbers each. Row `r` holds number `r` of every entry.
#[derive(Debug)]
pub struct Table<const N: usize> {
    numbers: Vec<u16>,
    /// Where row 0 begins, on a cache line.
    start: usize,
    stride: usize,
    len: usize,
}

impl<const N: usize> Table<N> {
    /// An empty table with room for `capacity` entries. Going past that panics.
    pub fn new(capacity: usize) -> Self {
        // Whole vectors are written at the end. An odd count of lines spreads rows over the cache.
        let stride = ((capacity.div_ceil(MAX_LANES) + 1) | 1) * MAX_LANES;
        let numbers = vec![0; N * stride + MAX_LANES];
        let start = numbers.as_ptr().align_offset(2 * MAX_LANES) % MAX_LANES;
        Self { numbers, start, stride, len: 0 }
    }

    /// How many entries it holds.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it holds none.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Sets the count of entries, and leaves their numbers as they are.
    #[inline(always)]
    pub fn set_len(&mut self, len: usize) {
        self.len = len;
    }

    /// Number `row` of every entry, followed by at least a vector of stale numbers.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[u16] {
        &self.numbers[self.start + row * self.stride..][..self.stride]
    }

    /// Like [`Table::row`].
    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [u16] {
        &mut self.numbers[self.start + row * self.stride..][..self.stride]
    }

    /// Where in `numbers` the `count` entries from `at` begin, after checking that they are there.
    #[inline(always)]
    fn offset(&self, at: usize, count: usize) -> usize {
        // A row has at least `MAX_LANES` numbers, so the subtraction cannot wrap.
        assert!(count <= MAX_LANES, "a back end has at most {MAX_LANES} lanes");
        assert!(at <= self.stride - count, "entry {at} is outside the table");
        self.start + at
    }

    /// The first `M` numbers of entry `at`.
    #[inline(always)]
    pub fn get<const M: usize>(&self, at: usize) -> [u16; M] {
        const { assert!(M <= N) };
        let first = self.offset(at, 1);
        // SAFETY: `offset` checked that the entry is inside row 0, and there are `N` such rows.
        std::array::from_fn(|row| unsafe { *self.numbers.get_unchecked(first + row * self.stride) })
    }

    /// Sets the first `M` numbers of entry `at`.
    #[inline(always)]
    pub fn set<const M: usize>(&mut self, at: usize, entry: [u16; M]) {
        const { assert!(M <= N) };
        let (first, stride) = (self.offset(at, 1), self.stride);
        for (row, number) in entry.into_iter().enumerate() {
            // SAFETY: as in `get`.
            unsafe { *self.numbers.get_unchecked_mut(first + row * stride) = number };
        }
    }

    /// Adds an entry, of which only the first `M` numbers are set.
    #[inline(always)]
    pub fn push<const M: usize>(&mut self, entry: [u16; M]) {
        self.set(self.len, entry);
        self.len += 1;
    }

    /// The first `M` numbers of a vector of entries, from `at` on.
    #[inline(always)]
    pub fn load<B: Backend, const M: usize>(&self, zero: Lanes<B>, at: usize) -> [Lanes<B>; M] {
        const { assert!(M <= N) };
        let mut vectors = [zero; M];
        let mut first = self.offset(at, B::LANES);
        for vector in &mut vectors {
            // SAFETY: as in `get`, for a vector's length.
            vector.0 = zero.0.load(unsafe { self.numbers.get_unchecked(first..first + B::LANES) });
            first += self.stride;
        }
        vectors
    }

    /// Sets the numbers from `row` on, of a vector of entries from `at` on.
    #[inline(always)]
    pub fn store<B: Backend>(&mut self, row: usize, at: usize, vectors: &[Lanes<B>]) {
        let mut first = self.offset(at, B::LANES) + row * self.stride;
        assert!(row <= N && vectors.len() <= N - row, "the table has only {N} rows");
        for vector in vectors {
            // SAFETY: as in `get`, for a vector's length and the rows just checked.
            vector.0.store(unsafe { self.numbers.get_unchecked_mut(first..first + B::LANES) });
            first += self.stride;
        }
    }

    /// Adds the lanes whose bit is set in `keep`, in order, setting their first `M` numbers.
    #[inline(always)]
    pub fn push_lanes<B: Backend, const M: usize>(&mut self, vectors: &[Lanes<B>; M], keep: u32) {
        const { assert!(0 < M && M <= N) };
        if keep == 0 {
            return;
        }
        let (mut first, stride) = (self.offset(self.len, B::LANES), self.stride);
        let (packing, numbers) = (vectors[0].0.packing(keep), &mut self.numbers[..]);
        for vector in vectors {
            // SAFETY: as in `get`, for a vector's length.
            vector.0.store_packed(packing, unsafe {
                numbers.get_unchecked_mut(first..first + B::LANES)
            });
            first += stride;
        }
        self.len += keep.count_ones() as usize;
    }
}
