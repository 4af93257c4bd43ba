//! Leniencies that a reading relied on, which the user should hear about.

use crate::base::language::{Language, Say, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputNote {
    OutputIgnored,
    PegsFromZero { pegs: usize },
    DisksFromZero,
    PilesSmallestFirst,
    PilesSorted,
    BestKnown,
    JudgesRules,
    PilesNotLargestFirst,
}

impl Say for InputNote {
    fn say(&self, language: Language) -> String {
        match self {
            Self::OutputIgnored => {
                say!(
                    language,
                    "the copied output section was ignored",
                    "함께 복사된 출력 부분은 무시했습니다"
                )
            }
            Self::PegsFromZero { pegs: 3 } => {
                say!(language, "pegs were read as 0, 1 and 2", "기둥 번호를 0, 1, 2로 읽었습니다")
            }
            Self::PegsFromZero { pegs } => {
                let last = pegs - 1;
                say!(
                    language,
                    "pegs were read as 0 to {last}",
                    "기둥 번호를 0부터 {last}까지로 읽었습니다"
                )
            }
            Self::DisksFromZero => say!(
                language,
                "disks were read as numbered from 0, so disk 0 is shown as disk 1",
                "원판 번호를 0부터 읽었습니다. 0번 원판은 1번으로 표시됩니다"
            ),
            Self::PilesSmallestFirst => say!(
                language,
                "the piles were read as listed smallest first",
                "각 기둥의 원판이 작은 것부터 적힌 것으로 읽었습니다"
            ),
            Self::BestKnown => say!(
                language,
                "this total is the best known; on five pegs or more it is not proven shortest",
                "이 횟수는 알려진 최솟값입니다. 기둥이 다섯 개 이상일 때는 최단임이 증명되지 않았습니다"
            ),
            Self::JudgesRules => say!(
                language,
                "this format brings its own rules and pegs",
                "이 형식은 문제에 정해진 규칙과 기둥 수를 따릅니다"
            ),
            Self::PilesSorted => say!(
                language,
                "a pile was not listed largest first, and was sorted",
                "큰 원판부터 적히지 않은 기둥이 있어 정렬했습니다"
            ),
            Self::PilesNotLargestFirst => say!(
                language,
                "a pile is not largest first, so the answer is No",
                "큰 원판부터 쌓이지 않은 기둥이 있어 답은 No입니다"
            ),
        }
    }
}
