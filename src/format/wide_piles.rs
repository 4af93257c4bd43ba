//! Piles on a board of more than three pegs.

use crate::base::error::{Expected, Fault, FaultAt, line_of};
use crate::base::limits::MAX_DISKS;
use crate::board::Position;
use crate::text::{InputNote, Scanner};

const NOWHERE: u8 = u8::MAX;

/// Each disk's peg, by the number that the input gives it.
#[derive(Default)]
pub(super) struct WidePiles {
    on: Vec<u8>,
    /// Where each peg's pile begins.
    starts: [Option<usize>; 8],
    has_descent: bool,
    first_ascent: Option<FaultAt>,
}

impl WidePiles {
    pub(super) fn has_pile(&self, peg: usize) -> bool {
        self.starts[peg].is_some()
    }

    pub(super) fn read(&mut self, scan: &mut Scanner<'_>, peg: usize) -> Result<(), FaultAt> {
        self.starts[peg] = Some(scan.offset());
        let mut below = None;
        while scan.peek().is_some_and(|ch| ch.is_ascii_digit()) {
            let offset = scan.offset();
            let disk =
                scan.number(0..=MAX_DISKS, Expected::Disk { smallest: 1, largest: MAX_DISKS })?;
            self.on.resize(self.on.len().max(disk + 1), NOWHERE);
            if let Some(&Some(start)) = self.starts.get(usize::from(self.on[disk])) {
                return Err(Fault::DiskTwice {
                    disk,
                    first_line: line_of(scan.chars().text(), start),
                }
                .at(offset));
            }
            self.on[disk] = peg as u8;
            match below.replace(disk) {
                Some(smaller) if smaller < disk => {
                    _ = self
                        .first_ascent
                        .get_or_insert(Fault::LargerOnSmaller { larger: disk, smaller }.at(offset))
                }
                larger => self.has_descent |= larger.is_some(),
            }
        }
        Ok(())
    }

    /// The position, if the piles all run largest first, or all smallest first.
    pub(super) fn in_order(mut self, scan: &mut Scanner<'_>) -> Result<Position, FaultAt> {
        match self.first_ascent {
            Some(ascent) if self.has_descent => return Err(ascent),
            Some(_) => scan.note(InputNote::PilesSmallestFirst),
            None => {}
        }
        let largest =
            self.on.len().checked_sub(1).ok_or_else(|| scan.unexpected(Expected::State))?;
        let smallest = usize::from(self.on[0] == NOWHERE);
        if smallest == 0 {
            scan.note(InputNote::DisksFromZero);
        }
        match (smallest..=largest).find(|&disk| self.on[disk] == NOWHERE) {
            Some(disk) => Err(scan.after_previous(Fault::DiskAbsent { disk, smallest, largest })),
            None => Ok(Position::new(self.on.split_off(smallest), scan.rules.pegs())),
        }
    }
}
