//! An answer taken as numbers or as a state.

use std::ops::Range;

use super::exact_format;
use super::values::{JudgedValue, judge_numbers, judge_value};
use crate::base::count::Count;
use crate::base::error::{Expected, FaultAt};
use crate::check::Check;
use crate::check::answer_note::AnswerNote;
use crate::check::read::numbers;
use crate::check::read::parsed_number::ParsedNumber;
use crate::check::verdict::{Finding, Verdict, VerdictKind};
use crate::format::{Question, Value, read_position};
use crate::text::expression::{QUICK_EFFORT, parse_move_number};
use crate::text::{CharCursor, Scanner};

impl Check<'_> {
    /// An answer that could be mistaken for a list: `1 3` where a state is asked for, or `2^6 - 1`.
    pub(in crate::check) fn plain_value(&self, answer_range: &Range<usize>) -> Option<JudgedValue> {
        let text = &self.text[answer_range.clone()];
        if self.case.question == Question::StateAtMoveNumber {
            return self.state(answer_range).ok();
        }
        let most = (text.len() < 1000 && text.contains('^'))
            .then(|| Count::power_of_two(2 * self.case.puzzle.disks()))?;
        let count = parse_move_number(text, &most, QUICK_EFFORT, &mut |_| ()).ok()?;
        let stated = |_, _| ParsedNumber::exactly(count.clone());
        Some(judge_numbers(self.reading, self.case.question, 1, &stated))
    }

    fn state(&self, answer_range: &Range<usize>) -> Result<JudgedValue, FaultAt> {
        let state = read_position(
            &mut Scanner::from(self.chars(answer_range)).under(self.case.puzzle.rules),
        )?;
        Ok(judge_value(&self.case, &Value::State(state)))
    }

    pub(in crate::check) fn verdict_on_value(&self, (finding, causes): JudgedValue) -> Verdict {
        let is_right = matches!(finding, Finding::RightValue);
        let lacks_moves =
            is_right && self.grading.requires_moves && self.case.question.is_about_cost();
        match lacks_moves.then(|| self.without_moves(Some(AnswerNote::OnlyCount))) {
            Some(verdict) if verdict.kind() == VerdictKind::Incomplete => verdict,
            _ => self.check_exact_format(Verdict::new(finding, causes), None),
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
        if way.length().is_zero() {
            return Verdict::new(Finding::ShortestList { moves: 0, is_proven: true }, Vec::new());
        }
        let finding = Finding::Incomplete {
            moves: 0,
            needed: Some(way.length().abbreviated()),
            wasted: None,
        };
        Verdict { notes: note.into_iter().collect(), ..Verdict::new(finding, Vec::new()) }
    }

    pub(in crate::check) fn judge_stated_numbers(
        &self,
        answer_range: &Range<usize>,
    ) -> Result<Verdict, FaultAt> {
        let numbers = numbers::find(self.chars(answer_range))?;
        let is_state = self.case.question == Question::StateAtMoveNumber;
        if is_empty_list(self.chars(answer_range)) && numbers.offsets.len() != 1 && !is_state {
            return Ok(self.check_exact_format(self.without_moves(None), None));
        }
        if self.is_rightly_blank() {
            return Ok(self.without_moves(None));
        }
        if numbers.is_prose
            && self.case.question.is_about_cost()
            && !self.case.way.length().is_zero()
        {
            return Ok(self.without_moves(Some(AnswerNote::OnlyProse)));
        }
        let is_table =
            numbers.has_rows && numbers.offsets.len() > 3 * self.reading.puzzles.len() + 2;
        if numbers.offsets.is_empty() || is_table || is_state && numbers.offsets.len() > 1 {
            let unreadable = Scanner::from(self.chars(answer_range)).unexpected(Expected::Answer);
            return Ok(self.verdict_on_value(
                self.state(answer_range)
                    .map_err(|error| if is_state { error } else { unreadable })?,
            ));
        }
        let stated =
            |index: usize, bits| ParsedNumber::read(self.text, numbers.offsets[index], bits);
        let judge =
            |question| judge_numbers(self.reading, question, numbers.offsets.len(), &stated);
        let verdict = self.verdict_on_value(judge(self.case.question));
        if verdict.kind() == VerdictKind::Wrong
            && let Some(modulus) = self.grading.other_modulus
            && let Some((Finding::RightValue, _)) =
                self.case.question.with_modulus(modulus).map(judge)
        {
            let notes = vec![AnswerNote::Remainder(modulus)];
            return Ok(Verdict { notes, ..Verdict::new(Finding::RightValue, Vec::new()) });
        }
        Ok(verdict)
    }
}

fn is_empty_list(mut chars: CharCursor<'_>) -> bool {
    chars.skip_while(|ch| ch != '[');
    chars.skip_while(|ch| "[ \n".contains(ch));
    chars.eat(']')
}
