//! The shortest way from any state to a tower, which is the one building block of a solution.
//!
//! Each disk has a *target*. The largest disk's is the tower's peg. A disk that is on its target
//! hands it down; any other costs 2^(disk−1) and hands down the third peg. So the cost's binary
//! digits are the disks that are off target.
//!
//! Played out, the off-target disks take turns as the *pivot*, smallest first: the pivot moves to
//! its target, and then the whole tower of smaller disks is transferred onto it.

use std::sync::Arc;

use crate::base::count::Count;
use crate::board::trits::{Trits, WORD, mask_of_smallest, sum_from_above};
use crate::board::{Move, Peg, State};

/// The moves that collect the smallest `size` disks of `origin` on one peg.
#[derive(Debug)]
pub(crate) struct Gather {
    pub(crate) origin: Arc<State>,
    pub(crate) size: usize,
    pub(crate) cost: Count,
    targets: State,
}

/// A point along a [`Gather`].
#[derive(Clone, Debug)]
pub(crate) struct GatherProgress {
    /// The moves left to the tower. Its lowest set digit names the disk that moves next.
    pub(crate) left: Count,
    /// The largest disk that has moved; 0 at the origin.
    pub(crate) pivot: usize,
}

impl Gather {
    pub(crate) fn new(origin: Arc<State>, size: usize, peg: Peg) -> Self {
        let words = &origin.words()[..size.div_ceil(WORD)];
        // Both ways of handing down a target are −(target + peg) mod 3. With the sign flipped on
        // every other disk, that is a plain running sum.
        let signed =
            |(index, word): (_, &Trits)| word.alternated().only(mask_of_smallest(size, index));
        let mut targets: Vec<Trits> = words.iter().enumerate().map(signed).collect();
        let seed = if size.is_multiple_of(2) { peg.turned(peg.index()) } else { peg };
        sum_from_above(&mut targets, seed);
        targets.iter_mut().for_each(|word| *word = word.alternated());

        let off_target = (0..words.len())
            .map(|index| words[index].differences(targets[index]) & mask_of_smallest(size, index));
        let cost = Count::from_words(off_target);
        Self { origin, size, cost, targets: State::from_words(targets, size) }
    }

    /// The peg that `disk` must reach before any larger disk can move.
    pub(crate) fn target(&self, disk: usize) -> Peg {
        self.targets.peg_of(disk)
    }

    /// How many pegs to the right `disk` goes each time it moves while `pivot` has its turn.
    /// Neighbouring disks circle the pegs in opposite directions.
    pub(crate) fn rotation(&self, pivot: usize, disk: usize) -> usize {
        let own = (3 + self.target(pivot).index() - self.origin.peg_of(pivot).index()) % 3;
        if (pivot - disk).is_multiple_of(2) { own } else { 3 - own }
    }

    pub(crate) fn progress(&self, left: Count) -> GatherProgress {
        GatherProgress { pivot: self.cost.highest_difference(&left), left }
    }

    /// The skip logic. Each digit of the moves left says whether a disk of the tower in transfer
    /// is still at its source, so all the disks are placed by one running sum.
    pub(crate) fn state_at(&self, progress: &GatherProgress) -> State {
        let mut state = State::clone(&self.origin);
        let Some(tower) = progress.pivot.checked_sub(1) else { return state };
        let rotations = Trits::all(Peg::A.turned(self.rotation(progress.pivot, 1))).alternated();
        let owed =
            |index| rotations.only(progress.left.word(index) & mask_of_smallest(tower, index));
        let mut pegs: Vec<Trits> = (0..progress.pivot.div_ceil(WORD)).map(owed).collect();
        sum_from_above(&mut pegs, self.target(progress.pivot));
        for (index, word) in pegs.iter_mut().enumerate() {
            *word = *word + -owed(index);
        }
        state.overwrite_smallest(progress.pivot, &pegs);
        state
    }

    /// The move from `progress`, where the disks lie as in `state`, toward the tower.
    #[inline]
    pub(crate) fn move_in(&self, progress: &GatherProgress, state: &State) -> Option<Move> {
        let disk = progress.left.trailing_zeros()? + 1;
        let from = state.peg_of(disk);
        Some(Move { disk, from, to: from.turned(self.rotation(progress.pivot.max(disk), disk)) })
    }

    /// The move from `progress` back toward the origin.
    #[inline]
    pub(crate) fn move_out(&self, progress: &GatherProgress, state: &State) -> Option<Move> {
        if progress.pivot == 0 {
            return None;
        }
        let disk = progress.left.trailing_ones()? + 1;
        let from = state.peg_of(disk);
        Some(Move { disk, from, to: from.turned(3 - self.rotation(progress.pivot, disk)) })
    }

    /// Advances `progress` over the move that [`Self::move_in`] gave.
    #[inline]
    pub(crate) fn pass_in(progress: &mut GatherProgress, disk: usize) {
        progress.left.decrement();
        progress.pivot = progress.pivot.max(disk);
    }

    /// Takes `progress` back over the move that [`Self::move_out`] gave.
    #[inline]
    pub(crate) fn pass_out(&self, progress: &mut GatherProgress, disk: usize) {
        progress.left.increment();
        if disk == progress.pivot {
            progress.pivot = self.cost.lowest_bits(disk - 1).bits();
        }
    }
}
