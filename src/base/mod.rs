//! What every layer needs, and that knows nothing of disks and pegs: exact numbers, errors, limits.

pub(crate) mod count;
pub(crate) mod error;
pub(crate) mod format_handle;
pub(crate) mod language;
pub(crate) mod limits;
pub(crate) mod random;
