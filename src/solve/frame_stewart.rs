//! A tower on four pegs or more. The smallest k disks go to a spare peg by way of all the pegs, the
//! others cross without that peg, and the k follow. With the best k, the disks fall into groups: for
//! t = 0, 1, … the next C(t + pegs − 3, t) disks each add 2^t moves.

use std::iter::successors;
use std::sync::LazyLock;

use super::program::{Body, Call, Placement, Statement};
use crate::base::count::Count;
use crate::board::{MAX_PEGS, PegSet, Position, Rules, Step};

/// For four pegs, five and so on: how many disks are in the groups before each t, for as many disks
/// as a [`Call`] can have.
static DISKS_BEFORE: LazyLock<Vec<Vec<usize>>> = LazyLock::new(|| {
    let for_pegs = |pegs| {
        let mut sizes = group_sizes(pegs);
        let totals = successors(Some(0_u32), |disks| disks.checked_add(sizes.next()? as u32));
        totals.map(|disks| disks as usize).collect()
    };
    (4..=MAX_PEGS).map(for_pegs).collect()
});

/// The size of each group, from t = 0.
pub(crate) fn group_sizes(pegs: usize) -> impl Iterator<Item = usize> {
    (1..).scan(1_u64, move |size, t| {
        Some(std::mem::replace(size, *size * (t + pegs as u64 - 3) / t) as usize)
    })
}

/// The moves that the first `t` groups add, in closed form. With k = pegs − 3, that sum is
/// C(t + k − 1, k) × 2^t less the same sum on one peg fewer, and on three pegs it is 2^t − 1.
fn moves_of_groups(pegs: usize, t: usize) -> Count {
    let (mut moves, mut binomial) = (Count::tower_length(t), 1);
    for k in 1..=(pegs - 3) as u64 {
        binomial = binomial * (t as u64 + k - 1) / k;
        moves = Count::from(binomial).shifted_left(t).minus(&moves);
    }
    moves
}

/// The disks before each group on the call's pegs, and how many groups its disks fill. `None` if it
/// has only three pegs.
fn full_groups(call: Call) -> Option<(&'static [usize], usize)> {
    let before = &DISKS_BEFORE[call.usable.len().checked_sub(4)?];
    Some((before, before.partition_point(|&disks| disks <= call.disks()) - 1))
}

/// How many of the smallest disks to set aside.
fn split(call: Call) -> usize {
    full_groups(call).map_or(call.disks() - 1, |(before, t)| {
        (before[t - 1] + call.disks() - before[t]).min(before[t])
    })
}

pub(super) fn tower_length(call: Call) -> Count {
    let Some((before, t)) = full_groups(call) else {
        return Count::tower_length(call.disks());
    };
    let in_last_group = Count::from((call.disks() - before[t]) as u64);
    moves_of_groups(call.usable.len(), t).plus(&in_last_group.shifted_left(t))
}

/// The call that moves one tower to the other.
pub(super) fn root(rules: Rules, start: &Position, goal: &Position) -> Call {
    let [from, to] = [start, goal].map(|end| Placement::Peg(end.peg_of(1) as u8));
    let usable = PegSet::of_board(rules.pegs());
    Call { smallest: 1, largest: start.disks() as u32, from, to, usable }
}

pub(super) fn body(call: Call) -> Body {
    let Some((from, to)) = call.pegs() else { return Body::default() };
    let move_largest = Some(Statement::Move(Step { disk: call.largest as usize, from, to }));
    let spare = call.usable.without(from).without(to).pegs().next();
    let (Some(via), 2..) = (spare, call.disks()) else {
        return [None, move_largest, None, None, None];
    };
    let first_larger = call.smallest + split(call) as u32;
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
