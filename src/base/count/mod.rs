//! Exact numbers of moves.

mod abbreviated;
pub(crate) mod decimal;
mod ternary;

use std::fmt;
use std::num::NonZeroU64;

pub(crate) use abbreviated::Abbreviated;
use dashu_int::ops::BitTest;
use dashu_int::{UBig, Word};
pub(crate) use ternary::Ternary;

/// How many of the platform's words make 64 binary digits.
const PARTS: usize = (u64::BITS / Word::BITS) as usize;

/// An exact number of moves, of any size.
///
/// It prints in decimal, and parses from expressions such as `1e9+7` and `2^999999-1`.
///
/// ```
/// use hanoi_lens::Count;
///
/// let count: Count = "2^70 - 1".parse()?;
/// assert_eq!(count.to_string(), "1180591620717411303423");
/// assert_eq!(count.remainder(hanoi_lens::parse_modulus("1e9+7")?), 270_016_252);
/// assert_eq!(count.to_u64(), None);
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) UBig);

impl Count {
    pub(crate) const ZERO: Self = Self(UBig::ZERO);

    /// The remainder after division by `modulus`.
    #[must_use]
    pub fn remainder(&self, modulus: NonZeroU64) -> u64 {
        &self.0 % modulus.get()
    }

    /// The count as a `u64`, if it fits.
    #[must_use]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// How many binary digits the count has; none for zero.
    #[must_use]
    pub fn bits(&self) -> usize {
        self.0.bit_len()
    }

    pub(crate) fn power_of_two(exponent: usize) -> Self {
        Self(UBig::ONE << exponent)
    }

    /// 2^`disks` − 1, the moves that a tower takes under the classic rules.
    pub(crate) fn tower_length(disks: usize) -> Self {
        Self(UBig::ones(disks))
    }

    pub(crate) fn power(base: u8, exponent: usize) -> Self {
        Self(UBig::from(base).pow(exponent))
    }

    /// This count times 2^`places`.
    pub(crate) fn shifted_left(&self, places: usize) -> Self {
        Self(&self.0 << places)
    }

    /// The count whose binary digits are `words`, lowest first.
    pub(crate) fn from_words(words: impl Iterator<Item = u64>) -> Self {
        let bytes: Vec<[u8; 8]> = words.map(u64::to_le_bytes).collect();
        Self(UBig::from_le_bytes(bytes.as_flattened()))
    }

    /// Lowest first.
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// Whether the digit worth 2^(disk−1) is set: the digit that stands for `disk` in a cost.
    pub(crate) fn has_bit_of_disk(&self, disk: usize) -> bool {
        self.0.bit(disk - 1)
    }

    /// The index of the lowest binary 1, counted from 0; `None` for zero.
    #[inline]
    pub(crate) fn trailing_zeros(&self) -> Option<usize> {
        self.0.trailing_zeros()
    }

    /// The index of the lowest binary 0, counted from 0.
    #[inline]
    pub(crate) fn trailing_ones(&self) -> Option<usize> {
        self.0.trailing_ones()
    }

    /// The highest binary digit, counted from 1, that `other` has differently; 0 if they are equal.
    pub(crate) fn highest_difference(&self, other: &Self) -> usize {
        (&self.0 ^ &other.0).bit_len()
    }

    /// Binary digits `64 * index` to `64 * index + 63`, whatever the platform's word size.
    #[inline]
    pub(crate) fn word(&self, index: usize) -> u64 {
        let parts = self.0.as_words().iter().skip(index * PARTS).take(PARTS);
        parts.rev().fold(0, |word, &part| word << Word::BITS | u128::from(part)) as u64
    }

    /// The highest of the lowest `words` 64-digit words that is not all zeros, or if `skips_ones`,
    /// not all ones.
    pub(crate) fn highest_mixed_word(&self, words: usize, skips_ones: bool) -> Option<usize> {
        let (parts, filler) = (self.0.as_words(), if skips_ones { Word::MAX } else { 0 });
        let end = words * PARTS;
        // The digits above the stored ones are zeros.
        if skips_ones && end > parts.len() {
            return Some(words - 1);
        }
        Some(parts[..end.min(parts.len())].iter().rposition(|&part| part != filler)? / PARTS)
    }

    /// How many of the lowest `bits` binary digits are ones.
    pub(crate) fn ones_below(&self, bits: usize) -> usize {
        let (whole, rest) = (bits / 64, bits % 64);
        let parts = self.0.as_words().iter().take(whole * PARTS);
        let in_rest = (self.word(whole) & ((1 << rest) - 1)).count_ones();
        parts.fold(in_rest, |ones, part| ones + part.count_ones()) as usize
    }

    /// The indexes of the binary ones, lowest first, leaving out the first `skipped` of them.
    pub(crate) fn ones_from(&self, mut skipped: usize) -> impl Iterator<Item = usize> {
        let mut first = 0;
        let parts = self.0.as_words();
        while parts.get(first).is_some_and(|part| part.count_ones() as usize <= skipped) {
            skipped -= parts[first].count_ones() as usize;
            first += 1;
        }
        let size = Word::BITS as usize;
        let with_ones = (first..parts.len()).filter(|&index| parts[index] != 0);
        let digits = with_ones.flat_map(move |index| index * size..(index + 1) * size);
        digits.filter(|&digit| self.0.bit(digit)).skip(skipped)
    }

    /// The 64 binary digits from `lowest` up.
    pub(crate) fn window(&self, lowest: usize) -> u64 {
        let pair =
            u128::from(self.word(lowest / 64 + 1)) << 64 | u128::from(self.word(lowest / 64));
        (pair >> (lowest % 64)) as u64
    }

    /// The remainder after division by 2^`bits`.
    pub(crate) fn lowest_bits(&self, bits: usize) -> Self {
        Self(&self.0 & UBig::ones(bits))
    }

    /// This count as a fraction of `whole`, which is no smaller. It reads the leading digits alone.
    pub(crate) fn fraction_of(&self, whole: &Self) -> f64 {
        let lowest = whole.bits().saturating_sub(64);
        self.window(lowest) as f64 / whole.window(lowest).max(1) as f64
    }

    /// This count times `numerator / denominator`, rounded down.
    pub(crate) fn scaled(&self, numerator: u64, denominator: u64) -> Self {
        Self(&self.0 * numerator / denominator)
    }

    /// This count with `steps` added, and not below zero.
    pub(crate) fn offset_by(&self, steps: i64) -> Self {
        let distance = Self::from(steps.unsigned_abs());
        if steps < 0 { self.minus(self.min(&distance)) } else { self.plus(&distance) }
    }

    /// An exact text that takes linear time to write and to read.
    pub(crate) fn hexadecimal(&self) -> String {
        format!("{:#x}", self.0)
    }

    /// The count as a `usize`, where anything past the largest is as good as that.
    pub(crate) fn saturating_usize(&self) -> usize {
        usize::try_from(&self.0).unwrap_or(usize::MAX)
    }

    pub(crate) fn plus(&self, other: &Self) -> Self {
        Self(&self.0 + &other.0)
    }

    pub(crate) fn times(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0)
    }

    /// Divides by a count that is not zero, rounding down.
    pub(crate) fn quotient(&self, divisor: &Self) -> Self {
        Self(&self.0 / &divisor.0)
    }

    /// What is left after division by a count that is not zero.
    pub(crate) fn modulo(&self, divisor: &Self) -> Self {
        Self(&self.0 % &divisor.0)
    }

    /// The nearest count of `precision` significant bits; on a tie, the even one.
    pub(crate) fn rounded(&self, precision: usize) -> Self {
        let (number, dropped) = (&self.0, self.bits().saturating_sub(precision));
        let is_half_or_more = dropped > 0 && number.bit(dropped - 1);
        let is_tie_to_even =
            number.trailing_zeros() == dropped.checked_sub(1) && !number.bit(dropped);
        Self(((number >> dropped) + u8::from(is_half_or_more && !is_tie_to_even)) << dropped)
    }

    /// Subtracts a count that is no larger.
    pub(crate) fn minus(&self, other: &Self) -> Self {
        Self(&self.0 - &other.0)
    }

    pub(crate) fn successor(mut self) -> Self {
        self.increment();
        self
    }

    pub(crate) fn predecessor(mut self) -> Option<Self> {
        (!self.is_zero()).then(|| {
            self.decrement();
            self
        })
    }

    /// Adds a small number in place, or takes it from a count that is no smaller.
    pub(crate) fn add_or_subtract(&mut self, amount: u64, adds: bool) {
        if adds { self.0 += UBig::from(amount) } else { self.0 -= UBig::from(amount) }
    }

    /// Adds one in place, touching only the digits that change.
    #[inline]
    pub(crate) fn increment(&mut self) {
        self.0 += UBig::ONE;
    }

    /// Takes one from a count that is not zero, touching only the digits that change.
    #[inline]
    pub(crate) fn decrement(&mut self) {
        self.0 -= UBig::ONE;
    }
}

impl From<u64> for Count {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_u64() {
            // The general conversion is a great deal of code for a browser to compile.
            Some(small) => small.fmt(out),
            None => self.0.fmt(out),
        }
    }
}
