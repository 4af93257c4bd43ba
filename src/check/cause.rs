//! Likely causes of a wrong answer. One is named only if redoing the sum with that mistake gives
//! exactly what the user gave.

use std::cmp::Ordering;
use std::sync::Arc;

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::stated::Number;
use crate::count::Count;
use crate::format::{Format, Puzzle, Question, Value};
use crate::language::{Language, Say, grouped, say};
use crate::peg::Peg;
use crate::solution::Solution;
use crate::state::State;

/// The bits of precision in a `double` and in a `float`.
const FLOAT_PRECISIONS: [usize; 2] = [53, 24];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoModulus(u64),
    OtherModulus(u64),
    Overflow { bits: usize },
    FloatingPoint,
    OnceRoute,
    OffByOne { is_late: bool },
    Reversed,
    WrongPeg { used: Peg, right: Peg },
}

/// A slip in the arithmetic that turns the exact `total` into `number`.
pub(super) fn in_arithmetic(number: &Number, total: &Count, question: Question) -> Option<Cause> {
    let (size, is_negative, rounded_to) = match number {
        Number::Whole { size, is_negative, rounded_to } => (&size.0, *is_negative, rounded_to),
        Number::Infinite => return (total.bits() >= 128).then_some(Cause::FloatingPoint),
        Number::No | Number::Unrelated => return None,
    };
    let modulus = question.modulus().map(u64::from);
    let reduced =
        |value: &UBig| modulus.map_or_else(|| value.clone(), |modulus| (value % modulus).into());

    let overflow = [64, 32].into_iter().find(|&bits| {
        let kept = total.lowest_bits(bits).0;
        if is_negative {
            kept.bit(bits - 1) && reduced(&((UBig::ONE << bits) - kept)) == *size
        } else {
            total.bits() > bits && reduced(&kept) == *size
        }
    });
    let overflow = overflow.map(|bits| Cause::Overflow { bits });
    if is_negative {
        return overflow;
    }
    if *size == total.0 {
        return modulus.map(Cause::NoModulus);
    }
    let mut moduli = Format::all().iter().filter_map(|format| format.0.question.modulus());
    let other_modulus = moduli.find(|&other| UBig::from(total.remainder(other)) == *size);

    // Printing rounds to the nearest digit, and a tie to the even one.
    let prints_as_size = |value: UBig| match rounded_to {
        Some(unit) => match (((&value).max(size) - (&value).min(size)) << 1).cmp(unit) {
            Ordering::Equal => !(size / unit).bit(0),
            distance => distance.is_lt(),
        },
        None => value == *size,
    };
    let mut floats = FLOAT_PRECISIONS.into_iter().map(|bits| rounded(&total.0, bits));
    let is_float = floats.any(|float| prints_as_size(reduced(&float)));
    other_modulus
        .map(|other| Cause::OtherModulus(other.get()))
        .or(overflow)
        .or(is_float.then_some(Cause::FloatingPoint))
}

/// The nearest number of `precision` significant bits; on a tie, the even one.
fn rounded(number: &UBig, precision: usize) -> UBig {
    let dropped = number.bit_len().saturating_sub(precision);
    let is_half_or_more = dropped > 0 && number.bit(dropped - 1);
    let is_tie_to_even = number.trailing_zeros() == dropped.checked_sub(1) && !number.bit(dropped);
    ((number >> dropped) + u8::from(is_half_or_more && !is_tie_to_even)) << dropped
}

/// A misreading of the puzzle whose answer is what the user gave.
pub(super) fn in_reasoning(
    puzzle: &Puzzle,
    question: Question,
    was_given: &dyn Fn(&Value) -> bool,
) -> Option<Cause> {
    let answer = |puzzle: &Puzzle| question.answer(puzzle, &puzzle.solve());

    let (once, twice) = Solution::routes(&puzzle.start, &puzzle.goal);
    let shorter = twice.as_ref().filter(|twice| twice.length() < once.length());
    if shorter.is_some() && was_given(&question.answer(puzzle, &once)) {
        return Some(Cause::OnceRoute);
    }
    let solution = shorter.unwrap_or(&once);

    let moments = [puzzle.moment.clone().predecessor(), Some(puzzle.moment.clone().successor())];
    let at = |moment| question.answer(&Puzzle { moment, ..puzzle.clone() }, solution);
    let is_late =
        moments.into_iter().position(|moment| moment.is_some_and(|moment| was_given(&at(moment))));
    if let Some(is_late) = is_late {
        return Some(Cause::OffByOne { is_late: is_late == 1 });
    }

    let (start, goal) = (puzzle.start.reversed().into(), puzzle.goal.reversed().into());
    let read_in_reverse = answer(&Puzzle { start, goal, ..puzzle.clone() });
    let printed_in_reverse = |value: &Value| match value {
        Value::State(state) => was_given(&Value::State(state.reversed())),
        _ => false,
    };
    if was_given(&read_in_reverse)
        || printed_in_reverse(&read_in_reverse)
        || printed_in_reverse(&question.answer(puzzle, solution))
    {
        return Some(Cause::Reversed);
    }

    let goal_peg = puzzle.goal.tower_peg();
    let right = goal_peg.or_else(|| puzzle.start.tower_peg())?;
    let used = Peg::ALL.into_iter().find(|&peg| {
        let tower = Arc::new(State::tower(puzzle.disks(), peg));
        was_given(&answer(&match goal_peg {
            Some(_) => Puzzle { goal: tower, ..puzzle.clone() },
            None => Puzzle { start: tower, ..puzzle.clone() },
        }))
    })?;
    Some(Cause::WrongPeg { used, right })
}

impl Say for Cause {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::NoModulus(modulus) => {
                let modulus = grouped(modulus as usize);
                say!(
                    language,
                    "no modulus. That is the exact total; the judge wants it mod {modulus}",
                    "나머지 연산 누락. 정확한 총 횟수는 맞지만, 문제는 이를 {modulus}(으)로 나눈 나머지를 요구합니다"
                )
            }
            Self::OtherModulus(modulus) => {
                let modulus = grouped(modulus as usize);
                say!(
                    language,
                    "the other judge's modulus. That is the total mod {modulus}",
                    "다른 문제의 나누는 수. 총 횟수를 {modulus}(으)로 나눈 나머지입니다"
                )
            }
            Self::Overflow { bits } => say!(
                language,
                "{bits}-bit overflow. That is the total after wrapping around in a {bits}-bit integer",
                "{bits}비트 오버플로. 총 횟수가 {bits}비트 정수의 범위를 넘었을 때 나오는 값입니다"
            ),
            Self::FloatingPoint => say!(
                language,
                "floating-point rounding. That is the total held or printed as a float, as pow() returns it",
                "부동소수점 반올림. pow() 등이 돌려준 실수로 총 횟수를 계산하거나 출력했을 때 나오는 값입니다"
            ),
            Self::OnceRoute => say!(
                language,
                "the once route. It moves the largest disk once, but here moving it twice is shorter",
                "한 번 옮기는 경로. 가장 큰 원판을 한 번만 옮긴 값이지만, 여기서는 두 번 옮기는 쪽이 더 짧습니다"
            ),
            Self::OffByOne { is_late } => {
                let sign = if is_late { '+' } else { '-' };
                say!(
                    language,
                    "M off by one. That is the answer for M {sign} 1",
                    "M이 하나 어긋남. M {sign} 1일 때의 답입니다"
                )
            }
            Self::Reversed => say!(
                language,
                "disks read in reverse. That is the answer with the largest disk first",
                "원판 순서가 반대. 가장 큰 원판부터 적힌 것으로 보았을 때의 답입니다"
            ),
            Self::WrongPeg { used, right } => say!(
                language,
                "wrong target peg. That is the answer for a tower on {used}, not on {right}",
                "목표 기둥이 다름. 탑이 {right}가 아니라 {used}에 있을 때의 답입니다"
            ),
        }
    }
}
