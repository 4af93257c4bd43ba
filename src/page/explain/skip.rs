//! The skip logic: reaching a move by one look at each disk, as a table and as an animation.

use serde::Serialize;
use tsify::Tsify;

use super::amount::{Amount, weight};
use super::board::Picture;
use crate::base::count::Count;
use crate::board::Position;
use crate::solve::classic::{Cursor, Leg, Route};
use crate::solve::program::{Placement, Statement};
use crate::solve::{CallStack, Way};

/// The call that takes disks 1 to `disk` where they must go.
#[derive(Debug, Serialize, Tsify)]
pub struct SkipLevel {
    pub(crate) disk: usize,
    /// Where this call takes `disk` from and to; the same peg if it need not move.
    pub(crate) from: usize,
    pub(crate) to: usize,
    /// Where the descent leaves `disk`.
    pub(crate) peg: usize,
    /// Whether this disk goes by way of the third peg, and so moves twice.
    detours: bool,
    /// The moves passed over at once, the disk's own included; `None` if it has not moved yet.
    pub(crate) skipped: Option<String>,
    /// The moves still to be accounted for by smaller disks.
    pub(crate) left: String,
}

/// One level, read off the cursor without walking the levels above it.
pub(crate) fn level(cursor: &Cursor, disk: usize) -> SkipLevel {
    let leg @ Leg { gather, scatters, entry, offset } = cursor.leg();
    let (progress, solution) = (&cursor.progress, &cursor.solution);
    let peg = cursor.state().peg_of(disk);
    let everything = Amount::whole(cursor.position());
    let since_it_moved = Amount { count: &progress.left, bits: disk - 1, is_flipped: !scatters };

    let ((from, to), skipped) = if disk > gather.size {
        let skipped =
            entry.filter(|entry| entry.disk == disk).map(|_| Amount::whole(offset).plus(0));
        ((solution.start.peg_of(disk), solution.goal.peg_of(disk)), skipped)
    } else if disk == progress.pivot && !scatters {
        let smaller = Amount { count: &gather.cost, bits: disk - 1, is_flipped: false };
        (leg.crossing(disk), Some(smaller.plus(1)))
    } else {
        (cursor.crossing(disk), cursor.has_crossed(disk).then(|| weight(disk)))
    };

    // Until some disk this large has moved, no move has been accounted for.
    let largest_moved = match entry {
        Some(entry) => entry.disk,
        None if *scatters => progress.left.bits(),
        None => progress.pivot,
    };
    let left = if disk > largest_moved { everything } else { since_it_moved };
    let detours = solution.route == Route::Twice && disk == solution.crossing_disk();
    let [from, to, peg] = [from, to, peg].map(|peg| peg.index());
    SkipLevel { disk, from, to, peg, detours, skipped, left: left.plus(0) }
}

/// One keyframe of the skip: some disks have just been placed at once.
#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Keyframe {
    /// The level that is being decided.
    pub(crate) disk: usize,
    /// The smallest and the largest of the disks that were placed.
    smallest: usize,
    largest: usize,
    pub(crate) picture: Picture,
    /// The moves still to be accounted for.
    pub(crate) left: String,
}

#[derive(Serialize, Tsify)]
pub struct Keyframes {
    start: Picture,
    pub(super) keyframes: Vec<Keyframe>,
}

/// The keyframes that lead from the start to the last move made, largest disks first. Past `most_levels`
/// levels that skip something, one last keyframe places all the smaller disks.
pub(crate) fn keyframes(stack: &CallStack<'_>, most_levels: usize, rows: usize) -> Keyframes {
    let walk = stack.walk;
    let (way, end) = (&walk.way, walk.position());
    let (mut keyframes, mut position) = (Vec::new(), way.start().clone());
    let mut left = walk.made().clone();
    let mut add_keyframe =
        |disk, (smallest, largest), position: &Position, moves: Option<Count>| {
            let by_solving =
                || Some(Way::between(way.rules(), position, end).ok()?.length().clone());
            left = moves.map(|moves| left.minus(&moves)).or_else(by_solving).unwrap_or_default();
            keyframes.push(Keyframe {
                disk,
                smallest,
                largest,
                picture: Picture::new(position, way.rules(), rows),
                left: Amount::whole(&left).plus(0),
            });
        };
    for level in 0.. {
        let Some(disk) = position.largest_difference(end) else { break };
        if level == most_levels {
            add_keyframe(disk, (1, disk), end, None);
            break;
        }
        let frame = stack.frame(end.disks() - disk);
        // A line that is a move is over at once; a call is still under way.
        let done = usize::from(frame.line).next_multiple_of(2);
        for statement in stack.body(frame).into_iter().take(done).flatten() {
            let (placed, peg, moves) = match statement {
                Statement::Move(step) => ((disk, disk), step.to, Some(1.into())),
                Statement::Call(call) => (
                    (1, disk - 1),
                    Placement::peg(call.to).unwrap_or_default(),
                    call.pegs().map(|_| stack.program.tower_length(call)),
                ),
            };
            position.fill(placed.0..=placed.1, peg);
            add_keyframe(disk, placed, &position, moves);
        }
    }
    Keyframes { start: Picture::new(way.start(), way.rules(), rows), keyframes }
}
