//! Why an answer is what it is: the numbers behind each of the page's pictures.
//!
//! Whatever follows playback is sized by the viewport and never by the number of disks.

mod amount;
mod binary;
pub(crate) mod block;
pub(crate) mod board;
pub(crate) mod breakdown;
mod call_tree;
pub(crate) mod chain;
pub(crate) mod comparisons;
pub(crate) mod faulty_run;
pub(crate) mod listing;
pub(crate) mod map;
pub(crate) mod mistake;
pub(crate) mod open_calls;
pub(crate) mod other_rules;
pub(crate) mod recursion;
pub(crate) mod skip;
pub(crate) mod stage;

#[cfg(test)]
mod chain_tests;
#[cfg(test)]
mod faulty_run_tests;
#[cfg(test)]
mod skip_tests;
#[cfg(test)]
mod tests;
