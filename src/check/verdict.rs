//! What the checker found, and the words for it.

use std::fmt;

use super::cause::Cause;
use crate::count::Brief;
use crate::language::{Language, Say, say};
use crate::peg::Move;
use crate::way::Breach;

/// The sort of a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VerdictKind {
    /// The judge's answer, or any shortest legal list of moves.
    Correct,
    /// A wrong number, state or stated count.
    Wrong,
    /// A list with a move that breaks a rule.
    Illegal,
    /// A legal list that stops short of the goal.
    Incomplete,
    /// A legal list that reaches the goal in too many moves.
    Longer,
}

/// The result of [`Problem::check`](crate::Problem::check).
///
/// It prints as one or two lines. The first begins with `correct`, `wrong`, `illegal move K`,
/// `incomplete` or `longer`.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(super) finding: Finding,
    /// Whether a correct answer is written otherwise than its judge prints it.
    pub(super) is_spelled_otherwise: bool,
}

/// Which move of a list, and on which line of the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) number: usize,
    pub(super) line: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Finding {
    RightValue,
    ShortestList { moves: usize },
    WrongValue { case: Option<usize>, expected: String, found: String, cause: Option<Cause> },
    WrongNumberOfValues { expected: usize, found: usize },
    Illegal { place: Place, breach: Breach },
    Incomplete { moves: usize, needed: Brief, wasted: Option<(Place, Move)> },
    Longer { moves: usize, shortest: usize, wasted: (Place, Move) },
}

impl Verdict {
    /// The sort of verdict.
    #[must_use]
    pub fn kind(&self) -> VerdictKind {
        match self.finding {
            Finding::RightValue | Finding::ShortestList { .. } => VerdictKind::Correct,
            Finding::WrongValue { .. } | Finding::WrongNumberOfValues { .. } => VerdictKind::Wrong,
            Finding::Illegal { .. } => VerdictKind::Illegal,
            Finding::Incomplete { .. } => VerdictKind::Incomplete,
            Finding::Longer { .. } => VerdictKind::Longer,
        }
    }

    /// The illegal move, or else the first that did not get closer to the goal, counted from 1.
    #[must_use]
    pub fn faulty_move(&self) -> Option<usize> {
        match self.finding {
            Finding::Illegal { place, .. }
            | Finding::Incomplete { wasted: Some((place, _)), .. }
            | Finding::Longer { wasted: (place, _), .. } => Some(place.number),
            _ => None,
        }
    }

    pub(crate) fn breach(&self) -> Option<&Breach> {
        if let Finding::Illegal { breach, .. } = &self.finding { Some(breach) } else { None }
    }
}

impl Say for Verdict {
    fn say(&self, language: Language) -> String {
        let (headline, detail) =
            (headline(&self.finding, language), detail(&self.finding, language));
        let remark = self.is_spelled_otherwise.then(|| {
            say!(
                language,
                "the judge's own output is written differently, and a judge may insist on it",
                "다만 문제의 출력 형식과는 표기가 달라, 실제 채점에서는 틀릴 수 있습니다"
            )
        });
        detail.or(remark).map_or_else(|| headline.clone(), |detail| format!("{headline}\n{detail}"))
    }
}

fn headline(finding: &Finding, language: Language) -> String {
    match finding {
        Finding::RightValue => say!(language, "correct", "정답"),
        Finding::ShortestList { moves } => {
            say!(
                language,
                "correct: a shortest list, of length {moves}",
                "정답: {moves}회의 최단 이동입니다"
            )
        }
        Finding::WrongValue { case, expected, found, .. } => {
            let case = case
                .map(|case| say!(language, "case {case}: ", "케이스 {case}: "))
                .unwrap_or_default();
            say!(
                language,
                "wrong: {case}expected {expected}, found {found}",
                "오답: {case}답은 {expected}, 입력한 값은 {found}"
            )
        }
        Finding::WrongNumberOfValues { expected, found } => say!(
            language,
            "wrong: the number of values should be {expected}, but is {found}",
            "오답: 값이 {expected}개여야 하는데 {found}개입니다"
        ),
        Finding::Illegal { place: Place { number, line }, breach } => {
            let breach = breach.say(language);
            say!(
                language,
                "illegal move {number} (line {line}): {breach}",
                "규칙에 어긋난 {number}번째 이동 ({line}행): {breach}"
            )
        }
        Finding::Incomplete { moves, needed, .. } => {
            let needed = needed.say(language);
            say!(
                language,
                "incomplete: {needed} more needed after move {moves}",
                "미완성: {moves}번째 이동 뒤에 {needed}회가 더 필요합니다"
            )
        }
        Finding::Longer { moves, shortest, .. } => {
            let excess = moves - shortest;
            say!(
                language,
                "longer: {excess} too many ({moves} where {shortest} will do)",
                "최단이 아님: {excess}회 더 많습니다 (최소 {shortest}회, 입력은 {moves}회)"
            )
        }
    }
}

fn detail(finding: &Finding, language: Language) -> Option<String> {
    Some(match finding {
        Finding::WrongValue { cause: Some(cause), .. } => {
            let cause = cause.say(language);
            say!(language, "likely cause: {cause}", "추정 원인: {cause}")
        }
        Finding::Incomplete { wasted: Some(wasted), .. } | Finding::Longer { wasted, .. } => {
            let (Place { number, line }, Move { disk, from, to }) = wasted;
            say!(
                language,
                "move {number} (line {line}) is the first that did not get closer: disk {disk}, {from} to {to}",
                "목표에 가까워지지 않은 첫 이동은 {number}번째({line}행)입니다: {disk}번 원판, {from}에서 {to}로"
            )
        }
        _ => return None,
    })
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.say(Language::English))
    }
}
