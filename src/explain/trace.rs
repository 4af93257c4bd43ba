//! The skip logic for a cursor's position, level by level. It is also the recursion's call stack.

use super::amount::{Amount, worth};
use crate::peg::Peg;
use crate::solution::{Cursor, Leg};

/// The call that takes disks 1 to `disk` where they must go.
#[derive(Debug)]
pub(crate) struct Level {
    pub(crate) disk: usize,
    /// Where this call takes `disk` from and to; the same peg if it need not move.
    pub(crate) from: Peg,
    pub(crate) to: Peg,
    /// Where the descent leaves `disk`.
    pub(crate) peg: Peg,
    /// The moves passed over at once, the disk's own included; `None` if it has not moved yet.
    pub(crate) skipped: Option<String>,
    /// The moves still to be accounted for by smaller disks.
    pub(crate) left: String,
}

/// One level, read off the cursor without walking the levels above it.
pub(crate) fn level(cursor: &Cursor, disk: usize) -> Level {
    let leg @ Leg { gather, scatters, entry, offset } = cursor.leg();
    let (stop, solution) = (&cursor.stop, &cursor.solution);
    let peg = cursor.state().peg_of(disk);
    let everything = Amount::whole(cursor.position());
    let since_it_moved = Amount { count: &stop.left, bits: disk - 1, is_flipped: !scatters };

    let ((from, to), skipped) = if disk > gather.size {
        let skipped =
            entry.filter(|entry| entry.disk == disk).map(|_| Amount::whole(offset).plus(0));
        ((solution.start.peg_of(disk), solution.goal.peg_of(disk)), skipped)
    } else if disk == stop.pivot && !scatters {
        let smaller = Amount { count: &gather.cost, bits: disk - 1, is_flipped: false };
        (leg.errand(disk), Some(smaller.plus(1)))
    } else {
        let has_moved =
            stop.left.has_digit_of(disk) == *scatters && (*scatters || disk < stop.pivot);
        let errand = if disk >= stop.pivot {
            leg.errand(disk)
        } else {
            let stride = gather.stride(stop.pivot, disk);
            let stride = if *scatters { 3 - stride } else { stride };
            if has_moved { (peg.turned(3 - stride), peg) } else { (peg, peg.turned(stride)) }
        };
        (errand, has_moved.then(|| worth(disk)))
    };

    // Until some disk this large has moved, no move has been accounted for.
    let largest_moved = match entry {
        Some(entry) => entry.disk,
        None if *scatters => stop.left.bits(),
        None => stop.pivot,
    };
    let left = if disk > largest_moved { everything } else { since_it_moved };
    Level { disk, from, to, peg, skipped, left: left.plus(0) }
}
