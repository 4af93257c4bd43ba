//! Checking a user's answer: a number, a state or a list of moves.

mod answer;
mod cause;
mod lines;
mod referee;
mod stated;
mod verdict;

use answer::Answer;
use stated::Stated;
use verdict::Finding;
pub use verdict::{Verdict, VerdictKind};

use crate::count::Count;
use crate::error::{Error, Expected, Snag};
use crate::format::{Puzzle, Question, Value, read_state};
use crate::peg::Move;
use crate::problem::Problem;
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
        self.judge(&self.0.puzzles[case], &text, watch)
            .map(Verdict)
            .map_err(|snag| snag.located_in(&text))
    }

    fn question(&self) -> Question {
        self.format().0.question
    }

    fn judge(
        &self,
        puzzle: &Puzzle,
        text: &str,
        watch: &mut dyn FnMut(Move),
    ) -> Result<Finding, Snag> {
        let question = self.question();
        let state =
            (question == Question::StateAtMoment).then(|| read_state(&mut Scanner::new(text)));
        let state_snag = match state {
            Some(Ok(state)) => return Ok(judge_value(puzzle, question, &Value::State(state))),
            other => other.and_then(Result::err),
        };
        if let Some(count) =
            Some(text).filter(|text| text.contains('^')).and_then(|text| text.parse::<Count>().ok())
        {
            return Ok(self.judge_numbers(1, &|_, _| Stated::exactly(count.clone())));
        }

        let answer = Answer::survey(text)?;
        let judge_at = |offsets: &[usize]| {
            self.judge_numbers(offsets.len(), &|index, disks| {
                Stated::read(text, offsets[index], disks)
            })
        };
        Ok(match (answer.moves, &answer.values[..], question, answer.bare_pair) {
            (0, [], ..) if !is_empty_list(text) => {
                return Err(
                    state_snag.unwrap_or_else(|| Scanner::new(text).unexpected(Expected::Answer))
                );
            }
            (0, values @ [_, ..], ..) => judge_at(values),
            (1, [], Question::PegAndCostMod(_), Some(pair)) => judge_at(&pair),
            (1, [], Question::MoveAtMoment, _) => {
                named_move(puzzle, &answer).unwrap_or_else(|| judge_list(puzzle, &answer, watch))
            }
            _ => judge_list(puzzle, &answer, watch),
        })
    }

    /// Judges `given` numbers. Each is converted only when its turn comes, and for its own case.
    fn judge_numbers(&self, given: usize, stated: &dyn Fn(usize, usize) -> Stated) -> Finding {
        let (puzzles, question) = (&self.0.puzzles, self.question());
        let first = &puzzles[0];
        let names_peg = matches!(question, Question::PegAndCostMod(_));
        if names_peg && given == 2 {
            return judge_peg_and_cost(first, question, &stated(0, 0), &stated(1, first.disks()));
        }
        if given != puzzles.len() {
            return Finding::WrongNumberOfValues {
                expected: puzzles.len() + usize::from(names_peg),
                found: given,
            };
        }
        let mistake = puzzles.iter().enumerate().find_map(|(index, puzzle)| {
            let case = (puzzles.len() > 1).then_some(index + 1);
            wrong_number(puzzle, question, &stated(index, puzzle.disks()), case)
        });
        let lists_moves = (self.format().0.lists_moves)(first.disks()) && first.start != first.goal;
        mistake.unwrap_or(Finding::RightValue { is_partial: names_peg || lists_moves })
    }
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

fn judge_value(puzzle: &Puzzle, question: Question, given: &Value) -> Finding {
    let was_given = |value: &Value| match (value, given) {
        // The judge prints the pegs of a move and not its disk.
        (Value::Move(right), Value::Move(named)) => {
            (right.from, right.to) == (named.from, named.to)
        }
        _ => value == given,
    };
    let expected = question.answer(puzzle, &puzzle.solve());
    if was_given(&expected) {
        return Finding::RightValue { is_partial: false };
    }
    let cause = cause::in_reasoning(puzzle, question, &was_given);
    Finding::WrongValue { case: None, expected: expected.brief(), found: given.brief(), cause }
}

fn wrong_number(
    puzzle: &Puzzle,
    question: Question,
    stated: &Stated,
    case: Option<usize>,
) -> Option<Finding> {
    let solution = puzzle.solve();
    let expected = question.answer(puzzle, &solution);
    if stated.is(&expected) {
        return None;
    }
    let cause = matches!(expected, Value::Count(_)).then(|| {
        cause::in_arithmetic(&stated.number, solution.length(), question).or_else(|| {
            cause::in_reasoning(puzzle, question, &|value| *value != Value::No && stated.is(value))
        })
    });
    Some(Finding::WrongValue {
        case,
        expected: expected.brief(),
        found: stated.text.clone(),
        cause: cause.flatten(),
    })
}

fn judge_peg_and_cost(puzzle: &Puzzle, question: Question, peg: &Stated, cost: &Stated) -> Finding {
    let right_peg = puzzle.goal.peg_of(1).number() as u64;
    let cause = match wrong_number(puzzle, question, cost, None) {
        Some(Finding::WrongValue { cause, .. }) => cause,
        _ if peg.is(&Value::Count(right_peg.into())) => {
            return Finding::RightValue { is_partial: false };
        }
        _ => None,
    };
    let expected = format!("{right_peg} {}", question.answer(puzzle, &puzzle.solve()));
    Finding::WrongValue {
        case: None,
        expected,
        found: format!("{} {}", peg.text, cost.text),
        cause,
    }
}
