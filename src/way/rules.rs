//! What makes a move legal, for the solvers, for lists being checked and for moves made by hand.

use std::fmt;

use super::{Step, letter};
use crate::language::{Language, Say, say};

/// Which pegs a disk may move between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Any two.
    #[default]
    Classic,
    /// Neighbours only: A ↔ B ↔ C.
    Adjacent,
    /// One way round: A → B → C → A.
    Cyclic,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Classic, Self::Adjacent, Self::Cyclic];

    /// The stable name: `classic`, `adjacent` or `cyclic`.
    #[must_use]
    pub fn id(self) -> &'static str {
        ["classic", "adjacent", "cyclic"][self as usize]
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.id())
    }
}

/// A [`Variant`] and a number of pegs. The default is the classic puzzle on three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    pegs: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Rules {
    /// Three pegs, and a disk may move between any two.
    pub const CLASSIC: Self = Self { variant: Variant::Classic, pegs: 3 };

    /// Which pegs a disk may move between.
    #[must_use]
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// How many pegs there are.
    #[must_use]
    pub const fn pegs(self) -> usize {
        self.pegs as usize
    }

    pub(crate) fn parse_position(self, text: &str) -> Result<super::Position, crate::Error> {
        Ok(text.parse::<crate::State>()?.into())
    }

    /// Whether a disk may ever go straight from one peg to the other.
    #[must_use]
    #[inline]
    pub fn allows(self, from: usize, to: usize) -> bool {
        from.max(to) < self.pegs()
            && match self.variant {
                Variant::Classic => from != to,
                Variant::Adjacent => from.abs_diff(to) == 1,
                Variant::Cyclic => (from + 1) % 3 == to,
            }
    }

    /// The move from `from` to `to`, given each peg's `top` disk. A `named` disk must be the one
    /// that is moved.
    pub(crate) fn legal_move(
        self,
        named: Option<usize>,
        (from, to): (usize, usize),
        top: impl Fn(usize) -> Option<usize>,
    ) -> Result<Step, Breach> {
        if let Some(peg) = [from, to].into_iter().find(|&peg| peg >= self.pegs()) {
            return Err(Breach::NoSuchPeg(letter(peg).into()));
        }
        if from == to {
            return Err(Breach::SamePeg(from));
        }
        let disk = top(from).ok_or(Breach::EmptyPeg(from))?;
        if let Some(named) = named.filter(|&named| named != disk) {
            return Err(Breach::NotOnTop { named, top: disk, peg: from });
        }
        let attempt = Step { disk, from, to };
        if !self.allows(from, to) {
            return Err(Breach::Forbidden { attempt, variant: self.variant });
        }
        match top(to) {
            Some(smaller) if smaller < disk => Err(Breach::LargerOnSmaller { attempt, smaller }),
            _ => Ok(attempt),
        }
    }
}

/// A broken rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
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

impl Breach {
    /// The pegs that the rule concerns.
    #[cfg(feature = "page")]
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

impl Say for Breach {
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
