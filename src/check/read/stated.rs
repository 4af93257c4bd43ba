//! The values that a text with no list of moves gives as its answer.
//!
//! A count is judged only if nothing else in the text could be a move or a board. Otherwise a wrong
//! list that cannot be read, with a right total after it, would pass.

use super::boards;
use super::infer::{after_labels, sums_up};
use super::lexer::{self, Kind, Token, says, word_count};
use super::quantities::{self, NumberRole, Quantity, SHORT_LINE};
use super::style::mentions_move;
use super::vocabulary::Sense;
use crate::base::error::{Expected, Fault, FaultAt};
use crate::base::limits::{Limit, MAX_CASES};
use crate::format::{Case, Question};
use crate::text::{CharCursor, Literal};

/// A text of more words is an essay, rather than an answer that could not be read.
const WORDS_OF_PROSE: usize = 30;
/// More lines than this that each speak of a move are a list, whatever else they say.
const MAX_TASKS: usize = 2;
/// No format has more than three values and a label for each case.
const MAX_VALUES: usize = 4 * MAX_CASES;

#[derive(Default)]
pub(crate) struct Stated {
    /// In the order of their cases. If none is stated plainly, they are those that have a label.
    pub(crate) values: Vec<Quantity>,
    /// The numbers that may be values too.
    pub(crate) labelled: Vec<Quantity>,
    pub(crate) peg: Option<Quantity>,
    pub(crate) has_cases: bool,
    /// Whether the text is long, or speaks of moves.
    pub(crate) is_prose: bool,
    /// Why no value can be judged: a line is a board, or may be a move.
    pub(crate) unread: Option<FaultAt>,
}

/// Reads the next line that is no heading or fence, and gives its text and its quantities.
fn next_line<'a>(
    chars: &mut CharCursor<'a>,
    line: &mut Vec<Token>,
    disks: usize,
) -> Option<(&'a str, Vec<Quantity>)> {
    loop {
        let start = *chars;
        chars.peek()?;
        lexer::line(chars, line);
        let is_fence = line.len() < 3 && line.first().is_some_and(|it| it.is_one_of("`"));
        if is_fence && lexer::values(line).count() == 0 || quantities::is_heading(start) {
            continue;
        }
        let mut found = quantities::in_line(line, chars.text(), disks);
        // A number of many groups of digits may go on past these tokens.
        if let Some(last) = found.last_mut() {
            let mut rest = chars.at(last.start);
            Literal::skip(&mut rest);
            last.end = last.end.max(rest.offset());
            *chars = chars.at(last.end.max(chars.offset()));
        }
        return Some((&chars.text()[start.offset()..chars.offset()], found));
    }
}

/// The one of a line's `quantities` that `token` is part of.
fn quantity_at<'a>(quantities: &'a [Quantity], token: &Token) -> Option<&'a Quantity> {
    let after = quantities.partition_point(|it| it.start <= token.start);
    quantities[..after].last().filter(|it| token.start < it.end)
}

/// Whether a line is marks with gaps between them, as a drawn board is and a rule of dashes is not.
fn is_drawing(line: &str) -> bool {
    let line = line.trim();
    line.contains('|') && !line.contains(char::is_alphabetic)
        || line.contains(' ') && !line.contains(char::is_alphanumeric)
}

/// Whether some `words` could be a move in a style that was not recognised. `numbers` are the
/// quantities of their line.
fn may_be_move(words: &[Token], numbers: &[Quantity], case: &Case<'_>, text: &str) -> bool {
    let is_explained = |token: &Token| {
        quantity_at(numbers, token).is_some_and(|it| match it.role {
            NumberRole::Peg => matches!(case.question, Question::PegAndCostMod(_)),
            // `1 - 3` may be a sum, or two pegs.
            role if it.is_formula && !role.is_stated() => {
                text[it.start..it.end].split(" - ").any(|part| part.parse::<u8>().is_err())
            }
            NumberRole::Other => says(words, &[Sense::OtherUnit]),
            NumberRole::Labelled => lexer::values(words).count() == 1,
            role => role != NumberRole::Unexplained,
        })
    };
    let is_loose = |it: &Token| {
        let is_emoji = matches!(it.kind, Kind::Mark('■'..));
        is_emoji || it.is_value() && !is_explained(it) && !matches!(it.letter(), Some(b'N' | b'X'))
    };
    let points = words.windows(3).any(|it| it[1].is_one_of("→←") && !is_explained(&it[2]));
    let is_state = |it: &Token| {
        let letters = &text[it.start..it.end];
        letters.len() == case.puzzle.disks() && letters.chars().all(|it| matches!(it, 'A'..='H'))
    };
    // A line with no known word could be anything, such as `Red Blue`.
    let is_known = |it: &Token| {
        is_explained(it)
            || it.kind == Kind::Word && it.sense != Sense::Unknown && !it.sense.fits_any_move()
    };
    let is_foreign = !words.iter().any(is_known)
        && (word_count(words) > 1 || words.iter().any(|it| it.is_value() || is_state(it)));
    let has_pegs =
        says(words, &[Sense::From]) || words.iter().filter(|it| is_loose(it)).count() > 1;
    let has_link = points || mentions_move(words, is_loose);
    // `Move 3 disks from A to C` is the task, while `hanoi: A -> C` may be a move.
    let is_task = says(words, &[Sense::Disks]) || sums_up(words) && !points;
    !is_task && (has_link || is_foreign || word_count(words) <= SHORT_LINE && has_pegs)
}

impl Stated {
    /// `None` unless the text is exactly so many values and nothing else.
    pub(crate) fn bare(mut chars: CharCursor<'_>, disks: usize, wanted: usize) -> Option<Self> {
        let (mut values, mut line) = (Vec::new(), Vec::new());
        while let Some((written, found)) = next_line(&mut chars, &mut line, disks) {
            let is_plain = |token: &Token| {
                token.is_one_of("[],.`")
                    || quantity_at(&found, token).is_some_and(|it| it.role.is_stated())
            };
            values.extend(&found);
            if values.len() > wanted || !line.iter().all(is_plain) || is_drawing(written) {
                return None;
            }
        }
        (values.len() == wanted).then(|| Self { values, ..Self::default() })
    }

    pub(crate) fn read(mut chars: CharCursor<'_>, case: &Case<'_>) -> Result<Self, FaultAt> {
        let (mut stated, mut cases, mut line) = (Self::default(), Vec::new(), Vec::new());
        let (text, mut all_words, mut tasks) = (chars.text(), 0, 0);
        while let Some((written, found)) = next_line(&mut chars, &mut line, case.puzzle.disks()) {
            if stated.unread.is_none() {
                // A move may follow a prompt, whose words would make it a task.
                let after_prompt = after_labels(&line).skip(1).filter(|_| sums_up(&line));
                let is_move =
                    after_prompt.chain([&line[..]]).any(|it| may_be_move(it, &found, case, text));
                tasks += usize::from(mentions_move(&line, Token::is_value));
                let is_move = is_move || tasks > MAX_TASKS;
                let start = chars.offset() - written.trim_start().len();
                let board = boards::remove(&mut line, case.puzzle.rules.pegs());
                stated.unread = match board.first() {
                    Some(board) => Some(Fault::NoMoves.at(board.start)),
                    None => (is_move || is_drawing(written)).then(|| Fault::MayBeMove.at(start)),
                };
            }
            for quantity in found {
                match quantity.role {
                    role if role.is_stated() => stated.values.push(quantity),
                    NumberRole::Moves | NumberRole::Labelled => stated.labelled.push(quantity),
                    NumberRole::Case => cases.push(quantity),
                    NumberRole::Peg => stated.peg = stated.peg.or(Some(quantity)),
                    _ => {}
                }
                if stated.values.len() + stated.labelled.len() + cases.len() > MAX_VALUES {
                    return Err(Fault::Over(Limit::Cases).at(quantity.start));
                }
            }
            all_words += word_count(&line);
            stated.is_prose |= all_words > WORDS_OF_PROSE || says(&line, &[Sense::Moves]);
        }
        if stated.values.is_empty() {
            stated.values = std::mem::take(&mut stated.labelled);
        }
        stated.order_by_case(&cases, chars)?;
        Ok(stated)
    }

    /// Puts the values in the order of their `labels`, which must number the cases one by one.
    fn order_by_case(&mut self, labels: &[Quantity], chars: CharCursor<'_>) -> Result<(), FaultAt> {
        let number = |it: &Quantity| lexer::number(&mut chars.at(it.start)).unwrap_or(0);
        let first = labels.iter().map(number).min().unwrap_or(1).min(1);
        let mut by_case = vec![None; labels.len()];
        let after = |offset: usize| self.values.partition_point(|it| it.start < offset);
        for (index, label) in labels.iter().enumerate() {
            let case =
                usize::try_from(number(label) - first).ok().and_then(|it| by_case.get_mut(it));
            let free = case.filter(|it| it.is_none());
            let start = if index == 0 { 0 } else { after(label.start) };
            let end = labels.get(index + 1).map_or(self.values.len(), |next| after(next.start));
            *free.ok_or_else(|| chars.at(label.start).unexpected(Expected::NextCase))? =
                Some(start..end);
        }
        self.has_cases = !labels.is_empty();
        if self.has_cases {
            self.values =
                by_case.into_iter().flatten().flatten().map(|at| self.values[at]).collect();
        }
        Ok(())
    }
}
