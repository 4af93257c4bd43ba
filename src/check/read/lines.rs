//! Applying a pattern: each line is moves, or else gets a remark.

use super::boards;
use super::infer::{Size, sums_up, without_comment};
use super::known_lines::KnownLines;
use super::lexer::{self, Token, says, words};
use super::list::{Contents, Remark, UNNAMED};
use super::pattern::{Field, Match};
use super::quantities::{self, About};
use super::style::Style;
use super::vocabulary::Sense;
use crate::text::CharCursor;

struct Reader<'a> {
    text: &'a str,
    style: &'a Style,
    size: Size,
    contents: Contents,
    most: usize,
    /// Where the move after the `most` is.
    stopped_at: Option<usize>,
}

/// Reads up to `most` moves, and gives the offset of the next if there is one.
pub(super) fn read(
    mut chars: CharCursor<'_>,
    style: &Style,
    size: Size,
    most: usize,
    takes_short_cuts: bool,
) -> (Contents, Option<usize>) {
    let (text, contents) = (chars.text(), Contents::default());
    let mut reader = Reader { text, style, size, contents, most, stopped_at: None };
    let (mut known, mut tokens) = (KnownLines::new(text), Vec::new());
    // A step's number makes every line a new one.
    let remembers_lines = takes_short_cuts && !style.pattern.fields().any(|it| it == Field::Step);
    while chars.peek().is_some() && reader.stopped_at.is_none() {
        if remembers_lines {
            chars = chars.at(known.read_on(chars.offset(), most, &mut reader.contents));
        }
        let (start, moves) = (chars.offset(), reader.contents.pegs.len());
        let remarks_before = reader.contents.remarks.len();
        if !(takes_short_cuts && reader.read_plain_line(&mut chars)) {
            reader.read_line(&mut chars, &mut tokens);
        }
        let Contents { pegs, disks, remarks, .. } = &reader.contents;
        if remembers_lines && pegs.len() == moves + 1 && remarks.len() == remarks_before {
            let disk = disks.get(moves).copied().unwrap_or(UNNAMED);
            known.remember(start..chars.offset(), (pegs[moves].map(u16::from), disk));
        }
    }
    (reader.contents, reader.stopped_at)
}

impl Reader<'_> {
    fn push(&mut self, found: &Match) {
        if self.contents.pegs.len() == self.most {
            self.stopped_at.get_or_insert(found.start);
        } else {
            let written = self.contents.written(found);
            self.contents.push(written);
        }
    }

    /// Passes a line that is one move and nothing else, with no need for its tokens.
    fn read_plain_line(&mut self, chars: &mut CharCursor<'_>) -> bool {
        let Some(found) = self.style.pattern.match_at(*chars) else { return false };
        let mut rest = chars.at(found.end);
        rest.next_if(|ch| matches!(ch, '.' | ',' | ';'));
        let is_plain = lexer::pass_line_end(&mut rest);
        if is_plain {
            self.push(&found);
            *chars = rest;
        }
        is_plain
    }

    fn read_line(&mut self, chars: &mut CharCursor<'_>, tokens: &mut Vec<Token>) {
        let (start, is_given) = (*chars, self.style.pattern.is_given());
        lexer::line(chars, tokens);
        let board = if is_given { None } else { boards::remove(tokens, self.size.pegs) };
        let (line, comment) =
            tokens.split_at(if is_given { tokens.len() } else { without_comment(tokens).len() });
        let matches = self.style.matches(start, line);
        if let Some(last) = matches.last() {
            *chars = chars.at(chars.offset().max(last.end));
        }
        if is_given && !matches.is_empty() {
            matches.iter().for_each(|found| self.push(found));
        } else if !matches.is_empty() {
            self.take(line, &matches);
        } else if board.is_none() && !line.is_empty() && !quantities::is_heading(start) {
            self.describe(line);
        }
        if let Some(offset) = board {
            self.contents.remark(Remark::Board, offset);
        }
        self.remark_on_omission(comment);
    }

    /// Takes the `matches` of a line as moves, unless the words around them say otherwise.
    fn take(&mut self, line: &[Token], matches: &[Match]) {
        let within = |start: usize, end: usize| {
            let rest = &line[line.partition_point(|it| it.start < start)..];
            &rest[..rest.partition_point(|it| it.start < end)]
        };
        let (first, last) = (matches[0], matches[matches.len() - 1]);
        let (head, tail) = (within(0, first.start), within(last.end, usize::MAX));
        // Three in a line are a list, whatever introduces them.
        match self.style.setting(head, &first, tail).filter(|_| matches.len() < 3) {
            Some(Remark::Uncertain) => self.contents.remark(Remark::Uncertain, line[0].start),
            Some(Remark::Summary) => return self.remark_on(line, Remark::Summary),
            Some(_) => return self.describe(line),
            None => {}
        }
        self.look_beside(head, false);
        for (index, found) in matches.iter().enumerate() {
            self.push(found);
            let next = matches.get(index + 1).map_or(usize::MAX, |next| next.start);
            self.look_beside(within(found.end, next), true);
        }
    }

    /// Remarks on what shares a line with moves.
    fn look_beside(&mut self, gap: &[Token], follows_move: bool) {
        self.remark_on_omission(gap);
        let Some(first) = gap.iter().find(|it| !it.is_mark()) else { return };
        // A line's number may stand before a move whose pegs are marked.
        let may_be_move = follows_move || !self.style.is_marked;
        let is_stray = words(gap).count() == 0
            && (self.style.pattern.takes(first) || follows_move && !self.style.is_marked);
        if self.style.leading_count == Some(first.start) {
            self.remark_on_quantities(gap);
        } else if may_be_move && (is_stray || self.style.shares_words(gap)) {
            self.contents.remark(self.style.lookalike(gap), first.start);
        } else if self.style.is_mentioned_in(gap) {
            self.contents.remark(Remark::Mention, first.start);
        } else if says(gap, &[Sense::Moves, Sense::Total]) {
            self.remark_on_quantities(gap);
        }
    }

    /// Says what a line is that the pattern does not fit.
    fn describe(&mut self, line: &[Token]) {
        let (style, start) = (self.style, line[0].start);
        if style.pattern.is_given() {
            return self.remark_on_quantities(line);
        }
        if line[0].is_one_of("`") {
            self.contents.remark(Remark::Fence, start);
        } else if sums_up(line) {
            self.remark_on(line, Remark::Summary);
        } else if let Some(found) = style.reworded(line, self.text, self.size) {
            if style.has_unusual_words(line) {
                self.contents.remark(Remark::Uncertain, start);
            }
            self.push(&found);
        } else if style
            .is_resembled_by(line, &quantities::in_line(line, self.text, self.size.disks))
        {
            self.contents.remark(style.lookalike(line), start);
        } else {
            if style.is_mentioned_in(line) {
                self.contents.remark(Remark::Mention, start);
            }
            self.remark_on(
                line,
                if says(line, &[Sense::Review]) { Remark::Review } else { Remark::Prose },
            );
            self.remark_on_omission(line);
        }
    }

    fn remark_on(&mut self, line: &[Token], remark: Remark) {
        if words(line).count() > 0 {
            self.contents.remark(remark, line[0].start);
        }
        self.remark_on_quantities(line);
    }

    fn remark_on_quantities(&mut self, tokens: &[Token]) {
        for quantity in quantities::in_line(tokens, self.text, self.size.disks) {
            if !matches!(quantity.about, About::Other | About::Row) {
                self.contents.remark(Remark::Quantity(quantity), quantity.start);
            }
        }
    }

    fn remark_on_omission(&mut self, tokens: &[Token]) {
        if let Some(sign) =
            tokens.iter().find(|it| it.is_one_of("…") || it.sense == Sense::Omission)
        {
            self.contents.remark(Remark::Omission, sign.start);
        }
    }
}
