//! Pegs and single moves.

use std::fmt::{self, Write};

/// One of the three pegs. It prints as its letter, and parses from that in either case, or from
/// 1, 2 or 3.
///
/// ```
/// use hanoi_lens::Peg;
///
/// assert_eq!("b".parse::<Peg>()?, Peg::B);
/// assert_eq!("3".parse::<Peg>()?.to_string(), "C");
/// assert!("0".parse::<Peg>().is_err());
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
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
    /// The pegs, from left to right.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// The peg at this index, counted from 0.
    ///
    /// ```
    /// use hanoi_lens::Peg;
    ///
    /// assert_eq!(Peg::from_index(2), Some(Peg::C));
    /// assert_eq!(Peg::from_index(3), None);
    /// ```
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::ALL.len() { Some(Self::ALL[index]) } else { None }
    }

    /// The peg's index, counted from 0.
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
