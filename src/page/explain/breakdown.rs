//! The cost, disk by disk: 47 = 32 + 8 + 4 + 2 + 1.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::amount::weight;
use crate::base::count::Count;
use crate::board::Peg;
use crate::solve::classic::{Leg, Route, Solution};

/// PositionName part of a solution a row is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// From the start to a tower.
    Gather,
    /// The largest disk that must move, and those above it that need not.
    Cross,
    /// From a tower to the goal.
    Scatter,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CostRow {
    pub(crate) disk: usize,
    pub(crate) stage: Stage,
    /// Where the disk is when its turn comes, and where it must go.
    pub(crate) from: usize,
    pub(crate) to: usize,
    pub(crate) adds: String,
    /// The sum of this row and all before it, as a solver's loop holds it: a remainder.
    pub(crate) running: String,
}

/// The rows of the given disks, largest first. A disk has two if neither end is a tower.
pub(crate) fn rows(
    solution: &Solution,
    disks: RangeInclusive<usize>,
    modulus: NonZeroU64,
) -> Vec<CostRow> {
    let top = *disks.end();
    let size = solution.legs[0].gather.size;
    let crossing = crossing_cost(solution);
    let above_window = |leg: &Leg| leg.gather.cost.minus(&leg.gather.cost.lowest_bits(top));
    let before = end_legs(solution).fold(Count::ZERO, |sum, leg| sum.plus(&above_window(leg)));
    let before = if top <= size { before.plus(&crossing) } else { before };

    let reduce = |number: u128| (number % u128::from(modulus.get())) as u64;
    let lowest = Count::power_of_two(disks.start() - 1).remainder(modulus);
    let doubling =
        std::iter::successors(Some(lowest), |&weight| Some(reduce(u128::from(weight) * 2)));
    let weights: Vec<(usize, u64)> = disks.zip(doubling).collect();

    let (mut rows, mut running) = (Vec::new(), before.remainder(modulus));
    for &(disk, remainder) in weights.iter().rev() {
        let mut add = |stage, (from, to): (Peg, Peg), adds, remainder: u64| {
            let (adds, remainder) = if from == to { ("0".into(), 0) } else { (adds, remainder) };
            running = reduce(u128::from(running) + u128::from(remainder));
            let (from, to) = (from.index(), to.index());
            rows.push(CostRow { disk, stage, from, to, adds, running: running.to_string() });
        };
        if disk > size {
            let adds =
                if solution.route == Route::Twice { weight(disk) + " + 1" } else { "1".into() };
            let pegs = (solution.start.peg_of(disk), solution.goal.peg_of(disk));
            add(
                Stage::Cross,
                pegs,
                adds,
                if disk == size + 1 { crossing.remainder(modulus) } else { 0 },
            );
            continue;
        }
        for leg in end_legs(solution) {
            add(
                if leg.scatters { Stage::Scatter } else { Stage::Gather },
                leg.crossing(disk),
                weight(disk),
                remainder,
            );
        }
    }
    rows
}

/// The first leg and the last, which may be the same one.
fn end_legs(solution: &Solution) -> impl Iterator<Item = &Leg> {
    solution.legs.iter().take(1).chain(solution.legs[1..].last())
}

/// The moves that belong to neither end leg.
fn crossing_cost(solution: &Solution) -> Count {
    end_legs(solution).fold(solution.length().clone(), |rest, leg| rest.minus(&leg.gather.cost))
}

/// The number of the move that a row stands for; `None` if its disk need not move.
pub(crate) fn move_of(solution: &Solution, disk: usize, stage: Stage) -> Option<Count> {
    if stage == Stage::Cross {
        let leg = solution.legs.get(1).filter(|leg| leg.gather.size + 1 == disk)?;
        return Some(leg.offset.clone());
    }
    let leg = end_legs(solution).find(|leg| leg.scatters == (stage == Stage::Scatter))?;
    let cost = &leg.gather.cost;
    let smaller = cost.has_bit_of_disk(disk).then(|| cost.lowest_bits(disk - 1))?;
    Some(if leg.scatters { leg.offset.plus(cost).minus(&smaller) } else { smaller.successor() })
}
