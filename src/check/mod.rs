//! Checking a user's answer: a number, a state or a list of moves.

mod answer;
mod cause;
mod entry;
mod lines;
mod referee;
mod spelling;
mod stated;
mod values;
mod verdict;
mod words;

use answer::Answer;
use stated::Stated;
use values::{judge_numbers, judge_value, wrong_number};
use verdict::Finding;
pub use verdict::{Verdict, VerdictKind};

use crate::count::Count;
use crate::error::{Error, Expected, Snag};
use crate::format::{Puzzle, Question, Value, read_state};
use crate::peg::Move;
use crate::problem::Problem;
use crate::text::expression::{QUICK_EFFORT, parse_position};
use crate::text::{Glyphs, Scanner, decode};

impl Problem {
    /// Judges a user's `answer`. A list of moves is played out, so any shortest legal one is
    /// correct; with several cases it is taken to be about the first.
    ///
    /// ```
    /// use hanoi_lens::{Problem, VerdictKind};
    ///
    /// let problem = Problem::read("2", None)?;
    /// assert_eq!(problem.check("A->B, A->C, B->C")?.kind(), VerdictKind::Correct);
    /// assert_eq!(problem.check("1 2\n1 2")?.faulty_move(), Some(2));
    /// # Ok::<(), hanoi_lens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the answer cannot be read, or is past a limit. The location is within the answer.
    pub fn check(&self, answer: impl AsRef<[u8]>) -> Result<Verdict, Error> {
        self.check_case(0, answer.as_ref(), &mut |_| ())
    }

    /// As [`Self::check`], with a list taken to be about `case`. `watch` sees its legal moves.
    pub(crate) fn check_case(
        &self,
        case: usize,
        answer: &[u8],
        watch: &mut dyn FnMut(Move),
    ) -> Result<Verdict, Error> {
        let text = decode(answer)?;
        let finding = self.judge(&self.0.puzzles[case], &text, watch);
        let finding = finding.map_err(|snag| snag.located_in(&text))?;
        let is_right = matches!(finding, Finding::RightValue | Finding::ShortestList { .. });
        Ok(Verdict { finding, is_spelled_otherwise: is_right && spelling::differs(self, &text) })
    }

    fn judge(
        &self,
        puzzle: &Puzzle,
        text: &str,
        watch: &mut dyn FnMut(Move),
    ) -> Result<Finding, Snag> {
        let question = self.format().0.question;
        let as_state = || {
            read_state(&mut Scanner::new(text))
                .map(|state| judge_value(puzzle, question, &Value::State(state)))
        };
        // `AC` and `1 3` are states where a state is asked for, and moves elsewhere.
        if let Some(Ok(finding)) = (question == Question::StateAtMoment).then(as_state) {
            return Ok(finding);
        }
        if let Some(count) = as_power(text, puzzle.disks()) {
            return Ok(judge_numbers(self, 1, &|_, _| Stated::exactly(count.clone())));
        }

        let answer = Answer::survey(text)?;
        let judge_at = |offsets: &[usize]| {
            judge_numbers(self, offsets.len(), &|index, disks| {
                Stated::read(text, offsets[index], disks)
            })
        };
        Ok(match (answer.moves, &answer.values[..], question, answer.bare_pair) {
            (0, [], ..) if !is_empty_list(text) => {
                return as_state().map_err(|snag| match question {
                    Question::StateAtMoment => snag,
                    _ => Scanner::new(text).unexpected(Expected::Answer),
                });
            }
            (0, values @ [_, ..], ..) => judge_at(values),
            (1, [], Question::PegAndCostMod(_), Some(pair)) => judge_at(&pair),
            (1, [], Question::MoveAtMoment, _) => {
                named_move(puzzle, &answer).unwrap_or_else(|| judge_list(puzzle, &answer, watch))
            }
            _ => judge_list(puzzle, &answer, watch),
        })
    }
}

/// An answer written like `2^64 - 1`, whose three numbers would otherwise read as a move.
fn as_power(text: &str, disks: usize) -> Option<Count> {
    let most = text.contains('^').then(|| Count::power_of_two(disks + 1))?;
    parse_position(text, &most, QUICK_EFFORT, &mut |_| ()).ok()
}

fn is_empty_list(text: &str) -> bool {
    let mut glyphs = Glyphs::new(text);
    glyphs.skip_while(|glyph| glyph != '[');
    glyphs.skip_while(|glyph| "[ \n".contains(glyph));
    glyphs.eat(']')
}

fn judge_list(puzzle: &Puzzle, answer: &Answer<'_>, watch: &mut dyn FnMut(Move)) -> Finding {
    let finding = referee::judge(puzzle, answer, watch);
    let mut counts = answer
        .values
        .iter()
        .take(2)
        .map(|&offset| Stated::read(answer.text, offset, puzzle.disks()));
    match finding {
        Finding::ShortestList { .. } => counts
            .find_map(|count| wrong_number(puzzle, Question::Cost, &count, None))
            .unwrap_or(finding),
        _ => finding,
    }
}

/// Judges the one move that an answer names; `None` if it names a peg that does not exist.
fn named_move(puzzle: &Puzzle, answer: &Answer<'_>) -> Option<Finding> {
    let written = answer.written_moves().next()?;
    let named = Move { disk: 0, from: written.from.ok()?, to: written.to.ok()? };
    Some(judge_value(puzzle, Question::MoveAtMoment, &Value::Move(named)))
}
