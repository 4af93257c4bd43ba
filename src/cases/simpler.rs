//! Inputs like a failing one, but smaller or simpler.

use std::ops::RangeInclusive;

use super::input::{Input, Inputs};
use super::plan;
use crate::base::count::Count;
use crate::board::Position;
use crate::format::Puzzle;

/// Past this many disks only a few candidates are given: each run is slow, and the failure is likely
/// to be caused by the size alone.
const LARGE: usize = 1000;

/// Inputs of fewer `disks`: the `failing` one with a run of its disks left out, then the edge
/// cases, then `draws` random ones.
pub(crate) fn smaller_candidates(
    inputs: Inputs,
    failing: &Puzzle,
    disks: usize,
    draws: usize,
) -> impl Iterator<Item = Input> + use<> {
    let puzzle = failing.clone();
    let (draws, edges) = if disks > LARGE { (1, 1) } else { (draws, usize::MAX) };
    let cuts = (0..=draws).map(move |cut| with_disks(&puzzle, disks, disks * cut / draws));
    cuts.filter_map(move |puzzle| inputs.write(&puzzle))
        .chain(plan::edges(inputs, disks).take(edges))
        .chain((0..draws).filter_map(move |draw| plan::random(inputs, disks, draw)))
}

/// The puzzle with only `disks` of its disks: the `smallest`, and then the largest.
fn with_disks(puzzle: &Puzzle, disks: usize, smallest: usize) -> Puzzle {
    let dropped = puzzle.disks() - disks;
    let cut = |position: &Position| {
        let kept = position.pegs().take(smallest).chain(position.pegs().skip(smallest + dropped));
        Position::new(kept.map(|peg| peg as u8).collect(), puzzle.rules.pegs())
    };
    // Each disk stands for about one binary digit of the move number, which is dropped with it.
    let upper = puzzle.move_number.quotient(&Count::power_of_two(smallest + dropped));
    let lower = puzzle.move_number.lowest_bits(smallest);
    let move_number = upper.shifted_left(smallest).plus(&lower);
    Puzzle { start: cut(&puzzle.start), goal: cut(&puzzle.goal), move_number, ..puzzle.clone() }
}

/// All the disks, then each half of them, then each quarter, and so on.
pub(crate) fn ranges_to_simplify(disks: usize) -> impl Iterator<Item = RangeInclusive<usize>> {
    let halved = |&length: &usize| (length > 1).then(|| length.div_ceil(2));
    let ranges = std::iter::successors(Some(disks), halved).flat_map(move |length| {
        (1..=disks).step_by(length).map(move |first| first..=disks.min(first + length - 1))
    });
    ranges.take(if disks > LARGE { 3 } else { usize::MAX })
}

/// The `failing` input with a `range` of disks on the first peg at the start, then with them there
/// at the goal, then with half the move number.
pub(crate) fn simpler_candidates(
    inputs: Inputs,
    failing: &Puzzle,
    range: RangeInclusive<usize>,
) -> impl Iterator<Item = Input> {
    let mut others = [failing.clone(), failing.clone(), failing.clone()];
    others[0].start.fill(range.clone(), 0);
    others[1].goal.fill(range, 0);
    others[2].move_number = failing.move_number.quotient(&2.into());
    let written = others.into_iter().filter_map(move |other| inputs.write(&other));
    written.filter(|input| complexity(&input.puzzle) < complexity(failing))
}

fn complexity(puzzle: &Puzzle) -> (usize, &Count) {
    let off_first_peg = puzzle.start.pegs().chain(puzzle.goal.pegs()).filter(|&peg| peg > 0);
    (off_first_peg.count(), &puzzle.move_number)
}
