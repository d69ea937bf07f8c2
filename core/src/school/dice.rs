//! Chance for practice positions, the same for one seed everywhere.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub(super) struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn one<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        self.pick(items, 1).pop()
    }

    /// So many of the items, or all of them if there are fewer, in any order.
    pub fn pick<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut left: Vec<T> = items.into_iter().collect();
        (0..count.min(left.len())).map(|_| left.swap_remove(self.below(left.len()))).collect()
    }
}
