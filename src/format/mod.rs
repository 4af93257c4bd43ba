//! The input formats: one file each, and one table that everything else reads.

mod boj_1631;
mod boj_2270;
mod boj_23250;
mod boj_30190;
mod kattis_thathanoi;
mod luogu_p1242;
mod state;
mod tower;
mod uva_10795;

mod detect;
mod piles;
mod puzzle;
mod question;
mod random;

use std::fmt::{self, Display, Write};
use std::str::FromStr;

pub(crate) use detect::{Reading, read};
pub(crate) use puzzle::Puzzle;
pub(crate) use question::{Question, Value};
use random::Random;
pub(crate) use state::read_one as read_state;

use crate::error::{Error, Expected, Fault, Snag};
use crate::limits::{Limit, MAX_DISKS};
use crate::text::{Glyphs, Scanner};

/// Every format, in the order that breaks ties in detection.
static TABLE: &[Format] = &[
    Format(&boj_30190::SPEC),
    Format(&boj_2270::SPEC),
    Format(&boj_1631::SPEC),
    Format(&state::SPEC),
    Format(&tower::SPEC),
    Format(&boj_23250::SPEC),
    Format(&uva_10795::SPEC),
    Format(&luogu_p1242::SPEC),
    Format(&kattis_thathanoi::SPEC),
];

/// All that the rest of the crate knows about a format.
pub(crate) struct Spec {
    id: &'static str,
    title: &'static str,
    /// A small input, which the page offers.
    pub(crate) example: &'static str,
    /// The judge's own limit on N, which guides detection only. `None` if there is no judge.
    judge_disks: Option<usize>,
    /// Reads the cases. Detection checks that nothing is left over.
    read: fn(&mut Scanner<'_>) -> Result<Vec<Puzzle>, Snag>,
    pub(crate) question: Question,
    /// Whether the judge's answer lists the moves, for this many disks.
    pub(crate) lists_moves: fn(usize) -> bool,
    /// Writes one case's answer, each line ended.
    pub(crate) print: fn(&Case<'_>, &mut dyn Write) -> fmt::Result,
    generate: fn(usize, &mut Random, &mut String) -> fmt::Result,
}

/// One case with its answer, ready to print.
pub(crate) struct Case<'a> {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) puzzle: &'a Puzzle,
    /// The answer to the format's [`Question`]. The page passes a shortened one.
    pub(crate) value: &'a str,
}

/// For a judge that prints the value alone.
fn print_value(case: &Case<'_>, out: &mut dyn Write) -> fmt::Result {
    writeln!(out, "{}", case.value)
}

/// A way of writing a puzzle down, and of printing its answer. It parses from its ID.
///
/// ```
/// use hanoi_lens::{Format, Problem};
///
/// let format: Format = "boj-2270".parse()?;
/// let input = format.generate(100, 7)?;
/// assert_eq!(Problem::read(input, None)?.format(), format);
/// # Ok::<(), hanoi_lens::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Format(pub(crate) &'static Spec);

impl Format {
    /// Every format.
    #[must_use]
    pub fn all() -> &'static [Self] {
        TABLE
    }

    /// The stable name, such as `boj-30190`.
    #[must_use]
    pub fn id(self) -> &'static str {
        self.0.id
    }

    /// The name for people, such as `BOJ 30190`.
    #[must_use]
    pub fn title(self) -> &'static str {
        self.0.title
    }

    /// Whether there is a judge, and its own limit on N admits these puzzles.
    pub(crate) fn suits_its_judge(self, puzzles: &[Puzzle]) -> bool {
        self.0.judge_disks.is_some_and(|most| puzzles.iter().all(|puzzle| puzzle.disks() <= most))
    }

    /// A random valid input. One seed gives one input, on every platform and in every release.
    ///
    /// # Errors
    /// If `disks` is zero or past the limit.
    pub fn generate(self, disks: usize, seed: u64) -> Result<String, Error> {
        if disks == 0 {
            return Err(Fault::Unexpected {
                expected: Expected::DiskCount,
                found: Some("0".into()),
            }
            .into());
        }
        if disks > MAX_DISKS {
            return Err(Fault::Over(Limit::Disks).into());
        }
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = (self.0.generate)(disks, &mut Random::new(seed), &mut text);
        Ok(text)
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let known = TABLE.iter().copied().find(|format| format.id().eq_ignore_ascii_case(id));
        known.ok_or_else(|| Glyphs::new(id).unexpected(Expected::Format).fault.into())
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Format {}

impl Display for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.id())
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Format({self})")
    }
}
