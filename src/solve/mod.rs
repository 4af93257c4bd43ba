//! Shortest ways under any rules.

pub(crate) mod adjacent;
pub(crate) mod classic;
mod cyclic;
pub(crate) mod frame_stewart;
pub(crate) mod memo;
mod printer;
pub(crate) mod program;
pub(crate) mod search;
mod solver;
mod stack_walker;
mod walk;
mod way;

pub(crate) use printer::{Line, Moves};
pub use walk::Walk;
use walk::Walker;
pub use way::Way;
