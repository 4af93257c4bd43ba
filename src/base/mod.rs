//! What every layer needs: exact numbers, errors, limits.

pub(crate) mod budget;
pub(crate) mod count;
pub(crate) mod error;
pub(crate) mod format_handle;
pub(crate) mod language;
pub(crate) mod limits;
pub(crate) mod random;
