//! Why a move is refused, and the words for it.

use super::{Step, Variant, letter};
use crate::base::language::{Language, Say, say};

/// A broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RuleViolation {
    /// The peg as it was written.
    NoSuchPeg(String),
    NoSuchDisk(usize),
    SamePeg(usize),
    EmptyPeg(usize),
    NotOnTop {
        named: usize,
        top: usize,
        peg: usize,
    },
    Forbidden {
        attempt: Step,
        variant: Variant,
    },
    LargerOnSmaller {
        attempt: Step,
        smaller: usize,
    },
}

impl RuleViolation {
    /// The pegs that the rule concerns.
    pub(crate) fn pegs(&self) -> Vec<usize> {
        match *self {
            Self::NoSuchPeg(_) | Self::NoSuchDisk(_) => Vec::new(),
            Self::SamePeg(peg) | Self::EmptyPeg(peg) | Self::NotOnTop { peg, .. } => vec![peg],
            Self::Forbidden { attempt, .. } | Self::LargerOnSmaller { attempt, .. } => {
                vec![attempt.from, attempt.to]
            }
        }
    }
}

impl Say for RuleViolation {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::NoSuchPeg(ref peg) => {
                say!(language, "no such peg: \"{peg}\"", "\"{peg}\" 기둥은 없습니다")
            }
            Self::NoSuchDisk(disk) => {
                say!(language, "no such disk: {disk}", "{disk}번 원판은 없습니다")
            }
            Self::SamePeg(peg) => {
                let peg = letter(peg);
                say!(
                    language,
                    "same peg: the move goes from {peg} to {peg}",
                    "{peg}에서 {peg}로 옮길 수 없습니다"
                )
            }
            Self::EmptyPeg(peg) => {
                let peg = letter(peg);
                say!(language, "empty peg: there is no disk on {peg}", "{peg}에 원판이 없습니다")
            }
            Self::NotOnTop { named, top, peg } => {
                let peg = letter(peg);
                say!(
                    language,
                    "disk not on top: disk {named} is named, but the top of {peg} is disk {top}",
                    "{peg}의 맨 위는 {named}번이 아니라 {top}번 원판입니다"
                )
            }
            Self::Forbidden { attempt, variant: Variant::Cyclic } => {
                let (from, to) = attempt.letters();
                say!(
                    language,
                    "cyclic rule: a disk goes only A → B → C → A, not from {from} to {to}",
                    "순환 규칙: A → B → C → A 방향으로만 옮길 수 있어 {from}에서 {to}로는 갈 수 없습니다"
                )
            }
            Self::Forbidden { attempt, .. } => {
                let (from, to) = attempt.letters();
                say!(
                    language,
                    "adjacent rule: a disk goes only to a neighbouring peg, not from {from} to {to}",
                    "인접 규칙: 이웃한 기둥으로만 옮길 수 있어 {from}에서 {to}로는 갈 수 없습니다"
                )
            }
            Self::LargerOnSmaller { attempt, smaller } => {
                let (disk, (from, to)) = (attempt.disk, attempt.letters());
                say!(
                    language,
                    "larger on smaller: disk {disk} from {from} cannot go on disk {smaller} on {to}",
                    "{from}의 {disk}번 원판을 {to}의 {smaller}번 원판 위에 놓을 수 없습니다"
                )
            }
        }
    }
}
