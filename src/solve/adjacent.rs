//! The adjacent rule. All 3^N states lie on one line from the tower on A to the tower on C, so a
//! cost is a difference of two places, and a jump is an addition.

use std::sync::Arc;

use super::program::{Call, ThreePegProgram};
use super::solver::{Solved, Solver};
use super::stack_walker::StackWalker;
use super::{Walker, Way, memo};
use crate::base::count::Count;
use crate::board::Position;

#[derive(Debug)]
struct Adjacent {
    program: ThreePegProgram,
    /// The start's place, in ternary digits with the largest disk's first.
    start: Vec<u8>,
    /// Whether the goal's place is the lower.
    descends: bool,
}

/// From pegs to the digits of a place, or back, largest disk first: a reflected Gray code. While a
/// disk is on B, the smaller ones travel from C to A.
fn reflect(digits: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut is_reflected = false;
    let reflected = digits.map(|digit| {
        let image = if is_reflected { 2 - digit } else { digit };
        is_reflected ^= digit == 1;
        image
    });
    reflected.collect()
}

pub(crate) fn place(position: &Position) -> Vec<u8> {
    reflect(position.pegs().rev().map(|peg| peg as u8))
}

/// Adds or subtracts ternary `other`, which may be shorter. The result must fit.
fn shift(digits: &mut [u8], other: &[u8], subtracts: bool) {
    let mut carry = 0;
    for (digit, other) in
        digits.iter_mut().rev().zip(other.iter().rev().chain(std::iter::repeat(&0)))
    {
        let sum = if subtracts { 3 + *digit - other - carry } else { *digit + other + carry };
        (*digit, carry) = (sum % 3, u8::from((sum >= 3) != subtracts));
    }
}

pub(super) fn solve(program: ThreePegProgram) -> Solved {
    let (start, goal) = (place(&program.start), place(&program.goal));
    let descends = goal < start;
    let (mut higher, lower) =
        if descends { (start.clone(), &goal) } else { (goal.clone(), &start) };
    shift(&mut higher, lower, true);
    let length = Count::from_bytes(&memo::recall(&higher, higher.len() > memo::LONG, || {
        Count::from_ternary(&higher).to_bytes()
    }));
    (Arc::new(Adjacent { program, start, descends }), length)
}

impl Solver for Adjacent {
    fn walker(&self, way: &Way, moves: &Count) -> (Box<dyn Walker>, Position) {
        let position = if moves.is_zero() {
            way.start().clone()
        } else if moves == way.length() {
            way.goal().clone()
        } else {
            let mut place = self.start.clone();
            shift(&mut place, &digits_of(moves), self.descends);
            let mut pegs = reflect(place.into_iter());
            pegs.reverse();
            Position::new(pegs, 3)
        };
        (StackWalker::at(way, &self.program, &position), position)
    }

    fn tower_length(&self, call: Call) -> Count {
        let whole_line = Count::power(3, call.disks()).minus(&1.into());
        let is_end_to_end = call.pegs().is_some_and(|(from, to)| from + to == 2);
        if is_end_to_end { whole_line } else { whole_line.quotient(&2.into()) }
    }

    fn three_pegs(&self) -> Option<&ThreePegProgram> {
        Some(&self.program)
    }
}

/// The ternary digits of a number of moves.
pub(crate) fn digits_of(moves: &Count) -> std::rc::Rc<[u8]> {
    memo::recall(moves, moves.bits() > memo::LONG, || moves.ternary())
}

pub(super) fn is_slow_to_convert(moves: &Count) -> bool {
    moves.bits() > 5 * memo::LONG && !memo::is_kept(moves)
}
