//! Stepping under the adjacent rule, by counting in base 3. The calls that are open follow from the
//! position, so no stack is kept, which could be a million calls deep.

use super::adjacent::odd_ones_from_above;
use super::program::{Call, Placement};
use super::{ThreePegProgram, Walk};
use crate::board::Step;
use crate::board::trits::WORD;

/// A position's rank. Each move adds or takes one, and moves the disk at which the carry stops.
#[derive(Clone, Debug)]
pub(super) struct Counter {
    /// The smallest disk's is first.
    pub(super) digits: Vec<u8>,
    /// Whether an odd number of them are 1.
    pub(super) is_odd: bool,
    /// Whether the rank grows towards the goal.
    pub(super) ascends: bool,
}

impl Counter {
    /// The move that a step in this direction would show.
    pub(super) fn peek(&self, forward: bool) -> Option<Step> {
        let adds = forward == self.ascends;
        let index = self.digits.iter().position(|&digit| digit != if adds { 2 } else { 0 })?;
        let digit = usize::from(self.digits[index]);
        // None of the digits below this one is a 1.
        let is_reflected = self.is_odd != (digit == 1);
        let peg = |digit| if is_reflected { 2 - digit } else { digit };
        let next = if adds { digit + 1 } else { digit - 1 };
        Some(Step { disk: index + 1, from: peg(digit), to: peg(next) })
    }

    pub(super) fn step(&mut self, forward: bool) -> Option<Step> {
        let (step, adds) = (self.peek(forward)?, forward == self.ascends);
        let (digit, carried) = self.digits[..step.disk].split_last_mut()?;
        *digit = if adds { *digit + 1 } else { *digit - 1 };
        carried.fill(if adds { 0 } else { 2 });
        self.is_odd = !self.is_odd;
        Some(step)
    }
}

/// What it takes to name any open call of a walk at once.
pub(super) struct CountedCalls {
    ascends: bool,
    /// The largest disks that are not where the start, and the goal, have them. 0 for none.
    off_start: usize,
    off_goal: usize,
    odd_on_b: Vec<u64>,
}

impl CountedCalls {
    pub(super) fn of(walk: &Walk, counter: &Counter) -> Option<Self> {
        let position = walk.position();
        Some(Self {
            ascends: counter.ascends,
            off_start: position.largest_difference(walk.way.start()).unwrap_or(0),
            off_goal: position.largest_difference(walk.way.goal()).unwrap_or(0),
            odd_on_b: odd_ones_from_above(position.state()?.words()),
        })
    }

    /// The open call whose largest disk is `disk`. It began at the start if no larger disk has moved,
    /// and ends at the goal if none will. Otherwise it runs from one end of the board to the other, and
    /// each larger disk on B turns it round.
    pub(super) fn call(&self, root: Call, disk: usize) -> Call {
        let larger = self.odd_on_b.get(disk / WORD).map_or(0, |bits| bits >> (disk % WORD));
        let source = if (larger & 1 == 0) == self.ascends { 0 } else { 2 };
        let from = if disk >= self.off_start { root.from } else { Placement::Peg(source) };
        let to = if disk >= self.off_goal { root.to } else { Placement::Peg(2 - source) };
        ThreePegProgram::call(disk, from, to)
    }
}
