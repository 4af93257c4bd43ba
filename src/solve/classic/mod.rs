//! The classic rules on three pegs, solved 64 disks at a time.

mod cursor;
mod gather;
mod solution;

pub use cursor::Cursor;
pub(crate) use gather::{Gather, GatherProgress};
pub use solution::Solution;
pub(crate) use solution::{Leg, Route};
