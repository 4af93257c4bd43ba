//! Cutting a text into records of numbers, names and words. A record is what may be one move.

use super::super::vocabulary::{self, Sense, Unspaced, fold, is_unspaced};
use crate::text::{Glyphs, Literal};

/// A longer record is prose, and only its beginning is kept.
const MOST_TOKENS: usize = 64;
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

/// A set of sorts of punctuation.
pub(super) type Marks = u16;
pub(super) const ARROW: Marks = 1;
pub(super) const BACK_ARROW: Marks = 2;
pub(super) const COLON: Marks = 4;
pub(super) const STOP: Marks = 8;
pub(super) const COMMA: Marks = 16;
pub(super) const OPENING: Marks = 32;
pub(super) const CLOSING: Marks = 64;
/// Bars, slashes and the like, which draw boards.
pub(super) const DRAWING: Marks = 128;
pub(super) const ELLIPSIS: Marks = 256;
pub(super) const LINE_END: Marks = 512;

/// What ends a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// Any of these marks.
    At(Marks),
    /// The word that every move begins with, wherever the lines end.
    Before(u32),
    /// A line's end, or having this many tokens.
    After(usize),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Record {
    pub(super) tokens: Vec<Token>,
    /// All of its punctuation, that at either end included.
    pub(super) marks: Marks,
}

#[derive(Clone)]
pub(super) struct Records<'a> {
    glyphs: Glyphs<'a>,
    cut: Cut,
    /// The last letter that may be half of `AC`.
    last_letter: char,
    /// Words that were found to name pegs.
    learned: &'a [u32],
    /// A token that was read, and belongs to the next record.
    due: Option<Token>,
    is_in_tag: bool,
    word: String,
    /// Words repeat, so each is looked up once.
    senses: [(u32, Sense); 64],
    unspaced: Unspaced,
}

pub(super) fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(5) ^ value).wrapping_mul(0x9E37_79B9)
}

impl<'a> Records<'a> {
    pub(super) fn new(glyphs: Glyphs<'a>, cut: Cut, pegs: usize, learned: &'a [u32]) -> Self {
        Self {
            glyphs,
            cut,
            last_letter: crate::way::letter(pegs - 1),
            learned,
            due: None,
            is_in_tag: false,
            word: String::new(),
            senses: [(0, Sense::None); 64],
            unspaced: Unspaced::new(),
        }
    }

    /// Where reading goes on, if that is the start of a line and every line starts a record.
    pub(super) fn line_start(&self) -> Option<usize> {
        let (text, offset) = (self.glyphs.text().as_bytes(), self.glyphs.offset());
        let ends_lines = matches!(self.cut, Cut::After(_))
            || matches!(self.cut, Cut::At(marks) if marks & LINE_END != 0);
        (ends_lines && self.due.is_none() && offset > 0 && text[offset - 1] == b'\n')
            .then_some(offset)
    }

    pub(super) fn go_to(&mut self, line_start: usize) {
        self.glyphs = self.glyphs.at(line_start);
    }

    /// Fills `record`, which may be left without tokens, and says whether any text was left.
    pub(super) fn read(&mut self, record: &mut Record) -> bool {
        record.tokens.clear();
        record.marks = 0;
        record.tokens.extend(self.due.take());
        let (mut gap, is_over) = (0, self.glyphs.peek().is_none());
        while let Some(glyph) = self.glyphs.peek() {
            let Some(token) = self.token(glyph, gap) else {
                let mark = self.mark(glyph);
                (gap, record.marks) = (gap | mark, record.marks | mark);
                match self.cut {
                    Cut::At(marks) if marks & mark & LINE_END != 0 => break,
                    Cut::At(marks) if marks & mark != 0 && record.tokens.len() > 1 => break,
                    Cut::After(_) if mark == LINE_END => break,
                    _ => continue,
                }
            };
            let begins_another = match self.cut {
                Cut::Before(word) => {
                    token.value == word && token.kind == Kind::Word && gap & DRAWING == 0
                }
                Cut::After(count) => record.tokens.len() == count,
                Cut::At(_) => false,
            };
            if begins_another && !record.tokens.is_empty() {
                self.due = Some(token);
                break;
            }
            if record.tokens.len() < MOST_TOKENS {
                record.tokens.push(token);
            }
            gap = 0;
        }
        !is_over || !record.tokens.is_empty()
    }

    fn previous(&self) -> Option<char> {
        self.glyphs.text()[..self.glyphs.offset()].chars().next_back()
    }

    fn token(&mut self, glyph: char, gap: Marks) -> Option<Token> {
        let offset = self.glyphs.offset();
        let is_lower_case = self.glyphs.rest().starts_with(|raw: char| raw.is_ascii_lowercase());
        let (kind, value, sense) = if glyph.is_ascii_digit() {
            (Kind::Number, self.number(), Sense::None)
        } else if glyph.is_ascii() && !glyph.is_ascii_alphabetic() || !is_letter(glyph) {
            return None;
        } else if self.is_peg_letter(glyph) {
            self.glyphs.next();
            (Kind::Name, glyph.into(), Sense::None)
        } else {
            let (hash, sense) = self.word(glyph);
            match sense {
                Sense::Place(place) => (Kind::Name, 0x100 + u32::from(place), sense),
                Sense::Role(role) => (Kind::Name, 0x110 + u32::from(role), sense),
                _ if self.learned.contains(&hash) => (Kind::Name, hash, sense),
                _ => (Kind::Word, hash, sense),
            }
        };
        Some(Token { kind, value, sense, gap, offset, end: self.glyphs.offset(), is_lower_case })
    }

    fn number(&mut self) -> u32 {
        let (start, mut value) = (self.glyphs, 0_u32);
        while let Some(digit) = self.glyphs.next_digit() {
            value = value.saturating_mul(10).saturating_add(digit as u32 - '0' as u32);
        }
        if self.glyphs.peek() == Some('.')
            && self.glyphs.peek_second().is_some_and(|next| next.is_ascii_digit())
        {
            self.glyphs = start;
            Literal::skip(&mut self.glyphs);
            return ODD_NUMBER;
        }
        // The last group of `1,001`.
        let is_padded = start.peek() == Some('0') && self.glyphs.offset() - start.offset() == 3;
        if is_padded && start.text()[..start.offset()].ends_with(',') {
            ODD_NUMBER
        } else {
            value.min(ODD_NUMBER)
        }
    }

    /// A letter by itself, or either half of `AC`. The s of `2s` is none.
    fn is_peg_letter(&self, glyph: char) -> bool {
        let is_peg = |glyph| ('A'..=self.last_letter).contains(&glyph);
        let mut ahead = self.glyphs;
        ahead.next();
        // `de` and `be` are words, although they are made of pegs' letters on a wide board.
        let is_pair = |next| {
            is_peg(glyph)
                && is_peg(next)
                && (next.max(glyph) <= 'C' || self.glyphs.rest().starts_with(glyph))
        };
        let paired = ahead.next_if(is_pair).is_some();
        glyph.is_ascii_alphabetic()
            && ahead.peek().is_none_or(|next| !is_letter(next) || is_unspaced(next))
            && (paired || is_peg(glyph) || !self.previous().is_some_and(|raw| raw.is_ascii_digit()))
    }

    fn word(&mut self, first: char) -> (u32, Sense) {
        let hash_of =
            |word: &str| word.chars().fold(1, |hash, glyph| mix(hash, glyph.into())) | 1 << 31;
        if is_unspaced(first) {
            let (sense, word) = self.unspaced.word_at(self.glyphs.rest());
            self.glyphs = self.glyphs.at(self.glyphs.offset() + word.len());
            return (hash_of(word), sense);
        }
        self.word.clear();
        while let Some(glyph) = self.glyphs.next_if(|glyph| is_letter(glyph) && !is_unspaced(glyph))
        {
            self.word.extend((self.word.len() < 40).then(|| fold(glyph)));
        }
        let hash = hash_of(&self.word);
        let known = &mut self.senses[(hash >> 20) as usize % 64];
        if known.0 != hash {
            *known = (hash, vocabulary::sense_of(&self.word));
        }
        *known
    }

    /// Passes punctuation, or a comment or a terminal's colour code, which count as none.
    fn mark(&mut self, glyph: char) -> Marks {
        let before = self.glyphs.text()[..self.glyphs.offset()].as_bytes();
        self.glyphs.next();
        let opens_comment = || {
            let last = before.iter().rev().take(80).find(|&&byte| byte != b' ');
            last.is_none_or(|byte| b",[])".contains(byte)) || before.ends_with(b"  ")
        };
        match glyph {
            '\n' => LINE_END,
            '>' if std::mem::take(&mut self.is_in_tag) => 0,
            ' ' => 0,
            '>' | '→' => ARROW,
            '←' => BACK_ARROW,
            '<' if matches!(self.glyphs.peek(), Some('-' | '=')) => BACK_ARROW,
            '<' => {
                self.is_in_tag =
                    self.glyphs.peek().is_some_and(|next| next == '/' || is_letter(next));
                0
            }
            ':' | '?' => COLON,
            '.' if self.glyphs.eat_word("..") => ELLIPSIS,
            '…' | '⋮' => ELLIPSIS,
            '.' => STOP,
            ',' | ';' => COMMA,
            '[' | '(' | '{' => OPENING,
            ']' | ')' | '}' => CLOSING,
            '#' if opens_comment() && self.glyphs.peek() == Some(' ') => self.comment("\n"),
            '/' if self.glyphs.eat('/') => self.comment("\n"),
            '/' if self.glyphs.eat('*') => self.comment("*/"),
            '/' | '|' | '│' => DRAWING,
            '\u{1B}' if self.glyphs.eat('[') => {
                self.glyphs.skip_while(|glyph| glyph.is_ascii_digit() || glyph == ';');
                self.glyphs.next();
                0
            }
            _ => 0,
        }
    }

    /// A comment says nothing, unless it stands for moves that are left out.
    fn comment(&mut self, end: &str) -> Marks {
        let mut marks = 0;
        while let Some(glyph) = self.glyphs.peek() {
            if end == "\n" && glyph == '\n' || self.glyphs.eat_word(end) {
                break;
            }
            if glyph == '…' || self.glyphs.eat_word("...") {
                marks = ELLIPSIS;
            }
            self.glyphs.next_if(|next| next == glyph);
        }
        marks
    }
}

/// Combining accents carry a word on.
fn is_letter(glyph: char) -> bool {
    glyph.is_ascii_alphabetic()
        || !glyph.is_ascii() && (glyph.is_alphabetic() || ('\u{300}'..='\u{36F}').contains(&glyph))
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
