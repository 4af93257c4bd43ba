//! The values that a text with no list of moves gives as its answer.

use super::boards;
use super::infer::sums_up;
use super::lexer::{self, Token, says, words};
use super::quantities::{self, About, Quantity};
use super::vocabulary::Sense;
use crate::base::error::{Expected, Fault, FaultAt};
use crate::base::limits::{Limit, MAX_CASES};
use crate::format::Puzzle;
use crate::text::{CharCursor, Literal};

/// In a longer text, only a bare line, an `answer` or the last words state a value.
const MAX_WORDS_IN_TEXT: usize = 30;
/// No format has more than three values and a label for each case.
const MAX_VALUES: usize = 4 * MAX_CASES;
/// A text that names so many moves has a list, even if that could not be read.
const MOVES_OF_A_LIST: usize = 3;

#[derive(Default)]
pub(in crate::check) struct Stated {
    /// In the order of their cases.
    pub(in crate::check) values: Vec<Quantity>,
    pub(in crate::check) peg: Option<Quantity>,
    pub(in crate::check) has_cases: bool,
    /// Whether the text is long, or speaks of moves.
    pub(in crate::check) is_prose: bool,
    /// Where a list begins that has no pattern.
    pub(in crate::check) unread_moves: Option<usize>,
}

/// Reads the next line that is no heading or fence, and gives its quantities.
fn next_line(
    chars: &mut CharCursor<'_>,
    line: &mut Vec<Token>,
    puzzle: &Puzzle,
) -> Option<Vec<Quantity>> {
    loop {
        let start = *chars;
        chars.peek()?;
        lexer::line(chars, line);
        boards::remove(line, puzzle.rules.pegs());
        let is_fence = line.len() < 3 && line.first().is_none_or(|it| it.is_one_of("`"));
        if is_fence && lexer::values(line).count() == 0 || quantities::is_heading(start) {
            continue;
        }
        let mut found = quantities::in_line(line, chars.text(), puzzle.disks());
        // A number of many groups of digits may go on past these tokens.
        if let Some(last) = found.last_mut() {
            let mut rest = chars.at(last.start);
            Literal::skip(&mut rest);
            last.end = last.end.max(rest.offset());
            *chars = chars.at(last.end.max(chars.offset()));
        }
        return Some(found);
    }
}

impl Stated {
    /// `None` unless the text is exactly so many values and nothing else.
    pub(in crate::check) fn bare(
        mut chars: CharCursor<'_>,
        puzzle: &Puzzle,
        wanted: usize,
    ) -> Option<Self> {
        let (mut values, mut line) = (Vec::new(), Vec::new());
        while let Some(found) = next_line(&mut chars, &mut line, puzzle) {
            let is_in_value = |token: &Token| {
                let after = found.partition_point(|it| it.start <= token.start);
                found[..after].last().is_some_and(|it| {
                    token.start < it.end && matches!(it.about, About::Bare | About::Row)
                })
            };
            values.extend(&found);
            if values.len() > wanted
                || !line.iter().all(|it| it.is_one_of("[],.`") || is_in_value(it))
            {
                return None;
            }
        }
        (values.len() == wanted).then(|| Self { values, ..Self::default() })
    }

    pub(in crate::check) fn read(
        mut chars: CharCursor<'_>,
        puzzle: &Puzzle,
    ) -> Result<Self, FaultAt> {
        let (mut stated, mut all, mut line) = (Self::default(), Vec::<Quantity>::new(), Vec::new());
        let (mut all_words, mut is_hedged, mut moves) = (0, false, Vec::new());
        while let Some(found) = next_line(&mut chars, &mut line, puzzle) {
            all.extend(found.iter().filter(|it| it.about != About::Other));
            if let Some(extra) = all.get(MAX_VALUES) {
                return Err(Fault::Over(Limit::Cases).at(extra.start));
            }
            if !found.iter().any(|it| matches!(it.about, About::Case | About::Total))
                || words(&line).count() > 4
            {
                all_words += words(&line).count();
            }
            is_hedged |= says(&line, &[Sense::Hedge, Sense::Omission]);
            stated.is_prose |= says(&line, &[Sense::Moves]);
            let is_link = |it: &&Token| {
                it.is_one_of("→←") || matches!(it.sense, Sense::From | Sense::FromAfter)
            };
            if moves.len() < MOVES_OF_A_LIST && !sums_up(&line) && lexer::values(&line).count() > 1
            {
                moves.extend(line.iter().filter(is_link).map(|_| line[0].start));
            }
        }
        stated.unread_moves = moves.first().copied().filter(|_| moves.len() >= MOVES_OF_A_LIST);
        stated.is_prose |= all_words > MAX_WORDS_IN_TEXT;
        let is_plain = all_words <= MAX_WORDS_IN_TEXT && !is_hedged;
        let is_last = |it: &Quantity| chars.text()[it.end..].split_whitespace().nth(1).is_none();
        all.retain(|it| match it.about {
            About::Moves { is_hedged: true } => false,
            About::Moves { .. } | About::Total | About::Labelled => is_plain || is_last(it),
            _ => true,
        });
        let is_firm =
            |it: &&Quantity| !matches!(it.about, About::Labelled | About::Case | About::Peg);
        let labelled = || all.iter().filter(|it| it.about == About::Labelled).copied();
        stated.values = all.iter().filter(is_firm).copied().collect();
        stated.peg = all.iter().find(|it| it.about == About::Peg).copied();
        if stated.values.is_empty() {
            stated.values = labelled().collect();
        } else {
            let is_peg =
                |&number: &u64| (1..=3).contains(&number) && number != puzzle.disks() as u64;
            let could_be_peg =
                |it: &Quantity| lexer::number(&mut chars.at(it.start)).filter(is_peg).is_some();
            stated.peg = stated.peg.or(labelled().find(could_be_peg));
        }
        stated.order_by_case(&all, chars)?;
        Ok(stated)
    }

    /// Puts the values in the order of their labels, which must number the cases one by one.
    fn order_by_case(&mut self, all: &[Quantity], chars: CharCursor<'_>) -> Result<(), FaultAt> {
        let number = |it: &Quantity| lexer::number(&mut chars.at(it.start)).unwrap_or(0);
        let labels: Vec<_> = all.iter().filter(|it| it.about == About::Case).collect();
        let first = labels.iter().map(|it| number(it)).min().unwrap_or(1).min(1);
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
