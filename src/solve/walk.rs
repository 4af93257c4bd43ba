//! Stepping along a way.

use std::any::Any;
use std::fmt::Debug;

use super::Way;
use super::program::{Call, Frame, Statement};
use crate::base::count::Count;
use crate::board::{Position, Step, Variant};

/// Up to this many moves are quicker to step through than to jump over.
const MAX_STEPPED: usize = 4096;

/// What each solver provides for stepping.
pub(super) trait Walker: Any + Debug + Send + Sync {
    /// Makes the next move or takes back the last, and returns it as it is made going forward.
    /// It is never asked to pass either end.
    fn step(&mut self, forward: bool) -> Option<Step>;

    /// The next move, or the call that it begins if that moves a tower of up to `most(usable pegs)`
    /// disks. After such a call the walker is good only for more of this.
    fn next_statement(&mut self, _most: &dyn Fn(u32) -> usize) -> Option<Statement> {
        self.step(true).map(Statement::Move)
    }

    fn last_move(&self) -> Option<Step>;

    /// How many calls were open as the last move was made.
    fn depth(&self) -> usize {
        0
    }

    /// One of those calls; the outermost is at depth 0.
    fn frame(&self, _depth: usize, _walk: &Walk) -> Option<Frame> {
        None
    }

    fn fork(&self) -> Box<dyn Walker>;
}

/// A place on a [`Way`] that steps both ways, at an average cost that does not depend on the
/// number of disks. As an [`Iterator`] it steps forward and yields each move.
#[derive(Debug)]
pub struct Walk {
    pub(crate) way: Way,
    /// Finding it may take a pass over the disks.
    pub(super) root: Option<Call>,
    made: Count,
    position: Position,
    walker: Box<dyn Walker>,
}

impl Walk {
    pub(super) fn new(way: Way, made: Count, position: Position, walker: Box<dyn Walker>) -> Self {
        Self { root: way.root(), way, made, position, walker }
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
        self.walker.last_move()
    }

    /// Makes the next move and returns it; `None` at the end.
    pub fn step_forward(&mut self) -> Option<Step> {
        let made = (!self.is_at_end()).then(|| self.walker.step(true))??;
        self.made.increment();
        self.position.place(made.disk, made.to);
        Some(made)
    }

    /// Takes back the last move and returns it as it was made; `None` at the start.
    pub fn step_back(&mut self) -> Option<Step> {
        let undone = (!self.made.is_zero()).then(|| self.walker.step(false))??;
        self.made.decrement();
        self.position.place(undone.disk, undone.from);
        Some(undone)
    }

    /// The moves from here on, with each small tower's as one call. See [`Walker::next_statement`].
    pub(super) fn statements(
        &self,
        most: impl Fn(u32) -> usize,
    ) -> impl Iterator<Item = Statement> {
        let mut walker = self.walker.fork();
        std::iter::from_fn(move || walker.next_statement(&most))
    }

    /// Goes to the place after `moves` moves, which must not be past the end.
    pub(crate) fn seek(&mut self, moves: Count) {
        let forward = moves > self.made;
        match self.distance_to(&moves) {
            steps @ ..=MAX_STEPPED => (0..steps)
                .for_each(|_| _ = if forward { self.step_forward() } else { self.step_back() }),
            _ => *self = self.way.walk_within(moves),
        }
    }

    /// Whether [`Self::seek`] would have to change the base of a long number first.
    pub(crate) fn is_far_from(&self, moves: &Count) -> bool {
        self.way.rules().variant() == Variant::Adjacent
            && self.distance_to(moves) > MAX_STEPPED
            && moves < self.way.length()
            && super::adjacent::is_slow_to_convert(moves)
    }

    fn distance_to(&self, moves: &Count) -> usize {
        moves.max(&self.made).minus(moves.min(&self.made)).saturating_usize()
    }

    /// The lowest digits are compared first: near the end, millions of the highest are equal.
    pub(crate) fn is_at_end(&self) -> bool {
        self.made.word(0) == self.way.length().word(0) && self.made == *self.way.length()
    }

    pub(crate) fn depth(&self) -> usize {
        self.walker.depth()
    }

    /// `depth` must be less than [`Self::depth`].
    pub(crate) fn frame(&self, depth: usize) -> Frame {
        self.walker.frame(depth, self).expect("the depth is that of an open call")
    }

    /// The classic solver's own cursor, under the classic rules.
    pub(crate) fn cursor(&self) -> Option<&super::classic::Cursor> {
        let walker: &dyn Any = &*self.walker;
        walker.downcast_ref()
    }
}

impl Clone for Walk {
    fn clone(&self) -> Self {
        Self::new(self.way.clone(), self.made.clone(), self.position.clone(), self.walker.fork())
    }
}

impl Iterator for Walk {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.step_forward()
    }
}
