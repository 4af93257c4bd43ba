//! Arithmetic that a move of the board needs, and that would hold up the page.
//!
//! The session declines such a move and stays as it was. A worker does the work, the session accepts
//! the result, and then the same move is quick.

use super::Session;
use crate::base::budget::{BETWEEN_FRAMES, Budget};
use crate::base::count::Count;
use crate::base::error::Error;
use crate::base::limits::MAX_EXPRESSION_EFFORT;
use crate::solve::{Conversion, Unconverted};
use crate::text::expression::parse_move_number_within;

/// A bookmark has two move numbers.
const MAX_EVALUATED: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SlowWork {
    Evaluate(Unevaluated),
    Convert(Unconverted),
}

/// A move number as it was typed, and the length of its timeline, which a percentage is taken of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Unevaluated {
    pub(crate) text: String,
    pub(crate) length: Count,
}

pub(crate) enum FinishedWork {
    Evaluated(Unevaluated, Count),
    Converted(Conversion),
}

/// Why the board did not go to a move number.
#[derive(Debug)]
pub(crate) enum NoJump {
    Invalid(Error),
    Slow(SlowWork),
}

impl From<Unconverted> for SlowWork {
    fn from(number: Unconverted) -> Self {
        Self::Convert(number)
    }
}

impl SlowWork {
    /// `report` hears how far a long number has been read.
    pub(crate) fn finish(self, report: &mut dyn FnMut(f64)) -> Result<FinishedWork, Error> {
        Ok(match self {
            Self::Evaluate(number) => {
                let budget = Budget::of(MAX_EXPRESSION_EFFORT);
                let value =
                    parse_move_number_within(&number.text, &number.length, &budget, report)?;
                FinishedWork::Evaluated(number, value)
            }
            Self::Convert(number) => FinishedWork::Converted(number.convert()),
        })
    }
}

impl Session {
    pub(crate) fn accept(&mut self, work: FinishedWork) {
        match work {
            FinishedWork::Evaluated(number, value) => {
                self.evaluated.insert(0, (number, value));
                self.evaluated.truncate(MAX_EVALUATED);
            }
            FinishedWork::Converted(conversion) => {
                self.way.cache.keep_conversion(conversion.into())
            }
        }
    }

    /// The value of a move number, and whether it was quick to work out.
    pub(super) fn evaluate(&self, text: &str) -> Result<(Count, bool), NoJump> {
        let number = Unevaluated { text: text.into(), length: self.timeline.length().clone() };
        if let Some((_, value)) = self.evaluated.iter().find(|(known, _)| *known == number) {
            return Ok((value.clone(), false));
        }
        let budget = Budget::of(BETWEEN_FRAMES);
        match parse_move_number_within(text, &number.length, &budget, &mut |_| ()) {
            _ if budget.is_overspent() => Err(NoJump::Slow(SlowWork::Evaluate(number))),
            Ok(value) => Ok((value, true)),
            Err(error) => Err(NoJump::Invalid(error)),
        }
    }
}
