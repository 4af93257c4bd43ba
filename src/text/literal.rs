//! One written number, taken apart but not yet converted, so that its size can be judged first.

use super::Glyphs;

/// Digits, which `_`, `'` or thousands commas may group.
pub(super) fn digit_run(glyphs: &mut Glyphs<'_>, radix: u32) -> String {
    let mut digits = String::new();
    loop {
        digits.extend(std::iter::from_fn(|| glyphs.next_if(|glyph| glyph.is_digit(radix))));
        let digit_follows = glyphs.peek_second().is_some_and(|glyph| glyph.is_digit(radix));
        let groups =
            matches!(glyphs.peek(), Some('_' | '\'')) && digit_follows || glyphs.sees_thousands();
        if digits.is_empty() || !groups {
            return digits;
        }
        glyphs.next();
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
    pub(crate) fn read(glyphs: &mut Glyphs<'_>) -> Option<Self> {
        let mut digits = Some(digit_run(glyphs, 10)).filter(|digits| !digits.is_empty())?;
        let whole_digits = digits.len();
        if glyphs.peek_second().is_some_and(|glyph| glyph.is_ascii_digit()) && glyphs.eat('.') {
            digits.extend(std::iter::from_fn(|| glyphs.next_digit()));
        }
        let written = read_exponent(glyphs);
        digits.truncate(digits.trim_end_matches('0').len());
        let exponent = written.unwrap_or(0) + whole_digits as i64 - digits.len() as i64;
        digits.drain(..digits.len() - digits.trim_start_matches('0').len());
        let exponent = if digits.is_empty() { 0 } else { exponent };
        Some(Self { digits, exponent, is_scientific: written.is_some() })
    }
}

/// `e+06` and the like. One too large for any use is cut to a billion.
fn read_exponent(glyphs: &mut Glyphs<'_>) -> Option<i64> {
    let mut ahead = *glyphs;
    ahead.next_if(|glyph| glyph == 'E')?;
    let sign = if ahead.next_if(|glyph| matches!(glyph, '+' | '-')) == Some('-') { -1 } else { 1 };
    let digits = std::iter::from_fn(|| ahead.next_digit()).map(|digit| digit as i64 - '0' as i64);
    let size = digits.reduce(|size, digit| (size * 10 + digit).min(1_000_000_000))?;
    *glyphs = ahead;
    Some(sign * size)
}
