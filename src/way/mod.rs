//! Shortest ways under any rules, behind one small interface.
//!
//! The page, the checker and the commands need only a [`Way`]'s length and a [`Walk`] along it.

mod classic;
mod position;
mod printer;
pub(crate) mod program;
mod rules;
mod stacks;
mod walk;

use std::fmt;
use std::sync::Arc;

pub use position::Position;
pub(crate) use printer::{Line, write_moves};
pub(crate) use rules::Breach;
pub use rules::{Rules, Variant};
pub(crate) use stacks::Stacks;
pub use walk::Walk;
use walk::Walker;

use crate::count::Count;
use crate::error::{Error, Fault};
use crate::peg::Move;
use crate::solution::{Cursor, Solution};
use program::{Body, Call, ThreePegs};

pub(crate) const MAX_PEGS: usize = 8;

pub(crate) fn letter(peg: usize) -> char {
    if peg < 26 { char::from(b'A' + peg as u8) } else { '?' }
}

/// One disk going from one peg to another, on any board. It prints as `disk from to`: `6 B D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// The disk, counted from 1 for the smallest.
    pub disk: usize,
    /// The peg it leaves, counted from 0.
    pub from: usize,
    /// The peg it lands on, counted from 0.
    pub to: usize,
}

impl Step {
    /// The move that undoes this one, which the rules may not allow.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { disk: self.disk, from: self.to, to: self.from }
    }

    pub(crate) fn letters(self) -> (char, char) {
        (letter(self.from), letter(self.to))
    }
}

impl From<Move> for Step {
    fn from(Move { disk, from, to }: Move) -> Self {
        Self { disk, from: from.index(), to: to.index() }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}", self.disk, letter(self.from), letter(self.to))
    }
}

/// A shortest sequence of moves between two positions, under any [`Rules`].
#[derive(Clone, Debug)]
pub struct Way {
    rules: Rules,
    start: Position,
    goal: Position,
    length: Arc<Count>,
    pub(crate) solver: Solver,
}

#[derive(Clone, Debug)]
pub(crate) enum Solver {
    Classic(Solution, ThreePegs),
}

impl Way {
    pub(crate) fn between(rules: Rules, start: &Position, goal: &Position) -> Result<Self, Fault> {
        Ok(Self::within_reach(rules, start, goal))
    }

    pub(crate) fn within_reach(_: Rules, start: &Position, goal: &Position) -> Self {
        let (start, goal) = start.state().zip(goal.state()).expect("three pegs");
        Solution::shortest(start, goal).into()
    }

    /// The shortest way from another position to the same goal.
    pub(crate) fn restarted_at(&self, start: &Position) -> Result<Self, Fault> {
        Self::between(self.rules, start, &self.goal)
    }

    /// The rules that the way follows.
    #[must_use]
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The position before the first move.
    #[must_use]
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position after the last move.
    #[must_use]
    pub fn goal(&self) -> &Position {
        &self.goal
    }

    /// The number of moves.
    #[must_use]
    pub fn length(&self) -> &Count {
        &self.length
    }

    /// Whether no shorter way can exist. On five pegs or more, past the sizes that search covers,
    /// the way is only the best known.
    #[must_use]
    pub fn is_proven(&self) -> bool {
        true
    }

    /// A walk placed after `moves` moves, which are not replayed.
    ///
    /// # Errors
    /// If `moves` exceeds [`Way::length`].
    pub fn walk_at(&self, moves: &Count) -> Result<Walk, Error> {
        if moves > self.length() {
            return Err(Fault::PastTheEnd { total: self.length.brief() }.into());
        }
        Ok(self.walk_within(moves.clone()))
    }

    /// A walk at the start.
    #[must_use]
    pub fn walk(&self) -> Walk {
        self.walk_within(Count::ZERO)
    }

    /// `moves` must not be past the end.
    pub(crate) fn walk_within(&self, moves: Count) -> Walk {
        let (walker, position): (Box<dyn Walker>, _) = match &self.solver {
            Solver::Classic(solution, _) => {
                let cursor = Cursor::new(solution.clone(), moves.clone());
                let position = cursor.state().clone().into();
                (Box::new(classic::Counter::new(cursor)), position)
            }
        };
        Walk::new(self.clone(), moves, position, walker)
    }

    /// The classic solution, if these are the classic rules.
    pub(crate) fn solution(&self) -> Option<&Solution> {
        let Solver::Classic(solution, _) = &self.solver;
        Some(solution)
    }

    /// The program, if the board has three pegs.
    pub(crate) fn three_pegs(&self) -> Option<&ThreePegs> {
        let Solver::Classic(_, program) = &self.solver;
        Some(program)
    }

    /// The outermost call, unless the way was found by search.
    pub(crate) fn root(&self) -> Option<Call> {
        self.three_pegs().map(ThreePegs::root)
    }

    pub(crate) fn body(&self, call: Call) -> Body {
        self.three_pegs().map_or_else(Body::default, |program| program.body(call))
    }

    /// The length of a call that moves a whole tower.
    pub(crate) fn tower_length(&self, call: Call) -> Count {
        Count::power_of_two(call.disks()).minus(&1.into())
    }
}

impl From<Solution> for Way {
    fn from(solution: Solution) -> Self {
        let program = classic::program(&solution);
        Self {
            rules: Rules::CLASSIC,
            start: program.start.clone(),
            goal: program.goal.clone(),
            length: solution.length.clone(),
            solver: Solver::Classic(solution, program),
        }
    }
}
