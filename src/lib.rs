//! Exact Tower of Hanoi costs and moves, for any position of up to ten million disks.

// Parts of the core serve the page alone. Builds with all features still report dead code.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

mod check;
mod count;
mod error;
mod explain;
mod format;
mod language;
mod limits;
mod peg;
mod problem;
mod rules;
mod session;
mod solution;
mod state;
mod text;
mod trits;
#[cfg(any(feature = "npm", feature = "page"))]
mod wasm;

pub use check::{Verdict, VerdictKind};
pub use count::Count;
pub use error::{Error, ErrorKind};
pub use format::Format;
pub use limits::MAX_TEXT_BYTES;
pub use peg::{Move, Peg};
pub use problem::Problem;
pub use solution::{Cursor, Solution};
pub use state::State;
pub use text::expression::parse_modulus;
