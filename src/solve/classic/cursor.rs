//! Stepping through a solution.

use super::{Gather, GatherProgress, Leg, Solution};
use crate::base::count::Count;
use crate::board::{Move, Peg, State};

/// A point in a [`Solution`] that steps both ways.
///
/// A step does the work of a binary counter, so its average cost does not depend on the number of
/// disks. As an [`Iterator`] the cursor steps forward and yields each move.
///
/// ```
/// use hanoi_lens::{Peg, Solution, State};
///
/// let solution = Solution::new(State::tower(2, Peg::A), State::tower(2, Peg::C))?;
/// let moves: Vec<String> = solution.cursor().map(|step| step.to_string()).collect();
/// assert_eq!(moves, ["1 A B", "2 A C", "1 B C"]);
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    pub(crate) solution: Solution,
    pub(crate) progress: GatherProgress,
    leg: usize,
    made: Count,
    state: State,
}

impl Cursor {
    /// `made` must not be past the end.
    pub(crate) fn new(solution: Solution, made: Count) -> Self {
        let index = solution.legs.iter().rposition(|leg| leg.offset <= made).unwrap_or(0);
        let leg = &solution.legs[index];
        let made_in_leg = made.minus(&leg.offset);
        let progress = leg.gather.progress(if leg.scatters {
            made_in_leg
        } else {
            leg.gather.cost.minus(&made_in_leg)
        });
        let state = leg.gather.state_at(&progress);
        Self { solution, progress, leg: index, made, state }
    }

    /// How many moves have been made.
    #[must_use]
    pub fn made(&self) -> &Count {
        &self.made
    }

    /// Where the disks are now.
    #[must_use]
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Makes the next move and returns it; `None` at the end.
    pub fn step_forward(&mut self) -> Option<Move> {
        let made = self.step(true)?;
        self.made.increment();
        Some(made)
    }

    /// Takes back the last move and returns it as it was made; `None` at the start.
    pub fn step_back(&mut self) -> Option<Move> {
        let undoing = self.step(false)?;
        self.made.decrement();
        Some(undoing.reversed())
    }

    /// If the next moves transfer the tower of the smallest `disks` disks, fewer than 64, makes them
    /// all at once and gives its two pegs.
    pub(crate) fn pass_tower(&mut self, disks: usize) -> Option<(Peg, Peg)> {
        let (moves, scatters) = ((1 << disks) - 1, self.leg().scatters);
        let is_ahead = self.progress.left.word(0) & moves == if scatters { 0 } else { moves };
        let (from, to) = (self.progress.pivot > disks && is_ahead).then(|| self.crossing(disks))?;
        self.progress.left.add_or_subtract(moves, scatters);
        self.made.add_or_subtract(moves, true);
        self.state.fill(1..=disks, to);
        Some((from, to))
    }

    pub(crate) fn last_move(&self) -> Option<Move> {
        self.within_leg(false).or_else(|| self.across_legs(false)).map(Move::reversed)
    }

    pub(crate) fn into_state(self) -> State {
        self.state
    }

    pub(crate) fn leg(&self) -> &Leg {
        &self.solution.legs[self.leg]
    }

    /// Whether `disk`, one of this leg's, has made its move in the call that is open for it.
    pub(crate) fn has_crossed(&self, disk: usize) -> bool {
        let scatters = self.leg().scatters;
        self.progress.left.has_bit_of_disk(disk) == scatters
            && (scatters || disk < self.progress.pivot)
    }

    /// Where that call takes `disk` from and to.
    pub(crate) fn crossing(&self, disk: usize) -> (Peg, Peg) {
        let leg = self.leg();
        if disk >= self.progress.pivot {
            return leg.crossing(disk);
        }
        let (peg, rotation) =
            (self.state.peg_of(disk), leg.gather.rotation(self.progress.pivot, disk));
        let rotation = if leg.scatters { 3 - rotation } else { rotation };
        if self.has_crossed(disk) {
            (peg.turned(3 - rotation), peg)
        } else {
            (peg, peg.turned(rotation))
        }
    }

    #[inline]
    fn within_leg(&self, forward: bool) -> Option<Move> {
        let Leg { gather, scatters, .. } = self.leg();
        if forward == *scatters {
            gather.move_out(&self.progress, &self.state)
        } else {
            gather.move_in(&self.progress, &self.state)
        }
    }

    fn across_legs(&self, forward: bool) -> Option<Move> {
        if forward {
            self.solution.legs.get(self.leg + 1)?.entry
        } else {
            self.leg().entry.map(Move::reversed)
        }
    }

    #[inline]
    fn step(&mut self, forward: bool) -> Option<Move> {
        let made = if let Some(made) = self.within_leg(forward) {
            let leg = &self.solution.legs[self.leg];
            if forward == leg.scatters {
                leg.gather.pass_out(&mut self.progress, made.disk);
            } else {
                Gather::pass_in(&mut self.progress, made.disk);
            }
            made
        } else {
            let made = self.across_legs(forward)?;
            self.leg = if forward { self.leg + 1 } else { self.leg - 1 };
            let Leg { gather, scatters, .. } = self.leg();
            let enters_at_tower = forward == *scatters;
            self.progress =
                gather.progress(if enters_at_tower { Count::ZERO } else { gather.cost.clone() });
            made
        };
        self.state.place(made.disk, made.to);
        Some(made)
    }
}

impl Iterator for Cursor {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.step_forward()
    }
}
