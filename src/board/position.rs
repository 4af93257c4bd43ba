//! Where every disk is, on any number of pegs.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{MAX_PEGS, Peg, Rules, State, letter};
use crate::base::error::{Alphabet, Expected, Fault};

/// The peg of every disk, on three to eight pegs. It prints as letters, smallest disk first.
///
/// Pegs are counted from 0. On three pegs it converts from a [`State`].
#[derive(Clone)]
pub struct Position(Storage);

/// Three pegs keep their two bits a disk, which is what makes the classic puzzle fast.
#[derive(Clone)]
enum Storage {
    Three(Arc<State>),
    Many(Arc<Vec<u8>>),
    /// On more than three pegs. An input may ask about thousands of large ones.
    Tower {
        disks: usize,
        peg: u8,
    },
}

impl Position {
    /// How many disks there are.
    #[must_use]
    pub fn disks(&self) -> usize {
        match &self.0 {
            Storage::Three(state) => state.disks(),
            Storage::Many(pegs) => pegs.len(),
            Storage::Tower { disks, .. } => *disks,
        }
    }

    /// The peg that holds `disk`, counted from 1; `None` if there is no such disk.
    #[must_use]
    pub fn peg(&self, disk: usize) -> Option<usize> {
        (1..=self.disks()).contains(&disk).then(|| self.peg_of(disk))
    }

    /// Each disk's peg, smallest disk first.
    pub fn pegs(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator {
        (0..self.disks()).map(|index| self.peg_of(index + 1))
    }

    /// `on` holds each disk's peg, on a board of `pegs` pegs.
    pub(crate) fn new(on: Vec<u8>, pegs: usize) -> Self {
        match pegs {
            3 => on.iter().map(|&peg| Peg::ALL[usize::from(peg)]).collect::<State>().into(),
            _ => Self(Storage::Many(on.into())),
        }
    }

    /// A view of `state` that shares its memory.
    pub(crate) fn of(state: &Arc<State>) -> Self {
        Self(Storage::Three(state.clone()))
    }

    pub(crate) fn tower(disks: usize, peg: usize, pegs: usize) -> Self {
        match pegs {
            3 => State::tower(disks, Peg::ALL[peg]).into(),
            _ => Self(Storage::Tower { disks, peg: peg as u8 }),
        }
    }

    /// The same position, laid out for the board of these `rules`.
    pub(crate) fn on_board(self, rules: Rules) -> Result<Self, Fault> {
        let (pegs, is_wide) = (rules.pegs(), self.state().is_none());
        let used = self.count_by_peg(1..=self.disks()).iter().rposition(|&disks| disks > 0);
        if let Some(peg) = used.filter(|&peg| peg >= pegs) {
            return Err(Fault::Unexpected {
                expected: Expected::Peg(Alphabet::Letters, pegs),
                found: Some(letter(peg).into()),
            });
        }
        Ok(if is_wide == (pegs > 3) {
            self
        } else {
            Self::new(self.pegs().map(|peg| peg as u8).collect(), pegs)
        })
    }

    /// The disks must all be on the first three pegs.
    pub(crate) fn into_state(self) -> State {
        match self.0 {
            Storage::Three(state) => Arc::unwrap_or_clone(state),
            _ => self.pegs().map(|peg| Peg::ALL[peg]).collect(),
        }
    }

    /// The state, if the board has three pegs.
    pub(crate) fn state(&self) -> Option<&Arc<State>> {
        if let Storage::Three(state) = &self.0 { Some(state) } else { None }
    }

    #[inline]
    pub(crate) fn peg_of(&self, disk: usize) -> usize {
        match &self.0 {
            Storage::Three(state) => state.peg_of(disk).index(),
            Storage::Many(pegs) => pegs[disk - 1].into(),
            Storage::Tower { peg, .. } => (*peg).into(),
        }
    }

    /// Puts `disk` on `peg`, at its own height in the pile.
    #[inline]
    pub(crate) fn place(&mut self, disk: usize, peg: usize) {
        match &mut self.0 {
            Storage::Three(state) => Arc::make_mut(state).place(disk, Peg::ALL[peg]),
            Storage::Many(pegs) => Arc::make_mut(pegs)[disk - 1] = peg as u8,
            Storage::Tower { .. } => self.fill(disk..=disk, peg),
        }
    }

    /// Puts a range of disks on `peg`.
    pub(crate) fn fill(&mut self, disks: RangeInclusive<usize>, peg: usize) {
        match &mut self.0 {
            Storage::Three(state) => Arc::make_mut(state).fill(disks, Peg::ALL[peg]),
            Storage::Many(pegs) => {
                Arc::make_mut(pegs)[disks.start() - 1..*disks.end()].fill(peg as u8)
            }
            &mut Storage::Tower { disks: all, peg: own } => {
                self.0 = Storage::Many(vec![own; all].into());
                self.fill(disks, peg);
            }
        }
    }

    /// Puts the smallest `disks` disks where `other`, a position on the same board, has them.
    pub(crate) fn copy_smallest(&mut self, disks: usize, other: &Self) {
        match (&mut self.0, other.state()) {
            (Storage::Three(state), Some(other)) => {
                Arc::make_mut(state).overwrite_smallest(disks, other.words())
            }
            _ => (1..=disks).for_each(|disk| self.place(disk, other.peg_of(disk))),
        }
    }

    pub(crate) fn top(&self, peg: usize) -> Option<usize> {
        self.under(0, peg)
    }

    /// The smallest disk on `peg` that is larger than `disk`.
    pub(crate) fn under(&self, disk: usize, peg: usize) -> Option<usize> {
        match &self.0 {
            Storage::Three(state) => state.under(disk, Peg::from_index(peg)?),
            Storage::Many(pegs) => {
                let index = pegs[disk..].iter().position(|&on| usize::from(on) == peg)?;
                Some(disk + index + 1)
            }
            Storage::Tower { .. } => Some(disk + 1).filter(|&next| self.peg(next) == Some(peg)),
        }
    }

    /// The disks on `peg`, bottom first.
    pub(crate) fn pile(&self, peg: usize) -> impl Iterator<Item = usize> {
        (1..=self.disks()).rev().filter(move |&disk| self.peg_of(disk) == peg)
    }

    /// How many of the given disks are on each peg.
    pub(crate) fn count_by_peg(&self, disks: RangeInclusive<usize>) -> [usize; MAX_PEGS] {
        let mut counts = [0; MAX_PEGS];
        match &self.0 {
            Storage::Three(state) => counts[..3].copy_from_slice(&state.count_by_peg(disks)),
            Storage::Many(pegs) => {
                for &peg in &pegs[disks.start() - 1..*disks.end()] {
                    counts[usize::from(peg) % MAX_PEGS] += 1;
                }
            }
            Storage::Tower { peg, .. } => counts[usize::from(*peg)] = disks.count(),
        }
        counts
    }

    /// The one peg that holds every disk, if there is one.
    pub(crate) fn tower_peg(&self) -> Option<usize> {
        match &self.0 {
            Storage::Three(state) => state.tower_peg().map(Peg::index),
            // A list that equals itself shifted by one is all alike, and memory compares quickly.
            Storage::Many(pegs) if pegs.len() > 1 && pegs[1..] != pegs[..pegs.len() - 1] => None,
            Storage::Many(_) | Storage::Tower { .. } => self.peg(1),
        }
    }

    /// The largest disk that `other`, a position of the same size, has on another peg.
    pub(crate) fn largest_difference(&self, other: &Self) -> Option<usize> {
        match self.state().zip(other.state()) {
            Some((state, other)) => state.largest_difference(other),
            None => (1..=self.disks()).rfind(|&disk| self.peg_of(disk) != other.peg_of(disk)),
        }
    }

    /// The same pegs in the opposite order.
    pub(crate) fn reversed(&self) -> Self {
        match &self.0 {
            Storage::Three(state) => state.reversed().into(),
            Storage::Many(pegs) => {
                Self(Storage::Many(Arc::new(pegs.iter().rev().copied().collect())))
            }
            Storage::Tower { .. } => self.clone(),
        }
    }

    /// Whether [`Self::abbreviated`] leaves letters out.
    pub(crate) fn is_long(&self) -> bool {
        self.disks() > 200
    }

    /// The letters, cut visibly if there are many. The smallest disks, which move most, are kept.
    pub(crate) fn abbreviated(&self) -> String {
        if !self.is_long() {
            return self.to_string();
        }
        let letters = |disks: RangeInclusive<usize>| -> String {
            disks.map(|disk| letter(self.peg_of(disk))).collect()
        };
        format!("{}…{}", letters(1..=160), letters(self.disks() - 19..=self.disks()))
    }

    /// The letters if there are few enough, or else a tower as `A^999999`.
    pub(crate) fn short_text(&self, most_letters: usize) -> Option<String> {
        if self.disks() <= most_letters {
            return Some(self.to_string());
        }
        self.tower_peg().map(|peg| format!("{}^{}", letter(peg), self.disks()))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.disks() == other.disks()
            && match (&self.0, &other.0) {
                (Storage::Three(one), Storage::Three(other)) => one == other,
                (Storage::Many(one), Storage::Many(other)) => one == other,
                (Storage::Tower { .. }, _) | (_, Storage::Tower { .. }) => {
                    self.tower_peg() == other.tower_peg()
                }
                _ => self.pegs().eq(other.pegs()),
            }
    }
}

impl Eq for Position {}

/// Equal positions hash alike, however they are laid out.
impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let tower = self.tower_peg();
        (self.disks(), tower).hash(hasher);
        match &self.0 {
            _ if tower.is_some() => {}
            Storage::Three(state) => state.hash(hasher),
            Storage::Many(pegs) if pegs.iter().any(|&peg| peg > 2) => pegs.hash(hasher),
            _ => self.clone().into_state().hash(hasher),
        }
    }
}

impl From<State> for Position {
    fn from(state: State) -> Self {
        Self::of(&state.into())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Piece by piece: a call for each of ten million letters would hold up the page.
        let mut piece = [0; 1024];
        for first in (0..self.disks()).step_by(piece.len()) {
            let length = piece.len().min(self.disks() - first);
            for (index, byte) in piece[..length].iter_mut().enumerate() {
                *byte = b'A' + self.peg_of(first + index + 1) as u8;
            }
            out.write_str(str::from_utf8(&piece[..length]).unwrap_or_default())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Position({self})")
    }
}
