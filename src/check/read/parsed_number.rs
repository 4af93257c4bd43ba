//! A number as a user's program printed it, which may be signed, rounded or no number at all.

use crate::base::count::{Count, decimal};
use crate::format::{Number, Value};
use crate::text::expression::parse_move_number_quickly;
use crate::text::{CharCursor, Literal};

/// Counts this small may come from any mistake, whatever the size of the puzzle.
const MACHINE_BITS: usize = 128;
/// A longer number is quoted only in part.
const QUOTED_BYTES: usize = 120;
const LONGEST_FORMULA: usize = 1000;
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

#[derive(Clone, Debug)]
pub(crate) struct ParsedNumber {
    /// As it was written, for quoting.
    pub(crate) text: String,
    pub(crate) number: Number,
}

impl ParsedNumber {
    /// Reads the value at `offset`, where no right answer has more than this many `bits`.
    pub(crate) fn read(text: &str, offset: usize, bits: usize) -> Self {
        let start = CharCursor::new(text).at(offset);
        if let Some(number) =
            start.rest().split(|ch: char| !ch.is_alphabetic()).next().and_then(in_words)
        {
            return Self::exactly((number as u64).into());
        }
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
        Self {
            text: if written.len() <= QUOTED_BYTES { written.to_owned() } else { start.quote() },
            number,
        }
    }

    /// The value of `2^3 - 1`, `2³ − 1` or `2^{3} - 1`, if it has one.
    pub(super) fn of_formula(written: &str, bits: usize) -> Option<Self> {
        let mut plain = String::new();
        for ch in written.chars().take(LONGEST_FORMULA).filter(|ch| !"{}".contains(*ch)) {
            match SUPERSCRIPTS.chars().position(|digit| digit == ch) {
                Some(digit) if plain.contains('^') => plain += &digit.to_string(),
                Some(digit) => plain += &format!("^{digit}"),
                None => plain.push(ch),
            }
        }
        parse_move_number_quickly(&plain, &Count::power_of_two(bits + MACHINE_BITS))
            .map(Self::exactly)
    }

    pub(crate) fn exactly(count: Count) -> Self {
        let text = count.abbreviated().to_string();
        Self { text, number: Number::Whole { size: count, is_negative: false, rounded_to: None } }
    }

    pub(crate) fn is_count(&self, count: usize) -> bool {
        self.is(&Value::Count((count as u64).into()))
    }

    pub(crate) fn is(&self, value: &Value) -> bool {
        match (&self.number, value) {
            (Number::Whole { size, is_negative: false, .. }, Value::Count(count)) => size == count,
            (Number::Whole { size, is_negative: true, .. }, Value::MinusOne) => *size == 1.into(),
            (Number::Word(word), value) => word == value,
            _ => false,
        }
    }
}

/// The number that a word such as `seven` spells.
pub(super) fn in_words(word: &str) -> Option<usize> {
    let words = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
                 fourteen fifteen sixteen";
    words.split(' ').position(|it| it.eq_ignore_ascii_case(word))
}

/// Passes a number and the arithmetic that goes on from it, and says whether there was any.
pub(super) fn pass_formula(chars: &mut CharCursor<'_>) -> bool {
    chars.eat('-');
    Literal::skip(chars);
    let mut is_formula = false;
    loop {
        let mut ahead = *chars;
        if chars.next_if(|ch| SUPERSCRIPTS.contains(ch) || ch == 'ⁿ').is_none() {
            let is_spaced = ahead.eat(' ');
            // A dash that touches either number only joins two values: `1-3`.
            let may_subtract = is_formula || is_spaced && ahead.peek_second() == Some(' ');
            let is_sum = ahead.next_if(|ch| ch == '+' || ch == '-' && may_subtract).is_some();
            let has_operator = is_sum || ["^", "**", "*", "<<"].iter().any(|it| ahead.eat_word(it));
            ahead.skip_while(|ch| " {".contains(ch));
            if !has_operator
                || !(Literal::skip(&mut ahead)
                    || ahead.eat('N') && !ahead.peek().is_some_and(char::is_alphabetic))
            {
                return is_formula;
            }
            ahead.next_if(|ch| ch == '}' && chars.text()[chars.offset()..].starts_with("^{"));
            *chars = ahead;
        }
        is_formula = true;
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
