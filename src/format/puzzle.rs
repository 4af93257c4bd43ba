//! What a format reads: two states, and sometimes a move to look at.

use std::sync::Arc;

use crate::count::{Count, decimal};
use crate::error::{Expected, Fault, Snag};
use crate::solution::Solution;
use crate::state::State;
use crate::text::Scanner;

/// One case of an input. Its states have the same size, which is at least one disk.
#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub(crate) start: Arc<State>,
    pub(crate) goal: Arc<State>,
    /// The move that the input asks about, never past the end; otherwise 0.
    pub(crate) moment: Count,
    /// False if the input stacked a larger disk on a smaller one, and the judge holds that against it.
    pub(crate) is_well_stacked: bool,
}

impl Puzzle {
    pub(crate) fn new(start: State, goal: State) -> Self {
        Self { start: start.into(), goal: goal.into(), moment: Count::ZERO, is_well_stacked: true }
    }

    pub(crate) fn disks(&self) -> usize {
        self.start.disks()
    }

    pub(crate) fn solve(&self) -> Solution {
        Solution::shortest(&self.start, &self.goal)
    }

    /// Sets the move that the input asks about.
    pub(super) fn at(mut self, number: &MoveNumber) -> Result<Self, Snag> {
        let solution = self.solve();
        if decimal::least_bits(number.digits.len()) > solution.length().bits() {
            return Err(solution.past_the_end().at(number.offset));
        }
        self.moment = Count(decimal::parse(&number.digits, &mut |_| ()));
        solution.contains(&self.moment).map_err(|fault| fault.at(number.offset))?;
        Ok(self)
    }
}

/// An M or K from an input. It may have millions of digits, so it is converted only when the
/// rest of the input has been found sound.
pub(super) struct MoveNumber {
    digits: String,
    offset: usize,
}

impl MoveNumber {
    /// `least` is 0 or 1.
    pub(super) fn read(scan: &mut Scanner<'_>, least: u64) -> Result<Self, Snag> {
        let (offset, expected) = (scan.offset(), Expected::MoveNumber { least });
        let digits = scan.digits(expected)?;
        if digits.is_empty() && least > 0 {
            return Err(Fault::Unexpected { expected, found: Some("0".into()) }.at(offset));
        }
        Ok(Self { digits, offset })
    }
}
