//! Everything that can be wrong with an input, and the words for it.

use super::ErrorKind;
use crate::base::count::Abbreviated;
use crate::base::language::{Language, Say, grouped, say};
use crate::base::limits::{self, Limit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// `found` is `None` at the end of the text.
    Unexpected {
        expected: Expected,
        found: Option<String>,
    },
    /// The text ended partway through a list of known length.
    TooFew {
        items: Items,
        expected: usize,
        found: usize,
    },
    DiskTwice {
        disk: usize,
        first_line: usize,
        first_offset: usize,
    },
    DiskAbsent {
        disk: usize,
        smallest: usize,
        largest: usize,
    },
    LargerOnSmaller {
        larger: usize,
        smaller: usize,
    },
    PileSizes {
        sum: usize,
        disks: usize,
    },
    SizeMismatch {
        start: usize,
        goal: usize,
    },
    PastTheEnd {
        total: Abbreviated,
    },
    /// What may be a move does not have its list's pattern.
    Unlike {
        pattern: String,
    },
    /// A list is at fault only if its pattern was guessed rightly.
    RestsOnGuess {
        pattern: String,
    },
    /// An answer is empty, or is a board that no move leads to.
    NoMoves,
    /// Beside a count, a line may be a move or a board.
    MayBeMove,
    NotUtf8,
    /// An answer can be read in two ways, which give different verdicts.
    TwoLists,
    TwoAnswers,
    MayBeCount,
    /// An answer is a program, and not what one printed.
    SourceCode,
    /// A list of moves goes on to another case.
    AnotherCase,
    /// A board of an answer is not one move from the board before it.
    NotOneMove,
    Over(Limit),
}

/// What a place in the text calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Puzzle,
    State,
    DiskCount,
    PileSize { most: usize },
    Disk { smallest: usize, largest: usize },
    Peg(Alphabet, usize),
    RuleNumber,
    Rules,
    CaseCount,
    Word(&'static str),
    MoveNumber { least: u64 },
    Symbol(char),
    Number,
    WholeNumber,
    Answer,
    Move,
    NextCase,
    Pattern,
    PegNames(usize),
    Format,
    Seed,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Items {
    Pegs,
    Disks,
}

/// The characters that name the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Alphabet {
    Letters,
    FromOne,
    FromZero,
}

impl Alphabet {
    /// The character for peg A.
    pub(crate) const fn first(self) -> u8 {
        match self {
            Self::Letters => b'A',
            Self::FromOne => b'1',
            Self::FromZero => b'0',
        }
    }
}

impl Fault {
    pub(crate) fn kind(&self) -> ErrorKind {
        match self {
            Self::Unexpected { .. }
            | Self::TooFew { .. }
            | Self::Unlike { .. }
            | Self::RestsOnGuess { .. }
            | Self::NoMoves
            | Self::MayBeMove
            | Self::NotUtf8
            | Self::TwoLists
            | Self::TwoAnswers
            | Self::MayBeCount
            | Self::SourceCode
            | Self::AnotherCase => ErrorKind::Syntax,
            Self::DiskTwice { .. }
            | Self::DiskAbsent { .. }
            | Self::LargerOnSmaller { .. }
            | Self::PileSizes { .. }
            | Self::NotOneMove
            | Self::SizeMismatch { .. } => ErrorKind::Puzzle,
            Self::PastTheEnd { .. } => ErrorKind::PastTheEnd,
            Self::Over(_) => ErrorKind::Limit,
        }
    }
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl Say for Fault {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Unexpected { expected, found } => {
                let expected = expected.say(language);
                let found = match found {
                    Some(value) => format!("\"{value}\""),
                    None => Expected::End.say(language),
                };
                say!(
                    language,
                    "expected {expected}, found {found}",
                    "{found} 자리에 필요한 값은 {expected}입니다"
                )
            }
            Self::TooFew { items, expected, found } => {
                let (missing, s) = (expected - found, plural(*expected));
                let items = match items {
                    Items::Pegs => say!(language, "peg{s}", "기둥 값"),
                    Items::Disks => say!(language, "disk{s}", "원판"),
                };
                say!(
                    language,
                    "expected {expected} {items}, found {found} and then the end of the input ({missing} missing)",
                    "{items} {expected}개가 필요한데 {found}개뿐입니다 ({missing}개 부족)"
                )
            }
            Self::DiskTwice { disk, first_line, .. } => say!(
                language,
                "disk {disk} is listed twice (first on line {first_line})",
                "{disk}번 원판이 두 번 나옵니다 (처음은 {first_line}행)"
            ),
            Self::DiskAbsent { disk, smallest, largest } => say!(
                language,
                "expected every disk from {smallest} to {largest}, but disk {disk} is missing",
                "{smallest}번부터 {largest}번까지의 원판이 모두 필요한데 {disk}번 원판이 없습니다"
            ),
            Self::LargerOnSmaller { larger, smaller } => say!(
                language,
                "disk {larger} lies on disk {smaller}; piles run largest first",
                "{larger}번 원판이 {smaller}번 원판 위에 있습니다. 큰 원판부터 적어 주세요"
            ),
            Self::PileSizes { sum, disks } => say!(
                language,
                "expected pile sizes that add up to {disks}, found a sum of {sum}",
                "기둥별 원판 수의 합이 {disks}개여야 하는데 {sum}개입니다"
            ),
            Self::SizeMismatch { start, goal } => {
                let s = plural(*start);
                say!(
                    language,
                    "the start has {start} disk{s}, but the goal has {goal}",
                    "시작 상태의 원판은 {start}개인데 목표 상태는 {goal}개입니다"
                )
            }
            Self::PastTheEnd { total } => {
                let total = total.say(language);
                say!(
                    language,
                    "that move is past the end: the total is {total}",
                    "마지막 이동을 넘었습니다. 총 이동 횟수는 {total}입니다"
                )
            }
            Self::Unlike { pattern } => say!(
                language,
                "expected a move written as \"{pattern}\"",
                "이동을 \"{pattern}\" 꼴로 적어 주세요"
            ),
            Self::RestsOnGuess { pattern } => say!(
                language,
                "the pegs alone make a right list, but not if the moves mean \"{pattern}\"; write them as \"Move disk 1 from A to C\", or leave only the pegs",
                "기둥만 보면 맞는 목록이지만, 이동을 \"{pattern}\" 꼴로 읽으면 틀립니다. \"1번 원판을 A에서 C로\"처럼 적거나 기둥만 남겨 주세요"
            ),
            Self::NoMoves => say!(
                language,
                "no moves were shown; print each move, or the board after each move, or else the count alone",
                "이동이 하나도 보이지 않습니다. 각 이동이나 이동할 때마다의 상태, 또는 횟수만 출력해 주세요"
            ),
            Self::MayBeMove => say!(
                language,
                "this line may be a move or a board, but cannot be read as one; write each move as \"A -> C\", or leave only the answer",
                "이 줄은 이동이나 상태일 수 있지만 읽을 수 없습니다. 이동을 \"A -> C\"처럼 적거나 답만 남겨 주세요"
            ),
            Self::NotUtf8 => say!(
                language,
                "this text is not UTF-8; save it again, and choose UTF-8 as the encoding",
                "UTF-8 텍스트가 아닙니다. 인코딩을 UTF-8로 골라 다시 저장해 주세요"
            ),
            Self::TwoLists => say!(
                language,
                "more moves begin here, and the verdict depends on which list is meant; delete the other, or write \"Final answer:\" above this one",
                "여기서 이동이 다시 시작되어, 어느 목록이 답인지에 따라 판정이 달라집니다. 하나를 지우거나 답 위에 \"최종 답:\"이라고 적어 주세요"
            ),
            Self::TwoAnswers => say!(
                language,
                "this is one value more than the problem asks for; leave only the answer",
                "문제가 요구하는 것보다 값이 많습니다. 답만 남겨 주세요"
            ),
            Self::MayBeCount => say!(
                language,
                "this number may be meant as the count, and would then be wrong; write \"Total moves: N\", or delete it",
                "이 수가 이동 횟수라면 틀린 값입니다. \"총 이동 횟수: N\"으로 적거나 지워 주세요"
            ),
            Self::SourceCode => say!(
                language,
                "this looks like a program: run it, and paste what it prints",
                "소스 코드로 보입니다. 프로그램을 실행한 뒤 그 출력을 붙여 넣어 주세요"
            ),
            Self::AnotherCase => say!(
                language,
                "the answer goes on to another case here; give one value for each case, or the moves of one case alone",
                "여기서부터는 다른 케이스의 답입니다. 케이스마다 값을 하나씩 적거나, 한 케이스의 이동만 적어 주세요"
            ),
            Self::NotOneMove => say!(
                language,
                "this board is not one move from the one before; give the board once after every move",
                "앞 상태에서 한 번 옮긴 상태가 아닙니다. 이동할 때마다 상태를 한 번씩 적어 주세요"
            ),
            Self::Over(limit) => limit.say(language),
        }
    }
}

impl Say for Expected {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Puzzle => say!(
                language,
                "a state such as BCABABC, or a judge's input",
                "BCABABC 같은 상태 또는 문제의 입력"
            ),
            Self::State => say!(language, "a state such as BCABABC", "BCABABC 같은 상태"),
            Self::DiskCount => {
                say!(language, "the number of disks (1 or more)", "원판의 개수 (1 이상)")
            }
            Self::PileSize { most } => {
                let most = grouped(most);
                say!(language, "the size of a pile (0 to {most})", "기둥의 원판 수 (0~{most})")
            }
            Self::Disk { smallest, largest } => {
                let largest = grouped(largest);
                say!(
                    language,
                    "a disk ({smallest} to {largest})",
                    "원판 번호 ({smallest}~{largest})"
                )
            }
            Self::Peg(alphabet, pegs) => {
                let [a, b, last] =
                    [0, 1, pegs as u8 - 1].map(|index| char::from(alphabet.first() + index));
                match pegs {
                    3 => say!(language, "a peg ({a}, {b} or {last})", "기둥({a}, {b}, {last})"),
                    _ => say!(language, "a peg ({a} to {last})", "기둥({a}~{last})"),
                }
            }
            Self::RuleNumber => {
                say!(language, "the rules' number (1, 2 or 3)", "규칙 번호(1, 2, 3)")
            }
            Self::Rules => {
                say!(language, "classic, adjacent or cyclic", "classic, adjacent, cyclic 중 하나")
            }
            Self::CaseCount => {
                let most = grouped(limits::MAX_CASES);
                say!(language, "the number of cases (1 to {most})", "케이스의 수 (1~{most})")
            }
            Self::Word(word) => format!("\"{}\"", word.to_ascii_lowercase()),
            Self::MoveNumber { least } => {
                say!(language, "a move number ({least} or more)", "이동 번호 ({least} 이상)")
            }
            Self::Symbol(symbol) => format!("\"{symbol}\""),
            Self::Number => {
                say!(language, "a number such as 47, 1e9+7 or 2^64-1", "47, 1e9+7, 2^64-1 같은 수")
            }
            Self::WholeNumber => say!(language, "a whole number (0 or more)", "0 이상의 정수"),
            Self::Answer => {
                say!(language, "a number, a state or a list of moves", "수, 상태 또는 이동 목록")
            }
            Self::Move => say!(language, "a move such as 1 3 or A->C", "1 3, A->C 같은 이동"),
            Self::NextCase => say!(language, "the next case's number", "다음 케이스의 번호"),
            Self::Pattern => say!(
                language,
                "a pattern with {{to}}, with {{from}} or {{disk}} or both, and with no other field but {{step}}, each once",
                "{{to}}가 있고, {{from}}과 {{disk}} 중 하나 이상이 있으며, 그 밖에는 {{step}}만 있는 패턴 (각각 한 번씩)"
            ),
            Self::PegNames(pegs) => {
                say!(
                    language,
                    "{pegs} different names for the pegs",
                    "서로 다른 기둥 이름 {pegs}개"
                )
            }
            Self::Format => {
                say!(language, "a format ID such as boj-30190", "boj-30190 같은 형식 ID")
            }
            Self::Seed => say!(language, "a seed (0 to 2^64-1)", "시드 (0 이상 2^64-1 이하)"),
            Self::End => say!(language, "the end of the input", "입력의 끝"),
        }
    }
}

impl Say for Limit {
    fn say(&self, language: Language) -> String {
        let (most, unit) = match self {
            Self::Disks => (limits::MAX_DISKS, say!(language, "disks", "개의 원판")),
            Self::AdjacentDisks => (
                limits::MAX_ADJACENT_DISKS,
                say!(language, "disks under the adjacent rule", "개의 원판 (인접 규칙)"),
            ),
            Self::CyclicDisks => (
                limits::MAX_CYCLIC_DISKS,
                say!(language, "disks under the cyclic rule", "개의 원판 (순환 규칙)"),
            ),
            Self::DisksInAllCases => (
                limits::MAX_DISKS_IN_ALL_CASES,
                say!(language, "disks in all the cases", "개의 원판 (모든 케이스의 합)"),
            ),
            Self::LongDigits => {
                let long = grouped(limits::LONG_NUMBER_DIGITS);
                let unit = say!(
                    language,
                    "digits in all the totals and move numbers that have over {long} each",
                    "자리 ({long}자리를 넘는 총 이동 횟수와 이동 번호의 자릿수 합)"
                );
                (limits::MAX_LONG_DIGITS, unit)
            }
            Self::Search { pegs } => (
                limits::MAX_SEARCHED_POSITIONS.ilog(*pegs) as usize,
                say!(
                    language,
                    "disks on {pegs} pegs (2^22 positions to search), unless both ends are towers",
                    "개의 원판 (기둥 {pegs}개, 탐색할 상태 2^22개). 시작과 목표가 모두 탑이면 더 커도 됩니다"
                ),
            ),
            Self::Pegs => {
                return say!(
                    language,
                    "outside the limits on pegs: 3 to 8, and only 3 under the adjacent and cyclic rules",
                    "기둥 수의 한도를 벗어났습니다: 3~8개이며, 인접 규칙과 순환 규칙에서는 3개뿐입니다"
                );
            }
            Self::TextBytes => {
                (limits::MAX_TEXT_BYTES >> 20, say!(language, "MiB of text", " MiB의 텍스트"))
            }
            Self::ListedMoves => (
                limits::MAX_LISTED_MOVES,
                say!(language, "(2^24) moves in a list", "(2^24)회의 이동 목록"),
            ),
            Self::Cases => (limits::MAX_CASES, say!(language, "cases", "개의 케이스")),
            Self::NumberBits => {
                (limits::MAX_NUMBER_BITS, say!(language, "bits in a number", "비트의 수"))
            }
            Self::Nesting => (
                limits::MAX_NESTING,
                say!(language, "nested brackets or powers", "단계의 괄호·거듭제곱 중첩"),
            ),
            Self::Arithmetic => {
                return say!(
                    language,
                    "over the limit of arithmetic in one expression (four numbers of the largest size)",
                    "식 하나의 계산량 한도를 넘었습니다 (최대 크기의 수 네 개)"
                );
            }
            Self::Modulus => {
                return say!(
                    language,
                    "outside the limits of a modulus: 1 to 2^64-1",
                    "나누는 수의 한도를 벗어났습니다: 1 이상 2^64-1 이하"
                );
            }
        };
        let most = grouped(most);
        say!(language, "over the limit of {most} {unit}", "한도를 넘었습니다: 최대 {most}{unit}")
    }
}
