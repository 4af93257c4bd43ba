//! Single moves on any board.

use std::fmt;

use super::Move;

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
