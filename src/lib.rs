//! Exact Tower of Hanoi costs, moves and answer checking, for any position of millions of disks.
//!
//! With two [`State`]s, make a [`Solution`]. It knows its length as an exact [`Count`], jumps to
//! any move in O(N), and gives a [`Cursor`] that steps both ways.
//!
//! ```
//! use hanoi_lens::{Peg, Solution, State};
//!
//! let solution = Solution::new("BCABABC".parse()?, State::tower(7, Peg::C))?;
//! assert_eq!(solution.length().to_string(), "47");
//! assert_eq!(solution.state_at(&16.into())?.to_string(), "AAAAACC");
//! # Ok::<(), hanoi_lens::Error>(())
//! ```
//!
//! With a text, read a [`Problem`]. It detects the [`Format`], prints the judge's answer, and gives
//! a [`Verdict`] on yours.
//!
//! ```
//! use hanoi_lens::Problem;
//!
//! let problem = Problem::read("64", None)?;
//! assert_eq!(problem.answer()?.to_string(), "18446744073709551615\n");
//! assert!(problem.check("-1")?.to_string().contains("64-bit overflow"));
//! # Ok::<(), hanoi_lens::Error>(())
//! ```
//!
//! The default `cli` feature builds the `hanoi` command; the library needs no feature.

mod check;
#[cfg(feature = "cli")]
mod cli;
mod count;
mod error;
#[cfg(feature = "page")]
mod explain;
mod format;
mod language;
mod limits;
mod peg;
mod problem;
#[cfg(feature = "page")]
mod session;
mod solution;
mod state;
mod text;
mod trits;
#[cfg(any(feature = "npm", feature = "page"))]
mod wasm;
mod way;

pub use check::{Grading, Verdict, VerdictKind};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as run_command_line;
pub use count::Count;
pub use count::expression::parse_modulus;
pub use error::{Error, ErrorKind};
pub use format::Format;
pub use limits::MAX_TEXT_BYTES;
pub use peg::{Move, Peg};
pub use problem::Problem;
pub use solution::{Cursor, Solution};
pub use state::State;
pub use way::{IllegalMove, Position, Rules, Step, Variant, Walk, Way};

#[cfg(doctest)]
#[doc = include_str!("../docs/libraries.md")]
struct ManualExamples;
