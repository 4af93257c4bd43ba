//! Checking what a text states beside a shortest list: its count, and BOJ 2270's peg.

use super::replay::Played;
use super::values::{JudgedValue, judge_peg, wrong_number};
use super::which_list;
use crate::base::error::{Fault, FaultAt, line_of};
use crate::check::Check;
use crate::check::answer_note::AnswerNote;
use crate::check::read::list::Remark;
use crate::check::read::parsed_number::{Number, ParsedNumber};
use crate::check::read::quantities::{About, Quantity};
use crate::format::{Case, Question, Value};

/// A number under an unknown label that is this near the count may be a count that is off.
const NEAR_MISS: u64 = 2;

impl Check<'_> {
    /// What is wrong with the numbers above and below the list, if anything is. `around` are those
    /// outside a `moves = [ … ]`.
    pub(super) fn check_counts(
        &self,
        played: &Played<'_>,
        around: &[Quantity],
        notes: &mut Vec<AnswerNote>,
    ) -> Result<Option<JudgedValue>, FaultAt> {
        let (list, moves) = (played.replay.list, played.legal as u64);
        let is = |number: &ParsedNumber, value: u64| number.is(&Value::Count(value.into()));
        let remainder = self.case.question.modulus().map_or(moves, |modulus| moves % modulus);
        let agrees = |number: &ParsedNumber| is(number, moves) || is(number, remainder);

        let mut stated = Vec::new();
        for placed in &list.contents.remarks {
            let Remark::Quantity(quantity) = placed.remark else { continue };
            let is_above = placed.moves == 0 && played.replay.moves.start == 0;
            let Some(number) = quantity.value(self.text, 64) else { continue };
            // A program that counts as it goes begins with 0 or 1.
            let is_running =
                list.contents.is_habit(placed.remark) && (is(&number, 0) || is(&number, 1));
            if placed.moves == list.len() || is_above && !is_running {
                stated.push((quantity, number, is_above));
            }
        }
        let around = around.iter().filter_map(|it| Some((*it, it.value(self.text, 64)?, false)));
        stated.extend(around);
        if let Question::PegAndCostMod(_) = self.case.question {
            let bare = stated.iter().filter(|it| it.0.about == About::Bare).count();
            let is_peg = |it: &Quantity| it.about == About::Bare && bare > 1 || self.states_peg(it);
            if let Some(at) = stated.iter().position(|it| is_peg(&it.0))
                && let Some(wrong) = judge_peg(&self.case, &stated.remove(at).1, moves)
            {
                return Ok(Some(wrong));
            }
        }

        let is_confirmed = stated.iter().any(|it| it.0.about != About::Other && agrees(&it.1));
        let has_chapters = which_list::breaks(list).any(|it| it.moves > played.replay.moves.start);
        for (quantity, number, is_above) in stated.iter().filter(|it| !agrees(&it.1)) {
            let size = match &number.number {
                Number::Whole { size, .. } => size.to_u64().or(Some(u64::MAX)),
                _ => None,
            };
            let is_disks = is(number, self.case.puzzle.disks() as u64);
            // Only in a judge's own format is the first number sure to be the count.
            let is_first = || {
                self.text[..quantity.start]
                    .chars()
                    .all(|it| it.is_whitespace() || it.is_ascii_digit())
            };
            let is_echo =
                is_disks && *is_above && (is_confirmed || !list.is_terse() || !is_first());
            let may_be_part = has_chapters && size < Some(moves);
            let is_near = size.is_some_and(|size| size.abs_diff(moves) <= NEAR_MISS);
            let is_count = match quantity.about {
                About::Bare => !is_echo && size.is_some(),
                About::Total | About::Answer if may_be_part && !is_confirmed && !is_above => {
                    return Err(Fault::MayBeCount.at(quantity.start));
                }
                About::Total | About::Answer => !may_be_part,
                About::Moves { .. } if !is_confirmed && !may_be_part => {
                    return Err(Fault::MayBeCount.at(quantity.start));
                }
                About::Labelled if !is_confirmed && !is_disks && is_near => {
                    return Err(Fault::MayBeCount.at(quantity.start));
                }
                About::Labelled if is_disks || size.is_none() => continue,
                About::Moves { .. } | About::Labelled => false,
                About::Row | About::Case | About::Peg | About::Other => continue,
            };
            if is_count {
                let cost = Case { question: Question::Cost, ..self.case.clone() };
                return Ok(wrong_number(&cost, number, None));
            }
            if !is_confirmed
                && !notes.iter().any(|note| matches!(note, AnswerNote::NotACount { .. }))
            {
                notes.push(AnswerNote::NotACount { line: line_of(self.text, quantity.start) });
            }
        }
        Ok(None)
    }

    /// Whether a peg is given as an answer, as in `Peg: 3`, rather than mentioned in a sentence.
    fn states_peg(&self, quantity: &Quantity) -> bool {
        let label = self.text[..quantity.start].chars().rev().take_while(|&ch| ch != '\n');
        quantity.about == About::Peg && label.filter(|&ch| ch == ' ').nth(2).is_none()
    }
}
