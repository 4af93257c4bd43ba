//! What is learnt about a program that lists its moves in its own words, as homework does.

use crate::MAX_TEXT_BYTES;
use crate::cases::input::LONGEST_LIST;

#[derive(Default)]
pub(super) struct Listing {
    /// The length of the longest list that it has printed, in moves and in bytes.
    longest: (usize, usize),
    /// Whether it lists the moves even where they are too many to print. `None` until that is tried.
    pub(super) always: Option<bool>,
}

impl Listing {
    pub(super) fn note(&mut self, moves: usize, bytes: usize) {
        self.longest = self.longest.max((moves, bytes));
    }

    pub(super) fn is_always(&self) -> bool {
        self.always == Some(true)
    }

    /// About how many bytes it takes to list so many `moves`. 0 if it has never listed any.
    pub(super) fn bytes_for(&self, moves: usize) -> usize {
        self.longest.1.checked_div(self.longest.0).unwrap_or(0).saturating_mul(moves)
    }

    /// Whether it has listed moves, and could not list so many within the limits of a test.
    pub(super) fn is_too_long(&self, moves: usize) -> bool {
        self.longest.0 > 0 && (moves > LONGEST_LIST || self.bytes_for(moves) > MAX_TEXT_BYTES / 2)
    }
}
