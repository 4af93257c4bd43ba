//! A number as a user's program printed it, which may be signed, rounded or no number at all.

use crate::base::count::{Count, decimal};
use crate::format::Value;
use crate::text::{CharCursor, Literal};

/// Counts this small may come from any mistake, whatever the size of the puzzle.
const MACHINE_BITS: usize = 128;

#[derive(Clone, Debug)]
pub(in crate::check) struct ParsedNumber {
    /// As it was written, for quoting.
    pub(in crate::check) text: String,
    pub(in crate::check) number: Number,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::check) enum Number {
    Whole {
        size: Count,
        is_negative: bool,
        /// The place value of the last digit, if the spelling suggests that it was rounded there.
        rounded_to: Option<Count>,
    },
    Infinite,
    Nan,
    /// `No`, `true` or `false`.
    Word(Value),
    /// A fraction, or far larger than anything that the puzzle could give.
    Unrelated,
}

impl ParsedNumber {
    /// Reads the value at `offset`, where no right answer has more than this many `bits`.
    pub(in crate::check) fn read(text: &str, offset: usize, bits: usize) -> Self {
        let start = CharCursor::new(text).at(offset);
        let mut chars = start;
        let is_negative = chars.eat('-');
        let number = match Literal::read(&mut chars) {
            Some(literal) => whole(&literal, is_negative, bits).unwrap_or(Number::Unrelated),
            None if chars.eat_word("NO") => Number::Word(Value::No),
            None if chars.eat_word("TRUE") => Number::Word(Value::Truth(true)),
            None if chars.eat_word("FALSE") => Number::Word(Value::Truth(false)),
            None if chars.eat_word("NAN") => Number::Nan,
            None => Number::Infinite,
        };
        chars.skip_while(|ch| ch.is_ascii_alphabetic());
        let written = &text[offset..chars.offset()];
        Self { text: if written.len() <= 120 { written.to_owned() } else { start.quote() }, number }
    }

    pub(in crate::check) fn exactly(count: Count) -> Self {
        let text = count.abbreviated().to_string();
        Self { text, number: Number::Whole { size: count, is_negative: false, rounded_to: None } }
    }

    pub(in crate::check) fn is(&self, value: &Value) -> bool {
        match (&self.number, value) {
            (Number::Whole { size, is_negative: false, .. }, Value::Count(count)) => size == count,
            (Number::Whole { size, is_negative: true, .. }, Value::MinusOne) => *size == 1.into(),
            (Number::Word(word), value) => word == value,
            _ => false,
        }
    }
}

fn whole(literal: &Literal, is_negative: bool, bits: usize) -> Option<Number> {
    let zeros = usize::try_from(literal.exponent).ok()?;
    if decimal::min_bits(literal.digits.len().checked_add(zeros)?) > bits + MACHINE_BITS {
        return None;
    }
    let unit = Count::power(10, zeros);
    let size = decimal::parse(&literal.digits, &mut |_| ()).times(&unit);
    // JavaScript and Go pad a double's 15 to 17 digits with zeros instead of using an exponent.
    let is_rounded =
        literal.is_scientific || zeros > 0 && (15..=17).contains(&literal.digits.len());
    Some(Number::Whole {
        is_negative: is_negative && !size.is_zero(),
        size,
        rounded_to: is_rounded.then_some(unit),
    })
}
