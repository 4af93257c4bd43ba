//! Cutting a text into records of numbers, names and words. A record is what may be one move.

use super::super::vocabulary::{self, Sense, Unspaced, fold, is_letter, is_unspaced};
use super::marks::{self, DRAWING, LINE_END, Marks};
use super::record::{Kind, ODD_NUMBER, Record, Token, mix};
use crate::text::{CharCursor, Literal};

/// A longer record is prose, and only its beginning is kept.
const MOST_TOKENS: usize = 64;

/// What ends a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cut {
    /// Any of these marks.
    At(Marks),
    /// The word that every move begins with, wherever the lines end.
    Before(u32),
    /// A line's end, or having this many tokens.
    After(usize),
    /// The same, but the first token stands alone: it is the count of a list on one line.
    AfterCount(usize),
}

#[derive(Clone)]
pub(super) struct Records<'a> {
    glyphs: CharCursor<'a>,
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

impl<'a> Records<'a> {
    pub(super) fn new(glyphs: CharCursor<'a>, cut: Cut, pegs: usize, learned: &'a [u32]) -> Self {
        Self {
            glyphs,
            cut,
            last_letter: crate::board::letter(pegs - 1),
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
                let mark = marks::pass(&mut self.glyphs, glyph, &mut self.is_in_tag);
                (gap, record.marks) = (gap | mark, record.marks | mark);
                match self.cut {
                    Cut::At(marks) if marks & mark & LINE_END != 0 => break,
                    Cut::At(marks) if marks & mark != 0 && record.tokens.len() > 1 => break,
                    Cut::After(_) | Cut::AfterCount(_) if mark == LINE_END => break,
                    _ => continue,
                }
            };
            let begins_another = match self.cut {
                Cut::Before(word) => {
                    token.value == word && token.kind == Kind::Word && gap & DRAWING == 0
                }
                Cut::After(count) => record.tokens.len() == count,
                Cut::AfterCount(count) => {
                    self.cut = if record.tokens.is_empty() { self.cut } else { Cut::After(count) };
                    true
                }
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
        } else if glyph == '-' && self.pass_negative() {
            (Kind::Number, ODD_NUMBER, Sense::None)
        } else if glyph.is_ascii() && !glyph.is_ascii_alphabetic() || !is_letter(glyph) {
            return None;
        } else if self.is_peg_letter(glyph) {
            self.glyphs.next();
            (Kind::Name, glyph.into(), Sense::None)
        } else {
            let (hash, sense) = self.word(glyph);
            match sense {
                Sense::Place(place) => (Kind::Name, 0x100 + u32::from(place), sense),
                // With more pegs there are `aux1` and `aux2`.
                Sense::Role(1) if self.last_letter > 'C' => {
                    (Kind::Name, 0x120 + self.glyphs.next_digit().map_or(0, u32::from), sense)
                }
                Sense::Role(role) => (Kind::Name, 0x110 + u32::from(role), sense),
                _ if self.learned.contains(&hash) => (Kind::Name, hash, sense),
                _ => (Kind::Word, hash, sense),
            }
        };
        Some(Token { kind, value, sense, gap, offset, end: self.glyphs.offset(), is_lower_case })
    }

    /// Passes `-1`, but not the dash of `3-1` or of `A -1-> C`.
    fn pass_negative(&mut self) -> bool {
        let mut ahead = self.glyphs;
        ahead.next();
        let has_digit = ahead.next_digit().is_some();
        ahead.skip_while(|glyph| glyph.is_ascii_digit());
        let is_negative = has_digit
            && ahead.peek() != Some('-')
            && self.previous().is_none_or(|raw| " \n[(,".contains(raw));
        if is_negative {
            self.glyphs = ahead;
        }
        is_negative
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
        // In capitals, one peg too far still makes a move, so that `AD` is refused and not skipped.
        let are_capitals = self.glyphs.rest().bytes().take(2).all(|raw| raw.is_ascii_uppercase());
        let last = if are_capitals { self.last_letter as u32 + 1 } else { 'C' as u32 };
        let is_pair = |next: char| next.min(glyph) >= 'A' && next.max(glyph) as u32 <= last;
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
}
