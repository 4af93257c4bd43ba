//! What judges ask about a puzzle. The printer and the checker both get the answer from here.

use std::fmt;
use std::num::NonZeroU64;

use super::Puzzle;
use crate::count::Count;
use crate::peg::{Move, Peg};
use crate::solution::Solution;
use crate::state::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Cost,
    CostMod(NonZeroU64),
    /// The goal tower's peg, then the cost's remainder.
    PegAndCostMod(NonZeroU64),
    /// The cost, if the start lies on the shortest way from a tower on A to the goal.
    CostIfOnTheWay,
    StateAtMoment,
    MoveAtMoment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Count(Count),
    State(State),
    Move(Move),
    No,
}

impl Question {
    pub(crate) fn modulus(self) -> Option<NonZeroU64> {
        match self {
            Self::CostMod(modulus) | Self::PegAndCostMod(modulus) => Some(modulus),
            _ => None,
        }
    }

    /// The right answer. A moment that the solution does not reach has none, and gives `No`.
    pub(crate) fn answer(self, puzzle: &Puzzle, solution: &Solution) -> Value {
        let cost = solution.length();
        match self {
            Self::CostMod(modulus) | Self::PegAndCostMod(modulus) => {
                Value::Count(cost.remainder(modulus).into())
            }
            Self::CostIfOnTheWay if !is_on_the_way(puzzle, cost) => Value::No,
            Self::Cost | Self::CostIfOnTheWay => Value::Count(cost.clone()),
            Self::StateAtMoment => {
                solution.state_at(&puzzle.moment).map_or(Value::No, Value::State)
            }
            Self::MoveAtMoment => solution.move_at(&puzzle.moment).map_or(Value::No, Value::Move),
        }
    }
}

fn is_on_the_way(puzzle: &Puzzle, cost: &Count) -> bool {
    let tower = State::tower(puzzle.disks(), Peg::A).into();
    let so_far = Solution::shortest(&tower, &puzzle.start);
    puzzle.is_well_stacked
        && so_far.length().plus(cost) == *Solution::shortest(&tower, &puzzle.goal).length()
}

/// As judges print it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(out),
            Self::State(state) => state.fmt(out),
            Self::Move(Move { from, to, .. }) => write!(out, "{} {}", from.number(), to.number()),
            Self::No => out.write_str("No"),
        }
    }
}

impl Value {
    /// Whether [`Self::brief`] leaves something out.
    #[cfg(feature = "page")]
    pub(crate) fn is_long(&self) -> bool {
        match self {
            Self::Count(count) => count.brief().is_cut(),
            Self::State(state) => crate::way::Position::from(state.clone()).is_long(),
            _ => false,
        }
    }

    /// As judges print it, with the middle of a long count or state left out.
    pub(crate) fn brief(&self) -> String {
        match self {
            Self::Count(count) => count.brief().to_string(),
            Self::State(state) => crate::way::Position::from(state.clone()).brief(),
            _ => self.to_string(),
        }
    }
}
