//! A [`Breach`] as callers see it: in [`Peg`]s, and only of the rules that a state can break.

use std::fmt;

use super::{Breach, Move, Peg};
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
    pub(crate) fn new(breach: &Breach, from: Peg, to: Peg) -> Self {
        match *breach {
            Breach::SamePeg(_) => Self::SamePeg(from),
            Breach::EmptyPeg(_) => Self::EmptyPeg(from),
            Breach::LargerOnSmaller { attempt, smaller } => {
                Self::LargerOnSmaller { attempt: Move { disk: attempt.disk, from, to }, smaller }
            }
            _ => unreachable!("a classic move between two `Peg`s can break no other rule"),
        }
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let breach = match *self {
            Self::SamePeg(peg) => Breach::SamePeg(peg.index()),
            Self::EmptyPeg(peg) => Breach::EmptyPeg(peg.index()),
            Self::LargerOnSmaller { attempt, smaller } => {
                Breach::LargerOnSmaller { attempt: attempt.into(), smaller }
            }
        };
        out.write_str(&breach.say(Language::English))
    }
}

impl std::error::Error for IllegalMove {}
