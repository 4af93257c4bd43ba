//! The input formats: one file each, and one table that everything else reads.

mod detect;
mod judges;
mod piles;
mod puzzle;
mod question;
mod random;
mod spec;
mod state;
mod wide_piles;

use std::fmt::{self, Display};
use std::str::FromStr;

pub(crate) use detect::{Reading, Request, read};
use judges::*;
pub(crate) use puzzle::Puzzle;
pub(crate) use question::{Question, Value};
pub(crate) use random::Random;
pub(crate) use spec::{Case, Listed, Spec};
use spec::{Detection, print_value};
pub(crate) use state::{read_position, read_two};

use crate::error::{Error, Expected, Fault};
use crate::limits::{Limit, MAX_DISKS};
use crate::text::Glyphs;
use crate::way::{Rules, Way};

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
    Format(&boj_16684::SPEC),
    Format(&towers::BOJ_1607),
    Format(&towers::BOJ_9942),
    Format(&towers::UVA_10254),
    Format(&towers::HDU_2064),
    Format(&uva_254::SPEC),
    Format(&timus_1054::SPEC),
    Format(&kattis_endoftheworld::SPEC),
    Format(&hdu_1997::SPEC),
    Format(&reasoning_gym::SPEC),
];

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
    /// The formats that detection tries first. Every input in one of them has classic
    /// [`Solution`](crate::Solution)s, unless other rules are asked for.
    #[must_use]
    pub fn all() -> &'static [Self] {
        &TABLE[..TABLE.partition_point(|format| format.0.detection == Detection::First)]
    }

    /// Every format, those of the other rules included.
    #[must_use]
    pub fn every() -> &'static [Self] {
        TABLE
    }

    /// A small input in this format.
    #[must_use]
    pub fn example(self) -> &'static str {
        self.0.example
    }

    /// Whether the rules are the caller's to choose, rather than a judge's.
    pub(crate) fn takes_rules(self) -> bool {
        [state::SPEC.id, tower::SPEC.id].contains(&self.id())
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
        self.generate_under(Rules::CLASSIC, disks, seed)
    }

    /// As [`Format::generate`], for these `rules` unless the format brings its own.
    ///
    /// # Errors
    /// If `disks` is zero, or past the limit for the rules.
    pub fn generate_under(self, rules: Rules, disks: usize, seed: u64) -> Result<String, Error> {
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
        let puzzle = (self.0.make)(disks, rules, &mut Random::new(seed));
        Way::effort(puzzle.rules, &puzzle.start, &puzzle.goal)?;
        Ok(self.write(&puzzle))
    }

    /// The input that says as much of `puzzle` as this format can.
    pub(crate) fn write(self, puzzle: &Puzzle) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = (self.0.write)(puzzle, &mut text);
        text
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
