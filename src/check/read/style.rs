//! How a text writes its moves, and how near other words come to that.

use super::infer::{Roles, Size, parts, sums_up};
use super::lexer::{Kind, Token, says, values, words};
use super::list::Remark;
use super::pattern::{Field, Match, Pattern};
use super::quantities::{About, Quantity};
use super::vocabulary::Sense;
use crate::text::CharCursor;

/// A move may have this many words more than its pattern.
const MAX_EXTRA_WORDS: usize = 3;
/// A sentence that names the disk and both pegs is a move even with this many.
const MAX_WORDS_AROUND: usize = 9;

pub(super) struct Style {
    pub(super) pattern: Pattern,
    /// The tokens of one move that has the pattern. A given pattern has none.
    pub(super) model: Vec<Token>,
    /// Whether words or arrows say which peg is the source.
    pub(super) is_marked: bool,
    /// Where a count stands before the moves in a line of nothing but numbers.
    pub(super) leading_count: Option<usize>,
}

impl Style {
    pub(super) fn given(pattern: &Pattern) -> Self {
        Self { pattern: pattern.clone(), model: Vec::new(), is_marked: true, leading_count: None }
    }

    /// The matches in a `line` that begins at `start`. Each begins with a token, or with the quotes
    /// before one. A given pattern that begins with a word may also begin inside another.
    pub(super) fn matches(&self, start: CharCursor<'_>, line: &[Token]) -> Vec<Match> {
        let (text, mut found, mut next) = (start.text(), Vec::new(), start.offset());
        let may_begin_inside = self.pattern.is_given() && !self.pattern.begins_with(&Field::ALL);
        for token in line.iter().filter(|it| Some(it.start) != self.leading_count) {
            let quotes =
                text[..token.start].bytes().rev().take(4).take_while(|it| b"\"'*_$`".contains(it));
            let end = if may_begin_inside { token.end } else { token.start + 1 };
            for at in (token.start - quotes.count()..end).filter(|&at| text.is_char_boundary(at)) {
                if at >= next
                    && let Some(one) = self.pattern.match_at(start.at(at))
                {
                    found.push(one);
                    next = one.end;
                }
            }
        }
        found
    }

    /// What the words at the `head` and `tail` of a line make of the match between them. `None` if
    /// it is plainly a move.
    pub(super) fn setting(&self, head: &[Token], found: &Match, tail: &[Token]) -> Option<Remark> {
        let ends_clause = |it: &Token| it.is_mark() && !it.is_one_of("→←");
        let before = &head[head.iter().rposition(ends_clause).map_or(0, |at| at + 1)..];
        let after = &tail[..tail.iter().position(ends_clause).unwrap_or(tail.len())];
        let is_task =
            sums_up(head) && !says(head, &[Sense::Prompt]) || says(head, &[Sense::Review]);
        let room = match (found.disk, self.is_marked) {
            (Some(_), true) => MAX_WORDS_AROUND,
            (None, true) => MAX_EXTRA_WORDS,
            (_, false) => 0,
        };
        if says(before, &[Sense::Disks]) || found.disk.is_none() && (is_task || sums_up(after)) {
            Some(Remark::Summary)
        } else if words(before).chain(words(after)).count() > room {
            Some(Remark::Prose)
        } else {
            let is_commented_out = head.iter().any(|it| it.is_one_of("#"));
            let is_uncertain = self.has_unusual_words(head)
                || found.disk.is_none() && self.has_unusual_words(after);
            (is_commented_out || is_uncertain).then_some(Remark::Uncertain)
        }
    }

    /// The move of a line that says one in other words, if nothing about it is left in doubt.
    pub(super) fn reworded(&self, line: &[Token], text: &str, size: Size) -> Option<Match> {
        let is_heading = line.last()?.is_one_of(":") || says(line, &[Sense::Review]);
        if is_heading || self.extra_words(line) > MAX_WORDS_AROUND {
            return None;
        }
        let name = |&it: &Token| {
            if it.kind == Kind::Word && self.pattern.takes(&it) {
                Token { kind: Kind::Name, ..it }
            } else {
                it
            }
        };
        let line: Vec<_> = line.iter().map(name).collect();
        let found = parts(&line).find_map(|row| self.move_in(row, text, size))?;
        let rest = &line[line.partition_point(|it| it.start < found.end)..];
        (!self.is_mentioned_in(rest)).then_some(found)
    }

    /// A row is a move if it has the pattern's fields in the same order, or words that mark them.
    fn move_in(&self, row: &[Token], text: &str, size: Size) -> Option<Match> {
        let has_step = self.pattern.fields().next() == Some(Field::Step);
        let roles = Roles::of(&[row], &[], text, size, has_step)?;
        let is_not_step = |field: &Field| *field != Field::Step;
        let fields = roles.in_order();
        let is_alike = fields
            .iter()
            .map(|it| it.1)
            .filter(is_not_step)
            .eq(self.pattern.fields().filter(is_not_step));
        let names_disk = roles.disk.is_some() && says(row, &[Sense::Disk]);
        let is_marked =
            roles.is_marked && roles.from.is_some() && (names_disk || roles.disk.is_none());
        let pegs_named = values(row).filter(|it| self.pattern.takes(it)).count();
        // `the small disk` and `the large disk`
        let describes_disk =
            is_alike && says(row, &[Sense::Disk]) && says(&self.model, &[Sense::Disk]);
        let is_move = (is_alike || is_marked)
            && self.pattern.takes(&row[roles.to])
            && self.extra_words(row)
                <= if names_disk || describes_disk { MAX_EXTRA_WORDS } else { 0 }
            && pegs_named <= fields.len() + usize::from(names_disk);
        is_move.then(|| Match {
            start: row[0].start,
            end: row[row.len() - 1].end,
            disk: roles.disk.map(|at| row[at].value),
            from: roles.from.map(|at| row[at]),
            to: Some(row[roles.to]),
        })
    }

    /// How many words are neither the pattern's nor those that any move may have.
    fn extra_words(&self, tokens: &[Token]) -> usize {
        let is_usual = |word: &Token| word.sense.fits_any_move() || self.pattern.takes(word);
        words(tokens).filter(|word| !is_usual(word) && !self.has_word(word)).count()
    }

    /// A prompt's words are nothing unusual.
    pub(super) fn has_unusual_words(&self, tokens: &[Token]) -> bool {
        self.extra_words(tokens) > 0 && !says(tokens, &[Sense::Prompt])
    }

    fn has_word(&self, word: &Token) -> bool {
        words(&self.model).any(|known| known.value == word.value)
    }

    /// Whether the tokens have half of the pattern's words, a value or a second word, and at most one
    /// word of their own, which is no label.
    pub(super) fn shares_words(&self, tokens: &[Token]) -> bool {
        let is_there = |known: &&Token| words(tokens).any(|word| word.value == known.value);
        let shared = words(&self.model).filter(is_there).count();
        let room = usize::from(!tokens.iter().any(|it| it.is_one_of(":")));
        2 * shared >= words(&self.model).count().max(1)
            && shared + values(tokens).count() > 1
            && words(tokens).count() <= shared + room
    }

    /// Whether a `line` with these `quantities` has the words of a move, or its few values alone.
    pub(super) fn is_resembled_by(&self, line: &[Token], quantities: &[Quantity]) -> bool {
        let is_number = quantities.len() == 1
            && line.iter().all(|it| it.kind != Kind::Name && !it.is_one_of("[→"));
        let is_setting =
            line[0].kind == Kind::Name && line.get(1).is_some_and(|it| it.is_one_of(":="));
        let is_terse = !is_setting
            && words(line).count() == 0
            && (1..=4).contains(&values(line).count())
            && !is_number;
        let is_statement =
            quantities.iter().any(|it| matches!(it.about, About::Total | About::Case | About::Peg));
        let is_heading = line.last().is_some_and(|it| it.is_one_of(":"));
        (is_terse || self.shares_words(line)) && !is_heading && !is_statement
    }

    pub(super) fn lookalike(&self, tokens: &[Token]) -> Remark {
        let length = |tokens: &[Token]| tokens.iter().filter(|it| !it.is_mark()).count();
        Remark::Lookalike { is_cut_short: length(tokens) < length(&self.model) }
    }

    /// Whether two pegs stand on either side of an arrow or a `to`.
    pub(super) fn is_mentioned_in(&self, tokens: &[Token]) -> bool {
        let is_peg = |it: &Token| self.pattern.takes(it);
        tokens.iter().enumerate().any(|(at, link)| {
            (link.is_one_of("→←") || matches!(link.sense, Sense::To | Sense::FromAfter))
                && tokens[..at].iter().rev().take(2).any(is_peg)
                && tokens[at..].iter().take(4).any(is_peg)
        })
    }
}
