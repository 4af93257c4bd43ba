//! Characters as they look: the one place where spellings are folded together.

use crate::base::error::{Expected, Fault, FaultAt, printable};

/// How many characters of an offending value an error quotes.
const QUOTED: usize = 24;

/// A cursor in a text. It yields folded characters and passes over invisible ones, so that
/// `１\u{200B}0` reads as the `10` that the user sees.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CharCursor<'a> {
    text: &'a str,
    at: usize,
}

/// Upper case, ASCII for full-width and typographic forms, one space and one line end.
#[inline(always)]
fn fold(ch: char) -> char {
    match ch {
        ' '..='~' => ch.to_ascii_uppercase(),
        '\n' => ch,
        _ => fold_rare(ch),
    }
}

#[inline(never)]
fn fold_rare(ch: char) -> char {
    match ch {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{1A}' => ' ',
        '\u{FF01}'..='\u{FF5E}' => char::from((ch as u32 - 0xFEE0) as u8).to_ascii_uppercase(),
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '⇒' | '➡' | '➔' | '⟶' => '→',
        '、' => ',',
        '。' => '.',
        '×' => '*',
        _ if ch.is_whitespace() => ' ',
        _ => ch,
    }
}

#[inline(never)]
fn first_visible(text: &str, offset: usize) -> usize {
    let is_invisible = |ch| {
        matches!(ch, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}')
    };
    text.len() - text[offset..].trim_start_matches(is_invisible).len()
}

impl<'a> CharCursor<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }.at(0)
    }

    /// The same text at another byte offset.
    #[inline]
    pub(crate) fn at(mut self, offset: usize) -> Self {
        self.at = offset;
        if self.text.as_bytes().get(offset).is_some_and(|byte| !byte.is_ascii()) {
            self.at = first_visible(self.text, offset);
        }
        self
    }

    pub(crate) fn at_end(self) -> Self {
        self.at(self.text.len())
    }

    #[inline]
    pub(crate) fn offset(&self) -> usize {
        self.at
    }

    #[inline]
    pub(crate) fn text(&self) -> &'a str {
        self.text
    }

    #[inline]
    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    #[inline]
    fn raw(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            byte @ ..=0x7F => Some(byte.into()),
            _ => self.rest().chars().next(),
        }
    }

    #[inline]
    pub(crate) fn peek(&self) -> Option<char> {
        self.raw().map(fold)
    }

    /// The character after the next.
    #[inline]
    pub(crate) fn peek_second(mut self) -> Option<char> {
        self.next();
        self.peek()
    }

    #[inline(always)]
    pub(crate) fn next_if(&mut self, wanted: impl FnOnce(char) -> bool) -> Option<char> {
        let raw = self.raw()?;
        let folded = fold(raw);
        wanted(folded).then(|| {
            *self = self.at(self.at + raw.len_utf8());
            folded
        })
    }

    #[inline]
    pub(crate) fn next(&mut self) -> Option<char> {
        self.next_if(|_| true)
    }

    #[inline]
    pub(crate) fn eat(&mut self, wanted: char) -> bool {
        self.next_if(|ch| ch == wanted).is_some()
    }

    /// Passes `word`, given in upper case, if all of it comes next.
    pub(crate) fn eat_word(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let matches = word.chars().all(|ch| ahead.eat(ch));
        if matches {
            *self = ahead;
        }
        matches
    }

    #[inline]
    pub(crate) fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.next_if(&wanted).is_some() {}
    }

    pub(crate) fn skip_spaces(&mut self) {
        self.skip_while(|ch| matches!(ch, ' ' | '\n'));
    }

    pub(crate) fn skip_rest_of_line(&mut self) {
        self.skip_while(|ch| ch != '\n');
    }

    #[inline]
    pub(crate) fn next_digit(&mut self) -> Option<char> {
        self.next_if(|ch| ch.is_ascii_digit())
    }

    /// Whether a comma and exactly three digits come next, as in `1,000`.
    pub(crate) fn sees_thousands(mut self) -> bool {
        self.eat(',') && (0..3).all(|_| self.next_digit().is_some()) && self.next_digit().is_none()
    }

    /// The value that starts here, as it was written but short and safe to print.
    pub(crate) fn quote(mut self) -> String {
        let start = self.at;
        let goes_on = |ch| !" \n,;[]()".contains(ch);
        self.next();
        for _ in 1..QUOTED {
            self.next_if(goes_on);
        }
        printable(&self.text[start..self.at])
            + if self.peek().is_some_and(goes_on) { "…" } else { "" }
    }

    /// The fault of finding, here, something other than what was `expected`.
    pub(crate) fn unexpected(self, expected: Expected) -> FaultAt {
        Fault::Unexpected { expected, found: self.peek().map(|_| self.quote()) }.at(self.at)
    }
}
