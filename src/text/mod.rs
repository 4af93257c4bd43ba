//! Text as people bring it: any common encoding, spacing or case, with headings copied along.
//!
//! Nothing is rewritten before it is read, so every offset points into the user's own text.

mod decode;
pub(crate) mod expression;
mod glyphs;
mod heading;
mod literal;
mod note;
mod scanner;

pub(crate) use decode::decode;
#[cfg(any(feature = "npm", feature = "page"))]
pub(crate) use decode::within_limit;
pub(crate) use glyphs::Glyphs;
pub(crate) use heading::skip_heading;
pub(crate) use literal::{Literal, digit_run};
pub(crate) use note::Note;
pub(crate) use scanner::{Layout, Scanner, Spacing};
