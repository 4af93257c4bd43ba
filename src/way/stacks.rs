//! The piles as stacks, for playing long lists of moves.
//!
//! Finding a top in a [`Position`] can take a pass over every disk, and a list could ask for that
//! on each of its millions of moves. Here a pile's disks are looked up as they are uncovered.

use super::{Breach, MAX_PEGS, Position, Rules, Step};

/// Lies under every pile, so that a move needs no test for an empty target.
const FLOOR: u32 = u32::MAX;

#[derive(Clone)]
pub(crate) struct Stacks {
    rules: Rules,
    origin: Position,
    tops: [u32; MAX_PEGS],
    /// What lies under each top, down to the first disk that has yet to move.
    covered: [Vec<u32>; MAX_PEGS],
    /// For each peg, a bit for each peg that a disk may go to from there.
    ways_out: [u8; MAX_PEGS],
}

impl Stacks {
    pub(crate) fn new(rules: Rules, origin: &Position) -> Self {
        let top = |peg| origin.under(0, peg).map_or(FLOOR, |disk| disk as u32);
        let ways_out =
            |from| (0..MAX_PEGS).fold(0, |bits, to| bits | u8::from(rules.allows(from, to)) << to);
        Self {
            rules,
            tops: std::array::from_fn(|peg| if peg < rules.pegs() { top(peg) } else { FLOOR }),
            covered: Default::default(),
            ways_out: std::array::from_fn(ways_out),
            origin: origin.clone(),
        }
    }

    pub(crate) fn top(&self, peg: usize) -> Option<usize> {
        Some(self.tops[peg]).filter(|&disk| disk != FLOOR).map(|disk| disk as usize)
    }

    /// Moves the top disk of `from`, which must be the `named` one if there is one.
    #[inline(always)]
    pub(crate) fn play(
        &mut self,
        named: Option<usize>,
        (from, to): (usize, usize),
    ) -> Result<Step, Breach> {
        let (source, target) = (from % MAX_PEGS, to % MAX_PEGS);
        let disk = self.tops[source];
        let is_legal = from | to < MAX_PEGS
            && disk < self.tops[target]
            && self.ways_out[source] >> target & 1 == 1
            && named.is_none_or(|named| named == disk as usize);
        if !is_legal {
            self.refuse(named, (from, to))?;
        }
        self.tops[source] = self.covered[source].pop().unwrap_or_else(|| self.uncover(disk, from));
        self.covered[target].push(std::mem::replace(&mut self.tops[target], disk));
        Ok(Step { disk: disk as usize, from, to })
    }

    #[cold]
    fn refuse(&self, named: Option<usize>, pegs: (usize, usize)) -> Result<Step, Breach> {
        self.rules.legal_move(named, pegs, |peg| self.top(peg))
    }

    #[cold]
    fn uncover(&self, disk: u32, peg: usize) -> u32 {
        self.origin.under(disk as usize, peg).map_or(FLOOR, |disk| disk as u32)
    }

    /// Where the disks are now. Any disk that has moved is a top or is covered by one.
    pub(crate) fn position(&self) -> Position {
        let mut position = self.origin.clone();
        for (peg, (top, covered)) in self.tops.iter().zip(&self.covered).enumerate() {
            let disks = covered.iter().chain([top]).filter(|&&disk| disk != FLOOR);
            disks.for_each(|&disk| position.place(disk as usize, peg));
        }
        position
    }
}
