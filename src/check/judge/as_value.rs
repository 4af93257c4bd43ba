//! An answer taken as numbers or as a state.

use std::ops::Range;

use super::values::{Judged, judge_numbers, judge_value};
use crate::base::count::Count;
use crate::base::error::{Expected, FaultAt};
use crate::check::Check;
use crate::check::read::numbers;
use crate::check::read::stated::Stated;
use crate::check::remark::Remark;
use crate::check::verdict::{Finding, Verdict, VerdictKind};
use crate::format::{Question, Value, read_position};
use crate::text::expression::{QUICK_EFFORT, parse_position};
use crate::text::{Glyphs, Scanner};

impl Check<'_> {
    /// An answer that could be mistaken for a list: `1 3` where a state is asked for, or `2^6 - 1`.
    pub(in crate::check) fn plain_value(&self, said: &Range<usize>) -> Option<Judged> {
        let text = &self.text[said.clone()];
        if self.question() == Question::StateAtMoment {
            return self.state(said).ok();
        }
        let most = (text.len() < 1000 && text.contains('^'))
            .then(|| Count::power_of_two(2 * self.puzzle.disks()))?;
        let count = parse_position(text, &most, QUICK_EFFORT, &mut |_| ()).ok()?;
        Some(judge_numbers(self.problem, 1, &|_, _| Stated::exactly(count.clone())))
    }

    fn state(&self, said: &Range<usize>) -> Result<Judged, FaultAt> {
        let state = read_position(&mut Scanner::from(self.glyphs(said)).under(self.puzzle.rules))?;
        Ok(judge_value(self.puzzle, self.question(), &Value::State(state)))
    }

    pub(in crate::check) fn of_value(&self, (finding, causes): Judged) -> Verdict {
        let is_right = matches!(finding, Finding::RightValue);
        let lacks_moves =
            is_right && self.grading.requires_moves && self.question().is_about_cost();
        match lacks_moves.then(|| self.without_moves(Some(Remark::OnlyCount))) {
            Some(verdict) if verdict.kind() == VerdictKind::Incomplete => verdict,
            _ => self.spelled(Verdict::new(finding, causes), None),
        }
    }

    /// The verdict on a list that has no moves.
    fn without_moves(&self, remark: Option<Remark>) -> Verdict {
        let way = self.puzzle.solve();
        if way.length().is_zero() {
            return Verdict::new(Finding::ShortestList { moves: 0, is_proven: true }, Vec::new());
        }
        let finding =
            Finding::Incomplete { moves: 0, needed: Some(way.length().brief()), wasted: None };
        Verdict { remarks: remark.into_iter().collect(), ..Verdict::new(finding, Vec::new()) }
    }

    pub(in crate::check) fn of_numbers(&self, said: &Range<usize>) -> Result<Verdict, FaultAt> {
        let numbers = numbers::find(self.glyphs(said))?;
        let is_state = self.question() == Question::StateAtMoment;
        if is_empty_list(self.glyphs(said)) && numbers.offsets.len() != 1 && !is_state {
            return Ok(self.spelled(self.without_moves(None), None));
        }
        if numbers.is_prose
            && self.question().is_about_cost()
            && !self.puzzle.solve().length().is_zero()
        {
            return Ok(self.without_moves(Some(Remark::OnlyProse)));
        }
        let is_table =
            numbers.has_rows && numbers.offsets.len() > 3 * self.problem.0.puzzles.len() + 2;
        if numbers.offsets.is_empty() || is_table || is_state && numbers.offsets.len() > 1 {
            let unreadable = Scanner::from(self.glyphs(said)).unexpected(Expected::Answer);
            return Ok(self.of_value(
                self.state(said).map_err(|error| if is_state { error } else { unreadable })?,
            ));
        }
        let stated = |index: usize, bits| Stated::read(self.text, numbers.offsets[index], bits);
        Ok(self.of_value(judge_numbers(self.problem, numbers.offsets.len(), &stated)))
    }
}

fn is_empty_list(mut glyphs: Glyphs<'_>) -> bool {
    glyphs.skip_while(|glyph| glyph != '[');
    glyphs.skip_while(|glyph| "[ \n".contains(glyph));
    glyphs.eat(']')
}
