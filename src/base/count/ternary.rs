//! Numbers in base 3. Adding two takes one pass, but a change to or from a [`Count`] is slow.

use std::cmp::Ordering;

use dashu_int::UBig;

use super::Count;

/// The digits, highest first, with no leading zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ternary(Vec<u8>);

impl Ternary {
    /// `digits` are highest first.
    pub(crate) fn new(mut digits: Vec<u8>) -> Self {
        digits.drain(..digits.iter().take_while(|&&digit| digit == 0).count());
        Self(digits)
    }

    pub(crate) fn digits(&self) -> &[u8] {
        &self.0
    }

    /// The digit that is worth 3^`exponent`.
    pub(crate) fn digit(&self, exponent: usize) -> u8 {
        self.0.iter().nth_back(exponent).copied().unwrap_or(0)
    }

    pub(crate) fn plus(&self, other: &Self) -> Self {
        let mut digits = vec![0; 1 + other.0.len().saturating_sub(self.0.len())];
        digits.extend(&self.0);
        Self::digit_by_digit(digits, other, |digit, other, carry| match digit + other + carry {
            sum @ 3.. => (sum - 3, 1),
            sum => (sum, 0),
        })
    }

    /// The larger of the two, less the smaller.
    pub(crate) fn distance(&self, other: &Self) -> Self {
        let (larger, smaller) = (self.max(other), self.min(other));
        Self::digit_by_digit(larger.0.clone(), smaller, |digit, other, borrow| {
            let borrows = u8::from(digit < other + borrow);
            (digit + 3 * borrows - other - borrow, borrows)
        })
    }

    /// From the lowest digit up, `combine` takes one of each number and a carry, and gives a digit
    /// and the next carry. `other` must be no longer than `digits`.
    #[inline]
    fn digit_by_digit(
        mut digits: Vec<u8>,
        other: &Self,
        combine: impl Fn(u8, u8, u8) -> (u8, u8),
    ) -> Self {
        let (mut carry, beyond_other) = (0, digits.len() - other.0.len());
        let (high, low) = digits.split_at_mut(beyond_other);
        for (digit, &other) in low.iter_mut().zip(&other.0).rev() {
            (*digit, carry) = combine(*digit, other, carry);
        }
        for digit in high.iter_mut().rev() {
            (*digit, carry) = combine(*digit, 0, carry);
        }
        Self::new(digits)
    }
}

impl Ord for Ternary {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.0.len(), &self.0).cmp(&(other.0.len(), &other.0))
    }
}

impl PartialOrd for Ternary {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<&Count> for Ternary {
    fn from(count: &Count) -> Self {
        Self::new(count.0.in_radix(3).to_string().bytes().map(|digit| digit - b'0').collect())
    }
}

impl Count {
    pub(crate) fn from_ternary(number: &Ternary) -> Self {
        let text: String = number.0.iter().map(|digit| char::from(b'0' + digit)).collect();
        // Zero has no digits, which is the only text that does not parse.
        Self(UBig::from_str_radix(&text, 3).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_plain_arithmetic() {
        let ternary = |number: u64| Ternary::from(&Count::from(number));
        for (a, b) in (0..90).flat_map(|a| (0..90).map(move |b| (a, b))) {
            assert_eq!(Count::from_ternary(&ternary(a).plus(&ternary(b))), (a + b).into());
            assert_eq!(ternary(a).distance(&ternary(b)), ternary(a.abs_diff(b)));
            assert_eq!(ternary(a).cmp(&ternary(b)), a.cmp(&b));
        }
    }
}
