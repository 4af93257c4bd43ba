//! Cutting an answer into entries, by one tolerant rule: keep the numbers and the lone letters,
//! and drop the words around them. An entry ends with its line, bracket or sentence.

use super::entry::{Entry, Token};
use super::words::{self, Word};
use crate::error::{Expected, Snag};
use crate::text::{Glyphs, Literal, skip_heading};

#[derive(Clone, Debug)]
pub(super) struct Lines<'a> {
    glyphs: Glyphs<'a>,
    /// Whether only the `moves = […]` list is read, out of surrounding prose.
    pub(super) is_named_list: bool,
    depth: usize,
    /// Whether an entry has been found. Headings stand only above the first.
    has_begun: bool,
    entry: Entry,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let list = words::last_named_list(text);
        let glyphs = Glyphs::new(text).at(list.unwrap_or(0));
        Self {
            glyphs,
            is_named_list: list.is_some(),
            depth: 0,
            has_begun: false,
            entry: Entry::default(),
        }
    }

    /// The next entry that has any values.
    pub(super) fn next(&mut self) -> Result<Option<&Entry>, Snag> {
        self.entry.clear();
        let mut previous = '\n';
        loop {
            if !self.has_begun && previous == '\n' {
                skip_heading(&mut self.glyphs);
            }
            self.glyphs.skip_while(|glyph| glyph == ' ');
            let start = self.glyphs;
            let Some(glyph) = start.peek() else { break };
            if let Some(token) = self.token(glyph, previous) {
                if self.entry.is_full_for(token) {
                    self.glyphs = start;
                    break;
                }
                if !self.entry.add(token, start.offset(), (previous, self.glyphs.peek())) {
                    return Err(start.unexpected(Expected::OneMove));
                }
            } else if !glyph.is_alphabetic() && self.punctuation(glyph, previous) {
                if !self.entry.items.is_empty() {
                    break;
                }
                self.entry.clear();
            }
            previous = glyph;
        }
        self.has_begun = true;
        Ok(Some(&self.entry).filter(|entry| !entry.items.is_empty()))
    }

    /// Passes the value or the word that starts with `glyph`, if one does.
    fn token(&mut self, glyph: char, previous: char) -> Option<Token> {
        // A dash that touches the value before it, as in `1-3`, only joins two pegs.
        let follows_blank =
            || self.glyphs.text()[..self.glyphs.offset()].ends_with(char::is_whitespace);
        let is_sign = glyph == '-'
            && (matches!(previous, '\n' | ':' | '=' | ',' | '(' | '[') || follows_blank())
            && self.glyphs.peek_second().is_some_and(|glyph| glyph.is_ascii_digit());
        if is_sign || glyph.is_ascii_digit() {
            return Some(self.number());
        }
        if !glyph.is_alphabetic() {
            return None;
        }
        if words::is_lone_letter(self.glyphs, self.entry.has_words && self.entry.items.is_empty()) {
            return self.glyphs.next().map(Token::Letter);
        }
        let word = words::read(&mut self.glyphs);
        if word == Word::Answer && !self.entry.has_words && self.is_at_line_end() {
            return Some(Token::Other);
        }
        self.entry.hear(word);
        None
    }

    fn number(&mut self) -> Token {
        let (start, mut small) = (self.glyphs, 0_usize);
        while let Some(digit) = self.glyphs.next_digit() {
            small = small.saturating_mul(10).saturating_add(digit as usize - '0' as usize);
        }
        let plain_end = self.glyphs.offset();
        if matches!(self.glyphs.peek(), Some('.' | ',' | 'E' | '_')) || plain_end == start.offset()
        {
            self.glyphs = start;
            self.glyphs.eat('-');
            Literal::read(&mut self.glyphs);
        }
        if self.glyphs.offset() == plain_end && small < 1 << 30 {
            Token::Small(small)
        } else {
            Token::Other
        }
    }

    fn is_at_line_end(&self) -> bool {
        let mut ahead = self.glyphs;
        ahead.skip_while(|glyph| " .!\"`*".contains(glyph));
        ahead.peek().is_none_or(|glyph| glyph == '\n')
    }

    /// Passes a character that is no part of a value, and says whether it ends the entry.
    fn punctuation(&mut self, glyph: char, previous: char) -> bool {
        self.glyphs.next();
        let could_be_move = self.entry.items.len() >= 2;
        match glyph {
            '\n' => {
                // Pretty-printed JSON puts each value of a move on its own line.
                return self.depth == 0 || previous != ',';
            }
            '[' | '(' | '{' => self.depth += 1,
            ']' | ')' | '}' => {
                self.depth = self.depth.saturating_sub(1);
                if self.is_named_list && self.depth == 0 {
                    self.glyphs = self.glyphs.at_end();
                }
                return could_be_move;
            }
            ',' | ';' if could_be_move && !self.entry.has_comma => return true,
            ',' | ';' => self.entry.has_comma = !self.entry.items.is_empty(),
            '.' => return could_be_move,
            '#' if self.depth > 0 || self.glyphs.peek() == Some(' ') => {
                self.glyphs.skip_rest_of_line()
            }
            '/' if self.glyphs.eat('/') => self.glyphs.skip_rest_of_line(),
            '/' if self.glyphs.eat('*') => {
                while !self.glyphs.eat_word("*/") && self.glyphs.next().is_some() {}
            }
            // The colour codes of a terminal hold digits and a letter.
            '\u{1B}' if self.glyphs.eat('[') => {
                self.glyphs.skip_while(|glyph| glyph.is_ascii_digit() || glyph == ';');
                self.glyphs.next();
            }
            _ => {}
        }
        false
    }
}
