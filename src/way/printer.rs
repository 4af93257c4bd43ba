//! Writing out long lists of moves.

use std::fmt::{self, Write};

use super::{Step, Walk};

/// Writes one move, with its line end.
pub(crate) type Line = fn(Step, &mut dyn Write) -> fmt::Result;

/// Writes the next `count` moves, or as many as are left.
pub(crate) fn write_moves(walk: Walk, count: u64, line: Line, out: &mut dyn Write) -> fmt::Result {
    walk.zip(0..count).try_for_each(|(step, _)| line(step, out))
}
