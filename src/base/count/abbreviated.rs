//! A count short enough to read, found without converting millions of digits.

use std::f64::consts::LOG10_2;
use std::fmt;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::Count;
use crate::base::language::{Language, Say, grouped, say};

/// Counts of up to this many digits are shown whole.
const WHOLE_DIGITS: usize = 100;
/// How many digits a longer count shows at each end.
const END_DIGITS: usize = 20;
/// The bits kept of a power of ten: far more than `END_DIGITS` and the rounding can use up.
const PRECISION: usize = 256;

/// A count's decimal digits, with the middle left out if there are over a hundred.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Abbreviated {
    text: String,
    pub(crate) digits: usize,
}

impl Abbreviated {
    pub(crate) fn is_cut(&self) -> bool {
        self.digits > WHOLE_DIGITS
    }
}

impl Count {
    pub(crate) fn abbreviated(&self) -> Abbreviated {
        let rough_digits = (self.bits() as f64 * LOG10_2) as usize;
        let dropped = rough_digits.saturating_sub(WHOLE_DIGITS + 2);
        let leading = without_last_digits(&self.0, dropped).to_string();
        let digits = leading.len() + dropped;
        if digits <= WHOLE_DIGITS {
            return Abbreviated { text: leading, digits };
        }
        let last = (&self.0 % UBig::from(10_u8).pow(END_DIGITS)).to_string();
        Abbreviated { text: format!("{}…{last:0>END_DIGITS$}", &leading[..END_DIGITS]), digits }
    }
}

/// `number / 10^digits`, good in its length and its first `END_DIGITS` digits.
fn without_last_digits(number: &UBig, digits: usize) -> UBig {
    let ten = UBig::from(10_u8);
    let (power, shift) = power_of_ten_from_below(digits);
    if shift == 0 {
        return number / power;
    }
    let scaled = number >> shift;
    let low = &scaled / (&power + (&power >> (PRECISION / 2)));
    let high = (scaled + UBig::ONE) / power;
    let unused = ten.pow(WHOLE_DIGITS - END_DIGITS);
    // The bounds disagree only next to a round number, such as 10^500000 itself.
    if &low / &unused == high / &unused { low } else { number / ten.pow(digits) }
}

/// `(power, shift)` such that `power << shift` is 10^`exponent`, or very slightly less.
fn power_of_ten_from_below(exponent: usize) -> (UBig, usize) {
    let (mut power, mut shift) = (UBig::ONE, 0);
    for place in (0..exponent.bit_len()).rev() {
        power = power.sqr() * if exponent.bit(place) { 10_u8 } else { 1 };
        let excess = power.bit_len().saturating_sub(PRECISION);
        power >>= excess;
        shift = 2 * shift + excess;
    }
    (power, shift)
}

impl fmt::Display for Abbreviated {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// The digits, and how many there are if some are left out.
impl Say for Abbreviated {
    fn say(&self, language: Language) -> String {
        let digits = grouped(self.digits);
        if self.is_cut() {
            say!(language, "{self} ({digits} digits)", "{self} ({digits}자리)")
        } else {
            self.to_string()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_the_ends_and_the_length_of_the_full_digits() {
        let ten = UBig::from(10_u8);
        for exponent in (0..420).chain([1000, 5000, 30_000]) {
            let round = ten.pow(exponent);
            let odd = UBig::from(7_u8).pow(exponent);
            for number in [&round - UBig::ONE, &round * 123_u8, round, odd, UBig::ones(exponent)] {
                let full = number.to_string();
                let expected = match full.len() {
                    ..=100 => full.clone(),
                    length => format!("{}…{}", &full[..20], &full[length - 20..]),
                };
                assert_eq!(
                    Count(number).abbreviated(),
                    Abbreviated { text: expected, digits: full.len() }
                );
            }
        }
    }
}
