//! What an answer's entries mean: moves, and numbers that stand alone.
//!
//! Whether pegs count from 0, and whether a first column numbers the disks or the steps, show only
//! in the list as a whole. So it is read twice, once to survey it and once to play it, and never
//! stored.

use super::entry::{Entry, Item, Role, Token};
use super::lines::Lines;
use crate::error::{Expected, Fault, Snag};
use crate::limits::{Limit, MAX_CASES, MAX_LISTED_MOVES};
use crate::peg::Peg;
use crate::text::Glyphs;

/// A move as the user wrote it, which may break any rule.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    pub(super) offset: usize,
    pub(super) disk: Option<usize>,
    /// The offset of a peg that does not exist is the error.
    pub(super) from: Result<Peg, usize>,
    pub(super) to: Result<Peg, usize>,
}

enum Meaning {
    Move {
        number: Option<Item>,
        from: Item,
        to: Item,
    },
    /// A stated answer, at this offset.
    Value(usize),
    /// A number among other words. It is the answer only if nothing else is: `The result is 47`,
    /// but not `Process finished with exit code 0`.
    Mention(usize),
    Prose,
}

/// A surveyed answer.
pub(super) struct Answer<'a> {
    pub(super) text: &'a str,
    lines: Lines<'a>,
    pub(super) moves: usize,
    /// Where each value outside a move is.
    pub(super) values: Vec<usize>,
    /// Where the last move's two values are, if they are bare numbers: `3 47` may be no move.
    pub(super) bare_pair: Option<[usize; 2]>,
    /// The number of peg A.
    first_peg: usize,
    numbers_steps: bool,
}

impl<'a> Answer<'a> {
    pub(super) fn survey(text: &'a str) -> Result<Self, Snag> {
        let start = Lines::new(text);
        let mut lines = start.clone();
        let (mut moves, mut values, mut bare_pair) = (0, Vec::new(), None);
        let (mut first_peg, mut names_disks, mut counts_up) = (None, false, true);
        let (mut mentions, mut value_after_moves) = (Vec::new(), None);
        while let Some(entry) = lines.next()? {
            match meaning(entry, text)? {
                Meaning::Prose => {}
                Meaning::Mention(offset) => {
                    mentions.extend(Some(offset).filter(|_| mentions.len() < MAX_CASES))
                }
                Meaning::Value(_) if values.len() == MAX_CASES => {
                    return Err(Fault::Over(Limit::Cases).at(entry.items[0].offset));
                }
                Meaning::Value(offset) => {
                    values.push(offset);
                    value_after_moves = value_after_moves.or(Some(offset).filter(|_| moves > 0));
                }
                Meaning::Move { number, from, to } => {
                    if let Some(stray) = value_after_moves {
                        return Err(Glyphs::new(text).at(stray).unexpected(Expected::Move));
                    }
                    if moves == MAX_LISTED_MOVES {
                        return Err(Fault::Over(Limit::ListedMoves).at(entry.items[0].offset));
                    }
                    if moves == 0 {
                        // Only the last value before a list is its count. A console echoes N above it.
                        values.drain(..values.len().saturating_sub(1));
                    }
                    moves += 1;
                    names_disks |= number.is_some();
                    counts_up &= number.is_some_and(|item| {
                        item.token == Token::Small(moves) && item.role != Role::Disk
                    });
                    // The first 0 or 3 settles the numbering, and makes the other no peg.
                    first_peg = first_peg.or_else(|| {
                        [from, to].iter().find_map(|peg| match peg.token {
                            Token::Small(0) => Some(0),
                            Token::Small(3) => Some(1),
                            _ => None,
                        })
                    });
                    let is_bare = number.is_none() && !entry.has_words && !to.is_letter();
                    bare_pair = is_bare.then_some([from.offset, to.offset]);
                }
            }
        }
        if moves == 0 && values.is_empty() {
            values = mentions;
        }
        let first_peg = first_peg.unwrap_or(usize::from(!(start.is_named_list && names_disks)));
        // No shortest list moves disks 1, 2 and 3 in a row.
        let numbers_steps = counts_up && moves >= 3;
        Ok(Self { text, lines: start, moves, values, bare_pair, first_peg, numbers_steps })
    }

    pub(super) fn written_moves(&self) -> impl Iterator<Item = Written> {
        let mut lines = self.lines.clone();
        std::iter::from_fn(move || {
            // The survey has already reported anything unreadable.
            while let Ok(Some(entry)) = lines.next() {
                if let Ok(Meaning::Move { number, from, to }) = meaning(entry, self.text) {
                    let disk =
                        number.filter(|_| !self.numbers_steps).map(|item| match item.token {
                            Token::Small(disk) => disk,
                            _ => 0,
                        });
                    return Some(Written {
                        offset: entry.items[0].offset,
                        disk,
                        from: self.peg(from),
                        to: self.peg(to),
                    });
                }
            }
            None
        })
    }

    fn peg(&self, item: Item) -> Result<Peg, usize> {
        let index = match item.token {
            Token::Small(number) => number.wrapping_sub(self.first_peg),
            Token::Letter(letter) => letter as usize - 'A' as usize,
            Token::Other => usize::MAX,
        };
        Peg::ALL.get(index).copied().ok_or(item.offset)
    }
}

fn meaning(entry: &Entry, text: &str) -> Result<Meaning, Snag> {
    let is_letter = Item::is_letter;
    let is_disk = |item: &Item| item.role == Role::Disk;
    let unreadable = || Err(Glyphs::new(text).at(entry.items[0].offset).unexpected(Expected::Move));
    let is_about_a_move =
        |item: &Item| is_letter(item) || matches!(item.role, Role::Disk | Role::Source);
    let (number, first, second) = match entry.items[..] {
        [.., total] if entry.speaks_of_total && !entry.items.iter().any(is_about_a_move) => {
            return Ok(Meaning::Value(total.offset));
        }
        _ if entry.is_summary => return Ok(Meaning::Prose),
        [only] if is_disk(&only) || is_letter(&only) && !entry.has_words => return unreadable(),
        [only] if is_letter(&only) || entry.speaks_of_disks => return Ok(Meaning::Prose),
        [value] if entry.has_words => return Ok(Meaning::Mention(value.offset)),
        [value] => return Ok(Meaning::Value(value.offset)),
        [from, to] => (None, from, to),
        [step, from, to] if step.role == Role::Ordinal => (None, from, to),
        [a, b, c] | [_, a, b, c] => {
            // The disk comes first, unless a word or two peg letters show it to be elsewhere.
            let stands_out =
                |item: &Item, other: &Item| is_disk(item) || !is_letter(item) && is_letter(other);
            match (stands_out(&b, &a), stands_out(&c, &a)) {
                (true, _) => (Some(b), a, c),
                (_, true) => (Some(c), a, b),
                _ => (Some(a), b, c),
            }
        }
        _ => return unreadable(),
    };
    if is_letter(&first) != is_letter(&second)
        || is_disk(&first)
        || number.as_ref().is_some_and(is_letter)
    {
        return unreadable();
    }
    let (from, to) = if second.role == Role::Source && first.role != Role::Source {
        (second, first)
    } else {
        (first, second)
    };
    Ok(Meaning::Move { number, from, to })
}
