//! A tower on four pegs or more. The smallest k disks go to a spare peg by way of all the pegs, the
//! others cross without that peg, and the k follow. With the best k, the disks fall into groups: for
//! t = 0, 1, … the next C(t + pegs − 3, t) disks each add 2^t moves.

use super::program::{Body, Call, Placement, Statement};
use crate::base::count::Count;
use crate::board::{PegSet, Position, Rules, Step};

#[derive(Debug)]
pub(crate) struct FrameStewart {
    pub(super) root: Call,
    /// For four pegs, five and so on: the total of the groups before each t.
    totals: Vec<Vec<Total>>,
}

#[derive(Debug)]
struct Total {
    disks: usize,
    moves: Count,
}

/// The size of each group, from t = 0.
pub(crate) fn group_sizes(pegs: usize) -> impl Iterator<Item = usize> {
    (1..).scan(1_u64, move |size, t| {
        Some(std::mem::replace(size, *size * (t + pegs as u64 - 3) / t) as usize)
    })
}

/// The running totals of the groups, up to the first that holds more than `disks`.
fn totals(pegs: usize, disks: usize) -> Vec<Total> {
    let mut totals = vec![Total { disks: 0, moves: Count::ZERO }];
    for (t, size) in group_sizes(pegs).enumerate() {
        let before = &totals[t];
        if before.disks > disks {
            break;
        }
        let moves = before.moves.plus(&Count::from(size as u64).shifted_left(t));
        totals.push(Total { disks: before.disks + size, moves });
    }
    totals
}

impl FrameStewart {
    /// The solver for two towers, and the length of its way.
    #[inline(never)]
    pub(super) fn new(rules: Rules, start: &Position, goal: &Position) -> (Self, Count) {
        let disks = start.disks();
        let [from, to] = [start, goal].map(|end| Placement::Peg(end.peg_of(1) as u8));
        let usable = PegSet::of_board(rules.pegs());
        let root = Call { smallest: 1, largest: disks as u32, from, to, usable };
        let totals = (4..=rules.pegs()).map(|pegs| totals(pegs, disks)).collect();
        let solver = Self { root, totals };
        let length = solver.tower_length(root);
        (solver, length)
    }

    /// The totals for the call's pegs, and how many groups its disks fill. `None` if it has only
    /// three pegs.
    fn full_groups(&self, call: Call) -> Option<(&[Total], usize)> {
        let totals = &self.totals[call.usable.len().checked_sub(4)?];
        Some((totals, totals.partition_point(|total| total.disks <= call.disks()) - 1))
    }

    /// How many of the smallest disks to set aside.
    fn split(&self, call: Call) -> usize {
        self.full_groups(call).map_or(call.disks() - 1, |(totals, t)| {
            (totals[t - 1].disks + call.disks() - totals[t].disks).min(totals[t].disks)
        })
    }

    pub(super) fn tower_length(&self, call: Call) -> Count {
        let Some((totals, t)) = self.full_groups(call) else {
            return Count::tower_length(call.disks());
        };
        let in_last_group = call.disks() - totals[t].disks;
        totals[t].moves.plus(&Count::from(in_last_group as u64).shifted_left(t))
    }

    pub(super) fn body(&self, call: Call) -> Body {
        let Some((from, to)) = call.pegs() else { return Body::default() };
        let move_largest = Some(Statement::Move(Step { disk: call.largest as usize, from, to }));
        let spare = call.usable.without(from).without(to).pegs().next();
        let (Some(via), 2..) = (spare, call.disks()) else {
            return [None, move_largest, None, None, None];
        };
        let first_larger = call.smallest + self.split(call) as u32;
        let smaller =
            |from, to| Some(Statement::Call(Call { largest: first_larger - 1, from, to, ..call }));
        let set_aside = smaller(call.from, Placement::Peg(via as u8));
        let bring_back = smaller(Placement::Peg(via as u8), call.to);
        let larger = Call { smallest: first_larger, usable: call.usable.without(via), ..call };
        if larger.disks() == 1 {
            [set_aside, move_largest, None, None, bring_back]
        } else {
            [set_aside, None, Some(Statement::Call(larger)), None, bring_back]
        }
    }
}
