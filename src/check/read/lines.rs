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

/// So many moves in one line are a list, whatever introduces them.
const MOVES_OF_A_LIST: usize = 3;
/// A line of so many is read a stretch at a time.
const LONG_RUN: usize = 128;

struct Reader<'a> {
    text: &'a str,
    style: &'a Style,
    size: Size,
    contents: Contents,
    most: usize,
    /// Where the last move ended, if its line goes on.
    end_of_move: usize,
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
    let mut reader =
        Reader { text, style, size, contents, most, end_of_move: usize::MAX, stopped_at: None };
    let (mut known, mut tokens) = (KnownLines::new(text), Vec::new());
    let is_numbered = style.pattern.begins_with(&[Field::Step]);
    // A step's number anywhere else makes every line a new one.
    let remembers_lines =
        takes_short_cuts && (is_numbered || !style.pattern.fields().any(|it| it == Field::Step));
    while chars.peek().is_some() && reader.stopped_at.is_none() {
        if remembers_lines && is_numbered {
            chars = chars.at(known.read_on_numbered(chars.offset(), most, &mut reader.contents));
        } else if remembers_lines {
            chars = chars.at(known.read_on(chars.offset(), most, &mut reader.contents));
        }
        let (start, moves) = (chars.offset(), reader.contents.pegs.len());
        let remarks_before = reader.contents.remarks.len();
        let is_plain = takes_short_cuts && reader.read_plainly(&mut chars);
        if !is_plain {
            reader.read_line(&mut chars, &mut tokens);
        }
        let Contents { pegs, disks, remarks, .. } = &reader.contents;
        if remembers_lines
            && (pegs.len(), remarks.len()) == (moves + 1, remarks_before)
            && let Some(start) = if is_numbered {
                known.after_number(start).filter(|_| is_plain)
            } else {
                Some(start)
            }
        {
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

    /// Passes moves that only punctuation parts, with no need for their tokens: a line of one, or a
    /// stretch of a line of very many.
    fn read_plainly(&mut self, chars: &mut CharCursor<'_>) -> bool {
        let Some((found, mut rest)) = self.plain_move(*chars) else { return false };
        if lexer::pass_line_end(&mut rest) {
            self.push(&found);
            *chars = rest;
            return true;
        }
        // The last few are left for the tokens, which see what follows them.
        let run =
            std::iter::successors(self.plain_move(*chars), |(_, rest)| self.plain_move(*rest));
        let run: Vec<_> = run.take(LONG_RUN).collect();
        let taken = if run.len() == LONG_RUN { &run[..LONG_RUN - MOVES_OF_A_LIST] } else { &[] };
        for (found, rest) in taken {
            self.push(found);
            (*chars, self.end_of_move) = (*rest, rest.offset());
        }
        !taken.is_empty()
    }

    #[inline(always)]
    fn plain_move<'a>(&self, mut chars: CharCursor<'a>) -> Option<(Match, CharCursor<'a>)> {
        let is_parting = |ch| matches!(ch, ' ' | ',' | ';' | '|');
        chars.skip_while(is_parting);
        if chars.rest().starts_with("- ") {
            chars = chars.at(chars.offset() + 2);
        }
        let found = self.style.pattern.match_at(chars)?;
        let mut rest = chars.at(found.end);
        rest.eat('.');
        let is_apart = rest.peek().is_none_or(|ch| ch == '\n' || is_parting(ch));
        rest.skip_while(is_parting);
        (is_apart && self.style.leading_count != Some(found.start)).then_some((found, rest))
    }

    fn read_line(&mut self, chars: &mut CharCursor<'_>, tokens: &mut Vec<Token>) {
        let (start, is_given) = (*chars, self.style.pattern.is_given());
        lexer::line(chars, tokens);
        let goes_on = tokens.len() == lexer::MAX_TOKENS;
        let board = if is_given { None } else { boards::remove(tokens, self.size.pegs) };
        let (mut line, mut comment) =
            tokens.split_at(if is_given { tokens.len() } else { without_comment(tokens).len() });
        let matches = self.style.matches(start, line);
        if let Some(last) = matches.last().filter(|last| goes_on || last.end > chars.offset()) {
            // What follows the last move is read with the next part of the line.
            *chars = chars.at(last.end);
            (line, comment) = (&line[..line.partition_point(|it| it.start < last.end)], &[]);
        }
        let follows_move = start.offset() == self.end_of_move;
        if !matches.is_empty() {
            self.end_of_move = if goes_on { chars.offset() } else { usize::MAX };
        }
        if is_given && !matches.is_empty() {
            matches.iter().for_each(|found| self.push(found));
        } else if !matches.is_empty() {
            self.take(line, &matches, follows_move);
        } else if quantities::is_heading(start) && !line.is_empty() && !is_given {
            self.contents.remark(prose(line), line[0].start);
        } else if board.is_none() && !line.is_empty() {
            self.describe(line);
        }
        if let Some(offset) = board {
            self.contents.remark(Remark::Board, offset);
        }
        self.remark_on_omission(comment);
    }

    /// Takes the `matches` of a line as moves, unless the words around them say otherwise.
    fn take(&mut self, line: &[Token], matches: &[Match], follows_move: bool) {
        let within = |start: usize, end: usize| {
            let rest = &line[line.partition_point(|it| it.start < start)..];
            &rest[..rest.partition_point(|it| it.start < end)]
        };
        let (first, last) = (matches[0], matches[matches.len() - 1]);
        let (head, tail) = (within(0, first.start), within(last.end, usize::MAX));
        match self
            .style
            .setting(head, &first, tail)
            .filter(|_| matches.len() < MOVES_OF_A_LIST && !follows_move)
        {
            Some(Remark::Uncertain) => self.contents.remark(Remark::Uncertain, line[0].start),
            Some(Remark::Summary) => return self.remark_on(line, Remark::Summary),
            Some(_) => return self.describe(line),
            None => {}
        }
        self.look_beside(head, follows_move);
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
            if style.is_mentioned_in(line) && !line[line.len() - 1].is_one_of(":") {
                self.contents.remark(Remark::Mention, start);
            }
            self.remark_on(line, prose(line));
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

fn prose(line: &[Token]) -> Remark {
    if says(line, &[Sense::Review]) { Remark::Review } else { Remark::Prose }
}
