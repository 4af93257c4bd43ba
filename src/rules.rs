//! What makes a move legal, for lists being checked and for moves made by hand.

use crate::language::{Language, Say, say};
use crate::peg::{Move, Peg};

/// A broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    /// The peg as it was written.
    NoSuchPeg(String),
    SamePeg(Peg),
    EmptyPeg(Peg),
    NotOnTop {
        named: usize,
        top: usize,
        peg: Peg,
    },
    LargerOnSmaller {
        attempt: Move,
        smaller: usize,
    },
}

/// The move from `from` to `to`, given each peg's `top` disk. A `named` disk must be the one moved.
pub(crate) fn legal_move(
    named: Option<usize>,
    from: Peg,
    to: Peg,
    top: impl Fn(Peg) -> Option<usize>,
) -> Result<Move, Breach> {
    if from == to {
        return Err(Breach::SamePeg(from));
    }
    let disk = top(from).ok_or(Breach::EmptyPeg(from))?;
    if let Some(named) = named.filter(|&named| named != disk) {
        return Err(Breach::NotOnTop { named, top: disk, peg: from });
    }
    let attempt = Move { disk, from, to };
    match top(to) {
        Some(smaller) if smaller < disk => Err(Breach::LargerOnSmaller { attempt, smaller }),
        _ => Ok(attempt),
    }
}

impl Breach {
    /// The pegs that the rule concerns.
    pub(crate) fn pegs(&self) -> Vec<Peg> {
        match *self {
            Self::NoSuchPeg(_) => Vec::new(),
            Self::SamePeg(peg) | Self::EmptyPeg(peg) | Self::NotOnTop { peg, .. } => vec![peg],
            Self::LargerOnSmaller { attempt, .. } => vec![attempt.from, attempt.to],
        }
    }
}

impl Say for Breach {
    fn say(&self, language: Language) -> String {
        match self {
            Self::NoSuchPeg(peg) => {
                say!(language, "no such peg: \"{peg}\"", "\"{peg}\" 기둥은 없습니다")
            }
            Self::SamePeg(peg) => say!(
                language,
                "same peg: the move goes from {peg} to {peg}",
                "{peg}에서 {peg}로 옮길 수 없습니다"
            ),
            Self::EmptyPeg(peg) => {
                say!(language, "empty peg: there is no disk on {peg}", "{peg}에 원판이 없습니다")
            }
            Self::NotOnTop { named, top, peg } => say!(
                language,
                "disk not on top: disk {named} is named, but the top of {peg} is disk {top}",
                "{peg}의 맨 위는 {named}번이 아니라 {top}번 원판입니다"
            ),
            Self::LargerOnSmaller { attempt: Move { disk, from, to }, smaller } => say!(
                language,
                "larger on smaller: disk {disk} from {from} cannot go on disk {smaller} on {to}",
                "{from}의 {disk}번 원판을 {to}의 {smaller}번 원판 위에 놓을 수 없습니다"
            ),
        }
    }
}
