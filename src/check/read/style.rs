//! How a text writes its moves, and how near other words come to that.

use super::infer::{Guesses, Roles, Size, parts, sums_up};
use super::lexer::{Kind, Token, says, values, word_count, words};
use super::list::Remark;
use super::pattern::{Field, Match, Pattern};
use super::quantities::{NumberRole, Quantity, SHORT_LINE};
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
    pub(super) guesses: Guesses,
    /// Where a count stands before the moves in a line of nothing but numbers.
    pub(super) leading_count: Option<usize>,
}

impl Style {
    pub(super) fn given(pattern: &Pattern) -> Self {
        let (model, guesses, leading_count) = Default::default();
        Self { pattern: pattern.clone(), model, is_marked: true, guesses, leading_count }
    }

    /// The matches in a `line` that begins at `start`. Each begins with a token, or with the quotes
    /// before one.
    pub(super) fn matches(&self, start: CharCursor<'_>, line: &[Token]) -> Vec<Match> {
        let (text, mut found, mut next) = (start.text(), Vec::new(), start.offset());
        let may_begin_inside = self.pattern.may_begin_inside_word();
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

    /// What the words at the `head` and the `tail` of a line make of the match between them. `None` if
    /// it is plainly a move, and `Prose` if it is none: `Move 4 disks from A to B`.
    pub(super) fn setting(&self, head: &[Token], found: &Match, tail: &[Token]) -> Option<Remark> {
        let before = head.rsplit(ends_clause).next().unwrap_or_default();
        let after = tail.split(ends_clause).next().unwrap_or_default();
        let is_task =
            sums_up(head) && !says(head, &[Sense::Prompt]) || says(head, &[Sense::Review]);
        let room = if found.disk.is_some() { MAX_WORDS_AROUND } else { MAX_EXTRA_WORDS };
        if says(before, &[Sense::Disks])
            || !self.is_marked && says(head, &[Sense::OtherUnit])
            || found.disk.is_none() && (is_task || sums_up(after))
            || word_count(before) + word_count(after) > room * usize::from(self.is_marked)
        {
            return Some(Remark::Prose);
        }
        // `From A to C`, where the others say `A to C`, may be a title.
        let is_unusual = head.iter().any(|it| it.is_one_of("#") || it.sense == Sense::From)
            || self.has_unusual_words(head)
            || found.disk.is_none() && self.has_unusual_words(after);
        is_unusual.then_some(Remark::UnusualWords)
    }

    /// The move of a line that says one in other words: it has the pattern's fields in the same order,
    /// or words that mark them, and few words of its own.
    pub(super) fn reworded(&self, line: &[Token], text: &str, size: Size) -> Option<Match> {
        if is_heading(line) || self.extra_words(line) > MAX_WORDS_AROUND {
            return None;
        }
        let mut line = line.to_vec();
        let names = line.iter_mut().filter(|it| it.kind == Kind::Word && self.pattern.takes(it));
        names.for_each(|word| word.kind = Kind::Name);
        let has_step = self.pattern.fields().next() == Some(Field::Step);
        let is_not_step = |field: &Field| *field != Field::Step;
        parts(&line).find_map(|row| {
            let roles = Roles::of(&[row], &[], text, size, has_step)?;
            let (fields, says_disk) = (roles.in_order(), says(row, &[Sense::Disk]));
            let order = fields.iter().map(|it| it.1).filter(is_not_step);
            // Beside moves in words, bare values are more likely a row of a picture.
            let is_alike = order.eq(self.pattern.fields().filter(is_not_step))
                && (roles.is_marked || says_disk || !self.is_marked);
            let is_marked = roles.is_marked && roles.from.is_some() && !roles.guesses.disk;
            let (start, end) = (row[0].start, row[row.len() - 1].end);
            let is_move = (is_alike || is_marked)
                && self.pattern.takes(&row[roles.to])
                && self.extra_words(row) <= if says_disk { MAX_EXTRA_WORDS } else { 0 }
                && values(row).filter(|it| self.pattern.takes(it)).count()
                    <= fields.len() + usize::from(says_disk)
                && !self.is_mentioned_in(&line[line.partition_point(|it| it.start < end)..]);
            let (disk, from) = (roles.disk.map(|at| row[at].value), roles.from.map(|at| row[at]));
            is_move.then_some(Match { start, end, disk, from, to: Some(row[roles.to]) })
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

    /// What a `line` with these `quantities` is, if it is not a move but could be one.
    pub(super) fn likeness(
        &self,
        line: &[Token],
        quantities: &[Quantity],
        follows_move: bool,
    ) -> Option<Remark> {
        use NumberRole::{Case, Count, Size};
        let is_stated = quantities.iter().any(|it| matches!(it.role, Count | Case | Size));
        let is_number = quantities.len() == 1
            && line.iter().all(|it| it.kind != Kind::Name && !it.is_one_of("[→|"));
        let is_wordless = word_count(line) == 0 && values(line).count() > 0;
        let is_empty_pile = line.windows(2).any(|it| it[0].is_one_of("[") && it[1].is_one_of("]"));
        let is_short = is_wordless || follows_move && word_count(line) <= SHORT_LINE;
        // A prompt with no space after it spoils the first peg's name: `How manyA -> C`.
        let points = line.windows(2).any(|it| it[0].is_one_of("→") && self.pattern.takes(&it[1]));
        if is_heading(line) || sums_up(line) {
            None
        } else if self.is_mentioned_in(line) && is_short || self.shares_words(line) && !is_stated {
            Some(self.lookalike(line))
        } else if is_wordless && !is_number && !is_stated || is_empty_pile {
            Some(Remark::Drawing)
        } else {
            (self.is_mentioned_in(line) || points && quantities.is_empty())
                .then_some(Remark::Mention)
        }
    }

    pub(super) fn lookalike(&self, tokens: &[Token]) -> Remark {
        let length = |tokens: &[Token]| tokens.iter().filter(|it| !it.is_mark()).count();
        Remark::Lookalike { is_cut_short: length(tokens) < length(&self.model) }
    }

    /// Whether the tokens speak of a move between these pegs, or between any that are in letters.
    pub(super) fn is_mentioned_in(&self, tokens: &[Token]) -> bool {
        mentions_move(tokens, |it| self.pattern.takes(it) || it.kind == Kind::Name)
    }
}

/// Whether two pegs stand on either side of an arrow or a `to`.
pub(super) fn mentions_move(tokens: &[Token], is_peg: impl Fn(&Token) -> bool) -> bool {
    tokens.iter().enumerate().any(|(at, link)| {
        (link.is_one_of("→←") || matches!(link.sense, Sense::To | Sense::FromAfter))
            && tokens[..at].iter().rev().take(2).any(&is_peg)
            && tokens[at..].iter().take(4).any(&is_peg)
    })
}

fn ends_clause(token: &Token) -> bool {
    token.is_mark() && !token.is_one_of("→←")
}

fn is_heading(line: &[Token]) -> bool {
    line.last().is_some_and(|it| it.is_one_of(":")) || says(line, &[Sense::Review])
}
