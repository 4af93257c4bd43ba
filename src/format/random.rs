//! Seeded randomness for generated inputs, and the lines that formats write them in.

use std::fmt::{self, Display, Write};

use crate::count::Count;
use crate::peg::Peg;
use crate::state::State;
use crate::way::Position;

/// Random move numbers stay this short, so that no input needs a long decimal conversion.
const MOVE_NUMBER_WORDS: usize = 64;

/// SplitMix64. It is spelled out here because users keep seeds: its output must never change,
/// and random-number crates do not promise that.
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }

    pub(crate) fn below(&mut self, bound: u64) -> usize {
        (self.next() % bound) as usize
    }

    pub(super) fn peg(&mut self) -> Peg {
        Peg::ALL[self.below(3)]
    }

    pub(super) fn state(&mut self, disks: usize) -> State {
        (0..disks).map(|_| self.peg()).collect()
    }

    pub(crate) fn position(&mut self, disks: usize, pegs: usize) -> Position {
        Position::new((0..disks).map(|_| self.below(pegs as u64) as u8).collect(), pegs)
    }

    /// A random state is almost never on the way from A to `peg`, so half are taken from it.
    pub(super) fn maybe_on_the_way(&mut self, disks: usize, peg: usize) -> Position {
        if self.below(2) == 0 {
            return self.position(disks, 3);
        }
        let moves =
            Count::from_words((0..disks.div_ceil(64)).map(|_| self.next())).lowest_bits(disks);
        let way = super::Puzzle::new(Position::tower(disks, 0, 3), Position::tower(disks, peg, 3))
            .solve();
        way.walk_within(moves).position().clone()
    }

    pub(crate) fn count_below(&mut self, bound: &Count) -> Count {
        let words = (bound.bits() / 64 + 2).min(MOVE_NUMBER_WORDS);
        Count::from_words((0..words).map(|_| self.next())).modulo(bound)
    }
}

/// One line of values parted by spaces.
pub(super) fn write_line(
    out: &mut String,
    values: impl Iterator<Item = impl Display>,
) -> fmt::Result {
    for (index, value) in values.enumerate() {
        write!(out, "{}{value}", if index == 0 { "" } else { " " })?;
    }
    writeln!(out)
}

/// One line of pegs, counted from 1.
pub(super) fn write_pegs(out: &mut String, position: &Position) -> fmt::Result {
    write_line(out, position.pegs().map(|peg| peg + 1))
}

/// Three lines of `count disk disk …`.
pub(super) fn write_counted_piles(out: &mut String, position: &Position) -> fmt::Result {
    let mut piles = (0..3).zip(position.census(1..=position.disks()));
    piles.try_for_each(|(peg, size)| write_line(out, [size].into_iter().chain(position.pile(peg))))
}
