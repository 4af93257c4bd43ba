//! Where along a solution its largest disks move.

use crate::base::count::Count;
use crate::solve::classic::Solution;

/// Marking the four largest sizes gives about sixteen marks.
const SIZES: usize = 4;

/// Each mark's share of the way, and its disk.
pub(crate) fn marks(solution: &Solution) -> Vec<(f64, usize)> {
    let length = solution.length();
    let share = |count: &Count| count.fraction_of(length);
    let unmarked = length.bits().saturating_sub(SIZES);
    let (unit, one_move) = (share(&Count::power_of_two(unmarked)), share(&1.into()));

    let mut marks = Vec::new();
    for leg in solution.legs.iter() {
        let (offset, cost) = (share(&leg.offset), &leg.gather.cost);
        marks.extend(leg.entry.map(|entry| (offset, entry.disk)));
        // A marked disk moves whenever the distance from the leg's tower is a multiple of `unit`.
        marks.extend((1..=cost.window(unmarked)).map(|multiple| {
            let distance = multiple as f64 * unit;
            let within = if leg.scatters { distance } else { share(cost) - distance + one_move };
            (offset + within, unmarked + multiple.trailing_zeros() as usize + 1)
        }));
    }
    marks
}
