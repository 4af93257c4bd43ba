//! Where along a solution its largest disks move.

use serde::Serialize;
use tsify::Tsify;

use crate::base::count::Count;
use crate::solve::classic::Solution;

/// Marking the four largest sizes gives about sixteen marks.
const SIZES: usize = 4;

/// A move of one of the largest disks.
#[derive(Serialize, Tsify)]
pub struct Mark {
    /// How far along the way it is made, from 0 to 1.
    pub(super) fraction: f64,
    pub(super) disk: usize,
}

pub(crate) fn marks(solution: &Solution) -> Vec<Mark> {
    let length = solution.length();
    let fraction = |count: &Count| count.fraction_of(length);
    let unmarked = length.bits().saturating_sub(SIZES);
    let (unit, one_move) = (fraction(&Count::power_of_two(unmarked)), fraction(&1.into()));

    let mut marks = Vec::new();
    for leg in solution.legs.iter() {
        let (offset, cost) = (fraction(&leg.offset), &leg.gather.cost);
        if let Some(entry) = leg.entry {
            marks.push(Mark { fraction: offset, disk: entry.disk });
        }
        // A marked disk moves whenever the distance from the leg's tower is a multiple of `unit`.
        marks.extend((1..=cost.window(unmarked)).map(|multiple| {
            let distance = multiple as f64 * unit;
            let within = if leg.scatters { distance } else { fraction(cost) - distance + one_move };
            Mark {
                fraction: offset + within,
                disk: unmarked + multiple.trailing_zeros() as usize + 1,
            }
        }));
    }
    marks
}
