//! Lessons as the bytes of a file of games.

/// A value that a file of games can hold.
pub trait Stored: Sized {
    /// Adds it to `bytes`.
    fn put(&self, bytes: &mut Vec<u8>);

    /// Takes one from the front of `bytes`, unless they are damaged.
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

macro_rules! numbers {
    ($($number:ty)*) => {$(
        impl Stored for $number {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.extend(self.to_le_bytes());
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self::from_le_bytes(bytes.split_off(..size_of::<Self>())?.try_into().ok()?))
            }
        }
    )*};
}

numbers!(u8 u16 u32 f32);

impl<T: Stored + Copy + Default, const N: usize> Stored for [T; N] {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.iter().for_each(|item| item.put(bytes));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let mut items = [T::default(); N];
        for item in &mut items {
            *item = T::take(bytes)?;
        }
        Some(items)
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        (self.len() as u32).put(bytes);
        self.iter().for_each(|item| item.put(bytes));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..u32::take(bytes)?).map(|_| T::take(bytes)).collect()
    }
}

/// `lessons`, one after another.
pub fn encode(lessons: &[impl Stored]) -> Vec<u8> {
    let mut bytes = Vec::new();
    lessons.iter().for_each(|lesson| lesson.put(&mut bytes));
    bytes
}

/// Reads what [`encode`] wrote, unless it is damaged.
pub fn decode<T: Stored>(mut bytes: &[u8]) -> Option<Vec<T>> {
    std::iter::from_fn(|| (!bytes.is_empty()).then(|| T::take(&mut bytes))).collect()
}
