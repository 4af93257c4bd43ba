//! Declining work before it is begun. All work is estimated in one unit, its *effort*: roughly the
//! nanoseconds that it takes in a browser.

use std::cell::Cell;

use super::error::Fault;
use super::limits::Limit;

/// As much as the page's own thread takes on at a time. Anything more needs a worker.
pub(crate) const BETWEEN_FRAMES: u64 = 40_000_000;

/// The effort that some work may still take.
#[derive(Debug)]
pub(crate) struct Budget {
    /// `None` once more has been asked for than there was.
    left: Cell<Option<u64>>,
}

impl Budget {
    pub(crate) fn of(effort: u64) -> Self {
        Self { left: Cell::new(Some(effort)) }
    }

    pub(crate) fn unlimited() -> Self {
        Self::of(u64::MAX)
    }

    /// Agrees to work of this `effort`, or gives a fault with which to abandon the work.
    pub(crate) fn spend(&self, effort: u64) -> Result<(), Fault> {
        self.left.set(self.left.get().and_then(|left| left.checked_sub(effort)));
        if self.is_overspent() { Err(Fault::Over(Limit::Arithmetic)) } else { Ok(()) }
    }

    /// If so, some of the work was abandoned, and whatever came of the rest means nothing.
    pub(crate) fn is_overspent(&self) -> bool {
        self.left.get().is_none()
    }
}
