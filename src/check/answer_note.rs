//! How an answer was read, wherever something had to be inferred.

use std::num::NonZeroU64;

use super::read::section::Container;
use crate::base::language::{Language, Say, say};
use crate::board::{MAX_PEGS, letter};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AnswerNote {
    /// Each peg, and the name that was taken for it.
    PegNames(Vec<(usize, String)>),
    Directions,
    TargetFirst,
    DisksFromZero,
    DisksReversed,
    Within(Container),
    LastList {
        line: usize,
    },
    Omission {
        moves: usize,
    },
    OnlyProse,
    OnlyCount,
    Remainder(NonZeroU64),
}

impl Say for AnswerNote {
    fn say(&self, language: Language) -> String {
        match self {
            Self::PegNames(names) => {
                let by_peg =
                    (0..MAX_PEGS).flat_map(|peg| names.iter().filter(move |name| name.0 == peg));
                let names: Vec<_> =
                    by_peg.map(|(peg, name)| format!("{name} = {}", letter(*peg))).collect();
                let names = names.join(", ");
                say!(
                    language,
                    "the pegs were read as {names}",
                    "기둥 이름을 다음과 같이 읽었습니다: {names}"
                )
            }
            Self::Directions => say!(
                language,
                "left and right were read as the way that a disk goes round the pegs",
                "왼쪽과 오른쪽을 원판이 기둥을 도는 방향으로 읽었습니다"
            ),
            Self::TargetFirst => say!(
                language,
                "each move was read as naming its target before its source",
                "도착 기둥이 출발 기둥보다 먼저 적힌 것으로 읽었습니다"
            ),
            Self::DisksFromZero => say!(
                language,
                "the disks were read as numbered from 0",
                "원판 번호를 0부터 읽었습니다"
            ),
            Self::DisksReversed => say!(
                language,
                "the disks were read as numbered from the largest",
                "원판 번호를 큰 원판부터 매긴 것으로 읽었습니다"
            ),
            Self::Within(Container::Tag) => say!(
                language,
                "only the last answer tag was read",
                "마지막 answer 태그만 읽었습니다"
            ),
            Self::Within(_) => say!(
                language,
                "only the last block of moves was read",
                "마지막 이동 블록만 읽었습니다"
            ),
            Self::LastList { line } => say!(
                language,
                "only the last list was read, from line {line}",
                "{line}행부터의 마지막 목록만 읽었습니다"
            ),
            Self::Omission { moves } => say!(
                language,
                "moves are left out after move {moves}, so the rest was not played",
                "{moves}번째 이동 뒤가 생략되어 나머지는 실행하지 않았습니다"
            ),
            Self::OnlyProse => say!(
                language,
                "the text has no list of moves, and does not give a number as its answer",
                "이동 목록이 없고, 답으로 제시한 수도 없습니다"
            ),
            Self::Remainder(modulus) => say!(
                language,
                "it was read as the total mod {modulus}",
                "총 이동 횟수를 {modulus}(으)로 나눈 나머지로 읽었습니다"
            ),
            Self::OnlyCount => say!(
                language,
                "the count is right, but its moves are required too",
                "횟수는 맞지만 이동 목록도 필요합니다"
            ),
        }
    }
}
