//! Applying a pattern: each line is moves, or else gets a remark.

use super::boards;
use super::infer::{Size, sums_up, without_comment};
use super::known_lines::KnownLines;
use super::lexer::{self, Token, says, word_count};
use super::list::{Contents, Remark, UNNAMED};
use super::pattern::{Field, Match};
use super::quantities::{self, NumberRole, Quantity, SHORT_LINE};
use super::style::Style;
use super::vocabulary::Sense;
use crate::text::CharCursor;

/// So many moves in one line are a list, whatever introduces them.
const MOVES_OF_A_LIST: usize = 3;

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
) -> (Contents, Option<usize>) {
    let (text, contents) = (chars.text(), Contents::default());
    let mut reader =
        Reader { text, style, size, contents, most, end_of_move: usize::MAX, stopped_at: None };
    let (mut known, mut tokens) = (KnownLines::new(text), Vec::new());
    let is_numbered = style.pattern.fields().next() == Some(Field::Step);
    while chars.peek().is_some() && reader.stopped_at.is_none() {
        chars = chars.at(known.read_on(chars.offset(), most, &mut reader.contents));
        let (start, moves) = (chars.offset(), reader.contents.pegs.len());
        let remarks_before = reader.contents.remarks.len();
        // In a line that is worded otherwise, the first number need not be the step.
        let is_sure = reader.read_line(&mut chars, &mut tokens) || !is_numbered;
        let Contents { pegs, disks, remarks, .. } = &reader.contents;
        if is_sure && (pegs.len(), remarks.len()) == (moves + 1, remarks_before) {
            let raw = (pegs[moves].map(u16::from), disks.get(moves).copied().unwrap_or(UNNAMED));
            known.remember(start..chars.offset(), raw, is_numbered);
        }
    }
    (reader.contents, reader.stopped_at)
}

impl Reader<'_> {
    fn push(&mut self, found: &Match) {
        if self.contents.pegs.len() == self.most {
            self.stopped_at.get_or_insert(found.start);
        } else {
            let raw = self.contents.raw_move(found);
            self.contents.push(raw);
        }
    }

    /// Reads a line, or a part of a long one, and says whether the pattern fits it.
    fn read_line(&mut self, chars: &mut CharCursor<'_>, tokens: &mut Vec<Token>) -> bool {
        let (start, is_given) = (*chars, self.style.pattern.is_given());
        lexer::line(chars, tokens);
        let goes_on = tokens.len() == lexer::MAX_TOKENS;
        let board = if is_given { Vec::new() } else { boards::remove(tokens, self.size.pegs) };
        let (mut line, mut comment) =
            tokens.split_at(if is_given { tokens.len() } else { without_comment(tokens).len() });
        let matches = self.style.matches(start, line);
        if let Some(last) = matches.last().filter(|last| goes_on || last.end > chars.offset()) {
            // What follows the last move is read with the next part of the line.
            *chars = chars.at(last.end);
            (line, comment) = (&line[..line.partition_point(|it| it.start < last.end)], &[]);
        }
        let follows_move = start.offset() == self.end_of_move;
        self.end_of_move = if goes_on && !matches.is_empty() { chars.offset() } else { usize::MAX };
        if is_given && !matches.is_empty() {
            matches.iter().for_each(|found| self.push(found));
        } else if !matches.is_empty() {
            self.take(line, &matches, follows_move);
        } else if follows_move && !is_given {
            self.look_beside(line, true);
        } else if quantities::is_heading(start) && !line.is_empty() && !is_given {
            self.contents.remark(prose(line), line[0].start);
        } else if board.is_empty() && !line.is_empty() {
            self.describe(line);
        }
        if let Some(first) = board.first() {
            self.contents.remark(Remark::Board, first.start);
        }
        self.remark_on_omission(comment);
        !matches.is_empty()
    }

    /// Takes the `matches` of a line as moves, unless the words around them say otherwise.
    fn take(&mut self, line: &[Token], matches: &[Match], follows_move: bool) {
        let within = |start: usize, end: usize| {
            let rest = &line[line.partition_point(|it| it.start < start)..];
            &rest[..rest.partition_point(|it| it.start < end)]
        };
        let (first, last) = (matches[0], matches[matches.len() - 1]);
        let (head, tail) = (within(0, first.start), within(last.end, usize::MAX));
        let is_alone = matches.len() < MOVES_OF_A_LIST && !follows_move;
        match self.style.setting(head, &first, tail).filter(|_| is_alone) {
            // It may be the first move, after a prompt with no space: `How many disks1 3`.
            Some(Remark::Prose)
                if head.last().is_some_and(|it| it.end == first.start && !it.is_mark()) =>
            {
                return self.contents.remark(Remark::Mention, first.start);
            }
            Some(Remark::Prose) => return self.describe(line),
            Some(remark) => self.contents.remark(remark, line[0].start),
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
        let is_stray = word_count(gap) == 0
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
        // Above the list, `Moving from A to C` is more likely its title than its first move.
        let may_be_title =
            self.contents.pegs.is_empty() && word_count(line) > 0 && !says(line, &[Sense::Disk]);
        let reworded = style.reworded(line, self.text, self.size);
        if let Some(found) = reworded.filter(|it| it.disk.is_some() || !may_be_title) {
            if style.has_unusual_words(line) {
                self.contents.remark(Remark::UnusualWords, start);
            }
            return self.push(&found);
        }
        let numbers = quantities::in_line(line, self.text, self.size.disks);
        match style.likeness(line, &numbers, !self.contents.pegs.is_empty()) {
            Some(Remark::Mention) => self.contents.remark(Remark::Mention, start),
            Some(remark) => return self.contents.remark(remark, start),
            None => {}
        }
        if line[0].is_one_of("`") || word_count(line) > 0 && !is_statistic(line, &numbers) {
            self.contents.remark(prose(line), start);
        }
        self.remark_on_quantities(line);
        // `Press any key to continue . . .` leaves nothing out.
        if !says(line, &[Sense::Prompt]) {
            self.remark_on_omission(line);
        }
    }

    fn remark_on_quantities(&mut self, tokens: &[Token]) {
        for quantity in quantities::in_line(tokens, self.text, self.size.disks) {
            if !matches!(quantity.role, NumberRole::Other | NumberRole::Size | NumberRole::InRow) {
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

/// Whether a line is like `Time: 3 ms`. It is no heading, so it cannot make a draft of the moves above.
fn is_statistic(line: &[Token], numbers: &[Quantity]) -> bool {
    let is_heading = line[0].is_one_of("#") || line[line.len() - 1].is_one_of(":");
    let is_plan = sums_up(line)
        || line[0].kind == lexer::Kind::Number && line.get(1).is_some_and(|it| it.is_one_of(".]"));
    let is_number = |it: &Quantity| it.role != NumberRole::Peg;
    numbers.iter().any(is_number) && word_count(line) <= SHORT_LINE && !is_heading && !is_plan
}

fn prose(line: &[Token]) -> Remark {
    if says(line, &[Sense::Review]) { Remark::Review } else { Remark::Prose }
}
