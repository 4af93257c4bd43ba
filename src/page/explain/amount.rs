//! Numbers for table cells: exact while they are short, and in powers of two beyond.

use crate::base::count::Count;
use crate::board::trits::{WORD, mask_of_smallest};

/// Powers of two below this exponent are written out.
const PLAIN_POWERS: usize = 40;

/// What `disk` adds to a cost.
pub(super) fn weight(disk: usize) -> String {
    match disk - 1 {
        exponent @ ..PLAIN_POWERS => (1_u64 << exponent).to_string(),
        exponent => format!("2^{exponent}"),
    }
}

/// The moves of a tower of this many disks.
pub(super) fn tower_moves(disks: usize) -> String {
    match disks {
        ..PLAIN_POWERS => ((1_u64 << disks) - 1).to_string(),
        _ => format!("2^{disks} − 1"),
    }
}

/// The lowest `bits` binary digits of a count, read in place.
#[derive(Clone, Copy)]
pub(super) struct Amount<'a> {
    pub(super) count: &'a Count,
    pub(super) bits: usize,
    /// Whether each of those digits is flipped, which turns moves left into moves made.
    pub(super) is_flipped: bool,
}

impl<'a> Amount<'a> {
    pub(super) fn whole(count: &'a Count) -> Self {
        Self { count, bits: count.bits(), is_flipped: false }
    }

    fn word(self, index: usize) -> u128 {
        let word = self.count.word(index);
        (if self.is_flipped { !word } else { word } & mask_of_smallest(self.bits, index)).into()
    }

    /// The amount with one `added`, or none.
    pub(super) fn plus(self, added: u8) -> String {
        self.spelled(added, true)
    }

    /// As a multiple of a power of two, even if it would fit.
    pub(super) fn rounded(self) -> String {
        self.spelled(0, false)
    }

    fn spelled(self, added: u8, may_be_exact: bool) -> String {
        // A whole sub-tower and the disk under it.
        if added == 1 && self.count.lowest_bits(self.bits).successor().bits() > self.bits {
            return weight(self.bits + 1);
        }
        let partial = Some(self.bits / WORD).filter(|&index| self.word(index) != 0);
        let top =
            partial.or_else(|| self.count.highest_mixed_word(self.bits / WORD, self.is_flipped));
        let top = top.unwrap_or(0).max(1);
        let leading = self.word(top) << WORD | self.word(top - 1);
        match leading.checked_add(added.into()) {
            Some(exact) if top == 1 && exact.is_power_of_two() => {
                weight(exact.ilog2() as usize + 1)
            }
            Some(exact) if top == 1 && may_be_exact => exact.to_string(),
            _ => {
                let hundredths = ((leading >> (leading.ilog2() - 16)) * 100) >> 16;
                let exponent = (top - 1) * WORD + leading.ilog2() as usize;
                format!("≈1.{:02}×2^{exponent}", hundredths - 100)
            }
        }
    }
}
