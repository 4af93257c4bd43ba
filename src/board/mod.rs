//! The puzzle itself: pegs, where the disks are, moves, and which of them the rules allow.

mod illegal_move;
mod peg;
mod peg_set;
mod position;
mod rule_violation;
mod rules;
mod stacks;
mod state;
mod step;
pub(crate) mod trits;

pub use illegal_move::IllegalMove;
pub use peg::{Move, Peg};
pub(crate) use peg_set::PegSet;
pub use position::Position;
pub(crate) use rule_violation::RuleViolation;
pub(crate) use rules::MAX_PEGS;
pub use rules::{Rules, Variant};
pub(crate) use stacks::Stacks;
pub use state::State;
pub use step::Step;
pub(crate) use step::letter;
