//! Numbers from a seed. A seed must give the same puzzle in every release, which no crate promises.

/// The generator is SplitMix64.
pub(crate) struct Dice(u64);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let stir = |bits: u64, shift: u32| bits ^ (bits >> shift);
        let bits = stir(self.0, 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        stir(stir(bits, 27).wrapping_mul(0x94d0_49bb_1331_11eb), 31)
    }

    /// The same whatever the width of `usize`.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        (self.roll() % count as u64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_rolls_the_published_numbers() {
        let mut dice = Dice::new(1_234_567);
        assert_eq!(
            [dice.roll(), dice.roll()],
            [6_457_827_717_110_365_317, 3_203_168_211_198_807_973]
        );
    }
}
