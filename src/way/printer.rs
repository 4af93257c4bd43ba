//! Writing out long lists of moves.

use std::fmt::{self, Write};

use super::{Step, Walk};

/// Writes one move, with its line end.
pub(crate) type Line = fn(Step, &mut dyn Write) -> fmt::Result;

/// The next `count` moves of a walk, or as many as are left.
pub(crate) struct Moves {
    pub(crate) walk: Walk,
    pub(crate) count: u64,
    pub(crate) line: Line,
}

impl fmt::Display for Moves {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.walk.clone().zip(0..self.count).try_for_each(|(step, _)| (self.line)(step, out))
    }
}
