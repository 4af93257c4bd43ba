//! Stepping along a way.

use super::Way;
use super::classic::Cursor;
use super::program::Program;
use super::solver::Solver;
use super::stack_walker::StackWalker;
use super::walker::Walker;
use crate::base::count::Count;
use crate::board::{Position, Step};

/// Up to this many moves are quicker to step through than to jump over.
pub(crate) const MAX_STEPPED: usize = 4096;

/// A point on a [`Way`] that steps both ways, at an average cost that does not depend on the
/// number of disks. As an [`Iterator`] it steps forward and yields each move.
///
/// ```
/// use hanoi_lens::{Rules, Way};
///
/// let mut walk = Way::parse(Rules::CYCLIC, "AA", "B")?.walk();
/// let moves: Vec<String> = walk.by_ref().take(3).map(|step| step.to_string()).collect();
/// assert_eq!(moves, ["1 A B", "1 B C", "2 A B"]);
/// walk.step_back();
/// assert_eq!(walk.position().to_string(), "CA");
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Walk {
    pub(crate) way: Way,
    made: Count,
    position: Position,
    pub(super) walker: Walker,
}

impl Walk {
    /// `made` must not be past the end.
    pub(super) fn new(way: Way, made: Count) -> Self {
        let (walker, position) = Walker::new(&way, &made);
        Self { way, made, position, walker }
    }

    /// How many moves have been made.
    #[must_use]
    pub fn made(&self) -> &Count {
        &self.made
    }

    /// Where the disks are now.
    #[must_use]
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The move that led here; `None` at the start.
    #[must_use]
    pub fn last_move(&self) -> Option<Step> {
        if self.made.is_zero() { None } else { self.walker.last_move() }
    }

    /// Makes the next move and returns it; `None` at the end.
    pub fn step_forward(&mut self) -> Option<Step> {
        if self.is_at_end() {
            return None;
        }
        let made = self.walker.step_forward()?;
        self.made.increment();
        self.position.place(made.disk, made.to);
        Some(made)
    }

    /// Takes back the last move and returns it as it was made; `None` at the start.
    pub fn step_back(&mut self) -> Option<Step> {
        if self.made.is_zero() {
            return None;
        }
        let undone = self.walker.step_back()?;
        self.made.decrement();
        self.position.place(undone.disk, undone.from);
        Some(undone)
    }

    /// Goes to the position after `moves` moves, which must not be past the end.
    pub(crate) fn seek(&mut self, moves: Count) {
        let steps = self.distance_to(&moves);
        if steps > MAX_STEPPED {
            *self = self.way.walk_within(moves);
            return;
        }
        let step = if moves > self.made { Self::step_forward } else { Self::step_back };
        for _ in 0..steps {
            step(self);
        }
    }

    pub(super) fn distance_to(&self, moves: &Count) -> usize {
        moves.max(&self.made).minus(moves.min(&self.made)).saturating_usize()
    }

    /// The lowest digits are compared first: near the end, millions of the highest are equal.
    pub(crate) fn is_at_end(&self) -> bool {
        self.made.word(0) == self.way.length().word(0) && self.made == *self.way.length()
    }

    /// The walker that is quickest to print from. A counter cannot pass over a tower, but a stack can.
    pub(super) fn into_printing_walker(self) -> Walker {
        match &*self.way.solver {
            Solver::Adjacent(program) if self.made.is_zero() => {
                Walker::Stack(StackWalker::at_start(Program::ThreePegs(program.clone())))
            }
            Solver::Adjacent(program) => Walker::Stack(StackWalker::at(program, &self.position)),
            _ => self.walker,
        }
    }

    /// The classic solver's own cursor, under the classic rules on three pegs.
    pub(crate) fn cursor(&self) -> Option<&Cursor> {
        if let Walker::Cursor(cursor) = &self.walker { Some(cursor) } else { None }
    }
}

impl Iterator for Walk {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.step_forward()
    }
}
