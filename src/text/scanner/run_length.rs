//! Counts written short: the runs of a state such as `B^2C^3A`, and sizes such as `1e6`.

use super::{Scanner, Spacing, ends_value};
use crate::base::error::{Alphabet, Expected, Fault, FaultAt};
use crate::base::limits::{Limit, MAX_DISKS};
use crate::board::trits::{Trits, WORD};
use crate::board::{Peg, State};
use crate::text::{CharCursor, Literal};

impl Scanner<'_> {
    /// As many pegs as come next with this `spacing`, up to `most`. A letter may be repeated with
    /// `^`, but a digit may not, since `2^3` is a number. Such a run may go past `most`, so that the
    /// caller can name the size.
    pub(crate) fn pegs_and_runs(
        &mut self,
        alphabet: Alphabet,
        spacing: Spacing,
        most: usize,
    ) -> Result<State, FaultAt> {
        // Nothing is reserved ahead: the rest of the text may be thousands of other cases.
        let mut state = State::with_room_for(0);
        self.more_pegs_and_runs(alphabet, spacing, most, &mut state)?;
        Ok(state)
    }

    pub(super) fn more_pegs_and_runs(
        &mut self,
        alphabet: Alphabet,
        spacing: Spacing,
        most: usize,
        state: &mut State,
    ) -> Result<(), FaultAt> {
        self.more_pegs(alphabet, spacing, most, state);
        let mut last_run_end = 0;
        while alphabet == Alphabet::Letters
            && state.disks() > last_run_end
            && self.touches_previous()
            && self.peek() == Some('^')
        {
            // The run's first disk has been read as a plain peg.
            let (peg, before) = (state.peg_of(state.disks()), state.disks() - 1);
            last_run_end = before + self.run_length(MAX_DISKS - before)?;
            fill(state, peg, last_run_end);
            self.more_pegs(alphabet, spacing, most, state);
        }
        Ok(())
    }

    /// Passes `^` and a count, for which there is this much `room` below the limit on disks.
    pub(super) fn run_length(&mut self, room: usize) -> Result<usize, FaultAt> {
        let mut ahead = self.chars;
        ahead.next();
        let digits = ahead;
        let length = capped_number(&mut ahead);
        self.pass(0, ahead);
        match length {
            0 => Err(digits.unexpected(Expected::DiskCount)),
            _ if length > room => Err(Fault::Over(Limit::Disks).at(digits.offset())),
            _ => Ok(length),
        }
    }

    /// As [`Self::disk_count`], but it may be written as `1e6` or `10^6`.
    pub(crate) fn disk_count_or_power(&mut self) -> Result<usize, FaultAt> {
        let (start, mut ahead) = (self.chars, self.chars);
        let disks = match power(&mut ahead) {
            Some(disks) if ends_value(ahead) => disks,
            _ => return self.disk_count(),
        };
        // Even one that is refused is passed, which tells detection that it was understood.
        self.pass(1, ahead);
        match disks {
            0 => Err(start.unexpected(Expected::DiskCount)),
            1..=MAX_DISKS => Ok(disks),
            _ => Err(Fault::Over(Limit::Disks).at(start.offset())),
        }
    }
}

/// Adds disks on `peg` until there are `disks`, by whole words where it can.
fn fill(state: &mut State, peg: Peg, disks: usize) {
    while state.disks() < disks {
        if state.disks().is_multiple_of(WORD) && state.disks() + WORD <= disks {
            state.push_word(Trits::all(peg));
        } else {
            state.push(peg);
        }
    }
}

/// Passes digits until they are past the limit on disks. It is 0 if there are none.
#[inline]
pub(super) fn capped_number(chars: &mut CharCursor<'_>) -> usize {
    let mut number = 0;
    while number <= MAX_DISKS
        && let Some(digit) = chars.next_digit()
    {
        number = number * 10 + (digit as usize - '0' as usize);
    }
    number
}

/// Passes `1e6` or `10^6`. The value saturates, and is 0 for a fraction.
fn power(chars: &mut CharCursor<'_>) -> Option<usize> {
    let start = *chars;
    let base = capped_number(chars);
    match chars.next()? {
        // `1^64` is more likely meant as a run than as one disk.
        '^' if base > 1 => {
            chars.peek().filter(char::is_ascii_digit)?;
            let exponent = capped_number(chars);
            chars.skip_while(|ch| ch.is_ascii_digit());
            Some(base.saturating_pow(exponent as u32))
        }
        'E' | '.' => {
            *chars = start;
            let Literal { digits, exponent, .. } =
                Literal::read(chars).filter(|literal| literal.is_scientific)?;
            let scale = u32::try_from(exponent).map_or(0, |zeros| 10_usize.saturating_pow(zeros));
            Some(capped_number(&mut CharCursor::new(&digits)).saturating_mul(scale))
        }
        _ => None,
    }
}
