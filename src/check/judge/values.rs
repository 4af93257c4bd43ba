//! Judging an answer that is a value, or some values for each case.

use super::diagnosis;
use crate::check::cause::Cause;
use crate::check::read::parsed_number::ParsedNumber;
use crate::check::verdict::Finding;
use crate::format::{Puzzle, Question, Value};
use crate::problem::Problem;

/// What was found, and every cause that would explain it.
pub(in crate::check) type JudgedValue = (Finding, Vec<Cause>);

/// Judges `given` numbers. Each is converted only when its turn comes, and only if it has no more
/// bits than its case could give.
pub(in crate::check) fn judge_numbers(
    problem: &Problem,
    given: usize,
    stated: &dyn Fn(usize, usize) -> ParsedNumber,
) -> JudgedValue {
    let (puzzles, question) = (&problem.0.puzzles, problem.format().spec().question);
    let first = &puzzles[0];
    let names_peg = matches!(question, Question::PegAndCostMod(_));
    if names_peg && given == 2 {
        return judge_peg_and_cost(first, question, &stated(0, 0), &stated(1, first.disks()));
    }
    let each = if question == Question::PilesAtMoveNumber { 3 } else { 1 };
    if given != each * puzzles.len() {
        let expected = each * puzzles.len() + usize::from(names_peg);
        return (Finding::WrongNumberOfValues { expected, found: given }, Vec::new());
    }
    let mistake = puzzles.iter().enumerate().find_map(|(index, puzzle)| {
        let case = (puzzles.len() > 1).then_some(index + 1);
        if each == 1 {
            // Under the adjacent rule a disk adds more than one bit, but less than two.
            return wrong_number(puzzle, question, &stated(index, 2 * puzzle.disks()), case);
        }
        let sizes = [0, 1, 2].map(|peg| stated(3 * index + peg, 0));
        let was_given = |value: &Value| {
            matches!(value, Value::Piles(right) if (0..3).all(|peg| sizes[peg].is(&Value::Count((right[peg] as u64).into()))))
        };
        let found = sizes.each_ref().map(|size| size.text.as_str()).join(" ");
        wrong_value(puzzle, question, &was_given, found, case)
    });
    mistake.unwrap_or((Finding::RightValue, Vec::new()))
}

pub(in crate::check) fn judge_value(
    puzzle: &Puzzle,
    question: Question,
    given: &Value,
) -> JudgedValue {
    wrong_value(puzzle, question, &|value| value == given, given.abbreviated(), None)
        .unwrap_or((Finding::RightValue, Vec::new()))
}

fn wrong_value(
    puzzle: &Puzzle,
    question: Question,
    was_given: &dyn Fn(&Value) -> bool,
    found: String,
    case: Option<usize>,
) -> Option<JudgedValue> {
    let way = puzzle.solve();
    let expected = Some(question.answer(puzzle, &way)).filter(|expected| !was_given(expected))?;
    let has_reasons = !matches!(expected, Value::No | Value::MinusOne | Value::Truth(_));
    let causes = if has_reasons {
        diagnosis::reasoning_causes(puzzle, &way, question, was_given)
    } else {
        Vec::new()
    };
    Some((Finding::WrongValue { case, peg: None, expected, found }, causes))
}

pub(in crate::check) fn wrong_number(
    puzzle: &Puzzle,
    question: Question,
    stated: &ParsedNumber,
    case: Option<usize>,
) -> Option<JudgedValue> {
    let (finding, reasons) =
        wrong_value(puzzle, question, &|value| stated.is(value), stated.text.clone(), case)?;
    let Finding::WrongValue { expected: Value::Count(expected), .. } = &finding else {
        return Some((finding, reasons));
    };
    let total = if question.modulus().is_some() {
        puzzle.solve().length().clone()
    } else {
        expected.clone()
    };
    let mut causes = diagnosis::arithmetic_causes(&stated.number, &total, puzzle.disks(), question);
    causes.extend(reasons);
    Some((finding, causes))
}

fn judge_peg_and_cost(
    puzzle: &Puzzle,
    question: Question,
    peg: &ParsedNumber,
    cost: &ParsedNumber,
) -> JudgedValue {
    let right_peg = puzzle.goal.peg_of(1) + 1;
    let causes = match wrong_number(puzzle, question, cost, None) {
        Some((_, causes)) => causes,
        None if peg.is(&Value::Count((right_peg as u64).into())) => {
            return (Finding::RightValue, Vec::new());
        }
        None => Vec::new(),
    };
    let (expected, found) =
        (question.answer(puzzle, &puzzle.solve()), format!("{} {}", peg.text, cost.text));
    (Finding::WrongValue { case: None, peg: Some(right_peg), expected, found }, causes)
}
