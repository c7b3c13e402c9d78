//! Copying positions without allocating, as a player does in every frame.

/// Implements [`Clone`] for a struct whose other members are `Copy`, so that `clone_from` keeps
/// the memory of those that are named. A derived one does not.
macro_rules! clone_reusing {
    ($name:ident: $($list:ident),+) => {
        impl Clone for $name {
            fn clone(&self) -> Self {
                Self { $($list: self.$list.clone(),)+ ..*self }
            }

            fn clone_from(&mut self, source: &Self) {
                $(let mut $list = std::mem::take(&mut self.$list);
                $list.clone_from(&source.$list);)+
                *self = Self { $($list,)+ ..*source };
            }
        }
    };
}
