//! Saying whether an answer is right, and what may explain a wrong one.

mod as_list;
mod as_value;
mod counts;
mod doubts;
pub(super) mod exact_format;
mod referee;
mod replay;
mod values;
mod which_list;
mod which_program;
