//! Where along a solution its largest disks move.

use serde::Serialize;
use tsify::Tsify;

use crate::base::count::Count;
use crate::solve::classic::Solution;

/// Marking the four largest sizes gives about sixteen marks.
const SIZES: usize = 4;

/// A move of one of the largest disks.
#[derive(Serialize, Tsify)]
pub(crate) struct Mark {
    /// How far along the way it is made, from 0 to 1.
    pub(super) share: f64,
    pub(super) disk: usize,
}

pub(crate) fn marks(solution: &Solution) -> Vec<Mark> {
    let length = solution.length();
    let share = |count: &Count| count.fraction_of(length);
    let unmarked = length.bits().saturating_sub(SIZES);
    let (unit, one_move) = (share(&Count::power_of_two(unmarked)), share(&1.into()));

    let mut marks = Vec::new();
    for leg in solution.legs.iter() {
        let (offset, cost) = (share(&leg.offset), &leg.gather.cost);
        if let Some(entry) = leg.entry {
            marks.push(Mark { share: offset, disk: entry.disk });
        }
        // A marked disk moves whenever the distance from the leg's tower is a multiple of `unit`.
        marks.extend((1..=cost.window(unmarked)).map(|multiple| {
            let distance = multiple as f64 * unit;
            let within = if leg.scatters { distance } else { share(cost) - distance + one_move };
            Mark { share: offset + within, disk: unmarked + multiple.trailing_zeros() as usize + 1 }
        }));
    }
    marks
}
