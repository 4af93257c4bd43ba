//! Pegs on a board of more than three. Such states are either small or written as runs, so they
//! need no vector path.

use super::{Scanner, Spacing, ends_value};
use crate::base::error::{Alphabet, FaultAt};
use crate::base::limits::MAX_DISKS;
use crate::board::Position;

impl Scanner<'_> {
    /// As [`Self::pegs_and_runs`], on the board of the rules in force.
    pub(crate) fn position(
        &mut self,
        alphabet: Alphabet,
        spacing: Spacing,
        most: usize,
    ) -> Result<Position, FaultAt> {
        let pegs = self.rules.pegs();
        if pegs == 3 {
            return Ok(self.pegs_and_runs(alphabet, spacing, most)?.into());
        }
        let mut on = Vec::new();
        while on.len() < most && (on.is_empty() || self.continues(spacing)) {
            let mut ahead = self.chars;
            let peg = ahead.next().map(|ch| (ch as usize).wrapping_sub(alphabet.first().into()));
            let Some(peg) =
                peg.filter(|&peg| peg < pegs && (spacing.may_touch() || ends_value(ahead)))
            else {
                break;
            };
            self.pass(1, ahead);
            let is_run = alphabet == Alphabet::Letters
                && self.touches_previous()
                && self.peek() == Some('^');
            let disks = if is_run { self.run_length(MAX_DISKS - on.len())? } else { 1 };
            on.resize(on.len() + disks, peg as u8);
        }
        Ok(Position::new(on, pegs))
    }
}
