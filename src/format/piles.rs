//! Turning a list of disks for each peg into a position, for every format that writes piles.

use std::hint::select_unpredictable;

use crate::base::error::{Expected, Fault, FaultAt, Items, line_of};
use crate::base::limits::{Limit, MAX_DISKS};
use crate::board::trits::{Trits, WORD, mask_of_smallest};
use crate::board::{Position, State};
use crate::text::{InputNote, Scanner};

/// A batch of a pile's disks is placed at once if it lies within this many words.
const GATHERED_WORDS: usize = 32;

/// The disks read so far, on a board of up to `PEGS` pegs. They become a [`Position`] once each has
/// been seen exactly once.
pub(super) struct Piles<'a, const PEGS: usize> {
    /// For each 64 disks and each peg: a bit for each disk that is there.
    words: Vec<[u64; PEGS]>,
    /// N, if the input states it.
    disks: Option<usize>,
    /// What the input calls the smallest disk: 1 or 0. Errors use the input's numbers.
    smallest: usize,
    /// Where each pile began, for finding a disk's first mention again.
    starts: [Option<Scanner<'a>>; PEGS],
    has_descent: bool,
    /// The first disk that was listed after a smaller one.
    first_ascent: Option<FaultAt>,
}

impl<'a> Piles<'a, 3> {
    /// Three lines of `count disk disk …`.
    pub(super) fn counted(scan: &mut Scanner<'a>, disks: Option<usize>) -> Result<Self, FaultAt> {
        let mut piles = Self::new(disks);
        let most = disks.unwrap_or(MAX_DISKS);
        for peg in 0..3 {
            scan.expect_line_break();
            let size = scan.number(0..=most, Expected::PileSize { most })?;
            piles.read_exactly(scan, peg, size)?;
        }
        Ok(piles)
    }
}

impl<'a, const PEGS: usize> Piles<'a, PEGS> {
    pub(super) fn new(disks: Option<usize>) -> Self {
        let words = vec![[0; PEGS]; disks.unwrap_or(0).div_ceil(WORD)];
        Self {
            words,
            disks,
            smallest: 1,
            starts: [const { None }; PEGS],
            has_descent: false,
            first_ascent: None,
        }
    }

    /// For an input that calls the smallest disk 0, and does not state N.
    pub(super) fn from_zero() -> Self {
        Self { smallest: 0, ..Self::new(None) }
    }

    pub(super) fn has_pile(&self, peg: usize) -> bool {
        self.starts[peg].is_some()
    }

    pub(super) fn read_exactly(
        &mut self,
        scan: &mut Scanner<'a>,
        peg: usize,
        size: usize,
    ) -> Result<(), FaultAt> {
        match self.read(scan, peg, size)? {
            found if found < size => {
                Err(scan.cut_short(Items::Disks, size, found, self.expected()))
            }
            _ => Ok(()),
        }
    }

    /// Reads disks onto `peg` while numbers come, up to `most`, and returns how many there were.
    pub(super) fn read(
        &mut self,
        scan: &mut Scanner<'a>,
        peg: usize,
        most: usize,
    ) -> Result<usize, FaultAt> {
        self.starts[peg] = Some(scan.clone());
        let (mut found, mut top) = (0, None);
        while found < most && scan.peek().is_some_and(|ch| ch.is_ascii_digit()) {
            let offset = scan.offset();
            let disk = scan.number(self.smallest..=self.largest_allowed(), self.expected())?;
            found += 1;
            match self.place(disk, peg) {
                Err(Fault::DiskTwice { .. }) if scan.skips_repeated_disks => continue,
                placed => placed.map_err(|fault| fault.at(offset))?,
            }
            if top > Some(disk) {
                self.has_descent = true;
            } else if let Some(smaller) = top {
                self.first_ascent
                    .get_or_insert(Fault::LargerOnSmaller { larger: disk, smaller }.at(offset));
            }
            let top = top.insert(disk);
            let mut room = most - found;
            found += scan.numbers_simd(&mut |disks| {
                let disks = &disks[..disks.len().min(room)];
                let is_placed = self.place_descending(disks, peg, top);
                let placed = if is_placed { disks.len() } else { self.place_fast(disks, peg, top) };
                room -= placed;
                placed
            });
        }
        Ok(found)
    }

    /// The hot loop, for a pile that runs largest first. It places all of `disks`, or none if the
    /// plain path has anything to report or remember about them.
    ///
    /// Such disks all differ, and those of one word come together. So each word's bits are gathered
    /// without a branch, which would be mispredicted at every word, and then checked once.
    #[inline(never)]
    fn place_descending(&mut self, disks: &[u32], peg: usize, top: &mut usize) -> bool {
        let &[first, .., last] = disks else { return false };
        let descends = disks.windows(2).fold(true, |all, pair| all & (pair[0] > pair[1]));
        if !(self.has_descent && descends && (first as usize) < *top && last > 0) {
            return false;
        }
        let word_of = |disk: u32| (disk as usize - self.smallest) / WORD;
        let words = word_of(last)..=word_of(first);
        if words.end() - words.start() >= GATHERED_WORDS {
            return false;
        }
        let (mut gathered, mut previous, mut bits) = ([0; GATHERED_WORDS], *words.end(), 0_u64);
        for &disk in disks {
            let word = word_of(disk);
            bits = select_unpredictable(word == previous, bits, 0)
                | 1 << ((disk as usize - self.smallest) % WORD);
            (gathered[word % GATHERED_WORDS], previous) = (bits, word);
        }
        if words.clone().any(|word| seen(&self.words[word]) & gathered[word % GATHERED_WORDS] != 0)
        {
            return false;
        }
        words.for_each(|word| self.words[word][peg] |= gathered[word % GATHERED_WORDS]);
        *top = last as usize;
        true
    }

    /// As the plain path, in any order. It stops before any disk that the plain path must report or remember: one out
    /// of range, one seen before, the first ascent or the first descent. Returns how many it placed.
    #[inline(never)]
    fn place_fast(&mut self, disks: &[u32], peg: usize, top: &mut usize) -> usize {
        let largest = self.largest_allowed().min(self.words.len() * WORD);
        let (words, mut below) = (self.words.as_mut_slice(), *top);
        let (may_descend, may_ascend) = (self.has_descent, self.first_ascent.is_some());
        let (smallest, mut placed) = (self.smallest, 0);
        while placed < disks.len() {
            let disk = disks[placed] as usize;
            let index = disk.wrapping_sub(smallest);
            if index >= largest || !(if disk < below { may_descend } else { may_ascend }) {
                break;
            }
            let (word, bit) = (&mut words[index / WORD], 1 << (index % WORD));
            if seen(word) & bit != 0 {
                break;
            }
            word[peg] |= bit;
            (below, placed) = (disk, placed + 1);
        }
        *top = below;
        placed
    }

    fn largest_allowed(&self) -> usize {
        self.disks.unwrap_or(MAX_DISKS)
    }

    fn expected(&self) -> Expected {
        Expected::Disk {
            smallest: self.smallest,
            largest: self.largest_allowed() - 1 + self.smallest,
        }
    }

    fn place(&mut self, disk: usize, peg: usize) -> Result<(), Fault> {
        let smaller_disks = disk - self.smallest;
        if smaller_disks == MAX_DISKS {
            return Err(Fault::Over(Limit::Disks));
        }
        let (index, bit) = (smaller_disks / WORD, 1 << (smaller_disks % WORD));
        if index >= self.words.len() {
            self.words.resize(index + 1, [0; PEGS]);
        }
        if let Some(earlier) = self.words[index].iter().position(|pile| pile & bit != 0) {
            return Err(self.listed_twice(disk, earlier));
        }
        self.words[index][peg] |= bit;
        Ok(())
    }

    /// The fault of meeting a `disk` that is already in `pile`.
    fn listed_twice(&self, disk: usize, pile: usize) -> Fault {
        let mut scan = self.starts[pile].clone().expect("a pile that has a disk has been read");
        let mut first_offset = scan.offset();
        while scan.number(0..=MAX_DISKS, Expected::Number).is_ok_and(|other| other != disk) {
            first_offset = scan.offset();
        }
        let first_line = line_of(scan.chars().text(), first_offset);
        Fault::DiskTwice { disk, first_line, first_offset }
    }

    pub(super) fn are_largest_first(&self) -> bool {
        self.first_ascent.is_none()
    }

    /// The position, if the piles all run largest first, or all smallest first.
    pub(super) fn in_order(mut self, scan: &mut Scanner<'_>) -> Result<Position, FaultAt> {
        match self.first_ascent.take() {
            Some(ascent) if self.has_descent => return Err(ascent),
            Some(_) => scan.note(InputNote::PilesSmallestFirst),
            None => {}
        }
        self.in_any_order(scan)
    }

    /// The position in which each pile is sorted.
    pub(super) fn in_any_order(self, scan: &Scanner<'_>) -> Result<Position, FaultAt> {
        let highest = self
            .words
            .last()
            .map_or(0, |word| self.words.len() * WORD - seen(word).leading_zeros() as usize);
        let largest = self.disks.unwrap_or(highest);
        if largest == 0 {
            return Err(scan.unexpected(self.expected()));
        }
        for (index, word) in self.words.iter().enumerate() {
            let absent = !seen(word) & mask_of_smallest(largest, index);
            if absent != 0 {
                let (smallest, largest) = (self.smallest, largest - 1 + self.smallest);
                let disk = index * WORD + absent.trailing_zeros() as usize + smallest;
                return Err(scan.after_previous(Fault::DiskAbsent { disk, smallest, largest }));
            }
        }
        if PEGS == 3 {
            let words = self.words.iter().map(|word| Trits { ones: word[1], twos: word[2] });
            return Ok(State::from_words(words.collect(), largest).into());
        }
        let peg_of = |index: usize| {
            let word = &self.words[index / WORD];
            word.iter().position(|pile| pile >> (index % WORD) & 1 == 1).unwrap_or_default() as u8
        };
        Ok(Position::new((0..largest).map(peg_of).collect(), scan.rules.pegs()))
    }
}

/// Which of 64 disks are on any peg.
#[inline(always)]
fn seen<const PEGS: usize>(word: &[u64; PEGS]) -> u64 {
    word.iter().fold(0, |seen, pile| seen | pile)
}
