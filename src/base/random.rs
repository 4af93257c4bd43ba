//! Seeded random numbers.

use super::count::Count;

/// Random move numbers stay this short, so that no input needs a long decimal conversion.
const MOVE_NUMBER_WORDS: usize = 64;

/// SplitMix64. It is spelled out here because users keep seeds: its output must never change,
/// and random-number crates do not promise that.
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub(crate) fn below(&mut self, bound: u64) -> usize {
        (self.next() % bound) as usize
    }

    pub(crate) fn count_below(&mut self, bound: &Count) -> Count {
        let words = (bound.bits() / 64 + 2).min(MOVE_NUMBER_WORDS);
        Count::from_words((0..words).map(|_| self.next())).modulo(bound)
    }
}
