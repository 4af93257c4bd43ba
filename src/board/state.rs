//! Where every disk is.

use std::fmt::{self, Write};
use std::ops::RangeInclusive;

use super::trits::{Trits, WORD, mask_of_smallest};
use super::{IllegalMove, Move, Peg, Rules};

/// The peg of every disk.
///
/// The disks on a peg can only lie in one order, so every `State` is legal. It prints as letters,
/// smallest disk first, and parses from any spelling that the `state` format takes.
///
/// ```
/// use hanoi_lens::{Peg, State};
///
/// let state: State = "[[5,3],[6,4,1],[7,2]]".parse()?;
/// assert_eq!(state.to_string(), "BCABABC");
/// assert_eq!(state.peg(7), Some(Peg::C));
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct State {
    /// Disk 1 is the lowest bit of the first word. Bits past the last disk hold zero.
    words: Vec<Trits>,
    disks: usize,
}

impl State {
    /// All the disks on one peg.
    #[must_use]
    pub fn tower(disks: usize, peg: Peg) -> Self {
        Self::from_words(vec![Trits::all(peg); disks.div_ceil(WORD)], disks)
    }

    /// How many disks there are.
    #[must_use]
    pub fn disks(&self) -> usize {
        self.disks
    }

    /// The peg that holds `disk`, counted from 1; `None` if there is no such disk.
    #[must_use]
    pub fn peg(&self, disk: usize) -> Option<Peg> {
        (1..=self.disks).contains(&disk).then(|| self.peg_of(disk))
    }

    /// Each disk's peg, smallest disk first.
    pub fn pegs(&self) -> impl DoubleEndedIterator<Item = Peg> + ExactSizeIterator {
        (0..self.disks).map(|index| self.peg_of(index + 1))
    }

    /// The disks on `peg`, bottom first.
    ///
    /// ```
    /// use hanoi_lens::{Peg, State};
    ///
    /// let state: State = "BCABABC".parse()?;
    /// assert_eq!(state.pile(Peg::B).collect::<Vec<_>>(), [6, 4, 1]);
    /// # Ok::<(), hanoi_lens::Error>(())
    /// ```
    pub fn pile(&self, peg: Peg) -> impl DoubleEndedIterator<Item = usize> {
        (1..=self.disks).rev().filter(move |&disk| self.peg_of(disk) == peg)
    }

    /// The smallest disk on `peg`; `None` if the peg is empty.
    ///
    /// ```
    /// use hanoi_lens::{Peg, State};
    ///
    /// let state: State = "CAA".parse()?;
    /// assert_eq!(Peg::ALL.map(|peg| state.top(peg)), [Some(2), None, Some(1)]);
    /// # Ok::<(), hanoi_lens::Error>(())
    /// ```
    #[must_use]
    pub fn top(&self, peg: Peg) -> Option<usize> {
        self.under(0, peg)
    }

    /// Moves the top disk of `from` onto `to`, under the classic rules.
    ///
    /// ```
    /// use hanoi_lens::{IllegalMove, Peg, State};
    ///
    /// let mut state = State::tower(3, Peg::A);
    /// assert_eq!(state.play(Peg::A, Peg::C)?.disk, 1);
    ///
    /// let refusal = state.play(Peg::A, Peg::C).unwrap_err();
    /// assert!(matches!(refusal, IllegalMove::LargerOnSmaller { smaller: 1, .. }));
    /// assert_eq!(refusal.to_string(), "larger on smaller: disk 2 from A cannot go on disk 1 on C");
    /// assert_eq!(state.to_string(), "CAA");
    /// # Ok::<(), IllegalMove>(())
    /// ```
    ///
    /// # Errors
    /// If the move breaks a rule. The state is then unchanged.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        let top = |peg| self.top(Peg::ALL[peg]);
        let step = Rules::CLASSIC
            .legal_move(None, (from.index(), to.index()), top)
            .map_err(|violation| IllegalMove::new(&violation, from, to))?;
        self.place(step.disk, to);
        Ok(Move { disk: step.disk, from, to })
    }

    pub(crate) fn from_words(mut words: Vec<Trits>, disks: usize) -> Self {
        words.resize(disks.div_ceil(WORD), Trits::default());
        if let Some(last) = words.last_mut() {
            *last = last.only(mask_of_smallest(disks, (disks - 1) / WORD));
        }
        Self { words, disks }
    }

    pub(crate) fn words(&self) -> &[Trits] {
        &self.words
    }

    #[inline]
    pub(crate) fn peg_of(&self, disk: usize) -> Peg {
        self.words[(disk - 1) / WORD].peg((disk - 1) % WORD)
    }

    /// Puts `disk` on `peg`, at its own height in the pile.
    #[inline]
    pub(crate) fn place(&mut self, disk: usize, peg: Peg) {
        let word = &mut self.words[(disk - 1) / WORD];
        *word = word.with(Trits::all(peg), 1 << ((disk - 1) % WORD));
    }

    /// Adds a new largest disk.
    #[inline]
    pub(crate) fn push(&mut self, peg: Peg) {
        if self.disks.is_multiple_of(WORD) {
            self.words.push(Trits::default());
        }
        self.disks += 1;
        self.place(self.disks, peg);
    }

    /// Adds 64 new largest disks to a state that fills its words.
    #[inline]
    pub(crate) fn push_word(&mut self, word: Trits) {
        debug_assert!(self.disks.is_multiple_of(WORD));
        self.words.push(word);
        self.disks += WORD;
    }

    pub(crate) fn with_room_for(disks: usize) -> Self {
        Self { words: Vec::with_capacity(disks.div_ceil(WORD)), disks: 0 }
    }

    /// Takes the pegs of the smallest `disks` disks from `words`.
    pub(crate) fn overwrite_smallest(&mut self, disks: usize, words: &[Trits]) {
        for (index, (word, &new)) in self.words.iter_mut().zip(words).enumerate() {
            *word = word.with(new, mask_of_smallest(disks, index));
        }
    }

    /// Puts a range of disks on `peg`.
    pub(crate) fn fill(&mut self, disks: RangeInclusive<usize>, peg: Peg) {
        let (below, last) = (disks.start() - 1, *disks.end());
        for index in below / WORD..last.div_ceil(WORD) {
            let inside = mask_of_smallest(last, index) & !mask_of_smallest(below, index);
            self.words[index] = self.words[index].with(Trits::all(peg), inside);
        }
    }

    /// The smallest disk on `peg` that is larger than `disk`.
    pub(crate) fn under(&self, disk: usize, peg: Peg) -> Option<usize> {
        (disk / WORD..self.words.len()).find_map(|index| {
            let inside = mask_of_smallest(self.disks, index) & !mask_of_smallest(disk, index);
            let bits = self.words[index].mask_of(peg) & inside;
            (bits != 0).then(|| index * WORD + bits.trailing_zeros() as usize + 1)
        })
    }

    /// How many of the given disks are on each peg.
    pub(crate) fn count_by_peg(&self, disks: RangeInclusive<usize>) -> [usize; 3] {
        let (below, last) = (disks.start() - 1, *disks.end());
        let (mut on_b, mut on_c) = (0, 0);
        for index in below / WORD..last.div_ceil(WORD) {
            let word = self.words[index]
                .only(mask_of_smallest(last, index) & !mask_of_smallest(below, index));
            on_b += word.ones.count_ones() as usize;
            on_c += word.twos.count_ones() as usize;
        }
        [last - below - on_b - on_c, on_b, on_c]
    }

    /// The same pegs in the opposite order.
    pub(crate) fn reversed(&self) -> Self {
        let padding = self.words.len() * WORD - self.disks;
        let word = |index: usize| {
            let (high, low) = (
                self.words[index],
                index.checked_sub(1).map(|below| self.words[below]).unwrap_or_default(),
            );
            let plane = |high: u64, low: u64| {
                (((u128::from(high) << WORD | u128::from(low)) >> (WORD - padding)) as u64)
                    .reverse_bits()
            };
            Trits { ones: plane(high.ones, low.ones), twos: plane(high.twos, low.twos) }
        };
        Self::from_words((0..self.words.len()).rev().map(word).collect(), self.disks)
    }

    /// The one peg that holds every disk, if there is one.
    pub(crate) fn tower_peg(&self) -> Option<Peg> {
        let peg = self.peg(1)?;
        let (tower, whole_words) = (Trits::all(peg), self.disks / WORD);
        let (whole, last) = self.words.split_at(whole_words);
        let is_tower = whole.iter().all(|word| word.differences(tower) == 0)
            && last
                .iter()
                .all(|&word| word == tower.only(mask_of_smallest(self.disks, whole_words)));
        is_tower.then_some(peg)
    }

    /// The largest disk that `other`, a state of the same size, has on another peg.
    pub(crate) fn largest_difference(&self, other: &Self) -> Option<usize> {
        let by_word = self.words.iter().zip(&other.words).map(|(a, b)| a.differences(*b));
        let (index, bits) = by_word.enumerate().rfind(|&(_, bits)| bits != 0)?;
        Some(index * WORD + bits.ilog2() as usize + 1)
    }
}

/// Collects pegs given smallest disk first.
impl FromIterator<Peg> for State {
    fn from_iter<I: IntoIterator<Item = Peg>>(pegs: I) -> Self {
        let mut state = Self::with_room_for(0);
        pegs.into_iter().for_each(|peg| state.push(peg));
        state
    }
}

impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pegs().try_for_each(|peg| out.write_char(peg.letter()))
    }
}

impl fmt::Debug for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "State({self})")
    }
}
