//! What judges ask about a puzzle. The printer and the checker both get the answer from here.

use std::fmt;
use std::num::NonZeroU64;

use super::Puzzle;
use crate::base::count::Count;
use crate::board::{Position, Step};
use crate::solve::Way;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Cost,
    CostMod(NonZeroU64),
    /// The goal tower's peg, then the cost's remainder.
    PegAndCostMod(NonZeroU64),
    /// The cost, if the start lies on the shortest way from a tower on A to the goal.
    CostIfOnTheWay,
    IsOnTheWay,
    /// The cost, if the goal lies on the shortest way from the start to a tower on B.
    MoveNumberOnTheWay,
    StateAtMoveNumber,
    MoveAtMoveNumber,
    /// How many disks are on each peg.
    PilesAtMoveNumber,
}

/// What a program printed where a number is asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Number {
    Whole {
        size: Count,
        is_negative: bool,
        /// The place value of the last digit, if the spelling suggests that it was rounded there.
        rounded_to: Option<Count>,
    },
    Infinite,
    Nan,
    /// `No`, `true` or `false`.
    Word(Value),
    /// A fraction, or far larger than anything that the puzzle could give.
    Unrelated,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Count(Count),
    State(Position),
    /// Judges print the pegs of a move and not its disk.
    Move {
        from: usize,
        to: usize,
    },
    Piles([usize; 3]),
    Truth(bool),
    /// The two ways that judges say that there is no answer.
    No,
    MinusOne,
}

impl Question {
    pub(crate) fn modulus(self) -> Option<NonZeroU64> {
        match self {
            Self::CostMod(modulus) | Self::PegAndCostMod(modulus) => Some(modulus),
            _ => None,
        }
    }

    /// Whether a list of moves would answer it too.
    pub(crate) fn is_about_cost(self) -> bool {
        self == Self::Cost || self.modulus().is_some()
    }

    /// Whether the input names a move.
    pub(crate) fn has_move_number(self) -> bool {
        matches!(self, Self::StateAtMoveNumber | Self::MoveAtMoveNumber | Self::PilesAtMoveNumber)
    }

    /// The right answer. A move number that the way does not reach has none, and gives `No`.
    pub(crate) fn answer(self, puzzle: &Puzzle, way: &Way) -> Value {
        let cost = way.length();
        let walk = || way.walk_at(&puzzle.move_number).ok();
        match self {
            Self::CostMod(modulus) | Self::PegAndCostMod(modulus) => {
                Value::Count(cost.remainder(modulus).into())
            }
            Self::CostIfOnTheWay if !puzzle.is_on_the_way(&puzzle.start, 2) => Value::No,
            Self::IsOnTheWay => Value::Truth(puzzle.is_on_the_way(&puzzle.start, 2)),
            Self::MoveNumberOnTheWay if !puzzle.is_on_the_way(&puzzle.goal, 1) => Value::MinusOne,
            Self::Cost | Self::CostIfOnTheWay | Self::MoveNumberOnTheWay => {
                Value::Count(cost.clone())
            }
            Self::StateAtMoveNumber => {
                walk().map_or(Value::No, |walk| Value::State(walk.position().clone()))
            }
            Self::PilesAtMoveNumber => walk().map_or(Value::No, |walk| {
                let [a, b, c, ..] = walk.position().count_by_peg(1..=puzzle.disks());
                Value::Piles([a, b, c])
            }),
            Self::MoveAtMoveNumber => {
                walk().and_then(|walk| walk.last_move()).map_or(Value::No, Value::of_move)
            }
        }
    }
}

/// As judges print it.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(out),
            Self::State(state) => state.fmt(out),
            Self::Move { from, to } => write!(out, "{} {}", from + 1, to + 1),
            Self::Piles([a, b, c]) => write!(out, "{a} {b} {c}"),
            Self::Truth(truth) => truth.fmt(out),
            Self::MinusOne => out.write_str("-1"),
            Self::No => out.write_str("No"),
        }
    }
}

impl Value {
    pub(super) fn of_move(Step { from, to, .. }: Step) -> Self {
        Self::Move { from, to }
    }

    /// Whether [`Self::abbreviated`] leaves something out.
    pub(crate) fn is_long(&self) -> bool {
        match self {
            Self::Count(count) => count.abbreviated().is_cut(),
            Self::State(state) => state.is_long(),
            _ => false,
        }
    }

    /// As judges print it, with the middle of a long count or state left out.
    pub(crate) fn abbreviated(&self) -> String {
        match self {
            Self::Count(count) => count.abbreviated().to_string(),
            Self::State(state) => state.abbreviated(),
            _ => self.to_string(),
        }
    }
}
