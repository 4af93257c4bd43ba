//! Reading an answer. Nothing here plays a move, so a wrong list cannot be read into a right one.
//!
//! ```text
//! text → final answer → tokens → a pattern → moves and remarks
//!                              ↘ quantities, where there is no list
//! ```

mod boards;
pub(super) mod final_answer;
pub(super) mod infer;
mod known_lines;
mod lexer;
mod lines;
pub(super) mod list;
pub(super) mod names;
pub(super) mod parsed_number;
pub(super) mod pattern;
pub(super) mod quantities;
pub(super) mod source_code;
pub(super) mod stack_trace;
pub(super) mod stated;
mod style;
mod vocabulary;
