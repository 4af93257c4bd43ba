//! Arithmetic mod 3 on 64 digits at a time.
//!
//! A peg is a digit mod 3, and both scans over the disks (the targets of a gathering, and the
//! state after M moves) are running sums of such digits. With the digits kept as two bit planes, a
//! running sum over 128 disks takes some fifty vector instructions and no branch.

use std::ops::{Add, BitOr, BitXor, Neg, Shr};

use wide::u64x2;

use super::Peg;

/// How many disks one [`Trits`] holds.
pub(crate) const WORD: usize = 64;

/// The bits of disks 2, 4, 6 and so on.
const EVEN_DISKS: u64 = 0xAAAA_AAAA_AAAA_AAAA;

/// Digits mod 3, one for each bit of `T`. No bit is set in both planes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Trits<T = u64> {
    pub(crate) ones: T,
    pub(crate) twos: T,
}

impl<T: Copy + BitOr<Output = T> + BitXor<Output = T>> Add for Trits<T> {
    type Output = Self;

    /// Adds digit by digit, without carries.
    #[inline]
    fn add(self, other: Self) -> Self {
        let mixed = (self.ones | other.twos) ^ (self.twos | other.ones);
        Self { ones: mixed ^ (self.twos | other.twos), twos: mixed ^ (self.ones | other.ones) }
    }
}

impl<T: Shr<u32, Output = T>> Shr<u32> for Trits<T> {
    type Output = Self;

    #[inline]
    fn shr(self, bits: u32) -> Self {
        Self { ones: self.ones >> bits, twos: self.twos >> bits }
    }
}

impl Neg for Trits {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self { ones: self.twos, twos: self.ones }
    }
}

impl Trits {
    #[inline]
    pub(crate) fn all(peg: Peg) -> Self {
        Self { ones: u64::from(peg == Peg::B), twos: u64::from(peg == Peg::C) }.spread_lowest()
    }

    #[inline]
    fn spread_lowest(self) -> Self {
        Self { ones: (self.ones & 1).wrapping_neg(), twos: (self.twos & 1).wrapping_neg() }
    }

    #[inline]
    pub(crate) fn peg(self, bit: usize) -> Peg {
        match (self.ones >> bit & 1, self.twos >> bit & 1) {
            (0, 0) => Peg::A,
            (_, 0) => Peg::B,
            _ => Peg::C,
        }
    }

    /// The bits where the two hold different digits.
    #[inline]
    pub(crate) fn differences(self, other: Self) -> u64 {
        (self.ones ^ other.ones) | (self.twos ^ other.twos)
    }

    #[inline]
    pub(crate) fn mask_of(self, peg: Peg) -> u64 {
        !self.differences(Self::all(peg))
    }

    /// These digits, with those of `other` in the given bits.
    #[inline]
    pub(crate) fn with(self, other: Self, bits: u64) -> Self {
        Self {
            ones: self.ones & !bits | other.ones & bits,
            twos: self.twos & !bits | other.twos & bits,
        }
    }

    /// These digits in the given bits, and zero elsewhere.
    #[inline]
    pub(crate) fn only(self, bits: u64) -> Self {
        Self::default().with(self, bits)
    }

    /// These digits, negated for every even disk.
    #[inline]
    pub(crate) fn alternated(self) -> Self {
        self.with(-self, EVEN_DISKS)
    }
}

/// The bits of word `index` that belong to the smallest `disks` disks.
#[inline]
pub(crate) fn mask_of_smallest(disks: usize, index: usize) -> u64 {
    match disks.saturating_sub(index * WORD) {
        inside @ ..WORD => (1 << inside) - 1,
        _ => u64::MAX,
    }
}

/// Replaces each digit by `seed` plus all the digits in higher bits.
pub(crate) fn sum_from_above(words: &mut [Trits], seed: Peg) {
    let mut carry = Trits::all(seed);
    let (pairs, odd_one) = words.as_chunks_mut::<2>();
    if let [top] = odd_one {
        finish_word(top, sums_within(*top), &mut carry);
    }
    for [low, high] in pairs.iter_mut().rev() {
        let sums = sums_within(Trits {
            ones: u64x2::from([low.ones, high.ones]),
            twos: u64x2::from([low.twos, high.twos]),
        });
        let (ones, twos) = (sums.ones.to_array(), sums.twos.to_array());
        finish_word(high, Trits { ones: ones[1], twos: twos[1] }, &mut carry);
        finish_word(low, Trits { ones: ones[0], twos: twos[0] }, &mut carry);
    }
}

/// Each digit plus those above it in the same word, by doubling the reach six times.
#[inline]
fn sums_within<T>(mut sums: T) -> T
where
    T: Copy + Add<Output = T> + Shr<u32, Output = T>,
{
    for reach in [1, 2, 4, 8, 16, 32] {
        sums = sums + (sums >> reach);
    }
    sums
}

#[inline]
fn finish_word(word: &mut Trits, sums: Trits, carry: &mut Trits) {
    *word = (sums >> 1) + *carry;
    *carry = sums.spread_lowest() + *carry;
}
