//! Numbers, names and words, and the record of them that may be one move.

use super::super::vocabulary::Sense;
use super::marks::Marks;

/// The value of a number that is signed, fractional, padded or very large: it is no peg or disk.
pub(super) const ODD_NUMBER: u32 = u32::MAX - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    /// A lone letter, or a word that may name a peg.
    Name,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    /// The number, the letter's code, or a hash of the word.
    pub(super) value: u32,
    pub(super) sense: Sense,
    /// The punctuation before it.
    pub(super) gap: Marks,
    pub(super) offset: usize,
    pub(super) end: usize,
    pub(super) is_lower_case: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub(super) tokens: Vec<Token>,
    /// All of its punctuation, that at either end included.
    pub(super) marks: Marks,
}

pub(super) fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(5) ^ value).wrapping_mul(0x9E37_79B9)
}

impl Record {
    /// The same for two records that one `print` made: only their numbers and names differ.
    pub(super) fn key(&self) -> u32 {
        self.tokens.iter().enumerate().fold(1, |hash, (index, token)| {
            mix(mix(hash, token.mould()), if index == 0 { 0 } else { token.gap.into() })
        })
    }

    /// The same for the lines of a board, which hold any number of numbers.
    pub(super) fn skeleton(&self) -> u32 {
        let others = self.tokens.iter().filter(|token| token.kind != Kind::Number);
        others.fold(1, |hash, token| mix(hash, token.mould()))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = u32> + Clone {
        self.tokens.iter().filter(|token| token.kind == Kind::Word).map(|token| token.value)
    }

    pub(super) fn is_numbers(&self) -> bool {
        self.tokens.iter().all(|token| token.kind == Kind::Number)
    }

    pub(super) fn says(&self, sense: Sense) -> bool {
        self.tokens.iter().any(|token| token.sense == sense)
    }
}

impl Token {
    /// A word itself, or only the kind of a number or a name.
    pub(super) fn mould(&self) -> u32 {
        if self.kind == Kind::Word { self.value } else { self.kind as u32 }
    }
}
