//! Checking a user's answer: a number, a state or a list of moves.

mod cause;
mod grading;
mod judge;
mod read;
mod remark;
mod verdict;
mod wording;

use std::ops::Range;

pub use grading::Grading;
use judge::spelling;
use read::section;
use remark::Remark;
use verdict::Finding;
pub use verdict::{Verdict, VerdictKind};

use crate::base::error::{Error, FaultAt};
use crate::board::Step;
use crate::format::{Puzzle, Question};
use crate::problem::Problem;
use crate::text::{Glyphs, decode};

impl Problem {
    /// With a list taken to be about `case`. `watch` sees its legal moves.
    pub(crate) fn check_case(
        &self,
        case: usize,
        answer: &[u8],
        grading: Grading,
        watch: Option<&mut dyn FnMut(Step)>,
    ) -> Result<Verdict, Error> {
        let text = decode(answer)?;
        let check = Check { problem: self, puzzle: &self.0.puzzles[case], text: &text, grading };
        check.verdict(watch).map_err(|error| error.located_in(&text))
    }
}

struct Check<'a> {
    problem: &'a Problem,
    puzzle: &'a Puzzle,
    text: &'a str,
    grading: Grading,
}

impl<'a> Check<'a> {
    fn question(&self) -> Question {
        self.problem.format().spec().question
    }

    /// Offsets stay those of the whole text.
    fn glyphs(&self, part: &Range<usize>) -> Glyphs<'a> {
        Glyphs::new(&self.text[..part.end]).at(part.start)
    }

    fn verdict(&self, watch: Option<&mut dyn FnMut(Step)>) -> Result<Verdict, FaultAt> {
        let (said, tag) = section::said(self.text);
        let mut verdict = match self.plain_value(&said) {
            Some(judged) => self.of_value(judged),
            None => self.of_any_list(&said, watch)?.map_or_else(|| self.of_numbers(&said), Ok)?,
        };
        verdict.remarks.extend(tag.filter(|_| self.skips_much(&said)).map(Remark::Within));
        Ok(verdict)
    }

    /// Whether more lies outside `part` than the marks around it.
    fn skips_much(&self, part: &Range<usize>) -> bool {
        self.text.len() - part.len() > 40
    }

    /// Adds to a verdict of `correct` whether the judge would write the answer otherwise.
    fn spelled(&self, verdict: Verdict, listed: Option<crate::format::Listed<'_>>) -> Verdict {
        let is_strict = self.grading.is_strict;
        if verdict.kind() != VerdictKind::Correct
            || !spelling::differs(self.problem, self.text, listed, is_strict)
        {
            return verdict;
        }
        if is_strict {
            Verdict { finding: Finding::Misspelled, ..verdict }
        } else {
            Verdict { is_spelled_otherwise: true, ..verdict }
        }
    }
}
