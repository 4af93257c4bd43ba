//! Checking a user's answer: a number, a state or a list of moves.

mod answer_note;
mod cause;
mod grading;
mod judge;
mod read;
mod verdict;
mod wording;

use std::ops::Range;

use answer_note::AnswerNote;
pub use grading::Grading;
use judge::exact_format;
use read::section;
use verdict::Finding;
pub use verdict::{Verdict, VerdictKind};

use crate::base::error::{Error, FaultAt};
use crate::board::Step;
use crate::format::{Case, Listed, Reading};
use crate::text::{CharCursor, decode};

/// Judges an `answer` to `reading`. A list of moves is taken to be about the case at `index`, and
/// `watch` sees its legal moves.
pub(crate) fn check(
    reading: &Reading,
    index: usize,
    answer: &[u8],
    grading: Grading,
    watch: Option<&mut dyn FnMut(Step)>,
) -> Result<Verdict, Error> {
    let text = decode(answer)?;
    let check = Check { reading, case: reading.case(index), text: &text, grading };
    check.verdict(watch).map_err(|error| error.located_in(&text))
}

struct Check<'a> {
    reading: &'a Reading,
    case: Case<'a>,
    /// The whole answer.
    text: &'a str,
    grading: Grading,
}

impl<'a> Check<'a> {
    /// Offsets stay those of the whole text.
    fn chars(&self, part: &Range<usize>) -> CharCursor<'a> {
        CharCursor::new(&self.text[..part.end]).at(part.start)
    }

    fn verdict(&self, watch: Option<&mut dyn FnMut(Step)>) -> Result<Verdict, FaultAt> {
        let (answer_range, tag) = section::answer_range(self.text);
        let mut verdict = if let Some(judged) = self.plain_value(&answer_range) {
            self.verdict_on_value(judged)
        } else if let Some(verdict) = self.judge_list(&answer_range, watch)? {
            verdict
        } else {
            self.judge_stated_numbers(&answer_range)?
        };
        if let Some(tag) = tag
            && self.has_much_outside(&answer_range)
        {
            verdict.notes.push(AnswerNote::Within(tag));
        }
        Ok(verdict)
    }

    /// Whether more lies outside `part` than the marks around it.
    fn has_much_outside(&self, part: &Range<usize>) -> bool {
        self.text.len() - part.len() > 40
    }

    /// Adds to a verdict of `correct` whether the judge would write the answer otherwise.
    fn check_exact_format(&self, verdict: Verdict, listed: Option<Listed<'_>>) -> Verdict {
        let is_strict = self.grading.is_strict;
        if verdict.kind() != VerdictKind::Correct
            || !exact_format::differs(self.reading, self.text, listed, is_strict)
        {
            return verdict;
        }
        if is_strict {
            Verdict { finding: Finding::WrongFormatting, ..verdict }
        } else {
            Verdict { is_formatted_differently: true, ..verdict }
        }
    }
}
