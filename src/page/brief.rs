//! Counts that fit in a caption.

use crate::base::count::Count;
use crate::board::Variant;
use crate::solve::Way;

/// Counts of up to this many bits, fifteen digits or so, are written out.
const PLAIN_BITS: usize = 49;

/// Counts of up to this many bits, about a thousand digits, are quick to print in full.
pub(crate) const PRINTED_BITS: usize = 3400;

/// All of a count's digits, or its two ends if it is too long for that.
pub(crate) fn full_if_printable(count: &Count) -> String {
    if count.bits() <= PRINTED_BITS { count.to_string() } else { count.abbreviated().to_string() }
}

/// A long count as `2^64` or `2^64 − 1` if it is one of those, and otherwise by its ends.
pub(crate) fn brief(count: &Count) -> String {
    let bits = count.bits();
    if bits <= PLAIN_BITS {
        return count.to_string();
    }
    if count.trailing_ones() == Some(bits) {
        return format!("2^{bits} − 1");
    }
    if count.trailing_zeros() == Some(bits - 1) {
        return format!("2^{}", bits - 1);
    }
    let digits = count.abbreviated().to_string();
    format!("{}…{}", &digits[..5], &digits[digits.len() - 6..])
}

/// As [`brief`], but it also knows the length of a tower's way under the adjacent rule.
pub(crate) fn brief_length(way: &Way) -> String {
    let ends = way.start().tower_peg().zip(way.goal().tower_peg());
    let is_end_to_end =
        way.rules().variant() == Variant::Adjacent && matches!(ends, Some((0, 2) | (2, 0)));
    if is_end_to_end && way.length().bits() > PLAIN_BITS {
        format!("3^{} − 1", way.start().disks())
    } else {
        brief(way.length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_count_is_a_power_or_its_ends() {
        for (expression, expected) in [
            ("0", "0"),
            ("2^49-1", "562949953421311"),
            ("2^64-1", "2^64 − 1"),
            ("2^999999", "2^999999"),
            ("2^1000000-1", "2^1000000 − 1"),
            ("2^64+1", "18446…551617"),
            ("10^500+7", "10000…000007"),
        ] {
            assert_eq!(brief(&expression.parse().unwrap()), expected);
        }
    }
}
