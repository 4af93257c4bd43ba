//! Long runs of pegs and of numbers, which go by the vector paths wherever they are evenly spaced.

use super::simd::{self, FixedStride};
use super::{Scanner, ends_value};
use crate::base::error::{Alphabet, Expected, Fault, FaultAt, Items};
use crate::board::trits::WORD;
use crate::board::{Peg, State};

/// What may stand between the pegs of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spacing {
    /// Nothing: `2312`.
    Packed,
    /// Blanks, on one line.
    Row,
    /// A line break.
    Column,
    /// Blanks or line breaks.
    Apart,
    /// Blanks, line breaks or nothing.
    Free,
}

impl Spacing {
    pub(super) fn may_touch(self) -> bool {
        matches!(self, Self::Packed | Self::Free)
    }
}

impl Scanner<'_> {
    /// Offers `take` the evenly spaced numbers that come next, batch by batch, until it takes only
    /// some of a batch. Returns how many it took.
    pub(crate) fn numbers_simd(&mut self, take: &mut dyn FnMut(&[u32]) -> usize) -> usize {
        let bytes = self.chars.rest().as_bytes();
        let Some(pattern) = FixedStride::of(bytes) else { return 0 };
        let (mut groups, mut taken) = ([[0; 4]; 32], 0);
        loop {
            let filled = pattern.read(&bytes[taken * pattern.stride..], &mut groups);
            let more = take(groups[..filled].as_flattened());
            taken += more;
            if more < groups.as_flattened().len() {
                break;
            }
        }
        if taken > 0 {
            self.pass(
                taken,
                self.chars.at(self.offset() + (taken - 1) * pattern.stride + pattern.digits),
            );
        }
        taken
    }

    /// Exactly `disks` pegs.
    pub(crate) fn state(
        &mut self,
        alphabet: Alphabet,
        spacing: Spacing,
        disks: usize,
    ) -> Result<State, FaultAt> {
        let offset = self.offset();
        // N is only a claim, so the room is no more than the text could fill.
        let mut state = State::with_room_for(disks.min(self.chars.rest().len()));
        self.more_pegs_and_runs(alphabet, spacing, disks, &mut state)?;
        if state.disks() > disks {
            return Err(Fault::SizeMismatch { start: disks, goal: state.disks() }.at(offset));
        }
        if state.disks() < disks {
            return Err(self.cut_short(
                Items::Pegs,
                disks,
                state.disks(),
                Expected::Peg(alphabet, 3),
            ));
        }
        Ok(state)
    }

    /// Adds to `state` the pegs that come next with this `spacing`, until it has `most`.
    pub(super) fn more_pegs(
        &mut self,
        alphabet: Alphabet,
        spacing: Spacing,
        most: usize,
        state: &mut State,
    ) {
        while state.disks() < most && (state.disks() == 0 || self.continues(spacing)) {
            if state.disks().is_multiple_of(WORD) && self.pegs_simd(alphabet, spacing, most, state)
            {
                continue;
            }
            let mut ahead = self.chars;
            let index = ahead.next().map(|ch| (ch as usize).wrapping_sub(alphabet.first().into()));
            match index.and_then(|index| Peg::ALL.get(index)) {
                Some(&peg) if spacing.may_touch() || ends_value(ahead) => state.push(peg),
                _ => break,
            }
            self.pass(1, ahead);
        }
    }

    /// Whether the next value stands where a run with this `spacing` would go on.
    pub(crate) fn continues(&self, spacing: Spacing) -> bool {
        match spacing {
            Spacing::Packed => self.touches_previous(),
            Spacing::Row => !self.starts_line,
            Spacing::Column => self.starts_line,
            Spacing::Apart | Spacing::Free => true,
        }
    }

    /// Adds whole words of evenly spaced pegs to `state`, and says whether there were any.
    fn pegs_simd(
        &mut self,
        alphabet: Alphabet,
        spacing: Spacing,
        most: usize,
        state: &mut State,
    ) -> bool {
        let bytes = self.chars.rest().as_bytes();
        let separator = match (bytes.get(1), spacing) {
            (Some(&gap @ (b' ' | b',' | b'\t')), Spacing::Row | Spacing::Apart | Spacing::Free)
            | (Some(&gap @ b'\n'), Spacing::Column | Spacing::Apart | Spacing::Free) => Some(gap),
            _ if spacing.may_touch() => None,
            _ => return false,
        };
        let (gap, mut taken) = (usize::from(separator.is_some()), 0);
        while state.disks() + WORD <= most {
            let rest = &bytes[taken * (1 + gap)..];
            let Some(word) = separator.map_or_else(
                || simd::packed_pegs(rest, alphabet.first()),
                |separator| simd::spaced_pegs(rest, alphabet.first(), separator),
            ) else {
                break;
            };
            state.push_word(word);
            taken += WORD;
        }
        if taken > 0 {
            self.pass(taken, self.chars.at(self.offset() + taken * (1 + gap) - gap));
        }
        taken > 0
    }
}
