//! Exact numbers as people type them: `1,000`, `1e9+7`, `2^999999-1`, `(1<<20)-1`, `0xff`, `50%`.
//!
//! The size of every result is estimated before it is computed, so a refusal costs nothing.

use std::num::NonZeroU64;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, EstimatedLog2, PowerOfTwo};

use super::{CharCursor, Literal, digit_run};
use crate::base::budget::{BETWEEN_FRAMES, Budget};
use crate::base::count::{Count, decimal};
use crate::base::error::{Error, Expected, Fault, FaultAt};
use crate::base::limits::{Limit, MAX_EXPRESSION_EFFORT, MAX_NESTING, MAX_NUMBER_BITS};

/// The effort of a multiplication, for each bit of its result.
const EFFORT_PER_BIT: u64 = 100;
/// Adding or shifting is this many times cheaper than multiplying, bit for bit.
const LINEAR_DISCOUNT: usize = 256;
/// How far values along the way may exceed the largest useful result.
const HEADROOM_BITS: usize = 4096;

/// Reads a modulus: a number or an expression such as `1e9+7`, from 1 to 2^64−1.
///
/// # Errors
/// If `text` is not such a number.
pub fn parse_modulus(text: &str) -> Result<NonZeroU64, Error> {
    let out_of_range = Fault::Over(Limit::Modulus);
    let range = Range { bits: HEADROOM_BITS, beyond: &|| out_of_range.clone(), whole: None };
    let modulus = evaluate(text, range, &Budget::of(MAX_EXPRESSION_EFFORT), &mut |_| ())?;
    modulus.to_u64().and_then(NonZeroU64::new).ok_or_else(|| out_of_range.into())
}

pub(crate) fn parse_count(text: &str) -> Result<Count, Error> {
    let beyond = &|| Fault::Over(Limit::NumberBits);
    evaluate(
        text,
        Range { bits: MAX_NUMBER_BITS, beyond, whole: None },
        &Budget::of(MAX_EXPRESSION_EFFORT),
        &mut |_| (),
    )
}

/// Reads a number from 0 to `total`.
pub(crate) fn parse_move_number(text: &str, total: &Count) -> Result<Count, Error> {
    parse_move_number_within(text, total, &Budget::of(MAX_EXPRESSION_EFFORT), &mut |_| ())
}

/// As [`parse_move_number`], within a `budget`. `report` hears how far a long literal has been
/// converted.
pub(crate) fn parse_move_number_within(
    text: &str,
    total: &Count,
    budget: &Budget,
    report: &mut dyn FnMut(f64),
) -> Result<Count, Error> {
    let beyond = &|| Fault::PastTheEnd { total: total.abbreviated() };
    let range = Range { bits: total.bits() + HEADROOM_BITS, beyond, whole: Some(total) };
    let number = evaluate(text, range, budget, report)?;
    if number > *total { Err(beyond().into()) } else { Ok(number) }
}

/// As [`parse_move_number`], for a text that may be no number at all, and so gets little time.
pub(crate) fn parse_move_number_quickly(text: &str, total: &Count) -> Option<Count> {
    parse_move_number_within(text, total, &Budget::of(BETWEEN_FRAMES), &mut |_| ()).ok()
}

/// What an expression is for.
struct Range<'a> {
    bits: usize,
    /// The fault of needing more than `bits`.
    beyond: &'a dyn Fn() -> Fault,
    /// What `100%` means, where it means anything.
    whole: Option<&'a Count>,
}

fn evaluate(
    text: &str,
    range: Range<'_>,
    budget: &Budget,
    report: &mut dyn FnMut(f64),
) -> Result<Count, Error> {
    let mut parser = Parser { chars: CharCursor::new(text), range, budget, depth: 0, report };
    let value = parser.sum().and_then(|value| {
        parser.eat(&["."]);
        parser.chars.skip_spaces();
        parser.chars.peek().map_or(Ok(value), |_| Err(parser.chars.unexpected(Expected::End)))
    });
    value.map(Count).map_err(|error| match error.fault {
        // Size is a fault of the number as a whole, and no character of it is to blame.
        Fault::PastTheEnd { .. }
        | Fault::Over(Limit::Modulus | Limit::NumberBits | Limit::Arithmetic) => error.fault.into(),
        _ => error.located_in(text),
    })
}

struct Parser<'a> {
    chars: CharCursor<'a>,
    range: Range<'a>,
    budget: &'a Budget,
    /// How many brackets and exponents enclose the value being read.
    depth: usize,
    report: &'a mut dyn FnMut(f64),
}

impl<'a> Parser<'a> {
    fn eat(&mut self, symbols: &[&str]) -> bool {
        self.chars.skip_spaces();
        symbols.iter().any(|symbol| self.chars.eat_word(symbol))
    }

    fn here(&mut self) -> CharCursor<'a> {
        self.chars.skip_spaces();
        self.chars
    }

    /// Agrees to make a value of about `bits` bits, at `1 / discount` of a multiplication's cost.
    fn afford(
        &mut self,
        bits: usize,
        discount: usize,
        start: CharCursor<'_>,
    ) -> Result<(), FaultAt> {
        let fault = if bits > MAX_NUMBER_BITS {
            Fault::Over(Limit::NumberBits)
        } else if bits > self.range.bits {
            (self.range.beyond)()
        } else {
            let effort = EFFORT_PER_BIT * (bits / discount) as u64;
            return self.budget.spend(effort).map_err(|fault| fault.at(start.offset()));
        };
        Err(fault.at(start.offset()))
    }

    fn sum(&mut self) -> Result<UBig, FaultAt> {
        let start = self.here();
        let (mut added, mut taken) = (self.product()?, UBig::ZERO);
        loop {
            let side = if self.eat(&["+"]) {
                &mut added
            } else if self.eat(&["-"]) {
                &mut taken
            } else if added < taken {
                return Err(start.unexpected(Expected::WholeNumber));
            } else {
                return Ok(added - taken);
            };
            *side += self.product()?;
            self.afford(side.bit_len(), LINEAR_DISCOUNT, start)?;
        }
    }

    /// Unlike in C, `<<` binds tighter than `-`: whoever types `1<<20-1` here means 2^20 − 1.
    fn product(&mut self) -> Result<UBig, FaultAt> {
        let start = self.here();
        let mut value = self.power()?;
        loop {
            let factor = if self.eat(&["*"]) {
                self.power()?
            } else if self.eat(&["<<"]) {
                let places = self.power()?;
                self.raise(&2_u8.into(), &places, start)?
            } else {
                return Ok(value);
            };
            value = self.multiply(&value, &factor, start)?;
        }
    }

    fn multiply(
        &mut self,
        left: &UBig,
        right: &UBig,
        start: CharCursor<'_>,
    ) -> Result<UBig, FaultAt> {
        let is_linear = left.bit_len().min(right.bit_len()) <= 128;
        let discount = if is_linear { LINEAR_DISCOUNT } else { 1 };
        self.afford(left.bit_len() + right.bit_len(), discount, start)?;
        Ok(left * right)
    }

    fn power(&mut self) -> Result<UBig, FaultAt> {
        let start = self.here();
        if self.depth > MAX_NESTING {
            return Err(Fault::Over(Limit::Nesting).at(start.offset()));
        }
        self.depth += 1;
        let mut value = self.atom()?;
        if self.eat(&["^", "**"]) {
            let exponent = self.power()?;
            value = self.raise(&value, &exponent, start)?;
        }
        self.depth -= 1;
        Ok(value)
    }

    fn raise(
        &mut self,
        base: &UBig,
        exponent: &UBig,
        start: CharCursor<'_>,
    ) -> Result<UBig, FaultAt> {
        if *base <= UBig::ONE {
            return Ok(if exponent.is_zero() { UBig::ONE } else { base.clone() });
        }
        let exponent = usize::try_from(exponent).unwrap_or(usize::MAX);
        if base.is_power_of_two() {
            let places = exponent.saturating_mul(base.bit_len() - 1);
            self.afford(places, LINEAR_DISCOUNT, start)?;
            return Ok(UBig::ONE << places);
        }
        self.afford((exponent as f64 * f64::from(base.log2_bounds().0)) as usize, 1, start)?;
        Ok(base.pow(exponent))
    }

    fn atom(&mut self) -> Result<UBig, FaultAt> {
        let start = self.here();
        if self.eat(&["("]) {
            let value = self.sum()?;
            let closed = self.eat(&[")"]);
            return if closed {
                Ok(value)
            } else {
                Err(self.chars.unexpected(Expected::Symbol(')')))
            };
        }
        let radix = if self.eat(&["0X"]) {
            16
        } else if self.eat(&["0B"]) {
            2
        } else {
            return self.decimal(start);
        };
        let mut digits = String::new();
        let mut keep = |digit| {
            if digits.len() <= MAX_NUMBER_BITS {
                digits.push(digit);
            }
        };
        digit_run(&mut self.chars, radix, &mut keep);
        self.afford(digits.len() * radix.ilog2() as usize, LINEAR_DISCOUNT, start)?;
        UBig::from_str_radix(&digits, radix).map_err(|_| start.unexpected(Expected::Number))
    }

    fn decimal(&mut self, start: CharCursor<'_>) -> Result<UBig, FaultAt> {
        let Literal { digits, exponent, .. } =
            Literal::read(&mut self.chars).ok_or_else(|| start.unexpected(Expected::Number))?;
        self.afford(decimal::min_bits(digits.len()), 1, start)?;
        let mut value = decimal::parse(&digits, self.report).0;
        let is_percentage = self.range.whole.is_some() && self.eat(&["%"]);
        let whole = if is_percentage { self.range.whole } else { None };
        let exponent = if is_percentage { exponent - 2 } else { exponent };
        if !is_percentage && exponent < 0 {
            return Err(start.unexpected(Expected::WholeNumber));
        }
        let scale = self.raise(&10_u8.into(), &exponent.unsigned_abs().into(), start)?;
        if let Some(whole) = whole {
            value = self.multiply(&value, &whole.0, start)?;
        }
        if exponent < 0 { Ok(value / scale) } else { self.multiply(&value, &scale, start) }
    }
}
