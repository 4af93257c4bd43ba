//! One written number, taken apart but not yet converted, so that its size can be judged first.

use super::CharCursor;
use crate::base::limits::MAX_NUMBER_DIGITS;

/// Gives `keep` digits, which `_`, `'` or thousands commas may group, and returns how many.
pub(crate) fn digit_run(
    chars: &mut CharCursor<'_>,
    radix: u32,
    keep: &mut dyn FnMut(char),
) -> usize {
    let mut count = 0;
    loop {
        while let Some(digit) = chars.next_if(|ch| ch.is_digit(radix)) {
            keep(digit);
            count += 1;
        }
        let digit_follows = chars.peek_second().is_some_and(|ch| ch.is_digit(radix));
        let groups =
            matches!(chars.peek(), Some('_' | '\'')) && digit_follows || chars.sees_thousands();
        if count == 0 || !groups {
            return count;
        }
        chars.next();
    }
}

/// A decimal literal, worth `digits` times ten to the `exponent`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Literal {
    /// No zero at either end, so empty for zero.
    pub(crate) digits: String,
    pub(crate) exponent: i64,
    /// Whether it was written with an exponent, as floating point prints.
    pub(crate) is_scientific: bool,
}

impl Literal {
    /// Passes a literal without keeping its digits, and says whether there was one.
    pub(crate) fn skip(chars: &mut CharCursor<'_>) -> bool {
        let start = chars.offset();
        Self::scan(chars, &mut |_| ());
        chars.offset() > start
    }

    /// Gives `keep` each digit. Returns how many stand before the point, and the written exponent.
    fn scan(
        chars: &mut CharCursor<'_>,
        keep: &mut dyn FnMut(char),
    ) -> Option<(usize, Option<i64>)> {
        let whole_digits = Some(digit_run(chars, 10, keep)).filter(|&digits| digits > 0)?;
        if chars.peek_second().is_some_and(|ch| ch.is_ascii_digit()) && chars.eat('.') {
            std::iter::from_fn(|| chars.next_digit()).for_each(keep);
        }
        Some((whole_digits, read_exponent(chars)))
    }

    pub(crate) fn read(chars: &mut CharCursor<'_>) -> Option<Self> {
        let (mut digits, mut zeros_before) = (String::new(), 0);
        let (whole_digits, written) = Self::scan(chars, &mut |digit| match digit {
            '0' if digits.is_empty() => zeros_before += 1,
            // More than this is past every limit, whatever the rest is.
            _ if digits.len() > MAX_NUMBER_DIGITS => digits.replace_range(MAX_NUMBER_DIGITS.., "1"),
            _ => digits.push(digit),
        })?;
        digits.truncate(digits.trim_end_matches('0').len());
        let exponent =
            written.unwrap_or(0) + whole_digits as i64 - (zeros_before + digits.len()) as i64;
        let exponent = if digits.is_empty() { 0 } else { exponent };
        Some(Self { digits, exponent, is_scientific: written.is_some() })
    }
}

/// `e+06` and the like. One too large for any use is cut to a billion.
fn read_exponent(chars: &mut CharCursor<'_>) -> Option<i64> {
    let mut ahead = *chars;
    ahead.next_if(|ch| ch == 'E')?;
    let sign = if ahead.next_if(|ch| matches!(ch, '+' | '-')) == Some('-') { -1 } else { 1 };
    let digits = std::iter::from_fn(|| ahead.next_digit()).map(|digit| digit as i64 - '0' as i64);
    let size = digits.reduce(|size, digit| (size * 10 + digit).min(1_000_000_000))?;
    *chars = ahead;
    Some(sign * size)
}
