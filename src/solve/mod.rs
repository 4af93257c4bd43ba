//! Shortest ways under any rules.
//!
//! A [`Way`] is the answer to one puzzle, and a [`Walk`] steps along it. Each is the same for all
//! rules; what differs is in one file for each solver, which `solver.rs` chooses among.

pub(crate) mod adjacent;
mod cache;
mod call_stack;
pub(crate) mod classic;
mod counter;
mod cyclic;
pub(crate) mod frame_stewart;
mod nearby;
mod printer;
pub(crate) mod program;
pub(crate) mod search;
mod solver;
mod stack_walker;
mod three_peg_program;
mod walk;
mod walker;
mod way;

pub(crate) use cache::{Cache, Conversion, Unconverted};
pub(crate) use call_stack::CallStack;
pub(crate) use printer::{Line, Moves};
pub(crate) use three_peg_program::ThreePegProgram;
pub(crate) use walk::MAX_STEPPED;
pub use walk::Walk;
pub use way::Way;
