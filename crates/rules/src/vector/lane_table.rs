//! Lists stored sideways, so that a vector holds one number of many entries.

use super::{Backend, Lanes, MAX_LANES};

/// A list of entries of `N` numbers each. Row `r` holds number `r` of every entry.
#[derive(Debug)]
pub struct LaneTable<const N: usize> {
    /// Holds at least `start + N * stride` numbers. The unchecked accesses below rest on this:
    /// `new` makes it so, and nothing changes the length, `start` or `stride` afterwards.
    numbers: Vec<u16>,
    /// Where row 0 begins, on a cache line.
    start: usize,
    /// The length of a row, at least `MAX_LANES`.
    stride: usize,
    len: usize,
}

impl<const N: usize> LaneTable<N> {
    /// An empty table with room for `capacity` entries. Going past that panics.
    ///
    /// # Panics
    ///
    /// If so many entries cannot be addressed.
    pub fn new(capacity: usize) -> Self {
        // Whole vectors are written at the end. An odd count of lines spreads rows over the cache.
        let lines = (capacity.div_ceil(MAX_LANES) + 1) | 1;
        let sizes = lines.checked_mul(MAX_LANES).and_then(|stride| {
            // The spare line is room to move `start` to a cache line.
            Some((stride, stride.checked_mul(N)?.checked_add(MAX_LANES)?))
        });
        let Some((stride, size)) = sizes else {
            panic!("a table of {capacity} entries is too large");
        };
        let numbers = vec![0; size];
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

    /// Like [`LaneTable::row`].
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
        // SAFETY: the index must be below `start + N * stride`. `offset` checked that `first` is
        // below `start + stride`, and `row < M <= N`.
        std::array::from_fn(|row| unsafe { *self.numbers.get_unchecked(first + row * self.stride) })
    }

    /// Sets the first `M` numbers of entry `at`.
    #[inline(always)]
    pub fn set<const M: usize>(&mut self, at: usize, entry: [u16; M]) {
        self.set_from(0, at, entry);
    }

    /// Sets `M` numbers of entry `at`, from `first_row` on.
    #[inline(always)]
    pub fn set_from<const M: usize>(&mut self, first_row: usize, at: usize, numbers: [u16; M]) {
        assert!(M <= N && first_row <= N - M, "the table has only {N} rows");
        let (first, stride) = (self.offset(at, 1), self.stride);
        for (row, number) in (first_row..).zip(numbers) {
            // SAFETY: the index must be below `start + N * stride`. `offset` checked that `first`
            // is below `start + stride`, and `row < first_row + M <= N`.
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
            // SAFETY: the range must end by `start + N * stride`. `offset` checked that it lies in
            // row 0, and it has since moved down by fewer than `M <= N` rows.
            vector.0 = zero.0.load(unsafe { self.numbers.get_unchecked(first..first + B::LANES) });
            first += self.stride;
        }
        vectors
    }

    /// Sets the numbers from `row` on, of a vector of entries from `at` on.
    #[inline(always)]
    pub fn store<B: Backend>(&mut self, row: usize, at: usize, vectors: &[Lanes<B>]) {
        assert!(row <= N && vectors.len() <= N - row, "the table has only {N} rows");
        let mut first = self.offset(at, B::LANES) + row * self.stride;
        for vector in vectors {
            // SAFETY: the range must end by `start + N * stride`. `offset` checked that it lies in
            // row 0, and it has since moved down by fewer than `row + vectors.len() <= N` rows.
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
            // SAFETY: the range must end by `start + N * stride`. `offset` checked that it lies in
            // row 0, and it has since moved down by fewer than `M <= N` rows.
            vector.0.store_packed(packing, unsafe {
                numbers.get_unchecked_mut(first..first + B::LANES)
            });
            first += stride;
        }
        self.len += keep.count_ones() as usize;
    }
}

#[cfg(test)]
mod tests {
    use std::panic::catch_unwind;

    use super::LaneTable;

    #[test]
    fn a_size_that_would_wrap_round_is_refused() {
        // The first wraps in the length of a row, and the second in the sum of the rows.
        for capacity in [usize::MAX, usize::MAX / 4] {
            let panic = catch_unwind(|| LaneTable::<4>::new(capacity)).unwrap_err();
            let expected = format!("a table of {capacity} entries is too large");
            assert_eq!(panic.downcast_ref(), Some(&expected));
        }
    }

    #[test]
    #[should_panic(expected = "is outside the table")]
    fn an_entry_past_the_end_is_refused() {
        let mut table = LaneTable::<2>::new(1);
        table.set_len(usize::MAX);
        table.push([1, 2]);
    }
}
