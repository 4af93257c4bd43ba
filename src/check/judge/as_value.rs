//! An answer taken as numbers or as a state.

use std::ops::Range;

use super::exact_format;
use super::values::{JudgedValue, judge_numbers, judge_value};
use crate::base::count::Count;
use crate::base::error::{Expected, Fault, FaultAt};
use crate::check::Check;
use crate::check::answer_note::AnswerNote;
use crate::check::read::parsed_number::ParsedNumber;
use crate::check::read::quantities::{About, Quantity};
use crate::check::read::stated::Stated;
use crate::check::verdict::{Finding, ListFacts, Verdict, VerdictKind};
use crate::format::{Question, Value, read_position};
use crate::text::expression::parse_move_number_quickly;
use crate::text::{CharCursor, Scanner};

/// With fewer possible answers than this, a mistake may give the user's by chance.
const FEW_ANSWERS: usize = 100;

impl Check<'_> {
    /// The verdict on an answer that is just what the question asks for: a state, a formula, or the
    /// right number of bare values. That needs no inference, though it may look like a list.
    pub(in crate::check) fn judge_plain_value(
        &self,
        answer: &Range<usize>,
    ) -> Result<Option<Verdict>, FaultAt> {
        let (text, disks) = (&self.text[answer.clone()], self.case.puzzle.disks());
        match self.case.question {
            Question::StateAtMoveNumber => return Ok(self.judge_state(answer).ok()),
            Question::MoveAtMoveNumber => return Ok(None),
            _ => {}
        }
        if text.len() < 1000
            && text.contains('^')
            && let Some(count) = parse_move_number_quickly(text, &Count::power_of_two(2 * disks))
        {
            return Ok(Some(
                self.judge_values(None, 1, &|_, _| ParsedNumber::exactly(count.clone())),
            ));
        }
        let wanted = self.values_wanted() + usize::from(self.asks_for_peg());
        Stated::bare(self.chars(answer), self.case.puzzle, wanted)
            .map(|it| self.judge_stated(answer, &it))
            .transpose()
    }

    /// The verdict on a text that has no list, by the values that it states.
    pub(in crate::check) fn judge_worded_value(
        &self,
        answer: &Range<usize>,
    ) -> Result<Verdict, FaultAt> {
        let stated = Stated::read(self.chars(answer), self.case.puzzle)?;
        if self.case.question == Question::StateAtMoveNumber {
            let text = &self.text[answer.clone()];
            let label = [":", " is ", "\\boxed{"]
                .iter()
                .filter_map(|link| Some(text.rfind(link)? + link.len()))
                .max();
            let end = answer.start + text.trim_end().trim_end_matches(['}', '$', '*']).len();
            let part = label.map(|start| answer.start + start..end).filter(|part| !part.is_empty());
            let labelled = part.and_then(|part| self.judge_state(&part).ok());
            let size = self.case.puzzle.disks();
            let labelled = labelled
                .filter(|it| it.found().is_none_or(|found| found.len() == size || size > 100));
            if labelled.is_some() || stated.values.len() != 1 {
                return labelled.map_or_else(|| self.judge_state(answer), Ok);
            }
        }
        if stated.values.len() != 1 && is_empty_list(self.chars(answer)) {
            return Ok(self.check_exact_format(self.without_moves(None), None));
        }
        if self.is_rightly_blank() {
            return Ok(self.without_moves(None));
        }
        if let Some(offset) = stated.unread_moves {
            return Err(self.chars(answer).at(offset).unexpected(Expected::Move));
        }
        if !stated.values.is_empty() {
            return self.judge_stated(answer, &stated);
        }
        let is_unsolved = self.case.question.is_about_cost() && !self.case.way.length().is_zero();
        if stated.is_prose && is_unsolved {
            return Ok(self.without_moves(Some(AnswerNote::OnlyProse)));
        }
        // A state in letters is plainly not what was asked for. Piles may be the end of an exercise.
        let is_letters = self.text[answer.clone()].trim().chars().all(char::is_alphabetic);
        self.judge_state(answer).ok().filter(|_| is_letters).ok_or_else(|| self.unreadable(answer))
    }

    fn unreadable(&self, answer: &Range<usize>) -> FaultAt {
        Scanner::from(self.chars(answer)).unexpected(Expected::Answer)
    }

    fn asks_for_peg(&self) -> bool {
        matches!(self.case.question, Question::PegAndCostMod(_))
    }

    fn values_wanted(&self) -> usize {
        self.reading.puzzles.len()
            * if self.case.question == Question::PilesAtMoveNumber { 3 } else { 1 }
    }

    fn judge_state(&self, part: &Range<usize>) -> Result<Verdict, FaultAt> {
        let state =
            read_position(&mut Scanner::from(self.chars(part)).under(self.case.puzzle.rules))?;
        Ok(self.verdict_on_value(judge_value(&self.case, &Value::State(state))))
    }

    fn judge_stated(&self, answer: &Range<usize>, stated: &Stated) -> Result<Verdict, FaultAt> {
        let (mut values, wanted) = (stated.values.clone(), self.values_wanted());
        let bits = 2 * self.case.puzzle.disks();
        let mut peg = stated.peg.filter(|_| self.asks_for_peg());
        let is_bare = |it: &Quantity| matches!(it.about, About::Bare | About::Row);
        if self.asks_for_peg() && peg.is_none() && values.len() == 2 {
            peg = Some(values.remove(0));
        }
        if let Some(unknown) =
            values.iter().find(|it| it.is_formula && it.value(self.text, bits).is_none())
        {
            return Err(self.chars(answer).at(unknown.start).unexpected(Expected::Number));
        }
        let value = |it: &Quantity, bits| {
            it.value(self.text, bits)
                .unwrap_or_else(|| ParsedNumber::read(self.text, it.start, bits))
        };
        if wanted == 1 && !values.iter().all(is_bare) {
            // A text may say its one answer several times.
            values.dedup_by(|a, b| value(a, bits).number == value(b, bits).number);
        }
        let is_table =
            values.iter().any(|it| it.about == About::Row) && values.len() > 3 * wanted + 2;
        if is_table {
            return Err(self.unreadable(answer));
        }
        if values.len() > wanted && !values.iter().all(is_bare) && !stated.has_cases {
            return Err(Fault::TwoAnswers.at(values[wanted].start));
        }
        let peg = peg.map(|it| value(&it, 0));
        Ok(self
            .judge_values(peg.as_ref(), values.len(), &|index, bits| value(&values[index], bits)))
    }

    fn judge_values(
        &self,
        peg: Option<&ParsedNumber>,
        given: usize,
        stated: &dyn Fn(usize, usize) -> ParsedNumber,
    ) -> Verdict {
        let judge = |question| judge_numbers(self.reading, question, peg, given, stated);
        let mut verdict = self.verdict_on_value(judge(self.case.question));
        if verdict.kind() == VerdictKind::Wrong
            && let Some(modulus) = self.grading.other_modulus
            && let Some((Finding::RightValue, _)) =
                self.case.question.with_modulus(modulus).map(judge)
        {
            verdict = Verdict::new(Finding::RightValue, Vec::new());
            verdict.notes.push(AnswerNote::Remainder(modulus));
        }
        if verdict.kind() == VerdictKind::Correct && self.asks_for_peg() && peg.is_none() {
            verdict.notes.push(AnswerNote::NoPeg);
        }
        verdict
    }

    /// Whether the question about the `case` with this index has so few answers that any mistake may
    /// give any of them.
    pub(super) fn has_few_answers(&self, case: usize) -> bool {
        let disks = self.reading.puzzles[case].disks();
        let answers = match self.case.question {
            Question::MoveAtMoveNumber => 6,
            Question::PilesAtMoveNumber => disks.saturating_mul(disks) / 2,
            Question::StateAtMoveNumber => 3_usize.saturating_pow(disks as u32),
            _ => 2_usize.saturating_pow(disks as u32),
        };
        answers < FEW_ANSWERS
    }

    pub(in crate::check) fn verdict_on_value(&self, (finding, causes): JudgedValue) -> Verdict {
        let is_right = matches!(finding, Finding::RightValue);
        let lacks_moves =
            is_right && self.grading.requires_moves && self.case.question.is_about_cost();
        match lacks_moves.then(|| self.without_moves(Some(AnswerNote::OnlyCount))) {
            Some(verdict) if verdict.kind() == VerdictKind::Incomplete => verdict,
            _ => {
                let case = if let Finding::WrongValue { case: Some(number), .. } = finding {
                    number - 1
                } else {
                    0
                };
                let may_be_chance = self.has_few_answers(case);
                self.check_exact_format(
                    Verdict { may_be_chance, ..Verdict::new(finding, causes) },
                    None,
                )
            }
        }
    }

    /// Whether the answer is blank and so is the judge's, which only lists moves and has none.
    fn is_rightly_blank(&self) -> bool {
        self.text.trim().is_empty()
            && self.case.way.length().is_zero()
            && !exact_format::differs(self.reading, self.text, None, true)
    }

    /// The verdict on a list that has no moves.
    fn without_moves(&self, note: Option<AnswerNote>) -> Verdict {
        let way = &self.case.way;
        let list = Some(ListFacts { pattern: None, moves: 0, optimal: way.length().clone() });
        let (finding, note) = match self.case.answer() {
            Value::Count(_) if way.length().is_zero() => {
                (Finding::ShortestList { moves: 0, is_proven: true }, None)
            }
            Value::Count(_) => (
                Finding::Incomplete { moves: 0, needed: Some(way.length().clone()), wasted: None },
                note,
            ),
            expected => (Finding::ListForValue { expected }, None),
        };
        Verdict { notes: note.into_iter().collect(), list, ..Verdict::new(finding, Vec::new()) }
    }
}

fn is_empty_list(mut chars: CharCursor<'_>) -> bool {
    chars.skip_while(|ch| ch != '[');
    chars.skip_while(|ch| "[ \n".contains(ch));
    let is_empty = chars.eat(']');
    // An empty pile of a board is followed by another pile.
    chars.skip_while(|ch| !"[0123456789".contains(ch));
    is_empty && chars.peek().is_none()
}
