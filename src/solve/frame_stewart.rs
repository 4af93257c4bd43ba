//! A tower on four pegs or more. The smallest k disks go to a spare peg by way of all the pegs, the
//! others cross without that peg, and the k follow. With the best k, the disks fall into groups: for
//! t = 0, 1, … the next C(t + pegs − 3, t) disks each add 2^t moves.

use std::sync::Arc;

use super::program::{Body, Call, Placement, Statement};
use super::solver::{Solved, Solver};
use super::stack_walker::StackWalker;
use super::{Walker, Way};
use crate::base::count::Count;
use crate::board::{Position, Rules, Step};

#[derive(Debug)]
struct FrameStewart {
    root: Call,
    /// For four pegs, five and so on: the disks and the moves of the groups before each t.
    groups: Vec<Vec<(usize, Count)>>,
}

/// The size of each group, from t = 0.
pub(crate) fn group_sizes(pegs: usize) -> impl Iterator<Item = usize> {
    (1..).scan(1_u64, move |size, t| {
        Some(std::mem::replace(size, *size * (t + pegs as u64 - 3) / t) as usize)
    })
}

pub(super) fn solve(rules: Rules, start: &Position, goal: &Position) -> Solved {
    let disks = start.disks();
    let groups = (4..=rules.pegs()).map(|pegs| {
        let mut before = vec![(0, Count::ZERO)];
        for (t, size) in group_sizes(pegs).enumerate() {
            let (held, moves) = &before[t];
            if *held > disks {
                break;
            }
            before.push((held + size, moves.plus(&Count::from(size as u64).shifted_left(t))));
        }
        before
    });
    let [from, to] = [start, goal].map(|end| Placement::Peg(end.peg_of(1) as u8));
    let root = Call {
        smallest: 1,
        largest: disks as u32,
        from,
        to,
        usable: u8::MAX >> (8 - rules.pegs()),
    };
    let solver = FrameStewart { root, groups: groups.collect() };
    let length = solver.tower_length(root);
    (Arc::new(solver), length)
}

impl FrameStewart {
    /// The groups for the call's pegs, and the last t whose earlier groups its disks fill. `None`
    /// if it has only three pegs.
    fn groups_of(&self, call: Call) -> Option<(&[(usize, Count)], usize)> {
        let groups = &self.groups[(call.usable.count_ones() as usize).checked_sub(4)?];
        Some((groups, groups.partition_point(|&(held, _)| held <= call.disks()) - 1))
    }

    /// How many of the smallest disks to set aside.
    fn split(&self, call: Call) -> usize {
        self.groups_of(call).map_or(call.disks() - 1, |(groups, t)| {
            (groups[t - 1].0 + call.disks() - groups[t].0).min(groups[t].0)
        })
    }
}

impl Solver for FrameStewart {
    fn walker(&self, way: &Way, moves: &Count) -> (Box<dyn Walker>, Position) {
        StackWalker::after(way, moves, |call| self.tower_length(call))
    }

    fn tower_length(&self, call: Call) -> Count {
        let Some((groups, t)) = self.groups_of(call) else {
            return Count::power_of_two(call.disks()).minus(&1.into());
        };
        groups[t].1.plus(&Count::from((call.disks() - groups[t].0) as u64).shifted_left(t))
    }

    fn root(&self) -> Option<Call> {
        Some(self.root)
    }

    fn body(&self, call: Call) -> Body {
        let Some((from, to)) = call.pegs() else { return Body::default() };
        let hop = Some(Statement::Move(Step { disk: call.largest as usize, from, to }));
        if call.disks() == 1 {
            return [None, hop, None, None, None];
        }
        let via = (call.usable & !(1 << from | 1 << to)).trailing_zeros() as u8;
        let boundary = call.smallest + self.split(call) as u32;
        let smaller =
            |from, to| Some(Statement::Call(Call { largest: boundary - 1, from, to, ..call }));
        let larger = Call { smallest: boundary, usable: call.usable & !(1 << via), ..call };
        let (hop, cross) =
            if larger.disks() == 1 { (hop, None) } else { (None, Some(Statement::Call(larger))) };
        [
            smaller(call.from, Placement::Peg(via)),
            hop,
            cross,
            None,
            smaller(Placement::Peg(via), call.to),
        ]
    }
}
