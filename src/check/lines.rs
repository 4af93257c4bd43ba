//! Cutting an answer into entries, by one tolerant rule: keep the numbers and the lone letters,
//! and drop the words around them. An entry ends with its line, bracket or sentence.

use crate::error::{Expected, Snag};
use crate::text::{Glyphs, Literal, skip_heading};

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

/// What the word before an item, or the mark after it, says that it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Unknown,
    Disk,
    Source,
    /// `4.` or `4)` at the start of an entry.
    Ordinal,
    /// The number in `Step 4` or `Case 4`, which is dropped.
    Label,
}

/// The values of one line of an answer, or of one bracket or sentence.
#[derive(Clone, Debug, Default)]
pub(super) struct Entry {
    pub(super) offset: usize,
    pub(super) items: Vec<Item>,
    pub(super) has_words: bool,
    pub(super) speaks_of_total: bool,
    pub(super) speaks_of_disks: bool,
    /// Whether it says `disks` of more than one, as `Move 4 disks from A to B` does.
    pub(super) is_summary: bool,
    /// Whether an arrow led to the last item.
    ends_in_arrow: bool,
    has_comma: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Lines<'a> {
    glyphs: Glyphs<'a>,
    /// Whether only the `moves = […]` list is read, out of surrounding prose.
    pub(super) is_named_list: bool,
    depth: usize,
    starts_line: bool,
    entry: Entry,
}

impl<'a> Lines<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let list = last_named_list(text);
        let glyphs = Glyphs::new(text).at(list.unwrap_or(0));
        Self {
            glyphs,
            is_named_list: list.is_some(),
            depth: 0,
            starts_line: true,
            entry: Entry::default(),
        }
    }

    /// The next entry that has any values.
    pub(super) fn next(&mut self) -> Result<Option<&Entry>, Snag> {
        self.clear();
        let (mut role, mut previous) = (Role::Unknown, '\n');
        loop {
            if std::mem::take(&mut self.starts_line) && !self.starts_with_move() {
                skip_heading(&mut self.glyphs);
            }
            let start = self.glyphs;
            let Some(glyph) = self.glyphs.peek() else { break };
            if let Some(token) = self.token(glyph, previous, &mut role) {
                if self.is_full_for(token) {
                    self.glyphs = start;
                    break;
                }
                self.add(Item { token, offset: start.offset(), role })?;
                self.entry.ends_in_arrow = matches!(previous, '>' | '→');
                role = Role::Unknown;
            } else if self.glyphs.offset() == start.offset() && self.punctuation(glyph, previous) {
                if !self.entry.items.is_empty() {
                    break;
                }
                self.clear();
                role = Role::Unknown;
            }
            if glyph != ' ' {
                previous = glyph;
            }
        }
        Ok(Some(&self.entry).filter(|entry| !entry.items.is_empty()))
    }

    fn clear(&mut self) {
        let mut items = std::mem::take(&mut self.entry.items);
        items.clear();
        self.entry = Entry { offset: self.glyphs.offset(), items, ..Entry::default() };
    }

    /// A quick way to rule out a heading on most lines.
    fn starts_with_move(&self) -> bool {
        matches!(self.glyphs.peek(), Some('0'..='9' | 'B' | 'M'))
    }

    /// Reads a number or a word. A word that is no value sets the `role` of the next.
    fn token(&mut self, glyph: char, previous: char, role: &mut Role) -> Option<Token> {
        let is_sign = glyph == '-'
            && matches!(previous, '\n' | ':' | '=')
            && self.glyphs.peek_second().is_some_and(|glyph| glyph.is_ascii_digit());
        if is_sign || glyph.is_ascii_digit() {
            return Some(self.number());
        }
        if !glyph.is_alphabetic() {
            return None;
        }
        if self.is_peg_letter(glyph, previous) {
            self.glyphs.next();
            return Some(Token::Letter(glyph));
        }
        self.word(glyph, role)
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

    /// A letter by itself, or either half of `AC`; not the article, the P of `P1` or the s of `2s`.
    fn is_peg_letter(&self, glyph: char, previous: char) -> bool {
        let is_peg = |glyph| matches!(glyph, 'A'..='C');
        let mut ahead = self.glyphs;
        ahead.next();
        if is_peg(glyph) {
            ahead.next_if(is_peg);
        }
        let is_unit = previous.is_ascii_digit()
            && !is_peg(glyph)
            && !self.glyphs.text()[..self.glyphs.offset()].ends_with(' ');
        glyph.is_ascii()
            && !is_unit
            && !ahead.peek().is_some_and(|glyph| is_latin(glyph) || glyph.is_ascii_digit())
            && !(glyph == 'A'
                && self.entry.has_words
                && self.entry.items.is_empty()
                && ahead.eat_word(" DISK"))
    }

    fn word(&mut self, first: char, role: &mut Role) -> Option<Token> {
        let start = self.glyphs;
        self.glyphs.skip_while(|glyph| {
            if is_latin(first) {
                is_latin(glyph)
            } else {
                glyph.is_alphabetic() && !is_latin(glyph)
            }
        });
        // Korean words take particles, so only their beginnings are compared.
        let is = |words: &[&str]| {
            words.iter().any(|word| {
                let mut ahead = start;
                ahead.eat_word(word)
                    && (!first.is_ascii() || ahead.offset() == self.glyphs.offset())
            })
        };
        if !self.entry.has_words && is(&["NO", "INF", "INFINITY"]) && self.ends_line() {
            return Some(Token::Other);
        }
        *role = match first {
            'D' | 'R' if is(&["DISK", "DISC", "RING"]) => Role::Disk,
            'F' if is(&["FROM"]) => Role::Source,
            'S' | 'C' if is(&["STEP", "CASE"]) => Role::Label,
            _ if *role == Role::Source => Role::Source,
            _ => Role::Unknown,
        };
        if *role != Role::Label {
            self.entry.has_words = true;
            self.entry.speaks_of_total |=
                is(&["TOTAL", "COUNT", "MOVES", "STEPS", "총", "횟수", "회"]);
            let last = self.entry.items.last_mut();
            if is(&["DISKS", "DISCS"]) {
                self.entry.is_summary |= last.is_none_or(|item| item.token != Token::Small(1));
                self.entry.speaks_of_disks = true;
            } else if is(&["원판", "원반"]) {
                // Korean names the disk before the noun: `2번 원판`.
                let is_ordinal = |item: &&mut Item| {
                    let between = &start.text()[item.offset..start.offset()];
                    matches!(between.trim_start_matches(char::is_numeric).trim(), "번" | "번째")
                };
                last.filter(is_ordinal).into_iter().for_each(|item| item.role = Role::Disk);
                self.entry.speaks_of_disks = true;
            }
        }
        None
    }

    fn ends_line(&self) -> bool {
        let mut ahead = self.glyphs;
        ahead.skip_while(|glyph| " .!\"`*".contains(glyph));
        ahead.peek().is_none_or(|glyph| glyph == '\n')
    }

    /// Whether `token` belongs to the next move of a line like `AC AB CB` or `1->3 1->2`.
    fn is_full_for(&self, token: Token) -> bool {
        let items = &self.entry.items;
        let ends_in_pegs = matches!(
            items[..],
            [.., Item { token: Token::Letter(_), .. }, Item { token: Token::Letter(_), .. }]
        );
        if ends_in_pegs {
            items.len() > 2 || matches!(token, Token::Letter(_))
        } else {
            items.len() >= 2 && self.entry.ends_in_arrow && !self.entry.has_words
        }
    }

    fn add(&mut self, mut item: Item) -> Result<(), Snag> {
        let is_number = !matches!(item.token, Token::Letter(_));
        if item.role == Role::Label && is_number {
            return Ok(());
        }
        if self.entry.items.len() == MOST_ITEMS
            && (self.entry.is_summary || self.entry.speaks_of_total)
        {
            // Of such a sentence only the last number can matter.
            self.entry.items.pop();
        } else if self.entry.items.len() == MOST_ITEMS {
            return Err(self.glyphs.at(item.offset).unexpected(Expected::OneMove));
        }
        if self.entry.items.is_empty() {
            self.entry.offset = item.offset;
            if is_number
                && item.role == Role::Unknown
                && matches!(self.glyphs.peek(), Some('.' | ')'))
            {
                item.role = Role::Ordinal;
            }
        }
        self.entry.items.push(item);
        Ok(())
    }

    /// Passes a character that is no part of a value, and says whether it ends the entry.
    fn punctuation(&mut self, glyph: char, previous: char) -> bool {
        self.glyphs.next();
        let could_be_move = self.entry.items.len() >= 2;
        match glyph {
            '\n' => {
                self.starts_line = true;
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

/// Accented letters carry a word on, so the D of `Déplacer` is no peg; the A of `A에서` is one.
fn is_latin(glyph: char) -> bool {
    matches!(glyph, 'A'..='Z' | 'À'..='\u{36F}')
}

/// The opening bracket of the last `moves = [` that holds moves, rather than nothing or a pattern
/// such as `[[disk, from, to], …]`.
fn last_named_list(text: &str) -> Option<usize> {
    text.rmatch_indices('[').map(|(offset, _)| offset).find(|&offset| {
        let name = text[..offset].trim_end().strip_suffix(['=', ':']);
        let name = name.map(|name| name.trim_end_matches([' ', '"', '\'', '*']).as_bytes());
        name.and_then(<[u8]>::last_chunk::<5>)
            .is_some_and(|name| name.eq_ignore_ascii_case(b"moves"))
            && {
                let mut inside = Glyphs::new(text).at(offset);
                inside.skip_while(|glyph| "[( \n".contains(glyph));
                let is_word = inside.peek_second().is_some_and(char::is_alphabetic)
                    && inside.peek().is_some_and(char::is_alphabetic);
                !is_word && !matches!(inside.peek(), Some(']' | '.' | '…'))
            }
    })
}
