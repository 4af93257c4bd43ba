//! A set of pegs.

use bitflags::bitflags;

bitflags! {
    /// Some of a board's pegs.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct PegSet: u8 {
        // A peg is known by its number, which is that of its bit.
        const _ = !0;
    }
}

impl PegSet {
    /// Every peg of a board that has so many.
    #[inline]
    pub(crate) fn of_board(pegs: usize) -> Self {
        Self::from_bits_retain(u8::MAX >> (u8::BITS as usize - pegs))
    }

    #[inline]
    fn only(peg: usize) -> Self {
        Self::from_bits_retain(1 << peg)
    }

    #[inline]
    pub(crate) fn has(self, peg: usize) -> bool {
        self.contains(Self::only(peg))
    }

    #[inline]
    pub(crate) fn without(self, peg: usize) -> Self {
        self - Self::only(peg)
    }

    pub(crate) fn len(self) -> usize {
        self.bits().count_ones() as usize
    }

    /// Lowest first.
    #[inline]
    pub(crate) fn pegs(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let lowest = self.bits().trailing_zeros() as usize;
            self = self.without(lowest);
            Some(lowest)
        })
    }
}
