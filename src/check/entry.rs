//! The values of one line of an answer, or of one bracket or sentence, and what its words said.

use super::words::Word;

/// A step number, a disk and two pegs.
const MOST_ITEMS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Small(usize),
    /// A number that is long, signed or fractional, or `No` or `inf`: an answer, but no peg.
    Other,
    Letter(char),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub(super) token: Token,
    pub(super) offset: usize,
    pub(super) role: Role,
}

/// What the words and marks around an item say that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Unknown,
    Disk,
    Source,
    /// `4.` or `4)` at the start of an entry.
    Ordinal,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub(super) items: Vec<Item>,
    pub(super) has_words: bool,
    pub(super) speaks_of_total: bool,
    pub(super) speaks_of_disks: bool,
    /// Whether it speaks of several disks, as `Move 4 disks from A to B` does.
    pub(super) is_summary: bool,
    /// Whether commas part its values, and so cannot end it.
    pub(super) has_comma: bool,
    /// Whether an arrow led to the last item.
    ends_in_arrow: bool,
    /// The word since the last item that bears on what comes next.
    pending: Option<Word>,
}

impl Item {
    pub(super) fn is_letter(&self) -> bool {
        matches!(self.token, Token::Letter(_))
    }
}

impl Entry {
    /// Empties it, but keeps its room: a list has millions of entries.
    pub(super) fn clear(&mut self) {
        self.items.clear();
        *self = Self { items: std::mem::take(&mut self.items), ..Self::default() };
    }

    pub(super) fn hear(&mut self, word: Word) {
        self.has_words |= word != Word::Label;
        self.speaks_of_total |= word == Word::Total;
        self.speaks_of_disks |= matches!(word, Word::Disks | Word::KoreanDisk);
        match (word, self.pending, self.items.last_mut()) {
            (Word::Disks, _, last) => {
                self.is_summary |= last.is_none_or(|item| item.token != Token::Small(1))
            }
            (Word::KoreanDisk, Some(Word::KoreanCounter), Some(last)) if !last.is_letter() => {
                last.role = Role::Disk
            }
            // `from peg A`
            (Word::Other, Some(Word::From), _) => return,
            _ => {}
        }
        self.pending = Some(word);
    }

    /// Whether `token` belongs to the next move of a line like `AC AB CB` or `1->3 1->2`.
    pub(super) fn is_full_for(&self, token: Token) -> bool {
        match &self.items[..] {
            [rest @ .., from, to] if from.is_letter() && to.is_letter() => {
                !rest.is_empty() || matches!(token, Token::Letter(_))
            }
            [.., _, _] => self.ends_in_arrow && !self.has_words,
            _ => false,
        }
    }

    /// Adds a value that stands between these two marks, and says whether there was room.
    pub(super) fn add(
        &mut self,
        token: Token,
        offset: usize,
        (before, after): (char, Option<char>),
    ) -> bool {
        let is_number = !matches!(token, Token::Letter(_));
        let role = match self.pending.take() {
            Some(Word::Label) if is_number => return true,
            Some(Word::Disk) if is_number => Role::Disk,
            Some(Word::From) => Role::Source,
            _ if is_number && self.items.is_empty() && matches!(after, Some('.' | ')')) => {
                Role::Ordinal
            }
            _ => Role::Unknown,
        };
        if self.is_summary || self.speaks_of_total {
            // Of a long sentence only the last number can matter.
            self.items.truncate(MOST_ITEMS - 1);
        }
        self.ends_in_arrow = matches!(before, '>' | '→');
        self.items.push(Item { token, offset, role });
        self.items.len() <= MOST_ITEMS
    }
}
