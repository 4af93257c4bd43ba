//! Decimal conversions that report their progress.
//!
//! `dashu-int` converts by halving the digits over and over. Making the first few cuts here costs
//! about the same, and gives places to say how far the work has come.

use std::f64::consts::LOG10_2;

use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::Count;

/// Runs of up to this many digits are converted in one go.
const PIECE_DIGITS: usize = 100_000;

/// The powers of ten at which a number is cut, and how much of the cutting is done.
struct Cuts<'a> {
    /// `powers[level]` is 10 to the power `piece << level`.
    powers: Vec<UBig>,
    piece: usize,
    digits_handled: usize,
    report: &'a mut dyn FnMut(f64),
}

impl<'a> Cuts<'a> {
    fn new(digits: usize, report: &'a mut dyn FnMut(f64)) -> Self {
        let levels = digits.div_ceil(PIECE_DIGITS).next_power_of_two().ilog2() as usize;
        let piece = digits.div_ceil(1 << levels);
        let mut powers: Vec<UBig> = Vec::new();
        for _ in 0..levels {
            powers.push(powers.last().map_or_else(|| UBig::from(10_u8).pow(piece), UBig::sqr));
        }
        Self { powers, piece, digits_handled: 0, report }
    }

    /// Every level handles each digit once, in roughly equal time.
    fn finished(&mut self, level: usize) {
        let levels = self.powers.len();
        self.digits_handled += self.piece << level;
        (self.report)(self.digits_handled as f64 / ((self.piece << levels) * (levels + 1)) as f64);
    }

    fn print(&mut self, number: UBig, level: usize, out: &mut String) {
        let Some(lower) = level.checked_sub(1) else {
            let digits = number.to_string();
            out.push_str(&"0".repeat(self.piece - digits.len()));
            out.push_str(&digits);
            return self.finished(level);
        };
        let (high, low) = number.div_rem(&self.powers[lower]);
        self.finished(level);
        self.print(high, lower, out);
        self.print(low, lower, out);
    }

    fn parse(&mut self, digits: &str, level: usize) -> UBig {
        let number = match level.checked_sub(1) {
            None => digits.parse().unwrap_or_default(),
            Some(lower) => {
                let (high, low) = digits.split_at(digits.len().saturating_sub(self.piece << lower));
                let (high, low) = (self.parse(high, lower), self.parse(low, lower));
                high * &self.powers[lower] + low
            }
        };
        self.finished(level);
        number
    }
}

/// All the decimal digits of `count`. `report` hears what fraction of the work is done.
pub(crate) fn print(count: &Count, report: &mut dyn FnMut(f64)) -> String {
    let mut cuts = Cuts::new((count.bits() as f64 * LOG10_2) as usize + 2, report);
    let mut digits = String::new();
    cuts.print(count.0.clone(), cuts.powers.len(), &mut digits);
    let zeros = digits.len() - digits.trim_start_matches('0').len().max(1);
    digits.split_off(zeros)
}

/// The value of ASCII `digits`; zero if there are none.
pub(crate) fn parse(digits: &str, report: &mut dyn FnMut(f64)) -> Count {
    let mut cuts = Cuts::new(digits.len().max(1), report);
    Count(cuts.parse(digits, cuts.powers.len()))
}

/// A lower bound on the bits of a number with this many digits, for refusing it unconverted.
pub(crate) fn min_bits(digits: usize) -> usize {
    (digits.saturating_sub(1) as f64 / LOG10_2) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_one_conversion_and_reports_rising_progress() {
        let big = [UBig::from(3_u8).pow(500_000), UBig::from(10_u8).pow(250_000)];
        for number in [UBig::ZERO, UBig::from(47_u8)].into_iter().chain(big) {
            let mut fractions = Vec::new();
            let digits = print(&Count(number.clone()), &mut |done| fractions.push(done));
            assert_eq!(digits, number.to_string());
            assert!(fractions.is_sorted() && fractions.last() == Some(&1.0));
            assert_eq!(fractions.len() > 1, digits.len() > PIECE_DIGITS);
            assert_eq!(parse(&digits, &mut |_| ()).0, number);
        }
    }
}
