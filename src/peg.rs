//! Pegs and single moves.

use std::fmt::{self, Write};

/// One of the three pegs. It prints as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Peg {
    /// The left peg, which judges call 1.
    A,
    /// The middle peg, which judges call 2.
    B,
    /// The right peg, which judges call 3.
    C,
}

impl Peg {
    pub(crate) const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// The peg's place, counted from 0.
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// The peg that is `steps` to the right, going round from C to A.
    pub(crate) const fn turned(self, steps: usize) -> Self {
        Self::ALL[(self.index() + steps) % 3]
    }

    /// The peg that is neither this one nor `other`, which must differ from it.
    pub(crate) const fn third(self, other: Self) -> Self {
        Self::ALL[3 - self.index() - other.index()]
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_char(self.letter())
    }
}

/// One disk going from one peg to another. It prints as `disk from to`: `6 B C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk, counted from 1 for the smallest.
    pub disk: usize,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl Move {
    /// The move that undoes this one.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { disk: self.disk, from: self.to, to: self.from }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}", self.disk, self.from, self.to)
    }
}
