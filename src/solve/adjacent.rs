//! The adjacent rule. All 3^N positions lie on one line, from the tower on A to the tower on C. A
//! position's *rank* is how far along that line it lies, so a cost is the difference of two ranks,
//! and a jump is an addition.

use std::sync::Arc;

use super::program::Call;
use super::{Cache, ThreePegProgram};
use crate::base::count::Count;
use crate::board::Position;

#[derive(Debug)]
pub(super) struct Adjacent {
    pub(super) program: Arc<ThreePegProgram>,
    start_rank: Vec<u8>,
    /// Whether the goal's rank is the lower.
    descends: bool,
}

impl Adjacent {
    /// The solver, and the length of its way.
    #[inline(never)]
    pub(super) fn new(program: Arc<ThreePegProgram>, cache: &Cache) -> (Self, Count) {
        let (start_rank, goal_rank) = (rank(&program.start), rank(&program.goal));
        let descends = goal_rank < start_rank;
        let (mut difference, lower) =
            if descends { (start_rank.clone(), &goal_rank) } else { (goal_rank, &start_rank) };
        add_or_subtract(&mut difference, lower, true);
        let length = cache.convert_ternary(&difference).count.clone();
        (Self { program, start_rank, descends }, length)
    }

    pub(super) fn position_after(&self, moves: &Count, cache: &Cache) -> Position {
        let mut rank = self.start_rank.clone();
        add_or_subtract(&mut rank, &cache.convert_count(moves).ternary, self.descends);
        let mut pegs = reflect(rank.into_iter());
        pegs.reverse();
        Position::new(pegs, 3)
    }
}

pub(super) fn tower_length(call: Call) -> Count {
    let whole_line = Count::power(3, call.disks()).minus(&1.into());
    let is_end_to_end = call.pegs().is_some_and(|(from, to)| from + to == 2);
    if is_end_to_end { whole_line } else { whole_line.quotient(&2.into()) }
}

/// In ternary, with one digit for each disk and the largest disk's first.
pub(crate) fn rank(position: &Position) -> Vec<u8> {
    reflect(position.pegs().rev().map(|peg| peg as u8))
}

/// From pegs to the digits of a rank, or back, largest disk first. This is a reflected Gray code:
/// while a disk is on B, the smaller ones travel from C to A, so their digits count down.
fn reflect(digits: impl Iterator<Item = u8>) -> Vec<u8> {
    let mut is_reflected = false;
    let reflected = digits.map(|digit| {
        let image = if is_reflected { 2 - digit } else { digit };
        is_reflected ^= digit == 1;
        image
    });
    reflected.collect()
}

/// Changes ternary `digits` by `other`, which may be shorter. The result must fit.
fn add_or_subtract(digits: &mut [u8], other: &[u8], subtracts: bool) {
    let mut carry = 0;
    let padded = other.iter().rev().chain(std::iter::repeat(&0));
    for (digit, other) in digits.iter_mut().rev().zip(padded) {
        let sum = if subtracts { 3 + *digit - other - carry } else { *digit + other + carry };
        (*digit, carry) = (sum % 3, u8::from((sum >= 3) != subtracts));
    }
}
