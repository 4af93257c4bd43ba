//! The values of an input, one after another. Every format reads through this.

mod line_breaks;
mod many_pegs;
mod run_length;
mod sequences;
mod simd;

use std::ops::RangeInclusive;

pub(crate) use line_breaks::LineBreaks;
pub(crate) use sequences::Spacing;

use super::heading::{Heading, skip_heading};
use super::{CharCursor, InputNote};
use crate::base::budget::Budget;
use crate::base::error::{Alphabet, Expected, Fault, FaultAt, Items};
use crate::base::limits::{Limit, MAX_DISKS, MAX_NUMBER_DIGITS};
use crate::board::Rules;

/// A cursor in an input, always at the start of a value or at the end. Clone it to look ahead.
#[derive(Clone, Debug)]
pub(crate) struct Scanner<'a> {
    chars: CharCursor<'a>,
    previous_end: usize,
    starts_line: bool,
    values: usize,
    line_breaks: LineBreaks,
    notes: Vec<InputNote>,
    /// For the formats that bring none of their own.
    pub(crate) rules: Rules,
    /// What the text calls the pegs, in a format that leaves that open.
    pub(crate) peg_names: Option<Alphabet>,
    /// Whether a disk that is listed again is passed over, rather than refused.
    pub(crate) skips_repeated_disks: bool,
    /// Whether a list of cases is given up once its lines are not the judge's.
    pub(crate) needs_judges_lines: bool,
    /// Whether a list of cases has ended without the mark that its judge ends it with.
    pub(crate) lacks_terminator: bool,
    /// For a format that needs arithmetic in order to read.
    pub(crate) budget: Option<&'a Budget>,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self::from(CharCursor::new(text))
    }

    pub(crate) fn from(chars: CharCursor<'a>) -> Self {
        let mut scan = Self {
            chars,
            previous_end: chars.offset(),
            starts_line: true,
            values: 0,
            line_breaks: LineBreaks::default(),
            notes: Vec::new(),
            rules: Rules::CLASSIC,
            peg_names: None,
            skips_repeated_disks: false,
            needs_judges_lines: false,
            lacks_terminator: false,
            budget: None,
        };
        scan.expect_line_break();
        scan.skip_blanks();
        scan
    }

    pub(crate) fn under(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    pub(crate) fn spend(&self, effort: u64) -> Result<(), FaultAt> {
        self.budget.map_or(Ok(()), |budget| budget.spend(effort)).map_err(|it| self.fault_here(it))
    }

    pub(crate) fn chars(&self) -> CharCursor<'a> {
        self.chars
    }

    pub(crate) fn offset(&self) -> usize {
        self.chars.offset()
    }

    pub(crate) fn peek(&self) -> Option<char> {
        self.chars.peek()
    }

    pub(crate) fn at_end(&self) -> bool {
        self.peek().is_none()
    }

    pub(crate) fn starts_line(&self) -> bool {
        self.starts_line
    }

    /// How many values have been read.
    pub(crate) fn values(&self) -> usize {
        self.values
    }

    /// Says that the judge starts a new line here. See [`LineBreaks`].
    pub(crate) fn expect_line_break(&mut self) {
        self.line_breaks.expect_break();
    }

    pub(crate) fn line_breaks(&self) -> LineBreaks {
        self.line_breaks
    }

    pub(crate) fn note(&mut self, note: InputNote) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(crate) fn into_notes(self) -> Vec<InputNote> {
        self.notes
    }

    /// `fault`, placed at the next value, or just after the last if there is no other.
    pub(crate) fn fault_here(&self, fault: Fault) -> FaultAt {
        if self.at_end() { self.after_previous(fault) } else { fault.at(self.offset()) }
    }

    pub(crate) fn after_previous(&self, fault: Fault) -> FaultAt {
        fault.at(self.previous_end)
    }

    pub(crate) fn unexpected(&self, expected: Expected) -> FaultAt {
        self.fault_here(self.chars.unexpected(expected).fault)
    }

    /// The fault of a list that stopped after `found` of its `expected` items.
    pub(crate) fn cut_short(
        &self,
        items: Items,
        expected: usize,
        found: usize,
        next: Expected,
    ) -> FaultAt {
        if self.at_end() {
            self.fault_here(Fault::TooFew { items, expected, found })
        } else {
            self.unexpected(next)
        }
    }

    pub(crate) fn end(&self) -> Result<(), FaultAt> {
        if self.at_end() { Ok(()) } else { Err(self.unexpected(Expected::End)) }
    }

    /// Passes one of `symbols`, given in upper case, if it comes next.
    pub(crate) fn eat(&mut self, symbols: &[&str]) -> bool {
        let mut ahead = self.chars;
        let found = symbols.iter().any(|symbol| ahead.eat_word(symbol));
        if found {
            self.pass(1, ahead);
        }
        found
    }

    /// Passes prose up to and with `word`, given in upper case, if that is near.
    pub(crate) fn pass_through(&mut self, word: &'static str) -> Result<(), FaultAt> {
        let mut ahead = self.chars;
        let is_found = (0..400).any(|_| {
            let Some(first) = ahead.peek() else { return false };
            let is_here = word.starts_with(first) && ahead.eat_word(word);
            ahead.next_if(|_| !is_here);
            is_here
        });
        if !is_found {
            return Err(self.unexpected(Expected::Word(word)));
        }
        self.pass(1, ahead);
        // Prose has no lines of its own.
        (self.line_breaks, self.starts_line) = (LineBreaks::default(), false);
        Ok(())
    }

    pub(crate) fn pass_all(&mut self) {
        self.chars = self.chars.at_end();
    }

    /// Passes a number of any length, and returns its digits without leading zeros. Of one
    /// that is past every limit, it returns only enough to show that.
    pub(crate) fn digits(&mut self, expected: Expected) -> Result<String, FaultAt> {
        let mut ahead = self.chars;
        ahead.skip_while(|ch| ch == '0');
        let digits = std::iter::from_fn(|| ahead.next_digit()).take(MAX_NUMBER_DIGITS).collect();
        let more = ahead.rest().bytes().take_while(u8::is_ascii_digit).count();
        ahead = ahead.at(ahead.offset() + more);
        if ahead.offset() == self.offset() || !ends_value(ahead) {
            return Err(self.unexpected(expected));
        }
        self.pass(1, ahead);
        Ok(digits)
    }

    /// A number within `range`. Where that runs up to the limit on disks, more is over the limit.
    pub(crate) fn number(
        &mut self,
        range: RangeInclusive<usize>,
        expected: Expected,
    ) -> Result<usize, FaultAt> {
        let mut ahead = self.chars;
        let number = run_length::capped_number(&mut ahead);
        if number > MAX_DISKS && *range.end() == MAX_DISKS {
            return Err(self.fault_here(Fault::Over(Limit::Disks)));
        }
        if ahead.offset() == self.offset() || !ends_value(ahead) || !range.contains(&number) {
            return Err(self.unexpected(expected));
        }
        self.pass(1, ahead);
        Ok(number)
    }

    /// The N that judges' inputs begin with.
    pub(crate) fn disk_count(&mut self) -> Result<usize, FaultAt> {
        self.number(1..=MAX_DISKS, Expected::DiskCount)
    }

    /// Whether the next value follows the last one with no blank between.
    fn touches_previous(&self) -> bool {
        self.offset() == self.previous_end && !self.at_end()
    }

    /// Goes on to the next value, after `values` that ended at `end`.
    #[inline]
    fn pass(&mut self, values: usize, end: CharCursor<'a>) {
        if !self.touches_previous() || self.values == 0 {
            self.line_breaks.record_value(self.offset(), self.starts_line);
        }
        self.values += values;
        self.chars = end;
        self.previous_end = end.offset();
        self.starts_line = false;
        self.skip_blanks();
    }

    #[inline]
    fn skip_blanks(&mut self) {
        while let Some(ch) = self.chars.peek() {
            match ch {
                '\n' => self.starts_line = true,
                ' ' | ',' | ';' | '"' | '\'' => {}
                '0'..='9' => return,
                // Trying every heading is slow, and a lone letter can only be a peg.
                'A'..='Z' if !self.starts_line || self.chars.peek_second() == Some('\n') => return,
                _ if self.starts_line && self.skip_heading() => continue,
                '`' => {
                    self.chars.skip_while(|ch| ch == '`');
                    continue;
                }
                '.' if self.values > 0 && ends_sentence(self.chars) => {}
                _ => return,
            }
            self.chars.next();
        }
    }

    #[cold]
    fn skip_heading(&mut self) -> bool {
        let mut ahead = self.chars;
        match skip_heading(&mut ahead) {
            None => return false,
            // A second input is a leftover, not something to run on into.
            Some(Heading::Input) if self.values > 0 => return false,
            Some(Heading::Output) if self.values > 0 => {
                self.note(InputNote::OutputIgnored);
                self.chars = ahead.at_end();
            }
            Some(_) => self.chars = ahead,
        }
        true
    }
}

/// Whether a value may end here: `3` does not in `3x` or `3.5`.
#[inline]
fn ends_value(chars: CharCursor<'_>) -> bool {
    match chars.peek() {
        Some('.') => ends_sentence(chars),
        ch => ch.is_none_or(|ch| !ch.is_ascii_alphanumeric()),
    }
}

fn ends_sentence(full_stop: CharCursor<'_>) -> bool {
    matches!(full_stop.peek_second(), None | Some(' ' | '\n'))
}
