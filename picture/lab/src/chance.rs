//! Seeded chance.

/// A generator of numbers that gives the same ones for the same seed.
pub struct Chance(fastrand::Rng);

impl Chance {
    /// Starts from a seed.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// Any number in the range, evenly.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.f32()
    }

    /// A number near 0 in a bell curve with this standard deviation, and within three of them.
    pub fn around(&mut self, deviation: f32) -> f32 {
        (self.0.f32() + self.0.f32() + self.0.f32() - 1.5) * 2.0 * deviation
    }

    /// True with this probability.
    pub fn happens(&mut self, probability: f32) -> bool {
        self.0.f32() < probability
    }

    /// A whole number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.u32(..count as u32) as usize
    }

    /// One of the items.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Puts the items in any order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
