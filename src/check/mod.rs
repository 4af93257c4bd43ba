//! Checking a user's answer: a number, a state or a list of moves.

mod answer_note;
mod cause;
mod grading;
mod judge;
mod notation;
mod read;
mod verdict;
mod wording;

use std::ops::Range;

use answer_note::AnswerNote;
pub use grading::Grading;
use judge::exact_format;
pub(crate) use notation::Notation;
use read::final_answer::after_reasoning;
use verdict::Finding;
pub use verdict::{Verdict, VerdictKind};

use crate::base::error::{Error, Fault, FaultAt, printable};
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
    notation: &Notation,
    watch: Option<&mut dyn FnMut(Step)>,
) -> Result<Verdict, Error> {
    let (text, case) = (decode(answer)?, reading.case(index));
    notation.fit(case.puzzle.rules)?;
    let check = Check { reading, index, case, text: &text, grading, notation };
    check.verdict(watch).map_err(|error| error.located_in(&text))
}

struct Check<'a> {
    reading: &'a Reading,
    index: usize,
    case: Case<'a>,
    /// The whole answer.
    text: &'a str,
    grading: Grading,
    notation: &'a Notation,
}

impl<'a> Check<'a> {
    /// Offsets stay those of the whole text.
    fn chars(&self, part: &Range<usize>) -> CharCursor<'a> {
        CharCursor::new(&self.text[..part.end]).at(part.start)
    }

    fn verdict(&self, watch: Option<&mut dyn FnMut(Step)>) -> Result<Verdict, FaultAt> {
        let (answer, is_tagged) = after_reasoning(self.text);
        let mut verdict = if let Some(verdict) = self.judge_plain_value(&answer)? {
            verdict
        } else if let Some(verdict) = self.judge_list(&answer, watch)? {
            verdict
        } else if let Some(pattern) = &self.notation.pattern {
            let mut start = self.chars(&answer);
            start.skip_spaces();
            return Err(
                Fault::Unlike { pattern: printable(&pattern.to_string()) }.at(start.offset())
            );
        } else {
            self.judge_worded_value(&answer)?
        };
        // The tags themselves and a few words around them hide nothing.
        if is_tagged && self.text.len() - answer.len() > 40 {
            verdict.notes.push(AnswerNote::LastTag);
        }
        Ok(verdict)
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
