//! Why an answer is what it is: the numbers behind each of the page's pictures.
//!
//! Whatever follows playback is sized by the viewport and never by the number of disks.

mod amount;
pub(crate) mod binary;
pub(crate) mod board;
pub(crate) mod breakdown;
pub(crate) mod comparisons;
pub(crate) mod listing;
pub(crate) mod map;
pub(crate) mod marks;
pub(crate) mod other_rules;
pub(crate) mod recursion;
pub(crate) mod skip;

#[cfg(test)]
mod recursion_tests;
#[cfg(test)]
mod tests;
