//! Judging an answer that is a value, or one value for each case.

use super::cause;
use super::stated::Stated;
use super::verdict::Finding;
use crate::format::{Puzzle, Question, Value};
use crate::problem::Problem;

/// Judges `given` numbers. Each is converted only when its turn comes, and for its own case.
pub(super) fn judge_numbers(
    problem: &Problem,
    given: usize,
    stated: &dyn Fn(usize, usize) -> Stated,
) -> Finding {
    let (puzzles, question) = (&problem.0.puzzles, problem.format().0.question);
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
    mistake.unwrap_or(Finding::RightValue)
}

pub(super) fn judge_value(puzzle: &Puzzle, question: Question, given: &Value) -> Finding {
    let was_given = |value: &Value| match (value, given) {
        // The judge prints the pegs of a move and not its disk.
        (Value::Move(right), Value::Move(named)) => {
            (right.from, right.to) == (named.from, named.to)
        }
        _ => value == given,
    };
    let expected = question.answer(puzzle, &puzzle.solve());
    if was_given(&expected) {
        return Finding::RightValue;
    }
    let cause = cause::in_reasoning(puzzle, question, &was_given);
    Finding::WrongValue { case: None, expected: expected.brief(), found: given.brief(), cause }
}

pub(super) fn wrong_number(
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
            return Finding::RightValue;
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
