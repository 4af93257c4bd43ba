//! Likely causes of a wrong answer, and the words for them.

pub(crate) mod diagnosis;
pub(crate) mod program_wording;
pub(crate) mod search;
pub(crate) mod textbook;

use crate::base::language::{Language, grouped, say};
use crate::board::letter;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NoModulus(u64),
    /// The `right` one is `None` where the exact total is asked for.
    OtherModulus {
        used: u64,
        right: Option<u64>,
    },
    NotReduced(u64),
    Overflow {
        bits: usize,
    },
    Shift {
        bits: usize,
    },
    Saturated,
    FloatingPoint,
    MissingMinusOne,
    OnceRoute,
    OffByOne {
        is_late: bool,
    },
    Reversed,
    WrongPeg {
        used: usize,
        right: usize,
    },
    OtherSize(usize),
    Swapped,
    /// After a disk that must move, the smaller ones take its own peg, or else keep its target.
    NextTarget {
        takes_own_peg: bool,
    },
    Weight(Weight),
}

/// What a disk adds, next to the right 2^(i−1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Double,
    OneLess,
    OneMore,
}

impl Cause {
    /// The stable name.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::NoModulus(_) => "no-modulus",
            Self::OtherModulus { .. } => "other-modulus",
            Self::NotReduced(_) => "not-reduced",
            Self::Overflow { bits: 32 } => "overflow-32",
            Self::Overflow { .. } => "overflow-64",
            Self::Shift { bits: 32 } => "shift-32",
            Self::Shift { .. } => "shift-64",
            Self::Saturated => "saturated",
            Self::FloatingPoint => "float",
            Self::MissingMinusOne | Self::Weight(Weight::OneMore) => "missing-minus-one",
            Self::OnceRoute => "once-route",
            Self::OffByOne { .. } => "off-by-one",
            Self::Reversed => "reversed",
            Self::WrongPeg { .. } => "wrong-peg",
            Self::OtherSize(_) => "other-size",
            Self::Swapped => "swapped",
            Self::NextTarget { .. } => "next-target",
            Self::Weight(_) => "weight",
        }
    }

    /// Two lines: the cause, and its fix.
    pub(crate) fn explain(self, may_be_chance: bool, language: Language) -> String {
        let (cause, fix) = (self.description(language), self.fix(language));
        match cause.split_once(". ").filter(|_| may_be_chance) {
            Some((name, reason)) => say!(
                language,
                "possible cause: {name} would also give this. {reason}\nfix: {fix}",
                "가능한 원인(우연히 같을 수도 있음): {name}. {reason}\n해결: {fix}"
            ),
            None => say!(
                language,
                "likely cause: {cause}\nfix: {fix}",
                "추정 원인: {cause}\n해결: {fix}"
            ),
        }
    }

    /// One line, for a cause that fits as well as a likelier one does.
    pub(crate) fn mention(self, language: Language) -> String {
        let cause = self.description(language);
        say!(language, "also possible: {cause}", "그 밖에 가능한 원인: {cause}")
    }

    /// One line on what to change.
    fn fix(self, language: Language) -> String {
        match self {
            Self::NoModulus(modulus) | Self::OtherModulus { right: Some(modulus), .. } => {
                let modulus = grouped(modulus);
                say!(
                    language,
                    "take the remainder by {modulus} after every addition and doubling",
                    "더하거나 두 배 할 때마다 {modulus}(으)로 나눈 나머지를 구하세요"
                )
            }
            Self::OtherModulus { right: None, .. } => say!(
                language,
                "take no remainder: count in big integers, and print the exact total",
                "나머지를 구하지 말고, 큰 정수로 계산해 정확한 총 횟수를 출력하세요"
            ),
            Self::NotReduced(_) => say!(
                language,
                "reduce once more before printing: (x % m + m) % m",
                "출력하기 전에 한 번 더 나머지를 구하세요: (x % m + m) % m"
            ),
            Self::Overflow { .. } | Self::Saturated | Self::FloatingPoint => say!(
                language,
                "count in big integers, or reduce at every step if a remainder is asked for",
                "큰 정수로 계산하거나, 나머지를 묻는 문제라면 단계마다 나머지를 구하세요"
            ),
            Self::Shift { .. } => say!(
                language,
                "make each power by doubling the one before, with the modulus or in big integers",
                "시프트 대신, 나머지 연산이나 큰 정수로 이전 값을 두 배 해서 구하세요"
            ),
            Self::MissingMinusOne => {
                say!(language, "subtract 1 from the power", "거듭제곱에서 1을 빼세요")
            }
            Self::OnceRoute => say!(
                language,
                "work out both routes for the largest disk that differs, and take the shorter",
                "자리가 다른 가장 큰 원판의 두 경로를 모두 구해 짧은 쪽을 고르세요"
            ),
            Self::OffByOne { .. } => say!(
                language,
                "check where the count starts, and each < against <=",
                "세기 시작하는 값과 <, <= 비교를 확인하세요"
            ),
            Self::Reversed => say!(
                language,
                "the first value is about the smallest disk, in the input and in the output",
                "입력과 출력 모두 첫 값이 가장 작은 원판입니다"
            ),
            Self::WrongPeg { .. } => say!(
                language,
                "check the order of source, target and spare in the first call",
                "첫 호출에서 출발, 도착, 보조 기둥의 순서를 확인하세요"
            ),
            Self::OtherSize(_) => say!(
                language,
                "check the N that the first call gets, and where the recursion stops",
                "첫 호출에 넘기는 N과 재귀가 끝나는 조건을 확인하세요"
            ),
            Self::Swapped => say!(
                language,
                "print the source first, or say which is which with from and to",
                "출발 기둥을 먼저 출력하거나, '에서'와 '로'로 방향을 밝혀 주세요"
            ),
            Self::NextTarget { .. } => say!(
                language,
                "after a disk that must move, the smaller disks go to the third peg: neither its own nor its target",
                "옮겨야 하는 원판 다음에는, 그 원판의 기둥도 목표도 아닌 나머지 기둥이 작은 원판들의 목표입니다"
            ),
            Self::Weight(_) => say!(
                language,
                "disk i, counted from 1, adds 2^(i-1): its own move, and 2^(i-1) - 1 for the tower that follows it",
                "1번부터 센 i번 원판은 2^(i-1)을 더합니다. 자신의 이동 1회와 뒤따르는 탑의 2^(i-1) - 1회입니다"
            ),
        }
    }

    /// Its name, a full stop, and why it fits.
    fn description(self, language: Language) -> String {
        match self {
            Self::NoModulus(modulus) => {
                let modulus = grouped(modulus);
                say!(
                    language,
                    "no modulus. That is the exact total; the judge wants it mod {modulus}",
                    "나머지 연산 누락. 정확한 총 횟수는 맞지만, 문제는 이를 {modulus}(으)로 나눈 나머지를 요구합니다"
                )
            }
            Self::OtherModulus { used: modulus, .. } => {
                let modulus = grouped(modulus);
                say!(
                    language,
                    "another judge's modulus. That is the total mod {modulus}",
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
            Self::WrongPeg { used, right } => {
                let (used, right) = (letter(used), letter(right));
                say!(
                    language,
                    "wrong target peg. That is the answer for a tower on {used}, not on {right}",
                    "목표 기둥이 다름. 탑이 {right}가 아니라 {used}에 있을 때의 답입니다"
                )
            }
            Self::NotReduced(modulus) => {
                let modulus = grouped(modulus);
                say!(
                    language,
                    "not reduced. That has the right remainder, but is negative or not below {modulus}",
                    "마지막 나머지 연산 누락. 나머지는 맞지만 음수이거나 {modulus} 이상입니다"
                )
            }
            Self::Shift { bits } => say!(
                language,
                "a {bits}-bit shift. That is the total when 1 << i wraps around at i = {bits}",
                "{bits}비트 시프트. 1 << i가 i = {bits}에서 되돌아갈 때 나오는 값입니다"
            ),
            Self::Saturated => say!(
                language,
                "a saturating cast. That is the limit of an integer type, which cannot hold the power",
                "형 변환의 포화. 거듭제곱을 담지 못하는 정수형의 한곗값입니다"
            ),
            Self::MissingMinusOne => say!(
                language,
                "a missing minus one. That is a power of two, and a tower of k disks takes 2^k - 1",
                "1을 빼지 않음. 원판 k개의 탑은 2^k이 아니라 2^k - 1회입니다"
            ),
            Self::OtherSize(disks) => say!(
                language,
                "another number of disks. That list is right for N = {disks}",
                "원판 수가 다름. N = {disks}일 때 맞는 목록입니다"
            ),
            Self::Swapped => say!(
                language,
                "source and target swapped. That list is right with each move's pegs the other way round",
                "출발과 도착이 뒤바뀜. 각 이동의 두 기둥을 바꾸면 맞는 목록입니다"
            ),
            Self::NextTarget { takes_own_peg: false } => say!(
                language,
                "the next target. That is the total if the smaller disks keep the target of a disk that must move",
                "다음 목표 기둥. 옮겨야 하는 원판의 목표를 작은 원판들이 그대로 쓸 때 나오는 값입니다"
            ),
            Self::NextTarget { takes_own_peg: true } => say!(
                language,
                "the next target. That is the total if the smaller disks go to the peg of a disk that must move",
                "다음 목표 기둥. 옮겨야 하는 원판이 있던 기둥을 작은 원판들의 목표로 삼을 때 나오는 값입니다"
            ),
            Self::Weight(Weight::OneMore) => say!(
                language,
                "a missing minus one. That is the total if each tower of k disks counts 2^k, not 2^k - 1",
                "1을 빼지 않음. 원판 k개의 탑마다 2^k - 1이 아니라 2^k을 더할 때 나오는 값입니다"
            ),
            Self::Weight(weight) => {
                let term = if weight == Weight::Double { "2^i" } else { "2^(i-1) - 1" };
                say!(
                    language,
                    "a disk's weight. That is the total if disk i adds {term}",
                    "원판의 가중치. i번 원판이 {term}만큼 더할 때 나오는 값입니다"
                )
            }
        }
    }
}
