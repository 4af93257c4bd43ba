//! Judging an answer that is a value, or some values for each case.

use super::diagnosis;
use crate::check::cause::Cause;
use crate::check::read::parsed_number::ParsedNumber;
use crate::check::verdict::Finding;
use crate::format::{Case, Question, Reading, Value};

/// What was found, and every cause that would explain it.
pub(in crate::check) type JudgedValue = (Finding, Vec<Cause>);

const RIGHT: JudgedValue = (Finding::RightValue, Vec::new());

/// Judges an answer of `given` numbers. `stated(index, bits)` converts one of them, unless it has
/// more than `bits` bits: no time goes to a number that is too long to be right.
pub(in crate::check) fn judge_numbers(
    reading: &Reading,
    question: Question,
    given: usize,
    stated: &dyn Fn(usize, usize) -> ParsedNumber,
) -> JudgedValue {
    let cases = reading.puzzles.len();
    let case_at = |index| Case { question, ..reading.case(index) };
    let names_peg = matches!(question, Question::PegAndCostMod(_));
    if names_peg && given == 2 {
        let case = case_at(0);
        return judge_peg_and_cost(&case, &stated(0, 0), &stated(1, case.puzzle.disks()));
    }
    let per_case = if question == Question::PilesAtMoveNumber { 3 } else { 1 };
    if given != per_case * cases {
        let expected = per_case * cases + usize::from(names_peg);
        return (Finding::WrongNumberOfValues { expected, found: given }, Vec::new());
    }
    let mistake = (0..cases).find_map(|index| {
        let (case, case_number) = (case_at(index), (cases > 1).then_some(index + 1));
        if per_case == 1 {
            // Under the adjacent rule a disk adds more than one bit, but less than two.
            return wrong_number(&case, &stated(index, 2 * case.puzzle.disks()), case_number);
        }
        let sizes = [0, 1, 2].map(|peg| stated(3 * index + peg, 0));
        let was_given = |value: &Value| {
            let Value::Piles(right) = value else { return false };
            sizes.iter().zip(right).all(|(size, &right)| is_number(size, right))
        };
        let found = sizes.each_ref().map(|size| size.text.as_str()).join(" ");
        wrong_value(&case, &was_given, found, case_number)
    });
    mistake.unwrap_or(RIGHT)
}

fn is_number(stated: &ParsedNumber, number: usize) -> bool {
    stated.is(&Value::Count((number as u64).into()))
}

pub(in crate::check) fn judge_value(case: &Case<'_>, given: &Value) -> JudgedValue {
    wrong_value(case, &|value| value == given, given.abbreviated(), None).unwrap_or(RIGHT)
}

/// `None` if the right value `was_given`.
fn wrong_value(
    case: &Case<'_>,
    was_given: &dyn Fn(&Value) -> bool,
    found: String,
    case_number: Option<usize>,
) -> Option<JudgedValue> {
    let expected = case.answer();
    if was_given(&expected) {
        return None;
    }
    let causes = match expected {
        Value::No | Value::MinusOne | Value::Truth(_) => Vec::new(),
        _ => diagnosis::reasoning_causes(case, was_given),
    };
    Some((Finding::WrongValue { case: case_number, peg: None, expected, found }, causes))
}

/// `None` if the `stated` number is right.
pub(in crate::check) fn wrong_number(
    case: &Case<'_>,
    stated: &ParsedNumber,
    case_number: Option<usize>,
) -> Option<JudgedValue> {
    let (finding, reasons) =
        wrong_value(case, &|value| stated.is(value), stated.text.clone(), case_number)?;
    let Finding::WrongValue { expected: Value::Count(expected), .. } = &finding else {
        return Some((finding, reasons));
    };
    let total = if case.question.modulus().is_some() { case.way.length() } else { expected };
    let mut causes =
        diagnosis::arithmetic_causes(&stated.number, total, case.puzzle.disks(), case.question);
    causes.extend(reasons);
    Some((finding, causes))
}

fn judge_peg_and_cost(case: &Case<'_>, peg: &ParsedNumber, cost: &ParsedNumber) -> JudgedValue {
    let right_peg = case.puzzle.goal.peg_of(1) + 1;
    let causes = match wrong_number(case, cost, None) {
        Some((_, causes)) => causes,
        None if is_number(peg, right_peg) => return RIGHT,
        None => Vec::new(),
    };
    let (expected, found) = (case.answer(), format!("{} {}", peg.text, cost.text));
    (Finding::WrongValue { case: None, peg: Some(right_peg), expected, found }, causes)
}
