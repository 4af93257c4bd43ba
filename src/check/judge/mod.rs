//! Saying whether an answer is right, and what may explain a wrong one.

mod as_list;
mod as_value;
mod mistakes;
mod referee;
mod replay;
pub(super) mod spelling;
mod values;
