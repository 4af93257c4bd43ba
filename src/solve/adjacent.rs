//! The adjacent rule. All 3^N positions lie on one line, from the tower on A to the tower on C. A
//! position's *rank* is how far along that line it lies, so a cost is the difference of two ranks,
//! and a jump is an addition.

use super::program::Call;
use super::{Cache, ThreePegProgram, Unconverted};
use crate::base::count::{Count, Ternary};
use crate::board::Position;

/// The number of moves in the program's way.
#[inline(never)]
pub(super) fn length(program: &ThreePegProgram, cache: &Cache) -> Count {
    if program.root.pegs().is_some_and(|(from, to)| from != to) {
        return tower_length(program.root);
    }
    let distance = rank(&program.start).distance(&rank(&program.goal));
    cache.convert(Unconverted::Ternary(distance)).count.clone()
}

pub(super) fn position_after(program: &ThreePegProgram, moves: &Count, cache: &Cache) -> Position {
    let (start, goal) = (rank(&program.start), rank(&program.goal));
    let moves = &cache.convert(Unconverted::Count(moves.clone())).ternary;
    let rank = if goal < start { start.distance(moves) } else { start.plus(moves) };
    let digits = (0..program.start.disks()).rev().map(|exponent| rank.digit(exponent));
    let mut pegs = reflect(digits);
    pegs.reverse();
    Position::new(pegs, 3)
}

pub(super) fn tower_length(call: Call) -> Count {
    let whole_line = Count::power(3, call.disks()).minus(&1.into());
    let is_end_to_end = call.pegs().is_some_and(|(from, to)| from + to == 2);
    if is_end_to_end { whole_line } else { whole_line.quotient(&2.into()) }
}

/// It has one digit for each disk, and the largest disk's is the highest.
pub(crate) fn rank(position: &Position) -> Ternary {
    Ternary::new(reflect(position.pegs().rev().map(|peg| peg as u8)))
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
