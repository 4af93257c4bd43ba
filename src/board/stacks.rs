//! The piles as stacks, for playing long lists of moves.
//!
//! Finding a top in a [`Position`] can take a pass over every disk, and a list could ask for that
//! on each of its millions of moves. Here a pile's disks are looked up as they are uncovered.

use super::{MAX_PEGS, Position, RuleViolation, Rules, Step};

/// Lies under every pile, so that a move needs no test for an empty target.
const FLOOR: u32 = u32::MAX;
/// In place of what lies under a disk that has yet to move.
const UNKNOWN: u32 = 0;

#[derive(Clone)]
pub(crate) struct Stacks {
    rules: Rules,
    origin: Position,
    tops: [u32; MAX_PEGS],
    /// What lies under each disk, up to the largest that has moved.
    under: Vec<u32>,
    /// Bit `MAX_PEGS * from + to` says whether the rules allow that move.
    allowed: u64,
}

impl Stacks {
    pub(crate) fn new(rules: Rules, origin: &Position) -> Self {
        let top = |peg| if peg < rules.pegs() { origin.top(peg) } else { None };
        Self {
            rules,
            tops: std::array::from_fn(|peg| top(peg).map_or(FLOOR, |disk| disk as u32)),
            under: Vec::new(),
            allowed: (0..MAX_PEGS * MAX_PEGS).fold(0, |bits, at| {
                bits | u64::from(rules.allows(at / MAX_PEGS, at % MAX_PEGS)) << at
            }),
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
        pegs: (usize, usize),
    ) -> Result<Step, RuleViolation> {
        self.play_fast(named, pegs).map_or_else(|| self.play_slow(named, pegs), Ok)
    }

    /// The hot path. It does nothing unless the move is legal and its disk has moved before.
    #[inline(always)]
    pub(crate) fn play_fast(
        &mut self,
        named: Option<usize>,
        (from, to): (usize, usize),
    ) -> Option<Step> {
        let (disk, target) = (*self.tops.get(from)?, *self.tops.get(to)?);
        let under = self.under.get_mut(disk as usize)?;
        let is_usual = disk < target
            && *under != UNKNOWN
            && self.allowed >> (MAX_PEGS * from + to) & 1 == 1
            && named.is_none_or(|named| named == disk as usize);
        if !is_usual {
            return None;
        }
        self.tops[from] = std::mem::replace(under, target);
        self.tops[to] = disk;
        Some(Step { disk: disk as usize, from, to })
    }

    #[cold]
    fn play_slow(
        &mut self,
        named: Option<usize>,
        pegs: (usize, usize),
    ) -> Result<Step, RuleViolation> {
        let made = self.rules.legal_move(named, pegs, |peg| self.top(peg))?;
        self.under.resize(self.under.len().max(made.disk + 1), UNKNOWN);
        self.tops[made.from] =
            self.origin.under(made.disk, made.from).map_or(FLOOR, |disk| disk as u32);
        self.under[made.disk] = std::mem::replace(&mut self.tops[made.to], made.disk as u32);
        Ok(made)
    }

    /// Where the disks are now. Those that have moved lie above all that have not.
    pub(crate) fn position(&self) -> Position {
        let mut position = self.origin.clone();
        for (peg, &top) in self.tops.iter().enumerate() {
            let mut disk = top as usize;
            while let Some(&under) = self.under.get(disk).filter(|&&under| under != UNKNOWN) {
                position.place(disk, peg);
                disk = under as usize;
            }
        }
        position
    }
}
