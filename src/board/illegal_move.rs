//! A [`RuleViolation`] as callers see it: in [`Peg`]s, and only of the rules that a state can break.

use std::fmt;

use super::{Move, Peg, RuleViolation};
use crate::base::language::{Language, Say};

/// Why [`State::play`](crate::State::play) refused a move. It prints in the checker's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move goes from this peg to itself.
    SamePeg(Peg),
    /// The move leaves this peg, which has no disk.
    EmptyPeg(Peg),
    /// The disk would lie on a smaller one.
    #[non_exhaustive]
    LargerOnSmaller {
        /// The move that was refused.
        attempt: Move,
        /// The top disk of the peg that it would land on.
        smaller: usize,
    },
}

impl IllegalMove {
    pub(crate) fn new(violation: &RuleViolation, from: Peg, to: Peg) -> Self {
        match *violation {
            RuleViolation::SamePeg(_) => Self::SamePeg(from),
            RuleViolation::EmptyPeg(_) => Self::EmptyPeg(from),
            RuleViolation::LargerOnSmaller { attempt, smaller } => {
                Self::LargerOnSmaller { attempt: Move { disk: attempt.disk, from, to }, smaller }
            }
            _ => unreachable!("a classic move between two `Peg`s can break no other rule"),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let violation = match *self {
            Self::SamePeg(peg) => RuleViolation::SamePeg(peg.index()),
            Self::EmptyPeg(peg) => RuleViolation::EmptyPeg(peg.index()),
            Self::LargerOnSmaller { attempt, smaller } => {
                RuleViolation::LargerOnSmaller { attempt: attempt.into(), smaller }
            }
        };
        out.write_str(&violation.say(Language::English))
    }
}

impl std::error::Error for IllegalMove {}
